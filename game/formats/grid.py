"""Rows of blocks that remember their lines, so that every reader names a mistake in the same way."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.errors import UserError
from game.formats.fields import UNREADABLE
from game.formats.text import paced
from game.i18n import _
from game.maze import MAX_SIDE
from game.progress import Progress, quietly

_SPARE = 8  # A fence, and size or position lines that look like rows.


class Row(NamedTuple):
    line: int
    cells: str  # One character to a block.


def check_row_count(count: int) -> None:
    """Stops a reader early. The exact size is checked when the maze is made."""
    if count > MAX_SIDE + _SPARE:
        raise UserError(_("the maze has more than {most} rows", most=MAX_SIDE))


def check_row_width(width: int) -> None:
    if width > MAX_SIDE + _SPARE:
        raise UserError(_("the maze has more than {most} columns", most=MAX_SIDE))


def usual_width(rows: Iterable[Row]) -> int:
    """The width that holds the most blocks, which a size line or a short row does not sway."""
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: (widths[width] > 1, width * widths[width], widths[width]))


def check_widths(rows: Sequence[Row]) -> None:
    width = usual_width(rows)
    check_row_width(width)
    for row in rows:
        if len(row.cells) != width:
            raise wrong_width(row, width)


def wrong_width(row: Row, width: int) -> UserError:
    return UserError(
        _(
            "line {line}: this row has {count} blocks, but the others have {width}",
            line=row.line,
            count=len(row.cells),
            width=width,
        )
    )


def not_a_row(line: int, text: str) -> UserError:
    return UserError(_("line {line} is not a row like the others: {text!r}", line=line, text=text[:40]))


def unknown_symbol(line: int, column: int, symbol: str) -> UserError:
    if symbol == UNREADABLE:
        return UserError(
            _("line {line}, column {column}: the value is not one symbol", line=line, column=column)
        )
    return UserError(
        _("line {line}, column {column}: unknown symbol {symbol!r}", line=line, column=column, symbol=symbol)
    )


def to_tiles(rows: Sequence[Row], meanings: Mapping[str, str], progress: Progress = quietly) -> list[bytes]:
    """The rows in the symbols of maze text. Refuses a symbol with no meaning, and a second entrance."""
    table = _Meanings(str.maketrans(dict(meanings)))
    tiles = []
    entrances = 0
    for line, cells in paced(rows, progress):
        row = cells.translate(table)
        if (column := row.find("?")) >= 0:
            raise unknown_symbol(line, column + 1, cells[column])
        entrances += row.count("S")
        if entrances > 1:
            raise second_entrance(line, row.rfind("S") + 1)
        tiles.append(row.encode())
    return tiles


def second_entrance(line: int, column: int) -> UserError:
    return UserError(
        _("line {line}, column {column}: a second entrance; a maze has only one", line=line, column=column)
    )


class _Meanings(dict[int, str]):
    def __missing__(self, code: int) -> str:
        return "?"
