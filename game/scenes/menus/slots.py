"""The nine save slots."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game.devices.actions import Action
from game.errors import UserError
from game.i18n import N_, _, ngettext
from game.progress import Progress, paced
from game.rules.run import Run
from game.scenes.core import saving
from game.scenes.core.frames import Page
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs.choices import ChoiceDialog, confirm, tell
from game.storage import files, saves
from game.storage.summary import Summary
from game.ui.board.miniatures import picture_of
from game.ui.kit import text
from game.ui.kit.layout import cut_bottom, grid
from game.ui.kit.widgets import Button, Card

_MOST_LISTED = 50


class SlotsPage(Page):
    """Given a run, it saves; otherwise it loads."""

    def __init__(self, shell: Shell, run: Run | None = None) -> None:
        super().__init__(shell)
        self.title = N_("Save") if run else N_("Load")
        self.focus = shell.slot - 1
        self._run = run
        self._slots: dict[int, Summary | UserError] | None = None
        self._others: list[Button] = []  # What the game has saved by itself.
        shell.jobs.start(self._read, self._show)

    def _read(self, progress: Progress) -> dict[int, Summary | UserError]:
        self.shell.writer.wait()
        return saves.summaries(progress)

    def _show(self, slots: dict[int, Summary | UserError]) -> None:
        self._slots = slots
        if self._run:
            return
        if saves.half_done():
            self._others.append(
                Button(_("Games left half done"), partial(_offer_half_done, self.shell), "play")
            )
        if files.exists(saves.watched_path()):
            load = partial(saving.load, self.shell, saves.watched_path, True)
            self._others.append(Button(_("The search that you watched last"), load, "eye"))

    def footnote(self) -> str:
        label = self.shell.controls.key_label
        save, load = (
            label(self.shell.controls.bindings.main_key(action)) for action in (Action.SAVE, Action.LOAD)
        )
        return _("During a run, 1 to 9 choose the slot, {save} saves and {load} loads.", save=save, load=load)

    def fill(self, room: pygame.Rect) -> None:
        strip = cut_bottom(room, self.style.px(38), self.style.px(10)) if self._others else None
        for slot, cell in zip(saves.SLOTS, grid(room, 3, 3, self.style.px(10)), strict=True):
            card = Card(
                _("Slot {slot}", slot=slot), partial(self._choose, slot), chosen=slot == self.shell.slot
            )
            found = (self._slots or {}).get(slot)
            if isinstance(found, Summary):
                card.picture, card.detail = (
                    picture_of(found.thumbnail, self.shell.appearance.palette(found.place)),
                    _describe(found),
                )
            elif self._slots is not None:
                card.detail = text.capitalised(str(found)) if found else _("Empty")
            self.add(card, cell)
        if strip:
            self.add_row([replace(button) for button in self._others], strip)

    def _choose(self, slot: int) -> None:
        shell = self.shell
        shell.slot = slot
        if self._run is None:
            if isinstance(problem := (self._slots or {}).get(slot), UserError):
                tell(shell, _("Slot {slot}", slot=slot), problem)
            else:
                saving.load_slot(shell, slot, paused=True)
            return
        save = partial(saving.save, shell, self._run, slot, self.back)
        if files.exists(saves.slot_path(slot)):
            confirm(shell, _("Replace slot {slot}?", slot=slot), "", _("Replace"), save)
        else:
            save()


def _offer_half_done(shell: Shell) -> None:
    def read(progress: Progress) -> dict[Path, Summary | UserError]:
        return {path: saves.summary(path) for path in paced(saves.half_done()[:_MOST_LISTED], progress)}

    def choice(path: Path, found: Summary | UserError) -> Button:
        title, *details = (_describe(found) if isinstance(found, Summary) else str(found)).split("\n")
        return Button(title, partial(saving.load, shell, lambda: path, True), "play", " · ".join(details))

    def offer(found: dict[Path, Summary | UserError]) -> None:
        choices = [choice(path, summary) for path, summary in found.items()]
        shell.stack.push(ChoiceDialog(shell, _("Games left half done"), choices))

    work(shell, _("Loading"), read, offer)


def _describe(summary: Summary) -> str:
    count, time = summary.steps, text.clock(summary.elapsed_ms)
    mode = _("Play") if summary.mode == "play" else _("Watch")
    if summary.mode == "watch":
        progress = _("Step {count}", count=count)
    elif summary.clockwork:
        progress = ngettext("{count} block, {time}", "{count} blocks, {time}", count, time=time)
    else:
        progress = ngettext("{count} move, {time}", "{count} moves, {time}", count, time=time)
    if summary.ended:
        progress = _("{progress}, ended", progress=progress)
    return f"{mode} · {_(summary.name) or f'{summary.rows}×{summary.cols}'}\n{progress}\n{summary.date}"
