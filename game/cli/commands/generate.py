"""`maze-rat generate`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import generators
from game.cli import recipes
from game.cli.options import add_rules, given, moves_for
from game.cli.terminal import progress_bar, say, write_result
from game.formats.mazetext import write_text
from game.level import Level

SUMMARY = "make a maze"


def declare(parser: ArgumentParser) -> None:
    recipes.add_recipe(parser)
    add_rules(parser)
    parser.add_argument("-o", "--output", metavar="FILE", help="default: standard output")


def run(options: Namespace) -> int:
    moves_for(options, None)  # The order changes no maze, but a bad one is still a mistake.
    recipe = recipes.recipe_for(options, generators.Recipe(seed=int.from_bytes(os.urandom(3))))
    with progress_bar("Generating") as progress:
        text = write_text(Level(generators.generate(recipe, progress)))
    write_result(options.output or "-", text)
    if recipe.generator not in ("blocks", "caves") and (idle := given(options, "walls", "unchecked")):
        say(f"--{idle[0]} matters only to the blocks and caves generators")
    if Path(options.output or "").suffix.lower() in (".csv", ".png", ".svg", ".gif"):
        say(f"{options.output} holds maze text; `maze-rat export` writes other kinds")
    if sys.stderr.isatty():
        from game.generators.codes import encode

        say(f"share code {encode(recipe)}")
    return 0
