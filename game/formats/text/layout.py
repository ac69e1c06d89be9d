"""Squares up a grid of symbols. Spaces are the trouble: they may be floor, margin or padding."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from unicodedata import east_asian_width

from game.formats import legend
from game.formats.grid import Grid, Row
from game.formats.limits import check_row_count, check_row_width
from game.formats.symbols import UNREADABLE
from game.i18n import _
from game.progress import Progress, paced

_MOSTLY = 0.7
_DOUBLE_WIDTH = 10  # Any narrower, and pairs of equal columns could be chance.


def squared(grid: Grid, progress: Progress) -> Grid:
    check_row_count(len(grid.rows))
    boxed = all(re.fullmatch(r"\s*\|[^|]*\|\s*", cells) for _line, cells in grid.rows)
    rows = _unspaced([Row(line, cells.strip()[1:-1]) for line, cells in grid.rows] if boxed else grid.rows)
    check_row_width(max(len(cells.rstrip()) for _line, cells in rows) // 2)  # Blocks may be two wide.
    counts = sampled(rows)
    others = [count for symbol, count in counts.most_common() if symbol != " " and count > 2][1:2]
    floor = sum(counts[symbol] for symbol in legend.FLOORS[1:]) or (0 if counts[" "] else sum(others))
    # A few spaces among many floor symbols are a slip. Pacman's layouts are closed and never ragged.
    pacman = set(rows[0].cells.strip()) == {"%"} and "P" in counts
    if 4 * counts[" "] < floor or pacman:
        return replace(grid, rows=[Row(line, cells.strip()) for line, cells in rows])
    return _with_spaces_as_floor(grid, rows, counts, progress)


def _with_spaces_as_floor(grid: Grid, rows: Sequence[Row], counts: Counter[str], progress: Progress) -> Grid:
    cs50 = {"A", "B"} <= set(map(str.upper, counts)) and "S" not in counts
    if not cs50 and rows[2:] and _is_walled(trimmed := without_indent(rows), 0):
        rows = trimmed
    rows = _narrowed(rows, counts)
    full = _padded(rows)
    notes = empty_edges(full)
    if not cs50 and (short := [line for line, cells in rows if len(cells) < len(full[0].cells)]):
        notes.append(_("line {line} is short, and was filled out with floor", line=short[0]))
    if not cs50 and (halves := _halved(full, counts, progress)):
        full = halves
    return replace(grid, rows=full, notes=(*grid.notes, *notes))


def could_be_maze(grid: Grid) -> bool:
    """Prose and tables have too many symbols, and a lone row needs its marks."""
    counts = sampled(grid.rows)
    marked = sum(symbol in legend.MARKS for symbol in counts) > 1
    walled = any(legend.look(symbol) < legend.Look.DASH for symbol in counts)
    return is_plain(counts) and (marked or (walled and len(grid.rows) > 1) or counts.keys() <= {"0", "1"})


def is_plain(counts: Counter[str]) -> bool:
    """Whether most blocks have symbols that we know, or that are as common as wall and floor."""
    common = {symbol for symbol, count in counts.most_common(2) if count > 3} - {UNREADABLE}
    return sum(counts[s] for s in counts if s in common or legend.is_known(s)) > _MOSTLY * counts.total()


def without_indent(rows: Sequence[Row]) -> list[Row]:
    indent = min(len(cells) - len(cells.lstrip()) for _line, cells in rows)
    return [Row(line, cells[indent:]) for line, cells in rows]


def without_margin(rows: Sequence[Row]) -> Sequence[Row]:
    """Empty cells round an outer wall, or before a mark in the corner, are a margin; others are floor."""
    filled = [index for index, row in enumerate(rows) if row.cells.strip()]
    inner = without_indent(rows[filled[0] : filled[-1] + 1])
    width = max(len(cells.rstrip()) for _line, cells in inner)
    inner = [Row(line, cells[:width]) for line, cells in inner]
    rim = inner[0].cells + inner[-1].cells + "".join(cells[0] + cells[-1] for _line, cells in inner)
    walled = min(width, len(inner)) > 2 and rim.count(" ") < (1 - _MOSTLY) * len(rim)
    return inner if walled or (rim[0] in "Ss" and inner[-1].cells[-1] in legend.MARKS) else rows


def empty_edges(rows: Sequence[Row]) -> list[str]:
    """A stray separator or an empty row looks just like floor."""
    notes = []
    if all(cells.endswith(" ") for _line, cells in rows):
        notes.append(_("the empty last column was read as floor; delete it if it is a slip"))
    for line, cells in (rows[0], rows[-1]):
        if cells.isspace():
            notes.append(_("the empty line {line} was read as floor; delete it if it is a slip", line=line))
    return notes


def sampled(rows: Sequence[Row]) -> Counter[str]:
    """Spaces count only between other symbols."""
    some = rows[:: 1 + len(rows) // 400]
    return Counter("".join(cells.strip()[: 100_000 // len(some)] for _line, cells in some))


def _unspaced(rows: Sequence[Row]) -> Sequence[Row]:
    """Without the spaces, if there is one or two after every symbol."""
    trimmed = without_indent(rows)
    for pitch in (3, 2):
        gaps = (cells[offset::pitch].strip() for _line, cells in trimmed for offset in range(1, pitch))
        if not any(gaps) and any(len(row.cells) > pitch for row in trimmed):
            tight = [Row(line, cells[::pitch]) for line, cells in trimmed]
            counts = Counter("".join(cells for _line, cells in tight[:100]))
            # A few symbols on an empty floor may fall into step by chance.
            return rows if counts[" "] and counts.total() - counts[" "] < 5 else tight
    return rows


def _narrowed(rows: Sequence[Row], counts: Counter[str]) -> Sequence[Row]:
    """A console shows a wall such as ■ two columns wide, so programs print two spaces for floor."""
    wide = any(east_asian_width(symbol) in "WA" for symbol, _count in counts.most_common(2))
    if not wide or len({len(cells.rstrip()) for _line, cells in rows}) < 2:
        return rows
    narrow = [Row(line, " ".join(part.replace(" ", "") for part in row.split("  "))) for line, row in rows]
    width = len(narrow[0].cells)
    fits = sum(len(cells) == width for _line, cells in narrow) >= len(rows) - 1
    return narrow if fits and max(len(cells.rstrip()) for _line, cells in rows) > width else rows


def _is_walled(rows: Sequence[Row], column: int) -> bool:
    floors = legend.FLOORS.rstrip("0oO")  # Beside spaces, these are wall.
    filled = [cell for _line, cells in rows if (cell := cells[column : column + 1]) not in floors]
    return len(filled) >= _MOSTLY * len(rows) and not set(filled) <= set("SEGABse")


def _padded(rows: Sequence[Row]) -> list[Row]:
    """Rows of one width. Spaces on the right count only if every row has them and no wall shuts them out."""
    width = max(len(cells.rstrip()) for _line, cells in rows)
    walled = _is_walled(rows, width - 1) and (_is_walled(rows, 0) or len(rows) > 6)
    if len({len(cells) for _line, cells in rows}) == 1 and not walled:
        return list(rows)
    return [Row(line, cells[:width].ljust(width)) for line, cells in rows]


def _halved(rows: Sequence[Row], counts: Counter[str], progress: Progress) -> list[Row] | None:
    """One column to a block, if each block is drawn two wide to look square."""
    width = len(rows[0].cells)
    same_rows = all(upper.cells == lower.cells for upper, lower in zip(rows[::2], rows[1::2], strict=False))
    if width % 2 or width < _DOUBLE_WIDTH or len(rows) < 3 or same_rows:
        return None
    common = {symbol for symbol, count in counts.items() if count > 4} | {" "}
    halves = []
    for line, cells in paced(rows, progress):
        half, right = cells[::2], cells[1::2]
        if half != right:
            pairs = list(zip(half, right, strict=True))
            if any(pair[0] != pair[1] and common.issuperset(pair) for pair in pairs):
                return None
            half = "".join(first if second in common else second for first, second in pairs)
        halves.append(Row(line, half))
    return halves
