"""From the options to the recipe of a generated maze."""

import datetime
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from game.cli.options import given, pair, whole
from game.errors import UserError
from game.generators import GENERATORS, Recipe, codes
from game.maze import MAX_SIDE

RECIPE_OPTIONS = ("size", "generator", "seed", "walls", "loops", "mud", "unchecked")
GENERATING_OPTIONS = (*RECIPE_OPTIONS, "code", "daily")


def add_recipe(parser: ArgumentParser) -> None:
    add, percent = parser.add_argument, whole(0, 100)
    size = pair("xX×*", "ROWSxCOLS, such as 21x31", 2, MAX_SIDE)
    add("--size", type=size, metavar="RxC", help="rows and columns of a generated maze")
    add(
        "--generator",
        choices=GENERATORS,
        metavar="NAME",
        help=f"{', '.join(GENERATORS)} (default: growing-tree)",
    )
    add("--seed", type=int, metavar="N", help="one seed gives one maze (default: random)")
    add("--walls", type=percent, metavar="PERCENT", help="share of wall in blocks and caves (default: 37)")
    add("--loops", type=percent, metavar="PERCENT", help="share of dead ends to knock through")
    add("--mud", type=percent, metavar="PERCENT", help="share of the floor that is mud")
    add("--unchecked", action="store_true", default=None, help="keep a maze even if it has no path")
    add("--code", help="the maze with this share code")
    add("--daily", action="store_true", help="today's maze")


def recipe_for(options: Namespace, usual: Recipe) -> Recipe:
    if chosen := given(options, "code", "daily"):
        if clash := [*chosen[1:], *given(options, *RECIPE_OPTIONS, "start", "exit")]:
            flag = {"start": "from", "exit": "to"}.get(clash[0], clash[0])
            raise UserError(f"--{chosen[0]} fixes the whole maze, and cannot go with --{flag}")
        return codes.daily(datetime.date.today()) if options.daily else codes.decode(options.code)
    values = {name: getattr(options, name) for name in given(options, *RECIPE_OPTIONS, "start", "exit")}
    if size := values.pop("size", None):
        values["rows"], values["cols"] = size
    return replace(usual, rule=options.moves or usual.rule, **values)
