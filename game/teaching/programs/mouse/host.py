"""Runs a mouse's program in one maze."""

from typing import NamedTuple

from game.i18n import _, ngettext
from game.maze import Maze
from game.progress import Progress, quietly
from game.teaching.programs.mouse.body import Mouse
from game.teaching.programs.mouse.session import Conditions, Ended, Session
from game.teaching.programs.process.child import Child, Program
from game.teaching.programs.process.command import title
from game.teaching.programs.process.ending import ProgramEnding, StopCause, with_cause
from game.teaching.programs.record import MAX_SCRIPT_LINES, ProgramKind, ProgramRecord, Script

PATIENCE_S = 5.0  # Of silence after an invalid line. Any other silence may be a sleep between runs.


class Trial(NamedTuple):
    mouse: Mouse
    ended: Ended
    reason: str
    notes: list[str]
    last_errors: list[str]

    @property
    def troubled(self) -> bool:
        return self.ended in (Ended.TIMEOUT, Ended.ERROR)

    @property
    def full_reason(self) -> str:
        reason = with_cause(self.reason, self.last_errors) if self.troubled else self.reason
        return "; ".join([reason, *self.notes])


def try_mouse(program: Program, arena: Maze, conditions: Conditions, progress: Progress = quietly) -> Trial:
    session = Session(arena, conditions)
    return _trial(session, _converse(program, session, None, progress).ending)


def record_mouse(
    program: Program, arena: Maze, conditions: Conditions, progress: Progress = quietly
) -> ProgramRecord:
    script = Script()
    session = Session(arena, conditions, script)
    child = _converse(program, session, script, progress)
    session.write_drawing()
    trial = _trial(session, child.ending)
    name, errors = title(program.command), tuple(trial.last_errors)
    return ProgramRecord(
        name, ProgramKind.MOUSE, script.text(child.errors), trial.ended.value, trial.full_reason, errors
    )


def _converse(program: Program, session: Session, script: Script | None, progress: Progress) -> Child:
    with Child(program, progress=progress) as child:
        doubtful = False
        while data := child.read():
            if script:
                script.note_errors(child.errors_written())
            replies = session.feed(data)
            if session.ended:
                child.stop(StopCause.FLOOD if session.flooded else StopCause.DONE)
                break
            if replies:
                child.write(replies)
            if doubtful or session.unanswered:
                doubtful = bool(session.unanswered)
                child.be_patient(PATIENCE_S if doubtful else None)
    return child


def _trial(session: Session, ending: ProgramEnding) -> Trial:
    mouse, notes = session.mouse, ending.notes
    if session.unanswered and ending.cut in (StopCause.TIMEOUT, StopCause.WAITING):
        notes.append(
            _("its last line, {line}, is an unknown command and gets no reply", line=session.unanswered)
        )
    elif session.invalid:
        sentence = _(
            "unknown commands were ignored: {count}, the first {line}",
            count=session.invalid,
            line=session.first_invalid,
        )
        notes.append(sentence)
    elif ending.cut is StopCause.TIMEOUT and not session.heard:
        notes.append(_("it sent no command; does it flush its output after each line?"))
    if session.ended is Ended.GOAL:
        ended, reason = Ended.GOAL, _("it reached the goal")
    elif session.ended is Ended.MOVES and mouse.moves < session.max_moves:
        ended, reason = Ended.MOVES, _("only its first {count} events are kept", count=MAX_SCRIPT_LINES)
    elif session.ended is Ended.MOVES:
        ended, reason = (
            Ended.MOVES,
            ngettext("it was stopped after {count} move", "it was stopped after {count} moves", mouse.moves),
        )
    elif ending.trouble:
        ended = Ended.TIMEOUT if ending.cut in (StopCause.TIMEOUT, StopCause.BY_USER) else Ended.ERROR
        return Trial(mouse, ended, ending.trouble, notes, ending.last_errors)
    else:
        ended, reason = Ended.EXIT, _("the program ended")
    return Trial(mouse, ended, reason, notes, ending.last_errors)
