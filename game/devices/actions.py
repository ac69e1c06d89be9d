"""Named actions, and the input that scenes receive in place of raw events."""

from enum import Enum, Flag, StrEnum, auto
from typing import NamedTuple

from game.directions import Direction

Pixel = tuple[int, int]


class Context(Flag):
    """The kind of screen. One key can mean a different action in each."""

    MENU = auto()
    OVER_RUN = auto()  # A menu on top of a run, where the run's own keys still work.
    TYPING = auto()
    PLAY = auto()
    PLAY_DIAGONAL = auto()  # With eight directions, which take four more letters.
    WATCH = auto()
    PREDICT = auto()
    EDITOR = auto()
    CLOCKWORK = auto()


class Action(StrEnum):
    """The values are stored in the settings."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    UP_LEFT = auto()
    UP_RIGHT = auto()
    DOWN_LEFT = auto()
    DOWN_RIGHT = auto()

    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    RUB_OUT = auto()
    HELP = auto()
    FULLSCREEN = auto()
    MUTE = auto()
    COPY = auto()
    PASTE = auto()

    MENU = auto()
    PAUSE = auto()
    SAVE = auto()
    LOAD = auto()
    SLOT = auto()
    RETRY = auto()
    NEW_MAZE = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    FIT = auto()
    FOLLOW = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()

    DASH = auto()
    WAIT = auto()
    UNDO = auto()
    REWIND = auto()
    HINT = auto()
    REACH = auto()
    END_RUN = auto()

    FIRST = auto()
    LAST = auto()
    REVERSE = auto()
    BACKTRACK = auto()
    PANEL = auto()
    POSITIONS = auto()
    RECURSION = auto()
    PREDICT = auto()
    POP = auto()
    MISTAKE = auto()
    DIFFERENCE = auto()
    PRESS_RESET = auto()

    LAY = auto()
    WIND_UP = auto()
    HURRY = auto()
    STEP_BACK = auto()
    STEP_ON = auto()

    PAINT = auto()
    ERASE = auto()
    REDO = auto()
    TRY_PLAY = auto()
    TRY_WATCH = auto()


DIRECTIONS = {
    Action.UP: Direction.N,
    Action.UP_RIGHT: Direction.NE,
    Action.RIGHT: Direction.E,
    Action.DOWN_RIGHT: Direction.SE,
    Action.DOWN: Direction.S,
    Action.DOWN_LEFT: Direction.SW,
    Action.LEFT: Direction.W,
    Action.UP_LEFT: Direction.NW,
}
ARROWS = (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)
DIAGONALS = (Action.UP_LEFT, Action.UP_RIGHT, Action.DOWN_LEFT, Action.DOWN_RIGHT)
PANS = {
    Action.PAN_UP: Direction.N,
    Action.PAN_LEFT: Direction.W,
    Action.PAN_DOWN: Direction.S,
    Action.PAN_RIGHT: Direction.E,
}


class Press(NamedTuple):
    """A key or a gamepad's button, such as `w`, `kp_8` or `pad_a`. A clicked prompt has no key."""

    action: Action | None
    key: str = ""
    repeat: bool = False

    @property
    def digit(self) -> str:
        return self.key[-1] if self.key.removeprefix("kp_").isdigit() else ""


class Release(NamedTuple):
    key: str


class Gesture(Enum):
    MOVE = auto()
    DOWN = auto()
    DRAG = auto()
    UP = auto()
    WHEEL = auto()


class Pointer(NamedTuple):
    gesture: Gesture
    at: Pixel
    main: bool = True  # The left button, as against the right or middle one.
    moved: Pixel = (0, 0)  # For the wheel, (0, notches away from the user).


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """What an input method holds, such as pinyin, before it becomes `Typed`. Empty when it is given up."""

    text: str


class Dropped(NamedTuple):
    path: str


class FocusLost(NamedTuple):
    """The window lost the keyboard, or a gamepad was pulled out: no release will come."""


Input = Press | Release | Pointer | Typed | Composing | Dropped | FocusLost
