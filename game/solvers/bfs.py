"""Breadth-first search, which finds the fewest moves."""

from collections.abc import Sequence
from typing import ClassVar

from game.directions import Moves
from game.i18n import N_
from game.maze import Maze
from game.solvers.base import Entry, Outcome
from game.solvers.block_queue import BlockQueue
from game.solvers.frontier import Lines
from game.solvers.marks import FRONTIER
from game.solvers.wave_search import WaveSearch


class BreadthFirst(WaveSearch):
    title = N_("Breadth-first")
    summary = N_("Spreads out one move at a time, so it finds the fewest moves.")
    pseudocode: ClassVar[tuple[str, ...]] = (
        N_("put the entrance in the queue"),
        N_("while the queue is not empty:"),
        N_("  take the block at the front"),
        N_("  if it is an exit: path found"),
        N_("  add its free neighbours at the back"),
        N_("there is no path"),
    )
    _lines = Lines(adding=4, found=3, no_path=5)
    batch = 16_384

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self._wave = self._start_wave([maze.start], FRONTIER)

    def advance(self, count: int) -> None:
        self.dash(count)
        self._wave.measure()

    def dash(self, count: int) -> None:
        """The search has no need of distances, which take a quarter of its time."""
        super().advance(count)

    def entries(self, first: int, count: int) -> list[Entry]:
        self._wave.measure()
        return super().entries(first, count)

    def label(self, block: int) -> str:
        self._wave.measure()
        return super().label(block)

    def _forward(self, most: int) -> int:
        count = self._wave.spread(most, self._exits)
        if self._wave.last_taken in self._exits:
            self.outcome = Outcome.FOUND
        elif not self._wave.size:
            self.outcome = Outcome.NO_PATH
        return count

    def _backward(self, most: int) -> int:
        return self._wave.recede(most)

    def _queues(self) -> Sequence[BlockQueue]:
        return (self._wave,)

    @property
    def position(self) -> int:
        return self._wave.last_taken
