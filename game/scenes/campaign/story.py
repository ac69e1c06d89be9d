"""The pages of the picture book: a room's introduction, and the ending."""

from collections.abc import Sequence

import pygame

from game.devices.actions import Action
from game.i18n import _
from game.scenes.campaign.scenery import WHOLE, View, picture, plan_of
from game.scenes.core.frames import Framed
from game.scenes.core.requests import Goto
from game.scenes.core.shell import Shell
from game.storage import campaign
from game.storage.campaign import Room
from game.ui.kit.layout import cut_bottom, cut_right, cut_top, grid, middle
from game.ui.kit.sprites import Box
from game.ui.kit.style import BODY, TITLE
from game.ui.kit.widgets import Button, Command, Label, Painting

_LEAST_WIDTH = 440  # Of the part of the house that is shown round a room, in the picture's units.


class _StoryPage(Framed):
    def tell(self, title: str, words: str, buttons: Sequence[Button]) -> None:
        style = self.style
        card = middle(cut_bottom(style.inset(style.screen, 12), style.px(156)), style.px(900), style.px(156))
        self.add_card(card)
        room = style.inset(card, 22, 14)
        side = middle(cut_right(room, style.px(170), style.px(20)), room.width, style.px(54 * len(buttons)))
        self.add(Label(title, TITLE, style.colours.accent), cut_top(room, style.px(38)))
        self.add(Label(words, BODY), room)
        for button, cell in zip(buttons, grid(side, 1, len(buttons), style.px(8)), strict=True):
            self.add(button, cell)

    def show(self, name: str, box: Box, states: tuple[tuple[str, str], ...] = ()) -> None:
        style = self.style
        view = View.fitting(box, style.screen.move_to(height=style.size[1] - style.px(130)))
        self.add(
            Painting(lambda surface, at: surface.blit(picture(name, view, at.size, states))), style.screen
        )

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
        room = self._room
        box = pygame.FRect(plan_of(room.id).box)
        box.inflate_ip(max(40, _LEAST_WIDTH - box.width), 90)
        others = tuple((other.id, "locked") for other in campaign.ROOMS if other != room)
        self.show("house", (box.x, box.y, box.width, box.height), (*others, (room.id, "occupied")))
        self.tell(_(room.name), _(room.story), [Button(_("Go in"), self._go_in, "play"), self.map_button()])

    def _go_in(self) -> None:
        self.shell.stack.pop(self)
        self._begin()


class EndingPage(_StoryPage):
    def build(self) -> None:
        stars, most = campaign.total_stars(self.shell.records), campaign.most_stars()
        story = _(
            "You nibble through the yarn, and the whole family tumbles out to meet you. "
            "There is cheese for everyone, and enough wool for a winter of scarves."
        )
        tally = (
            _("Stars: {stars} of {most}. The house still has its secrets.", stars=stars, most=most)
            if stars < most
            else _("Every star in the house is yours. Thank you for playing!")
        )
        self.show("ending", WHOLE)
        self.tell(_("Home at last"), f"{story}\n{tally}", [self.map_button()])
