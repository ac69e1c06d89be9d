"""What an escape leaves on record: stars, bests and a ghost."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.rules.play import PlayRun
from game.scenes.core import saving
from game.scenes.core.shell import Shell
from game.storage import saves
from game.storage.records import Best, Record, run_key
from game.ui.kit import text

_GHOST_AREA = 1_000_000


def keep_record(shell: Shell, run: PlayRun) -> bool:
    """Note an escape, and say whether it beat an earlier one."""
    key, record = run_key(run), Record.of(run)
    before = shell.records.bests.get(key)
    shell.profile.record(lambda records: records.with_record(key, record))
    fastest = shell.records.bests[key].time_ms == record.time_ms
    if fastest and run.level.maze.area <= _GHOST_AREA and run.level.maze.plain:
        saving.save_later(shell, run, [saves.ghost_path(key)])
    return before is not None and before.merged(record) != before


def bests(record: Record | None, clockwork: bool = False) -> str:
    if record is None:
        return ""
    if clockwork:
        return _(
            "Fewest blocks: {count}\nBest time: {time}", count=best_moves(record), time=best_time(record)
        )
    return _("Fewest moves: {moves}\nBest time: {time}", moves=best_moves(record), time=best_time(record))


def best_moves(record: Record) -> str:
    return _best_text(record.moves, str)


def best_time(record: Record) -> str:
    return _best_text(record.time_ms, partial(text.clock, tenths=True))


def _best_text(best: Best | None, show: Callable[[int], str]) -> str:
    if best is None:
        return "–"
    return _("{value} (with a hint)", value=show(best.value)) if best.hinted else show(best.value)
