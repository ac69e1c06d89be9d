"""The plain maze of the day, which `--daily` gives."""

import datetime

from game.generators import codes, generate
from game.i18n import _
from game.level import Level
from game.rules.play import PlayRun
from game.rules.run import Run
from game.scenes.core.shell import Shell
from game.scenes.run.mode import Mode
from game.storage.records import daily_id


def _day_of(level: Level) -> datetime.date | None:
    """Yesterday's maze still counts, for a run that goes past midnight. A file can claim any code."""
    today = datetime.date.today()
    for day in (today, today - datetime.timedelta(days=1)):
        recipe = codes.daily(day)
        if level.code == codes.encode(recipe) and level.maze.digest == generate(recipe).digest:
            return day
    return None


class DailyMaze(Mode[PlayRun]):
    is_level = True

    def __init__(self, shell: Shell, run: PlayRun) -> None:
        super().__init__(shell, run)
        self._day = _day_of(run.level) or datetime.date.today()

    @classmethod
    def claims(cls, shell: Shell, run: Run) -> bool:
        return isinstance(run, PlayRun) and not run.race and _day_of(run.level) is not None

    def note_escape(self) -> None:
        day = daily_id(self._day)
        self.shell.profile.record(lambda records: records.with_passed(day))

    def remark(self) -> str:
        return _("Daily streak: {count}.", count=self.shell.records.streak(self._day))
