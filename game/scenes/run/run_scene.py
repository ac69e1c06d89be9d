"""What playing and watching have in common: slots, saving, the pause menu and starting over."""

from functools import partial
from typing import Any

from game.devices.actions import Action, Context, Press
from game.i18n import _
from game.rules.run import Run
from game.scenes.core import launch, saving
from game.scenes.core.copying import copy_level
from game.scenes.core.requests import Goto, SaveRun, ShowMaze
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.mode import Mode
from game.scenes.run.paused import PauseDialog
from game.ui.hud.bars import Figure
from game.ui.kit.widgets import Button

_AUTOSAVE_EVERY_MS = 20_000
_SLOT_ACTIONS = (Action.SLOT, Action.SAVE, Action.LOAD)


class RunScene(BoardScene):
    run: Run
    live_actions = frozenset(
        {Action.RETRY, Action.NEW_MAZE, Action.UNDO, Action.REWIND, Action.COPY}
    )  # Under its own dialogs too.

    def __init__(self, shell: Shell, run: Run, mode: Mode[Any]) -> None:
        super().__init__(shell)
        self.run, self.mode = run, mode
        self._since_autosave_ms = 0
        self._autosaved: tuple[int, int] | None = None

    @property
    def open_run(self) -> Run:
        return self.run

    def retry(self) -> None:
        raise NotImplementedError

    def choices(self) -> list[Button]:
        """This scene's own entries in the pause menu."""
        raise NotImplementedError

    def resume(self) -> None:
        """The pause menu was left by Continue."""

    @property
    def glanced_at(self) -> bool:
        """Such a run does not replace the one that Continue would bring back."""
        return not self.run.revision

    def slot_figure(self) -> Figure:
        return Figure(_("Slot"), str(self.shell.slot))

    def onward_choices(self) -> list[Button]:
        words, key = self.mode.onward, self.key_for(Action.NEW_MAZE)
        return [Button(words, self.mode.go_on, "last", aside=key)] if words else []

    def menu_prompt(self) -> Prompt:
        return super().menu_prompt() if self.mode.counts else Prompt(_(self.mode.leaving), [Action.MENU])

    def save_prompts(self) -> list[Prompt]:
        in_bar = self.mode.counts and not self.mode.is_level
        return [
            Prompt(_("Save"), [Action.SAVE], in_bar),
            Prompt(_("Load"), [Action.LOAD], in_bar),
            Prompt(_("Choose the slot"), [Action.SLOT], False),
            Prompt(_("Copy as a code"), [Action.COPY], False),
        ]

    def press_from_under(self, press: Press, dialog: Context) -> bool:
        used = press.action in _SLOT_ACTIONS or (
            dialog is Context.OVER_RUN and press.action in self.live_actions
        )
        if used:
            self.act(press)
        return used

    def act(self, press: Press) -> None:
        shell, counts = self.shell, self.mode.counts
        match press.action:
            case Action.MENU | Action.TRY_PLAY | Action.TRY_WATCH if not counts:
                self.leave()
            case Action.SAVE | Action.NEW_MAZE if not counts:
                shell.toasts.show(_("This is a try-out. Go back to the editor to save."))
            case Action.MENU:
                self._pause()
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
            case Action.RETRY:
                self.retry()
            case Action.UNDO if not press.repeat:
                launch.go_back(shell)
            case Action.NEW_MAZE:
                self.mode.go_on_by_key()

    def _pause(self) -> None:
        go, run = self.shell.go, self.run
        self.persist()  # The menu may stay open for hours, and no tick comes meanwhile.
        back = Button(_("Back to the run before"), partial(launch.go_back, self.shell), "backtrack")
        visits = [
            [
                Button(_("Save…"), partial(go, SaveRun(run)), "save", aside=self.key_for(Action.SAVE)),
                Button(_("Load…"), partial(go, Goto.SLOTS), "folder", aside=self.key_for(Action.LOAD)),
            ],
            [
                Button(_("Settings"), partial(go, Goto.SETTINGS), "sliders"),
                Button(_("Controls"), self.show_help, "keys"),
            ],
            [Button(_("This maze: race, edit, share…"), partial(go, ShowMaze(run.level, run=run)), "maze")],
            [*([back] if self.shell.earlier_run else []), Button(_("Leave"), self.leave, "door")],
        ]
        choices = [Button(_("Continue"), self.resume, "play"), *self.choices()]
        self.shell.stack.push(PauseDialog(self.shell, choices, visits))

    def leave(self) -> None:
        self.shell.earlier_run = None
        self.shell.stack.pop(self)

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
