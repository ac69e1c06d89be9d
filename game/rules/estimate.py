"""A lower bound on the moves still to make, which steers the search for par.

It knows walls and ice only, so nothing that the rules add but twins can make a way shorter than it says.
"""

from collections import deque
from collections.abc import Iterable

from game.maze import ICE, WALL
from game.rules.engine import Rules

FAR = 1 << 20  # Out of reach.

_MOST_CHEESES = 24  # Counting only some of the cheese still gives a bound.
_MOST_BLOCKS = 30_000  # Over all the tables of distances, which must take no time beside the search.


class Estimate:
    """To the nearest cheese, along a spanning tree of the rest, and from one of them to an exit."""

    def __init__(self, rules: Rules, wanted: int) -> None:
        maze = rules.maze
        tables = _MOST_BLOCKS // maze.area
        cheeses = rules.cheeses[: max(0, min(tables - 1, _MOST_CHEESES))] if wanted else ()
        self._counted = wanted & (1 << len(cheeses)) - 1
        self._to_exit = _distances(rules, maze.exits) if tables else None
        self._to_cheese = [_distances(rules, [block]) for block in cheeses]
        self._cheeses = cheeses
        to_exit = self._to_exit
        self._walled_off = bool(wanted and to_exit and any(to_exit[at] == FAR for at in rules.cheeses))
        self._between = [
            [
                min(self._to_cheese[one][there], self._to_cheese[other][here])
                for other, there in enumerate(cheeses)
            ]
            for one, here in enumerate(cheeses)
        ]
        self._tours: dict[int, tuple[list[list[int]], int]] = {}

    def __call__(self, rat: int, taken: int, twin: int | None = None) -> int:
        if self._to_exit is None:
            return 0
        if self._walled_off:
            return FAR
        left = self._counted & ~taken
        if twin is not None:
            # Twins share the errands, so only the furthest counts. The waiting one must first be woken.
            tables = [table for index, table in enumerate(self._to_cheese) if left >> index & 1]
            return max([min(table[rat], table[twin] + 1) for table in (self._to_exit, *tables)])
        if not left:
            return self._to_exit[rat]
        if left not in self._tours:
            indices = [index for index in range(len(self._cheeses)) if left >> index & 1]
            way_out = min([self._to_exit[self._cheeses[index]] for index in indices])
            self._tours[left] = [self._to_cheese[index] for index in indices], self._tree(indices) + way_out
        tables, rest = self._tours[left]
        return min([table[rat] for table in tables]) + rest

    def _tree(self, indices: list[int]) -> int:
        """The length of the shortest tree that joins these cheeses, by Prim's algorithm."""
        outside, gaps, length = indices[1:], [FAR] * len(indices), 0
        joined = indices[0]
        while outside:
            row = self._between[joined]
            gaps = [
                gap if gap < row[index] else row[index] for gap, index in zip(gaps, outside, strict=False)
            ]
            nearest = gaps.index(min(gaps))
            length += gaps.pop(nearest)
            joined = outside.pop(nearest)
        return length


def _distances(rules: Rules, goals: Iterable[int]) -> list[int]:
    """The fewest moves from each block to a goal, if no door were shut and a slide could stop anywhere."""
    maze = rules.maze
    tiles, offsets = maze.tiles, [maze.offset(direction) for direction in rules.moves.order]
    distances = [FAR] * len(tiles)
    queue = deque(goals)
    for goal in queue:
        distances[goal] = 0
    while queue:
        block = queue.popleft()
        further = distances[block] + 1
        for offset in offsets:
            origin = block + offset
            while tiles[origin] != WALL and distances[origin] >= further:
                if distances[origin] > further:
                    distances[origin] = further
                    queue.append(origin)
                if tiles[origin] != ICE:
                    break
                origin += offset
    return distances
