"""The phrases and figures that solvers share."""

from collections.abc import Sequence

from game.directions import Direction
from game.i18n import _, ngettext
from game.solvers.base import Finding

Tried = tuple[tuple[Direction, Finding], ...]


def having(finding: Finding, tried: Tried) -> list[Direction]:
    return [direction for direction, found in tried if found is finding]


def listed(directions: Sequence[Direction]) -> str:
    """Up to three directions in words; more as letters, so that eight still fit in a sentence."""
    if len(directions) == 1:
        return directions[0].word
    if len(directions) == 2:
        return _("{first} and {second}", first=directions[0].word, second=directions[1].word)
    if len(directions) == 3:
        first, second, third = (direction.word for direction in directions)
        return _("{first}, {second} and {third}", first=first, second=second, third=third)
    return _("/").join(direction.letter for direction in directions)


def findings(tried: Tried) -> str:
    """How a step's sentence opens: `East and north are walls, south is free`."""
    text = ""
    for finding in Finding:
        if directions := having(finding, tried):
            clause = _clause(finding, directions)
            text = _("{clause}, {next_clause}", clause=text, next_clause=clause) if text else clause
    return text[0].upper() + text[1:] if text else _("No direction is left to try")


def _clause(finding: Finding, directions: Sequence[Direction]) -> str:
    count, names = len(directions), listed(directions)
    match finding:
        case Finding.WALL:
            return ngettext("{names} is a wall", "{names} are walls", count, names=names)
        case Finding.CORNER:
            return ngettext("{names} cuts a corner", "{names} cut corners", count, names=names)
        case Finding.VISITED:
            return ngettext("{names} is visited", "{names} are visited", count, names=names)
        case Finding.FREE:
            return ngettext("{names} is free", "{names} are free", count, names=names)


def figure(number: float) -> str:
    """A distance or a cost in at most four characters."""
    if number < 99.95:
        return f"{number:.1f}".removesuffix(".0")
    if number < 9_999.5:
        return f"{number:.0f}"
    if number < 999_500:
        return f"{number / 1e3:.0f}k"
    return f"{number / 1e6:.1f}M" if number < 9_950_000 else f"{number / 1e6:.0f}M"
