"""A situation is a state without its cheese. Cheese seldom bars a move, so many states share its moves."""

from operator import attrgetter
from typing import Any

from game.rules.engine import Rules
from game.rules.state import FIELDS, State

Way = tuple[int, int, int]  # The next situation, the rat's block in it, and cheese that is then held.

_MANY_CRATES = 20
_CHEESE_AT = FIELDS.index("cheese")
_without_cheese = attrgetter(*(name for name in FIELDS if name != "cheese"))


class Situations:
    """Numbers them as they are met, and tries the moves of each only once."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        # Each crate multiplies the states, so among many a search that does not end soon never will.
        self._crate_effort = min(len(rules.start.crates), _MANY_CRATES) ** 2
        # Plain tuples, which the garbage collector learns to pass over: it would stall the window.
        self._situations: list[tuple[Any, ...]] = []
        self._numbers: dict[tuple[Any, ...], int] = {}
        self._ways: dict[tuple[int, int], tuple[tuple[Way, ...], int]] = {}
        self.rats: list[int] = []
        self.twins: list[int | None] = []  # Where the waiting one is.

    def number(self, state: State) -> int:
        situation = _without_cheese(state)
        number = self._numbers.setdefault(situation, len(self._situations))
        if number == len(self._situations):
            self._situations.append(situation)
            self.rats.append(state.rat)
            self.twins.append(state.yarn[0] if self._rules.maze.twins else None)
        return number

    def state(self, situation: int, cheese: int = 0) -> State:
        values = list(self._situations[situation])
        values.insert(_CHEESE_AT, cheese)
        return State(*values)

    def ways(self, situation: int, cheese: int = 0) -> tuple[tuple[Way, ...], int]:
        """Where the safe moves lead for a rat that holds `cheese`, and the effort of trying them."""
        key = situation, self._that_matters(cheese)
        if (known := self._ways.get(key)) is None:
            ways, effort = [], 0
            for _move, state, route in self._rules.safe_moves(self.state(*key)):
                ways.append((self.number(state), state.rat, state.cheese))
                effort += 1 + len(route) + len(state.cats) + len(state.yarn) + self._crate_effort
            known = self._ways[key] = tuple(ways), effort
        return known

    def _that_matters(self, cheese: int) -> int:
        """Any cheese stops a crate, and the last one opens a shut hole."""
        rules = self._rules
        return cheese if rules.start.crates or (rules.maze.shut_hole and cheese == rules.all_cheese) else 0
