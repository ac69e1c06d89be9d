"""Stars, best moves and best times, for each maze and each rule of moves."""

import datetime
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple

from game.directions import Moves
from game.maze import Maze
from game.rules.manual import ManualRun
from game.storage.document import Document
from game.storage.fields import Fields

VERSION = 1


class Best(NamedTuple):
    """Ordered so that the least is the best: all the cheese first, then the figure, then without a hint."""

    cheese_missed: int
    value: int
    hinted: bool


class Record(NamedTuple):
    stars: int
    hinted: bool  # No run without a hint has won as many stars.
    moves: Best
    time_ms: Best

    @classmethod
    def of(cls, run: ManualRun) -> "Record":
        moves = Best(run.cheese_missed, len(run.player.moves), run.hinted)
        return cls(run.stars, run.hinted, moves, moves._replace(value=run.elapsed_ms))

    def merged(self, other: "Record") -> "Record":
        starriest = max(self, other, key=lambda record: (record.stars, not record.hinted))
        return starriest._replace(
            moves=min(self.moves, other.moves), time_ms=min(self.time_ms, other.time_ms)
        )


def record_key(subject: str | Maze, moves: Moves) -> str:
    """A campaign level goes by its id, and any other maze by a digest of its blocks."""
    return f"{subject.digest if isinstance(subject, Maze) else subject}@{moves.rule}"


def daily_id(day: datetime.date) -> str:
    return f"daily.{day.isoformat()}"


@dataclass(frozen=True)
class Records:
    bests: dict[str, Record] = field(default_factory=dict)
    passed: frozenset[str] = frozenset()  # Campaign levels escaped or skipped, and daily mazes escaped.

    def with_record(self, key: str, record: Record) -> "Records":
        return replace(self, bests=self.bests | {key: record.merged(self.bests.get(key, record))})

    def with_passed(self, stage: str) -> "Records":
        return replace(self, passed=self.passed | {stage}) if stage else self

    def streak(self, day: datetime.date) -> int:
        """How many daily mazes in a row were escaped, up to `day`."""
        return next(back for back in count() if daily_id(day - datetime.timedelta(back)) not in self.passed)


def _encode(records: Records) -> dict[str, Any]:
    bests = {
        key: record._asdict() | {"moves": record.moves._asdict(), "time_ms": record.time_ms._asdict()}
        for key, record in records.bests.items()
    }
    return {"passed": sorted(records.passed), "bests": bests}


def decode(fields: Fields) -> Records:
    def best(values: Fields) -> Best:
        return Best(values.whole("cheese_missed"), values.whole("value"), values.get("hinted", bool))

    def record(values: Fields) -> Record:
        stars, hinted = values.whole("stars", 1, 3), values.get("hinted", bool)
        return Record(stars, hinted, best(values.child("moves")), best(values.child("time_ms")))

    bests = fields.child("bests")
    return Records(
        {key: record(bests.child(key)) for key in bests.values}, frozenset(fields.list_of("passed", str))
    )


def open_records() -> Document[Records]:
    return Document("records", VERSION, Records(), decode, _encode)
