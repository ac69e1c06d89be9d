"""`maze-rat export`."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import reading
from game.cli.grading import LAYOUT_OPTIONS, add_layout, layout_for
from game.cli.options import add_solver, given, whole
from game.cli.printing import chinese_font
from game.cli.terminal import progress_bar, protect, say, write_result
from game.directions import Moves
from game.errors import UserError
from game.export import export
from game.i18n import N_, _
from game.progress import quietly
from game.puzzles.kinds import DIFFICULTIES, KINDS
from game.storage import files
from game.teaching import class_folder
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
    add_layout(parser)
    parser.epilog = _("MAZE may be a class set's folder: -o then names a folder for the programs' inputs.")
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
    if files.is_folder(Path(options.maze)) or given(options, *LAYOUT_OPTIONS):
        return _write_inputs(options)
    protect([options.maze], options.output)
    level, target = reading.read(options).level, Path(options.output)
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


def _write_inputs(options: Namespace) -> int:
    """As `run` would give them to a program."""
    layout, target, is_set = layout_for(options), Path(options.output), files.is_folder(Path(options.maze))
    if is_set:
        targets = {maze: target / Path(maze).name for maze in class_folder.maze_files(Path(options.maze))}
    elif target.suffix.lower() == ".txt":
        targets = {options.maze: target}
    else:
        raise UserError(_("--input, --symbols and --separator are for a .txt file"))
    if options.solution:
        say(_("this format cannot hold the solution"))
    protect(targets, *targets.values())
    mazes = {name: reading.read(Namespace(**vars(options) | {"maze": name})).level.maze for name in targets}
    for name, maze in mazes.items():
        files.write_whole(targets[name], layout.write(maze), make_folder=is_set)
        if not maze.plain or len(maze.exits) > 1:
            say(_("{name}: only its walls, its entrance and its first exit are written", name=name))
        if unsaid := layout.leaves_out(maze):
            say(f"{name}: {unsaid}")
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
