"""Keeps the editor told whether its maze can be won, without holding it up."""

from functools import partial

from game.directions import Moves
from game.errors import UserError
from game.i18n import _
from game.jobs import Job
from game.maze import Maze
from game.progress import Progress
from game.rules.par import judge
from game.rules.state import TooManyStates
from game.scenes.core.shell import Shell
from game.ui.kit import text

# A large maze is judged only in a lull, since a search begun at every stroke would make the brush lag.
_LULL_MS = 300
_QUICK_AREA = 250_000


def _in_words(maze: Maze, moves: Moves, progress: Progress) -> tuple[bool | None, str]:
    try:
        route, escapable = judge(maze, moves, progress)
    except TooManyStates:
        return None, _("Too many states to check")
    except UserError as error:
        return False, text.capitalised(str(error))
    if route:
        return True, _("Can be won: par {par}", par=route.par)
    return False, _("Not all the cheese can be taken") if escapable else _("Cannot be won")


class LiveCheck:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._subject: tuple[Maze, Moves] | None = None
        self._job: Job[tuple[bool | None, str]] | None = None
        self._due_ms: int | None = None
        self.winnable: bool | None = None
        self.words = ""

    def update(self, maze: Maze, moves: Moves, ms: int) -> None:
        if not self._subject or maze is not self._subject[0] or moves != self._subject[1]:
            self.stop()
            self._subject, self._due_ms = (maze, moves), _LULL_MS if maze.area > _QUICK_AREA else 0
            self.winnable, self.words = None, _("Checking…")
            self._shell.invalidate()
        if self._due_ms is not None:
            self._due_ms -= ms
            if self._due_ms <= 0:
                self._due_ms = None
                self._job = self._shell.jobs.start(partial(_in_words, maze, moves), self._judged)

    def _judged(self, verdict: tuple[bool | None, str]) -> None:
        self.winnable, self.words = verdict

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self._subject = self._due_ms = None
