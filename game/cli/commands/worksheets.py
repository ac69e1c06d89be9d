"""`maze-rat worksheets`."""

import os
from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import replace
from pathlib import Path

from game.cli import recipes
from game.cli.options import add_rules, add_solver, given, moves_for, whole
from game.cli.printing import chinese_font
from game.cli.terminal import progress_bar, protect, say
from game.directions import Moves
from game.errors import UserError
from game.i18n import N_, _, ngettext
from game.storage import files
from game.teaching import class_folder
from game.teaching.handouts import class_set
from game.teaching.homework.class_set import MAX_STUDENTS, USUAL_RECIPE
from game.teaching.homework.matching import Student
from game.teaching.roster import Columns, read_roster

SUMMARY = N_("make a different maze of equal work for each student, as a PDF, and their keys as another")


def declare(parser: ArgumentParser) -> None:
    add, who = parser.add_argument, parser.add_mutually_exclusive_group(required=True)
    who.add_argument(
        "--students", type=whole(1, MAX_STUDENTS), metavar="N", help=_("numbered sheets for N students")
    )
    who.add_argument(
        "--names", metavar="FILE", help=_("a sheet for each student in this text, CSV or Excel file")
    )
    words = _("its heading or its place from 1; give it twice for a name in two columns")
    add("--name-column", action="append", metavar="COLUMN", help=words)
    add("--number-column", metavar="COLUMN", help=_("the same, for the student's number"))
    add("--title", default="", metavar="TEXT", help=_("the heading of each sheet"))
    words = _("the sheets; for class.pdf, the keys go in class-keys.pdf and the mazes in class-mazes")
    add("-o", "--output", metavar="FILE", required=True, help=words)
    add_solver(parser)
    recipes.add_recipe(parser, fixed_mazes=False)
    add_rules(parser)
    parser.epilog = _("Here the mazes are 8x8 blocks unless you say otherwise.")


def run(options: Namespace) -> int:
    target = Path(options.output)
    if target.suffix.lower() != ".pdf":
        raise UserError(_("a class set is a PDF, so the name must end in .pdf"))
    if options.names:
        protect([options.names], target, class_folder.keys_file(target))
        students = _students(Path(options.names), Columns(options.name_column or (), options.number_column))
    elif given(options, "name_column", "number_column"):
        raise UserError(_("--name-column and --number-column go with --names"))
    else:
        students = class_folder.numbered(options.students)
    recipe = recipes.recipe_for(options, replace(USUAL_RECIPE, seed=int.from_bytes(os.urandom(3))))
    moves, solver = moves_for(options, None) or Moves(), options.solver or "stack"
    with progress_bar(_("Making worksheets")) as progress:
        made = class_set(recipe, moves, solver, students, options.title, chinese_font, progress)
    class_folder.write_class_set(made, target)
    for note in made.notes:
        say(note)
    say(
        ngettext(
            "{file} has {count} sheet (seed {seed}). Keep back {keys}, and the folder {folder} for `grade`",
            "{file} has {count} sheets (seed {seed}). Keep back {keys}, and the folder {folder} for `grade`",
            len(students),
            file=target,
            seed=recipe.seed,
            keys=class_folder.keys_file(target),
            folder=class_folder.mazes_folder(target),
        )
    )
    return 0


def _students(path: Path, columns: Columns) -> list[Student]:
    try:
        students = read_roster(files.read_whole(path, 4 << 20), columns)
    except (OSError, UserError) as error:
        raise files.unreadable(path, error) from error
    if not 1 <= len(students) <= MAX_STUDENTS:
        raise UserError(
            _("{file} must name 1 to {most} students, one to a line", file=path, most=MAX_STUDENTS)
        )
    named = Counter(class_folder.file_name(student).casefold() for student in students)
    for student in students:
        if named[class_folder.file_name(student).casefold()] > 1:
            raise UserError(
                _("two students are named {name}; add their numbers to tell them apart", name=student.label)
            )
    return students
