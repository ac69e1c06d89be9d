"""What can be changed about a watched run: its solvers, their order of directions, and Predict."""

from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from game.devices.actions import Action, Press
from game.directions import Moves
from game.i18n import _
from game.rules.quiz import Quiz
from game.rules.watch import WatchRun
from game.scenes.core import launch
from game.scenes.core.requests import ShowRun
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_text
from game.scenes.dialogs import pickers
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Panel
from game.scenes.watch import modes
from game.scenes.watch.panels import Commentary, other_view
from game.scenes.watch.solving import SolverBoards
from game.ui.kit.widgets import Button


class LevelPanel(Panel):
    """The level's text above the boards, and the ways to start on the level again."""

    def __init__(self, shell: Shell, run: WatchRun) -> None:
        self._shell, self._run = shell, run

    def _note(self) -> str:
        level = self._run.level
        if level.maze.plain:
            return "" if level.place else level_text(level)
        return _("Solvers see only walls and mud. They ignore doors, keys, cheese, drains, ice and cats.")

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        scene.add_note(room, self._note(), self.answer_choice() if self._run.level.answer else None)

    def act(self, press: Press) -> bool:
        match press.action:
            case Action.RETRY:
                modes.restart(self._shell, self._run, launch.given(self._run.level))
            case Action.PREDICT:
                self.toggle_quiz()
            case _:
                return False
        return True

    def toggle_quiz(self) -> None:
        run = self._run
        if run.quiz or ([track.name for track in run.tracks] == ["stack"] and not run.ended):
            run.stop()
            run.quiz = None if run.quiz else Quiz()
            self._shell.go(ShowRun(run))
        else:
            modes.restart(self._shell, run, launch.given(run.level), quiz=True)

    def answer_choice(self) -> Button:
        return Button(_("Answer"), partial(modes.show_answer, self._shell, self._run.level), "bulb")

    def solver_choice(self) -> Button:
        names = [track.name for track in self._run.tracks]
        pick = pickers.choose_solvers if len(names) > 1 else pickers.choose_solver
        return Button(_("Solver…"), partial(pick, self._shell, names, self._vary), "eye")

    def order_choice(self) -> Button:
        def reorder(moves: Moves) -> None:
            self._vary(moves=moves)

        choose = partial(pickers.choose_order, self._shell, self._run.moves, reorder)
        return Button(_("Direction order…"), choose, "retry", aside=self._run.moves.order_letters)

    def _vary(self, solvers: list[str] | None = None, **header: Any) -> None:
        """Start again with other solvers or another order. Of a lesson's text, only the question holds."""
        level = self._run.level
        text = level.text.splitlines()[-1] if level.answer and level.text else level.text
        modes.restart(self._shell, self._run, launch.given(replace(level, text=text, **header)), solvers)


class WatchMenu(Panel):
    """The pause menu of our own solvers."""

    def __init__(self, boards: SolverBoards, level: LevelPanel, commentary: Commentary) -> None:
        self._boards, self._level, self._commentary = boards, level, commentary

    def minor_prompts(self) -> list[Prompt]:
        return [Prompt(_("Predict"), [Action.PREDICT])]

    def choices(self, scene: BoardScene) -> list[Button]:
        level = self._level
        choices = [*scene.onward_choices(), level.solver_choice(), level.order_choice()]
        if self._commentary.has_path:
            choices.append(Button(_("Read the path"), self._commentary.read_path, "book"))
        else:
            choices.append(Button(_("Predict"), level.toggle_quiz, "question"))
        choices.append(Button(_("Check an answer…"), self._check_answer, "check"))
        if self._boards.calls:
            choices.append(
                Button(other_view(scene.shell), partial(scene.act, Press(Action.RECURSION)), "book")
            )
        if self._boards.run.level.answer:
            choices.append(level.answer_choice())
        return choices

    def _check_answer(self) -> None:
        from game.scenes.watch import checking  # Slow to import, and not needed to start.

        checking.ask(self._boards.shell, self._boards.run.level)
