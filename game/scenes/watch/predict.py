"""Predict mode: the run halts before each step and asks what it will be."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import pygame

from game.devices.actions import ARROWS, DIAGONALS, DIRECTIONS, Action, Press
from game.directions import Direction
from game.i18n import _
from game.rules.quiz import Quiz
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.mode import Mode
from game.scenes.run.replay_scene import Heading, Key
from game.scenes.watch.solving import BoardsPanel, SolverBoards
from game.ui.hud.bars import Figure
from game.ui.hud.direction_pad import direction_pad
from game.ui.kit.layout import cut_bottom, cut_left, cut_top
from game.ui.kit.style import BODY, HEADING, SMALL
from game.ui.kit.widgets import Command, Fill, Label


class PredictPanel(BoardsPanel):
    def __init__(self, boards: SolverBoards, quiz: Quiz, mode: Mode[Any]) -> None:
        super().__init__(boards)
        self._quiz, self._mode = quiz, mode

    def heading(self) -> Heading:
        quiz = self._quiz
        score = Figure(_("Score"), f"{quiz.right}/{quiz.asked}")
        return _("Predict"), [score, Figure(_("In a row"), str(quiz.streak))]

    def own_keys(self) -> Iterator[Key]:
        def answers(actions: Iterable[Action]) -> dict[Action, Command]:
            return {action: partial(self._answer, DIRECTIONS.get(action)) for action in actions}

        yield Key(_("Push that way"), answers(ARROWS), prefer=("n", "w", "s", "e"))
        if self.run.moves.diagonals:
            yield Key(_("Push diagonally"), answers(DIAGONALS))
        yield Key(_("Pop"), answers([Action.POP]))
        if self._mode.onward:
            yield Key(self._mode.onward, {Action.NEW_MAZE: self._mode.go_on_by_key})

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, colours, run, quiz = scene.style, scene.style.colours, self.run, self._quiz
        toolbar = cut_bottom(room, style.px(124))
        scene.add(Fill(colours.panel), toolbar)
        toolbar = style.inset(toolbar, 12, 8)
        if run.ended:
            percent = round(100 * quiz.right / max(1, quiz.asked))
            title = _(
                "Your score: {right} of {asked} ({percent}%)",
                right=quiz.right,
                asked=quiz.asked,
                percent=percent,
            )
            small_print = self.boards.verdict(run.tracks[0])
        else:
            labels = {action: way.letter for action, way in DIRECTIONS.items() if way in run.moves.order}
            pad = cut_left(toolbar, style.px(140), style.px(16))
            labels[Action.POP] = _("pop")
            scene.add_all(direction_pad(style, pad, labels, lambda action: scene.act(Press(action))))
            title = _("What is the next step from {at}?", at=run.level.maze.label(self.solver.position))
            small_print = _(
                "The solver tries directions in the order {order}.", order=run.moves.order_letters
            )
        scene.add(Label(title, HEADING, colours.accent), cut_top(toolbar, style.px(28)))
        scene.add(Label(small_print, SMALL, colours.soft), cut_top(toolbar, style.px(20)))
        if quiz.asked:
            said = f"{quiz.mistake or _('Right!')} {self.solver.last_step().sentence}"
            scene.add(Label(said, BODY, colours.bad if quiz.mistake else colours.good), toolbar)

    def _answer(self, guess: Direction | None) -> None:
        """A held key answers only once."""
        if not (self.run.ended or self.run.hurried) and guess in (None, *self.run.moves.order):
            self.shell.sound.play("star" if self._quiz.answer(self.solver, guess) else "bump")
            self.run.seek(self.run.step + 1)
