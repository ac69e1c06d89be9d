"""Answers that trace the stack: the worksheet's table typed in, or a log of pushes and pops."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game import numbering
from game.i18n import _
from game.maze import Maze, Position
from game.teaching.homework.answer import Answer, ClaimedPath, Flaw
from game.teaching.homework.direction_words import directions_in
from game.teaching.homework.expect import Form, Style
from game.teaching.homework.listings import entries_on
from game.teaching.homework.steps import moved
from game.teaching.homework.tokens import Line

_ACTION = re.compile(
    r"(?i)(?P<start>\bstart\b|开始|起点|出发)|(?P<push>\bpush|[入进压]栈|压入)|(?P<pop>\bpop|[出退]栈|弹出)"
)
# Step, action, went, now at, size. `solve --trace` has the direction later, and more columns.
_ROW = re.compile(r"(?P<step>[ni]?)w(?P<went>[da]?)(?P<at>p|nn|)(?P<later>d?)(?P<size>n?)(?:nw.*)?")


class _Row(NamedTuple):
    action: str
    at: Position | None
    went: str = ""
    size: int | None = None


def read_trace(lines: Sequence[Line], maze: Maze, style: Style) -> Answer | None:
    """The last stack is the path. A log is read only if the user asks for it."""
    rows = list(_table_rows(lines))
    is_table = len(rows) > 1 and (rows[0].action == "start" or all(row.size is not None for row in rows))
    if not is_table:
        rows = list(_log_rows(lines)) if style.form is Form.TRACE else []
    if not rows:
        return None
    start = maze.position(maze.start)
    order = -1 if style.columns_first else 1
    first = (rows[0].at or start)[::order]
    base = next(
        (each for each in numbering.BASES if first == (start[0] - 1 + each, start[1] - 1 + each)), None
    )
    if base is None:  # Step 0 is given on the sheet, and may be left out.
        base = numbering.base()
    shift = 1 - base
    rows = [
        row._replace(at=row.at and (row.at[::order][0] + shift, row.at[::order][1] + shift)) for row in rows
    ]
    stack = [rows.pop(0).at or start] if rows[0].action == "start" or rows[0].at == start else [start]
    table = _replay(rows, stack)
    routes = [ClaimedPath(stack)] if stack else []
    if is_table:
        return Answer(routes, _("a table of steps"), not stack, base, table=table)
    return Answer(routes, _("its last stack"), not stack, base)


def _table_rows(lines: Sequence[Line]) -> Iterator[_Row]:
    for line in lines:
        if not re.match(r"\|?[ni]?[,|]?w[,|>dapn]", line.shape):
            continue
        cells = [cell for cell in zip(line.shape, line.tokens, strict=True) if cell[0] not in ",|>"]
        shape, tokens = "".join(kind for kind, _token in cells), tuple(token for _kind, token in cells)
        found = _ROW.fullmatch(shape)
        if (
            found
            and (found["step"] or found["size"])
            and (action := _ACTION.match(tokens[found.end("step")]))
        ):
            part = {name: tokens[slice(*found.span(name))] for name in found.groupdict()}
            at = [entry.position for entry in entries_on(Line("", found["at"], part["at"]))]
            size = int(float(part["size"][0])) if part["size"] else None
            yield _Row(
                str(action.lastgroup), at[0] if at else None, "".join(part["went"] + part["later"]), size
            )


def _log_rows(lines: Sequence[Line]) -> Iterator[_Row]:
    for line in lines:
        if (action := _ACTION.search(line.text)) and action.lastgroup != "start":
            at = [entry.position for entry in entries_on(line)]
            if at or action.lastgroup == "pop":
                yield _Row(str(action.lastgroup), at[0] if at else None)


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
