"""Tells which digit of a matrix is wall. Rows here are bytes of `0`, `1`, `S` and `E`."""

from collections.abc import Sequence
from typing import NamedTuple

from game.formats.ends import gaps
from game.maze import ENTRANCE_SYMBOL, EXIT_SYMBOL, WALL, Position, fenced

_ZERO, _ONE = b"01"
_LARGEST_SEARCH = 100_000  # Blocks. A larger matrix is judged by its edge alone.


class Guess(NamedTuple):
    wall: int
    doubtful: bool  # The other digit would make sense too.


def guess_wall(rows: Sequence[bytes], ends: Sequence[Position] = ()) -> Guess:
    """An outer wall tells best, then marks, then the corners. 1 is the usual wall, so 0 needs evidence."""
    corners = {rows[0][0], rows[-1][-1]}
    if _is_walled_in_by_ones(rows):
        return Guess(1, doubtful=corners != {_ZERO})
    if _is_walled_in_by_zeros(rows):
        return Guess(0, doubtful=True)
    if any(ENTRANCE_SYMBOL in row or EXIT_SYMBOL in row for row in rows):
        return _by_marks(rows)
    floors = under if len(under := _digits_under(rows, ends)) == 1 else corners
    if floors == {_ONE}:
        return Guess(0, doubtful=True)
    could_be_outer_wall = gaps(rows, _ZERO) == [] and _inner_floor(rows, _ZERO) > 0
    return Guess(1, doubtful=len(floors) > 1 or could_be_outer_wall)


def _is_walled_in_by_ones(rows: Sequence[bytes]) -> bool:
    openings = gaps(rows, _ONE)
    if openings is None or _inner_floor(rows, _ONE) < 2:
        return False
    if not openings:
        return True
    if _shorter_side(rows) < 9:  # So short an edge can be mostly 1s by chance.
        return len(openings) == 2 and _is_carved(rows, _ONE)
    return _is_roomy(rows, _ONE) if len(openings) <= 2 else _is_carved(rows, _ONE)


def _is_walled_in_by_zeros(rows: Sequence[bytes]) -> bool:
    """An edge of 0s is more often open ground round some obstacles."""
    openings = gaps(rows, _ZERO)
    if openings is None or _inner_floor(rows, _ZERO) < 2:
        return False
    if not openings:
        corners_open = _ZERO not in (rows[1][1], rows[-2][-2])
        return (
            _is_roomy(rows, _ZERO) if corners_open else _shorter_side(rows) >= 7 and _is_carved(rows, _ZERO)
        )
    return len(openings) == 2 and _shorter_side(rows) >= 7 and _is_carved(rows, _ZERO)


def _shorter_side(rows: Sequence[bytes]) -> int:
    return min(len(rows), len(rows[0]))


def _inner_floor(rows: Sequence[bytes], wall: int) -> int:
    return sum(len(row) - 2 - row.count(wall, 1, -1) for row in rows[1:-1])


def _is_roomy(rows: Sequence[bytes], wall: int) -> bool:
    return _inner_floor(rows, wall) >= 0.4 * (len(rows) - 2) * (len(rows[0]) - 2)


def _is_carved(rows: Sequence[bytes], wall: int) -> bool:
    """Plenty of floor, and nearly all of it in one piece."""
    if not _is_roomy(rows, wall):
        return False
    if len(rows) * len(rows[0]) > _LARGEST_SEARCH:
        return True
    grid = _walled(rows, wall)
    floor = len(grid) - grid.count(WALL)
    _flood(grid, _first_floor(grid), len(rows[0]) + 2)
    return len(grid) - grid.count(WALL) <= 0.1 * floor


def _first_floor(grid: bytearray) -> int:
    return len(grid) - len(grid.lstrip(b"#"))


def _by_marks(rows: Sequence[bytes]) -> Guess:
    """The wall is the digit that leaves a way from the entrance to an exit."""
    if len(rows) * len(rows[0]) > _LARGEST_SEARCH:
        return Guess(1, doubtful=True)
    with_zero, with_one = (_has_way(rows, digit) for digit in (_ZERO, _ONE))
    return Guess(int(with_one or not with_zero), doubtful=with_zero or not with_one)


def _has_way(rows: Sequence[bytes], digit: int) -> bool:
    grid = _walled(rows, digit)
    if ENTRANCE_SYMBOL not in grid:
        grid[_first_floor(grid)] = ENTRANCE_SYMBOL
    exits = grid.count(EXIT_SYMBOL)
    _flood(grid, grid.find(ENTRANCE_SYMBOL), len(rows[0]) + 2)
    return grid.count(EXIT_SYMBOL) < exits


def _digits_under(rows: Sequence[bytes], ends: Sequence[Position]) -> set[int]:
    base = 0 if any(0 in end for end in ends) else 1
    if not all(row - base < len(rows) and col - base < len(rows[0]) for row, col in ends):
        return set()
    return {rows[row - base][col - base] for row, col in ends}


def _walled(rows: Sequence[bytes], digit: int) -> bytearray:
    return bytearray(fenced(rows).replace(bytes([digit]), b"#"))


def _flood(grid: bytearray, start: int, stride: int) -> None:
    """Walls up all that can be reached from `start`."""
    grid[start] = WALL
    waiting = [start]
    while waiting:
        block = waiting.pop()
        for neighbour in (block - stride, block - 1, block + 1, block + stride):
            if grid[neighbour] != WALL:
                grid[neighbour] = WALL
                waiting.append(neighbour)
