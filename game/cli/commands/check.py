"""`maze-rat check`."""

import json
from argparse import ArgumentParser, Namespace

from game.cli import reading
from game.cli.options import add_json
from game.cli.terminal import progress_bar, say
from game.directions import Moves
from game.rules.par import judge

SUMMARY = "say whether a level can be won, and its par"


def declare(parser: ArgumentParser) -> None:
    reading.add_file(parser, "LEVEL")
    add_json(parser)


def run(options: Namespace) -> int:
    level = reading.read(options).level
    maze, moves = level.maze, level.moves or Moves()
    with progress_bar("Searching") as progress:
        route, escapable = judge(maze, moves, progress)
    if level.time_limit:
        say(f"this counts moves only; the time limit of {level.time_limit} s is not checked")
    names = ["wait" if way is None else way.name for way in route.moves] if route else []
    if options.json:
        print(
            json.dumps(
                {"winnable": bool(route), "par": len(names) if route else None, "escapable": escapable}
            )
        )
    elif route:
        print(f"It can be won. Par is {len(names)}: {' '.join(names)}")
    else:
        print("It cannot be won:", "not with all the cheese" if escapable else "no exit can be reached")
    return 0 if route else 1
