"""What playing and watching have in common: slots, saving, the pause menu and starting over."""

from game.devices.actions import Action, Press
from game.i18n import _
from game.jobs import Job
from game.rules.run import Run
from game.scenes.core import launch, saving
from game.scenes.core.scene import Prompt
from game.scenes.core.shell import Shell
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.paused import PausedScene
from game.storage import saves
from game.ui.hud.bars import Figure
from game.ui.kit.widgets import Button

_AUTOSAVE_EVERY_MS = 20_000


class RunScene(BoardScene):
    run: Run

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.trial = any(scene.is_drawing(self.run.level.maze) for scene in shell.scenes)
        self.settings_at_start = shell.settings
        self._since_autosave_ms = 0
        self._autosaved = self._progress()
        self._autosave: Job[None] | None = None

    def retry(self) -> None:
        raise NotImplementedError

    def new_maze(self) -> None:
        raise NotImplementedError

    def choices(self) -> list[Button]:
        """This mode's entries in the pause menu."""
        raise NotImplementedError

    def resume(self) -> None:
        """The pause menu was left by Continue."""

    @property
    def glanced_at(self) -> bool:
        """Such a run does not replace the one that Continue would bring back."""
        return not self.run.revision

    def slot_figure(self) -> Figure:
        return Figure(_("Slot"), str(self.shell.slot))

    def menu_prompt(self) -> Prompt:
        return Prompt(_("Back to the editor"), [Action.MENU]) if self.trial else super().menu_prompt()

    def save_prompts(self) -> list[Prompt]:
        return [
            Prompt(_("Save"), [Action.SAVE], not self.trial),
            Prompt(_("Load"), [Action.LOAD], not self.trial),
            Prompt(_("Choose the slot"), [Action.SLOT], False),
        ]

    def act(self, press: Press) -> None:
        shell = self.shell
        match press.action:
            case Action.MENU | Action.TRY_PLAY | Action.TRY_WATCH if self.trial:
                self.leave()
            case Action.SAVE | Action.NEW_MAZE if self.trial:
                shell.toasts.show(_("This is a try-out. Go back to the editor to save."))
            case Action.MENU:
                self.keep()  # The menu may stay open for hours, and no tick comes meanwhile.
                shell.push(PausedScene(shell, self))
            case Action.SLOT:
                shell.slot = int(press.digit)
                shell.toasts.show(_("Slot {slot}", slot=shell.slot))
            case Action.SAVE:
                saving.save(shell, self.run, shell.slot)
            case Action.LOAD:
                saving.load_slot(
                    shell, shell.slot, paused=self.run.paused or shell.find(PausedScene) is not None
                )
            case Action.RETRY:
                self.retry()
            case Action.NEW_MAZE:
                self.new_maze()

    def next_source(self) -> launch.Source:
        return launch.following(self.run.level, self.settings_at_start, self.shell.settings)

    def leave(self) -> None:
        self.shell.pop(self)

    def tick(self, ms: int) -> None:
        self._since_autosave_ms += ms
        if self._since_autosave_ms >= _AUTOSAVE_EVERY_MS:
            self.keep()

    def _progress(self) -> tuple[int, int]:
        return self.run.revision, self.run.elapsed_ms

    def keep(self) -> None:
        self._since_autosave_ms = 0
        refused = self._autosave and self._autosave.failed
        if not (self.trial or self.glanced_at) and (refused or self._progress() != self._autosaved):
            self._autosaved = self._progress()
            write = saves.writer(self.run, saves.autosave_path())
            self._autosave = self.shell.chore(write, self.run.level.maze.area)
