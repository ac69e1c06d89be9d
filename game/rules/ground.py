"""The tiles as they lie at some point of a run: what has been taken or unlocked is floor."""

from game.maze import FLOOR, floored
from game.rules.engine import Rules
from game.rules.state import State


class Ground:
    """Changed in place, since the largest maze is too large to copy at every move."""

    def __init__(self, rules: Rules) -> None:
        self._fresh, self._mechanics = rules.maze.tiles, rules.mechanics
        changes = any(rules.maze.has_any(mechanic.clears) for mechanic in rules.mechanics)
        self._tiles = bytearray(self._fresh if changes else b"")
        self._state: State | None = None
        self._symbols = b""
        self._blocks: list[int] = []

    def tiles(self, state: State) -> bytes | bytearray:
        """Good until the next call."""
        if state is not self._state:
            self._state = state
            symbols = b"".join(mechanic.gone_symbols(state) for mechanic in self._mechanics)
            blocks = [block for mechanic in self._mechanics for block in mechanic.gone_blocks(state)]
            self._clear(symbols, blocks)
        return self._tiles or self._fresh

    def _clear(self, symbols: bytes, blocks: list[int]) -> None:
        if symbols != self._symbols:
            self._tiles[:] = floored(self._fresh, symbols)
        for block in self._blocks:
            self._tiles[block] = self._fresh[block]
        for block in blocks:
            self._tiles[block] = FLOOR
        self._symbols, self._blocks = symbols, blocks
