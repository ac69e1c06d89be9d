"""The panel that works the playhead: play, stop, step, seek and change speed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from game.devices.actions import Action, Press
from game.i18n import N_, _
from game.rules.playhead import END, FLAT_OUT, Playhead
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Key, Panel
from game.ui.hud.timeline import SeekBar
from game.ui.kit.layout import cut_bottom, cut_left, cut_right, middle
from game.ui.kit.style import SMALL_BOLD, STRONG
from game.ui.kit.widgets import Button, Fill, Label

WIDE = 880  # Points. With less, the seek bar gets a row of its own.

_TOOLS = {
    Action.FIRST: ("first", N_("First step")),
    Action.REVERSE: ("reverse", N_("Play in reverse")),
    Action.LEFT: ("left", N_("Step back")),
    Action.RIGHT: ("right", N_("Step forward")),
    Action.BACKTRACK: ("backtrack", N_("Next backtrack")),
    Action.LAST: ("last", N_("Last step")),
}


def speed_text(interval_ms: float) -> str:
    if interval_ms == FLAT_OUT:
        return _("flat out")
    if interval_ms < 1:
        return _("{count}/s", count=round(1000 / interval_ms))
    return _("{value} ms", value=round(interval_ms))


class Transport(Panel):
    live_actions = frozenset({Action.LEFT, Action.RIGHT, Action.FIRST, Action.LAST})

    def __init__(
        self,
        playhead: Playhead[Any],
        extras: Callable[[], list[Button]] = list,
        seek_bar: SeekBar | None = None,
        play_words: str = N_("Play on"),
    ) -> None:
        """`extras` makes further buttons, for the right end."""
        self._playhead, self._extras, self._play_words = playhead, extras, play_words
        self._seek_bar = seek_bar or SeekBar(playhead)

    @property
    def _stoppable(self) -> bool:
        return self._playhead.running or self._playhead.step != self._playhead.target

    def own_keys(self) -> Iterator[Key]:
        """Starting again is left to the other panels, and so is Play at the end."""
        playhead = self._playhead
        seek, change_speed = playhead.seek, playhead.change_speed
        if self._stoppable:
            yield Key(_("Stop"), {Action.PAUSE: playhead.stop})
        elif not playhead.ended:
            yield Key(_(self._play_words), {Action.PAUSE: playhead.play})
        back, forward = partial(seek, playhead.step - 1), partial(seek, playhead.step + 1)
        yield Key(_("Step"), {Action.LEFT: back, Action.RIGHT: forward})
        yield Key(
            _("Speed"), {Action.UP: partial(change_speed, True), Action.DOWN: partial(change_speed, False)}
        )
        first, last = partial(seek, 0), partial(seek, END)
        yield Key(_("First or last step"), {Action.FIRST: first, Action.LAST: last}, in_bar=False)
        reverse = playhead.stop if playhead.running and playhead.reverse else partial(playhead.play, True)
        yield Key(_("Play in reverse"), {Action.REVERSE: reverse}, in_bar=False)

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style = scene.style
        narrow = room.width < style.px(WIDE)
        strip = cut_bottom(room, style.px(80 if narrow else 50))
        scene.add(Fill(style.colours.panel), strip)
        strip = style.inset(strip, 10, 0).move(0, -style.px(6))
        row = cut_bottom(strip, style.px(34 if narrow else 40), style.px(4))
        self._add_buttons(scene, row, narrow)
        scene.add(self._seek_bar, cut_bottom(strip, style.px(34)) if narrow else row)

    def _add_buttons(self, scene: BoardScene, row: pygame.Rect, narrow: bool) -> None:
        """Takes what they need from both ends of `row`, and leaves the middle."""
        style, kind = scene.style, SMALL_BOLD if narrow else STRONG
        side, gap = min(style.px(32), row.width // 17), style.px(6)
        if self._stoppable:
            words, action, icon = _("Stop"), Action.PAUSE, "stop"
        elif self._playhead.ended:
            words, action, icon = _("Again"), Action.RETRY, "retry"
        else:
            words, action, icon = _(self._play_words), Action.PAUSE, "play"
        main = Button(words, partial(scene.act, Press(action)), icon, kind=kind, align="centre")
        scene.add(main, cut_left(row, side * 7 // 2, gap))
        for action, (icon, tip) in _TOOLS.items():
            if action is not Action.BACKTRACK or self._seek_bar.shows_backtracks:
                scene.add(scene.tool(action, icon, _(tip)), cut_left(row, side, style.px(3)))
        for extra in reversed(self._extras()):
            width = max(side * 13 // 4, style.width(extra.text, kind) + style.px(16))
            scene.add(replace(extra, icon="", kind=kind, align="centre"), cut_right(row, width, gap))
        speed = cut_right(row, min(side * 4, row.width), gap)
        scene.add(scene.tool(Action.UP, "plus", _("Faster")), cut_right(speed, side * 5 // 6))
        scene.add(scene.tool(Action.DOWN, "minus", _("Slower")), cut_left(speed, side * 5 // 6, style.px(3)))
        one_line = middle(speed, speed.width, style.line_height(SMALL_BOLD))
        scene.add(Label(speed_text(self._playhead.interval_ms), SMALL_BOLD, align="centre"), one_line)
