"""A scene that is mostly maze: a bar of figures above, a bar of keys below, and cameras to move."""

from functools import partial

import pygame

from game.devices.actions import PANS, Action, Context, Gesture, Pointer, Press
from game.devices.keyboard import ARROW_KEYS
from game.i18n import _
from game.rules.run import Run
from game.scenes.core.scene import Scene
from game.scenes.core.screen import Prompt, Screen
from game.scenes.core.shell import Shell
from game.scenes.dialogs.help import HelpDialog
from game.scenes.run.keeper import RunKeeper
from game.ui.anim.slide import Slide
from game.ui.board.pane import Pane
from game.ui.board.room import Picture, keep, painted
from game.ui.hud import bars
from game.ui.hud.bars import Chip, Figure
from game.ui.kit import shapes
from game.ui.kit.layout import cut_bottom, cut_right, cut_top, middle
from game.ui.kit.style import HEADING, Type
from game.ui.kit.widgets import Button, Fill, Label, Painting, Widget

_FADE_MS = 220
_SLOT_ACTIONS = (Action.SLOT, Action.SAVE, Action.LOAD)


class BoardScene(Screen):
    """Its widgets are for the mouse; keys go to `act`."""

    main_button_pans = True
    keeper: RunKeeper | None = None  # Only a run has one: a review has nothing to put in a slot.
    # These work under a run's own dialogs too.
    live_actions = frozenset({Action.RETRY, Action.NEW_MAZE, Action.UNDO, Action.REWIND, Action.COPY})

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.panes: list[Pane] = []
        self.fade_ms = 0 if shell.settings.reduced_motion else _FADE_MS
        self._chips: bars.Placed = []
        self._grabbed: Widget | Pane | None = None
        self._was_moving = False
        self._foot = 0
        self._slide: Slide | None = None

    @property
    def foot(self) -> int:
        return self._foot

    def slide_in_after(self, won: Scene) -> None:
        """`won` must still be open, so that it can be drawn for the last time."""
        if not self.instant:
            picture = pygame.Surface(self.style.size)
            won.draw(picture)
            self._slide, self.fade_ms = Slide(picture), 0

    def heading(self) -> tuple[str, list[Figure]]:
        raise NotImplementedError

    def arrange(self, room: pygame.Rect) -> None:
        """Place the panes and add the widgets between the bars."""
        raise NotImplementedError

    def act(self, press: Press) -> None:
        """The keys that every run has."""
        if not self.keeper:
            return
        if press.action is Action.MENU and self.keeper.mode.counts:
            choices = [Button(_("Continue"), self.resume, "play"), *self.choices()]
            self.keeper.pause(self, choices, self.show_help)
        else:
            self.keeper.act(press)

    def choices(self) -> list[Button]:
        """This scene's own entries in the pause menu."""
        return []

    def resume(self) -> None:
        """The pause menu was left by Continue."""

    def point_at_board(self, pointer: Pointer, block: int | None) -> None: ...

    def advance(self, ms: int) -> bool:
        """Move what is only seen, and say whether any of it is still moving."""
        raise NotImplementedError

    def menu_prompt(self) -> Prompt:
        if self.keeper and not self.keeper.mode.counts:
            return Prompt(_(self.keeper.mode.leaving), [Action.MENU])
        return Prompt(_("Menu"), [Action.MENU])

    def onward_choices(self) -> list[Button]:
        if not (self.keeper and (words := self.keeper.mode.onward)):
            return []
        return [Button(words, self.keeper.mode.go_on, "last", aside=self.key_for(Action.NEW_MAZE))]

    @property
    def open_run(self) -> Run | None:
        return self.keeper.run if self.keeper else None

    def persist(self) -> None:
        if self.keeper:
            self.keeper.persist()

    def tick(self, ms: int) -> None:
        if self.keeper:
            self.keeper.tick(ms)

    @property
    def instant(self) -> bool:
        return self.shell.settings.reduced_motion

    @property
    def focused(self) -> Widget | None:
        return self.control_at(self.shell.controls.mouse) if self is self.shell.stack.top else None

    def camera_prompts(self) -> list[Prompt]:
        scrolls = any(not pane.camera.fits for pane in self.panes)
        adrift = scrolls and any(not pane.camera.following for pane in self.panes)
        return [
            Prompt(_("Follow the rat"), [Action.FOLLOW], adrift),
            Prompt(_("Whole maze") if scrolls else _("Close up"), [Action.FIT], scrolls),
            Prompt(_("Zoom"), (Action.ZOOM_IN, Action.ZOOM_OUT), False),
            Prompt(_("Look around"), list(PANS), False),
        ]

    def mouse_help(self) -> str:
        return _("Mouse: wheel to zoom, drag to look around. The keys in the bottom bar can be clicked.")

    def build(self) -> None:
        style, room = self.style, self.style.screen
        top, bottom = cut_top(room, style.px(bars.TOP_HEIGHT)), cut_bottom(room, style.px(bars.BOTTOM_HEIGHT))
        self.arrange(room)
        self._foot = style.size[1] - room.bottom

        def draw_figures(surface: pygame.Surface, bar: pygame.Rect) -> None:
            bars.draw_figures(surface, style, bar, *self.heading())

        self.add(Painting(draw_figures), top)
        self._chips = []
        self.add_key_bar(bottom)

    def add_key_bar(self, bar: pygame.Rect) -> None:
        style = self.style
        pinned = [Prompt(_("Controls"), [Action.HELP]), self.menu_prompt()]
        chips = [
            Chip(self.keys_for(prompt), prompt.label, prompt.actions[0] if len(prompt.actions) == 1 else None)
            for prompt in (*self.prompts(), *pinned)
            if prompt.in_bar
        ]
        keyed = tuple(chip for chip in chips if chip.key)
        self._chips = bars.place_chips(style, keyed, 1 if self.shell.controls.using_pad else 2)
        mouse = self.shell.controls.mouse

        def draw_chips(surface: pygame.Surface, bar: pygame.Rect) -> None:
            bars.draw_chips(surface, style, bar, self._chips, mouse)

        self.add(Painting(draw_chips), bar)

    def tool(self, action: Action, icon: str, tip: str) -> Button:
        """A button that does what a key does."""
        tip = " · ".join(filter(None, (tip, self.keys_for(Prompt("", [action], prefer=ARROW_KEYS)))))
        return Button("", partial(self.act, Press(action)), icon, tip=tip)

    def key_button(self, words: str, action: Action, icon: str) -> Button:
        """The same with words, and with the key beside them."""
        return Button(words, partial(self.act, Press(action)), icon, aside=self.key_for(action))

    def add_note(self, room: pygame.Rect, words: str, button: Button | None = None) -> None:
        """Take a strip off the top of `room` for a level's own text."""
        if not words:
            return
        style = self.style
        aside = style.px(120) if button else 0
        height = min(style.height(words, room.width - aside - style.px(28)), style.line_height() * 3)
        strip = cut_top(room, height + style.px(10))
        self.add(Fill(style.colours.back), strip)
        if button:
            self.add(button, middle(cut_right(strip, aside), aside - style.px(8), style.px(30)))
        self.add(Label(words, align="centre"), style.inset(strip, 14, 4))

    def add_banner(self, room: pygame.Rect, words: str, kind: Type = HEADING) -> None:
        style = self.style
        rect = middle(room, style.width(words, kind) + style.px(48), style.line_height(kind) + style.px(20))

        def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
            style.box(surface, rect, style.colours.back, style.colours.accent, 16)
            style.write(surface, words, style.inset(rect, 8), kind, align="centre")

        self.add(Painting(paint), rect)

    def show_help(self) -> None:
        self.shell.stack.push(HelpDialog(self.shell, self.key_rows, self.mouse_help()))

    def press(self, press: Press) -> None:
        if press.action is Action.HELP:
            self.show_help()
            return
        self._place_cameras()
        for pane in self.panes:
            pane.act(press.action)
        self.act(press)

    def press_from_under(self, press: Press, dialog: Context) -> bool:
        live = press.action in _SLOT_ACTIONS or (
            dialog is Context.OVER_RUN and press.action in self.live_actions
        )
        if self.keeper and live:
            self.act(press)
            return True
        return False

    def point(self, pointer: Pointer) -> None:
        control = self.control_at(pointer.at)
        under = control or next((pane for pane in self.panes if pane.rect.collidepoint(pointer.at)), None)
        if pointer.gesture is Gesture.DOWN:
            self._grabbed = under
        target = self._grabbed if pointer.gesture in (Gesture.DRAG, Gesture.UP) else under
        if isinstance(target, Pane):
            if not target.point(pointer, self.main_button_pans):
                self.point_at_board(pointer, target.block_at(pointer.at))
        elif pointer.main and pointer.gesture is Gesture.DRAG and target:
            target.drag(pointer.at)
        elif pointer.main and pointer.gesture is Gesture.DOWN:
            if target:
                target.click(pointer.at, self.style)
            elif chip := next((chip for chip, rect in self._chips if rect.collidepoint(pointer.at)), None):
                self.press(Press(chip.action))

    def cover(self) -> None:
        self._grabbed, self._slide, self.fade_ms = None, None, 0

    def close(self) -> None:
        super().close()
        self._grabbed = None

    def _place_cameras(self) -> None:
        if not self._widgets:
            self.rebuild()

    def _paint_rooms(self) -> None:
        """One at a time, so that dragging the window's edge does not start a crowd of jobs."""
        for pane in self.panes:
            if pane.room and (look := pane.room.wanted) and not self.shell.jobs.named("room"):
                self.shell.jobs.start(partial(painted, look), self._show_room, name="room")

    def _show_room(self, picture: Picture) -> None:
        keep(picture)
        self.shell.invalidate()

    def animate(self, ms: int) -> None:
        fading, self.fade_ms = self.fade_ms > 0, max(0, self.fade_ms - ms)
        self._place_cameras()
        self._paint_rooms()
        moving = self.advance(ms) or fading or any(pane.view.busy for pane in self.panes)
        if self._slide:
            self._slide.advance(ms)
            moving, self._slide = True, None if self._slide.done else self._slide
        if moving or self._was_moving:
            self.shell.invalidate()
        self._was_moving = moving

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if (control := self.focused) and control.tip:
            bars.draw_tip(surface, self.style, control.rect, control.tip)
        if self._slide:
            between_bars = self.style.screen
            cut_top(between_bars, self.style.px(bars.TOP_HEIGHT))
            cut_bottom(between_bars, self.style.px(bars.BOTTOM_HEIGHT))
            self._slide.draw(surface, between_bars)
        if self.fade_ms:
            shapes.dim(surface, 1 - 0.8 * self.fade_ms / _FADE_MS)
