"""The doors that a key opens vanish with a sparkle."""

from collections.abc import Iterable
from itertools import islice

from game.maze import DOORS, KEYS, find_all
from game.rules.mechanics.keys import KEY_TAKEN, Keys
from game.rules.play import PlayRun
from game.rules.state import Turn
from game.ui.board.state import MechanicView

_MOST_SPARKLES = 24


class KeysView(MechanicView):
    def __init__(self, keys: Keys, run: PlayRun) -> None:
        self._tiles = keys.maze.tiles

    def sparkles(self, turn: Turn) -> Iterable[int]:
        if KEY_TAKEN not in turn.events:
            return ()
        door = DOORS[KEYS.index(self._tiles[turn.state.rat])]
        return islice(find_all(self._tiles, door), _MOST_SPARKLES)
