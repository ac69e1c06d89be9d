"""A run of generated puzzles of one kind, which grows harder as the player solves them."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.directions import Moves
from game.i18n import _
from game.level import Level
from game.puzzles.kinds import DIFFICULTIES, KINDS, OFFERED
from game.puzzles.making import from_stock
from game.rules.play import PlayRun
from game.rules.purpose import ModeName, Purpose
from game.scenes.core import launch, saving
from game.scenes.core.shell import Shell
from game.scenes.dialogs.choices import confirm
from game.scenes.puzzles import supply
from game.scenes.run.mode import Mode
from game.storage import saves
from game.storage.records import Records, run_key

POINTS_A_DIFFICULTY = 7  # A solved puzzle earns one point, par without a hint another, and a skip costs two.

_MOST_POINTS = POINTS_A_DIFFICULTY * len(OFFERED) - 1


class Standing(NamedTuple):
    solved: int
    at_par: int
    points: int


def standing(records: Records, kind: str) -> Standing:
    return Standing(*(records.counts.get(f"{kind}.{name}", 0) for name in Standing._fields))


def next_order(shell: Shell, kind: str, more_points: int = 0) -> supply.Order:
    points = min(_MOST_POINTS, standing(shell.records, kind).points + more_points)
    difficulty = shell.settings.puzzle_difficulty or OFFERED[points // POINTS_A_DIFFICULTY]
    return supply.Order(f"{kind}-{difficulty}", kind, difficulty, launch.new_seed())


def title(kind: str, difficulty: int) -> str:
    return f"{_(KINDS[kind].title)} · {_(DIFFICULTIES[difficulty])}"


def carry_on(shell: Shell, kind: str) -> None:
    """With the puzzle last left half done and not skipped, or else with a new one."""
    passed = shell.records.passed

    def latest() -> Path | None:
        left = saves.half_done(f"puzzle.{kind}.*")
        return next((path for path in left if _skipped(path.stem) not in passed), None)

    saving.resume(shell, latest, otherwise=partial(_play_next, shell, kind))


def _skipped(key: str) -> str:
    return f"skipped.{key}"


def _play_next(shell: Shell, kind: str) -> None:
    order = next_order(shell, kind)
    stock = from_stock(kind, order.difficulty)
    purpose = Purpose(ModeName.ENDLESS, kind)
    spare = None if purpose.stage(stock.maze) in shell.records.passed else stock

    def play(level: Level) -> None:
        if level is spare:  # It serves only once.
            shell.profile.record(lambda records: records.with_passed(purpose.stage(stock.maze)))
        else:
            supply.discard(shell, order)
        level = replace(level, name=title(kind, order.difficulty), text=KINDS[kind].rule, moves=Moves())
        launch.play(shell, launch.given(level), purpose=purpose)

    supply.fetch(shell, order, play, spare)


class EndlessPuzzles(Mode[PlayRun]):
    is_level = True

    def __init__(self, shell: Shell, run: PlayRun) -> None:
        super().__init__(shell, run)
        self._kind = run.purpose.subject
        for earned in (0, 2):
            supply.prepare(shell, next_order(shell, self._kind, earned))

    @property
    def _best_stars(self) -> int:
        """Only an escape with all the cheese has solved the puzzle."""
        record = self.shell.records.bests.get(run_key(self.run))
        return record.stars if record and not (record.moves and record.moves.cheese_missed) else 0

    @property
    def onward(self) -> str:
        return _("Next puzzle") if self._best_stars else _("Skip this puzzle")

    def go_on_by_key(self) -> None:
        if self._best_stars or not self.run.score:
            self.go_on()
        else:
            confirm(self.shell, _("Skip this puzzle?"), "", _("Skip"), self.go_on)

    def go_on(self) -> None:
        if not self._best_stars:
            self._count(points=-2)
        if self.run.half_done:
            skipped = _skipped(run_key(self.run))
            self.shell.profile.record(lambda records: records.with_passed(skipped))
        _play_next(self.shell, self._kind)

    def note_escape(self) -> None:
        """A puzzle can be escaped many times, and counts once."""
        run, before = self.run, self._best_stars
        solved, at_par = not (before or run.cheese_missed), before < 3 == run.stars
        self._count(solved=solved, at_par=at_par, points=solved + (at_par and not run.hinted))

    def _count(self, **more: int) -> None:
        kind = self._kind
        more["points"] = min(more["points"], _MOST_POINTS - standing(self.shell.records, kind).points)
        self.shell.profile.record(
            lambda records: records.with_more({f"{kind}.{name}": more[name] for name in more})
        )

    def remark(self) -> str:
        solved, at_par, _points = standing(self.shell.records, self._kind)
        return _("So far: {solved} solved, {at_par} at par.", solved=solved, at_par=at_par)
