"""The settings, with a live preview of the maze that they make."""

from functools import partial

import pygame

from game.errors import UserError
from game.i18n import N_, _
from game.jobs import Job
from game.level import Level
from game.scenes.core import launch
from game.scenes.core.frames import Page
from game.scenes.core.shell import Shell
from game.scenes.dialogs.preview import Preview
from game.scenes.settings import settings_rows
from game.storage.settings import PRESETS
from game.ui.kit.layout import cut_bottom, cut_left, cut_top
from game.ui.kit.style import SMALL, SMALL_BOLD
from game.ui.kit.widgets import Button, Label, ProgressBar


class SettingsScene(Page):
    title = N_("Settings")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tab = next(iter(settings_rows.TABS))
        self._seed = launch.new_seed()
        self._preview = Preview(shell)
        self._level: Level | None = None
        self._job: Job[Level] | None = None
        self._share = 0.0
        self._recipe: object = None
        self.animate(0)

    def fill(self, room: pygame.Rect) -> None:
        style, shell, gap = self.style, self.shell, self.style.px(8)
        tabs = [
            Button(_(tab), partial(self._show, tab), chosen=tab == self._tab, align="centre")
            for tab in settings_rows.TABS
        ]
        self.add_row(tabs, cut_top(room, style.px(38), gap), gap=5)
        rows = settings_rows.TABS[self._tab](shell)
        if self._tab == "Keys":
            self.add_list(rows, room, 36, cols=2, gap=4)
            return
        form = cut_left(room, room.width * 54 // 100, 2 * gap)
        shapes_the_maze = self._tab != "Look, sound"
        if shapes_the_maze:
            self._add_presets(room)  # Before the rows, whose number they change, so that they keep the focus.
        self.add_list(rows, form, max(37, min(44, form.height // style.scale // len(rows) - 2)), gap=2)
        if shapes_the_maze:
            self._add_starts(room)
        if self._level:
            self.add(self._preview.widget(self._level), room)

    def _add_presets(self, room: pygame.Rect) -> None:
        style, values = self.style, vars(self.shell.settings).items()
        presets = [
            Button(
                _(name),
                partial(self._apply, name),
                chosen=preset.items() <= values,
                kind=SMALL_BOLD,
                align="centre",
            )
            for name, preset in PRESETS.items()
        ]
        per_row = len(presets) if room.width > style.px(330) else 3
        for first in range(0, len(presets), per_row):
            self.add_row(presets[first : first + per_row], cut_top(room, style.px(38), style.px(4)), gap=4)

    def _add_starts(self, room: pygame.Rect) -> None:
        style, shell, gap = self.style, self.shell, self.style.px(8)
        source = launch.from_settings(shell.settings, self._seed)
        starts = [
            Button(_("Play"), partial(launch.play, shell, source), "play"),
            Button(_("Watch"), partial(launch.watch, shell, source), "eye"),
            Button(_("Another"), None if shell.settings.seed else self._reroll, "retry"),
        ]
        self.add_row(starts, cut_bottom(room, style.px(44), gap), gap=5)
        caption = cut_bottom(room, style.px(20), gap // 2)
        if self._job:
            self.add(ProgressBar(self._share), style.inset(caption, 0, 5))
        elif self._level:
            self.add(
                Label(_("Share code {code}", code=self._level.code), SMALL, style.colours.soft, "centre"),
                caption,
            )

    def footnote(self) -> str:
        if self._tab == "Keys":
            return _("Choose an action, then press its new key.")
        if self._tab in ("Maze", "Rules"):
            return _("These apply from the next maze. Left and Right change a value; a number can be typed.")
        return _("Left and Right change a value; a number can also be typed.")

    def _show(self, tab: str) -> None:
        self._tab, self.scroll = tab, 0

    def _apply(self, preset: str) -> None:
        """The Classic colours go with the Classic preset; a theme chosen for legibility stays."""
        leaving_classic = PRESETS["Classic"].items() <= vars(self.shell.settings).items()
        self.shell.profile.change(**({"theme": "warm"} if leaving_classic else {}) | PRESETS[preset])

    def _reroll(self) -> None:
        self._seed = launch.new_seed()

    def animate(self, ms: int) -> None:
        if (recipe := self.shell.settings.recipe(self._seed)) != self._recipe:
            self._stop()
            self._recipe = recipe
            self._job = self.shell.jobs.start(launch.generated(recipe), self._made, self._refused)
            self.shell.invalidate()
        # Drawing the page in every frame would take the processor from the job.
        if self._job and (share := round(self._job.share, 2)) != self._share:
            self._share = share
            self.shell.invalidate()
        self._preview.animate()

    def _made(self, level: Level) -> None:
        self._job, self._level = None, level

    def _refused(self, error: UserError) -> None:
        self._job = None
        self.shell.warn(error)

    def cover(self) -> None:
        if self._job:
            self._stop()

    def close(self) -> None:
        super().close()
        self._stop()

    def _stop(self) -> None:
        """A large preview must not go on taking the processor."""
        if self._job:
            self._job.cancel()
        self._job = self._recipe = None
