"""Without a pouch, a key opens every door of its letter, for good."""

from collections.abc import Iterator

from game.i18n import N_
from game.maze import DOORS, KEYS, Maze
from game.rules.mechanics.base import Mechanic
from game.rules.state import Bump, Event, State

KEY_TAKEN = Event("key")
IN_DOORWAY = Event("door")
NO_KEY = Bump("door")

KEY_OF = dict(zip(DOORS, KEYS, strict=True))
_BITS = {symbol: 1 << letter for symbols in (KEYS, DOORS) for letter, symbol in enumerate(symbols)}


class Keys(Mechanic):
    tiles = KEYS + DOORS
    clears = KEYS
    sentences = ((DOORS, N_("A key opens the doors that have its shape.")),)

    @classmethod
    def used_by(cls, maze: Maze) -> bool:
        return not maze.pouch and maze.has_any(cls.tiles)

    def shut(self, state: State, block: int) -> Bump | None:
        tile = self.maze.tiles[block]
        return NO_KEY if tile in DOORS and not state.keys & _BITS[tile] else None

    def arrive(self, state: State) -> None:
        if (tile := self.maze.tiles[state.rat]) in KEYS:
            state.keys |= _BITS[tile]

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        if after.keys != before.keys:
            yield KEY_TAKEN
        if route and self.maze.tiles[after.rat] in DOORS:
            yield IN_DOORWAY

    def gone_symbols(self, state: State) -> bytes:
        return bytes(symbol for symbol, bit in _BITS.items() if state.keys & bit)
