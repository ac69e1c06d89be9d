"""Dijkstra's algorithm, which finds the lowest cost."""

from typing import ClassVar

from game.directions import Direction, Moves
from game.i18n import N_
from game.maze import MUD, MUD_COST, Maze
from game.solvers.best_first import BestFirst
from game.solvers.costs import DIAGONAL, STRAIGHT
from game.solvers.grids import zeros
from game.solvers.marks import LINK

_LENGTHS = (0, *(DIAGONAL if direction.diagonal else STRAIGHT for direction in Direction))  # By link.


class Dijkstra(BestFirst):
    title = N_("Dijkstra")
    summary = N_("Always goes on from the cheapest block, so it finds the cheapest path, mud and all.")
    columns: ClassVar[tuple[str, ...]] = (N_("position"), N_("cost"))
    pseudocode = (
        N_("put the entrance in the heap"),
        N_("while the heap is not empty:"),
        N_("  take the block of lowest cost"),
        N_("  if it is an exit: path found"),
        N_("  add neighbours, or lower their cost"),
        N_("there is no path"),
    )
    _adds = N_("Take {at}, the cheapest at {label}, and put a new cost on {directions}")
    _adds_nothing = N_("Take {at}, the cheapest at {label}: it makes no neighbour cheaper")

    def __init__(self, maze: Maze, moves: Moves) -> None:
        self._costs = zeros(maze, "Q")
        super().__init__(maze, moves)

    def _cost_along(self, block: int, mark: int) -> int:
        weight = MUD_COST if self.maze.tiles[block] == MUD else 1
        return self._costs[block + self._neighbours.back[mark]] + _LENGTHS[mark & LINK] * weight

    def _is_cheaper(self, block: int, mark: int) -> bool:
        return self._cost_along(block, mark) < self._costs[block]

    def _enter(self, block: int, mark: int) -> None:
        # A cost follows from the link, so restoring a mark restores the cost, with no journal of costs.
        self._costs[block] = self._cost_along(block, mark)
        super()._enter(block, mark)

    def _priority(self, block: int) -> int:
        return self._costs[block]

    def _figures(self, block: int) -> tuple[int, ...]:
        return (self._costs[block],)
