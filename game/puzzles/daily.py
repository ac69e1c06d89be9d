"""Which puzzle a day has."""

import datetime

_WEEK = (1, 1, 3, 3, 3, 5, 5)  # The difficulties, from Monday.
# Ten turns over seven days, so no weekday keeps its kind. To add or move a turn would change every day.
_ROTA = ("yarn", "crates", "cats", "gates", "twins", "ice", "pouch", "scissors", "mixed", "clockwork")


def daily_recipe(day: datetime.date) -> tuple[str, int, int]:
    """Its kind, difficulty and seed."""
    kind = _ROTA[day.toordinal() % len(_ROTA)]
    seed = day.year * 10_000 + day.month * 100 + day.day
    return kind, _WEEK[day.weekday()], seed
