"""One maze, and everything that can be done with it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game.devices.actions import Action, Press
from game.errors import UserError
from game.i18n import _
from game.level import Level
from game.rules.play import PlayRun
from game.rules.purpose import FREE
from game.rules.run import Run
from game.scenes.core import launch
from game.scenes.core.copying import copy, copy_level
from game.scenes.core.frames import Page
from game.scenes.core.requests import Edit, ShowRoute
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name
from game.scenes.dialogs import exporting, fields, pickers, race
from game.scenes.dialogs.preview import Preview
from game.storage import sharing
from game.ui.kit import text
from game.ui.kit.layout import cut_bottom, cut_right, cut_top
from game.ui.kit.style import SMALL, STRONG
from game.ui.kit.widgets import Button, Label, Widget


class MazePage(Page):
    def __init__(
        self,
        shell: Shell,
        level: Level,
        notes: Sequence[str] = (),
        path: Path | None = None,
        run: Run | None = None,
    ) -> None:
        """`run` is the one that is paused on this maze."""
        super().__init__(shell)
        self.title, self.level = level_name(level), level
        self._notes, self._path = notes, path
        self._preview = Preview(shell)
        self._secret = isinstance(run, PlayRun) and run.secret
        self._dare = ""
        with suppress(UserError):  # A file can say anything, and is then played as it is.
            if challenge := sharing.challenge_in(level):
                self._dare = sharing.describe(challenge)
                self._secret |= run is None and bool(level.fog or level.time_limit)
        self._purpose = run.purpose if isinstance(run, PlayRun) else FREE

    def fill(self, room: pygame.Rect) -> None:
        style, shell, level, maze = self.style, self.shell, self.level, self.level.maze
        rows: list[Widget] = [*self._uses()]
        if not (level.moves or maze.version > 1):
            rows.append(fields.directions(shell))
        side = cut_right(room, min(style.px(300), room.width * 2 // 5), style.px(16))
        if self._dare:
            self.add(
                Label(self._dare, STRONG, style.colours.accent), cut_top(side, style.px(70), style.px(8))
            )
        self.add_list(rows, side, min(48, side.height / style.scale / len(rows) - 6))

        ends = _(
            "{rows}×{cols}, from {start} to {exit}",
            rows=maze.rows,
            cols=maze.cols,
            start=maze.label(maze.start),
            exit=maze.label(maze.exits[0]),
        )
        facts = "\n".join([" · ".join([*self._notes[:1], ends]), *map(text.capitalised, self._notes[1:])])
        height = min(style.height(facts, room.width, SMALL), room.height // 3)
        self.add(Label(facts, SMALL, style.colours.soft), cut_bottom(room, height, style.px(8)))
        hidden = Label(_("The maze is hidden while the clock is stopped"), align="centre")
        self.add(hidden if self._secret else self._preview.widget(level), room)

    def _uses(self) -> Iterator[Button]:
        """All but the first would show a secret maze."""
        shell, level = self.shell, self.level
        source = launch.with_options(launch.given(level), shell.settings)
        yield Button(_("Play"), partial(launch.play, shell, source, purpose=self._purpose), "play")
        if self._secret:
            return
        if level.maze.plain:
            watch = partial(launch.watch, shell, source)
            yield Button(_("Watch the solver"), watch, "eye")
            yield Button(
                _("Compare…"),
                partial(pickers.choose_solvers, shell, pickers.USUAL_COMPARISON, watch),
                "compare",
            )
            yield Button(_("Predict"), partial(watch, quiz=True), "question")
            yield Button(_("Race…"), partial(race.choose, shell, level), "flag")
        else:
            steered = replace(level, moves=level.moves or shell.settings.allowed_moves)
            route = ShowRoute(steered, purpose=self._purpose)
            yield Button(_("The best route"), partial(shell.go, route), "eye")
        level = sharing.without_challenge(level)
        yield Button(_("Edit"), partial(shell.go, Edit(level, self._path)), "pencil")
        yield Button(_("Export or print…"), partial(exporting.choose, shell, level), "share")
        yield Button(
            _("Copy as a code"), partial(copy_level, shell, level), "code", aside=self.key_for(Action.COPY)
        )
        if level.code:
            yield Button(_("Short code"), partial(copy, shell, level.code), "code", aside=level.code)

    def press(self, press: Press) -> None:
        if press.action is Action.COPY and not self._secret:
            copy_level(self.shell, self.level)
        else:
            super().press(press)

    def animate(self, ms: int) -> None:
        self._preview.animate()
