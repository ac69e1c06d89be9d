"""The `push`, `pop` and `visit` lines of a solver's program, and the steps that they make."""

import re
from array import array
from collections.abc import Iterator
from itertools import compress, count
from typing import NamedTuple

from game import numbering
from game.directions import Moves
from game.i18n import N_, _
from game.maze import WALL, Maze, Position
from game.neighbours import Neighbours

START, PUSH, POP, VISIT = range(4)
VERBS = ("start", "push", "pop", "visit")

_QUOTED = 30  # Characters on each side of a spoilt event.
_NUMBER = r"(-?[0-9]{1,9})"
_EVENT = re.compile(
    rf"^[ \t]*+(?:(push|visit|pop)[ \t(]++{_NUMBER}[ \t,]++{_NUMBER}[ \t)]*+|pop[ \t]*+)\r*+(?:\n|\Z)",
    re.MULTILINE | re.IGNORECASE | re.ASCII,
)
_LIKE_AN_EVENT = re.compile(r"(?:push|visit)[ \t(:]++[0-9]++[ \t,]++[0-9]", re.IGNORECASE)


class SolverEvent(NamedTuple):
    kind: int
    position: Position = (0, 0)  # A pop has none.

    def __str__(self) -> str:
        return "pop" if self.kind == POP else "{} {} {}".format(VERBS[self.kind], *self.position)


_POP = SolverEvent(POP)


def parse_event(line: str) -> SolverEvent | None:
    return _event(found, 0) if (found := _EVENT.match(line)) else None


def split_output(text: str, maze: Maze, moves: Moves) -> Iterator[tuple[int, SolverEvent | str]]:
    """The events, counted from 1, and the stretches of other text; each with the index of its end."""
    done, shift = 0, None
    for found in _EVENT.finditer(text):
        if found.start() > done:
            yield found.start(), text[done : found.start()]
        done = found.end()
        if shift is None and found[1]:
            shift = _shift((int(found[2]), int(found[3])), maze, moves)
        yield done, _event(found, shift or 0)
    if done < len(text):
        yield len(text), text[done:]


def spoilt_event(remarks: str) -> str:
    """The first line that would be an event but for other text in it, as after a print with no newline."""
    if not (found := _LIKE_AN_EVENT.search(remarks)):
        return ""
    first = max(remarks.rfind("\n", 0, found.start()) + 1, found.start() - _QUOTED)
    return remarks[first : found.end() + _QUOTED].partition("\n")[0].strip()


def _event(found: re.Match[str], shift: int) -> SolverEvent:
    kind = VERBS.index((found[1] or "pop").lower())
    return _POP if kind == POP else SolverEvent(kind, (int(found[2]) + shift, int(found[3]) + shift))


def _shift(first: Position, maze: Maze, moves: Moves) -> int:
    """Events count as the input does, unless the first can only be the entrance counted the other way."""
    usual, other = 1 - numbering.base(), numbering.base()
    as_given = first[0] + usual, first[1] + usual
    could_be_a_move = moves.diagonals and maze.contains(as_given)
    is_entrance = (first[0] + other, first[1] + other) == maze.position(maze.start)
    return other if is_entrance and not could_be_a_move else usual


class Trace:
    """Steps as the stack solver counts them: the entrance is on the stack at step 0, printed or not.

    A visit of the block that is pushed just before or after it is part of that push.
    """

    def __init__(self, maze: Maze, moves: Moves) -> None:
        self.maze, self.moves = maze, moves
        row, col = maze.position(maze.start)
        self.kinds = bytearray([START])
        self._rows, self._cols = array("i", [row]), array("i", [col])  # A pop has those of what it took.
        self.stack = array("I", [0])  # The step that pushed each entry.
        self.uses_stack = False
        self.faults = [""]  # For each step, what is illegal in it, marked with N_.
        self._entrance_pushed = False
        self._stacked = bytearray(len(maze.tiles))
        self._stacked[maze.start] = True
        self._offsets = {direction.delta: maze.offset(direction) for direction in moves.order}
        self._neighbours = Neighbours(maze.tiles, maze.stride, moves)
        self._taken: Position | None = None  # Just popped: some searches push its neighbours next.

    @property
    def length(self) -> int:
        return len(self.kinds) - 1

    @property
    def first_fault(self) -> int | None:
        return next(compress(count(), self.faults), None)

    def position(self, step: int) -> Position:
        return self._rows[step], self._cols[step]

    def floor(self, position: Position) -> int | None:
        maze = self.maze
        block = position[0] * maze.stride + position[1]
        return block if maze.contains(position) and maze.tiles[block] != WALL else None

    def last_stack(self) -> list[Position]:
        alone = len(self.stack) == 1 and not self._entrance_pushed
        return [] if alone else list(map(self.position, self.stack))

    def fault(self, step: int) -> str:
        return _(self.faults[step], at=numbering.label(self.position(step)))

    def add(self, event: SolverEvent) -> None:
        kind, position = event
        if kind == PUSH:
            self._push(position)
        elif kind == POP:
            self._pop()
        elif not (self.uses_stack and position in (self._top(), self._taken)):
            self._step(VISIT, position, "" if self.floor(position) else self._off_floor(position))

    def _push(self, position: Position) -> None:
        if self.kinds[-1] == VISIT and self.position(self.length) == position:
            del self.kinds[-1], self._rows[-1], self._cols[-1], self.faults[-1]
        first, self.uses_stack = not self.uses_stack, True
        if first and position == self._top():
            self._entrance_pushed = True
            return
        if not (block := self.floor(position)):
            fault = self._off_floor(position)
        else:
            fault = self._bad_move(block, position)
            self._stacked[block] = True
        self._step(PUSH, position, fault)
        self.stack.append(self.length)

    def _pop(self) -> None:
        if (top := self._top()) is None:
            self._step(POP, self.position(self.length), N_("it pops an empty stack"))
            return
        self.stack.pop()
        self._stacked[self.floor(top) or 0] = False
        self._step(POP, top, "")
        self._taken = top

    def _top(self) -> Position | None:
        return self.position(self.stack[-1]) if self.stack else None

    def _off_floor(self, position: Position) -> str:
        return N_("{at} is a wall") if self.maze.contains(position) else N_("{at} is outside the maze")

    def _bad_move(self, block: int, position: Position) -> str:
        if self._stacked[block]:
            return N_("{at} is on the stack already")
        # The textbook's own code pops a block and pushes it again, to go on from it.
        if position == self._taken:
            return ""
        fault = N_("{at} is not one move from the top of the stack")
        for origin in filter(None, (self._top(), self._taken)):
            if offset := self._offsets.get((position[0] - origin[0], position[1] - origin[1])):
                if not self._neighbours.cuts_corner(block - offset, offset):
                    return ""
                fault = N_("the move to {at} cuts the corner of a wall")
        return fault

    def _step(self, kind: int, position: Position, fault: str) -> None:
        self.kinds.append(kind)
        self._rows.append(position[0])
        self._cols.append(position[1])
        self.faults.append(fault)
