"""Recognises dead ends, one at a time or in a whole maze."""

from collections.abc import Iterator
from itertools import compress

from game.directions import Direction, Moves
from game.solvers.links import LinkedNeighbours
from game.solvers.marks import FILLED, SOLID

_BAND = 1 << 16
_OPEN = bytes(mark not in (SOLID, FILLED) for mark in range(256))


class DeadEnds:
    """A dead end has ways out on at most one side, so filling it parts no two other blocks.

    A diagonal next to a straight way out counts as the same side. A strict diagonal never joins blocks
    that straight moves do not, so it is left out.
    """

    def __init__(self, marks: bytearray, neighbours: LinkedNeighbours, moves: Moves) -> None:
        self._marks = marks
        directions = [direction for direction in moves.order if not (moves.strict and direction.diagonal)]
        self.offsets = [neighbours.offsets[direction] for direction in directions]
        self._bits = [(neighbours.offsets[direction], int(direction)) for direction in directions]
        # A block's pattern has a bit for each direction that is open.
        dead = {0, *(1 << direction for direction in Direction)}
        for side in (Direction.N, Direction.E, Direction.S, Direction.W):
            ahead, left, right = (1 << side.turned(turn) for turn in (0, -1, 1))
            dead |= {ahead | left, ahead | right, ahead | left | right}
        self._is_dead = bytes(pattern in dead for pattern in range(256))

    def __contains__(self, block: int) -> bool:
        pattern = 0
        for offset, bit in self._bits:
            pattern |= _OPEN[self._marks[block + offset]] << bit
        return bool(self._is_dead[pattern])

    def scan(self) -> Iterator[Iterator[int]]:
        """All the dead ends, in bands. Long integers work out the patterns of a whole band at once."""
        margin = max(self.offsets)
        end = len(self._marks) - margin
        for first in range(margin, end, _BAND):
            length = min(_BAND, end - first)
            window = self._marks[first - margin : first + length + margin].translate(_OPEN)
            patterns = sum(_cut(window, margin + offset, length) << bit for offset, bit in self._bits)
            dead = patterns.to_bytes(length).translate(self._is_dead)
            dead_floor = int.from_bytes(dead) & _cut(window, margin, length)
            yield compress(range(first, first + length), dead_floor.to_bytes(length))


def _cut(window: bytearray, first: int, length: int) -> int:
    return int.from_bytes(window[first : first + length])
