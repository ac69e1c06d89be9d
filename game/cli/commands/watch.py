"""`maze-rat watch`."""

from argparse import ArgumentParser, Namespace

from game.cli.options import add_solver, whole
from game.cli.windows import MazeRequest, add_maze, open_window
from game.level import MAX_INTERVAL_MS
from game.scenes.core import launch
from game.scenes.core.shell import Shell

SUMMARY = "watch a solver"


def declare(parser: ArgumentParser) -> None:
    add_maze(parser)
    add_solver(parser)
    parser.add_argument(
        "--interval", type=whole(0, MAX_INTERVAL_MS), metavar="MS", help="time for a step; 0 is flat out"
    )
    parser.add_argument("--paused", action="store_true", help="wait at step 0")


def run(options: Namespace) -> int:
    request = MazeRequest(options)

    def begin(shell: Shell) -> None:
        lesson = options.maze is not None and request.level.solvers
        solvers = [options.solver] if options.solver else [] if request.bare or lesson else ["stack"]
        launch.watch(
            shell, request.source(shell), solvers, interval_ms=options.interval, paused=options.paused
        )

    return open_window(options, begin)
