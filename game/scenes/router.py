"""Builds the screens that scenes ask for. It alone knows every part of the window.

A part is imported when it is first asked for, so that the game starts quickly however many there are.
"""

from typing import TYPE_CHECKING, Any, assert_never

from game.rules.clockwork_run import ClockworkRun
from game.rules.play import PlayRun
from game.rules.purpose import ModeName
from game.rules.run import Run
from game.rules.watch import WatchRun
from game.scenes.core.requests import (
    Continue,
    Edit,
    Goto,
    PlayLongerMaze,
    Request,
    SaveRun,
    ShowMaze,
    ShowRoute,
    ShowRun,
)
from game.scenes.core.shell import Shell
from game.scenes.editor.try_out import TryOut
from game.scenes.run.mode import Mode

if TYPE_CHECKING:
    from game.scenes.run.board_scene import BoardScene


def carry_out(shell: Shell, request: Request) -> None:
    push = shell.stack.push
    match request:
        case ShowRun(run):
            _show_run(shell, run)
        case Continue(run):
            _continue(shell, run)
        case PlayLongerMaze(stage_id):
            from game.scenes.opening import longer_mazes

            longer_mazes.play(shell, stage_id)
        case Goto.CAMPAIGN:
            from game.scenes.campaign.page import CampaignPage

            push(CampaignPage(shell))
        case Goto.LABORATORY:
            from game.scenes.campaign.mode import enter_laboratory

            enter_laboratory(shell)
        case Goto.PUZZLES:
            from game.scenes.puzzles.page import PuzzlesPage

            push(PuzzlesPage(shell))
        case Goto.LEARN:
            from game.scenes.watch.learn import LearnPage

            push(LearnPage(shell))
        case Goto.PROGRAMS:
            from game.scenes.programs.page import ProgramsPage

            push(ProgramsPage(shell))
        case Goto.MAZES:
            from game.scenes.opening.mazes import MazesPage

            push(MazesPage(shell))
        case Goto.SETTINGS:
            from game.scenes.settings.page import SettingsScene

            push(SettingsScene(shell))
        case Goto.SLOTS | SaveRun():
            from game.scenes.menus.slots import SlotsPage

            push(SlotsPage(shell, request.run if isinstance(request, SaveRun) else None))
        case Goto.EDITOR:
            from game.scenes.editor.editing import choose_start

            choose_start(shell)
        case Edit(level, path):
            from game.scenes.editor.editing import edit

            edit(shell, level, path)
        case ShowMaze(level, notes, path, run):
            from game.scenes.opening.maze_page import MazePage

            push(MazePage(shell, level, notes, path=path, run=run))
        case ShowRoute(level, played, stage):
            from game.scenes.play.review import show_route

            show_route(shell, level, played, stage)
        case _:
            assert_never(request)


def _continue(shell: Shell, run: Run) -> None:
    if isinstance(run, WatchRun):
        if run.ended:
            run.seek(0)
        _show_run(shell, run)
    elif not run.over:
        run.paused = run.timed or run.level.maze.plain  # A level shows no clock that would have to wait.
        _show_run(shell, run)
    elif not run.stars or run.cheese_missed:
        _show_run(shell, run.again())
    elif (mode := _mode_of(shell, run)).onward:
        mode.go_on()
    else:
        shell.go(Goto.CAMPAIGN if run.purpose.mode is ModeName.CAMPAIGN else Goto.PUZZLES)


def _show_run(shell: Shell, run: Run) -> None:
    stack = shell.stack
    present = stack.run_scene
    left = present.open_run if present else None
    shell.earlier_run = _way_back(left, run, shell.earlier_run)
    scene = _played(shell, run) if isinstance(run, PlayRun) else _watched(shell, run)
    if present:
        if isinstance(left, PlayRun) and isinstance(run, PlayRun) and left.stars and left.level != run.level:
            scene.slide_in_after(present)
        stack.pop(present)
    stack.pop_to(stack.page)
    stack.push(scene)


def _way_back(left: Run | None, new: Run, earlier: Run | None) -> Run | None:
    """The run that Undo should bring back once `new` has replaced `left`. Until now that was `earlier`."""
    if left is None:
        return None
    if new is earlier:
        earlier = None
    if isinstance(left, PlayRun):
        # After an ending only a retry leads back, or the next level would undo into the last.
        worth_keeping = left.half_done or (bool(left.score) and left.level is new.level)
    else:
        worth_keeping = left.step > 0 and not isinstance(earlier, PlayRun)
    return left if worth_keeping and left is not new else earlier


def _played(shell: Shell, run: PlayRun) -> "BoardScene":
    if isinstance(run, ClockworkRun):
        from game.scenes.clockwork.scene import ClockworkScene

        return ClockworkScene(shell, run, _mode_of(shell, run))
    from game.scenes.play.play_scene import PlayScene

    return PlayScene(shell, run, _mode_of(shell, run))


def _mode_of(shell: Shell, run: PlayRun) -> Mode[Any]:
    match run.purpose.mode:
        case ModeName.CAMPAIGN:
            from game.scenes.campaign.mode import CampaignMode

            return CampaignMode(shell, run)
        case ModeName.DAILY_PUZZLE | ModeName.DAILY_MAZE as name:
            from game.scenes.puzzles.daily import DailyMaze, DailyPuzzle

            return DailyMaze(shell, run) if name is ModeName.DAILY_MAZE else DailyPuzzle(shell, run)
        case ModeName.ENDLESS:
            from game.scenes.puzzles.endless import EndlessPuzzles

            return EndlessPuzzles(shell, run)
        case ModeName.CHALLENGE:
            from game.scenes.puzzles.challenge import ChallengeMode

            return ChallengeMode(shell, run)
        case ModeName.TRY_OUT:
            return TryOut(shell, run)
        case _:
            from game.scenes.play.free_play import FreePlay

            return FreePlay(shell, run)


def _watched(shell: Shell, run: WatchRun) -> "BoardScene":
    from game.scenes.watch.modes import FreeWatch, Lesson
    from game.scenes.watch.scene import solver_scene

    if type(run) is not WatchRun:
        from game.scenes.programs.scene import program_scene
        from game.teaching.programs.watched import ProgramRun

        assert isinstance(run, ProgramRun)
        return program_scene(shell, run)
    modes: dict[ModeName, type[Mode[Any]]] = {
        ModeName.FREE: FreeWatch,
        ModeName.LESSON: Lesson,
        ModeName.TRY_OUT: TryOut,
    }
    return solver_scene(shell, run, modes[run.purpose.mode](shell, run))
