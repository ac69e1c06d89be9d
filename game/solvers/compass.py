"""The moves that a run allows, as offsets into the flat array of one maze."""

from game.directions import Direction, Moves
from game.maze import WALL, Maze
from game.solvers.base import Finding
from game.solvers.marks import LINK


class Compass:
    def __init__(self, maze: Maze, moves: Moves) -> None:
        self.strict = moves.strict
        self.offsets = [maze.offset(direction) for direction in Direction]
        self.directions = dict(zip(self.offsets, Direction, strict=True))
        # The link to write on a block that is entered by going in each direction.
        self.links = [1 + direction.opposite for direction in Direction]
        # The offset and the link of each allowed move, in the order of trying.
        self.ways = tuple((self.offsets[direction], self.links[direction]) for direction in moves.order)
        # For each mark on floor, the offset that its link leads along, or 0.
        by_link = dict(enumerate(self.offsets, 1))
        self.back = [by_link.get(mark & LINK, 0) for mark in range(256)]
        self._tiles = maze.tiles
        self._sideways = {offset: direction.delta[1] for offset, direction in self.directions.items()}

    def onward(self, mark: int, kind: int) -> tuple[tuple[int, int], ...]:
        """The moves from a block with `mark`, bar the way back: each offset, and the mark to write there."""
        return tuple((offset, kind | link) for offset, link in self.ways if offset != self.back[mark])

    def cuts_corner(self, block: int, offset: int) -> bool:
        """Whether a move from floor to floor has a wall beside it, which only a diagonal can."""
        right = self._sideways[offset]
        return self._tiles[block + right] == WALL or self._tiles[block + offset - right] == WALL

    def obstacle(self, block: int, offset: int) -> Finding | None:
        if self._tiles[block + offset] == WALL:
            return Finding.WALL
        return Finding.CORNER if self.strict and self.cuts_corner(block, offset) else None
