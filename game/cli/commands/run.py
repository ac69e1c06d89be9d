"""`maze-rat run`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from game import numbering
from game.cli import BAD_INPUT, programs, reading
from game.cli.grading import add_expect, print_grades
from game.cli.options import add_json, given, moves_for
from game.cli.terminal import progress_bar, say
from game.directions import Moves
from game.errors import UserError
from game.formats.mazetext import write_text
from game.i18n import N_, _, ngettext
from game.level import Level
from game.storage import files
from game.teaching.homework.expect import Expect
from game.teaching.programs import suite
from game.teaching.programs.find_failure import MarkedRun, smallest_failure, try_suite
from game.teaching.programs.judging import Judgement, Question, try_program
from game.teaching.programs.process.child import Program
from game.teaching.programs.process.command import join
from game.teaching.programs.record import ProgramKind

SUMMARY = N_("give your own program a maze, and mark what it prints")

_SHOWN_ROWS = 12  # Of a maze that would scroll the results out of sight.


def declare(parser: ArgumentParser) -> None:
    reading.add_file(parser, nargs="*")
    programs.add_program(parser, ProgramKind.SOLVER)
    add_expect(parser)
    parser.add_argument("--suite", action="store_true", help=_("try the mazes that break homework"))
    words = _("with --suite, gets the smallest maze on which the program fails")
    parser.add_argument("-o", dest="output", type=Path, metavar="FILE", help=words)
    add_json(parser)


def run(options: Namespace) -> int:
    if bool(options.maze) == options.suite:
        raise UserError(_("give either mazes or --suite"))
    if options.suite and given(options, "start", "exit"):
        raise UserError(_("the suite's mazes have their own entrances and exits"))
    if options.output and not options.suite:
        raise UserError(_("-o goes with --suite"))
    return (_run_suite if options.suite else _run_mazes)(programs.program_for(options), options)


def _run_mazes(program: Program, options: Namespace) -> int:
    results: list[tuple[str, Judgement]] = []

    def ask(name: str, level: Level) -> Question:
        if len(level.maze.exits) > 1:
            at = level.maze.label(level.maze.exits[0])
            say(_("{name}: the program is given only the first exit, {at}", name=name, at=at))
        return Question(level.maze, level.moves or Moves(), Expect(options.expect))

    def work(name: str, question: Question) -> None:
        with progress_bar(_("Running")) as progress:
            result = try_program(program, question, progress)
        programs.explain(
            name, [*([] if result.grade else [result.reason]), *result.notes], result.last_errors
        )
        results.append((name, result))

    whole_set = programs.for_each_maze(options, ask, work)
    rows = [_row(name, result) for name, result in results]
    if rows and options.json:
        print(json.dumps(rows))
    elif rows:
        columns = "maze", "verdict", "step", "reason", "reading"
        print_grades([tuple(row[column] for column in columns) for row in rows], "maze", False)
    return int(not all(result.right for _name, result in results)) if whole_set else BAD_INPUT


def _row(name: str, result: Judgement) -> dict[str, Any]:
    grade = result.grade
    return {
        "maze": name,
        "verdict": str(result.verdict),
        "step": grade and grade.step,
        "reason": result.full_reason,
        "reading": grade.reading if grade else "",
        "notes": result.notes,
        "stderr": "\n".join(result.last_errors),
    }


def _run_suite(program: Program, options: Namespace) -> int:
    moves, expect = moves_for(options, None) or Moves(), Expect(options.expect)
    mazes = dict(suite.mazes(moves, expect))
    with progress_bar(_("Running")) as progress:
        attempts = try_suite(program, moves, expect, progress)
    rows = {name: _row(name, attempt.result) for name, attempt in attempts.items()}
    failed = [name for name, attempt in attempts.items() if not attempt.result.right]
    if not options.json:
        _print_suite(attempts, len(mazes))
    if failed:
        with progress_bar(_("Shrinking")) as progress:
            smallest = smallest_failure(program, attempts.values(), progress)
        rows[failed[0]]["smallest"] = _report(smallest, options)
    if options.json:
        print(json.dumps(list(rows.values())))
    return int(bool(failed))


def _print_suite(attempts: dict[str, MarkedRun], count: int) -> None:
    results = {_(name): attempt.result for name, attempt in attempts.items()}
    programs.print_columns(
        [(name, each.verdict, "; ".join([each.full_reason, *each.notes])) for name, each in results.items()]
    )
    right = sum(each.right for each in results.values())
    print(
        ngettext(
            "Right on {right} of {count} maze.", "Right on {right} of {count} mazes.", count, right=right
        )
    )
    if len(results) < count:
        print(_("Not tried after the timeout: {count}.", count=count - len(results)))
    sys.stdout.flush()  # Shrinking takes a while.


def _report(smallest: MarkedRun, options: Namespace) -> dict[str, Any]:
    """Shows the maze and keeps it, so that it can be watched."""
    question, result = smallest
    text = write_text(Level(question.maze, moves=None if question.moves == Moves() else question.moves))
    path = options.output or files.home() / "smallest-failure.txt"
    words = ["maze-rat", "watch", str(path), "--program", options.program]
    words += [] if question.expect is Expect.PATH else ["--expect", question.expect.value]
    words += [] if numbering.base() == 1 else ["--base", "0"]
    if not options.json:
        size = f"{question.maze.rows}x{question.maze.cols}"
        print("", _("The smallest maze found on which it fails, {size}:", size=size), "", sep="\n")
        rows = [row.decode() for row in question.maze.to_rows()]
        if len(rows) > 2 * _SHOWN_ROWS:
            rows[_SHOWN_ROWS:] = [
                ngettext(
                    "… and {count} more row, in the file",
                    "… and {count} more rows, in the file",
                    len(rows) - _SHOWN_ROWS,
                )
            ]
        print(*rows, "", sep="\n")
        print(f"{result.verdict}: {result.reason}", *result.notes, sep="\n")
        print("".join(f"    {line}\n" for line in result.last_errors), end="")
    files.write_whole(path, text, make_folder=not options.output)
    (say if options.json else print)(_("To watch it: {command}", command=join(words)))
    return _row(str(path), result) | {"text": text.decode(), "watch": join(words)}
