"""The name that is given with `-o` must fit what is written."""

import re
from pathlib import Path

from game.errors import UserError
from game.i18n import _

# A file with one of these names is opened by a program that expects that kind.
_KINDS = re.compile(
    r"\.(csv|tsv|json|xml|html?|svg|pdf|png|jpe?g|gif|bmp|webp|tiff?|xlsx?|docx?|od[st]|np[yz]|zip)"
)


def check_extension(name: str | Path | None, kind: str = ".txt") -> None:
    """Refuses a name for `-o` that promises another kind of file than will be written."""
    extension = Path(name or "").suffix.lower()
    if extension != kind and _KINDS.fullmatch(extension):
        message = _("{name}: this command writes {kind}, not {extension}")
        advice = _("; `maze-rat export` writes a maze in other kinds") if kind == ".txt" else ""
        raise UserError(message.format(name=name, kind=kind, extension=extension) + advice)
