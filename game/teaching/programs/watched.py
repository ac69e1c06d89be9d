"""A watched run whose first solver is the record of a program."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from game.directions import Moves
from game.level import Level
from game.progress import Progress, portion, quietly
from game.rules.watch import WatchRun
from game.solvers import SOLVERS
from game.storage.fields import bad_field, checked
from game.storage.header import SavedWatch
from game.teaching.homework.expect import Expect, Style
from game.teaching.programs.judging import Question, record_program
from game.teaching.programs.mouse.arena import arena
from game.teaching.programs.mouse.host import record_mouse
from game.teaching.programs.mouse.playback import MousePlayback
from game.teaching.programs.mouse.session import Conditions
from game.teaching.programs.process.child import Program
from game.teaching.programs.record import ProgramKind, ProgramRecord, unpack_script
from game.teaching.programs.solver_playback import SolverPlayback, first_difference


class Task(NamedTuple):
    """What the user has asked to have run. It is never stored with a run."""

    program: Program
    kind: ProgramKind
    expect: Expect = Expect.PATH
    resets: frozenset[int] = frozenset()
    style: Style = Style()


class ProgramRun(WatchRun):
    def __init__(
        self,
        level: Level,
        record: ProgramRecord,
        others: Sequence[str],
        interval_ms: float,
        progress: Progress = quietly,
    ) -> None:
        """`others` are our solvers, to show beside it."""
        maze, moves = level.maze, level.moves or Moves()
        self.record, self.others = record, tuple(others)
        self.task: Task | None = None  # None if it was loaded.
        self.difference: int | None = None  # From the first of the others.
        self.playback: SolverPlayback | MousePlayback
        if record.kind is ProgramKind.MOUSE:
            self.playback = MousePlayback(record, maze, portion(progress, 0, 0.6))
        else:
            self.playback = SolverPlayback(record, maze, moves, portion(progress, 0, 0.6))
        if others:
            ours = SOLVERS[others[0]](maze, moves)
            self.difference = first_difference(ours, self.playback, portion(progress, 0.6, 0.7))
            self.playback.rewind(self.playback.step)
        super().__init__(level, [self.playback, *others], interval_ms)
        self._survey(portion(progress, 0.7, 1))

    @classmethod
    def from_save(cls, level: Level, saved: SavedWatch, progress: Progress) -> "ProgramRun":
        record = checked(saved.record, ProgramRecord, "record")
        record = replace(record, script=unpack_script(record.script), last_errors=record.last_errors[:100])
        if len(saved.solvers) > (0 if record.kind is ProgramKind.MOUSE else 1):
            raise bad_field("solvers")
        return cls(level, record, saved.solvers, saved.interval_ms, progress)

    def saved_record(self) -> dict[str, Any]:
        return asdict(replace(self.record, script=self.record.packed_script))

    def _survey(self, progress: Progress) -> None:
        """Now, in a job: the whole timeline, and the packing that a save would stall a frame for."""
        track, length = self.tracks[0], self.playback.length
        steps = [*range(0, length, self.playback.batch), length]
        for count, step in enumerate([*steps, *reversed(steps)]):
            progress(count / len(steps) / 2)
            track.seek(step)
        self.record.packed_script  # noqa: B018
        if self.others:
            self.scout()


def run_task(
    task: Task, level: Level, others: Sequence[str], interval_ms: float, progress: Progress
) -> ProgramRun:
    """The one way in which the window starts a program to watch it."""
    running = portion(progress, 0, 0.9)
    if task.kind is ProgramKind.MOUSE:
        maze, others = arena(level.maze), ()
        record = record_mouse(task.program, maze, Conditions(resets=task.resets), running)
    else:
        question = Question(level.maze, level.moves or Moves(), task.expect, task.style)
        maze, record = question.maze, record_program(task.program, question, running)
    level = replace(level, maze=maze, time_limit=0, solvers=())
    run = ProgramRun(level, record, others, interval_ms, portion(progress, 0.9, 1))
    run.task = task
    return run
