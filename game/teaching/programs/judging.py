"""Gives a solver's program a maze, and marks what it prints."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from game.directions import Moves
from game.i18n import _
from game.maze import Maze
from game.progress import Progress, portion, quietly
from game.teaching.homework.answer import Answer, ClaimedPath, NoAnswer, Unreadable
from game.teaching.homework.expect import Expect, Form, Style
from game.teaching.homework.marking import MAX_ANSWER_BYTES, Grade, Marker, Verdict
from game.teaching.programs import causes
from game.teaching.programs.events import POP, PUSH, SolverEvent, Trace, split_output, spoilt_event
from game.teaching.programs.process.child import Child, Program
from game.teaching.programs.process.command import title
from game.teaching.programs.process.ending import ProgramEnding, StopCause, with_cause
from game.teaching.programs.process.limits import MB
from game.teaching.programs.record import MAX_SCRIPT_LINES, ProgramKind, ProgramRecord, Script
from game.teaching.programs.text import decoded, excerpt, plain_line

MAX_OUTPUT, MAX_OUTPUT_LINES = 32 * MB, 2_000_000

_LOOKED_AT_IF_CUT = MB // 4  # A program that never ends has shown its fault long before.


class Breakdown(StrEnum):
    """The verdicts on a program that did not come to its end."""

    CRASHED = "crashed"
    TIMEOUT = "timeout"


@dataclass(frozen=True)
class Question:
    maze: Maze
    moves: Moves
    expect: Expect = Expect.PATH
    style: Style = field(default_factory=Style)

    def __post_init__(self) -> None:
        # A program is told of one exit, so it is marked against that one.
        object.__setattr__(self, "maze", replace(self.maze, exits=self.maze.exits[:1]))


class Judgement(NamedTuple):
    verdict: Verdict | Breakdown
    reason: str
    grade: Grade | None  # If the program came to its end.
    notes: list[str]
    last_errors: list[str]
    seconds: float
    sent: list[str]  # The start of its input.
    cause: str = ""  # The usual one, for what went wrong.

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.RIGHT

    @property
    def full_reason(self) -> str:
        return self.reason if self.grade else with_cause(self.reason, self.last_errors)

    @property
    def remarks(self) -> list[str]:
        return [*self.notes, *([_("usual cause: {cause}", cause=self.cause)] if self.cause else [])]


class _Output(NamedTuple):
    sent: bytes
    text: str
    ending: ProgramEnding
    errors: bytes
    errors_due: list[tuple[int, int]]  # Lines of output, and the bytes of error written by then.


def try_program(program: Program, question: Question, progress: Progress = quietly) -> Judgement:
    output = _listen(program, question, portion(progress, 0, 0.9))
    return _judge(program, output, question, portion(progress, 0.9, 1))


def record_program(program: Program, question: Question, progress: Progress = quietly) -> ProgramRecord:
    output = _listen(program, question, portion(progress, 0, 0.8))
    result = _judge(program, output, question, portion(progress, 0.8, 0.9))
    script, pushed = _script(output, question, portion(progress, 0.9, 1))
    if result.grade and not pushed:
        _walk(script, question.maze, result.grade)
    cut_short = [_("only its first {count} events are kept", count=MAX_SCRIPT_LINES)] if script.full else []
    return ProgramRecord(
        title(program.command),
        ProgramKind.SOLVER,
        script.text(output.errors),
        str(result.verdict),
        "; ".join([result.full_reason, *result.remarks, *cut_short]),
        tuple(result.last_errors),
        _path(result.grade),
    )


def record_walk(name: str, maze: Maze, grade: Grade) -> ProgramRecord:
    """An answer that no program of ours was run for, walked up to its mistake."""
    script = Script()
    _walk(script, maze, grade)
    return ProgramRecord(
        name, ProgramKind.ANSWER, script.text(b""), grade.verdict.value, grade.reason, path=_path(grade)
    )


def _walk(script: Script, maze: Maze, grade: Grade) -> None:
    for position in (*map(maze.position, grade.walk), *filter(None, [grade.stumble])):
        script.add(str(SolverEvent(PUSH, position)))


def _path(grade: Grade | None) -> tuple[int, ...]:
    return grade.walk if grade and grade.verdict is Verdict.RIGHT else ()


def _listen(program: Program, question: Question, progress: Progress) -> _Output:
    data, lines, errors_due = bytearray(), 0, [(0, 0)]
    sent = program.layout.write(question.maze)
    with Child(program, sent, progress) as child:
        while chunk := child.read():
            data += chunk
            lines += chunk.count(b"\n")
            if (written := child.errors_written()) > errors_due[-1][1] < MB:
                errors_due.append((lines, written))
            if len(data) > MAX_OUTPUT or lines > MAX_OUTPUT_LINES:
                child.stop(StopCause.FLOOD)
                break
    if child.ending.cut:  # Half a line could read as another position.
        del data[data.rfind(b"\n", 0, _LOOKED_AT_IF_CUT) + 1 or _LOOKED_AT_IF_CUT :]
    return _Output(sent, decoded(bytes(data)), child.ending, child.errors, errors_due)


def _judge(program: Program, output: _Output, question: Question, progress: Progress) -> Judgement:
    ending, maze, sent = output.ending, question.maze, excerpt(output.sent)
    trace, answer, everything = _sort(output.text, question, progress)
    told = replace(question, style=replace(question.style, given_ends=program.layout.gives_entrance))
    grade = _mark(answer, everything, trace, told)
    if grade.in_doubt:
        grade = _mark(answer, everything, trace, question)
        if not ending.trouble and _ignores_ends(program, question, output.text, grade):
            grade = Grade(Verdict.WRONG, _("it ignores the entrance and the exit that it was given"), 1)
            return Judgement(grade.verdict, grade.reason, grade, [], ending.last_errors, ending.seconds, sent)
    right = grade.verdict is Verdict.RIGHT
    notes, step = ending.notes, trace.first_fault
    if step and (ending.trouble or trace.position(step) != grade.stumble):  # Else the reason tells of it.
        notes.append(_("step {step} is illegal: {fault}", step=step, fault=trace.fault(step)))
    if not right and (line := spoilt_event(everything)):
        notes.append(_("“{line}” is not an event: each needs a line to itself", line=plain_line(line)))
    if not right and (unsaid := program.layout.leaves_out(maze)):
        notes.append(unsaid)
    if not (reason := ending.trouble):
        cause = causes.of_answer(grade, maze, question.moves, question.expect)
        return Judgement(
            grade.verdict, grade.reason, grade, notes, ending.last_errors, ending.seconds, sent, cause
        )
    if right:
        reason = _("{trouble}, although its answer was right", trouble=reason)
    elif ending.cut is StopCause.TIMEOUT and not output.text:
        notes.append(_("it printed nothing; to see how far it gets, print and flush at each step"))
    verdict = Breakdown.TIMEOUT if ending.cut else Breakdown.CRASHED
    cause = "" if right else causes.of_breakdown(ending, maze, question.moves)
    return Judgement(verdict, reason, None, notes, ending.last_errors, ending.seconds, sent, cause)


def _ignores_ends(program: Program, question: Question, text: str, grade: Grade) -> bool:
    """With the ends swapped, a program that prints the exit first or counts otherwise still does so."""
    maze = question.maze
    swapped = replace(question, maze=replace(maze, start=maze.exits[0], exits=(maze.start,)))
    again = _listen(program, swapped, quietly).text
    trace, answer, everything = _sort(again, swapped, quietly)
    second = _mark(answer, everything, trace, swapped)
    return again == text or (second.verdict is Verdict.RIGHT and second.reading != grade.reading)


def _sort(text: str, question: Question, progress: Progress) -> tuple[Trace, str, str]:
    """The steps; the other text, but for remarks in the middle of the search; and all the other text."""
    maze = question.maze
    trace, goal = Trace(maze, question.moves), maze.position(maze.exits[0])
    everything: list[str] = []
    search_begins: int | None = None
    search_ends, arrived = 0, False
    for count, (end, piece) in enumerate(split_output(text, maze, question.moves)):
        if count % 2048 == 0:
            progress(end / len(text))
        if isinstance(piece, str):
            everything.append(piece)
            continue
        trace.add(piece)
        if search_begins is None:
            search_begins = search_ends = len(everything)
        if piece.kind != POP and not arrived:
            search_ends, arrived = len(everything), piece.position == goal
    return trace, "".join(everything[: search_begins or 0] + everything[search_ends:]), "".join(everything)


def _mark(answer_text: str, everything: str, trace: Trace, question: Question) -> Grade:
    marker, form = Marker(question.maze, question.moves, question.expect, question.style), question.style.form
    text = everything if question.expect is Expect.ALL else answer_text
    if not (trace.length or trace.uses_stack or everything.strip()):
        return Grade(Verdict.UNREADABLE, _("the program printed nothing"))
    if len(text) > MAX_ANSWER_BYTES:
        reason = _("apart from its events, it printed over {most} MB", most=MAX_ANSWER_BYTES // MB)
        return Grade(Verdict.UNREADABLE, reason)
    stack_counts = trace.uses_stack and form in (None, Form.TRACE)
    if stack_counts and form is Form.TRACE:
        return _mark_last_stack(marker, trace)
    try:
        answer = marker.read(text)
    except NoAnswer:
        return _mark_last_stack(marker, trace) if stack_counts else marker.mark(everything[:MAX_ANSWER_BYTES])
    except Unreadable as error:
        return Grade(Verdict.UNREADABLE, str(error))
    # One position, as in "found the exit at (5,5)", is a remark and not a path.
    remark = not answer.denies and {len(route.positions) for route in answer.routes} == {1}
    return _mark_last_stack(marker, trace) if stack_counts and remark else marker.judge(answer)


def _mark_last_stack(marker: Marker, trace: Trace) -> Grade:
    stack = trace.last_stack()
    return marker.judge(Answer([ClaimedPath(stack)] if stack else [], _("its last stack"), denies=not stack))


def _script(output: _Output, question: Question, progress: Progress) -> tuple[Script, bool]:
    """And whether it has a push."""
    script, pushed, lines = Script(), False, 0
    for count, (end, piece) in enumerate(split_output(output.text, question.maze, question.moves)):
        if count % 2048 == 0:
            progress(end / len(output.text))
        if isinstance(piece, str):
            script.print(piece.replace("\r", ""))
            lines += piece.count("\n")
        else:
            script.add(str(piece))
            lines, pushed = lines + 1, pushed or piece.kind == PUSH
        due = bisect_right(output.errors_due, lines, key=lambda mark: mark[0])
        script.note_errors(output.errors_due[due - 1][1])
        if script.full:
            break
    return script, pushed
