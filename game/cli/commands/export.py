"""`maze-rat export`."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import reading
from game.cli.options import add_solver, given, whole
from game.cli.printing import chinese_font
from game.cli.terminal import progress_bar, say, write_result
from game.directions import Moves
from game.errors import UserError
from game.export import export
from game.i18n import N_, _
from game.progress import quietly
from game.puzzles.kinds import DIFFICULTIES, KINDS
from game.teaching.handouts import puzzle_pages
from game.teaching.sheets import pdf

SUMMARY = N_("write a maze as .txt, .csv, .png, .svg, .pdf or .gif, or a page of six puzzles")
_PUZZLE_OPTIONS = ("puzzles", "kind", "difficulty", "seed")


def declare(parser: ArgumentParser) -> None:
    reading.add_file(parser, nargs="?")
    add_solver(parser)
    parser.add_argument(
        "--solution",
        action="store_true",
        help=_("draw the solution in a PNG; in an SVG print the key, and in a PDF add it"),
    )
    words = _("the file to write; its extension gives the kind")
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help=words)
    add = parser.add_argument
    add(
        "--puzzles",
        action="store_true",
        help=_("in place of MAZE: six new puzzles, and their answers on another page"),
    )
    add("--kind", choices=KINDS, help=_("of the puzzles (default: yarn, gates and pouch)"))
    add("--difficulty", type=int, choices=DIFFICULTIES, help=_("of the puzzles (default: 2)"))
    add(
        "--seed", type=whole(0, 999_999_999), metavar="N", help=_("one seed gives one page (default: random)")
    )


def run(options: Namespace) -> int:
    if bool(given(options, *_PUZZLE_OPTIONS)) == (options.maze is not None):
        raise UserError(_("give either MAZE, or --puzzles with its --kind, --difficulty and --seed"))
    if options.maze is None:
        return _print_puzzles(options)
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


def _print_puzzles(options: Namespace) -> int:
    target = Path(options.output)
    if target.suffix.lower() not in (".pdf", ".svg"):
        raise UserError(_("a page of puzzles must end in .pdf or .svg"))
    seed = int.from_bytes(os.urandom(3)) if options.seed is None else options.seed
    with progress_bar(_("Making puzzles")) as progress:
        pages = puzzle_pages(options.kind, options.difficulty or 2, seed, progress)
    if target.suffix.lower() == ".pdf":
        write_result(options.output, pdf.bind(pages, chinese_font, quietly)[0])
    else:
        answers = target.with_stem(f"{target.stem}-answers")
        write_result(options.output, pages[0].svg())
        write_result(str(answers), pages[1].svg())
        say(_("the answers are in {file}", file=answers))
    return 0
