"""The panel that shows what a program printed."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.devices.actions import Action, Gesture, Pixel, Pointer
from game.i18n import _
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Key, Panel
from game.teaching.programs.watched import ProgramRun
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.style import HEADING, SMALL, Style
from game.ui.kit.widgets import Painting

_MOST_WRAPPED = 4  # Rows for one line.


class OutputPanel(Panel):
    """The lines up to the present step, each beside the step that printed it. A click goes to that step."""

    at_side = True

    def __init__(self, run: ProgramRun, percent: int) -> None:
        """It takes so many `percent` of what is left of the column."""
        self._run, self._playback, self._percent = run, run.playback, percent
        self.rect = pygame.Rect()
        self._back, self._scrolled_at = 0, 0  # Lines scrolled back, and at which step.
        self._rows: list[tuple[pygame.Rect, int]] = []

    def own_keys(self) -> Iterator[Key]:
        up, down = partial(self._scroll, 5), partial(self._scroll, -5)
        yield Key(_("Scroll the output"), {Action.PAGE_UP: up, Action.PAGE_DOWN: down}, in_bar=False)

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        self.rect = cut_top(room, room.height * self._percent // 100)
        scene.add(Painting(lambda surface, rect: self._draw(surface, scene.style)), self.rect)

    def point_at_side(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL and self.rect.collidepoint(pointer.at):
            self._scroll(3 * pointer.moved[1])
        elif pointer.gesture is Gesture.DOWN and (step := self.step_at(pointer.at)) is not None:
            self._run.seek(step)

    @property
    def _end(self) -> int:
        playback = self._playback
        return playback.printout.count(playback.step) - self._back * (self._scrolled_at == playback.step)

    def _scroll(self, back: int) -> None:
        count = self._playback.printout.count(self._playback.step)
        self._back = max(0, min(count - self._end + back, count - 1))
        self._scrolled_at = self._playback.step

    def step_at(self, at: Pixel) -> int | None:
        return next((step for row, step in self._rows if row.collidepoint(at)), None)

    def _draw(self, surface: pygame.Surface, style: Style) -> None:
        colours, playback = style.colours, self._playback
        room = style.inset(self.rect, 10, 4)
        title = style.inset(cut_top(room, style.px(28)), 4, 0)
        style.write(surface, _("Output"), title, HEADING, colours.accent)
        counts = f"{self._end} / {playback.printout.count(playback.length)}"
        style.write(surface, counts, title, SMALL, colours.soft, "right")
        style.box(surface, room, colours.back)
        room, height = style.inset(room, 5), style.line_height(SMALL)
        gutter, most = style.width(str(playback.length), SMALL) + style.px(16), room.height // height
        rows = [
            (line, words, index == 0)
            for line in playback.printout.lines(self._end - most, self._end)
            for index, words in enumerate(_wrapped(style, line.text, room.width - gutter - style.px(4)))
        ]
        if not rows:
            style.write(surface, _("Nothing printed yet"), room, SMALL, colours.soft, "centre")
        self._rows = []
        for line, words, first in rows[max(0, len(rows) - most) :]:
            row, now = cut_top(room, height), line.step == playback.step
            self._rows.append((row.copy(), line.step))
            if now:
                surface.fill(colours.raised, row)
            number = cut_left(row, gutter - style.px(10), style.px(10))
            if first:
                style.write(
                    surface, str(line.step), number, SMALL, colours.accent if now else colours.soft, "right"
                )
            if line.error:
                surface.fill(colours.bad, (row.x - style.px(6), row.y, style.px(2), row.height))
            style.write(surface, words, row, SMALL, colours.ink if now else colours.soft)


def _wrapped(style: Style, words: str, width: int) -> tuple[str, ...]:
    """A line that fits keeps its spaces, so that a printed grid keeps its shape."""
    return (
        (words,) if style.width(words, SMALL) <= width else style.lines(words, width, SMALL)[:_MOST_WRAPPED]
    )
