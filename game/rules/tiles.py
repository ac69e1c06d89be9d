"""What each tile does, as one row of `TILE_RULES`."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from game.directions import Direction
from game.errors import UserError
from game.i18n import N_, _
from game.maze import (
    CAT,
    CHEESE,
    DOORS,
    DRAINS,
    FLOOR,
    GATES,
    ICE,
    KEYS,
    MUD,
    PEG,
    PLATES,
    WALL,
    Maze,
    find_all,
)
from game.rules.state import Bump, Event, State

MAX_CHEESES = 1024
MAX_CATS = 32
MAX_FITTINGS = 1024  # Plates; gates; and with a pouch, keys and doors together.

_TOO_MANY_CHEESES = N_("a maze can hold at most {most} cheeses")
_TOO_MANY_CATS = N_("a maze can hold at most {most} cats")
_TOO_MANY_PLATES = N_("a maze can hold at most {most} plates and as many gates")
_TOO_MANY_LOCKS = N_("a maze with a pouch can hold at most {most} keys and doors")


class Layout:
    """Where the pieces lie that a state keeps track of."""

    def __init__(self, maze: Maze) -> None:
        def blocks(symbols: bytes, most: int, too_many: str) -> tuple[int, ...]:
            found = [block for tile in symbols for block in islice(find_all(maze.tiles, tile), most + 1)]
            if len(found) > most:
                raise UserError(_(too_many, most=most))
            return tuple(sorted(found))

        self.tiles, self.has_pouch = maze.tiles, maze.pouch
        self.cheeses = blocks(bytes([CHEESE]), MAX_CHEESES, _TOO_MANY_CHEESES)
        self.cats = blocks(bytes([CAT]), MAX_CATS, _TOO_MANY_CATS)
        self.plates = blocks(PLATES, MAX_FITTINGS, _TOO_MANY_PLATES) if maze.yarn else ()
        self.gates = blocks(GATES, MAX_FITTINGS, _TOO_MANY_PLATES) if maze.yarn else ()
        self.locks = blocks(KEYS + DOORS, MAX_FITTINGS, _TOO_MANY_LOCKS) if maze.pouch else ()
        self.bits = {block: 1 << at for kind in (self.cheeses, self.locks) for at, block in enumerate(kind)}
        self.plates_of = {
            gate: frozenset(block for block in self.plates if maze.tiles[block] == plate)
            for gate, plate in zip(GATES, PLATES, strict=True)
        }


def _wall(layout: Layout, state: State, block: int) -> Bump | None:
    return Bump.WALL


def _door(layout: Layout, state: State, block: int) -> Bump | None:
    letter = DOORS.index(layout.tiles[block])
    if not layout.has_pouch:
        return None if state.keys >> letter & 1 else Bump.DOOR
    if state.used & layout.bits[block] or KEYS[letter] in state.pouch[-1:]:
        return None
    return Bump.WRONG_KEY if KEYS[letter] in state.pouch else Bump.DOOR


def _gate(layout: Layout, state: State, block: int) -> Bump | None:
    return None if layout.plates_of[layout.tiles[block]].issubset(state.yarn) else Bump.GATE


def _take_cheese(layout: Layout, state: State) -> State:
    return state._replace(cheese=state.cheese | layout.bits[state.rat])


def _take_key(layout: Layout, state: State) -> State:
    key = layout.tiles[state.rat]
    if not layout.has_pouch:
        return state._replace(keys=state.keys | 1 << KEYS.index(key))
    if state.used & (bit := layout.bits[state.rat]):
        return state
    return state._replace(pouch=state.pouch + bytes([key]), used=state.used | bit)


def _use_key(layout: Layout, state: State) -> State:
    if not layout.has_pouch or state.used & (bit := layout.bits[state.rat]):
        return state
    return state._replace(pouch=state.pouch[:-1], used=state.used | bit)


def _tie(layout: Layout, state: State) -> State:
    return state._replace(yarn=state.yarn[-1:])


class Tile(NamedTuple):
    barrier: Callable[[Layout, State, int], Bump | None] | None = None  # Why it cannot be entered now.
    arrival: Callable[[Layout, State], State] | None = None  # What a move that ends on it changes.
    event: Event | None = None  # Of every move that ends on it.
    heading: Direction | None = None  # The only way in and out.
    slippery: bool = False
    shunned: bool = False  # By cats.


TILE_RULES: dict[int, Tile] = {
    WALL: Tile(barrier=_wall, shunned=True),
    FLOOR: Tile(),
    CAT: Tile(),
    MUD: Tile(event=Event.MUD, shunned=True),
    ICE: Tile(slippery=True),
    CHEESE: Tile(arrival=_take_cheese),
    PEG: Tile(arrival=_tie),
    **dict.fromkeys(KEYS, Tile(arrival=_take_key)),
    **dict.fromkeys(DOORS, Tile(barrier=_door, arrival=_use_key, event=Event.DOOR)),
    **dict.fromkeys(PLATES, Tile()),
    **dict.fromkeys(GATES, Tile(barrier=_gate)),
    **{drain: Tile(heading=heading, shunned=True) for drain, heading in DRAINS.items()},
}
