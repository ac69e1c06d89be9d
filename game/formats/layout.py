"""Squares up a grid of symbols. Spaces are the trouble: they may be floor, margin or padding."""

from collections.abc import Sequence
from collections.abc import Set as AbstractSet

from game.formats.grid import Row
from game.formats.text import paced
from game.progress import Progress

_MOSTLY = 0.7
_DOUBLE_WIDTH = 10  # Any narrower, and pairs of equal columns could be chance.


def without_indent(rows: Sequence[Row]) -> list[Row]:
    indent = min(len(cells) - len(cells.lstrip()) for _line, cells in rows)
    return [Row(line, cells[indent:]) for line, cells in rows]


def unspaced(rows: Sequence[Row]) -> Sequence[Row]:
    """Without the spaces, if there is one after every symbol."""
    trimmed = without_indent(rows)
    if any(cells[1::2].strip() for _line, cells in trimmed) or all(len(row.cells) < 3 for row in trimmed):
        return rows
    return [Row(line, cells[::2]) for line, cells in trimmed]


def is_walled(rows: Sequence[Row], column: int, walls: AbstractSet[str]) -> bool:
    return sum(cells[column : column + 1] in walls for _line, cells in rows) >= _MOSTLY * len(rows)


def padded(rows: Sequence[Row], walls: AbstractSet[str]) -> list[Row]:
    """Rows of one width. Spaces on the right count only if every row has them and no wall shuts them out."""
    width = max(len(cells.rstrip()) for _line, cells in rows)
    if len({len(cells) for _line, cells in rows}) == 1 and not is_walled(rows, width - 1, walls):
        return list(rows)
    return [Row(line, cells[:width].ljust(width)) for line, cells in rows]


def halved(rows: Sequence[Row], marks: AbstractSet[str], progress: Progress) -> list[Row] | None:
    """One column to a block, if each block is drawn two wide to look square."""
    width = len(rows[0].cells)
    same_rows = all(upper.cells == lower.cells for upper, lower in zip(rows[::2], rows[1::2], strict=False))
    if width % 2 or width < _DOUBLE_WIDTH or len(rows) < 3 or same_rows:
        return None
    halves = []
    for line, cells in paced(rows, progress):
        half, right = cells[::2], cells[1::2]
        if half != right:
            pairs = list(zip(half, right, strict=True))
            if any(pair[0] != pair[1] and marks.isdisjoint(pair) for pair in pairs):
                return None
            half = "".join(second if second in marks else first for first, second in pairs)
        halves.append(Row(line, half))
    return halves
