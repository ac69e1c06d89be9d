"""The tiles as they lie at some point of a run: what has been taken or unlocked is floor."""

from game.maze import CHEESE, DOORS, FLOOR, KEYS
from game.pieces import PIECE, thawed
from game.rules.engine import Rules, State


class Ground:
    """Changed in place, since a copy of the largest maze would take several frames."""

    def __init__(self, rules: Rules) -> None:
        self._fresh, self._layout = rules.maze.tiles, rules.layout
        changes = self._layout.locks or rules.maze.has_any((CHEESE, *KEYS))
        self._tiles = thawed(self._fresh) if changes else bytearray()
        self._cheese = self._keys = self._used = 0

    def tiles(self, state: State) -> bytes | bytearray:
        """Good until the next call."""
        if state.keys != self._keys:
            self._turn_keys(state.keys)
        if (state.cheese, state.keys) != (self._cheese, self._keys):
            self._clear(self._layout.cheeses, state.cheese)
        if state.used != self._used:
            self._clear(self._layout.locks, state.used)
        self._cheese, self._keys, self._used = state.cheese, state.keys, state.used
        return self._tiles or self._fresh

    def _clear(self, blocks: tuple[int, ...], gone: int) -> None:
        for bit, block in enumerate(blocks):
            self._tiles[block] = FLOOR if gone >> bit & 1 else self._fresh[block]

    def _turn_keys(self, keys: int) -> None:
        fresh, changed, gone = self._fresh, _keys_and_doors(keys ^ self._keys), _keys_and_doors(keys)
        as_floor = bytes.maketrans(gone, bytes([FLOOR]) * len(gone))
        for at in range(0, len(fresh), PIECE):
            if any(fresh.find(symbol, at, at + PIECE) >= 0 for symbol in changed):
                self._tiles[at : at + PIECE] = fresh[at : at + PIECE].translate(as_floor)


def _keys_and_doors(keys: int) -> bytes:
    return bytes(symbols[bit] for symbols in (KEYS, DOORS) for bit in range(len(KEYS)) if keys >> bit & 1)
