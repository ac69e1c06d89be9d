"""Positions and the steps between them."""

from collections import deque
from collections.abc import Iterable, Sequence, Set
from itertools import pairwise

from game.directions import Direction, Moves
from game.maze import WALL, Maze, Position


def moved(position: Position, direction: Direction) -> Position:
    down, right = direction.delta
    return position[0] + down, position[1] + right


def beside(one: Position, other: Position) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def steps_of(positions: Iterable[Position]) -> list[Position]:
    return [(there[0] - here[0], there[1] - here[1]) for here, there in pairwise(positions)]


def unbroken(positions: Sequence[Position], diagonals: bool) -> bool:
    """Each is one move from the one before, and none comes twice."""
    steps = set(steps_of(positions))
    adjacent = all(beside((0, 0), step) and (diagonals or 0 in step) for step in steps)
    return adjacent and len(set(positions)) == len(positions)


def is_floor(maze: Maze, position: Position) -> bool:
    return maze.contains(position) and maze.tiles[position[0] * maze.stride + position[1]] != WALL


def ends_of(maze: Maze) -> tuple[Position, set[Position]]:
    return maze.position(maze.start), set(map(maze.position, maze.exits))


def spread(start: Position, ground: Set[Position], moves: Moves) -> dict[Position, Position]:
    """What can be reached over `ground`, walls or not, nearest first: each with where it is reached from."""
    deltas = [way.delta for way in moves.order]
    came_from, queue = {start: start}, deque([start])
    while queue:
        here = queue.popleft()
        for down, right in deltas:
            if (there := (here[0] + down, here[1] + right)) in ground and there not in came_from:
                came_from[there] = here
                queue.append(there)
    return came_from
