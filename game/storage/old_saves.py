"""Saves of versions 1 and 2 do not say what their run is for. This works it out from what they do hold."""

from contextlib import suppress
from datetime import date, datetime

from game.errors import UserError
from game.generators import codes, generate
from game.level import Level
from game.rules.purpose import FREE, ModeName, Purpose
from game.storage import library, sharing
from game.storage.header import SavedPlay


def purpose_of(level: Level, play: SavedPlay | None) -> Purpose:
    if play is None:
        lessons = library.built_in("lessons") if level.answer else ()
        return Purpose(ModeName.LESSON) if any(each.name == level.name for each in lessons) else FREE
    match play.stage.split("."):
        case ["daily", day]:
            return Purpose(ModeName.DAILY_PUZZLE, day)
        case ["puzzle", kind, _digest]:
            return Purpose(ModeName.ENDLESS, kind)
    if play.stage:
        return Purpose(ModeName.CAMPAIGN, play.stage)
    if play.race:
        return FREE
    if sharing.has_challenge(level):
        return Purpose(ModeName.CHALLENGE)
    if daily := _day_of(level):
        return Purpose(ModeName.DAILY_MAZE, daily.isoformat())
    return FREE


def _day_of(level: Level) -> date | None:
    """A daily maze has its date for a seed. A file can claim any code, so the maze must match too."""
    with suppress(UserError, ValueError):
        recipe = codes.decode(level.code)
        day = datetime.strptime(str(recipe.seed), "%Y%m%d").date()
        if recipe == codes.daily(day) and level.maze.digest == generate(recipe).digest:
            return day
    return None
