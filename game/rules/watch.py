"""A watched run: one to four solvers on one maze and one clock, which can go either way."""

import sys
from collections.abc import Callable, Sequence

from game.directions import Moves
from game.level import Level
from game.progress import Progress, quietly
from game.rules.purpose import Purpose
from game.rules.quiz import Quiz
from game.rules.solver_run import SolverRun
from game.solvers.base import Solver

FLAT_OUT = 0
INTERVALS_MS = (2000, 1000, 600, 300, 150, 80, 40, 15, 5, 1, 0.1, 0.01, FLAT_OUT)
MAX_SOLVERS = 4
END = sys.maxsize

_BATCH = 500  # Steps between two looks at the time: a few milliseconds of the slowest solver.
# A slow frame is followed by more ticks, so ticks that took long would make each frame slower than the last.
_TICK_BATCH = 12
_SCOUTED_AREA = 50_000


class WatchRun:
    """Everything that moves the run sets `target`; `work` brings `step` towards it a batch at a time."""

    recorded = False  # Its first solver plays back what a program did.

    def __init__(self, level: Level, solvers: Sequence[str | Solver], interval_ms: float) -> None:
        level.maze.survey()
        self.level = level
        self.purpose = Purpose()
        self.moves = level.moves or Moves()
        self.tracks = [SolverRun(solver, level.maze, self.moves) for solver in solvers]
        self.interval_ms = interval_ms
        self.quiz: Quiz | None = None
        self.paused = False
        self.reverse = False
        self.step = 0
        self.target = 0
        self.elapsed_ms = 0
        self.owed_ms = 0.0  # Time towards the next step.
        self.revision = 0
        self._until: Callable[[], bool] | None = None

    @property
    def ended(self) -> bool:
        return all(track.ended for track in self.tracks)

    @property
    def furthest(self) -> int:
        return max(track.furthest for track in self.tracks)

    @property
    def length(self) -> int | None:
        """The last step, once it is known."""
        return self.furthest if all(track.complete for track in self.tracks) else None

    @property
    def running(self) -> bool:
        return not (self.paused or self.quiz or (self.step == 0 if self.reverse else self.ended))

    @property
    def seeking(self) -> bool:
        return self.paused and self.step != self.target

    @property
    def busy(self) -> bool:
        return self.step != self.target or any(track.tracing for track in self.tracks)

    def scout(self) -> None:
        """Run a small maze to its end and back, so that the timeline is whole from the start."""
        if self.level.maze.area <= _SCOUTED_AREA:
            for track in self.tracks:
                step = track.solver.step
                track.go_to(END)
                track.go_to(step)

    def tick(self, ms: int) -> None:
        if not self.running:
            return
        self.elapsed_ms += ms
        if self.interval_ms == FLAT_OUT:
            self._aim(0 if self.reverse else END)
        else:
            steps, self.owed_ms = divmod(self.owed_ms + ms, self.interval_ms)
            self._aim(self.target + int(-steps if self.reverse else steps))
        self._approach(_TICK_BATCH)

    def play(self, reverse: bool = False) -> None:
        self.stop()
        self.paused, self.reverse = False, reverse

    def stop(self) -> None:
        self.paused, self.target, self._until = True, self.step, None

    def set_interval(self, interval_ms: float) -> None:
        if self.running:
            self.target = self.step
        self.interval_ms, self.owed_ms = interval_ms, 0.0

    def change_speed(self, faster: bool) -> None:
        if faster:
            self.set_interval(next((ms for ms in INTERVALS_MS if ms < self.interval_ms), FLAT_OUT))
        else:
            slower = (ms for ms in reversed(INTERVALS_MS) if ms > self.interval_ms)
            self.set_interval(next(slower, self.interval_ms))

    def seek(self, step: int) -> None:
        self.stop()
        self.reverse, self.owed_ms = False, 0.0
        self._aim(step)
        self.work()

    def seek_backtrack(self) -> None:
        """Go on until the first solver next starts to back up."""
        solver = self.tracks[0].solver
        self.seek_until(lambda: solver.backtracking)

    def seek_until(self, holds: Callable[[], bool]) -> None:
        """Go on to the next step at which something comes true."""
        self.stop()
        self.reverse, self._until = False, holds
        self._aim(END)
        self.work()

    def work(self) -> None:
        if self._until:
            self._hunt(self._until)
        else:
            self._approach(_BATCH // len(self.tracks))
        for track in self.tracks:
            if track.tracing:
                track.trace(8 * _BATCH // len(self.tracks))
                self.revision += 1

    def finish_work(self, progress: Progress = quietly) -> None:
        while self.busy:
            progress(min(1, self.step / max(1, min(self.target, self.level.maze.area))))
            self.work()

    def _aim(self, step: int) -> None:
        self.target = self.step if self.ended and step > self.step else max(0, step)

    def _approach(self, most: int) -> None:
        if self.step != self.target:
            self._go_to(max(self.step - most, min(self.step + most, self.target)))

    def _go_to(self, step: int) -> None:
        for track in self.tracks:
            track.go_to(step)
        self.step = max(track.solver.step for track in self.tracks)
        self._aim(self.target)
        self.revision += 1

    def _hunt(self, holds: Callable[[], bool]) -> None:
        for _ in range(_BATCH // 4 // len(self.tracks)):
            held = holds()
            self._go_to(self.step + 1)
            if self.ended or (holds() and not held):
                self.stop()
                return
