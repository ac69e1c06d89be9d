"""Puts the replay scene together for solvers at work, and for Predict."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.devices.actions import Context
from game.i18n import N_
from game.rules.watch import WatchRun
from game.scenes.core.shell import Shell
from game.scenes.run.keeper import RunKeeper
from game.scenes.run.mode import Mode
from game.scenes.run.replay_scene import Panel, ReplayScene
from game.scenes.run.transport import Transport
from game.scenes.watch.panels import Commentary, PathsPanel, RecursionTabs, StackPanel
from game.scenes.watch.predict import PredictPanel
from game.scenes.watch.solving import SolverBoards
from game.scenes.watch.watching import LevelPanel
from game.ui.hud.timeline import Timeline
from game.ui.kit.widgets import Button


def solver_scene(shell: Shell, run: WatchRun, mode: Mode[Any]) -> ReplayScene:
    boards, keeper = SolverBoards(shell, run), RunKeeper(shell, run, mode, engaged=False)
    if not run.quiz:
        return with_transport(boards, _solver_panels(boards), keeper, mode)
    panels = [PredictPanel(boards, run.quiz, mode), LevelPanel(boards), StackPanel(boards)]
    scene = ReplayScene(shell, run, boards, panels, keeper, Context.PREDICT)
    scene.diagonal_stick = run.moves.diagonals
    return scene


def with_transport(
    boards: SolverBoards, panels: Iterable[Panel], keeper: RunKeeper, mode: Mode[Any]
) -> ReplayScene:
    """The scene of those panels, with the controls that move time."""

    def onward() -> list[Button]:
        return [Button(mode.onward, mode.go_on_by_key)] if mode.onward else []

    transport = Transport(boards.run, onward, Timeline(boards.run), N_("Search"))
    return ReplayScene(boards.shell, boards.run, boards, [transport, *panels], keeper)


def _solver_panels(boards: SolverBoards) -> Iterator[Panel]:
    if boards.paths:
        yield PathsPanel(boards.run, boards.paths)
    yield Commentary(boards)
    if boards.calls:
        yield RecursionTabs(boards)
    if not boards.comparing:
        yield StackPanel(boards)
    yield LevelPanel(boards)
