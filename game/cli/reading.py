"""From the options to a level that is read from a file."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from game import formats
from game.cli.options import add_rules, given, moves_for
from game.cli.terminal import progress_bar, say
from game.errors import UserError
from game.formats import Reading


def add_file(parser: ArgumentParser, metavar: str = "MAZE", nargs: str | None = None) -> None:
    parser.add_argument("maze", nargs=nargs, metavar=metavar, help="a maze file, or - for standard input")
    add_rules(parser)
    parser.add_argument("--wall", type=int, choices=(0, 1), help="which digit of a matrix is wall")


def notes(reading: Reading) -> list[str]:
    other = [] if reading.other_wall is None else [f"for the other reading, use --wall {reading.other_wall}"]
    return [*reading.notes, *other]


def read(options: Namespace) -> Reading:
    """The file, with the options applied. What the reader had to assume is said on standard error."""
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
