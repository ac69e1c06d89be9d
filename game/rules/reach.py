"""Where a tied rat can still get to by going on, so that nobody has to count blocks."""

from dataclasses import replace

from game.maze import PLATES
from game.rules.engine import Rules
from game.rules.state import State

_MOST_STATES = 800  # It is asked after every move. Yarn that reaches so far is no limit worth showing.


def within_reach(rules: Rules, first: State) -> set[int]:
    """By pushes alone, up to the next peg or scissors, and as if there were no cats."""
    tiles, exits = rules.maze.tiles, set(rules.maze.exits)
    states = [replace(first, cats=())] if first.yarn and not first.loose else []
    reached: set[int] = set()
    tried: set[object] = set()
    for state in states:
        for _direction, after, route in rules.safe_moves(state):
            if not route or route[0] in state.yarn:
                continue
            reached.update(route)
            if after.loose or len(after.yarn) == 1 or after.rat in exits:
                continue
            # The ways to a block are too many, so only the shortest goes on of those that did the same.
            plates = frozenset(block for block in after.yarn if tiles[block] in PLATES)
            deeds = after.rat, after.crates, after.keys, after.pouch, plates
            if deeds not in tried:
                tried.add(deeds)
                states.append(after)
        if len(states) > _MOST_STATES:
            return set()
    return reached
