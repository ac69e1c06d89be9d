"""From the options to a level: read from a file, or generated."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game import formats
from game.cli.terminal import progress_bar, say
from game.directions import Moves
from game.errors import UserError
from game.formats import Reading

if TYPE_CHECKING:
    from game.generators import Recipe

RECIPE_OPTIONS = ("size", "generator", "seed", "walls", "loops", "mud", "unchecked")
GENERATING_OPTIONS = (*RECIPE_OPTIONS, "code", "daily")


def given(options: Namespace, *names: str) -> list[str]:
    return [
        name for name in names if (value := getattr(options, name, None)) is not None and value is not False
    ]


def moves_for(options: Namespace, usual: Moves | None) -> Moves | None:
    """The options over `usual`. Its order is kept only while it still names the right directions."""
    if not given(options, "moves", "order"):
        return usual
    usual = usual or Moves()
    rule = options.moves or usual.rule
    kept_order = usual.order_text if (rule != "4") == usual.diagonals else ""
    return Moves.parse(rule, kept_order if options.order is None else options.order or ",")


def notes(reading: Reading) -> list[str]:
    other = [] if reading.other_wall is None else [f"for the other reading, use --wall {reading.other_wall}"]
    return [*reading.notes, *other]


def read(options: Namespace) -> Reading:
    """The file, with the options applied. What the reader had to assume is said on standard error."""
    if clash := given(options, *GENERATING_OPTIONS):
        raise UserError(f"--{clash[0]} is for a generated maze, and cannot go with a file")
    with progress_bar("Reading") as progress:
        if options.maze != "-":
            reading = formats.read_file(Path(options.maze), options.wall, progress)
        elif sys.stdin is None:
            raise UserError("standard input is closed")
        else:
            reading = formats.read_stream(sys.stdin.buffer, options.wall, progress)
    for note in notes(reading):
        say(note)
    level = reading.level
    if given(options, "start", "exit"):
        level = replace(level, maze=level.maze.with_ends(options.start, options.exit), code="")
    return replace(reading, level=replace(level, moves=moves_for(options, level.moves)))


def recipe_for(options: Namespace, usual: "Recipe") -> "Recipe":
    import datetime

    from game.generators import codes

    if chosen := given(options, "code", "daily"):
        if clash := [*chosen[1:], *given(options, *RECIPE_OPTIONS, "start", "exit")]:
            flag = {"start": "from", "exit": "to"}.get(clash[0], clash[0])
            raise UserError(f"--{chosen[0]} fixes the whole maze, and cannot go with --{flag}")
        return codes.daily(datetime.date.today()) if options.daily else codes.decode(options.code)
    values = {name: getattr(options, name) for name in given(options, *RECIPE_OPTIONS, "start", "exit")}
    if size := values.pop("size", None):
        values["rows"], values["cols"] = size
    return replace(usual, rule=options.moves or usual.rule, **values)
