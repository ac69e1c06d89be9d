"""`maze-rat play`."""

import datetime
from argparse import ArgumentParser, Namespace

from game.cli.options import given, whole
from game.cli.windows import MazeRequest, add_maze, open_window
from game.directions import Moves
from game.errors import UserError
from game.i18n import N_, _
from game.level import MAX_FOG, MAX_TIME_LIMIT
from game.rules.engine import Rules
from game.rules.purpose import FREE, ModeName, Purpose
from game.scenes.core import launch
from game.scenes.core.shell import Shell

SUMMARY = N_("steer the rat")


def declare(parser: ArgumentParser) -> None:
    add_maze(parser)
    parser.add_argument(
        "--fog", type=whole(0, MAX_FOG), metavar="RADIUS", help=_("show only this many blocks round the rat")
    )
    parser.add_argument(
        "--time-limit", type=whole(0, MAX_TIME_LIMIT), metavar="SECONDS", help=_("time in which to escape")
    )


def run(options: Namespace) -> int:
    request = MazeRequest(options)
    if request.level:
        Rules(request.level.maze, Moves())  # It refuses a level with too many cats or cheeses.
        if request.level.maze.lay and (clash := given(options, "order", "fog", "time_limit")):
            raise UserError(
                _("--{option} cannot go with a clockwork level", option=clash[0].replace("_", "-"))
            )

    def begin(shell: Shell) -> None:
        source = request.source(shell, fog=options.fog, time_limit=options.time_limit)
        daily = Purpose(ModeName.DAILY_MAZE, datetime.date.today().isoformat())
        launch.play(shell, source, purpose=daily if options.daily else FREE)

    return open_window(options, request.confirmed(begin))
