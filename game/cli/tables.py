"""CSV that a spreadsheet opens whole."""

import codecs
import csv
import io
import re
import sys
from collections.abc import Iterable, Sequence

from game.cli.terminal import write_result

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")


def print_table(rows: Iterable[Sequence[object]], ascii_only: bool) -> None:
    """Streams rows of our own. Excel takes a file for UTF-8 only if it begins with a byte-order mark."""
    if not ascii_only and isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
        sys.stdout.write(codecs.BOM_UTF8.decode())
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)


def write_table(rows: Iterable[Sequence[object]], name: str = "-") -> None:
    """For rows that hold other people's text, which must never run as a formula."""
    safe = [[_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    if name == "-":
        print_table(safe, all(str(cell).isascii() for row in safe for cell in row))
    else:
        text = io.StringIO()
        csv.writer(text).writerows(safe)
        write_result(name, text.getvalue().encode("utf-8-sig", "backslashreplace"))


def _as_text(cell: str) -> str:
    shown = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", cell)
    return f"'{shown}" if _FORMULA.match(cell) else shown
