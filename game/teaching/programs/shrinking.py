"""Makes a maze smaller and plainer for as long as it still shows a failure."""

from collections.abc import Callable, Iterator
from itertools import chain, islice, product

from game.directions import Moves
from game.maze import MAX_SIDE, Maze
from game.solvers import SOLVERS, run_to

Rows = tuple[str, ...]  # Of `#`, `.`, one `S` and one `E`.

_TIDIED_AREA = 64  # In a larger maze, trying each block would take too many runs.
_TINY = (1, 2), (2, 1)
_SMALL = (1, 3), (3, 1), (2, 2)  # Tried last: cutting can miss them, but they take 72 runs.


def shrink(maze: Maze, fails: Callable[[Maze], bool]) -> Maze:
    """A maze that fails, from which no row or column can be taken."""
    rows = tuple(row.decode() for row in maze.to_rows())
    tried = {rows}
    while True:
        for candidate in chain(
            _every(*_TINY), _straightened(rows), _cuts(rows), _every(*_SMALL), _tidyings(rows)
        ):
            if _size(candidate) < _size(rows) and candidate not in tried:
                tried.add(candidate)
                if fails(_maze(candidate)):
                    rows = candidate
                    break
        else:
            return _maze(rows)


def _maze(rows: Rows) -> Maze:
    return Maze.from_rows([row.encode() for row in rows])


def _size(rows: Rows) -> tuple[int, int]:
    return len(rows) * len(rows[0]), sum(row.count("#") for row in rows)


def _every(*shapes: tuple[int, int]) -> Iterator[Rows]:
    for rows, cols in shapes:
        for blocks in map("".join, product("S.#E", repeat=rows * cols)):
            if blocks.count("S") == blocks.count("E") == 1:
                yield tuple(blocks[first : first + cols] for first in range(0, len(blocks), cols))


def _straightened(rows: Rows) -> Iterator[Rows]:
    """The path alone as one row, for a failure that needs only depth."""
    solver = SOLVERS["stack"](_maze(rows), Moves())
    run_to(solver)
    if path := solver.path():
        yield ("S" + "." * (min(len(path), MAX_SIDE) - 2) + "E",)


def _cuts(rows: Rows) -> Iterator[Rows]:
    """Without a band of rows or of columns, the widest bands first."""
    columns = _turned(rows)
    width = max(len(rows), len(columns)) // 2
    while width:
        yield from _without_bands(rows, width)
        yield from map(_turned, _without_bands(columns, width))
        if len(rows) == len(columns):  # Both at once, for a program that takes only squares.
            for place, cut in enumerate(_without_bands(rows, width)):
                yield from map(_turned, islice(_without_bands(_turned(cut), width), place, place + 1))
        width //= 2


def _turned(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


def _without_bands(rows: Rows, width: int) -> Iterator[Rows]:
    """An end that was in the band moves to the row before it, or to the row after."""
    for first in range(0, len(rows) if width < len(rows) else 0, width):
        kept, band = rows[:first] + rows[first + width :], rows[first : first + width]
        lost = [(row.index(end), end) for row in band for end in "SE" if end in row]
        for refuge in {max(first - 1, 0), min(first, len(kept) - 1)} if lost else {0}:
            cut = kept
            for col, end in lost:
                cut = _with(cut, refuge, col, end)
            if all(any(end in row for row in cut) for end in "SE"):
                yield cut


def _tidyings(rows: Rows) -> Iterator[Rows]:
    """With one wall fewer."""
    if _size(rows)[0] > _TIDIED_AREA:
        return
    blocks = [(row, col) for row in range(len(rows)) for col in range(len(rows[0]))]
    yield from (_with(rows, row, col, ".") for row, col in blocks if rows[row][col] == "#")


def _with(rows: Rows, row: int, col: int, symbol: str) -> Rows:
    return (*rows[:row], rows[row][:col] + symbol + rows[row][col + 1 :], *rows[row + 1 :])
