"""Which puzzle a day has."""

import datetime

from game.puzzles.kinds import KINDS

_WEEK = (1, 2, 2, 3, 4, 4, 5)  # The difficulties, from Monday.


def daily_recipe(day: datetime.date) -> tuple[str, int, int]:
    """Its kind, difficulty and seed. Six kinds take turns over seven days, so no weekday keeps its kind."""
    kind = list(KINDS)[day.toordinal() % len(KINDS)]
    return kind, _WEEK[day.weekday()], day.year * 10_000 + day.month * 100 + day.day
