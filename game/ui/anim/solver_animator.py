"""The rat of a solver. At slow speeds it acts out each step: it tries the directions, then goes."""

from game.directions import Direction
from game.solvers import marks
from game.solvers.base import Finding, Outcome, Solver
from game.ui.board.state import BlockCue, Cue, Pose, RatFigure
from game.ui.board.tween import Tween

ACTED_FROM_MS = 250

_CUES = {
    Finding.WALL: Cue.BLOCKED,
    Finding.CORNER: Cue.BLOCKED,
    Finding.VISITED: Cue.VISITED,
    Finding.FREE: Cue.FREE,
}
_POSES = {Outcome.FOUND: Pose.CHEER, Outcome.NO_PATH: Pose.DIZZY, Outcome.GAVE_UP: Pose.DIZZY}
_CELEBRATION_MS = 4000
_LONGEST_WALK_MS = 320


class SolverAnimator:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._step = solver.step
        self._origin = self._block = solver.position
        self.mover = Tween(solver.maze.position(solver.position))
        self.cues: list[BlockCue] = []
        self._untried: list[tuple[Direction, Finding]] = []
        self._try_ms = self._wait_ms = self._walk_ms = self._since_ms = 0.0
        self._walk_due = self._unwinding = False

    @property
    def busy(self) -> bool:
        celebrating = self._solver.outcome is not Outcome.SEARCHING and self._since_ms < _CELEBRATION_MS
        return self._walk_due or self.mover.moving or celebrating

    @property
    def loose_yarn(self) -> tuple[int, int] | None:
        """While the rat is between two blocks, the yarn ends at the rat."""
        if not self._solver.walks or self.mover.at == self._solver.maze.position(self._block):
            return None
        ends = self._origin, self._block
        return ends if self._unwinding else (ends[1], ends[0])

    def figure(self, still: bool) -> RatFigure:
        pose = Pose.SNIFF if self._walk_due else _POSES.get(self._solver.outcome)
        return self.mover.figure(pose, still or not self.busy)

    def update(self, ms: int, step_ms: float, instant: bool) -> None:
        """`step_ms` is how long one step may take to show."""
        if self._solver.step != self._step:
            self._begin(step_ms)
        self._since_ms += ms
        self._wait_ms -= ms
        while self._walk_due and (instant or self._wait_ms <= 0):
            self._act_next()
        self.mover.update(ms, instant)

    def _begin(self, step_ms: float) -> None:
        solver, maze = self._solver, self._solver.maze
        steps, before = solver.step - self._step, self._block
        self._step, self._origin, self._block = solver.step, before, solver.position
        self._unwinding = self._on_thread(before)
        self.cues, self._untried, self._since_ms, self._wait_ms = [], [], 0, 0
        self._walk_ms = min(step_ms, _LONGEST_WALK_MS)
        if steps == 1 and step_ms >= ACTED_FROM_MS:
            step = solver.last_step()
            self._origin, self._untried = step.origin, list(step.tried)
            self._walk_ms = min(step_ms * 0.4, _LONGEST_WALK_MS) if step.tried else self._walk_ms
            self._try_ms = (step_ms - self._walk_ms) * 0.9 / max(2, len(step.tried))
        elif abs(steps) > 1 or not solver.walks:
            self._origin = self._block
        if self._walk_due or self._origin != before or steps != 1:
            self.mover.jump(maze.position(self._origin))
        self._walk_due = True

    def _on_thread(self, block: int) -> bool:
        """Whether the yarn now runs from the rat's block back to `block`."""
        back = marks.link(self._solver.marks[self._block])
        return back is not None and self._block + self._solver.maze.offset(back) == block

    def _act_next(self) -> None:
        maze = self._solver.maze
        if self._untried:
            direction, finding = self._untried.pop(0)
            self.cues.append(BlockCue(self._origin + maze.offset(direction), _CUES[finding]))
            (self.mover.bump if finding is Finding.WALL and self._solver.walks else self.mover.face)(
                direction
            )
            self._wait_ms += self._try_ms
        else:
            self._walk_due = False
            self.mover.walk([maze.position(self._block)], max(1, self._walk_ms))
