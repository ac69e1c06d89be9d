"""The puzzle of the day, and the plain maze of the day. Either keeps the streak going."""

import datetime
from dataclasses import replace
from functools import partial

from game.directions import Moves
from game.i18n import _, ngettext
from game.level import Level
from game.puzzles.daily import daily_recipe
from game.puzzles.kinds import KINDS
from game.rules.play import PlayRun
from game.rules.purpose import ModeName, Purpose
from game.scenes.core import launch, saving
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
    """On the day's board, or on the one that release 1.0 had for it."""
    return max(records.stars(f"{daily_id(day)}.v3"), records.stars(daily_id(day)))


def prepare_day(shell: Shell, days_ahead: int = 0) -> None:
    supply.prepare(shell, order_for(datetime.date.today() + datetime.timedelta(days_ahead)))


def play_day(shell: Shell, day: datetime.date) -> None:
    """A game left half done goes on, even if it is the board that an earlier release had for that day."""
    order, key = order_for(day), record_key(f"{daily_id(day)}*", Moves())

    def play(level: Level) -> None:
        name = _("Daily puzzle {date}", date=day.isoformat())
        level = replace(level, name=name, text=KINDS[order.kind].rule, moves=Moves())
        launch.play(shell, launch.given(level), purpose=Purpose(ModeName.DAILY_PUZZLE, day.isoformat()))

    saving.resume(
        shell,
        find=lambda: next(iter(saves.half_done(key)), None),
        otherwise=partial(supply.fetch, shell, order, play),
    )


class DailyMaze(Mode[PlayRun]):
    """The plain maze that `play --daily` gives."""

    is_level = True

    def __init__(self, shell: Shell, run: PlayRun) -> None:
        super().__init__(shell, run)
        self._day = datetime.date.fromisoformat(run.purpose.subject)

    def note_escape(self) -> None:
        """Yesterday's still adds to the streak, for a run past midnight. Older days earn only stars."""
        day = self._day
        # A save of an earlier release may have an open hole, and leaving by it solves nothing.
        if not self.run.cheese_missed and (datetime.date.today() - day).days <= 1:
            self.shell.profile.record(lambda records: records.with_passed(daily_id(day)))

    def remark(self) -> str:
        streak = self.shell.records.streak(self._day)
        return _("Daily streak: {count}.", count=streak) if streak else ""


class DailyPuzzle(DailyMaze):
    def __init__(self, shell: Shell, run: PlayRun) -> None:
        super().__init__(shell, run)
        prepare_day(shell, days_ahead=1)

    def result_buttons(self) -> list[Button]:
        button = Button(_("Copy the result"), lambda: copy(self.shell, self._result_text()), "paste")
        return [button] if self.run.stars else []

    def _result_text(self) -> str:
        """It says nothing of the route."""
        run, order = self.run, order_for(self._day)
        facts = {"par": run.par, "time": text.clock(run.elapsed_ms)}
        if run.level.maze.lay:
            score = ngettext("{count} block, {time}", "{count} blocks, {time}", run.score, **facts)
        else:
            score = ngettext(
                "{count} move, par {par}, {time}", "{count} moves, par {par}, {time}", run.score, **facts
            )
        lines = (
            f"{_('Maze Rat')} {self._day.isoformat()} · {title(order.kind, order.difficulty)}",
            f"{'★' * run.stars:☆<3} {score}",
            _("A hint was used.") * run.hinted,
            self.remark(),
        )
        return "\n".join(filter(None, lines))
