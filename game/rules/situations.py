"""A situation is a state without its cheese. Cheese bars no move, so many states share its moves."""

from operator import attrgetter
from typing import Any

from game.rules.engine import Rules
from game.rules.state import FIELDS, State

Way = tuple[int, int, int]  # The next situation, the rat's block in it, and the bit of any cheese there.

_CHEESE_AT = FIELDS.index("cheese")
_without_cheese = attrgetter(*(name for name in FIELDS if name != "cheese"))


class Situations:
    """Numbers them as they are met, and tries the moves of each only once."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        # Plain tuples, which the garbage collector learns to pass over: it would stall the window.
        self._situations: list[tuple[Any, ...]] = []
        self._numbers: dict[tuple[Any, ...], int] = {}
        self._ways: dict[int, tuple[tuple[Way, ...], int]] = {}
        self.rats: list[int] = []

    def number(self, state: State) -> int:
        situation = _without_cheese(state)
        number = self._numbers.setdefault(situation, len(self._situations))
        if number == len(self._situations):
            self._situations.append(situation)
            self.rats.append(state.rat)
        return number

    def state(self, situation: int) -> State:
        values = list(self._situations[situation])
        values.insert(_CHEESE_AT, 0)
        return State(*values)

    def ways(self, situation: int) -> tuple[tuple[Way, ...], int]:
        """Where the safe moves lead, and the effort of trying them."""
        if situation not in self._ways:
            ways, effort = [], 0
            for _move, state, route in self._rules.safe_moves(self.state(situation)):
                ways.append((self.number(state), state.rat, state.cheese))
                effort += 1 + len(route) + len(state.cats) + len(state.yarn)
            self._ways[situation] = tuple(ways), effort
        return self._ways[situation]
