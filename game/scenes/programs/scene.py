"""Puts the replay scene together for a solver's program, or for a micromouse."""

from collections.abc import Iterator

from game.scenes.core.shell import Shell
from game.scenes.programs.micromouse import MouseBoards, MousePanel
from game.scenes.programs.mode import ProgramMode
from game.scenes.programs.output import OutputPanel
from game.scenes.programs.playing_back import EndingPanel, MistakeKeys
from game.scenes.programs.solver_program import BothSteps, DifferenceKeys, ProgramBoards
from game.scenes.run.keeper import RunKeeper
from game.scenes.run.replay_scene import Panel, ReplayScene
from game.scenes.watch.panels import Commentary, StackPanel
from game.scenes.watch.scene import with_transport
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.watched import ProgramRun


def program_scene(shell: Shell, run: ProgramRun) -> ReplayScene:
    mode = ProgramMode(shell, run)
    keeper = RunKeeper(shell, run, mode, engaged=True)
    if run.record.kind is ProgramKind.MOUSE:
        mouse = MouseBoards(shell, run)
        return with_transport(mouse, _mouse_panels(mouse), keeper, mode)
    boards = ProgramBoards(shell, run)
    return with_transport(boards, _program_panels(boards), keeper, mode)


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
