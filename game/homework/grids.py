"""Finds the maze where a program printed it again, with or without its fence, marked or not."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from game.homework.answer import Unreadable
from game.homework.listings import beside
from game.i18n import _
from game.maze import WALL, Maze, Position

_PROSE = re.compile(
    r"\(\s*\d|[:：]\s*$|[A-Za-z][aeiu][a-df-nprt]|[Rr]\d+[Cc]|路径|迷宫|=\s*\d|^\s*(?:[NESW]+|[UDLR]+)\s*$"
)
_ROW_NUMBER = re.compile(r"^\s*\d+(?:\s*[:|]\s*|\s+)")
_NARROW = re.compile(r"\W*(\d+)[\s,]+(\d+)(?:[\s,]+\d+)?\W*")  # As likely a position as a row.
_SYMBOL = re.compile(r"(.)\1{0,2}|-?\d{1,6}|\[.?\]")
_WALLS_MET = 0.7  # The rest may be under marks.
_MOST_CELLS = 5_000_000


def _tokens(line: str) -> list[str]:
    return re.findall(r"[^\s,，\[\]'\"]+", line)


def _columns(pattern: str) -> Callable[[str], list[str]]:
    return lambda line: [cell.strip() or " " for cell in re.findall(pattern, line.rstrip())]


# The ways to cut a line into cells. Those that go by columns can have blanks for floor.
_CUTS: tuple[Callable[[str], list[str]], ...] = (
    _tokens,
    lambda line: list(line.strip()),
    lambda line: _tokens(_ROW_NUMBER.sub("", line)),
    lambda line: list(_ROW_NUMBER.sub("", line).strip()),
    *map(_columns, (".", "..?", ".{1,3}", r"[^\x00-\x7f]|[\x00-\x7f]{1,2}")),
)
_FIRST_WITH_BLANKS = 4


@dataclass(frozen=True)
class Grid:
    lines: range
    symbols: dict[Position, str]
    wall: str
    fit: float  # The share of cells that are wall where the maze has wall, and only there.


def find_grids(lines: Sequence[str], maze: Maze) -> list[Grid]:
    """Where two candidates overlap, the one that is more like the maze stands."""
    taken: set[int] = set()
    grids = []
    for grid in sorted(_candidates(lines, maze), key=lambda grid: (-grid.fit, -len(grid.lines))):
        if taken.isdisjoint(grid.lines):
            taken.update(grid.lines)
            grids.append(grid)
    return sorted(grids, key=lambda grid: grid.lines.start)


def _candidates(lines: Sequence[str], maze: Maze) -> Iterator[Grid]:
    possible = [index for index, line in enumerate(lines) if line.strip() and not _PROSE.search(line)]
    cuts = [cache(cut) for cut in _CUTS]
    looked_at = 0
    for margin in (0, 1, -1) if _is_fenced(maze) else (0, 1):
        height, width = maze.rows + 2 * margin, maze.cols + 2 * margin
        for number, cut in enumerate(cuts if len(possible) >= height else ()):
            least = 1 if number >= _FIRST_WITH_BLANKS and margin < 1 else width
            run, last, last_full = 0, -1, -1
            for index in possible:
                size = len(cut(lines[index]))
                run = (run * (index == last + 1) + 1) * (least <= size <= width)
                last, last_full = index, index if size == width else last_full
                if run < height or last_full <= index - height:
                    continue
                looked_at += height * width
                if looked_at > _MOST_CELLS + 8 * height * width:
                    raise Unreadable(_("it has too many lines that look like the maze"))
                span = range(index + 1 - height, index + 1)
                grid = _laid_over(maze, span, [cut(lines[line]) for line in span], margin)
                if grid and not _lists_positions(lines, grid, maze):
                    yield grid


def _is_fenced(maze: Maze) -> bool:
    tiles, stride = maze.tiles, maze.stride
    edges = (
        tiles[stride : 2 * stride],
        tiles[-2 * stride : -stride],
        tiles[1::stride],
        tiles[maze.cols :: stride],
    )
    return min(maze.rows, maze.cols) > 2 and set(b"".join(edges)) == {WALL}


def _laid_over(maze: Maze, span: range, rows: Sequence[list[str]], margin: int) -> Grid | None:
    width, first = maze.cols + 2 * margin, 1 - margin
    symbols = {
        (row, col): symbol
        for row, cells in enumerate(rows, first)
        for col, symbol in enumerate(cells + [" "] * (width - len(cells)), first)
    }
    walled = {at: symbol for at, symbol in symbols.items() if maze.tiles[at[0] * maze.stride + at[1]] == WALL}
    inner = Counter(symbol for at, symbol in walled.items() if maze.contains(at))
    on_walls = inner or Counter(walled.values())
    wall, count = on_walls.most_common(1)[0] if on_walls else ("", 0)
    fence = {symbol for at, symbol in walled.items() if not maze.contains(at)} - set("*☆★")
    if inner and count < min(_WALLS_MET * inner.total(), inner.total() - 1):
        return None
    everywhere = Counter(symbols.values())
    if inner.total() == 1 and everywhere[wall] > 1 + len(walled):
        wall = ""  # The only wall is under a mark.
    if wall == " " or len(fence) > 6 or not all(map(_SYMBOL.fullmatch, everywhere)):
        return None
    misfits = on_walls.total() - count + everywhere[wall] - list(walled.values()).count(wall)
    plain = {symbol: unicodedata.normalize("NFKC", symbol) for symbol in everywhere}
    symbols = {at: plain[symbol] for at, symbol in symbols.items() if maze.contains(at)}
    return Grid(span, symbols, plain.get(wall, ""), 1 - (misfits + len(fence) / 10) / (len(rows) * width))


def _lists_positions(lines: Sequence[str], grid: Grid, maze: Maze) -> bool:
    """In a maze of two or three columns, rows of digits look just like pairs or triples."""
    rows = [_NARROW.fullmatch(lines[index]) for index in grid.lines]
    positions = [(int(row[1][:9]), int(row[2][:9])) for row in rows if row]
    if len(positions) < len(rows):
        return False
    symbols = set(grid.symbols.values())
    if maze.rows == 1 or grid.fit < 1 or symbols & set(" ,"):
        return True
    if symbols <= {"0", "1"} and len(symbols) == 1 + bool(grid.wall):
        return False
    near = (*lines[max(grid.lines.start - 1, 0) : grid.lines.start], *lines[grid.lines.stop :][:1])
    return any(map(_NARROW.fullmatch, near)) or all(map(beside, positions, positions[1:]))
