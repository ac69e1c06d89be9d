"""`maze-rat worksheets`."""

import csv
import os
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from game.cli import recipes
from game.cli.options import add_rules, given, moves_for, whole
from game.cli.printing import chinese_font
from game.cli.terminal import progress_bar, say
from game.directions import Moves
from game.errors import UserError
from game.formats.decoding import decode
from game.i18n import N_, _, ngettext
from game.storage import files, library
from game.teaching import class_folder
from game.teaching.handouts import class_set
from game.teaching.homework.class_set import MAX_STUDENTS, USUAL_RECIPE

SUMMARY = N_("make a different maze of equal work for each student, as one PDF with the keys")
_HEADINGS = {
    "name",
    "names",
    "id",
    "number",
    "student",
    "first",
    "last",
    "class",
    "姓名",
    "学号",
    "序号",
    "班级",
}


def declare(parser: ArgumentParser) -> None:
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument(
        "--students", type=whole(1, MAX_STUDENTS), metavar="N", help=_("numbered sheets for N students")
    )
    who.add_argument("--names", metavar="FILE", help=_("a sheet for each line of this text or CSV file"))
    parser.add_argument("--title", default="", metavar="TEXT", help=_("the heading of each sheet"))
    words = _("the PDF; for class.pdf, the mazes go in the folder class-mazes")
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help=words)
    recipes.add_recipe(parser)
    add_rules(parser)
    parser.epilog = _("Here the mazes are 8x8 blocks unless you say otherwise.")


def run(options: Namespace) -> int:
    target = Path(options.output)
    if target.suffix.lower() != ".pdf":
        raise UserError(_("a class set is a PDF, so the name must end in .pdf"))
    if fixed := given(options, "code", "daily"):
        raise UserError(_("--{option} gives one maze; `maze-rat export` prints that", option=fixed[0]))
    names = _names(Path(options.names)) if options.names else class_folder.numbered(options.students)
    recipe = recipes.recipe_for(options, replace(USUAL_RECIPE, seed=int.from_bytes(os.urandom(3))))
    moves = moves_for(options, None) or Moves()
    with progress_bar(_("Making worksheets")) as progress:
        made = class_set(recipe, moves, names, options.title, chinese_font, progress)
    class_folder.write_class_set(made, names, target)
    for note in made.notes:
        say(note)
    say(
        ngettext(
            "{file} has {count} sheet and its key (seed {seed}); the maze for `grade` is in {folder}",
            "{file} has {count} sheets and their keys (seed {seed}); the mazes for `grade` are in {folder}",
            len(names),
            file=target,
            seed=recipe.seed,
            folder=class_folder.mazes_folder(target),
        )
    )
    return 0


def _names(path: Path) -> list[str]:
    try:
        text = decode(files.read_whole(path, 1 << 20))
        if "\0" in text:
            raise UserError(_("it is not text"))
        names = [name for row in csv.reader(text.splitlines()) if (name := " ".join(" ".join(row).split()))]
    except (OSError, csv.Error, UserError) as error:
        raise files.unreadable(path, error) from error
    if names and set(names[0].casefold().split()) <= _HEADINGS:
        del names[0]
    if not 1 <= len(names) <= MAX_STUDENTS:
        raise UserError(
            _("{file} must name 1 to {most} students, one to a line", file=path, most=MAX_STUDENTS)
        )
    stems = [library.file_stem(name).casefold() for name in names]
    if twin := next((name for name, stem in zip(names, stems, strict=True) if stems.count(stem) > 1), None):
        raise UserError(_("two students are named {name}; add their numbers to tell them apart", name=twin))
    return names
