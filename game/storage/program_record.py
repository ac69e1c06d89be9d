"""A program's record in a save."""

from collections.abc import Sequence
from typing import Any

from game.level import Level
from game.progress import Progress
from game.rules.watch import WatchRun
from game.storage.fields import Fields, bad_field
from game.teaching.programs.record import ProgramKind, ProgramRecord, unpack_script
from game.teaching.programs.watched import ProgramRun


def values_of(run: WatchRun) -> dict[str, Any]:
    assert isinstance(run, ProgramRun)
    record = run.record
    return {
        "title": record.title,
        "kind": record.kind.value,
        "script": record.packed_script,
        "verdict": record.verdict,
        "reason": record.reason,
        "last_errors": record.last_errors,
        "path": record.path,
    }


def run_in(
    fields: Fields, level: Level, others: Sequence[str], interval_ms: float, progress: Progress
) -> ProgramRun:
    record = _record(fields.child("record"))
    if len(others) > (0 if record.kind is ProgramKind.MOUSE else 1):
        raise bad_field("solvers")
    return ProgramRun(level, record, others, interval_ms, progress)


def _record(fields: Fields) -> ProgramRecord:
    return ProgramRecord(
        fields.get("title", str),
        ProgramKind(fields.one_of("kind", list(ProgramKind))),
        unpack_script(fields.get("script", str)),
        fields.get("verdict", str),
        fields.get("reason", str),
        tuple(fields.list_of("last_errors", str)[:100]),
        tuple(fields.list_of("path", int)),
    )
