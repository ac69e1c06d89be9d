"""A watched run: one to four solvers on one maze, moved by one playhead."""

from collections.abc import Sequence

from game.level import Level
from game.rules.playhead import BATCH, END, Playhead
from game.rules.purpose import Purpose
from game.rules.quiz import Quiz
from game.rules.solver_run import SolverRun
from game.solvers.base import Solver

MAX_SOLVERS = 4

_SCOUTED_AREA = 50_000


class WatchRun(Playhead[SolverRun]):
    def __init__(self, level: Level, solvers: Sequence[str | Solver], interval_ms: float) -> None:
        level.maze.survey()
        self.level = level
        self.purpose = Purpose()
        self.moves = level.moves or level.maze.order
        self.quiz: Quiz | None = None
        super().__init__([SolverRun(solver, level.maze, self.moves) for solver in solvers], interval_ms)

    @property
    def running(self) -> bool:
        return not self.quiz and super().running

    @property
    def busy(self) -> bool:
        return super().busy or any(track.tracing for track in self.tracks)

    def scout(self) -> None:
        """Run a small maze to its end and back, so that the timeline is whole from the start."""
        if self.level.maze.area <= _SCOUTED_AREA:
            for track in self.tracks:
                step = track.step
                track.seek(END)
                track.seek(step)

    def work(self) -> None:
        super().work()
        for track in self.tracks:
            if track.tracing:
                track.trace(8 * BATCH // len(self.tracks))
                self.revision += 1
