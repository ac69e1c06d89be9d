"""Finds a run's par while it is played, and keeps its record."""

from functools import partial

from game.errors import UserError
from game.jobs import Job
from game.rules.par import Route, best_route
from game.rules.play import Ending, PlayRun
from game.scenes.core.scoring import keep_record
from game.scenes.core.shell import Shell
from game.storage.records import run_key

_SEARCHED_IN_PLAY = 250_000  # Blocks. A larger maze's search would take the processor for too long.


class Referee:
    def __init__(self, shell: Shell, run: PlayRun, counts: bool) -> None:
        """Only a run that `counts` leaves records."""
        self._shell, self._run, self._counts = shell, run, counts
        self._search: Job[Route | None] | None = None
        self.new_best = False
        self.recall_hint()
        if run.level.maze.area <= _SEARCHED_IN_PLAY or run.ending:
            self._find_par()

    @property
    def searching(self) -> bool:
        return self._search is not None

    @property
    def solved(self) -> bool:
        """Now or before. Until then a level keeps its par to itself."""
        return self._run.ending is Ending.ESCAPED or run_key(self._run) in self._shell.records.bests

    def recall_hint(self) -> None:
        self._run.hinted |= (
            self._counts and not self._run.over and run_key(self._run) in self._shell.records.hinted
        )

    def note_hint(self) -> None:
        """It is on record until the next escape, so that neither a load nor a retry forgets it."""
        self._run.hinted, key = True, run_key(self._run)
        if self._counts:
            self._shell.profile.record(lambda records: records.with_hint(key))

    def note_ending(self) -> None:
        self.recall_hint()
        self.new_best = self._record()
        if self._run.ending:
            self._find_par()

    def stop(self) -> None:
        """After an escape the search goes on, since the stars depend on it."""
        if self._search and self._run.ending is not Ending.ESCAPED:
            self._search.cancel()

    def _record(self) -> bool:
        return self._counts and self._run.ending is Ending.ESCAPED and keep_record(self._shell, self._run)

    def _find_par(self) -> None:
        run = self._run
        if run.winnable is None and not self._search:
            search = partial(best_route, run.level.maze, run.moves)
            self._search = self._shell.jobs.start(
                lambda progress: search(progress=progress), self._found, self._gave_up
            )

    def _found(self, route: Route | None) -> None:
        self._search = None
        self._run.note_par(route)
        self.new_best |= self._record()

    def _gave_up(self, error: UserError) -> None:
        self._search = None
