"""Predict mode: the run halts before each step and asks what it will be."""

import pygame

from game.devices.actions import ARROWS, DIAGONALS, DIRECTIONS, Action, Context, Press
from game.directions import Direction
from game.i18n import _
from game.rules.quiz import Quiz
from game.scenes.core.screen import Prompt
from game.scenes.watch.solving import SolvingScene
from game.ui.hud.bars import Figure
from game.ui.hud.direction_pad import direction_pad
from game.ui.kit.layout import cut_bottom, cut_left, cut_top
from game.ui.kit.style import BODY, HEADING, SMALL
from game.ui.kit.widgets import Button, Fill, Label


class PredictScene(SolvingScene):
    context = Context.PREDICT

    @property
    def quiz(self) -> Quiz:
        assert self.run.quiz
        return self.run.quiz

    def heading(self) -> tuple[str, list[Figure]]:
        quiz = self.quiz
        score = Figure(_("Score"), f"{quiz.right}/{quiz.asked}")
        return _("Predict"), [score, Figure(_("In a row"), str(quiz.streak)), self.slot_figure()]

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(_("Push that way"), ARROWS, prefer=("n", "w", "s", "e")),
            *([Prompt(_("Push diagonally"), DIAGONALS)] if self.run.moves.diagonals else []),
            Prompt(_("Pop"), [Action.POP]),
            Prompt(_("Just watch"), [Action.PREDICT]),
            Prompt(_("Start again"), [Action.RETRY]),
            Prompt(self.mode.onward, [Action.NEW_MAZE], bool(self.mode.onward)),
            *self.panel_prompts(),
            *self.camera_prompts(),
            *self.save_prompts(),
        ]

    def choices(self) -> list[Button]:
        return [
            *self.onward_choices(),
            Button(_("Just watch"), self.toggle_quiz, "eye"),
            self.order_choice(),
        ]

    def add_toolbar(self, room: pygame.Rect) -> None:
        style, colours, run, quiz = self.style, self.style.colours, self.run, self.quiz
        toolbar = cut_bottom(room, style.px(124))
        self.add(Fill(colours.panel), toolbar)
        toolbar = style.inset(toolbar, 12, 8)
        if run.ended:
            percent = round(100 * quiz.right / max(1, quiz.asked))
            title = _(
                "Your score: {right} of {asked} ({percent}%)",
                right=quiz.right,
                asked=quiz.asked,
                percent=percent,
            )
            small_print = self.verdict(run.tracks[0])
        else:
            labels = {action: way.letter for action, way in DIRECTIONS.items() if way in run.moves.order}
            pad = cut_left(toolbar, style.px(140), style.px(16))
            for button, cell in direction_pad(
                style, pad, labels | {Action.POP: _("pop")}, lambda action: self.act(Press(action))
            ):
                self.add(button, cell)
            title = _("What is the next step from {at}?", at=run.level.maze.label(self.solver.position))
            small_print = _(
                "The solver tries directions in the order {order}.", order=run.moves.order_letters
            )
        self.add(Label(title, HEADING, colours.accent), cut_top(toolbar, style.px(28)))
        self.add(Label(small_print, SMALL, colours.soft), cut_top(toolbar, style.px(20)))
        if quiz.asked:
            said = f"{quiz.mistake or _('Right!')} {self.solver.last_step().sentence}"
            self.add(Label(said, BODY, colours.bad if quiz.mistake else colours.good), toolbar)

    def act(self, press: Press) -> None:
        if press.action in DIRECTIONS or press.action is Action.POP:
            if not press.repeat:
                self._answer(DIRECTIONS.get(press.action))
        else:
            super().act(press)

    def _answer(self, guess: Direction | None) -> None:
        if not self.run.ended and guess in (None, *self.run.moves.order):
            self.shell.sound.play("star" if self.quiz.answer(self.solver, guess) else "bump")
            self.run.seek(self.run.step + 1)
