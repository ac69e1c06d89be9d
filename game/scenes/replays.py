"""Puts the replay scene together for each kind of watched run."""

from typing import Any

from game.devices.actions import Context
from game.i18n import N_
from game.rules.watch import WatchRun
from game.scenes.core.shell import Shell
from game.scenes.programs.micromouse import MouseBoards, MousePanel
from game.scenes.programs.playing_back import EndingPanel, OutputPanel, ProgramKeys
from game.scenes.programs.solver_program import DifferencePanel, ProgramBoards
from game.scenes.run.keeper import RunKeeper
from game.scenes.run.mode import Mode
from game.scenes.run.replay_scene import Panel, ReplayScene
from game.scenes.run.transport import Transport
from game.scenes.watch.panels import Commentary, PathsPanel, RecursionTabs, SkipKey, StackPanel
from game.scenes.watch.predict import PredictPanel
from game.scenes.watch.solving import SolverBoards
from game.scenes.watch.watching import LevelPanel, WatchMenu
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.watched import ProgramRun
from game.ui.hud.timeline import Timeline
from game.ui.kit.widgets import Button

Parts = tuple[SolverBoards, list[Panel]]


def replay_scene(shell: Shell, run: WatchRun, mode: Mode[Any]) -> ReplayScene:
    keeper = RunKeeper(shell, run, mode, engaged=isinstance(run, ProgramRun))
    if run.quiz:
        boards, level = SolverBoards(shell, run), LevelPanel(shell, run)
        panels = [PredictPanel(boards, run.quiz, level, mode), level, StackPanel(boards)]
        scene = ReplayScene(shell, run, boards, panels, keeper, Context.PREDICT)
        scene.diagonal_stick = run.moves.diagonals
        return scene

    def onward() -> list[Button]:
        return [Button(mode.onward, mode.go_on_by_key)] if mode.onward else []

    if not isinstance(run, ProgramRun):
        boards, panels = _solvers(shell, run)
    elif run.record.kind is ProgramKind.MOUSE:
        boards, panels = _micromouse(shell, run)
    else:
        boards, panels = _program(shell, run)
    transport = Transport(run, onward, Timeline(run), N_("Search"))
    return ReplayScene(shell, run, boards, [transport, *panels], keeper)


def _solvers(shell: Shell, run: WatchRun) -> Parts:
    boards, level = SolverBoards(shell, run), LevelPanel(shell, run)
    commentary = Commentary(boards)
    panels = [commentary, level, WatchMenu(boards, level, commentary)]
    if paths := boards.paths:
        panels += [SkipKey(run, N_("Next path"), lambda: paths.solver.at_find), PathsPanel(run, paths)]
    else:
        panels.append(SkipKey(run, N_("Next backtrack"), lambda: boards.solver.backtracking))
    if boards.calls:
        panels.append(RecursionTabs(shell))
    if not boards.comparing:
        panels.append(StackPanel(boards))
    return boards, panels


def _program(shell: Shell, run: ProgramRun) -> Parts:
    boards = ProgramBoards(shell, run)
    panels = [
        Commentary(boards),
        ProgramKeys(shell, run, N_("First mistake"), N_("No step went wrong.")),
        DifferencePanel(boards),
        SkipKey(run, N_("Next backtrack"), lambda: boards.solver.backtracking),
    ]
    if not boards.comparing:
        printed = run.playback.printout.count(run.playback.length)
        panels += [EndingPanel(shell, run), *([OutputPanel(run, 55)] if printed else []), StackPanel(boards)]
    return boards, panels


def _micromouse(shell: Shell, run: ProgramRun) -> Parts:
    boards = MouseBoards(shell, run)
    return boards, [
        Commentary(boards),
        ProgramKeys(shell, run, N_("First crash"), N_("It never hit a wall.")),
        EndingPanel(shell, run),
        MousePanel(boards),
        OutputPanel(run, 100),
        SkipKey(run, N_("Next crash"), lambda: boards.solver.now.crashed),
    ]
