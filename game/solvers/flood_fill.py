"""The micromouse's method: flood the maze with distances from the exits, then walk downhill."""

from array import array
from collections.abc import Sequence

from game.directions import Moves
from game.i18n import N_, _
from game.maze import Maze
from game.solvers.base import Outcome, Step
from game.solvers.block_queue import BlockQueue
from game.solvers.frontier import Lines
from game.solvers.marks import FREE, FRONTIER_BACK, THREAD
from game.solvers.wave_search import WaveSearch

_PLACE_LINE, _WALK_LINE = 5, 7


class FloodFill(WaveSearch):
    title = N_("Flood fill")
    summary = N_("Numbers every block by its distance from an exit, then walks downhill.")
    pseudocode = (
        N_("number each exit 0 and queue it"),
        N_("while the queue is not empty:"),
        N_("  take the block at the front"),
        N_("  number and queue its free neighbours"),
        N_("if the entrance is dry: no path"),
        N_("put the rat on the entrance"),
        N_("while its number is not 0:"),
        N_("  walk to a lower number"),
        N_("path found"),
    )
    _lines = Lines(adding=3, found=8, no_path=4)
    batch = 4096
    _adds = N_("Take {at}, numbered {label}, and flood what is free: {directions}")

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        # The entrance goes first if it is an exit, so that it is the position and the whole path.
        sources = sorted(self._exits, key=lambda block: (block != maze.start, block))
        self._wave = self._start_wave(sources, FRONTIER_BACK)
        self._walked = array("I")
        self._covered = bytearray()  # The mark that the yarn hides on each block walked.

    def _forward(self, most: int) -> int:
        if self._wave.size:
            count = self._wave.spread(most)
            self._wave.measure()
            if not self._wave.size and self.marks[self.maze.start] == FREE:
                self.outcome = Outcome.NO_PATH
            return count
        block, link = self._downhill(self._walked[-1]) if self._walked else (self.maze.start, 0)
        self._walked.append(block)
        self._covered.append(self.marks[block])
        self.marks[block] = THREAD | link
        if block in self._exits:
            self.outcome = Outcome.FOUND
        return 1

    def _downhill(self, here: int) -> tuple[int, int]:
        distances, neighbours = self._distances, self._neighbours
        return next(
            (here + offset, link)
            for offset, link in neighbours.ways
            if distances[here + offset] < distances[here] and not neighbours.obstacle(here, offset)
        )

    def _backward(self, most: int) -> int:
        if not self._walked:
            return self._wave.recede(most)
        self.marks[self._walked.pop()] = self._covered.pop()
        return 1

    def _queues(self) -> Sequence[BlockQueue]:
        return (self._wave,)

    @property
    def position(self) -> int:
        return self._walked[-1] if self._walked else self._wave.last_taken

    @property
    def backtracking(self) -> bool:
        return not self._walked and super().backtracking

    def _opening(self) -> str:
        return _("Number every exit 0 and begin the flood there")

    def _explain(self) -> Step:
        here = self.position
        at, number = self.maze.label(here), self._distances[here]
        if self.outcome is Outcome.NO_PATH:
            sentence = _("Take {at}: the flood never reached the entrance, so there is no path", at=at)
            return super()._explain()._replace(sentence=sentence)
        if not self._walked:
            return super()._explain()
        if len(self._walked) == 1:
            sentence = _("The flood is over: start at {at}, numbered {number}", at=at, number=number)
            return Step("place", here, (), _PLACE_LINE, sentence)
        if self.outcome is Outcome.FOUND:
            line, sentence = self._lines.found, _("Walk down to {at}, the exit: the path is found", at=at)
        else:
            line, sentence = _WALK_LINE, _("Walk down to {at}, numbered {number}", at=at, number=number)
        return Step("walk", self._walked[-2], (), line, sentence)
