"""`maze-rat grade`."""

import glob
import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from game.cli import reading
from game.cli.extensions import check_extension
from game.cli.grading import add_marking, style_for
from game.cli.options import add_json
from game.cli.tables import write_records
from game.cli.terminal import progress_bar, protect, same_file, say
from game.directions import Moves
from game.errors import UserError
from game.formats.decoding import decode
from game.i18n import N_, _
from game.level import Level
from game.progress import Progress, paced
from game.storage import files
from game.teaching import class_folder
from game.teaching.homework.expect import Expect
from game.teaching.homework.marking import MAX_ANSWER_BYTES, Grade, Marker, Verdict
from game.teaching.homework.matching import ClassList

SUMMARY = N_("mark what students' programs printed")

_MISSING = "missing"
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz")
_OUR_TABLE = re.compile(rb'(\xef\xbb\xbf)?file.verdict.step.|\[\{"file": ')


class _Row(NamedTuple):
    file: str
    verdict: str
    step: int | None
    reason: str
    reading: str
    maze: str


def declare(parser: ArgumentParser) -> None:
    reading.add_file(parser)
    reading.add_walls_only(parser)
    parser.epilog = _("MAZE may be a class set's folder: each student is then marked on their own maze.")
    words = _("a file of what a program printed, a folder of them, or - for standard input")
    parser.add_argument("answers", nargs="+", metavar="OUTPUT", help=words)
    add_marking(parser)
    add_json(parser)
    parser.add_argument("-o", "--output", metavar="FILE", default="-", help=_("default: standard output"))


def run(options: Namespace) -> int:
    if [options.maze, *options.answers].count("-") > 1:
        raise UserError(_("standard input can be read only once"))
    for name in [options.maze, *(options.answers if len(options.answers) == 1 else ())]:
        _refuse_archive(name)
    class_set = files.is_folder(Path(options.maze))
    mazes = class_folder.maze_files(Path(options.maze)) if class_set else [options.maze]
    typed = [name for pattern in options.answers for name in _expanded(pattern)]
    answers = _answer_files(typed, mazes, options.output)
    protect([*mazes, *answers], options.output)
    check_extension(options.output, ".json" if options.json else ".csv")
    levels = {maze: reading.read(Namespace(**vars(options) | {"maze": maze})).level for maze in mazes}
    with progress_bar(_("Marking")) as progress:
        if class_set:
            rows = _mark_class(options, levels, _own_parts(answers, typed), progress)
        else:
            marker = _marker(options, levels[options.maze])
            rows = [
                _row(name, _mark(options, marker, name), options.maze) for name in paced(answers, progress)
            ]
    write_records([row._asdict() for row in rows], options.json, options.output)
    tally = Counter(row.verdict for row in rows)
    if sys.stderr.isatty():
        counts = {each: tally[each] for each in (*Verdict, _MISSING)}
        say(_("{right} right, {wrong} wrong, {unreadable} unreadable, {missing} missing", **counts))
    return 0 if tally[Verdict.RIGHT] == len(rows) else 1


def _marker(options: Namespace, level: Level) -> Marker:
    return Marker(level.maze, level.moves or Moves(), Expect(options.expect), style_for(options))


def _mark(options: Namespace, marker: Marker, name: str) -> Grade:
    try:
        return marker.mark(_text_of(name, options.encoding))
    except UserError as error:
        return Grade(Verdict.UNREADABLE, str(error))


def _row(name: str, grade: Grade, maze: str) -> _Row:
    return _Row(_shown(name), grade.verdict, grade.step, grade.reason, grade.reading, _shown(maze))


def _mark_class(
    options: Namespace, levels: dict[str, Level], answers: dict[str, list[str]], progress: Progress
) -> list[_Row]:
    """A row for each student, and then one for each file that is nobody's."""
    mazes = list(levels)
    students = ClassList([class_folder.student_of(levels[maze]) or Path(_shown(maze)).stem for maze in mazes])
    handed_in: dict[str, list[str]] = {maze: [] for maze in mazes}
    rows, strays = [], []
    for name, parts in answers.items():
        fitting = [mazes[place] for place in students.owners(parts)]
        if len(fitting) == 1:
            handed_in[fitting[0]].append(name)
            continue
        reason = _("its name has no student's name or number")
        if fitting:
            labels = ", ".join(Path(_shown(maze)).stem for maze in fitting[:5])
            reason = _("its name fits more than one student: {students}", students=labels)
        strays.append(_row(name, Grade(Verdict.UNREADABLE, reason), ""))
    for maze in paced(mazes, progress):
        marker = _marker(options, levels[maze])
        if grades := {name: _mark(options, marker, name) for name in handed_in[maze]}:
            rows.append(_row(*_one_grade(grades), maze))
        else:
            rows.append(
                _Row("", _MISSING, None, _("no file has this student's name or number"), "", _shown(maze))
            )
    return rows + strays


def _one_grade(grades: dict[str, Grade]) -> tuple[str, Grade]:
    """Source code and notes may come with an answer. Two answers must agree."""
    answers = {name: grade for name, grade in grades.items() if grade.verdict is not Verdict.UNREADABLE}
    name, grade = next(iter((answers or grades).items()))
    if len({each.verdict for each in answers.values()}) > 1:
        listed = ", ".join(f"{Path(_shown(name)).name} ({each.verdict})" for name, each in answers.items())
        return name, Grade(Verdict.UNREADABLE, _("this student's files disagree: {files}", files=listed))
    if len(grades) > 1:
        reason = _("{reason} (one of {count} files)", reason=grade.reason, count=len(grades))
        return name, replace(grade, reason=reason)
    return name, grade


def _own_parts(answers: Sequence[str], typed: Sequence[str]) -> dict[str, list[str]]:
    """Of each answer, its folders and its stem. The folders round all that was typed name no student."""
    paths = {name: Path(os.path.abspath(name)) for name in (*answers, *typed)}  # noqa: PTH100
    levels = zip(*(paths[name].parts for name in typed), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    if len(answers) == 1:
        shared = min(shared, len(paths[answers[0]].parts) - 2)
    return {name: [*map(_shown, (*paths[name].parts[shared:-1], paths[name].stem))] for name in answers}


def _expanded(typed: str) -> list[str]:
    """On Windows it is for the program to expand a pattern."""
    return [typed] if files.exists(Path(typed)) else sorted(glob.glob(typed)) or [typed]  # noqa: PTH207


def _answer_files(typed: Sequence[str], mazes: Sequence[str], output: str) -> list[str]:
    """A folder may also hold the maze, and the table from last time."""
    ours, names = set(map(os.path.realpath, mazes)), []
    for name in typed:
        if name != "-" and files.is_folder(Path(name)):
            names += [each for each in _inside(name) if os.path.realpath(each) not in ours]
        else:
            names.append(name)
    if output != "-" and _OUR_TABLE.match(files.beginning(Path(output))):
        names = [name for name in names if not same_file(name, output)]
    if not names:
        raise UserError(_("there are no answers in {folder}", folder=typed[0]))
    return names


def _inside(folder: str) -> Iterator[str]:
    barred: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=barred.append):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        litter = (".", "Thumbs.db", "desktop.ini")
        yield from (str(Path(parent, name)) for name in sorted(names) if not name.startswith(litter))
    yield from (error.filename for error in barred)


def _refuse_archive(name: str) -> None:
    if name.lower().endswith(_ARCHIVES) and not files.is_folder(Path(name)):
        raise UserError(
            _("{name} is an archive; unpack it, and give its folder", name=Path(_shown(name)).name)
        )


def _text_of(name: str, encoding: str | None) -> str:
    _refuse_archive(name)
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
