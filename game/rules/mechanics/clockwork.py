"""A rat that nobody steers. This is its line in the header and its rule in print; `rules.laying` runs it."""

from game.i18n import N_, _, ngettext
from game.level import Level
from game.maze import CAT, CHEESE, FLOOR, KEYS, MAX_LAY, TILES, TRAP, WALL
from game.rules.mechanics.base import Header, Mechanic

# With the rule of each, for a printed sheet.
CLOCKWORK_SOLVERS = {
    "stack": N_(
        "The clockwork rat tries the directions in its order, enters the first square that it has "
        "never been on, "
        "and backs up when there is none."
    ),
    "bfs": N_(
        "The clockwork rat enters the square at the front of a queue, and adds its new neighbours in order."
    ),
}
FOREIGN_TILES = TILES.translate(None, bytes([WALL, FLOOR, CHEESE, TRAP]))  # No solver knows their rules.

_RULE = N_("Nobody steers it: shade empty squares to make them wall.")


def _caption(count: int) -> str:
    return ngettext("Lay {count} block", "Lay up to {count} blocks", count)


class Clockwork(Mechanic):
    tiles = bytes([TRAP])
    header = Header("lay", "lay", N_("Clockwork: blocks to lay"), _caption, most=MAX_LAY, version=3)
    sentences = ((b"", _RULE), (tiles, N_("It must not enter a trap.")))


def _named(tile: int) -> str:
    if tile in KEYS:
        return _("a key, {symbol},", symbol=chr(tile))
    return _("a cat, @,") if tile == CAT else chr(tile)


def clockwork_fault(level: Level) -> str:
    """What the level has that cannot go with clockwork, or without it. Empty if there is nothing."""
    maze = level.maze
    if not maze.lay:
        trapped = maze.has_any([TRAP])
        return _("a trap, !, is only for a clockwork level, which has a line such as 'lay: 2'") * trapped
    if maze.yarn or maze.twins or maze.pouch:
        line = "yarn" if maze.yarn else "rats" if maze.twins else "keys"
        return _("nobody steers a clockwork level, so 'lay' cannot go with '{line}'", line=line)
    if maze.has_any(FOREIGN_TILES):
        block = min(maze.tiles.find(tile) for tile in FOREIGN_TILES if tile in maze.tiles)
        message = N_("a clockwork level has only walls, cheese and traps, but there is {thing} at {at}")
        return _(message, thing=_named(maze.tiles[block]), at=maze.label(block))
    if level.fog or level.time_limit:
        return _("a clockwork level can have no fog or time limit")
    if any(maze.tiles[end] != FLOOR for end in (maze.start, *maze.exits)):
        return _("in a clockwork level, the entrance and the exits must be on bare floor")
    return ""
