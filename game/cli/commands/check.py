"""`maze-rat check`."""

import json
from argparse import ArgumentParser, Namespace

from game.cli import reading
from game.cli.options import add_json
from game.cli.terminal import progress_bar, say
from game.directions import Moves
from game.i18n import N_, _
from game.maze import CHEESE
from game.rules.par import judge

SUMMARY = N_("say whether a level can be won, and its par")


def declare(parser: ArgumentParser) -> None:
    reading.add_file(parser, "LEVEL")
    add_json(parser)


def run(options: Namespace) -> int:
    level = reading.read(options).level
    maze, moves = level.maze, level.moves or Moves()
    with progress_bar(_("Searching")) as progress:
        route, escapable = judge(maze, moves, progress)
    if level.time_limit:
        say(_("this counts moves only; the time limit of {limit} s is not checked", limit=level.time_limit))
    wait = _("swap") if maze.twins else _("wait")
    names = [wait if way is None else way.letter for way in route.moves] if route else []
    if options.json:
        print(
            json.dumps(
                {"winnable": bool(route), "par": len(names) if route else None, "escapable": escapable}
            )
        )
    elif route:
        print(_("It can be won. Par is {par}: {moves}", par=len(names), moves=" ".join(names)))
    elif escapable or (maze.shut_hole and maze.has_any([CHEESE])):
        print(_("It cannot be won: not with all the cheese"))
    else:
        print(_("It cannot be won: no exit can be reached"))
    return 0 if route else 1
