"""What the board is asked to show. Scenes fill one in for each frame; drawing changes none of it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import pygame

from game.directions import Direction
from game.maze import Maze
from game.rules.engine import Rules
from game.rules.state import Bump, State, Turn
from game.ui.board.camera import Camera, Pixel, Point
from game.ui.board.palettes import Palette


class Pose(Enum):
    STAND = auto()
    WALK = auto()
    SNIFF = auto()
    STRAIN = auto()  # At the end of its yarn.
    GLAD = auto()  # Of a cheese.
    NIBBLE = auto()
    WAVE = auto()
    CHEER = auto()
    DIZZY = auto()  # Caught, out of time, or out of places to try.


class Coat(Enum):
    PLAYER = auto()
    FRIEND = auto()
    SOLVER = auto()  # The rival in a race.
    GHOST = auto()
    CLOCKWORK = auto()


class RatFigure(NamedTuple):
    at: Point
    heading: float  # Degrees clockwise from north.
    pose: Pose = Pose.STAND
    phase: float = 0.0  # Seconds; it drives the legs, the tail and the nose.
    squash: float = 0.0  # 0 to 1, pressed against a wall ahead.
    coat: Coat = Coat.PLAYER
    home: float = 0.0  # 0 to 1, how far it has gone in if it cheers at a mouse hole.
    blocks_to_go: int = 0  # How far it lags behind the rules.
    tied: bool = False
    wears: tuple[str, ...] = ()  # Trims from `rat.svg`, besides those of its coat.


class RouteLine(NamedTuple):
    """A whole route from the entrance."""

    moves: tuple[tuple[int, ...], ...]  # The blocks that each move enters: none for a wait, several on ice.
    starts: tuple[int, ...]  # Where each begins. After a swap, that is not where the last one ended.
    marked: int | None = None  # The first wasted move, counted from 1,
    best: bool = False  # or in a best route the move to make instead.

    @classmethod
    def of(
        cls, rules: Rules, ways: Iterable[Direction | None], marked: int | None = None, best: bool = False
    ) -> "RouteLine":
        state, moves, starts = rules.start, [], []
        for way in ways:
            if turn := rules.move(state, way):
                starts.append(state.rat)
                state = turn.state
                moves.append(turn.route)
        return cls(tuple(moves), tuple(starts), marked, best)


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
    # The newest stretch of yarn, from this block's centre to the first rat, in place of its `marks` link.
    # The second block is the one whose link is left out.
    loose_yarn: tuple[int, int] | None = None
    seen: bytes | bytearray | None = None  # With fog: 1 where the lantern has been, laid out like the tiles.
    lantern: int = 0  # With fog: its radius in blocks, round each rat that a person steers.
    rats: Sequence[RatFigure] = ()
    # None if not in play: then tiles that move are drawn at rest.
    mechanics: "Sequence[MechanicView] | None" = None
    hint: Sequence[int] = ()  # Where the next few moves end.
    reach: Iterable[int] = ()  # The blocks that a tied rat can still get to.
    route: RouteLine | None = None
    remark: str = ""  # In a bubble by the first rat.
    cues: Sequence[BlockCue] = ()
    rulers: bool = False  # Row and column numbers along the edges.


class Frame(NamedTuple):
    """One drawing of a board."""

    surface: pygame.Surface
    camera: Camera
    board: BoardState
    palette: Palette
    close_up: bool


class Card(NamedTuple):
    """What a mechanic shows beside the board. It is painted again only when its values change."""

    title: str
    height: int  # Points,
    gap: int  # and so is the room under it.
    paint: Callable[..., None]  # Takes a surface, the style, the palette, a rect, and the values.
    values: tuple[Hashable, ...]


class MechanicView:
    """Shows one mechanic of a run, a little behind the rules. Each overrides only what concerns it."""

    @property
    def moving(self) -> bool:
        return False

    def follow(self, player: int, turn: Turn) -> None:
        """A player has moved."""

    def jump(self, state: State) -> None:
        """The first player has undone a move."""

    def bumped(self, player: int, bump: Bump | None, ahead: int) -> Iterable[BlockCue]:
        """A player was kept from `ahead`. Returns the blocks to point at."""
        return ()

    def update(self, ms: float, instant: bool, blocks_to_go: list[int]) -> None:
        """Time has passed, and each player's rat still lags so far behind the rules."""

    def sparkles(self, turn: Turn) -> Iterable[int]:
        """The blocks that a move changed from afar."""
        return ()

    def figures(self) -> Iterable[Point]:
        """Where things stand that hide their block, and that a hint must not hide."""
        return ()

    def card(self, state: State) -> Card | None:
        return None

    # The layers, from the bottom up.

    def draw_flat(self, frame: Frame) -> None:
        """Under the entrance and the exits."""

    def draw_raised(self, frame: Frame) -> None:
        """Over them, but under routes and the dusk of fog."""

    def draw_lit(self, frame: Frame) -> None:
        """Over the dusk, and under the rats."""

    def draw_carried(self, frame: Frame, player: int, centre: Pixel, size: float) -> None:
        """On a player's rat."""

    def draw_on_top(self, frame: Frame) -> None:
        """Over all the rats."""
