"""What the slot screen and `maze-rat saves` say of a save, without rebuilding its run."""

import time
from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.maze import CHEESE, CRATE, FLOOR, MAX_SIDE, PEG, WALL, Maze
from game.rules.clockwork_run import ClockworkRun
from game.rules.mechanics.hole import Hole
from game.rules.run import Run
from game.rules.state import State
from game.rules.trail import light, thread_on
from game.rules.watch import WatchRun
from game.solvers import marks
from game.storage.fields import Count, bad_field
from game.storage.files import local_date

_THUMBNAIL_SIDE = 64
_GLIMPSE = 4  # How far round the rat the picture of a timed run shows.
_YEAR_3000 = 32_503_680_000

Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
_THUMBNAIL = Meta(min_length=1, max_length=_THUMBNAIL_SIDE)


class Summary(Struct, omit_defaults=True):
    mode: Literal["play", "watch"]
    rows: Side
    cols: Side
    rat: Annotated[list[int], Meta(min_length=2, max_length=2)]
    steps: Count
    elapsed_ms: Count
    name: str
    ended: bool
    saved_at: Annotated[int, Meta(ge=0, le=_YEAR_3000)]
    thumbnail: Annotated[list[Annotated[str, _THUMBNAIL]], _THUMBNAIL]
    # These are stored with the level, and filled in when a save is read.
    place: str = ""
    clockwork: bool = False

    def __post_init__(self) -> None:
        if len({len(row) for row in self.thumbnail}) != 1:
            raise bad_field("thumbnail")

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
            rat, steps, ended = track.solver.position, run.step, run.ended
            picture = miniature(maze, rat, track.marks)
        elif isinstance(run, ClockworkRun):
            solver = run.attempt.solver
            rat, steps, ended = solver.position, run.score, run.over
            picture = miniature(solver.maze, rat, solver.marks)
        else:
            rat, steps, ended = run.player.state.rat, len(run.player.moves), run.over
            seen = run.seen
            if run.secret and not seen:
                light(seen := bytearray(len(maze.tiles)), maze, rat, _GLIMPSE)
            state = run.player.state
            trail = thread_on(maze, state.yarn) if maze.yarn else run.player.yarn.marks
            picture = miniature(_as_it_stands(maze, state), rat, trail, seen)
        return cls(
            mode="watch" if isinstance(run, WatchRun) else "play",
            rows=maze.rows,
            cols=maze.cols,
            rat=list(maze.position(rat)),
            steps=steps,
            elapsed_ms=run.elapsed_ms,
            name=run.level.name,
            ended=ended,
            saved_at=int(time.time()),
            thumbnail=picture,
        )


def _as_it_stands(maze: Maze, state: State) -> Maze:
    if maze.shut_hole and state.cheese.bit_count() == maze.tiles.count(CHEESE):
        maze = replace(maze, shut_hole=False)
    if not state.crates:
        return maze
    tiles = bytearray(maze.tiles.replace(bytes([CRATE]), bytes([FLOOR])))
    for crate in state.crates:
        tiles[crate] = CRATE
    return replace(maze, tiles=bytes(tiles))


def miniature(
    maze: Maze, rat: int = -1, trail: bytearray | None = None, seen: bytearray | None = None
) -> list[str]:
    """The maze, or the part round the rat, as maze text.

    But `R` is the rat, `o` its trail, `O` a peg, `e` a hole that waits for the cheese, and `?` unseen.
    """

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

    ends = dict.fromkeys(maze.exits, "e" if Hole.used_by(maze) else "E") | {maze.start: "S"}
    row, col = maze.position(max(0, rat))
    cols = window(col, maze.cols)
    return ["".join(symbol(r * maze.stride + c) for c in cols) for r in window(row, maze.rows)]
