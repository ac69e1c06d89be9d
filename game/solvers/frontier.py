"""What the solvers have in common that take a block from a queue or heap and add its neighbours."""

from typing import ClassVar, NamedTuple

from game.i18n import N_, _
from game.solvers.base import Counters, Finding, Outcome, Step
from game.solvers.marks import FRONTIER, FRONTIER_BACK, KIND
from game.solvers.search import Search
from game.solvers.tally import Tally
from game.solvers.wording import Tried, having, listed


class Lines(NamedTuple):
    """Which line of the pseudocode to light after a step that takes a block."""

    adding: int
    found: int
    no_path: int


class FrontierSearch(Search):
    """Each step takes one block, which becomes the `position`."""

    walks = False
    _lines: ClassVar[Lines]
    # These two may also use {label}, the label of the block taken.
    _adds: ClassVar[str] = N_("Take {at} and add what is free: {directions}")
    _adds_nothing: ClassVar[str] = N_("Take {at}: nothing new lies beside it")

    _tally: Tally

    @property
    def size(self) -> int:
        return self._tally.size

    @property
    def backtracking(self) -> bool:
        return self.step > 0 and self.outcome is not Outcome.FOUND and not having(Finding.FREE, self._tried())

    def counters(self) -> Counters:
        tally = self._tally
        return Counters(self.step, tally.pushes, tally.pops, tally.initial + tally.pushes, tally.peak)

    def _tried(self) -> Tried:
        """The neighbours that the last step added are those in the frontier that link back to its block."""
        here, neighbours = self.position, self._neighbours

        def was_added(direction: int) -> bool:
            offset = neighbours.offsets[direction]
            mark = self.marks[here + offset]
            return mark & KIND in (FRONTIER, FRONTIER_BACK) and neighbours.back[mark] == -offset

        return self._look(here, self.moves.order, was_added)

    def _opening(self) -> str:
        return _("Begin with the entrance {at}", at=self.maze.label(self.maze.start))

    def _explain(self) -> Step:
        here = self.position
        at = self.maze.label(here)
        if self.outcome is Outcome.FOUND:
            return Step(
                "take",
                here,
                (),
                self._lines.found,
                _("Take {at}: it is the exit, so the path is found", at=at),
            )
        tried = self._tried()
        line = self._lines.adding
        if self.outcome is Outcome.NO_PATH:
            line, sentence = (
                self._lines.no_path,
                _("Take {at}: nothing is left to take, so there is no path", at=at),
            )
        elif added := having(Finding.FREE, tried):
            sentence = _(self._adds, at=at, label=self.label(here), directions=listed(added))
        else:
            sentence = _(self._adds_nothing, at=at, label=self.label(here))
        return Step("take", here, tried, line, sentence)
