"""Holds the parts that all scenes share."""

from collections import deque

from game.devices.bindings import Bindings
from game.devices.controls import Controls
from game.devices.sound import Sound
from game.errors import UserError
from game.jobs import Jobs, Writer
from game.rules.run import Run
from game.scenes.core.appearance import Appearance
from game.scenes.core.backdrop import Backdrop
from game.scenes.core.profile import Profile
from game.scenes.core.requests import Request
from game.scenes.core.stack import SceneStack
from game.storage.records import Records
from game.storage.settings import Settings
from game.ui.kit.toasts import Toasts


class Shell:
    def __init__(self, size: tuple[int, int], language: str = "") -> None:
        self.epoch = 0  # Rises whenever the screen may need to change.
        self.slot = 1
        self.quitting = False
        self.earlier_run: Run | None = None  # The one that the present run replaced. Undo leads back to it.
        self.requests: deque[Request] = deque()
        self.stack = SceneStack(self._scene_changed)
        self.controls = Controls()
        self.sound = Sound()
        self.toasts = Toasts()
        self.backdrop = Backdrop()
        self.jobs = Jobs(self.warn)
        self.writer = Writer(self.jobs, self.warn)
        self.appearance = Appearance(size, language, self.warn)
        self.profile = Profile(self.writer, self.follow_settings)
        self.follow_settings()

    @property
    def settings(self) -> Settings:
        return self.profile.settings.value

    @property
    def records(self) -> Records:
        return self.profile.records.value

    def go(self, request: Request) -> None:
        """The router carries it out once the present event or tick is over."""
        self.requests.append(request)

    def invalidate(self) -> None:
        self.epoch += 1

    def warn(self, problem: UserError | str) -> None:
        self.toasts.show(str(problem), warning=True)
        self.invalidate()

    def resize(self, size: tuple[int, int], pixel_ratio: float) -> None:
        if (size, pixel_ratio) != (self.appearance.size, self.appearance.pixel_ratio):
            self.appearance.size = size
            self.appearance.pixel_ratio = self.controls.pixel_ratio = pixel_ratio
            self.follow_settings()

    def follow_settings(self) -> None:
        settings = self.settings
        self.appearance.follow(settings)
        self.controls.bind(Bindings(settings.keys))
        loudness = 0 if settings.muted else 0.01
        self.sound.set_volumes(settings.effects_volume * loudness, settings.music_volume * loudness)
        self.invalidate()

    def follow_place(self) -> None:
        """The music is that of the place in which the open run lies."""
        run = (self.stack.run_scene or self.stack.top).open_run
        self.sound.play_tune(run.level.place if run else "")

    def _scene_changed(self) -> None:
        self.controls.stop_repeating()
        self.invalidate()
