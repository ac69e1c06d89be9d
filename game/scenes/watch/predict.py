"""Predict mode: the run halts before each step and asks what it will be."""

from typing import Any

import pygame

from game.devices.actions import ARROWS, DIAGONALS, DIRECTIONS, Action, Press
from game.directions import Direction
from game.i18n import _
from game.rules.quiz import Quiz
from game.scenes.core.screen import Prompt
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.mode import Mode
from game.scenes.run.replay_scene import Heading, Panel
from game.scenes.watch.solving import SolverBoards
from game.scenes.watch.watching import LevelPanel
from game.ui.hud.bars import Figure
from game.ui.hud.direction_pad import direction_pad
from game.ui.kit.layout import cut_bottom, cut_left, cut_top
from game.ui.kit.style import BODY, HEADING, SMALL
from game.ui.kit.widgets import Button, Fill, Label


class PredictPanel(Panel):
    def __init__(self, boards: SolverBoards, quiz: Quiz, level: LevelPanel, mode: Mode[Any]) -> None:
        self._boards, self._run, self._solver = boards, boards.run, boards.solver
        self._quiz, self._level, self._mode = quiz, level, mode

    def heading(self) -> Heading:
        quiz = self._quiz
        score = Figure(_("Score"), f"{quiz.right}/{quiz.asked}")
        return _("Predict"), [score, Figure(_("In a row"), str(quiz.streak))]

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(_("Push that way"), ARROWS, prefer=("n", "w", "s", "e")),
            *([Prompt(_("Push diagonally"), DIAGONALS)] if self._run.moves.diagonals else []),
            Prompt(_("Pop"), [Action.POP]),
            Prompt(_("Just watch"), [Action.PREDICT]),
            Prompt(_("Start again"), [Action.RETRY]),
            Prompt(self._mode.onward, [Action.NEW_MAZE], bool(self._mode.onward)),
        ]

    def choices(self, scene: BoardScene) -> list[Button]:
        just_watch = Button(_("Just watch"), self._level.toggle_quiz, "eye")
        return [*scene.onward_choices(), just_watch, self._level.order_choice()]

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, colours, run, quiz = scene.style, scene.style.colours, self._run, self._quiz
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
            small_print = self._boards.verdict(run.tracks[0])
        else:
            labels = {action: way.letter for action, way in DIRECTIONS.items() if way in run.moves.order}
            pad = cut_left(toolbar, style.px(140), style.px(16))
            labels[Action.POP] = _("pop")
            scene.add_all(direction_pad(style, pad, labels, lambda action: self.act(Press(action))))
            title = _("What is the next step from {at}?", at=run.level.maze.label(self._solver.position))
            small_print = _(
                "The solver tries directions in the order {order}.", order=run.moves.order_letters
            )
        scene.add(Label(title, HEADING, colours.accent), cut_top(toolbar, style.px(28)))
        scene.add(Label(small_print, SMALL, colours.soft), cut_top(toolbar, style.px(20)))
        if quiz.asked:
            said = f"{quiz.mistake or _('Right!')} {self._solver.last_step().sentence}"
            scene.add(Label(said, BODY, colours.bad if quiz.mistake else colours.good), toolbar)

    def act(self, press: Press) -> bool:
        if press.action in DIRECTIONS or press.action is Action.POP:
            if not press.repeat:
                self._answer(DIRECTIONS.get(press.action))
            return True
        return False

    def _answer(self, guess: Direction | None) -> None:
        if not self._run.ended and guess in (None, *self._run.moves.order):
            self._boards.shell.sound.play("star" if self._quiz.answer(self._solver, guess) else "bump")
            self._run.seek(self._run.step + 1)
