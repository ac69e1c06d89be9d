"""Finds mazes given as the walls of each cell, in a list or a table. n by m cells become 2n+1 by 2m+1."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, permutations, product
from math import isqrt

from game.errors import UserError
from game.formats.grid import Counting, Grid, Row
from game.formats.limits import MAX_OTHER_LINES, check_other_lines, check_row_count
from game.formats.text import surroundings
from game.formats.text.fields import split_fields, to_cells, unquoted
from game.formats.text.lines import Text, is_blank
from game.formats.text.phrases import declared_size, with_phrases
from game.i18n import N_, _
from game.maze import WALL, Position, check_size
from game.progress import Progress, paced, portion, quietly

PYAMAZE, BITS, OBJECTS = N_("pyamaze CSV"), N_("Wall bits"), N_("Cells with named walls")
NUMBERS, BINARY = N_("Micromouse numbers"), N_("Micromouse binary")

_Cell = tuple[int, int, str]  # Its row and column from 0, and a 1 for each of N, E, S and W that is wall.

_SIDES = _NORTH, _EAST, _SOUTH, _WEST = 1, 2, 4, 8
_GAP = r"[\s\",;|]"
_POSITION = re.compile(r"\( *+([0-9]{1,9}) *+[,;] *+([0-9]{1,9}) *+\)")
_PYAMAZE = re.compile(rf"{_GAP}*+{_POSITION.pattern}(?:{_GAP}++[01]){{4}}")
_NUMBERED = re.compile(rf"{_GAP}*+([0-9]{{1,9}}){_GAP}++([0-9]{{1,9}}){(_GAP + '++([01])') * 4}{_GAP}*+")
_BITS = re.compile(r"\W*+(?:[0-9a-f]{3,}+\W*+|(?:(?:0x0?)?(?:1[0-5]|[0-9a-f])\b\W*+){3,}+)", re.I | re.ASCII)
_NAMES = ("north top up n", "east right e", "south bottom down s", "west left w")
_SIDE_NAMES = {name: side for side, names in zip(_SIDES, _NAMES, strict=True) for name in names.split()}
_NAMED_SIDE = re.compile(rf'"(?:wall_?)?({"|".join(_SIDE_NAMES)})(?:_?wall)?"\s*+:\s*+(true|false|[01]\b)')
_OBJECT = re.compile(r"\{(?:[^{}\[]++|\[[^{}\[\]]*+\]|\{[^{}]*+\}){1,20}+\}")
_PLACE = re.compile(r'"(row|col|column|x|y)"\s*+:\s*+([0-9]{1,9})')


def find_pyamaze(text: Text) -> list[Grid]:
    """Lines of `"(row, col)",E,W,N,S`, where 1 is open."""
    headings = (_names(line) for line in text.sample[:10])
    heading = next((names for names in headings if set(names) >= set("nesw")), None)
    columns = [(heading or "@ewns").index(side) for side in "nesw"]

    def parse(line: str) -> _Cell | None:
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

    def parse(line: str) -> _Cell | None:
        if match := _NUMBERED.fullmatch(line):
            return int(match[2]), int(match[1]), "".join(match.groups()[2:])
        return (-1, -1, "") if re.match(rf"(?:{_GAP}*+\d++){{3}}", line) else None

    # A matrix of six columns has such lines too, but their first pairs do not fill a rectangle.
    places = [cell[:2] for line in text.sample if (cell := parse(line)) and cell[2]]
    ys, xs = ({place[axis] for place in places} for axis in (0, 1))
    enough = max(2, len(text.sample) / 2, 0.7 * len(xs) * len(ys))
    if len(places) < enough or len(set(places)) < 0.9 * len(places):
        return []
    few = len(places) < 6 or len(ys) < 2  # Then it must be flawless: whole, walled in, and in agreement.
    if few and not len(set(places)) == len(text.sample) == (max(xs) + 1) * (max(ys) + 1):
        return []
    grid = _listed(text, parse, NUMBERS, "0 0 0 1 1 1")
    return [] if few and (grid.notes or not is_closed(grid)) else [as_micromouse(grid)]


def find_binary(data: bytes, progress: Progress) -> list[Grid]:
    """A byte of wall bits for each cell, column by column from the bottom left."""
    if len(data) not in (16 * 16, 32 * 32):
        return []
    rows = [data[y :: isqrt(len(data))] for y in reversed(range(isqrt(len(data))))]
    # Some tools keep flags in the other bits. Then it could be text, so it must be flawless and varied.
    slips = len(data) if max(data) < 16 else 0 if len(set(data)) > 3 else -1
    return [as_micromouse(_drawn(rows, BINARY, progress))] if _agree(rows, _SIDES, 0, slips) else []


def find_bits(text: Text) -> list[Grid]:
    """A table of a number for each cell. Programs give the sides any bits, set for wall or for passage."""
    if len(set(b"".join(_values(line[:300]) for line in text.sample[:20] if _BITS.fullmatch(line)))) < 4:
        return []
    lines = [(number, line) for number, line in text.numbered(0, 0.1) if re.search(r"\w", line)]
    check_row_count(len(lines) - MAX_OTHER_LINES)
    found = {n: _values(line) for n, line in text.numbered(0.1, 0.5) if _BITS.fullmatch(line)}
    width = sorted([0, *map(len, found.values())])[(len(found) + 1) // 2]
    found = {number: row for number, row in found.items() if len(row) == width}
    rows = len(found) > 1 and _as_walls(list(found.values()), permutations(_SIDES))
    if not rows:
        return []
    others = [line for line in lines if line[0] not in found]
    said = surroundings.with_lines(Grid([Row(number, " " * width) for number in found]), others)
    stated = said.stated._replace(counting=Counting.FROM_ZERO)
    stated = stated._replace(turned=(True,)) if stated.nameless else stated
    grid = _drawn(rows, BITS, portion(text.progress, 0.5, 1))
    return [replace(grid, stated=stated, notes=said.notes + grid.notes, fault=said.fault)]


def find_objects(text: Text) -> list[Grid]:
    """JSON with an object for each cell, whose four named sides are true for wall or for passage."""
    if len(_NAMED_SIDE.findall(" ".join(text.sample).lower())) < 8:
        return []
    source = "".join(text.lines).lower().replace("'", '"')
    words = _OBJECT.sub(lambda found: "" if _NAMED_SIDE.search(found[0]) else found[0], source)
    words = words[:5000] + words[5000:][-5000:]
    if not (cells := _named_cells(source, declared_size("", words, anywhere=True), text.progress)):
        return []
    downs, acrosses = (sorted(set(axis)) for axis in zip(*cells, strict=True))
    if len(cells) == len(downs) * len(acrosses):
        table = [bytes(cells[down, across] for across in acrosses) for down in downs]
        for layout in table, list(map(bytes, zip(*table, strict=True))):  # Some list them by columns.
            if rows := _as_walls(layout, [_SIDES]):
                return [with_phrases(_drawn(rows, OBJECTS, quietly), words, program=True)]
    raise UserError(_("the cells do not make a walled rectangle in which neighbours agree on their walls"))


def _named_cells(source: str, size: Position | None, progress: Progress) -> dict[Position, int]:
    """A cell may give its place. If not, a row ends with its list, or at the declared width."""
    cells: dict[Position, int] = {}
    row = col = end = 0
    for found in _OBJECT.finditer(source):
        progress(found.start() / len(source))
        sides = {_SIDE_NAMES[name]: value in ("true", "1") for name, value in _NAMED_SIDE.findall(found[0])}
        if len(sides) == len(_SIDES):
            if cells and ("]" in source[end : found.start()] or (size and col == size[1])):
                row, col = row + 1, 0
            across = {name in ("col", "column", "x"): int(n) for name, n in _PLACE.findall(found[0])}
            cells[across.get(False, row), across.get(True, col)] = sum(side for side in sides if sides[side])
            col, end = col + 1, found.end()
    return cells


def _as_walls(rows: list[bytes], orders: Iterable[Sequence[int]]) -> list[bytes]:
    """With our bits set for wall, by the first order of bits that makes sense; else nothing."""
    slips = min(len(rows), 30) * min(len(rows[0]), 30) // 20
    for bits, flip in product(orders, (0, 15)):
        if _agree(rows, bits, flip, slips):
            table = bytes(sum(1 << i for i, bit in enumerate(bits) if (n ^ flip) & bit) for n in range(256))
            return [row.translate(table) for row in rows]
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


def _names(line: str) -> list[str]:
    return [unquoted(field.strip()).strip().lower() for field in split_fields(line[:300].lstrip(",;\t"))]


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
    for lines, near, far in ((corner, east, west), (zip(*corner, strict=True), south, north)):
        slips -= sum(bool(a & near) != bool(b & far) for line in lines for a, b in pairwise(line))
    return slips >= 0


def _listed(text: Text, parse: Callable[[str], _Cell | None], title: str, example: str) -> Grid:
    rows: dict[int, bytearray] = {}
    skipped = []
    for number, line in text.numbered(0, 0.6):
        if cell := parse(line):
            row, col, flags = cell
            if min(row, col) < 0 or flags.strip("01"):
                message = _("line {line} must be a cell and four 0s or 1s: {example}")
                raise UserError(message.format(line=number, example=example))
            check_size(2 * row + 3, 2 * col + 3)
            cells = rows.setdefault(row, bytearray())
            cells += b"?" * (col + 1 - len(cells))
            if cells[col] != ord("?"):
                raise UserError(_("line {line}: this cell is listed twice", line=number))
            cells[col] = int(flags[::-1], 2)
        elif not is_blank(line) and not set(_names(line)) >= set("nesw"):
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
    check_size(2 * len(cells) + 1, 2 * len(cells[0]) + 1)
    posts = b"#." * len(cells[0]) + b"#"
    rows, one_sided = [bytearray(posts)], 0
    for line in paced(cells, progress):
        rows += [bytearray(b"." * len(posts)), bytearray(posts)]
        above, middle, below = rows[-3:]
        for col, walls in zip(range(1, len(posts), 2), line, strict=True):
            one_sided += len(rows) > 3 and (above[col] == WALL) != bool(walls & _NORTH)
            one_sided += col > 1 and (middle[col - 1] == WALL) != bool(walls & _WEST)
            places = (above, col), (middle, col + 1), (below, col), (middle, col - 1)
            for side, (row, at) in zip(_SIDES, places, strict=True):
                if walls & side:
                    row[at] = WALL
    note = _("walls that are listed for only one of their two cells were kept: {count}", count=one_sided)
    blocks = [Row(line, row.decode()) for line, row in enumerate(rows, 1)]
    return of_blocks(blocks, title, (note,) if one_sided else ())
