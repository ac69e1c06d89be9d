"""Every way in which the window starts a program. Each is called only on the user's own word."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from threading import Event

from game.devices.actions import Action
from game.directions import Moves
from game.errors import UserError
from game.generators import Recipe
from game.i18n import _, ngettext
from game.level import Level
from game.progress import Progress, portion
from game.scenes.core import launch
from game.scenes.core.requests import ShowRun
from game.scenes.core.shell import Shell
from game.scenes.core.working import WorkingDialog, work
from game.scenes.dialogs.choices import tell
from game.teaching.programs import suite
from game.teaching.programs.find_failure import smallest_failure, try_suite
from game.teaching.programs.judging import Question
from game.teaching.programs.layout import Layout
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.watched import ProgramRun, Task, run_task
from game.ui.kit.layout import cut_top
from game.ui.kit.widgets import Button, ProgressBar


def new_maze(shell: Shell, task: Task) -> launch.Source:
    """For a solver, as the settings say but within what its layout can give."""
    if task.kind is ProgramKind.MOUSE:  # Sixteen cells a side, with loops, as in a contest.
        return launch.generated(Recipe(rows=31, cols=31, loops=30, seed=launch.new_seed()))
    settings, layout = shell.settings, task.program.layout
    if not layout.gives_shape:
        settings = replace(settings, cols=settings.rows)
    if not layout.gives_ends:
        settings = replace(settings, start_row=1, start_col=1, exit_row=0, exit_col=0)
    return launch.from_settings(settings)


def remember(shell: Shell, kind: ProgramKind, command: str) -> None:
    """So that after a load, which forgets the command, it is there to be confirmed."""
    shell.profile.change(**{"mouse_program" if kind is ProgramKind.MOUSE else "program": command})


def remember_layout(shell: Shell, layout: Layout) -> None:
    shell.profile.change(
        program_input=layout.template, program_symbols=layout.symbols, program_separator=layout.separator
    )


def remembered_layout(shell: Shell) -> Layout:
    settings = shell.settings
    try:
        return Layout(settings.program_input, settings.program_symbols, settings.program_separator)
    except UserError:  # None has been chosen yet.
        return Layout()


def watch(
    shell: Shell,
    task: Task,
    source: launch.Source,
    others: Sequence[str] = (),
    *,
    interval_ms: float | None = None,
    paused: bool = False,
    step: int = 0,
) -> None:
    interval = shell.settings.interval if interval_ms is None else interval_ms
    dialog = RunningDialog(shell)
    stoppable = task._replace(program=task.program._replace(enough=dialog.enough))

    def prepare(progress: Progress) -> ProgramRun:
        run = run_task(stoppable, source(portion(progress, 0, 0.05)), others, interval, progress)
        run.task = task
        return at_step(run, step, paused, portion(progress, 1, 1))

    dialog.job = shell.jobs.start(prepare, dialog.closing(showing(shell)), dialog.closing(shell.warn))
    shell.stack.push(dialog)


def find_failure(shell: Shell, task: Task, moves: Moves) -> None:
    """Tries the suite, and shows the smallest maze on which the program fails."""
    interval = shell.settings.interval

    def hunt(progress: Progress) -> ProgramRun | int:
        mazes = suite.mazes(moves, task.expect, task.program.layout)
        questions = {name: Question(maze, moves, task.expect, task.style) for name, maze in mazes}
        attempts = try_suite(task.program, questions, portion(progress, 0, 0.4)).values()
        if all(attempt.result.right for attempt in attempts):
            return len(attempts)
        maze = smallest_failure(task.program, attempts, portion(progress, 0.4, 0.9)).question.maze
        level = Level(maze, _("The smallest failure"), moves=moves)
        run = run_task(task, level, (), interval, portion(progress, 0.9, 1))
        return at_step(run, run.playback.mistake or 0, True, portion(progress, 1, 1))

    def found(outcome: ProgramRun | int) -> None:
        if isinstance(outcome, int):
            tell(
                shell,
                _("Nothing broke it"),
                ngettext(
                    "Right on {right} of {count} maze.",
                    "Right on {right} of {count} mazes.",
                    outcome,
                    right=outcome,
                ),
            )
        else:
            shell.go(ShowRun(outcome))

    work(shell, _("Looking for a maze that breaks it"), hunt, found)


def at_step(run: ProgramRun, step: int, paused: bool, progress: Progress) -> ProgramRun:
    run.seek(step)
    run.finish_work(progress)
    run.paused = paused
    return run


def showing(shell: Shell) -> Callable[[ProgramRun], None]:
    return lambda run: shell.go(ShowRun(run))


class RunningDialog(WorkingDialog):
    """A program that does not end can be stopped, and watched as far as it got."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("Running your program"))
        self.enough = Event()

    def compose(self) -> None:
        style = self.style
        room = self.frame(self._title, 520, style.px(76), closer=False)
        self.add(ProgressBar(self.job.share), cut_top(room, style.px(18), style.px(18)))
        cancel = Button(_("Cancel"), self.back, "cross", aside=self.key_for(Action.BACK))
        self.add_row([Button(_("Stop it and watch"), self.enough.set, "stop"), cancel], room)
