"""`maze-rat generate` and `maze-rat export`."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from game.cli import levels
from game.cli.terminal import progress_bar, say
from game.directions import Moves
from game.errors import UserError
from game.formats.mazetext import write_text
from game.level import Level


def generate(options: Namespace) -> int:
    from game import generators

    levels.moves_for(options, None)  # The order changes no maze, but a bad one is still a mistake.
    recipe = levels.recipe_for(options, generators.Recipe(seed=int.from_bytes(os.urandom(3))))
    with progress_bar("Generating") as progress:
        text = write_text(Level(generators.generate(recipe, progress)))
    _write(options.output or "-", text)
    if recipe.generator not in ("blocks", "caves") and (idle := levels.given(options, "walls", "unchecked")):
        say(f"--{idle[0]} matters only to the blocks and caves generators")
    if Path(options.output or "").suffix.lower() in (".csv", ".png", ".svg", ".gif"):
        say(f"{options.output} holds maze text; `maze-rat export` writes other kinds")
    if sys.stderr.isatty():
        from game.generators.codes import encode

        say(f"share code {encode(recipe)}")
    return 0


def export(options: Namespace) -> int:
    from game.formats.export import export as exported

    level, target = levels.read(options).level, Path(options.output)
    if options.maze != "-" and os.path.realpath(options.maze) == os.path.realpath(target):
        raise UserError(f"{target} is the file being read; give the export another name")
    with progress_bar("Exporting") as progress:
        made = exported(
            level,
            target.suffix.lower(),
            moves=level.moves or Moves(),
            solver=options.solver or "stack",
            solution=options.solution,
            progress=progress,
        )
    _write(options.output, made.data)
    for note in made.notes:
        say(note)
    return 0


def _write(name: str, data: bytes) -> None:
    if name == "-":
        sys.stdout.buffer.write(data)
    else:
        from game.storage.files import write_whole

        write_whole(Path(name), data, make_folder=False)
