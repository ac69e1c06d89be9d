"""From the options to the recipe of a generated maze."""

import datetime
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from game.cli.options import given, pair, whole
from game.errors import UserError
from game.generators import GENERATORS, Recipe, codes
from game.i18n import _
from game.level import Level
from game.maze import MAX_SIDE

RECIPE_OPTIONS = ("size", "generator", "seed", "walls", "loops", "mud", "unchecked")
GENERATING_OPTIONS = (*RECIPE_OPTIONS, "code", "daily")


def add_recipe(parser: ArgumentParser, fixed_mazes: bool = True) -> None:
    add, percent = parser.add_argument, whole(0, 100)
    size = pair("xX×*", "ROWSxCOLS, such as 21x31", 2, MAX_SIDE)
    add("--size", type=size, metavar="RxC", help=_("rows and columns of a generated maze"))
    add(
        "--generator",
        choices=GENERATORS,
        metavar="NAME",
        help=_("{names} (default: {default})", names=", ".join(GENERATORS), default="growing-tree"),
    )
    add("--seed", type=int, metavar="N", help=_("one seed gives one maze (default: random)"))
    add("--walls", type=percent, metavar="PERCENT", help=_("share of wall in blocks and caves (default: 37)"))
    add("--loops", type=percent, metavar="PERCENT", help=_("share of dead ends to knock through"))
    add("--mud", type=percent, metavar="PERCENT", help=_("share of the floor that is mud"))
    add("--unchecked", action="store_true", default=None, help=_("keep a maze even if it has no path"))
    if fixed_mazes:
        add("--code", help=_("the level or maze with this code"))
        add("--daily", action="store_true", help=_("today's maze"))


def _fixes_the_maze(options: Namespace) -> bool:
    chosen = given(options, "code", "daily")
    if chosen and (clash := [*chosen[1:], *given(options, *RECIPE_OPTIONS, "start", "exit")]):
        flag = {"start": "from", "exit": "to"}.get(clash[0], clash[0])
        raise UserError(
            _("--{option} fixes the whole maze, and cannot go with --{other}", option=chosen[0], other=flag)
        )
    return bool(chosen)


def shared_level(options: Namespace) -> Level | None:
    """The level that `--code` holds, unless it is the short code of a recipe."""
    if not (_fixes_the_maze(options) and options.code):
        return None
    from game.storage import sharing  # Slow to import, and seldom needed.

    return sharing.decode(options.code) if sharing.holds_code(options.code) else None


def recipe_for(options: Namespace, usual: Recipe) -> Recipe:
    if _fixes_the_maze(options):
        return codes.daily(datetime.date.today()) if options.daily else codes.decode(options.code)
    values = {name: getattr(options, name) for name in given(options, *RECIPE_OPTIONS, "start", "exit")}
    if size := values.pop("size", None):
        values["rows"], values["cols"] = size
    return replace(usual, rule=options.moves or usual.rule, **values)
