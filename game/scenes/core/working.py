"""Stands on top while a job runs. A short job ends before this is ever seen."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pygame

from game.devices.actions import Action
from game.i18n import _
from game.jobs import Job
from game.scenes.core.frames import Dialog
from game.scenes.core.screen import Screen
from game.ui.kit import shapes
from game.ui.kit.layout import cut_top
from game.ui.kit.widgets import Button, ProgressBar

if TYPE_CHECKING:
    from game.scenes.core.shell import Shell

_UNSEEN_MS = 250


class WorkingScene(Dialog):
    takes_any_key = True

    def __init__(
        self, shell: Shell, title: str, job: Job[Any], finish: Callable[[], None], vital: bool
    ) -> None:
        super().__init__(shell)
        self.job = job
        self.holds_input = True
        self._title, self._finish = title, finish
        self._vital = vital  # The game does not end before the job has.
        self._age_ms = 0
        self._share = 0.0
        self._under_card = pygame.Surface((0, 0))

    @property
    def hides_below(self) -> bool:
        """Drawing the scene below again and again would take the processor from the job."""
        return self.shell.still_shows(self)

    def compose(self) -> None:
        style = self.style
        room = self.frame(self._title, 420, style.px(76), closer=False)
        self.add(ProgressBar(self._share), cut_top(room, style.px(18), style.px(18)))
        self.add(Button(_("Cancel"), self.back, "cross", aside=self.key_for(Action.BACK)), room)

    def animate(self, ms: int) -> None:
        self._age_ms += ms
        shown = self.holds_input, self._share
        self.holds_input, self._share = self._age_ms < _UNSEEN_MS, round(self.job.share, 3)
        if shown[0] and not self.holds_input:
            self.shell.scenes[-2].cover()  # Until now it has missed no input, so a held key runs on.
        if self.job.done:
            self.shell.pop(self)
            self._finish()
        elif not self.holds_input and shown != (False, self._share):
            self.shell.invalidate()

    def draw(self, surface: pygame.Surface) -> None:
        card = self.widgets[0].rect.clip(surface.get_rect())
        if self.hides_below:
            surface.blit(self._under_card, card)
        else:
            shapes.dim(surface, self.shade)
            self._under_card = surface.subsurface(card).copy() if card else pygame.Surface((0, 0))
        Screen.draw(self, surface)

    def keep(self) -> None:
        if self._vital:
            self.job.wait()
            self.job.result()

    def close(self) -> None:
        self.job.cancel()
