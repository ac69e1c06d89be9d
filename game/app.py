"""Opens the window, wires the parts together, and stands by for errors that nobody expected."""

import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.devices.window import Window
from game.i18n import _
from game.loop import Clock, Loop
from game.scenes.core.shell import Shell
from game.scenes.core.working import WorkingDialog
from game.scenes.dialogs.choices import tell
from game.scenes.menus.menu import MenuScene
from game.storage import crashlog, library
from game.storage.crashlog import CRASHED
from game.ui.kit.sprites import sprite

_OPENING_PATIENCE_S = 0.3  # Rather this wait than a flash of the menu before the maze.
_MOST_RECOVERIES = 2
_THREAD_TURN_S = 0.0005  # A job's thread gives the processor back this soon after the window asks for it.
_HANG_UPS = ("SIGHUP", "SIGBREAK")  # The terminal was closed. SDL itself turns SIGTERM into a quit.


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

    def run(self, begin: Callable[[Shell], object]) -> int:
        """`begin` opens the first scene over the menu. Returns the exit status."""
        for name in _HANG_UPS:
            if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, lambda *details: pygame.event.post(pygame.Event(pygame.QUIT)))
        try:
            for attempt in range(1 + _MOST_RECOVERIES):
                try:
                    if attempt == 0:
                        self._begin(begin)
                    self.warm_up()
                    self.loop.run()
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
            self.shell.toasts.show(_("The editor has unsaved work. Choose Editor in the menu to recover it."))

    def warm_up(self) -> None:
        """What a first frame does not need."""
        self.loop.frame()
        self.shell.controls.gamepads.start()
        self.shell.sound.start()
        gc.freeze()  # The collector would stall a frame each time that it looked through all the modules.

    def _persist_all(self) -> bool | None:
        """Whether every scene's work reached the disk; None if there was none."""
        shell, broken = self.shell, False
        shell.writer.wait()  # So that a scene knows of a write that failed, and tries again.
        for scene in shell.stack.scenes:
            try:
                scene.persist()
            except Exception:  # The scene may be the broken part; the others must still be kept.
                broken = True
        shell.profile.retry()
        shell.writer.wait()
        outcomes = {scene.stored for scene in shell.stack.scenes}
        if broken or False in outcomes:
            return False
        return True if True in outcomes else None

    def _recover(self, error: Exception) -> None:
        shell = self.shell
        lines = [crashlog.report(error)]
        if stored := self._persist_all():
            lines.insert(0, _("Your work is saved: choose Continue, or Editor, in the menu."))
        elif stored is not None:
            lines.insert(0, _("Your work could not be saved."))
        _say(_("Something went wrong") + ".", *lines)
        shell.jobs.cancel_all()
        shell.requests.clear()
        with suppress(Exception):
            shell.stack.scenes[:] = [MenuScene(shell)]
            tell(shell, _("Something went wrong"), "\n".join(lines))

    def close(self) -> None:
        if self._persist_all() is False:
            _say(_("Your work could not be saved."))
        self.shell.jobs.cancel_all()
        self.window.native.destroy()
        pygame.mixer.quit()
