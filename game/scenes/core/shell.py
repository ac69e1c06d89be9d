"""The scene stack, and what all scenes share: settings, records, devices, messages and long work."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import pygame

from game.devices import fonts
from game.devices.bindings import Bindings
from game.devices.controls import Controls
from game.devices.sound import Sound
from game.errors import UserError
from game.jobs import Job
from game.progress import Progress
from game.scenes.core.backdrop import Backdrop
from game.scenes.core.scene import Scene
from game.scenes.core.working import WorkingScene
from game.storage import languages
from game.storage.records import open_records
from game.storage.settings import Settings, open_settings
from game.ui.board.palettes import PALETTES, Palette
from game.ui.kit.style import Style
from game.ui.kit.toasts import Toasts

T = TypeVar("T")
S = TypeVar("S", bound=Scene)

QUICK_AREA = 250_000

# In English, since it is shown when Chinese cannot be.
NO_CJK_FONT = (
    "Chinese needs a CJK font, and this system has none. Install Noto Sans CJK "
    "(the package fonts-noto-cjk on Debian and Ubuntu), then start the game again."
)


class Shell:
    def __init__(self, size: tuple[int, int], language: str = "") -> None:
        self.language_override = language  # From the command line, until the player picks another.
        languages.speak(language or languages.system_language())
        self.settings_file = open_settings()
        self.records_file = open_records()
        self.controls = Controls()
        self.sound = Sound()
        self.toasts = Toasts()
        self.backdrop = Backdrop()
        self.scenes: list[Scene] = []
        self.slot = 1
        self.quitting = False
        self.epoch = 0  # Rises whenever the screen may need to change.
        self.patience_s: float | None = 0.008  # Work done within this ends in the frame that began it.
        self.language = ""
        self._size = size
        self._uppermost: Scene | None = None  # In the window, unless a message lies over it.
        self._chores: list[Job[None]] = []
        self._last_chore_error = ""
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.settings_file.value

    def change(self, **values: Any) -> None:
        self.settings_file.change(lambda settings: replace(settings, **values))
        self._apply_settings()

    def resize(self, size: tuple[int, int]) -> None:
        if size != self._size:
            self._size = size
            self._apply_settings()

    def palette(self, place: str = "") -> Palette:
        """A place has its own art only in the usual theme: the others are chosen for being legible."""
        theme = self.settings.theme
        return PALETTES[place if theme == "warm" and place in PALETTES else theme]

    def _apply_settings(self) -> None:
        settings, self._uppermost = self.settings, None
        self.style = Style.fitting(self._size, settings.text_size, settings.theme == "contrast")
        self.controls.bind(Bindings(settings.keys))
        loudness = 0 if settings.muted else 0.01
        self.sound.set_volumes(settings.effects_volume * loudness, settings.music_volume * loudness)
        language = self.language_override or settings.language or languages.system_language()
        if language != self.language:
            self.language = language
            unreadable = language == "zh" and not fonts.has_cjk()
            languages.speak("en" if unreadable else language)
            if unreadable:
                self.toasts.show(NO_CJK_FONT, warning=True)
        self.invalidate()

    def invalidate(self) -> None:
        self.epoch += 1

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def find(self, kind: type[S]) -> S | None:
        return next((scene for scene in reversed(self.scenes) if isinstance(scene, kind)), None)

    def push(self, scene: Scene) -> None:
        """An older page of the same kind gives way, so that the stack cannot grow for ever."""
        if self.scenes and not scene.holds_input:
            self.top.cover()
        for twin in [other for other in self.scenes if type(other) is type(scene) and not scene.overlay]:
            self.scenes.remove(twin)
            twin.close()
            twin.dispose()
        self.scenes.append(scene)
        self.controls.stop_repeating()
        self.invalidate()

    def pop(self, scene: Scene | None = None) -> None:
        """Close the top scene, or `scene` and all above it."""
        while self.scenes[1:]:
            closed = self.scenes.pop()
            closed.close()
            closed.dispose()
            if scene is None or closed is scene:
                break
        self.top.uncover()
        self.controls.stop_repeating()
        self.invalidate()

    def draw(self, surface: pygame.Surface) -> None:
        lowest = max(
            index for index, scene in enumerate(self.scenes) if scene.hides_below or not scene.overlay
        )
        dialogs = [scene for scene in self.scenes[lowest + 1 :] if not scene.holds_input]
        drawn = self.scenes[lowest], *dialogs[-1:]
        for scene in drawn:
            scene.draw(surface)
        self.toasts.draw(surface, self.style)
        self._uppermost = None if self.toasts.showing else drawn[-1]

    def still_shows(self, scene: Scene) -> bool:
        """The window holds `scene` as it last drew itself, and no dialog is about to cover it."""
        return scene is self._uppermost is self.top

    def warn(self, problem: UserError | str) -> None:
        self.toasts.show(str(problem), warning=True)
        self.invalidate()

    def start_job(self, work: Callable[[Progress], T], blocks: int = 0) -> Job[T]:
        """It is given a moment to finish, unless it is to go through too many `blocks` for that."""
        job = Job(work)
        if blocks <= QUICK_AREA:
            job.wait(self.patience_s)
        return job

    def work(
        self,
        title: str,
        work: Callable[[Progress], T],
        then: Callable[[T], object],
        failed: Callable[[UserError], object] | None = None,
        vital: bool = False,
    ) -> None:
        """Do `work` while the game waits. If it takes a while, show its progress and offer to cancel it."""

        def finish() -> None:
            try:
                value = job.result()
            except UserError as error:
                (failed or self.warn)(error)
            else:
                then(value)

        job = self.start_job(work)
        if job.done:
            finish()
        else:
            self.push(WorkingScene(self, title, job, finish, vital))

    def chore(self, work: Callable[[Progress], None], blocks: int = 0) -> Job[None]:
        """Write something while play goes on. Chores are done in the order given."""
        earlier = self._chores[-1:]

        def in_turn(progress: Progress) -> None:
            while earlier:
                earlier.pop().wait()
            work(progress)

        self._chores.append(self.start_job(in_turn, blocks))
        return self._chores[-1]

    def await_chores(self) -> bool:
        """Whether they all went well."""
        return not [chore for chore in list(self._chores) if chore.wait() and chore.failed]

    def gather_news(self) -> None:
        """Show what went wrong out of sight. A chore that keeps failing the same way is reported once."""
        while self._chores and self._chores[0].done:
            self.invalidate()
            try:
                self._chores.pop(0).result()
            except UserError as error:
                if str(error) != self._last_chore_error:
                    self.warn(error)
                self._last_chore_error = str(error)
        for notices in (self.settings_file.notices, self.records_file.notices):
            while notices:
                self.warn(notices.pop(0))
