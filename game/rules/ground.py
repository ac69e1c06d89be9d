"""The tiles as they lie at some point of a run: what has been taken or unlocked is floor."""

from game.maze import CHEESE, DOORS, FLOOR, KEYS
from game.pieces import PIECE, thawed
from game.rules.puzzle import Puzzle, State, unlocked


class Ground:
    """Changed in place, since a copy of the largest maze would take several frames."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._fresh, self._cheeses = puzzle.maze.tiles, puzzle.cheeses
        self._tiles = thawed(self._fresh) if puzzle.maze.has_any((CHEESE, *KEYS)) else bytearray()
        self._cheese = self._keys = 0

    def tiles(self, state: State) -> bytes | bytearray:
        """Good until the next call."""
        if state.keys != self._keys:
            self._turn_keys(state.keys)
        if (state.cheese, state.keys) != (self._cheese, self._keys):
            for bit, block in enumerate(self._cheeses):
                self._tiles[block] = FLOOR if state.cheese >> bit & 1 else CHEESE
        self._cheese, self._keys = state.cheese, state.keys
        return self._tiles or self._fresh

    def _turn_keys(self, keys: int) -> None:
        fresh, changed, gone = self._fresh, _keys_and_doors(keys ^ self._keys), _keys_and_doors(keys)
        as_floor = bytes.maketrans(gone, bytes([FLOOR]) * len(gone))
        for at in range(0, len(fresh), PIECE):
            if any(fresh.find(symbol, at, at + PIECE) >= 0 for symbol in changed):
                self._tiles[at : at + PIECE] = fresh[at : at + PIECE].translate(as_floor)


def _keys_and_doors(keys: int) -> bytes:
    return unlocked(KEYS, keys) + unlocked(DOORS, keys)
