"""Opens the window, wires the parts together, and stands by for errors that nobody expected."""

import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.devices.window import Window
from game.errors import UserError
from game.i18n import _
from game.loop import Clock, Loop
from game.scenes.core.shell import Shell
from game.scenes.core.working import WorkingDialog
from game.scenes.dialogs.choices import ChoiceDialog, dismiss, tell
from game.scenes.menus.menu import MenuScene
from game.storage import crashlog, library
from game.storage.crashlog import CRASHED
from game.ui.kit.sprites import sprite
from game.ui.kit.text import capitalised
from game.ui.kit.widgets import Button

_OPENING_PATIENCE_S = 0.3  # Rather this wait than a flash of the menu before the maze.
_MOST_RECOVERIES = 2
_THREAD_TURN_S = 0.0005  # A job's thread gives the processor back this soon after the window asks for it.
_ENDING_SIGNALS = ("SIGHUP", "SIGBREAK", "SIGTERM")  # The first two come when the terminal is closed.


def _say(*sentences: str) -> None:
    """The error stream may be missing or broken, which must not get in the way of saving."""
    if sys.stderr:
        with suppress(OSError):
            print("maze-rat:", *sentences, file=sys.stderr)


class App:
    def __init__(
        self, size: tuple[int, int] | None = None, language: str = "", clock: Clock | None = None
    ) -> None:
        sys.setswitchinterval(_THREAD_TURN_S)
        self.window = Window(size)
        self.window.native.set_icon(sprite("logo", 128))
        self.shell = Shell(self.window.surface.size, language)
        self.shell.stack.push(MenuScene(self.shell))
        self.loop = Loop(self.shell, self.window, clock or Clock())
        self._may_ask = True  # Before quitting with work that is not saved.

    def run(self, begin: Callable[[Shell], object]) -> int:
        """`begin` opens the first scene over the menu. Returns the exit status."""
        for name in _ENDING_SIGNALS:
            if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._end_at_once)
        try:
            for attempt in range(1 + _MOST_RECOVERIES):
                try:
                    if attempt == 0:
                        self._begin(begin)
                    self.warm_up()
                    self._run_until_saved()
                except Exception as error:
                    self._recover(error)
                else:
                    return 0
            return CRASHED
        finally:
            self.close()

    def _begin(self, begin: Callable[[Shell], object]) -> None:
        begin(self.shell)
        if opening := self.shell.stack.find(WorkingDialog):
            opening.job.wait(_OPENING_PATIENCE_S)
        if library.drafts():
            self.shell.toasts.show(_("The editor has unsaved work. Choose More, then Editor, to recover it."))

    def warm_up(self) -> None:
        """What a first frame does not need."""
        self.loop.frame()
        self.shell.controls.gamepads.start()
        self.shell.sound.start()
        if isinstance(self.shell.stack.top, MenuScene):
            from game.scenes.puzzles.daily import prepare_day

            prepare_day(self.shell)
        gc.freeze()  # The collector would stall a frame each time that it looked through all the modules.

    def _end_at_once(self, *details: object) -> None:
        self._may_ask = False
        pygame.event.post(pygame.Event(pygame.QUIT))

    def _run_until_saved(self) -> None:
        """Quitting would lose what the disk refuses, so the player may first make room."""
        shell, question = self.shell, None
        self.loop.run()
        # Closing the window a second time answers the question.
        while self._may_ask and shell.stack.top is not question and not self._persist_all():
            choices = [
                Button(_("Try again"), lambda: setattr(shell, "quitting", True), "retry"),
                Button(_("Quit without saving"), self._end_at_once, "door"),
                Button(_("Cancel"), dismiss, "cross"),
            ]
            cause = capitalised(next(iter(shell.writer.refusals), ""))
            shell.stack.push(question := ChoiceDialog(shell, _("Your work is not saved"), choices, cause))
            shell.quitting = False
            # One click on the window's cross makes two events, and the second must not count as an answer.
            pygame.event.clear((pygame.QUIT, pygame.WINDOWCLOSE))
            self.loop = Loop(shell, self.window, self.loop.clock)
            self.loop.run()

    def _persist_all(self) -> bool:
        """Whether everything reached the disk."""
        shell, broken = self.shell, False
        for scene in shell.stack.scenes:
            try:
                scene.persist()
            except Exception:  # The scene may be the broken part; the others must still be kept.
                broken = True
        shell.writer.retry()
        shell.writer.wait()
        broken |= any(job.error and not isinstance(job.error, UserError) for job in shell.jobs.pending)
        return not (broken or shell.writer.refusals)

    def _recover(self, error: Exception) -> None:
        shell = self.shell
        lines = [crashlog.report(error)]
        runs = [scene.open_run for scene in shell.stack.scenes]
        if not self._persist_all():
            lines.insert(0, _("Your work could not be saved."))
        elif library.drafts() or any(run and run.revision for run in runs):
            lines.insert(0, _("Your work is saved: choose Continue in the menu, or Editor under More."))
        _say(_("Something went wrong") + ".", *lines)
        shell.jobs.cancel_all()
        shell.requests.clear()
        with suppress(Exception):
            shell.stack.scenes[:] = [MenuScene(shell)]
            tell(shell, _("Something went wrong"), "\n".join(lines))

    def close(self) -> None:
        if not self._persist_all():
            _say(_("Your work could not be saved."), *self.shell.writer.refusals[:1])
        self.shell.jobs.cancel_all()
        self.window.native.destroy()
        pygame.mixer.quit()
