"""The pouch is a stack of keys. A door takes only the top one, uses it up, and stays open."""

from collections.abc import Iterator

from game.i18n import N_, _
from game.maze import DOORS, KEYS, Maze
from game.rules.mechanics.base import Header, Mechanic, Owners, find_blocks
from game.rules.mechanics.keys import KEY_OF, KEY_TAKEN, NO_KEY
from game.rules.state import Bump, Event, State

MAX_KEYS_AND_DOORS = 1024

KEY_USED = Event("key used")
IN_OPENED_DOOR = Event("opened door")
WRONG_KEY = Bump("wrong key")  # The door's key is in the pouch, but not on top.

_RULE = N_("Keys go on top of one another in the pouch. A door takes only the top key, and uses it up.")


class Pouch(Mechanic):
    tiles = clears = KEYS + DOORS
    header = Header("keys", "pouch", N_("Only the top key works"), lambda _on: _("Pouch"), word="stack")
    sentences = ((b"", _RULE),)

    def __init__(self, maze: Maze, owners: Owners) -> None:
        super().__init__(maze, owners)
        too_many = N_("a maze with a pouch can hold at most {most} keys and doors")
        blocks = find_blocks(maze, self.tiles, MAX_KEYS_AND_DOORS, too_many)
        self._bits = {block: 1 << index for index, block in enumerate(blocks)}

    def shut(self, state: State, block: int) -> Bump | None:
        key = KEY_OF.get(self.maze.tiles[block])
        if key is None or state.used & self._bits[block] or key in state.pouch[-1:]:
            return None
        return WRONG_KEY if key in state.pouch else NO_KEY

    def arrive(self, state: State) -> None:
        tile, bit = self.maze.tiles[state.rat], self._bits[state.rat]
        if not state.used & bit:
            state.used |= bit
            state.pouch = state.pouch + bytes([tile]) if tile in KEYS else state.pouch[:-1]

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        if after.pouch != before.pouch:
            yield KEY_TAKEN if len(after.pouch) > len(before.pouch) else KEY_USED
        if route and self.maze.tiles[after.rat] in DOORS:
            yield IN_OPENED_DOOR

    def bars_cats(self, state: State, block: int) -> bool:
        """The key on top is of no use to a cat."""
        return self.maze.tiles[block] in DOORS and not state.used & self._bits[block]

    def gone_blocks(self, state: State) -> list[int]:
        return [block for block, bit in self._bits.items() if state.used & bit]
