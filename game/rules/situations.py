"""A situation is a state without its cheese. Cheese bars no move, so many states share its moves."""

from typing import Any

from game.rules.engine import Rules, State

Way = tuple[int, int, int]  # The next situation, the rat's block in it, and the bit of any cheese there.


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
        situation = (state.rat, 0, *state[2:])
        number = self._numbers.setdefault(situation, len(self._situations))
        if number == len(self._situations):
            self._situations.append(situation)
            self.rats.append(state.rat)
        return number

    def state(self, situation: int) -> State:
        return State._make(self._situations[situation])

    def ways(self, situation: int) -> tuple[tuple[Way, ...], int]:
        """Where the safe moves lead, and the effort of trying them."""
        if situation not in self._ways:
            ways, effort = [], 0
            for _move, state, route in self._rules.safe_moves(self.state(situation)):
                ways.append((self.number(state), state.rat, state.cheese))
                effort += 1 + len(route) + len(state.cats) + len(state.yarn)
            self._ways[situation] = tuple(ways), effort
        return self._ways[situation]
