"""From a line of the mms protocol to what it does."""

import re
from collections.abc import Callable
from functools import partial

from game.directions import Direction
from game.teaching.programs.mouse.arena import cell_of, centre_of, side_of, size
from game.teaching.programs.mouse.body import Mouse
from game.teaching.programs.mouse.drawing import CELL_COLOURS, COLOUR, TEXT, WALLS, Change, Drawing
from game.teaching.programs.mouse.stats import NAMES

Order = Callable[[], bytes | None]  # Returns the reply, if the command has one.

ACK, CRASH = b"ack\n", b"crash\n"
_TRUTH = b"false\n", b"true\n"
_SENSORS = {
    "wallFront": 0, "wallFrontRight": 1, "wallRight": 2, "wallBackRight": 3,
    "wallBack": 4, "wallBackLeft": -3, "wallLeft": -2, "wallFrontLeft": -1,
}  # fmt: skip
_TURNS = {
    "turnLeft": -2,
    "turnLeft90": -2,
    "turnLeft45": -1,
    "turnRight": 2,
    "turnRight90": 2,
    "turnRight45": 1,
}
_STRIDES = {"moveForward": 2, "moveForwardHalf": 1}
_SIDES = {"n": Direction.N, "e": Direction.E, "s": Direction.S, "w": Direction.W}
_INTEGER = re.compile(r"\s*[-+]?0*[0-9]{1,10}\s*")
_UNPRINTABLE = re.compile("[^ -~]")
_SHOWN_TEXT = 10
_REMEMBERED, _REMEMBERED_LENGTH = 50_000, 60


class Orders(dict[bytes, Order | None]):
    """`orders[line]` is None for an invalid line. Programs repeat themselves, so each is parsed once."""

    def __init__(self, mouse: Mouse, drawing: Drawing) -> None:
        self._mouse, self._drawing, self._maze = mouse, drawing, mouse.maze

    def __missing__(self, line: bytes) -> Order | None:
        text = line.decode(errors="replace")
        words = [word for word in text.split(" ") if word]
        order = self._parse_drawing(text, words) if text.startswith(("set", "clear")) else self._parse(words)
        if len(self) >= _REMEMBERED:
            self.clear()
        if len(line) <= _REMEMBERED_LENGTH:
            self[line] = order
        return order

    def _parse(self, words: list[str]) -> Order | None:
        mouse = self._mouse
        match words:
            case [name, *rest] if name in _SENSORS and len(rest) < 2:
                turn, distance = _SENSORS[name], _count(rest)
                return lambda: _TRUTH[mouse.sees_wall(turn, distance)]
            case [name, *rest] if name in _STRIDES and len(rest) < 2:
                distance = _STRIDES[name] * _count(rest)
                return lambda: ACK if mouse.move(distance) else CRASH
            case [name] if name in _TURNS:
                return partial(_acknowledge, partial(mouse.turn, _TURNS[name]))
            case ["ackReset"]:
                return partial(_acknowledge, mouse.reset)
            case ["wasReset"]:
                return lambda: _TRUTH[mouse.reset_pressed]
            case ["mazeWidth" | "mazeHeight" as name]:
                return lambda: b"%d\n" % size(self._maze)[name == "mazeHeight"]
            case ["getStat", name] if name in NAMES:
                return lambda: f"{mouse.stats.text(name)}\n".encode()
        return None

    def _parse_drawing(self, line: str, words: list[str]) -> Order | None:
        match words:
            case ["setWall" | "clearWall" as name, x, y, side] if side in _SIDES:
                return self._put(
                    WALLS, x, y, "#" if name == "setWall" else "", self._maze.offset(_SIDES[side])
                )
            case ["setColor", x, y, colour] if colour in CELL_COLOURS:
                return self._put(COLOUR, x, y, colour)
            case ["clearColor" | "clearText" as name, x, y]:
                return self._put(COLOUR if name == "clearColor" else TEXT, x, y, "")
            case ["clearAllColor" | "clearAllText" as name]:
                return partial(self._drawing.clear, COLOUR if name == "clearAllColor" else TEXT)
            case ["setText", _, _, *_]:
                _name, x, y, *rest = line.split(" ", 3)
                return self._put(TEXT, x, y, _UNPRINTABLE.sub("?", (rest[0] if rest else line)[:_SHOWN_TEXT]))
        return None

    def _put(self, layer: int, x: str, y: str, value: str, offset: int = 0) -> Order | None:
        if (east := _integer(x)) is None or (north := _integer(y)) is None:
            return None
        centre = centre_of(self._maze, (east, north))
        return (lambda: None) if centre is None else partial(self._drawing.put, layer, centre + offset, value)

    def line_for(self, change: Change) -> str:
        """The command that makes a change."""
        verb = "set" if change.new else "clear"
        if change.layer == WALLS:
            (x, y), side = side_of(self._maze, change.block)
            return f"{verb}Wall {x} {y} {side.name.lower()}"
        x, y = cell_of(self._maze, change.block)
        return f"{verb}{'Color' if change.layer == COLOUR else 'Text'} {x} {y} {change.new}"


def _acknowledge(act: Callable[[], None]) -> bytes:
    act()
    return ACK


def _integer(word: str) -> int | None:
    """The simulator's integers have 32 bits."""
    if len(word) < 100 and _INTEGER.fullmatch(word) and -(2**31) <= int(word) < 2**31:
        return int(word)
    return None


def _count(words: list[str]) -> int:
    return _integer(words[0]) or 0 if words else 1
