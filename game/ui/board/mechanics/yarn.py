"""The yarn of a tied rat: the knot, the thread, and the ball on the rat's back."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.i18n import _, ngettext
from game.rules.mechanics.yarn import CROSSING, NO_WAY_BACK, OUT_OF_YARN, PUSHED, TIED, Yarn
from game.rules.play import PlayRun
from game.rules.state import Bump, State, Turn
from game.ui.board.camera import Camera, Pixel, Point
from game.ui.board.near import stamps
from game.ui.board.palettes import BLACK, CREAM, INK, WHITE, Palette
from game.ui.board.rat import load_place
from game.ui.board.state import BlockCue, Card, Cue, Frame, MechanicView, RatFigure
from game.ui.kit.layout import cut_bottom
from game.ui.kit.sprites import Colour, blit_centred, dyed, mix, sprite
from game.ui.kit.style import SMALL, Style
from game.ui.kit.text import haloed

_WIND_MS = 320
_STRAIN_MS = 450
_SLACKS = (0, 12, 20, 28)  # How wavy the thread lies, by the yarn that is left.
_TWANGS = 5
_CARD_HEIGHT, _CARD_GAP = 118, 8


class Tether(NamedTuple):
    """One rat's yarn as it is seen."""

    blocks: tuple[int, ...]  # That it lies on. From the last it runs straight to the rat.
    knot: int | None  # Loose yarn has none, and nor have twins.
    left: int  # On the ball.
    slack: int
    strain: float  # From 1 to 0 while it twangs.


class _Reel:
    """One rat's last move: the yarn pays out as the rat goes, and winds in after a tie."""

    def __init__(self, state: State, turn: Turn | None = None) -> None:
        self.state = state
        self.before = turn.before if turn else state
        tied = turn is not None and TIED in turn.events
        # After a push: the stack as it would be with no tie.
        self.laid: tuple[int, ...] = ()
        if turn and PUSHED in turn.events:
            self.laid = turn.before.yarn + turn.route if tied else state.yarn
        self.wind_ms, self.strain_ms = float(_WIND_MS * tied), 0.0


class YarnView(MechanicView):
    def __init__(self, yarn: Yarn, run: PlayRun) -> None:
        self._yarn, self._length = yarn, yarn.maze.yarn
        self._reels = [_Reel(player.state) for player in run.players]

    @property
    def moving(self) -> bool:
        return any(reel.wind_ms or reel.strain_ms for reel in self._reels)

    def follow(self, player: int, turn: Turn) -> None:
        self._reels[player] = _Reel(turn.state, turn)

    def jump(self, state: State) -> None:
        self._reels[0] = _Reel(state)

    def bumped(self, player: int, bump: Bump | None, ahead: int) -> list[BlockCue]:
        if bump in (OUT_OF_YARN, CROSSING):
            self._reels[player].strain_ms = _STRAIN_MS
        return [BlockCue(ahead, Cue.BLOCKED)] if bump in (CROSSING, NO_WAY_BACK) else []

    def update(self, ms: float, instant: bool, blocks_to_go: list[int]) -> None:
        for reel, behind in zip(self._reels, blocks_to_go, strict=True):
            reel.strain_ms = 0 if instant else max(0, reel.strain_ms - ms)
            if not behind:
                reel.wind_ms = 0 if instant else max(0, reel.wind_ms - ms)

    def tether(self, player: int, rat: RatFigure) -> Tether:
        reel = self._reels[player]
        blocks, shown, laid = reel.state.yarn, reel.state, reel.laid
        if laid and rat.blocks_to_go:
            blocks, shown = laid[: max(1, len(laid) - rat.blocks_to_go)], reel.before
        elif reel.wind_ms:
            blocks = laid[-1 - int((len(laid) - 1) * reel.wind_ms / _WIND_MS) :]
        knot = None if shown.loose or self._yarn.maze.twins else shown.yarn[0]
        left = self._length + 1 - len(blocks)
        slack = _SLACKS[-1 if shown.loose else min(left, len(_SLACKS) - 1)]
        return Tether(blocks, knot, left, slack, reel.strain_ms / _STRAIN_MS)

    def card(self, state: State) -> Card:
        if state.loose:
            words = ngettext("{count} block", "{count} blocks", self._length)
            return Card(_("Cut loose"), _CARD_HEIGHT, _CARD_GAP, _paint_loose_card, (words,))
        values = self._yarn.left(state), self._length, _("of {length}", length=self._length)
        return Card(_("Yarn left"), _CARD_HEIGHT, _CARD_GAP, _paint_card, values)

    def draw_raised(self, frame: Frame) -> None:
        for player, rat in enumerate(frame.board.rats[: len(self._reels)]):
            _draw_tether(frame, self.tether(player, rat), rat.at)

    def draw_carried(self, frame: Frame, player: int, centre: Pixel, size: float) -> None:
        rat = frame.board.rats[player]
        x, y = centre + load_place(rat) * size / 100
        left = self.tether(player, rat).left
        reel = self._reels[player]
        if (reel.before if rat.blocks_to_go else reel.state).loose:
            return  # It never runs out, so there is nothing to count.
        draw_ball(frame.surface, (x, y), size * 0.58, left, self._length, frame.palette.thread)


def _draw_tether(frame: Frame, tether: Tether, rat: Point) -> None:
    surface, camera, palette, maze = frame.surface, frame.camera, frame.palette, frame.board.maze
    slack = tether.slack
    if tether.strain:
        slack = 8 * round(3 * tether.strain * math.sin(tether.strain * _TWANGS * math.tau))
    size, view = max(1, round(camera.zoom)), camera.visible().inflate(2, 2)
    links = [
        (camera.to_screen((row, col)), _link(palette, size, (to_col - col, to_row - row), slack))
        for (row, col), (to_row, to_col) in pairwise(map(maze.position, tether.blocks))
        if view.collidepoint(col, row)
    ]
    for layer in range(2):  # All the edging first, so that the links join.
        strands = ((x, y, link[layer]) for (x, y), link in links)
        surface.fblits([(art, (x + left, y + top)) for x, y, (art, left, top) in strands])
    draw_loose_end(surface, camera, maze.position(tether.blocks[-1]), rat, palette)
    if tether.knot:
        knot = camera.to_screen(maze.position(tether.knot))
        blit_centred(surface, dyed("knot", size, palette.thread), knot)


def draw_loose_end(
    surface: pygame.Surface, camera: Camera, start: Point, end: Point, palette: Palette
) -> None:
    """The yarn between a block's centre and a rat that is on its way."""
    first, last = Vector2(camera.to_screen(start)), Vector2(camera.to_screen(end))
    if first == last:
        return
    for colour, extra in (mix(palette.thread, BLACK, 0.42), 4), (palette.thread, -1):
        side = (last - first).normalize().rotate(90) * (stamps.YARN_WIDTH + extra) * camera.zoom / 200
        pygame.draw.polygon(surface, colour, (first + side, last + side, last - side, first - side))
    pygame.draw.aacircle(surface, palette.thread, first, (stamps.YARN_WIDTH - 1) * camera.zoom / 200)


def _paint_card(
    surface: pygame.Surface,
    style: Style,
    palette: Palette,
    room: pygame.Rect,
    left: int,
    length: int,
    of: str,
) -> None:
    style.write(surface, of, cut_bottom(room, style.px(20)), SMALL, style.colours.soft, "centre")
    draw_ball(surface, room.center, style.px(60), left, length, palette.thread)


def _paint_loose_card(
    surface: pygame.Surface, style: Style, palette: Palette, room: pygame.Rect, length: str
) -> None:
    style.write(surface, length, cut_bottom(room, style.px(20)), SMALL, style.colours.soft, "centre")
    blit_centred(surface, sprite("scissors", style.px(60)), room.center)


def draw_ball(
    surface: pygame.Surface, centre: Pixel, size: float, left: int, length: int, colour: Colour
) -> None:
    """`size` is that of the full ball. When the yarn is all out, only its bare core is left."""
    if left:
        blit_centred(surface, dyed("yarn-ball", round(size * (0.55 + 0.45 * left / length)), colour), centre)
    else:
        for ring, radius in (INK, 0.27), (CREAM, 0.23):
            pygame.draw.aacircle(surface, ring, centre, size * radius)
    ink, halo = (WHITE, INK) if left else (INK, CREAM)
    blit_centred(surface, haloed(str(left), max(9, round(size * 0.54)), ink, halo), centre)


@lru_cache(maxsize=48)
def _link(palette: Palette, size: int, way: tuple[int, int], slack: int) -> tuple[stamps.Stamp, stamps.Stamp]:
    end = way[0] * 100, way[1] * 100
    return stamps.carve(stamps.yarn_edging(end, palette, slack), size), stamps.carve(
        stamps.yarn(end, palette, slack), size
    )
