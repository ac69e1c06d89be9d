"""Greedy best-first search, which heeds only the guess."""

from game.directions import Moves
from game.i18n import N_
from game.maze import Maze
from game.solvers.best_first import BestFirst
from game.solvers.costs import Heuristic


class Greedy(BestFirst):
    title = N_("Greedy best-first")
    summary = N_("Heads for whatever looks nearest to an exit: often quick, not always short.")
    columns = (N_("position"), N_("guess"))
    pseudocode = (
        N_("put the entrance in the heap"),
        N_("while the heap is not empty:"),
        N_("  take the block that looks nearest"),
        N_("  if it is an exit: path found"),
        N_("  add its free neighbours"),
        N_("there is no path"),
    )
    _adds = N_("Take {at}, which looks nearest at {label}, and add what is free: {directions}")

    def __init__(self, maze: Maze, moves: Moves) -> None:
        self._guess = Heuristic(maze, moves).guess
        super().__init__(maze, moves)

    def _priority(self, block: int) -> int:
        return self._guess(block)

    def _figures(self, block: int) -> tuple[int, ...]:
        return (self._guess(block),)
