"""Finds the maze where a program printed it again, with or without its fence, marked or not."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, takewhile

from game.i18n import _
from game.maze import WALL, Maze, Position
from game.teaching.homework.answer import Unreadable
from game.teaching.homework.listings import beside

STARS = ("*", "☆", "★", "**")  # These mark the path, wherever they are not the wall.

_PROSE = re.compile(
    r"(?![xosev]{3})([a-z])(?!\1)([a-z])(?!\2)[a-z]|路径|迷宫|:$|[：，、]"  # Words.
    r"|\( ?\d|[Rr]\d{1,4}[Cc]|= ?\d|\w ?->|^(?:[NESW]{2,}|[UDLR]{2,}|-1)$"  # A path in another form.
)
_ROW_NUMBER = re.compile(r"\s*(\d{1,4})(?:\s*[:|]\s*|\s+)")
_NUMBERS = re.compile(r"\s*\d+[\s,][\d\s,]*")
# As likely a position as a row.
_NARROW = re.compile(r"\W{0,9}(\d{1,3})[\s,]{1,4}(\d{1,3})(?:[\s,]{1,4}\d{1,3})?\W{0,9}")
_SYMBOL = re.compile(r"(.)\1{0,2}|-?\d{1,6}|\[.?\]")
_WALLS_MET = 0.7  # The rest may be under marks.
_MOST_CELLS = 3_000_000
_WIDEST_CELL = 8

Cut = Callable[[str], list[str]]


def _tokens(line: str) -> list[str]:
    return re.findall(r"[^\s,\[\]'\"]+", line)


def _characters(line: str) -> list[str]:
    return [] if _NUMBERS.fullmatch(line) else list(line.strip())


def _numbered(cut: Cut) -> Cut:
    return lambda line: cut(line[number.end() :]) if (number := _ROW_NUMBER.match(line)) else []


def _columns(pattern: str) -> Cut:
    return lambda line: (
        []
        if _NUMBERS.fullmatch(line + " ")
        else [cell.strip() or " " for cell in re.findall(pattern, line.rstrip())]
    )


# The ways to cut a line into cells.
_AFTER_NUMBERS = (_numbered(_tokens), _numbered(_characters))
_WITH_BLANKS = tuple(map(_columns, (".", "..?", ".{1,3}", r"[^\x00-\x7f]|[\x00-\x7f]{1,2}")))
_CUTS = (_tokens, _characters, *_AFTER_NUMBERS, *_WITH_BLANKS)


@dataclass(frozen=True)
class PrintedGrid:
    lines: range
    symbols: dict[Position, str]  # Of the fence, only what may be a mark.
    wall: str
    matches: int  # Cells that are wall, as in the maze.
    misfits: int  # Cells that are wall in only one of the two.


def find_grids(lines: Sequence[str], maze: Maze) -> list[PrintedGrid]:
    """Where two candidates overlap, the one that is more like the maze stands."""
    taken: set[int] = set()
    grids = []
    for grid in sorted(_candidates(lines, maze), key=lambda grid: 2 * grid.misfits - grid.matches):
        if taken.isdisjoint(grid.lines):
            taken.update(grid.lines)
            grids.append(grid)
    return sorted(grids, key=lambda grid: grid.lines.start)


def _candidates(lines: Sequence[str], maze: Maze) -> Iterator[PrintedGrid]:
    longest = _WIDEST_CELL * (maze.cols + 8)
    rowlike = {
        line for line in set(lines) if 0 < len(line.strip()) <= longest and not _PROSE.search(line.strip())
    }
    possible = [index for index, line in enumerate(lines) if line in rowlike]
    margins = [each for each in (0, 1, -1)[: 2 + _is_fenced(maze)] if len(possible) >= maze.rows + 2 * each]
    looked_at = 0
    for cut in _CUTS if margins else ():
        cells = cache(cut)
        sizes = [(index, len(cells(lines[index]))) for index in possible]
        for margin in margins:
            height, width = maze.rows + 2 * margin, maze.cols + 2 * margin
            for span in _spans(sizes, height, width, ragged=cut in _WITH_BLANKS and margin < 1):
                looked_at += height * width
                if looked_at > _MOST_CELLS + 8 * height * width:
                    raise Unreadable(_("it has too many lines that look like the maze"))
                rows = lines[span.start : span.stop]
                if cut in _AFTER_NUMBERS and not (width > 2 and _count_up(rows)):
                    continue
                grid = _laid_over(maze, span, list(map(cells, rows)), margin)
                if grid and not _lists_positions(lines, grid, maze):
                    yield grid


def _spans(sizes: Sequence[tuple[int, int]], height: int, width: int, ragged: bool) -> Iterator[range]:
    """Each run of lines that has a grid's shape. Where floor is blank, only one need have the full width."""
    run, last, last_full = 0, -1, -1
    for index, size in sizes:
        run = (run * (index == last + 1) + 1) * (size == width or (ragged and 0 < size < width))
        last, last_full = index, index if size == width else last_full
        if run >= height and last_full > index - height:
            yield range(index + 1 - height, index + 1)


def _count_up(rows: Sequence[str]) -> bool:
    numbers = [int(number[1]) for number in map(_ROW_NUMBER.match, rows) if number]
    return len(rows) > 1 and numbers[0] < 2 and all(b == a + 1 for a, b in pairwise(numbers))


def _is_fenced(maze: Maze) -> bool:
    tiles, stride = maze.tiles, maze.stride
    edges = (
        tiles[stride : 2 * stride],
        tiles[-2 * stride : -stride],
        tiles[1::stride],
        tiles[maze.cols :: stride],
    )
    return min(maze.rows, maze.cols) > 2 and set(b"".join(edges)) == {WALL}


def _laid_over(maze: Maze, span: range, rows: Sequence[list[str]], margin: int) -> PrintedGrid | None:
    width, first = maze.cols + 2 * margin, 1 - margin
    symbols = {
        (row, col): symbol
        for row, cells in enumerate(rows, first)
        for col, symbol in enumerate(cells + [" "] * (width - len(cells)), first)
    }
    fence = {at: symbols.pop(at) for at in list(symbols) if not maze.contains(at)} if margin > 0 else {}
    on_walls = Counter(
        symbol for (row, col), symbol in symbols.items() if maze.tiles[row * maze.stride + col] == WALL
    )
    on_floor, on_fence = Counter(symbols.values()) - on_walls, Counter(fence.values())
    # One or two walls may well be under marks, and then say nothing of the wall's symbol.
    few = on_walls.total() < 3
    sure = Counter(
        {symbol: count for symbol, count in on_walls.items() if not (few and on_floor[symbol] > 1)}
    )
    wall = next((symbol for symbol, _count in (sure or on_fence).most_common(1)), "")
    if (not few and on_walls[wall] < _WALLS_MET * on_walls.total() - 1) or wall == " ":
        return None
    kinds = on_walls + on_floor + on_fence
    if not all(map(_SYMBOL.fullmatch, kinds)) or len(on_fence) > 8:
        return None
    if wall and symbols[maze.position(maze.start)] == wall and on_floor[wall] > 2:
        return None
    posts = max(on_fence.values(), default=0)
    symbols |= {
        at: symbol
        for at, symbol in fence.items()
        if on_fence[symbol] < posts and (symbol in STARS or on_floor[symbol])
    }
    plain = {symbol: unicodedata.normalize("NFKC", symbol) for symbol in kinds}
    misfits = on_walls.total() - on_walls[wall] + on_floor[wall]
    return PrintedGrid(
        span,
        {at: plain[each] for at, each in symbols.items()},
        plain.get(wall, ""),
        on_walls[wall] + posts,
        misfits,
    )


def _lists_positions(lines: Sequence[str], grid: PrintedGrid, maze: Maze) -> bool:
    """In a maze of two or three columns, rows of digits look just like pairs or triples."""
    rows = [position for index in grid.lines if (position := _as_position(lines[index]))]
    if len(rows) < max(2, len(grid.lines)):
        return bool(rows) and all(symbol.isdecimal() for symbol in grid.symbols.values())
    first, stop = grid.lines.start, grid.lines.stop
    before = list(takewhile(bool, map(_as_position, reversed(lines[max(first - maze.area, 0) : first]))))
    after = list(takewhile(bool, map(_as_position, lines[stop : stop + maze.area])))
    run = [position for position in (*reversed(before), *rows, *after) if position]
    exact = not grid.misfits and set(grid.symbols.values()) <= {"0", "1"}
    if len(set(run)) == len(run) and all(map(beside, run, run[1:])):
        ends = {(row - 1, col - 1) for row, col in map(maze.position, (maze.start, *maze.exits))}
        return not (exact and grid.wall == "1" and run == rows) or {run[0], run[-1]} <= ends
    if exact and (grid.wall or len(set(rows)) == 1):
        return False  # The maze itself.
    return len(run) > len(rows) or (grid.matches < 2 and len(set(rows)) == len(rows) > 3)


def _as_position(line: str) -> Position | None:
    return (int(row[1]), int(row[2])) if (row := _NARROW.fullmatch(line)) else None
