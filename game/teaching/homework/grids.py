"""Finds the maze where a program printed it again, with or without marks, fence, frame or rulers."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, compress, count, pairwise, product, takewhile

from game.i18n import _
from game.maze import WALL, Maze, Position
from game.teaching.homework.answer import Unreadable
from game.teaching.homework.direction_words import SIGNS
from game.teaching.homework.steps import ends_of, unbroken

_PROSE = re.compile(
    r"(?![xosev]{3})([a-z])(?!\1)([a-z])(?!\2)[a-z]|路径|迷宫|第|:$|[：，、]"  # Words.
    r"|\( ?\d|[Rr]\d{1,4}[Cc]|= ?\d|\w ?->|^(?:[NESW]{2,}|[UDLR]{2,}|-1)$"  # A path in another form.
)
_RULE = re.compile(r"[-+=|\s─-╋]*")
_FRAME = re.compile(r"^\s*[|│║]|[|│║]$")
_ROW_NUMBER = re.compile(r"\s*(\d{1,4})(?:\s*[:|│]|\s)")
_PAIR_OR_TRIPLE = re.compile(r"\W{0,9}(\d{1,3})[\s,]{1,4}(\d{1,3})(?:[\s,]{1,4}\d{1,3})?\W{0,9}")
_SYMBOL = re.compile(r"(.)\1{0,2}|-?\d{1,6}|\[.?\]")
_WALLS_MET = 0.7  # The rest may be under marks.
_MOST_CELLS = 3_000_000
_WIDEST_CELL = 8

# The ways to cut a row into cells. All but the first keep blank cells.
_WORDS = re.compile(r"'.'|[^\s,|│\[\]'\"]+")
_COLUMNS = tuple(map(re.compile, (".", "..?", ".{1,3}", r"[^\x00-\x7f]|[\x00-\x7f]{1,2}", r"[^|│]+")))


def _after_number(line: str) -> str:
    return line[number.end() :].lstrip() if (number := _ROW_NUMBER.match(line)) else ""


_MARGINS: tuple[Callable[[str], str], ...] = (str, str.lstrip, _after_number)


@dataclass(frozen=True)
class PrintedGrid:
    lines: range
    symbols: dict[Position, str]
    wall: str
    matches: int  # Cells that are wall, as in the maze or its fence.
    misfits: int  # Cells that are wall in only one of the two.


def find_grids(lines: Sequence[str], maze: Maze) -> list[PrintedGrid]:
    """Where two candidates overlap, the one that is more like the maze stands."""
    taken: set[int] = set()
    grids = []
    for grid in sorted(
        _candidates(lines, maze), key=lambda grid: (grid.misfits - grid.matches, grid.misfits)
    ):
        if taken.isdisjoint(grid.lines):
            taken.update(grid.lines)
            grids.append(grid)
    return sorted(grids, key=lambda grid: grid.lines.start)


def _candidates(lines: Sequence[str], maze: Maze) -> Iterator[PrintedGrid]:
    rowlike = {line for line in set(lines) if _may_be_row(line.strip(), maze)}
    possible = list(compress(count(), map(rowlike.__contains__, lines)))
    fences = [each for each in (0, 1, -1)[: 2 + _is_fenced(maze)] if len(possible) >= maze.rows + 2 * each]
    looked_at = 0
    for cells, ragged, numbered in _cuts(rowlike, maze.cols) if fences else ():
        sizes = [(index, len(cells[lines[index]])) for index in possible]
        for fence in fences:
            height, width = maze.rows + 2 * fence, maze.cols + 2 * fence
            for span in _spans(lines, sizes, height, width, ragged and fence < 1):
                looked_at += height * width
                if looked_at > _MOST_CELLS + 16 * height * width:
                    raise Unreadable(_("it has too many lines that look like the maze"))
                if numbered and not (width > 2 and _count_up([lines[index] for index in span])):
                    continue
                grid = _laid_over(maze, span, [cells[lines[index]] for index in span], fence)
                if grid and not _lists_positions(lines, grid, maze):
                    yield grid


def _may_be_row(line: str, maze: Maze) -> bool:
    is_length = maze.area == 1 and line.isdecimal()
    return 0 < len(line) <= _WIDEST_CELL * (maze.cols + 8) and not _PROSE.search(line) and not is_length


def _cuts(lines: set[str], cols: int) -> Iterator[tuple[dict[str, list[str]], bool, bool]]:
    """Each way to cut the lines into cells; whether cells may be blank, and whether rows are numbered."""
    tried = []
    for margin in _MARGINS:
        rows = {line: _FRAME.sub("", margin(line).rstrip()) for line in lines}
        if rows in tried or max(map(len, rows.values())) < cols - 2:
            continue
        tried.append(rows)
        yield {line: _WORDS.findall(row) for line, row in rows.items()}, False, margin is _after_number
        # Among numbers, a space is no cell.
        rows = {line: "" if re.fullmatch(r"\s*\d+[\s,][\d\s,]*", row) else row for line, row in rows.items()}
        for cut in _COLUMNS if any(rows.values()) else ():
            yield {line: cut.findall(row) for line, row in rows.items()}, True, margin is _after_number


def _spans(
    lines: Sequence[str], sizes: Sequence[tuple[int, int]], height: int, width: int, ragged: bool
) -> Iterator[range]:
    """Each run of lines, or of every other line, that has a grid's shape. Blank floor may cut rows short."""
    full = {index for index, size in sizes if size == width}
    fitting = (
        [index for index, size in sizes if size == width or (ragged and 0 < size < width)] if full else []
    )
    for step in (1, 2)[:height]:
        run: dict[int, int] = {}
        for index in fitting:
            follows = index - step in run and (step == 1 or _RULE.fullmatch(lines[index - 1]))
            run[index] = run[index - step] + 1 if follows else 1
            if run[index] >= height:
                span = range(index - (height - 1) * step, index + 1, step)
                if not full.isdisjoint(span):
                    yield span


def _count_up(rows: Sequence[str]) -> bool:
    numbers = [int(number[1]) for number in map(_ROW_NUMBER.match, rows) if number]
    return len(rows) > 1 and numbers[0] < 2 and all(b == a + 1 for a, b in pairwise(numbers))


def _is_fenced(maze: Maze) -> bool:
    rows = maze.unfenced(maze.tiles)
    edges = {*rows[0], *rows[-1], *(row[0] for row in rows), *(row[-1] for row in rows)}
    return min(maze.rows, maze.cols) > 2 and edges == {WALL}


def _laid_over(maze: Maze, span: range, rows: Sequence[list[str]], fence: int) -> PrintedGrid | None:
    """The grid, if its walls are where the maze has them."""
    down, across = range(1 - fence, maze.rows + 1 + fence), range(1 - fence, maze.cols + 1 + fence)
    cells = list(chain.from_iterable(row + [" "] * (len(across) - len(row)) for row in rows))
    plain = {cell: _plain(cell) for cell in set(cells)}
    if not all(map(_SYMBOL.fullmatch, plain.values())):
        return None
    cells = list(map(plain.__getitem__, cells))
    tiles = b"".join(maze.tiles[row * maze.stride + across.start :][: len(across)] for row in down)
    on_walls = Counter(compress(cells, map(WALL.__eq__, tiles)))
    on_floor = Counter(cells) - on_walls
    symbols = dict(zip(product(down, across), cells, strict=True))
    if fence > 0:  # It may be drawn in any way, so it says little of the walls.
        symbols = {at: symbols[at] for at in product(down[1:-1], across[1:-1])}
    inner = Counter(symbols.values()) - on_floor
    wall = _wall_symbol(inner, on_floor) or _wall_symbol(on_walls - inner, on_floor)
    if (inner.total() > 2 and inner[wall] < _WALLS_MET * inner.total() - 1) or wall == " ":
        return None
    if symbols[maze.position(maze.start)] == wall and on_floor[wall] > 2:
        return None
    matches = inner[wall] + max((on_walls - inner).values(), default=0)
    return PrintedGrid(span, symbols, wall, matches, inner.total() - inner[wall] + on_floor[wall])


def _plain(cell: str) -> str:
    """numpy prints 1 as `1.`."""
    return re.sub(r"(?<=\d)\.0*$", "", unicodedata.normalize("NFKC", cell).strip(" '")) or " "


def _wall_symbol(on_walls: Counter[str], on_floor: Counter[str]) -> str:
    """One or two walls may well be under marks, and then say nothing of the wall's symbol."""
    few = on_walls.total() < 3
    possible = [each for each in on_walls if not (few and (on_floor[each] > 1 or each.upper() in SIGNS))]
    return max(possible, key=lambda each: (on_walls[each], -on_floor[each]), default="")


def _lists_positions(lines: Sequence[str], grid: PrintedGrid, maze: Maze) -> bool:
    """In a maze of two or three columns, rows of digits look just like pairs or triples."""
    rows = [position for index in grid.lines if (position := _as_position(lines[index]))]
    if len(rows) < len(grid.lines):
        return bool(rows) and all(symbol.isdecimal() for symbol in grid.symbols.values())
    first, stop = grid.lines.start, grid.lines.stop
    before = list(takewhile(bool, map(_as_position, reversed(lines[max(first - 3, 0) : first]))))
    after = list(takewhile(bool, map(_as_position, lines[stop : stop + 3])))
    run = [position for position in (*reversed(before), *rows, *after) if position]
    is_echo = not grid.misfits and set(grid.symbols.values()) - {grid.wall} == {"0"}
    is_chain = len(run) > 1 and unbroken(run, diagonals=True)
    if len(run) > len(rows):
        return is_chain or not is_echo
    start, exits = ends_of(maze)
    tips = ({(row + more, col + more) for row, col in (run[0], run[-1])} for more in (0, 1))
    if is_chain and any(start in each and each & exits for each in tips):
        return True
    if is_chain and not is_echo:
        raise Unreadable(_("its rows of numbers may be positions or a grid"))
    return False


def _as_position(line: str) -> Position | None:
    return (int(row[1]), int(row[2])) if (row := _PAIR_OR_TRIPLE.fullmatch(line)) else None
