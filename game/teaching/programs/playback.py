"""What the replays of a solver's and of a mouse's record share. To a watched run, each is a solver."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from game.directions import Moves
from game.i18n import N_
from game.maze import Maze
from game.solvers.base import Outcome, Solver
from game.solvers.grids import blank_marks
from game.teaching.programs.record import Printout, ProgramRecord
from game.teaching.programs.text import plain_line


class Playback(Solver):
    summary = N_("Your own program, played back from a record.")
    pseudocode = ()
    walks = True

    mistake: int | None  # The first step that went wrong.

    def __init__(self, record: ProgramRecord, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self.record, self.title = record, plain_line(record.title)
        self.marks = blank_marks(maze)
        self.printout = Printout()
        self.step = self.length = 0
        self._path: Sequence[int] = ()

    def _close(self, length: int, path: Sequence[int], outcome: Outcome) -> None:
        """Once the record has been read."""
        self.length, self._path, self._last_outcome = length, path, outcome
        self.printout.extend(self.record.last_errors, length)
        self.advance(0)

    @abstractmethod
    def _do(self, step: int) -> None: ...

    @abstractmethod
    def _undo(self, step: int) -> None: ...

    def advance(self, count: int) -> None:
        for step in range(self.step + 1, min(self.step + count, self.length) + 1):
            self._do(step)
            self.step = step
        self.outcome = self._last_outcome if self.step == self.length else Outcome.SEARCHING

    def rewind(self, count: int) -> None:
        for step in range(self.step, max(self.step - count, 0), -1):
            self._undo(step)
            self.step, self.outcome = step - 1, Outcome.SEARCHING

    def walk_path(self) -> Iterator[int]:
        return reversed(self._path if self.outcome is Outcome.FOUND else ())
