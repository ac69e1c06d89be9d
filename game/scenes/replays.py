"""Puts the replay scene together for each kind of watched run."""

from collections.abc import Iterator
from typing import Any

from game.devices.actions import Context
from game.i18n import N_
from game.rules.watch import WatchRun
from game.scenes.core.shell import Shell
from game.scenes.programs.micromouse import MouseBoards, MousePanel
from game.scenes.programs.output import OutputPanel
from game.scenes.programs.playing_back import EndingPanel, MistakeKeys
from game.scenes.programs.solver_program import BothSteps, DifferenceKeys, ProgramBoards
from game.scenes.run.keeper import RunKeeper
from game.scenes.run.mode import Mode
from game.scenes.run.replay_scene import Panel, ReplayScene
from game.scenes.run.transport import Transport
from game.scenes.watch.panels import Commentary, PathsPanel, RecursionTabs, StackPanel
from game.scenes.watch.predict import PredictPanel
from game.scenes.watch.solving import SolverBoards
from game.scenes.watch.watching import LevelPanel
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.watched import ProgramRun
from game.ui.hud.timeline import Timeline
from game.ui.kit.widgets import Button


def replay_scene(shell: Shell, run: WatchRun, mode: Mode[Any]) -> ReplayScene:
    keeper = RunKeeper(shell, run, mode, engaged=isinstance(run, ProgramRun))
    if run.quiz:
        boards = SolverBoards(shell, run)
        panels = [PredictPanel(boards, run.quiz, mode), LevelPanel(boards), StackPanel(boards)]
        scene = ReplayScene(shell, run, boards, panels, keeper, Context.PREDICT)
        scene.diagonal_stick = run.moves.diagonals
        return scene

    def onward() -> list[Button]:
        return [Button(mode.onward, mode.go_on_by_key)] if mode.onward else []

    if not isinstance(run, ProgramRun):
        boards = SolverBoards(shell, run)
        others = _solver_panels(boards)
    elif run.record.kind is ProgramKind.MOUSE:
        boards = MouseBoards(shell, run)
        others = _mouse_panels(boards)
    else:
        boards = ProgramBoards(shell, run)
        others = _program_panels(boards)
    transport = Transport(run, onward, Timeline(run), N_("Search"))
    return ReplayScene(shell, run, boards, [transport, *others], keeper)


def _solver_panels(boards: SolverBoards) -> Iterator[Panel]:
    if boards.paths:
        yield PathsPanel(boards.run, boards.paths)
    yield Commentary(boards)
    if boards.calls:
        yield RecursionTabs(boards)
    if not boards.comparing:
        yield StackPanel(boards)
    yield LevelPanel(boards)


def _program_panels(boards: ProgramBoards) -> Iterator[Panel]:
    yield from (MistakeKeys(boards), DifferenceKeys(boards), Commentary(boards))
    if boards.comparing:
        yield BothSteps(boards)
    else:
        yield EndingPanel(boards)
        if boards.solver.printout.count(boards.solver.length):
            yield OutputPanel(boards.run, percent=55)
        yield StackPanel(boards)


def _mouse_panels(boards: MouseBoards) -> Iterator[Panel]:
    yield from (MistakeKeys(boards), EndingPanel(boards), MousePanel(boards))
    yield from (OutputPanel(boards.run, percent=100), Commentary(boards))
