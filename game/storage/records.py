"""Stars, best moves and best times, for each maze and each rule of moves."""

import datetime
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Literal, NamedTuple

from game.directions import DEFAULT_ORDERS, Moves
from game.maze import Maze
from game.rules.play import PlayRun
from game.storage import old_house
from game.storage.document import Document
from game.storage.fields import Count, Fields

VERSION = 1


class Best(NamedTuple):
    """Ordered so that the least is the best: all the cheese first, then the figure, then without a hint."""

    cheese_missed: int
    value: int
    hinted: bool


class Record(NamedTuple):
    stars: int
    hinted: bool  # No run without a hint has won as many stars.
    moves: Best | None  # None if the file had a wrong value there.
    time_ms: Best | None

    @classmethod
    def of(cls, run: PlayRun) -> "Record":
        moves = Best(run.cheese_missed, run.score, run.hinted)
        return cls(run.stars, run.hinted, moves, moves._replace(value=run.elapsed_ms))

    def merit(self) -> tuple[int, bool]:
        return self.stars, not self.hinted

    def merged(self, other: "Record") -> "Record":
        starriest = max(self, other, key=Record.merit)
        return starriest._replace(
            moves=min(filter(None, (self.moves, other.moves)), default=None),
            time_ms=min(filter(None, (self.time_ms, other.time_ms)), default=None),
        )


def record_key(subject: str | Maze, moves: Moves, fog: int = 0) -> str:
    """A level of the game's own goes by its id, and any other maze by a digest of its blocks and its fog."""
    if isinstance(subject, Maze):
        subject = subject.digest + (f"-fog{fog}" if fog else "")
    return f"{subject}@{moves.rule}"


def run_key(run: PlayRun) -> str:
    return record_key(run.stage or run.level.maze, run.moves, run.level.fog)


def daily_id(day: datetime.date) -> str:
    return f"daily.{day.isoformat()}"


@dataclass(frozen=True)
class Records:
    bests: dict[str, Record] = field(default_factory=dict)
    passed: frozenset[str] = frozenset()  # Campaign levels escaped or skipped, and daily mazes escaped.
    hinted: frozenset[str] = frozenset()  # Keys of the mazes that have had a hint since their last escape.
    counts: dict[str, int] = field(default_factory=dict)
    opened: frozenset[str] = frozenset()  # What the player had opened in the old house.

    def with_record(self, key: str, record: Record) -> "Records":
        bests = self.bests | {key: record.merged(self.bests.get(key, record))}
        return replace(self, bests=bests, hinted=self.hinted - {key})

    def with_hint(self, key: str) -> "Records":
        return replace(self, hinted=self.hinted | {key})

    def with_more(self, more: dict[str, int]) -> "Records":
        sums = {name: max(0, self.counts.get(name, 0) + count) for name, count in more.items()}
        return replace(self, counts=self.counts | sums)

    def with_passed(self, stage: str) -> "Records":
        return replace(self, passed=self.passed | {stage}) if stage else self

    def starriest(self, stage: str) -> Record | None:
        """Under any rule of moves."""
        earned = (self.bests.get(f"{stage}@{rule}") for rule in DEFAULT_ORDERS)
        return max(filter(None, earned), key=Record.merit, default=None)

    def stars(self, stage: str) -> int:
        record = self.starriest(stage)
        return record.stars if record else 0

    def streak(self, day: datetime.date) -> int:
        """How many daily mazes in a row were escaped, up to `day`."""
        return next(back for back in count() if daily_id(day - datetime.timedelta(back)) not in self.passed)


def _encode(records: Records) -> dict[str, Any]:
    def encoded(record: Record) -> dict[str, Any]:
        bests = {"moves": record.moves, "time_ms": record.time_ms}
        return record._asdict() | {name: best and best._asdict() for name, best in bests.items()}

    return {
        "passed": sorted(records.passed),
        "bests": {key: encoded(record) for key, record in records.bests.items()},
        "hinted": sorted(records.hinted),
        "counts": records.counts,
        "opened": sorted(records.opened),
    }


def decode(stored: Fields) -> Records:
    bests = stored.child("bests")
    records = Records(
        {key: record for key in bests.values if (record := _record(bests.child(key)))},
        frozenset(stored.texts("passed")),
        frozenset(stored.texts("hinted")),
        stored.entries("counts", Count),
        frozenset(stored.texts("opened")),
    )
    # Only records from the old house lack the field. It is worked out once, as levels have changed rooms.
    if "opened" not in stored.values:
        stars = {level: records.stars(level) for level in old_house.paths()}
        return replace(records, opened=old_house.opened(records.passed, stars))
    return records


def _record(stored: Fields) -> Record | None:
    stars, hinted = stored.get("stars", Literal[1, 2, 3]), stored.get("hinted", bool, False)
    moves, time_ms = _best(stored.child("moves")), _best(stored.child("time_ms"))
    if not (stars or moves or time_ms):
        return None
    return Record(stars or 1, hinted, moves, time_ms)  # Any escape earns one star.


def _best(stored: Fields) -> Best | None:
    if (value := stored.get("value", Count)) is None:
        return None
    return Best(stored.get("cheese_missed", Count, 0), value, stored.get("hinted", bool, False))


def open_records() -> Document[Records]:
    return Document("records", VERSION, Records(), decode, _encode)
