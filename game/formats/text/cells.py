"""Finds mazes given as the walls of each cell, in a list or a table. n by m cells become 2n+1 by 2m+1."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise, permutations, product
from math import isqrt

from game.errors import UserError
from game.formats.grid import Grid, Row
from game.formats.limits import check_other_lines
from game.formats.text import surroundings
from game.formats.text.fields import split_fields, to_cells, unquoted
from game.formats.text.lines import Text, is_blank
from game.i18n import N_, _
from game.maze import WALL, check_size
from game.progress import Progress, paced, portion

PYAMAZE, BITS = N_("pyamaze CSV"), N_("Wall bits")
NUMBERS, BINARY = N_("Micromouse numbers"), N_("Micromouse binary")

_SIDES = _NORTH, _EAST, _SOUTH, _WEST = 1, 2, 4, 8
_GAP = r"[\s\",;|]"
_POSITION = re.compile(r"\( *+([0-9]{1,9}) *+[,;] *+([0-9]{1,9}) *+\)")
_PYAMAZE = re.compile(rf"{_GAP}*+{_POSITION.pattern}(?:{_GAP}++[01]){{4}}")
_NUMBERED = re.compile(rf"{_GAP}*+([0-9]{{1,9}}){_GAP}++([0-9]{{1,9}}){(_GAP + '++([01])') * 4}{_GAP}*+")
_BITS = re.compile(r"\W*+(?:[0-9a-f]{3,}+\W*+|(?:(?:0x0?)?(?:1[0-5]|[0-9a-f])\b\W*+){3,}+)", re.I | re.ASCII)


def find_pyamaze(text: Text) -> list[Grid]:
    """Lines of `"(row, col)",E,W,N,S`, where 1 is open."""
    headings = (
        [unquoted(f.strip()).strip().lower() for f in split_fields(line.lstrip(",;\t"))]
        for line in text.sample[:10]
    )
    heading = next((names for names in headings if set(names) >= set("nesw")), None)
    columns = [(heading or "@ewns").index(side) for side in "nesw"]

    def parse(line: str) -> tuple[int, int, str] | None:
        if not (at := _POSITION.search(line, 0, 300)):
            return None
        values = to_cells(split_fields(_POSITION.sub("@", line[:300], 1)), packed=False).lstrip().ljust(300)
        return int(at[1]) - 1, int(at[2]) - 1, "".join(values[c] for c in columns).translate({48: 49, 49: 48})

    listed = [line for line in text.sample if (_POSITION.search if heading else _PYAMAZE.match)(line)]
    if not listed or not (heading or 2 * len(listed) > len(text.sample)):
        return []
    grid = _listed(text, parse, PYAMAZE, '"(1, 1)",1,0,0,1')
    return [replace(grid, customary=((len(grid.rows) - 1, len(grid.rows[0].cells) - 1), (2, 2)))]


def find_numbers(text: Text) -> list[Grid]:
    """Lines of `X Y N E S W` from the bottom left, where 1 is wall."""

    def parse(line: str) -> tuple[int, int, str] | None:
        if match := _NUMBERED.fullmatch(line):
            return int(match[2]), int(match[1]), "".join(match.groups()[2:])
        return (-1, -1, "") if re.match(rf"(?:{_GAP}*+\d++){{3}}", line) else None

    # A matrix of six columns has such lines too, but their first pairs do not fill a rectangle.
    places = [cell[:2] for line in text.sample if (cell := parse(line)) and cell[2]]
    ys, xs = ({place[axis] for place in places} for axis in (0, 1))
    if len(places) < max(2, len(text.sample) / 2, 0.7 * len(xs) * len(ys)) or len(set(places)) < 0.9 * len(
        places
    ):
        return []
    few = len(places) < 6 or len(ys) < 2  # Then it must be flawless: whole, walled in, and in agreement.
    if few and not len(set(places)) == len(text.sample) == (max(xs) + 1) * (max(ys) + 1):
        return []
    grid = _listed(text, parse, NUMBERS, "0 0 0 1 1 1")
    return [] if few and (grid.notes or not is_closed(grid)) else [as_micromouse(grid)]


def find_binary(data: bytes, progress: Progress) -> list[Grid]:
    """A byte of wall bits for each cell, column by column from the bottom left."""
    side = isqrt(len(data))
    rows = [data[y::side] for y in reversed(range(side))] if len(data) in (16 * 16, 32 * 32) else []
    # Some tools keep flags in the other bits. Then it could be text, so it must be flawless and varied.
    if not rows or not (
        _agree(rows, _SIDES, 0, 999) if max(data) < 16 else len(set(data)) > 3 and _agree(rows, _SIDES, 0, 0)
    ):
        return []
    return [as_micromouse(_drawn(rows, BINARY, progress))]


def find_bits(text: Text) -> list[Grid]:
    """A table of a number for each cell. Programs give the sides any bits, set for wall or for passage."""
    if (
        len({value for line in text.sample[:20] if _BITS.fullmatch(line[:200]) for value in _values(line)})
        < 4
    ):
        return []
    found = {number: _values(line) for number, line in text.numbered(0, 0.4) if _BITS.fullmatch(line)}
    width = sorted(map(len, found.values()) or [0])[len(found) // 2] if found else 0
    found = {number: row for number, row in found.items() if len(row) == width}
    rows = list(found.values())
    for flip, bits in product((0, 15), permutations(_SIDES)) if rows[1:] else ():
        if _agree(rows, bits, flip, min(len(rows), 30) * min(width, 30) // 20):
            check_size(2 * len(rows) + 1, 2 * width + 1)
            others = [
                (n, line) for n, line in text.numbered(0.4, 0.4) if n not in found and re.search(r"\w", line)
            ]
            check_other_lines(len(others))
            said = surroundings.with_lines(Grid([Row(number, " " * width) for number in found]), others)
            stated = said.stated._replace(from_zero=True, turned=(True, False))
            table = bytes(
                sum(s for s, bit in zip(_SIDES, bits, strict=True) if (v ^ flip) & bit) for v in range(256)
            )
            grid = _drawn([row.translate(table) for row in rows], BITS, portion(text.progress, 0.5, 1))
            stated = said.stated if said.stated.labelled else stated
            return [replace(grid, stated=stated, notes=said.notes + grid.notes, fault=said.fault)]
    return []


def of_blocks(rows: Sequence[Row], title: str, notes: tuple[str, ...] = ()) -> Grid:
    return Grid(rows, title, {"#": "#", ".": "."}, thin=True, notes=notes)


def is_closed(grid: Grid) -> bool:
    sides = "".join(cells[0] + cells[-1] for _line, cells in grid.rows)
    return "." not in grid.rows[0].cells + grid.rows[-1].cells + sides


def as_micromouse(grid: Grid) -> Grid:
    """From the bottom left to the middle cell, or to the two or four that share the middle."""
    sides = len(grid.rows), len(grid.rows[0].cells)
    middles = (sorted({2 * ((side // 2 + 1) // 2), 2 * (side // 4 + 1)}) for side in sides)
    return replace(grid, customary=((sides[0] - 1, 2), *((row, col) for row, col in product(*middles))))


def _values(line: str) -> bytes:
    fields = re.findall(r"(?:0x0?)?(\w+)", line, re.ASCII)
    values = fields[0] if len(fields) == 1 else fields
    return bytes(int(v, 16 if len(v) == 1 else 10) for v in values if re.fullmatch("(?i)1[0-5]|[0-9a-f]", v))


def _agree(rows: list[bytes], bits: Sequence[int], flip: int, slips: int) -> bool:
    """Whether by these bits for N, E, S and W the maze is walled in, and neighbours agree on their walls."""
    north, east, south, west = bits
    rim = [rows[0], bytes(row[-1] for row in rows), rows[-1], bytes(row[0] for row in rows)]
    if sum(not (cell ^ flip) & bit for bit, edge in zip(bits, rim, strict=True) for cell in edge) > 2:
        return False
    corner = [row[:32] for row in rows[:32]]
    slips -= sum(bool(a & east) != bool(b & west) for row in corner for a, b in pairwise(row))
    return slips >= sum(
        bool(a & south) != bool(b & north) for col in zip(*corner, strict=True) for a, b in pairwise(col)
    )


def _listed(
    text: Text, parse: Callable[[str], tuple[int, int, str] | None], title: str, example: str
) -> Grid:
    """`parse` gives a line's row and column from 0, and a 1 for each of N, E, S and W that is wall."""
    rows: dict[int, bytearray] = {}
    skipped = []
    for number, line in text.numbered(0, 0.6):
        if cell := parse(line):
            row, col, flags = cell
            if min(row, col) < 0 or flags.strip("01"):
                raise UserError(
                    _("line {line} must be a cell and four 0s or 1s: {example}", line=number, example=example)
                )
            check_size(2 * row + 3, 2 * col + 3)
            cells = rows.setdefault(row, bytearray())
            cells += b"?" * (col + 1 - len(cells))
            if cells[col] != ord("?"):
                raise UserError(_("line {line}: this cell is listed twice", line=number))
            cells[col] = int(flags[::-1], 2)
        elif not is_blank(line) and not set(re.findall(r"\w+", line.lower())) >= set("nesw"):
            skipped.append(number)
            check_other_lines(len(skipped))
    height, width = max(rows) + 1, max(map(len, rows.values()))
    if (found := sum(len(row) - row.count(b"?") for row in rows.values())) < height * width:
        message = _("a maze of {rows}x{cols} cells needs {count} lines of them, but the file has {found}")
        raise UserError(message.format(rows=height, cols=width, count=height * width, found=found))
    ordered = [bytes(rows[row]) for row in sorted(rows, reverse=title == NUMBERS)]
    grid = _drawn(ordered, title, portion(text.progress, 0.6, 1))
    return replace(grid, notes=(*surroundings.skipped_note(skipped), *grid.notes))


def _drawn(cells: Sequence[bytes], title: str, progress: Progress) -> Grid:
    posts = b"#." * len(cells[0]) + b"#"
    rows, one_sided = [bytearray(posts)], 0
    for line in paced(cells, progress):
        rows += [bytearray(b"." * len(posts)), bytearray(posts)]
        above, middle, below = rows[-3:]
        for col, walls in zip(range(1, len(posts), 2), line, strict=True):
            one_sided += len(rows) > 3 and (above[col] == WALL) != bool(walls & _NORTH)
            one_sided += col > 1 and (middle[col - 1] == WALL) != bool(walls & _WEST)
            for side, row, at in (
                (1, above, col),
                (2, middle, col + 1),
                (4, below, col),
                (8, middle, col - 1),
            ):
                if walls & side:
                    row[at] = WALL
    note = _("walls that are listed for only one of their two cells were kept: {count}", count=one_sided)
    return of_blocks(
        [Row(line, row.decode()) for line, row in enumerate(rows, 1)], title, (note,) if one_sided else ()
    )
