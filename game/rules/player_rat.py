"""One steered rat: where it stands, and every move that brought it there."""

from typing import NamedTuple

from game.directions import Direction
from game.rules.engine import Rules
from game.rules.mechanics.yarn import POPPED
from game.rules.state import CAUGHT, State, Turn
from game.rules.trail import Changes, Yarn


class Move(NamedTuple):
    direction: Direction | None  # None is a wait.
    at_ms: int


class PlayerRat:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.yarn = Yarn(rules.maze)
        self.moves: list[Move] = []
        self.footsteps = 0  # Of the rat and the cats: what `_turns` takes in memory grows with it.
        self._turns: list[tuple[Turn, Changes]] = []

    @property
    def state(self) -> State:
        return self._turns[-1][0].state if self._turns else self.rules.start

    @property
    def escaped(self) -> bool:
        return self.state.rat in self.rules.maze.exits

    @property
    def caught(self) -> bool:
        return bool(self._turns) and CAUGHT in self._turns[-1][0].events

    @property
    def wound_up(self) -> bool:
        """The last move went back along the yarn, whether or not that is tied."""
        turn, changes = self._turns[-1]
        return POPPED in turn.events or any(mark for _block, mark in changes)

    def peek(self, direction: Direction | None) -> Turn | None:
        return self.rules.move(self.state, direction)

    def move(self, move: Move) -> Turn | None:
        """Make the move, or return None if the way is barred."""
        if self.escaped or self.caught or (turn := self.peek(move.direction)) is None:
            return None
        changes = [] if turn.state.yarn else self.yarn.follow(self.state.rat, turn.route)
        self._turns.append((turn, changes))
        self.moves.append(move)
        self.footsteps += _footsteps(turn)
        return turn

    def undo(self) -> None:
        turn, changes = self._turns.pop()
        self.yarn.revert(changes)
        self.moves.pop()
        self.footsteps -= _footsteps(turn)


def _footsteps(turn: Turn) -> int:
    # Each turn has its own copy of the stack, in which a block takes far less room than a footstep.
    return len(turn.route) + len(turn.state.cats) + (len(turn.state.yarn) + len(turn.state.crates)) // 8
