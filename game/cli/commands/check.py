"""`maze-rat check`."""

import json
from argparse import ArgumentParser, Namespace

from game import numbering
from game.cli import reading
from game.cli.options import add_json
from game.cli.terminal import progress_bar, say
from game.directions import Moves
from game.i18n import N_, _, ngettext
from game.maze import CHEESE, Maze
from game.rules.par import Route, judge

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
    if options.json:
        print(json.dumps(_facts(maze, route, escapable)))
    else:
        print(_about_blocks(maze, route) if maze.lay else _about_moves(maze, route, escapable))
    return 0 if route else 1


def _facts(maze: Maze, route: Route | None, escapable: bool) -> dict[str, object]:
    facts: dict[str, object] = {"winnable": bool(route), "par": route and route.par, "escapable": escapable}
    if maze.lay:
        facts["blocks"] = route and [numbering.shown(maze.position(block)) for block in route.laid]
    return facts


def _about_moves(maze: Maze, route: Route | None, escapable: bool) -> str:
    if route:
        wait = _("swap") if maze.twins else _("wait")
        names = [wait if way is None else way.letter for way in route.moves]
        return _("It can be won. Par is {par}: {moves}", par=route.par, moves=" ".join(names))
    if escapable or (maze.shut_hole and maze.has_any([CHEESE])):
        return _("It cannot be won: not with all the cheese")
    return _("It cannot be won: no exit can be reached")


def _about_blocks(maze: Maze, route: Route | None) -> str:
    if not route:
        return ngettext(
            "It cannot be won with {count} block", "It cannot be won with {count} blocks", maze.lay
        )
    if not route.laid:
        return _("It can be won. Par is 0: the rat needs no block")
    places = " ".join(map(maze.label, route.laid))
    return _("It can be won. Par is {par}: lay {places}", par=route.par, places=places)
