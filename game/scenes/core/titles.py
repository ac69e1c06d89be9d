"""A level's own words, in the player's language."""

from game.i18n import _
from game.level import Level


def level_name(level: Level, unnamed: str = "") -> str:
    return _(level.name) or unnamed or _("{rows}×{cols} maze", rows=level.maze.rows, cols=level.maze.cols)


def level_text(level: Level) -> str:
    return " ".join(_(line) for line in level.text.splitlines())
