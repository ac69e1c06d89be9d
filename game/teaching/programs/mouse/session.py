"""The host's side of one conversation with a mouse: bytes in, replies out."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from game.i18n import _
from game.maze import Maze
from game.teaching.programs.mouse.arena import size
from game.teaching.programs.mouse.body import Mouse
from game.teaching.programs.mouse.drawing import Drawing
from game.teaching.programs.mouse.protocol import Orders
from game.teaching.programs.record import Script
from game.teaching.programs.text import plain_line

MAX_LINE = 1 << 16
MAX_INVALID = 100_000  # Lines with no move or turn between them.
LEAST_MOVES, MOVES_PER_CELL = 10_000, 10


class Ended(StrEnum):
    EXIT = "exit"
    GOAL = "goal"
    MOVES = "moves"
    TIMEOUT = "timeout"
    ERROR = "error"


class Conditions(NamedTuple):
    until_goal: bool = False
    max_moves: int | None = None
    resets: Collection[int] = ()  # Reset is pressed after each of these numbers of moves.


class Session:
    """With a `script`, it writes there all that a replay needs, and nothing that changes nothing."""

    def __init__(self, arena: Maze, conditions: Conditions, script: Script | None = None) -> None:
        width, height = size(arena)
        self.mouse, self._drawing = Mouse(arena), Drawing()
        self.max_moves = conditions.max_moves or max(LEAST_MOVES, MOVES_PER_CELL * width * height)
        self.ended: Ended | None = None
        self.heard = self.flooded = False
        self.invalid = 0
        self.first_invalid = ""
        self.unanswered = ""  # The last line, if it was invalid.
        self._conditions, self._script = conditions, script
        self._orders = Orders(self.mouse, self._drawing)
        self._unfinished = b""
        self._steps = self._known = self._invalid_since_step = 0
        self._moves = -1
        self._press_reset()

    def feed(self, data: bytes) -> bytes:
        *lines, self._unfinished = (self._unfinished + data.replace(b"\r", b"")).split(b"\n")
        orders, mouse, replies = self._orders, self.mouse, b""
        for line in lines:
            if (order := orders[line]) is None:
                self._refuse(line)
            elif reply := order():
                if self._script:
                    self._write(self._script, line)
                if mouse.steps != self._steps and self._ends_after_step():
                    break
                replies += reply
        if lines:
            self.heard = True
            self.unanswered = "" if order else _quoted(lines[-1])
        if len(self._unfinished) > MAX_LINE or self._invalid_since_step > MAX_INVALID:
            self.ended, self.flooded = Ended.ERROR, True
        return replies

    def write_drawing(self) -> None:
        if self._script:
            for change in self._drawing.take_changes():
                self._script.add(self._orders.line_for(change))

    def _write(self, script: Script, line: bytes) -> None:
        stepped = self.mouse.steps != self._steps
        if stepped:
            self.write_drawing()
        if stepped or len(self.mouse.known) != self._known:
            self._known = len(self.mouse.known)
            script.add(" ".join(word for word in line.decode(errors="replace").split(" ") if word)[:120])

    def _ends_after_step(self) -> bool:
        mouse = self.mouse
        self._steps, self._invalid_since_step = mouse.steps, 0
        if self._conditions.resets:
            self._press_reset()
        if self._conditions.until_goal and mouse.stats.solved:
            self.ended = Ended.GOAL
        elif mouse.moves >= self.max_moves or (self._script and self._script.full):
            self.ended = Ended.MOVES
        return self.ended is not None

    def _press_reset(self) -> None:
        if self._moves != self.mouse.moves:
            self._moves = self.mouse.moves
            self.mouse.reset_pressed |= self._moves in self._conditions.resets

    def _refuse(self, line: bytes) -> None:
        self.invalid += 1
        self._invalid_since_step += 1
        self.first_invalid = self.first_invalid or _quoted(line)
        if self._script:
            self._script.print(_("Invalid command: {line}", line=line.decode(errors="replace")))


def _quoted(line: bytes) -> str:
    return '"' + plain_line(line[:60].decode(errors="replace")) + '"'
