"""What the slot screen and `maze-rat saves` say of a save, without rebuilding its run."""

import time
from typing import NamedTuple

from game.maze import MAX_SIDE, PEG, WALL, Maze
from game.rules.run import Run
from game.rules.trail import light
from game.rules.watch import WatchRun
from game.solvers import marks
from game.solvers.grids import zeros
from game.storage.fields import Fields, bad_field
from game.storage.files import local_date

_THUMBNAIL_SIDE = 64
_GLIMPSE = 4  # How far round the rat the picture of a timed run shows.
_YEAR_3000 = 32_503_680_000


class Summary(NamedTuple):
    mode: str
    rows: int
    cols: int
    rat: list[int]
    steps: int
    elapsed_ms: int
    name: str
    ended: bool
    saved_at: int
    thumbnail: list[str]
    place: str  # Stored with the level, not with the rest of the summary.

    @property
    def date(self) -> str:
        return local_date(self.saved_at)

    @property
    def unfinished_game(self) -> bool:
        return self.mode == "play" and self.steps > 0 and not self.ended

    @classmethod
    def of(cls, run: Run) -> "Summary":
        maze = run.level.maze
        if isinstance(run, WatchRun):
            track = run.tracks[0]
            mode, rat, steps, ended = "watch", track.solver.position, run.step, run.ended
            picture = miniature(maze, rat, track.marks)
        else:
            mode, rat, steps, ended = "play", run.player.state.rat, len(run.player.moves), run.over
            seen: bytearray | memoryview | None = run.seen
            if run.secret and not seen:
                light(seen := zeros(maze, "B"), maze, rat, _GLIMPSE)
            picture = miniature(maze, rat, run.player.yarn.marks, seen)
        place, now = list(maze.position(rat)), int(time.time())
        return cls(
            mode,
            maze.rows,
            maze.cols,
            place,
            steps,
            run.elapsed_ms,
            run.level.name,
            ended,
            now,
            picture,
            run.level.place,
        )

    @classmethod
    def read(cls, fields: Fields, place: str) -> "Summary":
        picture = fields.list_of("thumbnail", str)
        widths = {len(row) for row in picture}
        if len(widths) != 1 or not all(1 <= side <= _THUMBNAIL_SIDE for side in (len(picture), *widths)):
            raise bad_field("thumbnail")
        if len(rat := fields.list_of("rat", int)) != 2:
            raise bad_field("rat")
        return cls(
            fields.one_of("mode", ("play", "watch")),
            fields.whole("rows", 1, MAX_SIDE),
            fields.whole("cols", 1, MAX_SIDE),
            rat,
            fields.whole("steps"),
            fields.whole("elapsed_ms"),
            fields.get("name", str),
            fields.get("ended", bool),
            fields.whole("saved_at", 0, _YEAR_3000),
            picture,
            place,
        )


def miniature(
    maze: Maze, rat: int = -1, trail: bytearray | None = None, seen: bytearray | memoryview | None = None
) -> list[str]:
    """The maze, or the part round the rat, as text: `R` is the rat, `o` its trail, `O` a peg, `?` unseen."""

    def symbol(block: int) -> str:
        if block == rat:
            return "R"
        if seen and not seen[block]:
            return "?"
        if block in ends:
            return ends[block]
        if maze.tiles[block] == PEG:
            return "O"
        on_trail = trail and maze.tiles[block] != WALL and trail[block] >= marks.THREAD
        return "o" if on_trail else chr(maze.tiles[block])

    def window(centre: int, side: int) -> range:
        first = max(1, min(centre - _THUMBNAIL_SIDE // 2, side - _THUMBNAIL_SIDE + 1))
        return range(first, min(side + 1, first + _THUMBNAIL_SIDE))

    ends = dict.fromkeys(maze.exits, "E") | {maze.start: "S"}
    row, col = maze.position(max(0, rat))
    cols = window(col, maze.cols)
    return ["".join(symbol(r * maze.stride + c) for c in cols) for r in window(row, maze.rows)]
