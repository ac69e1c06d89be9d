"""Runs a program again and again: on the suite, and then for the smallest maze that fails in the same way."""

import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.i18n import _
from game.maze import Maze
from game.progress import Progress, portion
from game.teaching.programs import causes, suite
from game.teaching.programs.judging import Breakdown, Judgement, Question, try_program
from game.teaching.programs.process.child import Program
from game.teaching.programs.shrinking import shrink

BUDGET_S = 30
_LEAST_TIMEOUT_S, _SLACK = 0.5, 4


class MarkedRun(NamedTuple):
    question: Question
    result: Judgement


class _OutOfTime(Exception):
    pass


def try_suite(program: Program, questions: dict[str, Question], progress: Progress) -> dict[str, MarkedRun]:
    """It ends at the first timeout, since the rest could each take as long."""
    attempts, count = dict[str, MarkedRun](), len(questions)
    for done, (name, question) in enumerate(questions.items()):
        result = try_program(program, question, portion(progress, done / count, (done + 1) / count))
        attempts[name] = MarkedRun(question, result)
        if result.verdict is Breakdown.TIMEOUT:
            break
    return attempts


def smallest_failure(program: Program, attempts: Collection[MarkedRun], progress: Progress) -> MarkedRun:
    """Shrinks the first of `attempts` that is not right."""
    smallest = failure = next(attempt for attempt in attempts if not attempt.result.right)
    began, verdict, hurried = time.monotonic(), failure.result.verdict, program
    if verdict is Breakdown.TIMEOUT:
        # Waiting out the whole limit at each try would take minutes, so only the last is given that.
        usual = max(
            (each.result.seconds for each in attempts if each.result.verdict is not verdict), default=0
        )
        hurried = program._replace(timeout=min(program.timeout, max(_LEAST_TIMEOUT_S, _SLACK * usual)))

    def report(share_of_a_run: float) -> None:
        progress(min(1, (time.monotonic() - began) / BUDGET_S))

    def fails(maze: Maze) -> bool:
        nonlocal smallest
        if time.monotonic() - began > BUDGET_S:
            raise _OutOfTime
        if program.layout.leaves_out(maze):
            return False
        question = replace(failure.question, maze=maze)
        if (result := try_program(hurried, question, report)).verdict == verdict:
            smallest = MarkedRun(question, result)
        return result.verdict == verdict

    with suppress(_OutOfTime):
        shrink(failure.question.maze, fails)
    maze = smallest.question.maze
    if verdict is not Breakdown.TIMEOUT and max(maze.rows, maze.cols) > suite.ROOM_SIDE:
        # It was right on every smaller maze, so size is the trouble, however that shows.
        return smallest._replace(result=smallest.result._replace(cause=_(causes.TOO_DEEP)))
    if hurried == program or smallest is failure:
        return smallest
    result = try_program(program, smallest.question, report)
    return MarkedRun(smallest.question, result) if result.verdict == verdict else failure
