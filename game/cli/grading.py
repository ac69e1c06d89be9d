"""What the commands that mark answers share."""

import json
from argparse import ArgumentParser
from collections.abc import Iterable

from game.cli.tables import write_table
from game.cli.terminal import write_result
from game.i18n import _
from game.teaching.homework.expect import Expect

# What was marked, the verdict, the first wrong move, the reason, and how the answer was read.
Row = tuple[str, str, int | None, str, str]


def add_expect(parser: ArgumentParser) -> None:
    words = _("any legal path (the default), a shortest one, the stack solver's, or all paths")
    parser.add_argument("--expect", choices=[each.value for each in Expect], default="path", help=words)


def print_grades(rows: Iterable[Row], first_column: str, as_json: bool, name: str = "-") -> None:
    header = (first_column, "verdict", "step", "reason", "reading")
    if as_json:
        text = json.dumps([dict(zip(header, row, strict=True)) for row in rows])
        write_result(name, f"{text}\n".encode())
    else:
        write_table([header, *rows], name)
