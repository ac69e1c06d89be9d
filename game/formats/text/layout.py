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
_FEWEST_WIDE = 5  # Blocks in a row. With fewer, runs of equal columns could be chance.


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
        rows = [Row(line, cells.strip()) for line, cells in rows]
        as_drawn = pacman or counts.keys() >= set("#.")  # Maze text has one column to a block.
        return replace(grid, rows=rows if as_drawn else _one_wide(rows, counts, progress))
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
    return replace(
        grid, rows=full if cs50 else _one_wide(full, counts, progress), notes=(*grid.notes, *notes)
    )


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


def _one_wide(rows: Sequence[Row], counts: Counter[str], progress: Progress) -> Sequence[Row]:
    """One column to a block, if each is drawn wider to look square. Rows that repeat too are a wide maze."""
    width = len(rows[0].cells)
    common = {symbol for symbol, count in counts.items() if count > 4} | {" "}
    taller = any(all(row.cells == rows[at - at % n].cells for at, row in enumerate(rows)) for n in (2, 3))
    if len(rows) < 3 or taller or any(len(row.cells) != width for row in rows):
        return rows
    for step in (4, 3, 2):
        fits = width % step == 0 and width >= _FEWEST_WIDE * step
        if fits and (narrow := _merged(rows, step, common, progress)):
            return narrow
    return rows


def _merged(rows: Sequence[Row], step: int, common: set[str], progress: Progress) -> list[Row]:
    """Each `step` columns as one, in which a mark stands for the block. Empty if they are not one block."""
    merged = []
    for line, cells in paced(rows, progress):
        blocks = cells[::step]
        if any(cells[offset::step] != blocks for offset in range(1, step)):
            runs = [cells[first : first + step] for first in range(0, len(cells), step)]
            if any(len(common.intersection(run)) > 1 for run in runs):
                return []
            blocks = "".join(min(reversed(run), key=common.__contains__) for run in runs)
        merged.append(Row(line, blocks))
    # An open room shows nothing of how wide a block is.
    return merged if any(len(common.intersection(row.cells)) > 1 for row in merged) else []
