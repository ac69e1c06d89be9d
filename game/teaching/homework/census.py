"""Every path of a maze, up to a limit, since their number soon explodes."""

from collections.abc import Iterator
from contextlib import suppress

from game.directions import Moves
from game.maze import Maze
from game.progress import Progress, quietly
from game.solvers.every_path import every_path

DEFAULT_LIMIT = 100_000
MAX_WORK = 10_000_000  # Blocks listed, where no limit is named: some seconds.
_PUSH_WORK = 4  # A push takes as long as listing so many.


class _Spent(Exception):
    pass


class Census:
    """Go through `paths` once; then `count` and `complete` tell how far it got."""

    def __init__(self, maze: Maze, moves: Moves, limit: int | None = None) -> None:
        self._maze, self._moves, self._limit = maze, moves, limit
        self.count = 0
        self.complete = False

    def paths(self, progress: Progress = quietly) -> Iterator[list[int]]:
        most = self._limit or DEFAULT_LIMIT
        pushed = listed = 0

        def pulse(pushes: int) -> None:
            nonlocal pushed
            pushed = pushes
            spent = 0 if self._limit else (_PUSH_WORK * pushed + listed) / MAX_WORK
            if spent > 1 and self.count:
                raise _Spent
            progress(min(max(spent, self.count / most), 1))

        with suppress(_Spent):
            for path in every_path(self._maze, self._moves, pulse):
                if self.count == most:
                    return
                pulse(pushed)
                self.count += 1
                listed += len(path)
                yield path
            self.complete = True
