"""The pages of the picture book: a room's introduction, and the ending."""

import pygame

from game.devices.actions import Action, Gesture, Pointer, Press
from game.i18n import _
from game.scenes.campaign import homecoming
from game.scenes.campaign.scenery import View, picture, plan_of
from game.scenes.core.frames import Framed
from game.scenes.core.requests import Goto
from game.scenes.core.shell import Shell
from game.storage import campaign
from game.storage.campaign import Room
from game.ui.board.palettes import CREAM, GOLD
from game.ui.kit.layout import cut_bottom, cut_right, cut_top, grid, middle
from game.ui.kit.style import BANNER, BODY, HEADING, TITLE
from game.ui.kit.widgets import Button, Command, Label, Painting

_LEAST_WIDTH = 440  # Of the part of the house that is shown round a room, in the picture's units.


class _StoryPage(Framed):
    def map_button(self) -> Button:
        return Button(_("The house"), self.back, "map", aside=self.key_for(Action.BACK))

    def back(self) -> None:
        super().back()
        self.shell.go(Goto.CAMPAIGN)


class IntroductionPage(_StoryPage):
    def __init__(self, shell: Shell, room: Room, begin: Command) -> None:
        super().__init__(shell)
        self._room, self._begin = room, begin

    def build(self) -> None:
        self._show_room()
        style = self.style
        card = middle(cut_bottom(style.inset(style.screen, 12), style.px(156)), style.px(900), style.px(156))
        self.add_card(card)
        room = style.inset(card, 22, 14)
        side = middle(cut_right(room, style.px(170), style.px(20)), room.width, style.px(108))
        self.add(Label(_(self._room.name), TITLE, style.colours.accent), cut_top(room, style.px(38)))
        self.add(Label(_(self._room.story), BODY), room)
        buttons = Button(_("Go in"), self._go_in, "play"), self.map_button()
        self.add_all(zip(buttons, grid(side, 1, 2, style.px(8)), strict=True))

    def _show_room(self) -> None:
        room, style = self._room, self.style
        box = pygame.FRect(plan_of(room.id).box)
        box.inflate_ip(max(40, _LEAST_WIDTH - box.width), 90)
        others = tuple((other.id, "locked") for other in campaign.ROOMS if other != room)
        states = *others, (room.id, "occupied")
        above_card = style.screen.move_to(height=style.size[1] - style.px(130))
        view = View.fitting((box.x, box.y, box.width, box.height), above_card)
        self.add(
            Painting(lambda surface, at: surface.blit(picture("house", view, at.size, states))), style.screen
        )

    def _go_in(self) -> None:
        self.shell.stack.pop(self)
        self._begin()


class EndingPage(_StoryPage):
    """Plays the homecoming, and stays on its last frame. Any key, click or button skips to that."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._time = homecoming.END if shell.settings.reduced_motion else 0.0

    @property
    def playing(self) -> bool:
        return self._time < homecoming.END

    def tick(self, ms: int) -> None:
        if self.playing:
            before, self._time = self._time, min(homecoming.END, self._time + ms / 1000)
            for time, sound in homecoming.SOUNDS.items():
                if before < time <= self._time:
                    self.shell.sound.play(sound)
            self.shell.invalidate()

    def press(self, press: Press) -> None:
        if not self.playing:
            super().press(press)
        elif not press.repeat:  # A key may still be held from the last level.
            self._skip()

    def point(self, pointer: Pointer) -> None:
        if not self.playing:
            super().point(pointer)
        elif pointer.gesture is Gesture.DOWN:
            self._skip()

    def _skip(self) -> None:
        self._time = homecoming.END

    def build(self) -> None:
        style, time = self.style, self._time
        stage = style.screen.move_to(height=style.size[1] - style.px(50))
        self.add(Painting(lambda surface, at: homecoming.draw(surface, at, time)), stage)
        foot = middle(
            cut_bottom(style.inset(style.screen, 20, 14), style.px(64)), style.px(900), style.px(64)
        )
        words = _(homecoming.shot_at(time).words)
        if self.playing:
            self.add(Label(words, HEADING, CREAM, "centre"), foot)
            corner = cut_right(cut_top(style.inset(style.screen, 12), style.px(32)), style.px(90))
            self.add(Button(_("Skip"), self._skip), corner)
            return
        sky = style.inset(style.screen, 36, 24)
        self.add(Label(_("Home at last"), BANNER, GOLD), cut_top(sky, style.px(80)))
        self.add(
            self.map_button(),
            middle(cut_right(foot, style.px(170), style.px(20)), style.px(170), style.px(48)),
        )
        self.add(Label(f"{words}\n{self._tally()}", BODY, CREAM), foot)

    def _tally(self) -> str:
        stars, most = campaign.total_stars(self.shell.records), campaign.most_stars()
        if stars < most:
            return _("Stars: {stars} of {most}. The house still has its secrets.", stars=stars, most=most)
        return _("Every star in the house is yours. Thank you for playing!")
