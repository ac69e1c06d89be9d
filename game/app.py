"""Opens the window, wires the parts together, and stands by for errors that nobody expected."""

import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module

import pygame

from game.devices.window import Window
from game.i18n import _
from game.jobs import standing_aside
from game.loop import Clock, Loop
from game.scenes.core.shell import Shell
from game.scenes.dialogs.choices import tell
from game.scenes.editor.drawing import EditorScene
from game.scenes.menus.menu import MenuScene
from game.scenes.run.run_scene import RunScene
from game.storage import crashlog, library
from game.ui.kit.sprites import sprite

CRASHED = 70

_OPENING_PATIENCE_S = 0.3  # Rather this wait than a flash of the menu before the maze.
_MOST_RECOVERIES = 2
_NEEDED_SOON = ("filelock", "game.scenes.play.manual")  # Too slow to import within a frame.
_THREAD_TURN_S = 0.0005  # A job's thread gives the processor back this soon after the window asks for it.


class App:
    def __init__(
        self, size: tuple[int, int] | None = None, language: str = "", clock: Clock | None = None
    ) -> None:
        sys.setswitchinterval(_THREAD_TURN_S)
        self.window = Window(size)
        self.window.native.set_icon(sprite("logo", 128))
        self.shell = Shell(self.window.surface.size, language)
        self.shell.push(MenuScene(self.shell))
        self.loop = Loop(self.shell, self.window, clock or Clock())

    def run(self, begin: Callable[[Shell], object]) -> int:
        """`begin` opens the first scene over the menu. Returns the exit status."""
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
        shell = self.shell
        patience_s, shell.patience_s = shell.patience_s, _OPENING_PATIENCE_S
        try:
            begin(shell)
        finally:
            shell.patience_s = patience_s
        if library.drafts():
            shell.toasts.show(_("The editor has unsaved work. Choose Editor in the menu to recover it."))

    def warm_up(self) -> None:
        """What a first frame does not need and a later one has no time for, a piece after each frame."""
        shell = self.shell
        chores: tuple[Callable[[], object], ...] = (
            shell.controls.gamepads.start,
            shell.sound.start,
            *(partial(import_module, name) for name in _NEEDED_SOON),
            lambda: shell.backdrop.draw_still(self.window.surface.copy(), shell.palette()),
        )
        for chore in chores:
            self.loop.frame()
            with standing_aside():
                chore()
        gc.freeze()  # The collector would stall a frame each time that it looked through all the modules.

    def _keep_all(self) -> bool:
        """Whether every scene's work reached the disk."""
        kept = True
        for scene in self.shell.scenes:
            try:
                scene.keep()
            except Exception:  # The scene may be the broken part; the others must still be kept.
                kept = False
        return self.shell.await_chores() and kept

    def _recover(self, error: Exception) -> None:
        shell = self.shell
        log = crashlog.write_log(error)
        lines = [_("The details are in {path}", path=log) if log else f"{type(error).__name__}: {error}"]
        if not self._keep_all():
            lines.insert(0, _("Your work could not be saved."))
        elif shell.find(RunScene) or shell.find(EditorScene):
            lines.insert(0, _("Your work is saved: choose Continue, or Editor, in the menu."))
        print("maze-rat:", _("Something went wrong") + ".", *lines, file=sys.stderr)
        with suppress(Exception):
            shell.scenes[:] = [MenuScene(shell)]
            tell(shell, _("Something went wrong"), "\n".join(lines))

    def close(self) -> None:
        if not self._keep_all():
            print("maze-rat:", _("Your work could not be saved."), file=sys.stderr)
        self.shell.settings_file.flush()
        self.shell.records_file.flush()
        self.window.native.destroy()
        pygame.mixer.quit()
