"""`maze-rat export`."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import reading
from game.cli.options import add_solver
from game.cli.printing import chinese_font
from game.cli.terminal import progress_bar, say, write_result
from game.directions import Moves
from game.errors import UserError
from game.formats.export import export
from game.i18n import N_, _

SUMMARY = N_("write a maze as .txt, .csv, .png, .svg, .pdf or .gif")


def declare(parser: ArgumentParser) -> None:
    reading.add_file(parser)
    add_solver(parser)
    parser.add_argument(
        "--solution",
        action="store_true",
        help=_("draw the solution in a PNG; in an SVG print the key, and in a PDF add it"),
    )
    words = _("the file to write; its extension gives the kind")
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help=words)


def run(options: Namespace) -> int:
    level, target = reading.read(options).level, Path(options.output)
    if options.maze != "-" and os.path.realpath(options.maze) == os.path.realpath(target):
        raise UserError(_("{file} is the file being read; give the export another name", file=target))
    with progress_bar(_("Exporting")) as progress:
        made = export(
            level,
            target.suffix.lower(),
            moves=level.moves or Moves(),
            solver=options.solver or "stack",
            solution=options.solution,
            font=chinese_font,
            progress=progress,
        )
    write_result(options.output, made.data)
    for note in made.notes:
        say(note)
    return 0
