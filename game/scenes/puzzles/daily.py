"""The puzzle of the day."""

import datetime
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.directions import Moves
from game.i18n import _
from game.level import Level
from game.puzzles.daily import daily_recipe
from game.puzzles.kinds import KINDS
from game.rules.play import PlayRun
from game.rules.run import Run
from game.scenes.core import saving
from game.scenes.core.copying import copy
from game.scenes.core.shell import Shell
from game.scenes.puzzles import supply
from game.scenes.puzzles.endless import title
from game.scenes.run.mode import Mode
from game.storage import saves
from game.storage.records import Records, daily_id, record_key
from game.ui.kit import text
from game.ui.kit.widgets import Button


def order_for(day: datetime.date) -> supply.Order:
    return supply.Order(daily_id(day), *daily_recipe(day))


def stars_on(records: Records, day: datetime.date) -> int:
    record = records.bests.get(record_key(daily_id(day), Moves()))
    return record.stars if record else 0


def play_day(shell: Shell, day: datetime.date) -> None:
    order = order_for(day)

    def play(level: Level) -> None:
        name = _("Daily puzzle {date}", date=day.isoformat())
        saving.resume_or_play(
            shell, replace(level, name=name, text=KINDS[order.kind].rule, moves=Moves()), daily_id(day)
        )

    supply.fetch(shell, order, play)


def _day_of(run: Run) -> datetime.date | None:
    with suppress(ValueError):
        if isinstance(run, PlayRun) and run.stage.startswith("daily."):
            return datetime.date.fromisoformat(run.stage.removeprefix("daily."))
    return None


class DailyPuzzle(Mode[PlayRun]):
    is_level = True

    def __init__(self, shell: Shell, run: PlayRun) -> None:
        super().__init__(shell, run)
        self._day = _day_of(run) or datetime.date.today()
        supply.prepare(shell, order_for(datetime.date.today() + datetime.timedelta(1)))

    @classmethod
    def claims(cls, shell: Shell, run: Run) -> bool:
        return _day_of(run) is not None

    def autosaves(self) -> list[Path]:
        return [*super().autosaves(), saves.level_path(self.run.stage)]

    def note_escape(self) -> None:
        """Yesterday's still adds to the streak, for a run past midnight. Older days earn only stars."""
        stage = self.run.stage
        if (datetime.date.today() - self._day).days <= 1:
            self.shell.profile.record(lambda records: records.with_passed(stage))

    def remark(self) -> str:
        streak = self.shell.records.streak(self._day)
        return _("Daily streak: {count}.", count=streak) if streak else ""

    def result_buttons(self) -> list[Button]:
        return [Button(_("Copy the result"), lambda: copy(self.shell, self._told()), "paste")] * bool(
            self.run.stars
        )

    def _told(self) -> str:
        """It says nothing of the route."""
        run, order = self.run, order_for(self._day)
        score = _(
            "{count} moves, par {par}, {time}",
            count=len(run.played),
            par=run.par,
            time=text.clock(run.elapsed_ms),
        )
        lines = (
            f"{_('Maze Rat')} {self._day.isoformat()} · {title(order.kind, order.difficulty)}",
            f"{'★' * run.stars:☆<3} {score}",
            _("A hint was used.") * run.hinted,
            self.remark(),
        )
        return "\n".join(filter(None, lines))
