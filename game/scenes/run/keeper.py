"""Looks after a run that is played or watched: its slots, its autosave and its pause menu."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.devices.actions import Action, Press
from game.i18n import _
from game.rules.run import Run
from game.scenes.core import launch, saving
from game.scenes.core.copying import copy_level
from game.scenes.core.requests import Goto, SaveRun, ShowMaze
from game.scenes.core.screen import Prompt, Screen
from game.scenes.core.shell import Shell
from game.scenes.run.mode import Mode
from game.scenes.run.paused import PauseDialog
from game.storage import files, saves
from game.ui.hud.bars import Figure
from game.ui.kit.widgets import Button, Command

_AUTOSAVE_EVERY_MS = 20_000
_GLANCE_MS = 10_000


class RunKeeper:
    def __init__(self, shell: Shell, run: Run, mode: Mode[Any], engaged: bool = True) -> None:
        """A solver runs by itself, so its steps show no interest. A key or a click makes it `engaged`."""
        self.shell, self.run, self.mode = shell, run, mode
        self.engaged = engaged
        self._since_autosave_ms = 0
        self._autosaved: tuple[int, int] | None = None

    @property
    def glanced_at(self) -> bool:
        """Such a run does not replace the one that Continue would bring back."""
        brief = not self.engaged and self.run.elapsed_ms < _GLANCE_MS
        return not self.run.revision or (brief and files.exists(saves.autosave_path()))

    def slot_figure(self) -> Figure:
        return Figure(_("Slot"), str(self.shell.slot))

    def prompts(self) -> list[Prompt]:
        in_bar = self.mode.counts and not self.mode.is_level
        return [
            Prompt(_("Save"), [Action.SAVE], in_bar),
            Prompt(_("Load"), [Action.LOAD], in_bar),
            Prompt(_("Choose the slot"), [Action.SLOT], False),
            Prompt(_("Copy as a code"), [Action.COPY], False),
        ]

    def act(self, press: Press) -> None:
        shell, counts = self.shell, self.mode.counts
        match press.action:
            case Action.MENU | Action.TRY_PLAY | Action.TRY_WATCH if not counts:
                self.leave()
            case Action.SAVE | Action.NEW_MAZE if not counts:
                shell.toasts.show(_("This is a try-out. Go back to the editor to save."))
            case Action.SLOT:
                shell.slot = int(press.digit)
                shell.toasts.show(_("Slot {slot}", slot=shell.slot))
            case Action.SAVE:
                saving.save(shell, self.run, shell.slot)
            case Action.LOAD:
                paused = self.run.paused or shell.stack.find(PauseDialog) is not None
                saving.load_slot(shell, shell.slot, paused)
            case Action.COPY:
                copy_level(shell, self.run.level)
            case Action.UNDO if not press.repeat:
                launch.go_back(shell)
            case Action.NEW_MAZE:
                self.mode.go_on_by_key()

    def pause(self, scene: Screen, choices: Sequence[Button], show_help: Command) -> None:
        go, run = self.shell.go, self.run
        self.persist()  # The menu may stay open for hours, and no tick comes meanwhile.
        back = Button(_("Back to the run before"), partial(launch.go_back, self.shell), "backtrack")
        visits = [
            [
                Button(_("Save…"), partial(go, SaveRun(run)), "save", aside=scene.key_for(Action.SAVE)),
                Button(_("Load…"), partial(go, Goto.SLOTS), "folder", aside=scene.key_for(Action.LOAD)),
            ],
            [
                Button(_("Settings"), partial(go, Goto.SETTINGS), "sliders"),
                Button(_("Controls"), show_help, "keys"),
            ],
            [Button(_("This maze: race, edit, share…"), partial(go, ShowMaze(run.level, run=run)), "maze")],
            [*([back] if self.shell.earlier_run else []), Button(_("Leave"), self.leave, "door")],
        ]
        self.shell.stack.push(PauseDialog(self.shell, choices, visits))

    def leave(self) -> None:
        self.shell.earlier_run = None
        self.shell.stack.pop(self.shell.stack.run_scene)

    def tick(self, ms: int) -> None:
        self._since_autosave_ms += ms
        if self._since_autosave_ms >= _AUTOSAVE_EVERY_MS:
            self.persist()

    def _progress(self) -> tuple[int, int]:
        return self.run.revision, self.run.elapsed_ms

    def persist(self) -> None:
        self._since_autosave_ms = 0
        if self._progress() != self._autosaved and not self.glanced_at and (paths := self.mode.autosaves()):
            self._autosaved = self._progress()
            saving.save_later(self.shell, self.run, paths)
