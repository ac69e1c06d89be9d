"""CSV that a spreadsheet opens whole."""

import csv
import io
import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence

from game.cli.terminal import write_result

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")


def print_table(rows: Iterable[Sequence[object]], ascii_only: bool) -> None:
    """Streams rows of our own. A script reads them, so they are UTF-8 with no byte-order mark."""
    if not ascii_only and isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)


def write_records(records: Sequence[Mapping[str, object]], as_json: bool, name: str = "-") -> None:
    """For rows that hold other people's text, which must never run as a formula."""
    if as_json:
        write_result(name, f"{json.dumps(records)}\n".encode())
        return
    rows = [list(records[0]), *([_as_text(cell) for cell in record.values()] for record in records)]
    if name == "-":
        print_table(rows, all(cell.isascii() for row in rows for cell in row))
    else:
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        # Excel takes a file for UTF-8 only if it begins with a byte-order mark.
        write_result(name, text.getvalue().encode("utf-8-sig", "backslashreplace"))


def _as_text(value: object) -> str:
    cell = "" if value is None else str(value)
    shown = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", cell)
    return f"'{shown}" if _FORMULA.match(cell) else shown
