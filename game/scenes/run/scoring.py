"""What an escape leaves on record: stars, bests, a ghost, and a day of the daily streak."""

import datetime

from game.generators import codes
from game.i18n import _
from game.rules.manual import ManualRun
from game.scenes.core.shell import Shell
from game.storage import saves
from game.storage.records import Best, Record, daily_id, record_key

_GHOST_AREA = 1_000_000


def key_of(run: ManualRun) -> str:
    return record_key(run.stage or run.level.maze, run.moves)


def day_of(run: ManualRun) -> datetime.date | None:
    """The day whose maze this is. Yesterday's still counts, for a run that goes past midnight."""
    today = datetime.date.today()
    days = (today, today - datetime.timedelta(days=1))
    return next((day for day in days if run.level.code == codes.encode(codes.daily(day))), None)


def keep_record(shell: Shell, run: ManualRun) -> bool:
    """Note an escape, and say whether it beat an earlier one."""
    key, record = key_of(run), Record.of(run)
    before = shell.records_file.value.bests.get(key)
    passed = daily_id(day) if (day := day_of(run)) else run.stage
    shell.records_file.change(lambda records: records.with_record(key, record).with_passed(passed))
    fastest = shell.records_file.value.bests[key].time_ms == record.time_ms
    if fastest and run.level.maze.area <= _GHOST_AREA and run.level.maze.plain:
        shell.chore(saves.writer(run, saves.ghost_path(key)))
    return before is not None and before.merged(record) != before


def best_text(best: Best, shown: str) -> str:
    return _("{value} (with a hint)", value=shown) if best.hinted else shown
