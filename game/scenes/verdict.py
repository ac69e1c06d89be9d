"""Keeps the editor told whether its maze can be won, without holding it up."""

from functools import partial

from game.directions import Moves
from game.errors import UserError
from game.i18n import _
from game.maze import Maze
from game.progress import Progress
from game.rules.par import TooManyStates, best_route
from game.scenes.jobs import Job
from game.scenes.shell import Shell
from game.ui import text


def _judge(maze: Maze, moves: Moves, progress: Progress) -> tuple[bool | None, str]:
    try:
        if route := best_route(maze, moves, progress=progress):
            return True, _("Can be won: par {par}", par=len(route.moves))
        if not maze.plain and best_route(maze, moves, all_cheese=False, progress=progress):
            return False, _("Not all the cheese can be taken")
    except TooManyStates:
        return None, _("Too many states to check")
    except UserError as error:
        return False, text.capitalised(str(error))
    return False, _("Cannot be won")


class Verdict:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._subject: tuple[Maze, Moves] | None = None
        self._job: Job[tuple[bool | None, str]] | None = None
        self.winnable: bool | None = None
        self.words = ""

    def update(self, maze: Maze, moves: Moves) -> None:
        if not self._subject or maze is not self._subject[0] or moves != self._subject[1]:
            self.stop()
            self._subject, self._job = (maze, moves), self._shell.start_job(partial(_judge, maze, moves))
            self.winnable, self.words = None, _("Checking…")
            self._shell.touch()
        if self._job and self._job.done:
            job, self._job = self._job, None
            self.winnable, self.words = job.result()
            self._shell.touch()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self._subject = None
