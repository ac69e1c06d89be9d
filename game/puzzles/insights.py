"""What a level makes the player think of: can it be won by one who never goes back, never pulls, and so on?

    search = Search(maze)
    search.can_win("pulls")  # By a player who never pulls.
    search.can_win("ties", times=1)  # By one who never ties twice.

Moves in a row that do the same thing are one time, since one thought leads to them all.
"""

from collections.abc import Callable
from itertools import pairwise

from game.directions import Moves
from game.maze import GATES, PEG, PLATES, Maze
from game.neighbours import Neighbours
from game.rules.engine import Rules
from game.rules.mechanics.gates import Gates
from game.rules.par import MAX_STATES
from game.rules.state import State

MOST_TIMES = 3  # Doing a thing more often than this is length, and no new insight.

Restriction = Callable[["Search", State, State], bool]  # Whether a move from one state to the next breaks it.


def _goes_back(search: "Search", before: State, after: State) -> bool:
    return before.can_pop and after.yarn == before.yarn[:-1]


def _ties(search: "Search", before: State, after: State) -> bool:
    return len(after.yarn) == 1 and after.rat not in before.yarn


def _pulls(search: "Search", before: State, after: State) -> bool:
    return after.crates != before.crates and _goes_back(search, before, after)


def _shoves(search: "Search", before: State, after: State) -> bool:
    return after.crates != before.crates and not _goes_back(search, before, after)


def _weighs_a_plate(search: "Search", before: State, after: State) -> bool:
    return any(search.maze.tiles[crate] in PLATES for crate in after.crates)


def _lifts_a_crate(search: "Search", before: State, after: State) -> bool:
    return any(search.maze.tiles[crate] in PLATES for crate in before.crates if crate not in after.crates)


def _unhooks_a_crate(search: "Search", before: State, after: State) -> bool:
    """It pulls away a crate that a later pop would have pulled."""
    in_line = {2 * block - under for under, block in pairwise(before.yarn[:-1])}
    return _pulls(search, before, after) and not in_line.isdisjoint(set(before.crates) - set(after.crates))


def _swaps(search: "Search", before: State, after: State) -> bool:
    return len(before.yarn) > 1 and after.yarn == before.yarn[::-1]


def _turns_away(search: "Search", before: State, after: State) -> bool:
    """From the nearest cheese that is left, or after those from the hole."""
    steps = search.steps_to_goal(before)
    return steps.get(after.rat, 0) > steps.get(before.rat, 0) and not _swaps(search, before, after)


def _leaves_a_key(search: "Search", before: State, after: State) -> bool:
    """It could take one with this move, and does not."""
    held = len(before.pouch)
    return len(after.pouch) <= held and any(len(other.pouch) > held for other in search.choices(before))


def _leaves_a_cheese(search: "Search", before: State, after: State) -> bool:
    held = before.cheese
    return after.cheese == held and any(other.cheese != held for other in search.choices(before))


def _slides(search: "Search", before: State, after: State) -> bool:
    return apart(search.maze.stride, before.rat, after.rat) > 1 and not _swaps(search, before, after)


def _dares_a_cat(search: "Search", before: State, after: State) -> bool:
    """It ends its move next to one."""
    return any(apart(search.maze.stride, cat, after.rat) == 1 for cat in after.cats)


def _reaches_through_a_shut_gate(search: "Search", before: State, after: State) -> bool:
    """It goes on although a gate has shut on its yarn."""
    gates = [mechanic for mechanic in search.rules.mechanics if isinstance(mechanic, Gates)]
    shut = any(each.shut(before, block) for each in gates for block in before.yarn[:-1])
    return shut and len(after.yarn) > len(before.yarn)


def _cuts(search: "Search", before: State, after: State) -> bool:
    return after.loose and not before.loose


def _cuts_at_a_knot(search: "Search", before: State, after: State) -> bool:
    return _cuts(search, before, after) and search.maze.tiles[before.yarn[0]] == PEG


def apart(stride: int, block: int, other: int) -> int:
    (row, col), (other_row, other_col) = divmod(block, stride), divmod(other, stride)
    return abs(row - other_row) + abs(col - other_col)


# By what the player never does.
RESTRICTIONS: dict[str, Restriction] = {
    "turns away": _turns_away,
    "leaves a cheese": _leaves_a_cheese,
    "goes back": _goes_back,
    "ties": _ties,
    "passes a gate": lambda search, before, after: search.maze.tiles[after.rat] in GATES,
    "reaches through a shut gate": _reaches_through_a_shut_gate,
    "uses a key": lambda search, before, after: len(after.pouch) < len(before.pouch),
    "holds two keys": lambda search, before, after: len(after.pouch) >= 2,
    "holds three keys": lambda search, before, after: len(after.pouch) >= 3,
    "leaves a key": _leaves_a_key,
    "waits": lambda search, before, after: after.rat == before.rat and after.cats != before.cats,
    "dares a cat": _dares_a_cat,
    "slides": _slides,
    "shoves": _shoves,
    "pulls": _pulls,
    "weighs a plate": _weighs_a_plate,
    "lifts a crate off a plate": _lifts_a_crate,
    "unhooks a crate": _unhooks_a_crate,
    "cuts": _cuts,
    "cuts at a knot": _cuts_at_a_knot,
    "shoves when loose": lambda search, before, after: before.loose and after.crates != before.crates,
    "passes the entrance": lambda search, before, after: before.loose and after.rat == search.maze.start,
    "ties loose yarn": lambda search, before, after: before.loose and not after.loose,
    "swaps": _swaps,
}


class TooLarge(Exception):
    """The level has more states than the search was allowed."""


class Search:
    """It tries the moves of each state only once, however many questions it is asked."""

    def __init__(self, maze: Maze, most_states: int = MAX_STATES) -> None:
        self.maze: Maze = maze
        self.rules: Rules = Rules(maze, Moves())
        self._most_states = most_states
        self.entered = {maze.start}  # The blocks that the moves tried so far have entered.
        self.states = [self.rules.start]  # Those met so far. Inside, a state goes by its index here.
        self._indices = {self.rules.start: 0}
        self._ahead: dict[int, list[int]] = {}
        self._steps: dict[int, dict[int, int]] = {}
        # The states along a shortest win; empty if there is none.
        self.best = self._cheapest_win(lambda search, before, after: False, 0)

    @property
    def par(self) -> int | None:
        return len(self.best) - 1 if self.best else None

    def can_win(self, never: str, times: int = 0) -> bool:
        """By a player who does what `never` names at most so many times."""
        return bool(self.best and self._cheapest_win(RESTRICTIONS[never], times))

    def times_on_best(self, name: str) -> int:
        """A quick bound: no more than this is needed."""
        return self._times(RESTRICTIONS[name], self.best)

    def times_needed(self, name: str) -> int:
        """The fewest in any win, however long, up to `MOST_TIMES`."""
        most = min(MOST_TIMES, self.times_on_best(name))
        win = self._cheapest_win(RESTRICTIONS[name], most - 1)
        return self._times(RESTRICTIONS[name], win) if win else most

    def steps_to_goal(self, state: State) -> dict[int, int]:
        """From each block, with nothing but walls in the way."""
        if state.cheese not in self._steps:
            maze = self.maze
            left = [block for bit, block in enumerate(self.rules.cheeses) if not state.cheese >> bit & 1]
            flood = Neighbours(maze.tiles, maze.stride, Moves()).flood(left or maze.exits)
            self._steps[state.cheese] = dict(flood)
        return self._steps[state.cheese]

    def choices(self, state: State) -> list[State]:
        """Where its safe moves lead."""
        return [self.states[index] for index in self._moves_from(self._indices[state])]

    def _times(self, breaks: Restriction, route: list[State]) -> int:
        broken = [breaks(self, before, after) for before, after in pairwise(route)]
        return sum(now and not earlier for earlier, now in pairwise([False, *broken]))

    def _cheapest_win(self, breaks: Restriction, most_times: int) -> list[State]:
        """Breadth first: all that can be reached without breaking the restriction, then with once, and on."""
        states, exits, all_cheese = self.states, self.maze.exits, self.rules.all_cheese
        # A node is a state, and whether the move into it broke the restriction.
        came_from: dict[tuple[int, bool], tuple[int, bool]] = {}
        queue = [((0, False), (0, False))]
        for _time in range(most_times + 1):
            once_more: list[tuple[tuple[int, bool], tuple[int, bool]]] = []
            for node, parent in queue:
                if node in came_from:
                    continue
                came_from[node] = parent
                index, breaking = node
                if (state := states[index]).rat not in exits:
                    for following in self._moves_from(index):
                        broken = breaks(self, state, states[following])
                        (once_more if broken and not breaking else queue).append(((following, broken), node))
                elif state.cheese == all_cheese:
                    route = [node]
                    while route[-1] != (0, False):
                        route.append(came_from[route[-1]])
                    return [states[index] for index, _broken in reversed(route)]
            queue = once_more
        return []

    def _moves_from(self, index: int) -> list[int]:
        if index not in self._ahead:
            self._ahead[index] = ahead = []
            for _move, after, route in self.rules.safe_moves(self.states[index]):
                self.entered.update(route)
                ahead.append(following := self._indices.setdefault(after, len(self.states)))
                if following == len(self.states):
                    self.states.append(after)
            if len(self.states) > self._most_states:
                raise TooLarge
        return self._ahead[index]
