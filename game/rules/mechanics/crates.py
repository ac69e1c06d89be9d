"""A push shoves a crate, and a pop pulls it."""

from collections.abc import Iterator

from game.i18n import N_
from game.maze import CAT, CHEESE, CRATE, DOORS, FLOOR, KEYS, PLATES, Maze
from game.rules.mechanics.base import Mechanic, Owners, find_blocks
from game.rules.state import Bump, Event, State

MAX_CRATES = 64

SHOVED, PULLED = Event("shove"), Event("pull")
STUCK_CRATE = Bump("crate")

_BARE = bytes([FLOOR, CRATE, CAT]) + PLATES  # A crate's or a cat's tile is only where it starts.
_BARE_ONCE_TAKEN = bytes([CHEESE]) + KEYS

_RULE = N_(
    "Going on shoves a crate; going back pulls one that lies just ahead. "
    "A crate moves only onto bare floor or a plate, which it presses."
)


class Crates(Mechanic):
    tiles = bytes([CRATE])
    sentences = ((tiles, _RULE),)

    def __init__(self, maze: Maze, owners: Owners) -> None:
        super().__init__(maze, owners)
        self._owners = owners
        self._exits = frozenset(maze.exits)

    def hooked(self, state: State) -> int | None:
        """The crate that a pop would pull."""
        if not state.can_pop:
            return None
        crate = 2 * state.rat - state.yarn[-2]
        return crate if crate in state.crates and self._is_bare(state, state.rat) else None

    def begin(self, state: State) -> None:
        too_many = N_("a maze can hold at most {most} crates")
        state.crates = find_blocks(self.maze, self.tiles, MAX_CRATES, too_many)

    def obstacle(self, state: State, block: int, ahead: int) -> Bump | None:
        if ahead not in state.crates:
            return None
        # A rat that slides on ice has no grip, and stops at the crate.
        return None if block == state.rat and self._is_free(state, 2 * ahead - block) else STUCK_CRATE

    def moved(self, before: State, after: State, route: tuple[int, ...]) -> None:
        if after.rat in before.crates:
            after.crates = _with_one_moved(before.crates, after.rat, 2 * after.rat - before.rat)
        elif (crate := self.hooked(before)) and route == (before.yarn[-2],):
            after.crates = _with_one_moved(before.crates, crate, before.rat)

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        if after.crates != before.crates:
            yield SHOVED if after.rat in before.crates else PULLED

    def _is_free(self, state: State, block: int) -> bool:
        taken = block in state.yarn or block in state.crates or block in state.cats
        return not taken and self._is_bare(state, block)

    def _is_bare(self, state: State, block: int) -> bool:
        """Floor or a plate, with no cheese or key on it."""
        tile = self.maze.tiles[block]
        if tile in DOORS:  # One that has vanished is floor. One that stands open is still a door.
            return tile in self._owners[tile].gone_symbols(state)
        if tile in _BARE_ONCE_TAKEN:
            owner = self._owners[tile]
            return tile in owner.gone_symbols(state) or block in owner.gone_blocks(state)
        return tile in _BARE and block not in self._exits


def _with_one_moved(crates: tuple[int, ...], origin: int, target: int) -> tuple[int, ...]:
    moved = list(crates)
    moved[crates.index(origin)] = target
    return tuple(sorted(moved))
