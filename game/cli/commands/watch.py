"""`maze-rat watch`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from game.cli.grading import LAYOUT_OPTIONS, add_layout, add_marking, layout_for, style_for
from game.cli.options import add_solver, given, seconds, whole
from game.cli.windows import MazeRequest, add_maze, open_window
from game.errors import UserError
from game.i18n import N_, _
from game.level import MAX_INTERVAL_MS
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.teaching.homework.expect import Expect
from game.teaching.programs.record import TIMEOUTS_S, ProgramKind

SUMMARY = N_("watch a solver, or your own program")


def declare(parser: ArgumentParser) -> None:
    add_maze(parser)
    add_solver(parser)
    parser.add_argument(
        "--interval", type=whole(0, MAX_INTERVAL_MS), metavar="MS", help=_("time for a step; 0 is flat out")
    )
    parser.add_argument("--paused", action="store_true", help=_("wait at step 0"))
    own = parser.add_mutually_exclusive_group()
    own.add_argument("--program", metavar="COMMAND", help=_("your own solver; --solver puts ours beside it"))
    own.add_argument("--mouse", metavar="COMMAND", help=_("your own micromouse"))
    add_layout(parser)
    add_marking(parser)
    words = _(
        "time for your program (default: {solver:g}, or {mouse:g} for a mouse)",
        solver=TIMEOUTS_S[ProgramKind.SOLVER],
        mouse=TIMEOUTS_S[ProgramKind.MOUSE],
    )
    parser.add_argument("--timeout", type=seconds, metavar="SECONDS", help=words)


def run(options: Namespace) -> int:
    if options.program is None and given(options, *LAYOUT_OPTIONS, "form", "columns_first"):
        raise UserError(_("the options for a program's input and answer go with --program"))
    request = MazeRequest(options)
    if given(options, "program", "mouse"):
        return open_window(options, request.confirmed(_own_program(options, request)))
    if options.timeout or options.expect != Expect.PATH:
        raise UserError(_("--expect and --timeout go with --program"))

    def begin(shell: Shell) -> None:
        lesson = request.level and request.level.solvers
        solvers = [options.solver] if options.solver else [] if request.bare or lesson else ["stack"]
        launch.watch(
            shell, request.source(shell), solvers, interval_ms=options.interval, paused=options.paused
        )

    return open_window(options, request.confirmed(begin))


def _own_program(options: Namespace, request: MazeRequest) -> Callable[[Shell], None]:
    # Slow to import, and not needed to watch one of ours.
    from game.scenes.programs import starting
    from game.teaching.programs.mouse.arena import arena, not_cells
    from game.teaching.programs.process.child import Program
    from game.teaching.programs.process.command import resolve
    from game.teaching.programs.watched import Task

    kind, command = (
        (ProgramKind.SOLVER, options.program) if options.mouse is None else (ProgramKind.MOUSE, options.mouse)
    )
    if kind is ProgramKind.MOUSE and (options.solver or options.expect != Expect.PATH):
        raise UserError(_("--solver and --expect cannot go with --mouse"))
    if kind is ProgramKind.MOUSE and request.level:
        arena(request.level.maze)
    if kind is ProgramKind.MOUSE and not all(side % 2 for side in options.size or ()):
        raise not_cells()
    resolve(command)
    program = Program(command, options.timeout or TIMEOUTS_S[kind], layout=layout_for(options))
    task = Task(program, kind, Expect(options.expect), style=style_for(options))

    def begin(shell: Shell) -> None:
        starting.remember(shell, kind, command)
        if kind is ProgramKind.SOLVER:
            starting.remember_layout(shell, program.layout)
        source = starting.new_maze(shell, task) if request.bare else request.source(shell)
        others = [options.solver] if options.solver else []
        starting.watch(shell, task, source, others, interval_ms=options.interval, paused=options.paused)

    return begin
