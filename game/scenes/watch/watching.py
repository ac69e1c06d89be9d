"""What can be changed about a watched run: its solvers, their order of directions, and Predict."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from game.devices.actions import Action
from game.i18n import _
from game.rules.quiz import Quiz
from game.scenes.core import launch
from game.scenes.core.requests import ShowRun
from game.scenes.core.titles import level_text
from game.scenes.dialogs import pickers
from game.scenes.dialogs.choices import confirm
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Key
from game.scenes.watch import modes
from game.scenes.watch.panels import other_view
from game.scenes.watch.solving import BoardsPanel
from game.ui.kit.widgets import Button


class LevelPanel(BoardsPanel):
    """The level's text above the boards, and the ways to go through the level again."""

    def own_keys(self) -> Iterator[Key]:
        run = self.run
        yield Key(_("Just watch") if run.quiz else _("Predict"), {Action.PREDICT: self._toggle_quiz})
        again = partial(modes.restart, self.shell, run, launch.given(run.level))
        yield Key(_("Start again"), {Action.RETRY: again}, in_bar=run.ended or bool(run.quiz))

    def choices(self, scene: BoardScene) -> Iterator[Button]:
        shell, run, boards = self.shell, self.run, self.boards
        choose_order = partial(pickers.choose_order, shell, run.moves, lambda moves: self._vary(moves=moves))
        order = Button(_("Direction order…"), choose_order, "retry", aside=run.moves.order_letters)
        yield from scene.onward_choices()
        if run.quiz:
            yield from (Button(_("Just watch"), self._toggle_quiz, "eye"), order)
            return
        pick = pickers.choose_solvers if boards.comparing else pickers.choose_solver
        yield Button(
            _("Solver…"), partial(pick, shell, [each.name for each in run.tracks], self._vary), "eye"
        )
        yield order
        if boards.has_path:
            yield Button(_("Read the path"), boards.read_path, "book")
        else:
            yield Button(_("Predict"), self._toggle_quiz, "question")
        yield Button(_("Check an answer…"), self._check_answer, "check")
        if boards.calls:
            yield scene.key_button(other_view(shell), Action.RECURSION, "book")
        if answer := self._answer_button():
            yield answer

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        level = self.run.level
        if level.maze.plain:
            note = "" if level.place else level_text(level)
        else:
            note = _("Solvers see only walls and mud. They ignore doors, keys, cheese, drains, ice and cats.")
        scene.add_note(room, note, self._answer_button())

    def _answer_button(self) -> Button | None:
        show = partial(modes.show_answer, self.shell, self.run.level)
        return Button(_("Answer"), show, "bulb") if self.run.level.answer else None

    def _toggle_quiz(self) -> None:
        run = self.run
        restart = partial(modes.restart, self.shell, run, launch.given(run.level), quiz=True)
        if [track.name for track in run.tracks] != ["stack"]:
            words = _("Predict asks for the steps of the stack solver. Start again with that one?")
            confirm(self.shell, _("Predict"), words, _("Use the stack solver"), restart)
        elif run.quiz or not run.ended:
            run.stop()
            run.quiz = None if run.quiz else Quiz()
            self.shell.go(ShowRun(run))
        else:
            restart()

    def _vary(self, solvers: list[str] | None = None, **header: Any) -> None:
        """Start again with other solvers or another order. Of a lesson's text, only the question holds."""
        level = self.run.level
        text = level.text.splitlines()[-1] if level.answer and level.text else level.text
        modes.restart(self.shell, self.run, launch.given(replace(level, text=text, **header)), solvers)

    def _check_answer(self) -> None:
        from game.scenes.watch import checking  # Slow to import, and not needed to start.

        checking.ask(self.shell, self.run.level)
