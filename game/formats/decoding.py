"""Bytes to text, for mazes and for what students' programs print."""

from game.errors import UserError
from game.i18n import _

# Given a free choice, a detector takes a GBK grid for Western text.
_LIKELY = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030")


def decode(data: bytes, encoding: str | None = None) -> str:
    """Without an `encoding`, Unicode or GBK. A byte that fits no character becomes U+FFFD."""
    if encoding is None:
        import chardet  # It takes as long to load as the rest of a command.

        encoding = chardet.detect(data, include_encodings=_LIKELY, no_match_encoding="gb18030")["encoding"]
    try:
        return data.decode(encoding or "utf-8", "replace")
    except (LookupError, ValueError):
        raise UserError(_("{name!r} is not the name of a text encoding", name=encoding)) from None
