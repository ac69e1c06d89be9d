"""Tells which digit of a matrix is wall. Rows here are bytes of `0`, `1`, `S` and `E`."""

from collections.abc import Sequence
from typing import NamedTuple

from game.formats.ends import gaps
from game.maze import ENTRANCE_SYMBOL, EXIT_SYMBOL, WALL, Position, fenced

_DIGITS = b"01"
_LARGEST_SEARCH = 250_000  # Blocks. A larger matrix is judged by its edge alone.


class Guess(NamedTuple):
    wall: int
    doubtful: bool  # The other digit would make sense too.


def guess_wall(rows: Sequence[bytes], ends: Sequence[Position] = ()) -> Guess:
    """1 is the usual wall, so 0 needs evidence."""
    corners = {rows[0][0], rows[-1][-1]}
    one_is_wall_by_corners = corners == {_DIGITS[0]}
    for wall, digit in enumerate(_DIGITS):
        if _has_outer_wall(rows, digit):
            return Guess(wall, doubtful=not (wall and one_is_wall_by_corners))
    if any(ENTRANCE_SYMBOL in row or EXIT_SYMBOL in row for row in rows):
        return _by_marks(rows)
    if len(under := _digits_under(rows, ends)) == 1:
        corners = under
    if corners == {_DIGITS[1]}:
        return Guess(0, doubtful=True)
    return Guess(1, doubtful=len(corners) > 1 or (gaps(rows, _DIGITS[0]) == [] and _has_ones(rows)))


def _has_ones(rows: Sequence[bytes]) -> bool:
    return any(_DIGITS[1] in row for row in rows)


def _has_outer_wall(rows: Sequence[bytes], digit: int) -> bool:
    """An edge of one digit may also be open ground round a few obstacles."""
    openings = gaps(rows, digit)
    if openings is None:
        return False
    inside = (len(rows) - 2) * (len(rows[0]) - 2)
    floor = sum(len(row) - 2 - row.count(digit, 1, -1) for row in rows[1:-1])
    if floor < 2:
        return False
    if not openings and (
        digit == _DIGITS[1] or (digit not in (rows[1][1], rows[-2][-2]) and floor >= 0.4 * inside)
    ):
        return True
    small = min(len(rows), len(rows[0])) < 5
    if floor < 0.4 * inside or (small and (digit == _DIGITS[0] or len(openings) != 2)):
        return False
    if inside > _LARGEST_SEARCH or (digit == _DIGITS[1] and not small and len(openings) <= 2):
        return True
    grid = _walled(rows, digit)
    total = len(grid) - grid.count(WALL)
    _flood(grid, len(grid) - len(grid.lstrip(b"#")), len(rows[0]) + 2)
    return len(grid) - grid.count(WALL) <= 0.1 * total


def _by_marks(rows: Sequence[bytes]) -> Guess:
    """The wall is the digit that leaves a way from the entrance to an exit."""
    if len(rows) * len(rows[0]) > _LARGEST_SEARCH:
        return Guess(1, doubtful=True)
    with_zero, with_one = (_has_way(rows, digit) for digit in _DIGITS)
    return Guess(int(with_one or not with_zero), doubtful=with_zero or not with_one)


def _has_way(rows: Sequence[bytes], digit: int) -> bool:
    grid = _walled(rows, digit)
    if ENTRANCE_SYMBOL not in grid:
        grid[len(grid) - len(grid.lstrip(b"#"))] = ENTRANCE_SYMBOL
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
