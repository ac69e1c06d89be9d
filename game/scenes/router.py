"""Builds the screens that scenes ask for. It alone knows every part of the window."""

from collections.abc import Callable
from typing import Any

from game.programs.record import ProgramKind
from game.programs.watched import ProgramRun
from game.rules.manual import ManualRun
from game.rules.run import Run
from game.scenes.campaign.mode import CampaignMode
from game.scenes.campaign.page import CampaignPage
from game.scenes.core.requests import Edit, Goto, Request, SaveRun, ShowMaze, ShowRoute, ShowRun
from game.scenes.core.scene import Scene
from game.scenes.core.shell import Shell
from game.scenes.editor import editing
from game.scenes.editor.try_out import TryOut
from game.scenes.menus.slots import SlotsPage
from game.scenes.opening.maze_page import MazePage
from game.scenes.opening.mazes import MazesPage
from game.scenes.play.free_play import FreePlay
from game.scenes.play.manual import ManualScene
from game.scenes.play.review import show_route
from game.scenes.programs.mode import ProgramMode
from game.scenes.programs.mouse_scene import MouseScene
from game.scenes.programs.page import ProgramsPage
from game.scenes.programs.solver_scene import ProgramScene
from game.scenes.puzzles.challenge import ChallengeMode
from game.scenes.puzzles.daily import DailyPuzzle
from game.scenes.puzzles.daily_maze import DailyMaze
from game.scenes.puzzles.endless import EndlessPuzzles
from game.scenes.puzzles.page import PuzzlesPage
from game.scenes.run.mode import Mode
from game.scenes.run.run_scene import RunScene
from game.scenes.settings.page import SettingsScene
from game.scenes.watch.learn import LearnPage
from game.scenes.watch.modes import FreeWatch, Lesson
from game.scenes.watch.predict import PredictScene
from game.scenes.watch.watching import WatchScene

# A run has the first of these that claims it.
MODES: tuple[type[Mode[Any]], ...] = (
    TryOut,
    ChallengeMode,
    DailyPuzzle,
    DailyMaze,
    EndlessPuzzles,
    CampaignMode,
    FreePlay,
    ProgramMode,
    Lesson,
    FreeWatch,
)

_PAGES: dict[Goto, Callable[[Shell], Scene]] = {
    Goto.CAMPAIGN: CampaignPage,
    Goto.PUZZLES: PuzzlesPage,
    Goto.LEARN: LearnPage,
    Goto.PROGRAMS: ProgramsPage,
    Goto.MAZES: MazesPage,
    Goto.SLOTS: SlotsPage,
    Goto.SETTINGS: SettingsScene,
}


def carry_out(shell: Shell, request: Request) -> None:
    match request:
        case Goto.EDITOR:
            editing.choose_start(shell)
        case Goto():
            shell.stack.push(_PAGES[request](shell))
        case ShowRun(run):
            _show_run(shell, run)
        case SaveRun(run):
            shell.stack.push(SlotsPage(shell, run))
        case ShowMaze(level, notes, path, run):
            shell.stack.push(MazePage(shell, level, notes, path=path, run=run))
        case ShowRoute(level, played, stage):
            show_route(shell, level, played, stage)
        case Edit(level, path):
            editing.edit(shell, level, path)


def _show_run(shell: Shell, run: Run) -> None:
    stack = shell.stack
    if present := stack.find(RunScene):
        stack.pop(present)
    stack.pop_to(stack.page)
    mode = next(kind(shell, run) for kind in MODES if kind.claims(shell, run))
    if isinstance(run, ManualRun):
        stack.push(ManualScene(shell, run, mode))
    elif isinstance(run, ProgramRun):
        stack.push((MouseScene if run.record.kind is ProgramKind.MOUSE else ProgramScene)(shell, run, mode))
    else:
        stack.push((PredictScene if run.quiz else WatchScene)(shell, run, mode))
