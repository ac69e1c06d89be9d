"""What moves cost, and a lower bound on the cost still to pay."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt

from game.directions import Moves
from game.maze import MUD, MUD_COST, Maze, Position

# Searches count in whole numbers, so that equal costs tie exactly, on every machine.
# The ratio of these two is the square root of 2 to twelve figures.
STRAIGHT, DIAGONAL = 470_832, 665_857

_MOST_BOXES = 16


def path_cost(maze: Maze, path: Iterable[int]) -> float:
    """A straight move costs 1 and a diagonal the square root of 2, times 3 into mud."""
    tiles, straight_offsets = maze.tiles, {1, -1, maze.stride, -maze.stride}
    straight = diagonal = 0
    for block, entered in pairwise(path):
        weight = MUD_COST if tiles[entered] == MUD else 1
        if entered - block in straight_offsets:
            straight += weight
        else:
            diagonal += weight
    return straight + diagonal * sqrt(2)


class Heuristic:
    """The cost to the nearest exit if there were no walls and no mud.

    Past `_MOST_BOXES` exits, neighbouring ones share a bounding box. The cost to a box is no more than to
    any exit in it, so the guess is still never too high, and a thousand exits are as quick as sixteen.
    """

    def __init__(self, maze: Maze, moves: Moves) -> None:
        self._stride = maze.stride
        # What a move along both axes costs beyond a move along one.
        self._second_axis = DIAGONAL - STRAIGHT if moves.diagonals else STRAIGHT
        groups = [sorted({maze.position(block) for block in maze.exits})]
        while len(groups) < _MOST_BOXES and len(widest := max(groups, key=_extent)) > 1:
            groups.remove(widest)
            groups += _halves(widest)
        self._boxes = [_box(group) for group in groups]

    def guess(self, block: int) -> int:
        row, col = divmod(block, self._stride)
        best = -1
        for top, bottom, left, right in self._boxes:
            down = top - row if row < top else row - bottom if row > bottom else 0
            across = left - col if col < left else col - right if col > right else 0
            if down > across:
                cost = down * STRAIGHT + across * self._second_axis
            else:
                cost = across * STRAIGHT + down * self._second_axis
            if cost < best or best < 0:
                best = cost
        return best


def _box(group: Sequence[Position]) -> tuple[int, int, int, int]:
    rows, cols = zip(*group, strict=True)
    return min(rows), max(rows), min(cols), max(cols)


def _extent(group: Sequence[Position]) -> int:
    top, bottom, left, right = _box(group)
    return max(bottom - top, right - left)


def _halves(group: Sequence[Position]) -> tuple[list[Position], list[Position]]:
    """The group cut across the middle of its box's longer side."""
    top, bottom, left, right = _box(group)
    axis, middle = (0, (top + bottom) // 2) if bottom - top >= right - left else (1, (left + right) // 2)
    return [at for at in group if at[axis] <= middle], [at for at in group if at[axis] > middle]
