"""What the board is asked to show. Scenes fill one in for each frame; drawing changes none of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.maze import Maze

Point = tuple[float, float]  # Row and column; whole numbers are the centres of blocks.


class Pose(Enum):
    STAND = auto()
    WALK = auto()
    SNIFF = auto()
    CHEER = auto()
    DIZZY = auto()  # Caught, out of time, or out of places to try.


class Coat(Enum):
    PLAYER = auto()
    FRIEND = auto()
    SOLVER = auto()  # The rival in a race.
    GHOST = auto()


class RatFigure(NamedTuple):
    at: Point
    heading: float  # Degrees clockwise from north.
    pose: Pose = Pose.STAND
    phase: float = 0.0  # Seconds; it drives the legs, the tail and the nose.
    squash: float = 0.0  # 0 to 1, pressed against a wall ahead.
    coat: Coat = Coat.PLAYER


class CatFigure(NamedTuple):
    at: Point
    next_blocks: Sequence[int] = ()  # Its next move, shown as paw prints. With none, it sits and sulks.


class Cue(Enum):
    """Something drawn over one block. Its art is `cue-NAME`."""

    FOCUS = auto()  # Pointed at, or the editor's cursor.
    HINT = auto()  # A block of the hinted route; `text` numbers it.
    BLOCKED = auto()  # The rat tries this neighbour and finds a wall,
    VISITED = auto()  # or that it has been there,
    FREE = auto()  # or that it may go.


class BlockCue(NamedTuple):
    block: int
    cue: Cue
    text: str = ""


@dataclass
class BoardState:
    maze: Maze
    revision: int = 0  # Differs whenever `tiles`, `marks` or `seen` have changed.
    tiles: bytes | bytearray | None = None  # In place of `maze.tiles`: items taken, a maze half built.
    marks: bytes | bytearray | None = None  # See `solvers.marks`.
    label: Callable[[int], str] | None = None  # Written on marked blocks when they are large enough.
    # The newest piece of yarn, from this block's centre to the first rat, in place of its `marks` link.
    # The second block is the one whose link is left out.
    loose_yarn: tuple[int, int] | None = None
    seen: bytes | bytearray | None = None  # With fog: 1 where the lantern has been, laid out like the tiles.
    lantern: int = 0  # With fog: its radius in blocks, round each rat that a person steers.
    rats: Sequence[RatFigure] = ()
    cats: Sequence[CatFigure] | None = None  # None draws a cat on each CAT tile; otherwise those are floor.
    cues: Sequence[BlockCue] = ()
    rulers: bool = False  # Row and column numbers along the edges.
