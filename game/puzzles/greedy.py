"""A player with no plan, to measure whether a level needs one.

It walks by the shortest way to the nearest cheese or key, again and again, and then to the exit. It
knows every tile, the yarn and the pouch, and sees through fog, but takes no notice of cats.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.directions import Direction, Moves
from game.maze import Maze
from game.rules.engine import Rules
from game.rules.state import State

_Way = tuple[Direction | None, ...]


class Result(NamedTuple):
    ending: str  # "won", "caught", or "stuck" where some cheese or the exit is out of reach.
    moves: int


def play(maze: Maze, moves: Moves) -> Result:
    """Of ways that are equally short it takes the first in the order of `moves`."""
    rules = Rules(maze, moves)
    state, count = rules.start, 0
    while state.rat not in maze.exits:
        ways = _next_ways(rules, state, wants_keys=True)
        if not ways:
            return Result("stuck", count)
        state, made = _follow(rules, state, ways[0])
        count += made
        if state.rat in state.cats:
            return Result("caught", count)
    return Result("won", count)


def could_make_par(maze: Maze, par: int) -> bool:
    """With luck whenever two goals are equally near, and whether or not it goes for keys."""
    rules = Rules(maze, Moves())

    def wins(state: State, left: int, wants_keys: bool) -> bool:
        if left < 0 or state.rat in state.cats or state.rat in maze.exits:
            return left >= 0 and state.rat in maze.exits
        ends = (_follow(rules, state, way) for way in _next_ways(rules, state, wants_keys))
        return any(wins(end, left - made, wants_keys) for end, made in ends)

    return wins(rules.start, par, True) or wins(rules.start, par, False)


def _follow(rules: Rules, state: State, way: _Way) -> tuple[State, int]:
    """Where the way ends or a cat ends it, and after how many moves."""
    for made, direction in enumerate(way, 1):
        turn = rules.move(state, direction)
        assert turn is not None
        state = turn.state
        if state.rat in state.cats:
            return state, made
    return state, len(way)


def _next_ways(rules: Rules, now: State, wants_keys: bool) -> list[_Way]:
    """To the nearest item while cheese is left; then to the exit, or to a key if that is shut off."""
    exits = rules.maze.exits

    def leaves(before: State, after: State) -> bool:
        return after.rat in exits

    def gains(before: State, after: State) -> bool:
        has_key = after.keys != before.keys or len(after.pouch) > len(before.pouch)
        return after.cheese != before.cheese or (wants_keys and has_key)

    ways_out = _shortest_ways(rules, now, leaves) if now.cheese == rules.all_cheese else []
    return ways_out or _shortest_ways(rules, now, gains)


def _shortest_ways(rules: Rules, now: State, arrives: Callable[[State, State], bool]) -> list[_Way]:
    """One way to each of the nearest states that a move `arrives` in."""
    layer = [replace(now, cats=())]
    ways: dict[State, _Way] = {layer[0]: ()}
    while layer:
        found, further = [], []
        for state in layer:
            for direction, after, _route in rules.safe_moves(state):
                if after not in ways:
                    ways[after] = (*ways[state], direction)
                    if arrives(state, after):
                        found.append(ways[after])
                    elif after.rat not in rules.maze.exits:
                        further.append(after)
        if found:
            return found
        layer = further
    return []
