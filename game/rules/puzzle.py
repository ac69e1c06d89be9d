"""The rules of play: a state and a move give the next state. Play, hints and par all use these."""

from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from game.directions import Direction, Moves
from game.errors import UserError
from game.i18n import _
from game.maze import CAT, CHEESE, DOORS, DRAINS, ICE, KEYS, MUD, WALL, Maze, find_all
from game.rules.cats import Plan, plan_hunt

MAX_CHEESES = 1024
MAX_CATS = 32


class State(NamedTuple):
    rat: int
    cheese: int  # A bit for each of `Puzzle.cheeses` that has been taken.
    keys: int  # A bit for each key held; bit 0 is key a.
    cats: tuple[int, ...]  # A cat keeps its index.


class Event(Enum):
    CHEESE = auto()
    KEY = auto()
    DOOR = auto()  # The rat stepped into an open doorway.
    MUD = auto()
    SLIDE = auto()
    CAT = auto()  # A cat moved.
    CAUGHT = auto()
    ESCAPED = auto()


class Turn(NamedTuple):
    state: State
    route: tuple[int, ...]  # The blocks that the rat entered, in order; empty for a wait.
    cat_routes: tuple[Plan, ...]
    events: frozenset[Event]


def unlocked(symbols: bytes, keys: int) -> bytes:
    """Those of the three key or door symbols whose key is held."""
    return bytes(symbol for bit, symbol in enumerate(symbols) if keys >> bit & 1)


# Both tables are indexed by the keys held.
_KEY_RINGS = range(1 << len(KEYS))
_SOLID = [frozenset({WALL, *DOORS} - {*unlocked(DOORS, keys)}) for keys in _KEY_RINGS]
_SHUNNED_BY_CATS = [solid | {MUD, *DRAINS} for solid in _SOLID]


class Puzzle:
    def __init__(self, maze: Maze, moves: Moves) -> None:
        self.maze = maze
        self.moves = moves
        self.cheeses = tuple(islice(find_all(maze.tiles, CHEESE), MAX_CHEESES + 1))
        if len(self.cheeses) > MAX_CHEESES:
            raise UserError(_("a maze can hold at most {most} cheeses", most=MAX_CHEESES))
        cats = tuple(islice(find_all(maze.tiles, CAT), MAX_CATS + 1))
        if len(cats) > MAX_CATS:
            raise UserError(_("a maze can hold at most {most} cats", most=MAX_CATS))
        self.all_cheese = (1 << len(self.cheeses)) - 1
        self._cheese_bits = {block: 1 << index for index, block in enumerate(self.cheeses)}
        self._exits = frozenset(maze.exits)
        self._offsets = {direction: maze.offset(direction) for direction in moves.order}
        self._sides = {
            direction: (maze.offset(direction.turned(-1)), maze.offset(direction.turned(1)))
            for direction in moves.order
            if moves.strict and direction.diagonal
        }
        self._keep_still: tuple[Plan, ...] = ((),) * len(cats)
        # An entrance that was put on an item starts with it.
        self.start = State(maze.start, *self._pick_up(maze.start, 0, 0), cats)
        # The last answer, since a search tries every move from one state and every frame draws one.
        self._planned: tuple[State | None, tuple[Plan, ...]] = (None, ())

    def move(self, state: State, direction: Direction | None) -> Turn | None:
        """The turn that follows a step, or a wait if `direction` is None. A bump is no move: None."""
        route = () if direction is None else self._route(state, direction)
        if direction is not None and not route:
            return None
        rat = route[-1] if route else state.rat
        events = self._ground_events(route) if route else []
        if rat in state.cats:
            events.append(Event.CAUGHT)
            return Turn(state._replace(rat=rat), route, self._keep_still, frozenset(events))

        cheese, keys = self._pick_up(rat, state.cheese, state.keys)
        if cheese != state.cheese:
            events.append(Event.CHEESE)
        if keys != state.keys:
            events.append(Event.KEY)

        cats, cat_routes = state.cats, self._keep_still
        if rat in self._exits:
            events.append(Event.ESCAPED)
        elif cats and any(plans := self.cat_plans(state)):
            # A cat that meets the rat goes no further.
            cat_routes = tuple([plan[:1] if plan and plan[0] == rat else plan for plan in plans])
            cats = tuple([path[-1] if path else cat for cat, path in zip(cats, cat_routes, strict=True)])
            events.append(Event.CAT)
            if rat in cats:
                events.append(Event.CAUGHT)
        return Turn(State(rat, cheese, keys, cats), route, cat_routes, frozenset(events))

    def cat_plans(self, state: State) -> tuple[Plan, ...]:
        """The blocks that each cat will enter after the rat's next move, whatever that is."""
        planned_for, plans = self._planned
        if planned_for is not state:
            tiles, shunned, exits = self.maze.tiles, _SHUNNED_BY_CATS[state.keys], self._exits

            def walkable(block: int) -> bool:
                return tiles[block] not in shunned and block not in exits

            plans = plan_hunt(state.cats, state.rat, self.maze.stride, walkable)
            self._planned = (state, plans)
        return plans

    def _route(self, state: State, direction: Direction) -> tuple[int, ...]:
        """The blocks that the rat enters: none for a bump, several on ice."""
        tiles, solid, block = self.maze.tiles, _SOLID[state.keys], state.rat
        offset = self._offsets.get(direction)
        if offset is None or DRAINS.get(tiles[block], direction) != direction:
            return ()
        sides = self._sides.get(direction)
        route = []
        while (tile := tiles[block + offset]) not in solid and DRAINS.get(tile, direction) == direction:
            if sides and (tiles[block + sides[0]] in solid or tiles[block + sides[1]] in solid):
                break
            block += offset
            route.append(block)
            if tile != ICE or block in state.cats or block in self._exits:
                break
        return tuple(route)

    def _ground_events(self, route: tuple[int, ...]) -> list[Event]:
        events = [Event.SLIDE] if len(route) > 1 else []
        tile = self.maze.tiles[route[-1]]
        if tile == MUD:
            events.append(Event.MUD)
        elif tile in DOORS:
            events.append(Event.DOOR)
        return events

    def _pick_up(self, block: int, cheese: int, keys: int) -> tuple[int, int]:
        """The cheese and keys held after standing on `block`."""
        tile = self.maze.tiles[block]
        if tile == CHEESE:
            return cheese | self._cheese_bits[block], keys
        if tile in KEYS:
            return cheese, keys | 1 << KEYS.index(tile)
        return cheese, keys
