"""`maze-rat run`."""

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game import numbering
from game.cli import BAD_INPUT, programs, reading
from game.cli.extensions import check_extension
from game.cli.grading import LAYOUT_OPTIONS, add_layout, add_marking, layout_for, style_for
from game.cli.options import given, moves_for, whole
from game.cli.tables import write_records
from game.cli.terminal import progress_bar, protect, say
from game.directions import Moves
from game.errors import UserError
from game.formats.mazetext import write_text
from game.i18n import N_, _, ngettext
from game.level import Level
from game.maze import MAX_SIDE
from game.storage import files
from game.teaching.homework.expect import Expect
from game.teaching.programs import suite
from game.teaching.programs.find_failure import MarkedRun, smallest_failure, try_suite
from game.teaching.programs.judging import Question, try_program
from game.teaching.programs.process.child import Program
from game.teaching.programs.process.command import join, resolve
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.reports import REPORTS, Case
from game.teaching.programs.text import excerpt, plain_line

SUMMARY = N_("give your own program a maze, and mark what it prints")

_MAZE_TEXT = re.compile(rb"maze-rat:|[#.SE\s]*\Z")


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    reading.add_file(parser, nargs="*")
    reading.add_walls_only(parser)
    programs.add_program(parser, ProgramKind.SOLVER)
    add_layout(parser)
    add_marking(parser)
    add("--suite", action="store_true", help=_("try the mazes that break homework"))
    words = _("with --suite, the most rows or columns (default: {side})", side=suite.DEEP_SIDE)
    add("--max-side", type=whole(5, MAX_SIDE), metavar="N", help=words)
    words = _("with --suite, gets the smallest maze on which the program fails")
    add("-o", dest="output", type=Path, metavar="FILE", help=words)
    result = parser.add_mutually_exclusive_group()
    result.add_argument("--json", action="store_true", help=_("print the result as JSON"))
    result.add_argument("--report", choices=REPORTS, help=_("print the result for an autograder"))
    parser.epilog = _("{file} in COMMAND becomes a file that holds the same as its input.", file="{file}")


def run(options: Namespace) -> int:
    if bool(options.maze) == options.suite:
        raise UserError(_("give either mazes or --suite"))
    if options.suite and given(options, "start", "exit"):
        raise UserError(_("the suite's mazes have their own entrances and exits"))
    if given(options, "output", "max_side") and not options.suite:
        raise UserError(_("-o and --max-side go with --suite"))
    program = Program(options.program, options.timeout, layout=layout_for(options))
    questions, whole_set = (_suite(program, options), True) if options.suite else _given_mazes(options)
    if options.output:
        _check_output(options.output, program)
    try:
        runs = _try_all(program, questions, options.suite)
    except UserError as error:
        if options.report:  # Most often it did not compile, and the autograder still needs a result.
            reason = plain_line(str(error))
            print(REPORTS[options.report]([Case(plain_line(name), False, reason) for name in questions]))
        raise
    if options.suite:
        _finish_suite(program, questions, runs, options)
    elif runs:
        _finish_mazes(questions, runs, options)
    return int(not all(each.result.right for each in runs.values())) if whole_set else BAD_INPUT


def _suite(program: Program, options: Namespace) -> dict[str, Question]:
    moves, expect = moves_for(options, None) or Moves(), Expect(options.expect)
    mazes = suite.mazes(moves, expect, program.layout, options.max_side)
    return {name: Question(maze, moves, expect, style_for(options)) for name, maze in mazes}


def _given_mazes(options: Namespace) -> tuple[dict[str, Question], bool]:
    """And whether all could be read."""

    def ask(name: str, level: Level) -> Question:
        if len(level.maze.exits) > 1:
            at = level.maze.label(level.maze.exits[0])
            say(_("{name}: the program is given only the first exit, {at}", name=name, at=at))
        return Question(level.maze, level.moves or Moves(), Expect(options.expect), style_for(options))

    if not options.report:
        resolve(options.program)  # So that a missing program is the first and only message.
    questions: dict[str, Question] = {}
    return questions, programs.for_each_maze(options, ask, questions.__setitem__)


def _check_output(path: Path, program: Program) -> None:
    """We cannot know every file that a program is made of or reads, so only a maze is replaced."""
    protect(resolve(program.command), path)
    if not _MAZE_TEXT.match(files.beginning(path)):
        raise UserError(_("{file} is there already and is no maze; give the result another name", file=path))
    check_extension(path)


def _try_all(program: Program, questions: dict[str, Question], is_suite: bool) -> dict[str, MarkedRun]:
    runs = {}
    with progress_bar(_("Running")) as progress:
        if is_suite:
            return try_suite(program, questions, progress)
        for name, question in questions.items():
            runs[name] = MarkedRun(question, try_program(program, question, progress))
    return runs


def _finish_mazes(questions: dict[str, Question], runs: dict[str, MarkedRun], options: Namespace) -> None:
    failed = [name for name, each in runs.items() if not each.result.right]
    smallest = min(failed, key=lambda name: questions[name].maze.area, default=None)
    if options.report:
        _print_report(options.report, questions, runs, {smallest: runs[smallest]} if smallest else {})
        return
    for name, (_question, result) in runs.items():
        sentences = [*([] if result.grade else [result.reason]), *result.remarks]
        programs.explain(name, sentences, [] if result.right else result.last_errors)
    if smallest:
        say(_("{name}: the program was sent:", name=smallest))
        print(*_indented(runs[smallest].result.sent), sep="\n", file=sys.stderr)
    rows = [_row(name, each) for name, each in runs.items()]
    columns = list(rows[0]) if options.json else ["maze", "verdict", "step", "reason", "reading"]
    write_records([{column: row[column] for column in columns} for row in rows], options.json)


def _finish_suite(
    program: Program, questions: dict[str, Question], runs: dict[str, MarkedRun], options: Namespace
) -> None:
    for_people = not (options.json or options.report)
    rows = {name: _row(name, each) for name, each in runs.items()}
    if for_people:
        _print_suite(runs, len(questions))
    shrunk = {}
    if failed := next((name for name, each in runs.items() if not each.result.right), None):
        with progress_bar(_("Shrinking")) as progress:
            smallest = shrunk[failed] = smallest_failure(program, runs.values(), progress)
        if for_people:
            print("", *_feedback(smallest), sep="\n")
        if options.output or not options.report:
            kept = rows[failed]["smallest"] = _keep(smallest, options)
            (print if for_people else say)(_("To watch it: {command}", command=kept["watch"]))
    if options.report:
        _print_report(options.report, questions, runs, shrunk)
    elif options.json:
        print(json.dumps(list(rows.values())))


def _row(name: str, marked: MarkedRun) -> dict[str, Any]:
    result, grade = marked.result, marked.result.grade
    return {
        "maze": name,
        "verdict": str(result.verdict),
        "step": grade and grade.step,
        "reason": result.full_reason,
        "reading": grade.reading if grade else "",
        "notes": result.notes,
        "cause": result.cause,
        "input": "".join(f"{line}\n" for line in result.sent),
        "stderr": "\n".join(result.last_errors),
    }


def _print_suite(runs: dict[str, MarkedRun], count: int) -> None:
    results = {_(name): each.result for name, each in runs.items()}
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


def _print_report(
    kind: str, questions: dict[str, Question], runs: dict[str, MarkedRun], smallest: dict[str, MarkedRun]
) -> None:
    """A maze that was not tried counts too, so that every student is marked out of the same total."""
    cases = []
    for name in questions:
        if name not in runs:
            cases.append(Case(_(name), False, _("not tried after the timeout")))
            continue
        result = runs[name].result
        reason = plain_line(f"{result.verdict}: {result.full_reason}")
        details = [reason, *result.remarks, *(["", *_feedback(smallest[name])] if name in smallest else [])]
        cases.append(Case(plain_line(_(name)), result.right, reason, "\n".join(details), result.seconds))
    print(REPORTS[kind](cases))


def _feedback(smallest: MarkedRun) -> Iterator[str]:
    maze, result = smallest.question.maze, smallest.result
    yield _("The smallest maze found on which it fails, {size}:", size=f"{maze.rows}x{maze.cols}")
    yield from ("", *excerpt(b"\n".join(maze.to_rows())), "")
    yield from (_("The program was sent:"), "", *_indented(result.sent), "")
    yield f"{result.verdict}: {result.reason}"
    yield from (*_indented(result.last_errors), *result.remarks)


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _keep(smallest: MarkedRun, options: Namespace) -> dict[str, Any]:
    """Writes the maze, so that it can be watched."""
    question = smallest.question
    text = write_text(Level(question.maze, moves=None if question.moves == Moves() else question.moves))
    path = options.output or files.home() / "smallest-failure.txt"
    files.write_whole(path, text, make_folder=not options.output)
    words = ["maze-rat", "watch", str(path), "--program", options.program]
    for name in given(options, *LAYOUT_OPTIONS, "form"):
        words.append(f"--{'input' if name == 'template' else name}={getattr(options, name)}")
    words += [] if question.expect is Expect.PATH else ["--expect", question.expect.value]
    words += ["--columns-first"] if options.columns_first else []
    words += [] if numbering.base() == 1 else ["--base", "0"]
    return _row(str(path), smallest) | {"text": text.decode(), "watch": join(words)}
