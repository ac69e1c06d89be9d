"""Answers that trace the stack: the worksheet's table typed in, or a log of pushes and pops."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game import numbering
from game.i18n import _
from game.maze import Maze, Position
from game.teaching.homework.answer import Answer, ClaimedPath, Flaw, Unreadable
from game.teaching.homework.direction_words import directions_in
from game.teaching.homework.expect import Form, Style
from game.teaching.homework.listings import entries_on
from game.teaching.homework.steps import moved
from game.teaching.homework.tokens import Line

STEPS_ON_A_PAGE = 47  # A worksheet with no room for the whole search asks for at least so many.

_ACTION = re.compile(
    r"(?i)(?P<start>\bstart\b|开始|起点|出发)|(?P<push>\bpush|[入进压]栈|压入)|(?P<pop>\bpop|[出退]栈|弹出)"
)
# Step, action (A), went, now at, size. `solve --trace` has the direction after the position.
_ROW = re.compile(r"(?P<step>[ni]?)A(?P<went>[da]?)(?P<at>p|nn|)(?P<later>d?)(?P<size>n)")
_HEADER = re.compile(r"(?i)\bnow\b|当前位置")


class _Row(NamedTuple):
    action: str
    at: Position | None
    went: str = ""
    size: int | None = None
    step: int | None = None


def read_trace(lines: Sequence[Line], maze: Maze, style: Style) -> Answer | None:
    """The last stack is the path. A log is read only if the user asks for it."""
    table = _table(lines)
    rows = table or (list(_log_rows(lines)) if style.form is Form.TRACE else [])
    if not rows:
        return None
    if style.columns_first:
        rows = [row._replace(at=row.at and (row.at[1], row.at[0])) for row in rows]
    start = maze.position(maze.start)
    # Step 0 is given on the sheet, and may be left out.
    bases: dict[Position | None, int] = {start: 1, (start[0] - 1, start[1] - 1): 0}
    base = bases.get(rows[0].at if rows[0].step != 1 else None, numbering.base())
    rows = [row._replace(at=row.at and (row.at[0] + 1 - base, row.at[1] + 1 - base)) for row in rows]
    stack = [rows.pop(0).at or start] if rows[0].action == "start" or rows[0].at == start else [start]
    walk = _replay(rows, stack)
    routes = [ClaimedPath(stack)] if stack else []
    reading = _("a table of steps") if table else _("its last stack")
    return Answer(routes, reading, not stack, base, table=walk if table else None)


def _table(lines: Sequence[Line]) -> list[_Row]:
    """The sheet has three columns of rows side by side, so they are put in the order of their steps."""
    rows = sorted((row for line in lines for row in _rows_on(line)), key=lambda row: row.step or 0)
    # A log names the block that a pop takes. The sheet's heading asks where the rat is then.
    logs = any(row.action == "pop" and row.at == before.at and row.size for before, row in pairwise(rows))
    if len(rows) < 2 or (logs and not any(_HEADER.search(line.text) for line in lines)):
        return []
    steps = {row.step for row in rows if row.step is not None}
    begun = {_number(line.tokens[0]) for line in lines if re.match(r"[ni][,|]?[wpd].*[np]", line.shape)}
    if steps and (lost := {*range(1, len(rows)), *(begun & {max(steps) + 1})} - steps):
        raise Unreadable(_("step {step} of its table cannot be read", step=min(lost)))
    return rows


def _rows_on(line: Line) -> Iterator[_Row]:
    if "n" not in line.shape or "w" not in line.shape or not _ACTION.search(line.text):
        return
    cells = [cell for cell in zip(line.shape, line.tokens, strict=True) if cell[0] not in ",|>."]
    tokens = tuple(token for _kind, token in cells)
    shape = "".join("A" if _ACTION.fullmatch(token) else kind for kind, token in cells)
    for found in _ROW.finditer(shape) if _ROW.match(shape) else ():
        part = {name: tokens[slice(*found.span(name))] for name in found.groupdict()}
        at = [entry.position for entry in entries_on(Line("", found["at"], part["at"]))]
        action, went = _action(tokens[found.end("step")]), "".join(part["went"] + part["later"])
        if at or part["size"] == ("0",):
            step = _number(part["step"][0]) if part["step"] else None
            yield _Row(action, at[0] if at else None, went, _number(part["size"][0]), step)


def _action(text: str) -> str:
    return str(found.lastgroup) if (found := _ACTION.search(text)) else ""


def _number(token: str) -> int:
    return int(re.findall(r"\d+", token)[0])


def _log_rows(lines: Sequence[Line]) -> Iterator[_Row]:
    for line in lines:
        action, at = _action(line.text), [entry.position for entry in entries_on(line)]
        if action == "pop" or (action == "push" and at):
            yield _Row(action, at[0] if at else None)


def _replay(rows: Sequence[_Row], stack: list[Position]) -> ClaimedPath:
    """Where the rat is after each step, and the first row that does not fit the stack."""
    walk, seen, flaws = list(stack), set(stack), []
    for step, row in enumerate(rows, 1):
        fault = ""
        if row.action == "pop":
            del stack[-1:]
        elif row.at:
            fault = _("it pushes a block that it has visited") if row.at in seen else ""
            stack.append(row.at)
            seen.add(row.at)
        if fault := fault or _misfit(row, walk[-1], stack):
            flaws.append(Flaw(step, _("step {step} is illegal: {fault}", step=step, fault=fault)))
        walk += stack[-1:]
    return ClaimedPath(walk, flaws[0] if flaws else None)


def _misfit(row: _Row, origin: Position, stack: Sequence[Position]) -> str:
    if row.size not in (None, len(stack)):
        return _("the stack's size is {size}, not {said}", size=len(stack), said=row.size)
    if stack and row.at not in (None, stack[-1]):
        return _("the pop goes back to {at}", at=numbering.label(stack[-1]))
    if stack and row.went and [moved(origin, way) for way in directions_in(row.went, True)] != stack[-1:]:
        return _("{went} does not lead to {at}", went=row.went, at=numbering.label(stack[-1]))
    return ""
