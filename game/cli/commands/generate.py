"""`maze-rat generate`."""

import os
import sys
from argparse import ArgumentParser, Namespace

from game import generators
from game.cli import recipes
from game.cli.extensions import check_extension
from game.cli.options import add_rules, given, moves_for
from game.cli.terminal import progress_bar, say, write_result
from game.formats.mazetext import write_text
from game.generators.codes import encode
from game.i18n import N_, _
from game.level import Level

SUMMARY = N_("make a maze")


def declare(parser: ArgumentParser) -> None:
    recipes.add_recipe(parser)
    add_rules(parser)
    parser.add_argument("-o", "--output", metavar="FILE", help=_("default: standard output"))


def run(options: Namespace) -> int:
    check_extension(options.output)
    moves_for(options, None)  # The order changes no maze, but a bad one is still a mistake.
    if level := recipes.shared_level(options):
        _write_shared(options, level)
        return 0
    recipe = recipes.recipe_for(options, generators.Recipe(seed=int.from_bytes(os.urandom(3))))
    with progress_bar(_("Building the maze")) as progress:
        text = write_text(Level(generators.generate(recipe, progress)))
    write_result(options.output or "-", text)
    if recipe.generator not in ("blocks", "caves") and (idle := given(options, "walls", "unchecked")):
        say(_("--{option} matters only to the blocks and caves generators", option=idle[0]))
    if sys.stderr.isatty():
        say(_("Share code {code}", code=encode(recipe)))
    return 0


def _write_shared(options: Namespace, level: Level) -> None:
    from game.storage import sharing

    write_result(options.output or "-", write_text(sharing.without_challenge(level)))
    if challenge := sharing.challenge_in(level):
        say(sharing.describe(challenge))
