"""The one scene for all that is played back: solvers, generators, reviews and programs.

It is given a playhead, a source that draws the boards, and the panels that stand round them.
`scenes/watch/scene.py` shows how they are put together.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import pygame

from game.devices.actions import Action, Context, Gesture, Pointer, Press
from game.i18n import N_, _
from game.rules.playhead import Playhead
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.keeper import RunKeeper
from game.ui.board.pane import Pane
from game.ui.hud.bars import Figure
from game.ui.kit.layout import cut_right
from game.ui.kit.widgets import Button, Command

Heading = tuple[str, list[Figure]]


class Key(NamedTuple):
    """What a key or a pair of keys does, with its words for the bottom bar and for F1."""

    words: str
    commands: dict[Action, Command]
    in_bar: bool = True
    prefer: tuple[str, ...] = ()  # Which of the actions' keys to show.


class Panel:
    """One part of a replay, with its own widgets and keys. It fills in only what it needs.

    It does not keep the scene: the two would hold each other, and a large maze, after the scene is left.
    """

    at_side = False  # It stands in the column beside the boards, which the player can hide.
    live_actions: frozenset[Action] = frozenset()  # These work under the pause menu too.

    def heading(self) -> Heading | None:
        """What the top bar shows, if not the source's."""
        return None

    def own_keys(self) -> Iterable[Key]:
        return ()

    def choices(self, scene: BoardScene) -> Iterable[Button]:
        """Its entries in the pause menu."""
        return ()

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        """Add widgets to the scene, and cut the space that they take off `room`."""

    def point_at_side(self, pointer: Pointer) -> None:
        """Any gesture while the column is shown."""

    def point_at_board(self, pointer: Pointer, block: int | None) -> None: ...


class Source(Panel):
    """What is played back. Its boards get the room that the other panels leave."""

    panes: list[Pane]
    menu_words = N_("Menu")

    def advance(self, ms: int) -> bool:
        """Move the rats and cameras, and say whether any of them is still moving."""
        raise NotImplementedError


class ReplayScene(BoardScene):
    """Panels are asked in their order: for room, for keys, and for entries in the pause menu."""

    def __init__(
        self,
        shell: Shell,
        playhead: Playhead[Any],
        source: Source,
        panels: Sequence[Panel],
        keeper: RunKeeper | None = None,
        context: Context = Context.WATCH,
    ) -> None:
        super().__init__(shell)
        self.playhead, self.source, self.panels = playhead, source, [*panels, source]
        self.panes, self.keeper, self.context = source.panes, keeper, context
        self.live_actions = self.live_actions.union(*(panel.live_actions for panel in panels))
        self._side = [panel for panel in panels if panel.at_side]
        self._shown_revision = playhead.revision

    @property
    def kind(self) -> type:
        return type(self.source)

    def heading(self) -> Heading:
        title, figures = next(filter(None, (panel.heading() for panel in self.panels)))
        return title, [*figures, self.keeper.slot_figure()] if self.keeper else figures

    def menu_prompt(self) -> Prompt:
        return super().menu_prompt() if self.keeper else Prompt(_(self.source.menu_words), [Action.MENU])

    def own_keys(self) -> list[Key]:
        """A key that two panels want goes to the first."""
        keys: dict[Action, Key] = {}
        for panel in self.panels:
            for key in panel.own_keys():
                keys.setdefault(next(iter(key.commands)), key)
            if panel in self._side[-1:]:
                shown = self.shell.settings.panel
                toggle = partial(self.shell.profile.change, panel=not shown)
                keys[Action.PANEL] = Key(
                    _("Hide panel") if shown else _("Show panel"), {Action.PANEL: toggle}
                )
        if self.keeper and (mode := self.keeper.mode).onward:
            keys.setdefault(Action.NEW_MAZE, Key(mode.onward, {Action.NEW_MAZE: mode.go_on_by_key}, False))
        return list(keys.values())

    def prompts(self) -> list[Prompt]:
        own = [Prompt(key.words, list(key.commands), key.in_bar, key.prefer) for key in self.own_keys()]
        return [*own, *self.camera_prompts(), *(self.keeper.prompts() if self.keeper else [])]

    def choices(self) -> list[Button]:
        return [button for panel in self.panels for button in panel.choices(self)]

    def arrange(self, room: pygame.Rect) -> None:
        if self._side and self.shell.settings.panel:
            column = cut_right(room, min(self.style.px(300), room.width * 36 // 100))
            for panel in self._side:
                panel.arrange(self, column)
        for panel in self.panels:
            if not panel.at_side:
                panel.arrange(self, room)

    def press(self, press: Press) -> None:
        if self.keeper and press.action not in (None, Action.MENU):
            self.keeper.engaged = True
        super().press(press)

    def act(self, press: Press) -> None:
        self.playhead.hurried = press.repeat
        for key in self.own_keys():
            if press.action in key.commands:
                key.commands[press.action]()
                return
        super().act(press)

    def point(self, pointer: Pointer) -> None:
        if self.keeper and pointer.gesture is Gesture.DOWN and self.control_at(pointer.at):
            self.keeper.engaged = True
        for panel in self._side if self.shell.settings.panel else ():
            panel.point_at_side(pointer)
        super().point(pointer)

    def point_at_board(self, pointer: Pointer, block: int | None) -> None:
        for panel in self.panels:
            panel.point_at_board(pointer, block)

    def tick(self, ms: int) -> None:
        super().tick(ms)
        self.playhead.tick(ms)

    def work_until(self, has_time: Callable[[], bool]) -> None:
        # A replay in motion is held by a dialog; only a jump that was asked for goes on under it.
        playhead = self.playhead
        while playhead.busy and (self is self.shell.stack.top or not playhead.running) and has_time():
            playhead.work()

    def advance(self, ms: int) -> bool:
        changed = self.playhead.revision != self._shown_revision
        self._shown_revision = self.playhead.revision
        return self.source.advance(ms) or changed or (self.playhead.running and self is self.shell.stack.top)
