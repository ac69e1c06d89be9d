"""What the board is asked to show. Scenes fill one in for each frame; drawing changes none of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.directions import Direction
from game.maze import Maze
from game.rules.engine import Rules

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


class Tether(NamedTuple):
    """The yarn of a rat that is tied."""

    blocks: Sequence[int]  # That it lies on. From the last it runs straight to the rat.
    knot: int
    left: int  # On the ball,
    length: int  # and in all.
    strain: float = 0  # From 1 to 0 while it twangs.


class RatFigure(NamedTuple):
    at: Point
    heading: float  # Degrees clockwise from north.
    pose: Pose = Pose.STAND
    phase: float = 0.0  # Seconds; it drives the legs, the tail and the nose.
    squash: float = 0.0  # 0 to 1, pressed against a wall ahead.
    coat: Coat = Coat.PLAYER
    home: float = 0.0  # 0 to 1, how far it has gone in if it cheers at a mouse hole.
    tether: Tether | None = None
    key: int | None = None  # The symbol of the key on top of its pouch.


class CatFigure(NamedTuple):
    at: Point
    next_blocks: Sequence[int] = ()  # Its next move, shown as paw prints. With none, it sits and sulks.
    pleased: bool = False  # It has caught the rat.


class Fitting(NamedTuple):
    """A plate, a gate, or a door that has been opened."""

    block: int
    moved: float  # 0 to 1: sunk, risen, swung open.
    label: str = ""
    wired_to: Sequence[int] = ()  # A plate's gates.


class RouteLine(NamedTuple):
    """A whole route from the entrance."""

    moves: tuple[tuple[int, ...], ...]  # The blocks that each move enters: none for a wait, several on ice.
    marked: int | None = None  # The first wasted move, counted from 1,
    best: bool = False  # or in a best route the move to make instead.

    @classmethod
    def of(
        cls, rules: Rules, ways: Iterable[Direction | None], marked: int | None = None, best: bool = False
    ) -> "RouteLine":
        state, moves = rules.start, []
        for way in ways:
            if turn := rules.move(state, way):
                state = turn.state
                moves.append(turn.route)
        return cls(tuple(moves), marked, best)


class Cue(Enum):
    """Something drawn over one block. Its art is `cue-NAME`."""

    FOCUS = auto()  # Pointed at, or the editor's cursor.
    WANTED = auto()  # What the rat must fetch or press first.
    BLOCKED = auto()  # The rat tries this neighbour and finds a wall,
    VISITED = auto()  # or that it has been there,
    FREE = auto()  # or that it may go.


class BlockCue(NamedTuple):
    block: int
    cue: Cue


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
    cats: Sequence[CatFigure] | None = None  # None if not in play: then tiles that move are drawn at rest.
    fittings: Sequence[Fitting] = ()
    hint: Sequence[int] = ()  # Where the next few moves end.
    route: RouteLine | None = None
    remark: str = ""  # In a bubble by the first rat.
    cues: Sequence[BlockCue] = ()
    rulers: bool = False  # Row and column numbers along the edges.
