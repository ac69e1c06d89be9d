"""A*: Dijkstra's algorithm, steered by a guess of the cost that is left."""

from game.directions import Moves
from game.i18n import N_
from game.maze import MAX_SIDE, Maze
from game.solvers.costs import STRAIGHT, Heuristic
from game.solvers.dijkstra import Dijkstra

_GUESS_BITS = (2 * MAX_SIDE * STRAIGHT).bit_length()


class AStar(Dijkstra):
    title = N_("A*")
    summary = N_("Adds a guess of the cost left to the cost so far: the cheapest path, with less searching.")
    columns = (N_("position"), N_("cost"), N_("guess"), N_("total"))
    pseudocode = (
        N_("put the entrance in the heap"),
        N_("while the heap is not empty:"),
        N_("  take the lowest cost + guess"),
        N_("  if it is an exit: path found"),
        N_("  add neighbours, or lower their cost"),
        N_("there is no path"),
    )
    _adds = N_("Take {at}, with the lowest total, and put a new cost on {directions}")
    _adds_nothing = N_("Take {at}, with the lowest total: it makes no neighbour cheaper")

    def __init__(self, maze: Maze, moves: Moves) -> None:
        self._guess = Heuristic(maze, moves).guess
        super().__init__(maze, moves)

    def _priority(self, block: int) -> int:
        # Of equal totals the one nearer an exit goes first, or an open room would be searched whole.
        guess = self._guess(block)
        return (self._costs[block] + guess) << _GUESS_BITS | guess

    def _figures(self, block: int) -> tuple[int, ...]:
        cost, guess = self._costs[block], self._guess(block)
        return cost, guess, cost + guess
