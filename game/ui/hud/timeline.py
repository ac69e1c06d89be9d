"""Bars that show where a playhead is, and can be dragged to move it."""

from dataclasses import dataclass
from typing import Any

import pygame

from game.devices.actions import Pixel
from game.rules.playhead import Playhead
from game.rules.solver_run import SolverRun
from game.ui.kit import shapes
from game.ui.kit.layout import middle
from game.ui.kit.sprites import Colour, blit_centred
from game.ui.kit.style import Style
from game.ui.kit.widgets import ProgressBar, Widget

_MOST_POINTS = 160


def track_colours(style: Style) -> tuple[Colour, ...]:
    return style.colours.accent, style.colours.path, style.colours.good, style.colours.bad


def _paint_frame(surface: pygame.Surface, style: Style, focused: bool) -> None:
    surface.fill(style.colours.panel)
    style.box(surface, surface.get_rect(), style.colours.back, style.colours.edge if focused else None)


@dataclass
class SeekBar(Widget):
    playhead: Playhead[Any]
    shows_backtracks = False

    @property
    def focusable(self) -> bool:
        return True

    @property
    def _plot(self) -> pygame.Rect:
        return self.rect.inflate(-self.rect.height // 2, -self.rect.height // 4)

    def click(self, at: Pixel, style: Style) -> None:
        self.drag(at)

    def drag(self, at: Pixel) -> None:
        share = (at[0] - self._plot.left) / max(1, self._plot.width)
        self.playhead.seek(round(max(0.0, min(1.0, share)) * self.playhead.length))

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        bar = middle(self._plot, self._plot.width, style.px(12))
        ProgressBar(self.playhead.step / max(1, self.playhead.length), rect=bar).draw(surface, style, focused)


@dataclass
class Timeline(SeekBar):
    """A plot of how deep each solver's stack was at each step."""

    playhead: Playhead[SolverRun]
    shows_backtracks = True

    def _x(self, step: int) -> float:
        return self._plot.left + self._plot.width * min(1.0, step / max(1, self.playhead.length))

    def _outline(self, track: SolverRun, deepest: int) -> list[tuple[float, float]]:
        plot, stride = self._plot, 1 + len(track.depths) // _MOST_POINTS
        across, up = plot.width * track.spacing * stride / max(1, self.playhead.length), plot.height / deepest
        left, bottom = plot.bottomleft
        return [(left + across * at, bottom - up * depth) for at, depth in enumerate(track.depths[::stride])]

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours, plot = style.colours, self._plot
        self._draw_plot(surface, style, focused)
        x = round(self._x(self.playhead.step))
        surface.fill(colours.ink, (x - style.px(1), plot.top, style.px(2), plot.height))
        blit_centred(surface, shapes.disc(style.px(5), colours.ink), (x, plot.bottom))

    def _draw_plot(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours, plot, tracks = style.colours, self._plot, self.playhead.tracks
        shapes.draw_cached(surface, self.rect, _paint_frame, style, focused)
        deepest = max(1, *(max(track.depths) for track in tracks))
        for track, colour in zip(tracks, track_colours(style), strict=False):
            if len(outline := self._outline(track, deepest)) > 1:
                if len(tracks) == 1:
                    pygame.draw.polygon(
                        surface, colours.raised, [plot.bottomleft, *outline, (outline[-1][0], plot.bottom)]
                    )
                pygame.draw.aalines(surface, colour, False, outline)
