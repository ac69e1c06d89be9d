"""Where a click leads the rat. Any move that it cannot walk back from is left to the player."""

from dataclasses import replace
from math import dist
from typing import NamedTuple

from game.directions import Direction
from game.rules.engine import Rules
from game.rules.mechanics.crates import SHOVED
from game.rules.state import CAUGHT, ESCAPED, State

POINTER_REACH = 6  # Moves round corners that a click may find; more would solve the maze for the player.


class Way(NamedTuple):
    moves: list[Direction]
    blocks: list[int]  # That the rat will enter.
    stops_before: int | None = None  # A block from which it could not walk back.


def way_to(rules: Rules, state: State, goal: int) -> Way:
    """Straight there, or a few moves round corners that end nearest to it."""
    moves = _straight(rules, state, goal) or _round_corners(rules, state, goal)
    way = Way([], [])
    # Among cats each move is a decision, so a click makes only one.
    for direction in moves[:1] if state.cats else moves:
        turn = rules.move(state, direction)
        assert turn
        if goal not in turn.route and is_final(rules, state, direction):
            return way._replace(stops_before=turn.route[0])
        way.moves.append(direction)
        way.blocks.extend(turn.route)
        state = turn.state
    return way


def is_final(rules: Rules, state: State, direction: Direction) -> bool:
    """Whether a step back would fail to put things as they were. Cheese and plain keys do no harm."""
    state = replace(state, cats=())
    if rules.maze.plain or not (there := rules.move(state, direction)):
        return False
    if ESCAPED in there.events:
        return there.state.cheese.bit_count() < len(rules.cheeses)
    back = rules.move(there.state, direction.opposite)
    return not back or replace(back.state, cheese=state.cheese, keys=state.keys) != state


def _straight(rules: Rules, state: State, goal: int) -> list[Direction]:
    at = rules.maze.position
    down, across = (there - here for here, there in zip(at(state.rat), at(goal), strict=True))
    if (down or across) and (not down or not across or abs(down) == abs(across)):
        direction = Direction.of((down > 0) - (down < 0), (across > 0) - (across < 0))
        line = []
        for _move in range(max(abs(down), abs(across))):
            if not (turn := rules.move(state, direction)) or CAUGHT in turn.events:
                break
            state = turn.state
            line.append(direction)
            if goal in turn.route:
                return line
    return []


def _round_corners(rules: Rules, start: State, goal: int) -> list[Direction]:
    """Round what cannot be walked back if that gets there, and otherwise up to it."""
    at = rules.maze.position
    routes = _near(rules, start, goal, careful=True)
    if goal not in routes:
        routes = _near(rules, start, goal, careful=False)
    return routes[min(routes, key=lambda block: dist(at(block), at(goal)))]


def _near(rules: Rules, start: State, goal: int, careful: bool) -> dict[int, list[Direction]]:
    """The fewest moves to each block within reach. No crate is shoved on the way."""
    routes: dict[int, list[Direction]] = {start.rat: []}
    states = [start]
    for state in states:
        if len(routes[state.rat]) == (1 if state.cats else POINTER_REACH):
            break
        for direction in rules.moves.order:
            if (turn := rules.move(state, direction)) and turn.state.rat not in routes:
                avoided = SHOVED in turn.events or (careful and is_final(rules, state, direction))
                if turn.state.rat == goal or not avoided:
                    routes[turn.state.rat] = [*routes[state.rat], direction]
                    states.append(turn.state)
    return routes
