"""A block's neighbours, with the link that a solver writes on each as it enters."""

from game.directions import Direction, Moves
from game.maze import WALL, Maze
from game.neighbours import Neighbours
from game.solvers.base import Finding
from game.solvers.marks import LINK


class LinkedNeighbours(Neighbours):
    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze.tiles, maze.stride, moves)
        self.directions = dict(zip(self.offsets, Direction, strict=True))
        # The link to write on a block that is entered by going in each direction.
        self.links = [1 + direction.opposite for direction in Direction]
        # The offset and the link of each allowed move, in the order of trying.
        self.ways = tuple((self.offsets[direction], self.links[direction]) for direction in moves.order)
        # For each mark on floor, the offset that its link leads along, or 0.
        by_link = dict(enumerate(self.offsets, 1))
        self.back = [by_link.get(mark & LINK, 0) for mark in range(256)]

    def onward(self, mark: int, kind: int) -> tuple[tuple[int, int], ...]:
        """The moves from a block with `mark`, bar the way back: each offset, and the mark to write there."""
        return tuple((offset, kind | link) for offset, link in self.ways if offset != self.back[mark])

    def obstacle(self, block: int, offset: int) -> Finding | None:
        if self._tiles[block + offset] == WALL:
            return Finding.WALL
        return Finding.CORNER if self.cuts_corner(block, offset) else None
