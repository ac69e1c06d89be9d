"""What the commands that start the user's program share."""

import glob
import sys
import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.cli import reading
from game.cli.options import seconds
from game.cli.terminal import say
from game.errors import UserError
from game.i18n import _
from game.level import Level
from game.teaching.programs.record import TIMEOUTS_S, ProgramKind
from game.teaching.programs.text import plain_line

T = TypeVar("T")


def add_program(parser: ArgumentParser, kind: ProgramKind) -> None:
    add, timeout = parser.add_argument, TIMEOUTS_S[kind]
    add("--program", required=True, metavar="COMMAND", help=_("how to start it; it runs with your rights"))
    words = _("time for each maze (default: {seconds:g})", seconds=timeout)
    add("--timeout", type=seconds, default=timeout, metavar="SECONDS", help=words)


def for_each_maze(
    options: Namespace,
    prepare: Callable[[str, Level], T],
    work: Callable[[str, T], None],
) -> bool:
    """Whether every maze could be read and prepared. One that cannot does not stop the rest."""
    whole = True
    for name in (name for word in options.maze for name in _files(word)):
        try:
            one = Namespace(**vars(options) | {"maze": name})
            prepared = prepare(name, reading.read(one, tell=partial(_note, name)).level)
        except UserError as error:
            whole = False
            say(str(error))
        else:
            work(name, prepared)
    return whole


def _note(name: str, note: str) -> None:
    say(f"{name}: {note}")


def _files(word: str) -> list[str]:
    """A folder stands for its files. Windows leaves a pattern such as *.txt to us."""
    pattern = str(Path(glob.escape(word), "*")) if Path(word).is_dir() else word
    if pattern == word and (word == "-" or Path(word).exists()):
        return [word]
    return sorted(name for name in glob.glob(pattern) if Path(name).is_file()) or [word]  # noqa: PTH207


def explain(name: str, sentences: Sequence[str], last_errors: Sequence[str]) -> None:
    for sentence in sentences:
        say(f"{name}: {sentence}")
    if last_errors:
        say(_("{name}: the end of its standard error:", name=name))
        print("\n".join(f"    {line}" for line in last_errors), file=sys.stderr)


def print_columns(rows: Sequence[Sequence[object]]) -> None:
    cells = [[plain_line(str(value)) for value in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print(
            "  ".join(
                cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
            ).rstrip()
        )


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
