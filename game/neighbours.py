"""Which blocks lie one move apart, and what can be reached by such moves.

The corner rule is stated here alone: under `8-strict`, a diagonal needs both blocks beside it to be open.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from game.directions import Direction, Moves
from game.maze import WALL

_DELTAS = [direction.delta for direction in Direction]
_IS_WALL = bytes(tile == WALL for tile in range(256))


class Neighbours:
    """For fenced tiles, laid out as a maze's are. An *offset* is what a move adds to a block."""

    def __init__(self, tiles: bytes | bytearray, stride: int, moves: Moves) -> None:
        self._tiles = tiles
        self.strict = moves.strict
        self.offsets = [down * stride + right for down, right in _DELTAS]  # By direction.
        self.allowed = [self.offsets[direction] for direction in moves.order]  # In the order of trying.
        # For each diagonal that the corner rule covers, the offsets of the two blocks beside it.
        self.sides = {
            self.offsets[direction]: (self.offsets[direction.turned(-1)], self.offsets[direction.turned(1)])
            for direction in moves.order
            if self.strict and direction.diagonal
        }

    def cuts_corner(self, block: int, offset: int) -> bool:
        if offset not in self.sides:
            return False
        left, right = self.sides[offset]
        return self._tiles[block + left] == WALL or self._tiles[block + right] == WALL

    def of(self, block: int) -> list[int]:
        """The blocks that one move can reach, in the order in which they are tried."""
        return [
            block + offset
            for offset in self.allowed
            if self._tiles[block + offset] != WALL and not (self.strict and self.cuts_corner(block, offset))
        ]

    def flood(self, sources: Iterable[int]) -> Iterator[tuple[int, int]]:
        """Each block that can be reached, nearest first, with the fewest moves to it from a source."""
        closed, allowed, strict = bytearray(self._tiles.translate(_IS_WALL)), self.allowed, self.strict
        queue = deque((source, 0) for source in sources)
        for source, _distance in queue:
            closed[source] = True
        while queue:
            block, distance = nearest = queue.popleft()
            yield nearest
            for offset in allowed:
                if not closed[there := block + offset] and not (strict and self.cuts_corner(block, offset)):
                    closed[there] = True
                    queue.append((there, distance + 1))
