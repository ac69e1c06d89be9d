"""The scenes that are open, from the menu up."""

from collections.abc import Callable
from typing import TypeVar

from game.devices.actions import Context
from game.scenes.core.scene import Scene

S = TypeVar("S", bound=Scene)


class SceneStack:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.scenes: list[Scene] = []
        self._changed = changed

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def page(self) -> Scene:
        """The uppermost scene that fills the window."""
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    @property
    def shown(self) -> list[Scene]:
        """The page, and the uppermost dialog over it."""
        return [self.page, *self.over(self.page)[-1:]]

    @property
    def moving(self) -> list[Scene]:
        """A run goes on being animated under its own dialogs."""
        return [self.page, self.top] if self.top.context is Context.OVER_RUN else [self.top]

    @property
    def run_scene(self) -> Scene | None:
        """The scene in which a run is open. There is one at most."""
        return next((scene for scene in self.scenes if scene.open_run), None)

    def over(self, scene: Scene) -> list[Scene]:
        """What covers `scene`, apart from a job too short to be seen."""
        return [each for each in self.scenes[self.scenes.index(scene) + 1 :] if not each.holds_input]

    def find(self, kind: type[S]) -> S | None:
        return next((scene for scene in reversed(self.scenes) if isinstance(scene, kind)), None)

    def push(self, scene: Scene) -> None:
        """An older page of the same kind gives way, so that the stack cannot grow for ever."""
        if self.scenes and not scene.holds_input:
            self.top.cover()
        for twin in [other for other in self.scenes if other.kind is scene.kind and not scene.overlay]:
            self.scenes.remove(twin)
            twin.close()
        self.scenes.append(scene)
        self._changed()

    def pop(self, scene: Scene | None = None) -> None:
        """Close the top scene, or `scene` and all above it. The menu stays."""
        scene = scene or self.top
        while scene in self.scenes[1:]:
            self.scenes.pop().close()
        self.top.uncover()
        self._changed()

    def pop_to(self, scene: Scene) -> None:
        if scene is not self.top:
            self.pop(self.scenes[self.scenes.index(scene) + 1])
