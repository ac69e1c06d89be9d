"""The line of JSON at the head of a save: its fields and their limits."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from game.level import MAX_FOG, MAX_INTERVAL_MS, MAX_TIME_LIMIT
from game.maze import MAX_LAY, MAX_SIDE, MAX_YARN
from game.rules.clockwork_run import MAX_LAYOUTS
from game.rules.play import COUNTDOWN_MS
from game.rules.purpose import Purpose
from game.rules.quiz import Quiz
from game.rules.rivals import SOLVER_PACES_MS, Opponent
from game.rules.watch import MAX_SOLVERS
from game.storage.fields import Count
from game.storage.summary import Side, Summary

VERSION = 3  # Every save is written in it, whatever it holds.
MAX_CLOCK_MS = 10 * 365 * 24 * 3_600_000

Clock = Annotated[int, Meta(ge=0, le=MAX_CLOCK_MS)]
_INTERVAL = Meta(ge=0, le=MAX_INTERVAL_MS)
Interval = Annotated[int, _INTERVAL] | Annotated[float, _INTERVAL]  # A whole number stays one.
GridBytes = Annotated[int, Meta(ge=0, le=(MAX_SIDE + 2) ** 2)]
Solvers = Annotated[tuple[str, ...], Meta(max_length=MAX_SOLVERS)]


class ExtraLine(Struct):
    name: str
    value: str


class SavedLevel(Struct, omit_defaults=True):
    rows: Side
    cols: Side
    start: Count
    exits: tuple[Count, ...]
    thin: bool
    name: str
    text: str
    place: str
    fog: Annotated[int, Meta(ge=0, le=MAX_FOG)]
    time_limit: Annotated[int, Meta(ge=0, le=MAX_TIME_LIMIT)]
    moves: str
    order: str
    solvers: Solvers
    code: str
    extra: list[ExtraLine]
    yarn: Annotated[int, Meta(ge=0, le=MAX_YARN)] = 0
    pouch: bool = False
    shut_hole: bool = False
    twins: bool = False
    hint: str = ""
    hint_at: Count = 0
    lay: Annotated[int, Meta(ge=0, le=MAX_LAY)] = 0
    rat_solver: str = ""  # These two are the clockwork rat's, whatever solver the run shows.
    rat_order: str = ""


class SavedWatch(Struct, omit_defaults=True):
    solvers: Solvers
    step: Count
    interval_ms: Interval
    owed_ms: Interval
    reverse: bool
    quiz: Quiz | None
    record: dict[str, Any] | None = None  # What a program printed. `teaching` writes and reads it.


class SavedMoves(Struct):
    moves: str
    at_ms: list[Clock]


class SavedRace(Struct):
    opponent: Opponent
    pace_ms: Annotated[int, Meta(ge=min(SOLVER_PACES_MS), le=max(SOLVER_PACES_MS))]
    ghost: SavedMoves


class SavedClockwork(Struct):
    layouts: Annotated[list[tuple[Count, ...]], Meta(min_length=1, max_length=MAX_LAYOUTS)]
    step: Count


class SavedPlay(Struct, omit_defaults=True):
    runners: list[SavedMoves]
    race: SavedRace | None
    countdown_ms: Annotated[int, Meta(ge=0, le=COUNTDOWN_MS)]
    hinted: bool
    gave_up: bool
    par: Count | None
    winnable: bool | None
    stage: str = ""  # Versions 1 and 2 had this in place of a purpose.
    clockwork: SavedClockwork | None = None


class Header(Struct, omit_defaults=True):
    version: Annotated[int, Meta(ge=1, le=VERSION)]
    summary: Summary
    level: SavedLevel
    paused: bool
    elapsed_ms: Clock
    tiles_bytes: GridBytes
    seen_bytes: GridBytes
    purpose: Purpose | None = None  # Only versions 1 and 2 have none.
    watch: SavedWatch | None = None
    play: SavedPlay | None = None
