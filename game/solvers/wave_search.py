"""What the solvers have in common whose entries wait in plain queues."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import ClassVar

from game.directions import Moves
from game.i18n import N_
from game.maze import Maze
from game.solvers.base import Entry
from game.solvers.block_queue import BlockQueue, index_across, peek_across
from game.solvers.frontier import FrontierSearch
from game.solvers.grids import zeros
from game.solvers.marks import VISITED
from game.solvers.tally import Tally
from game.solvers.wave import Wave
from game.solvers.wording import figure


class WaveSearch(FrontierSearch):
    structure = N_("Queue")
    columns: ClassVar[tuple[str, ...]] = (N_("position"), N_("distance"))

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self._distances = zeros(maze, "I")
        self._tally = Tally(0)

    def _start_wave(self, sources: Collection[int], kind: int) -> Wave:
        self._tally.initial += len(sources)
        return Wave(sources, kind, self.marks, self._distances, self._neighbours, self._tally)

    @abstractmethod
    def _queues(self) -> Sequence[BlockQueue]:
        """With the one that is next to be taken from first."""

    def _cells(self, block: int) -> tuple[str, ...]:
        return self.maze.label(block), str(self._distances[block])

    def entries(self, first: int, count: int) -> list[Entry]:
        return [Entry(block, self._cells(block)) for block in peek_across(self._queues(), first, count)]

    def entry_index(self, block: int) -> int | None:
        return index_across(self._queues(), block)

    def label(self, block: int) -> str:
        return figure(self._distances[block]) if self.marks[block] >= VISITED else ""
