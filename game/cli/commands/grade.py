"""`maze-rat grade`."""

import glob
import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.cli import reading
from game.cli.grading import Row, add_expect, print_grades
from game.cli.options import add_json
from game.cli.terminal import progress_bar, say
from game.directions import Moves
from game.errors import UserError
from game.formats.decoding import decode
from game.i18n import N_, _
from game.storage import files
from game.teaching.homework.expect import Expect
from game.teaching.homework.marking import MAX_ANSWER_BYTES, Grade, Marker, Verdict
from game.teaching.homework.matching import mazes_named

SUMMARY = N_("mark what students' programs printed")


def declare(parser: ArgumentParser) -> None:
    reading.add_file(parser)
    parser.epilog = _(
        "MAZE may be a class set's folder: each answer is then marked on the maze that has its name."
    )
    words = _("a file of what a program printed, a folder of them, or - for standard input")
    parser.add_argument("answers", nargs="+", metavar="OUTPUT", help=words)
    add_expect(parser)
    add_json(parser)
    parser.add_argument("-o", "--output", metavar="FILE", default="-", help=_("default: standard output"))


def run(options: Namespace) -> int:
    if [options.maze, *options.answers].count("-") > 1:
        raise UserError(_("standard input can be read only once"))
    class_set = files.is_folder(Path(options.maze))
    mazes = _class_mazes(Path(options.maze)) if class_set else [options.maze]
    markers = {maze: _marker(options, maze) for maze in mazes}
    answers = _answer_files(options, mazes)
    rows: list[Row] = []
    unanswered = dict.fromkeys(mazes if class_set else ())
    named = mazes_named(list(map(_shown, answers)), mazes) if class_set else [tuple(mazes)] * len(answers)
    with progress_bar(_("Marking")) as progress:
        for name, fitting in zip(answers, named, strict=True):
            progress(len(rows) / len(answers))
            try:
                maze = _the_one(fitting)
                unanswered.pop(maze, None)
                grade = markers[maze].mark(_text_of(name, options.encoding))
            except UserError as error:
                grade = Grade(Verdict.UNREADABLE, str(error))
            rows.append((_shown(name), grade.verdict, grade.step, grade.reason, grade.reading))
    rows += [
        (_shown(maze), Verdict.UNREADABLE, None, _("no answer has this maze's name"), "")
        for maze in unanswered
    ]
    print_grades(rows, "file", options.json, options.output)
    tally = Counter(row[1] for row in rows)
    if sys.stderr.isatty():
        say(
            _(
                "{right} right, {wrong} wrong, {unreadable} unreadable",
                **{each: tally[each] for each in Verdict},
            )
        )
    return 0 if tally[Verdict.RIGHT] == len(rows) else 1


def _marker(options: Namespace, maze: str) -> Marker:
    level = reading.read(Namespace(**vars(options) | {"maze": maze})).level
    if not level.maze.plain:
        say(_("answers are marked by the walls alone, not by this level's other rules"))
    return Marker(level.maze, level.moves or Moves(), Expect(options.expect))


def _class_mazes(folder: Path) -> list[str]:
    if mazes := sorted(map(str, folder.glob("[!.]*.txt"))):
        return mazes
    raise UserError(_("{folder} holds no maze files", folder=folder))


def _answer_files(options: Namespace, mazes: Sequence[str]) -> list[str]:
    """A folder may also hold the maze, and the table from last time."""
    ours = set(map(os.path.realpath, mazes))
    table = os.path.realpath(options.output) if options.output != "-" else ""
    names = []
    for typed in options.answers:
        # On Windows it is for the program to expand a pattern.
        for name in [typed] if files.exists(Path(typed)) else sorted(glob.glob(typed)) or [typed]:  # noqa: PTH207
            if name != "-" and files.is_folder(Path(name)):
                names += [each for each in _inside(name) if os.path.realpath(each) not in ours]
            else:
                names.append(name)
    again = [name for name in names if os.path.realpath(name) == table]
    if table in ours or (again and not table.lower().endswith((".csv", ".json"))):
        raise UserError(_("{file} is being read; give the result another name", file=options.output))
    if names := [name for name in names if name not in again]:
        return names
    raise UserError(_("there are no answers in {folder}", folder=options.answers[0]))


def _inside(folder: str) -> Iterator[str]:
    barred: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=barred.append):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        litter = (".", "Thumbs.db", "desktop.ini")
        yield from (str(Path(parent, name)) for name in sorted(names) if not name.startswith(litter))
    yield from (error.filename for error in barred)


def _the_one(mazes: Sequence[str]) -> str:
    if len(mazes) != 1:
        raise UserError(_("its name fits more than one maze") if mazes else _("no maze has its name"))
    return mazes[0]


def _text_of(name: str, encoding: str | None) -> str:
    try:
        if name != "-":
            data = files.read_whole(Path(name), MAX_ANSWER_BYTES)
        elif sys.stdin is None:
            raise UserError(_("standard input is closed"))
        elif len(data := sys.stdin.buffer.read(MAX_ANSWER_BYTES + 1)) > MAX_ANSWER_BYTES:
            raise files.too_large(MAX_ANSWER_BYTES)
    except (OSError, ValueError) as error:
        raise UserError(files.cause(error)) from None
    return decode(data, encoding)


def _shown(name: str) -> str:
    """A zip made on a Chinese Windows leaves GBK in file names on other systems."""
    return re.sub(
        r"[^/]*[\udc80-\udcff][^/]*", lambda part: os.fsencode(part[0]).decode("gb18030", "replace"), name
    )
