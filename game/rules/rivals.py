"""Who a race is against. A rival's place follows from the run's clock alone, so saves need no more."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum

from game.directions import Moves
from game.maze import MUD, MUD_COST, Maze
from game.rules.engine import Rules
from game.rules.player_rat import Move
from game.solvers import SOLVERS
from game.solvers.base import Outcome

SOLVER_PACES_MS = (400, 220, 120)


class Opponent(Enum):
    SOLVER = "solver"
    GHOST = "ghost"
    FRIEND = "friend"


@dataclass(frozen=True)
class Race:
    opponent: Opponent
    pace_ms: int = SOLVER_PACES_MS[0]  # The solver's time for a step.
    ghost: tuple[Move, ...] = ()


class SolverRival:
    def __init__(self, maze: Maze, moves: Moves, pace_ms: int) -> None:
        self._solver = SOLVERS["stack"](maze, moves)
        self._floor_ms = self.pace_ms = self._due_ms = pace_ms

    def run_until(self, elapsed_ms: int) -> None:
        solver = self._solver
        while self._due_ms <= elapsed_ms and solver.outcome is Outcome.SEARCHING:
            solver.advance(1)
            self.pace_ms = self._floor_ms * (MUD_COST if solver.maze.tiles[solver.position] == MUD else 1)
            self._due_ms += self.pace_ms

    @property
    def block(self) -> int:
        return self._solver.position

    @property
    def escaped(self) -> bool:
        return self._solver.outcome is Outcome.FOUND


class GhostRival:
    pace_ms = 110

    def __init__(self, rules: Rules, moves: tuple[Move, ...]) -> None:
        self._exits = rules.maze.exits
        self._times = [move.at_ms for move in moves]
        state = rules.start
        self._blocks = [state.rat]
        for move in moves:
            if turn := rules.move(state, move.direction):
                state = turn.state
            self._blocks.append(state.rat)
        self.block = self._blocks[0]

    def run_until(self, elapsed_ms: int) -> None:
        self.block = self._blocks[bisect_right(self._times, elapsed_ms)]

    @property
    def escaped(self) -> bool:
        return self.block in self._exits


Rival = SolverRival | GhostRival


def rival_for(race: Race | None, rules: Rules) -> Rival | None:
    if race is None or race.opponent is Opponent.FRIEND:
        return None
    if race.opponent is Opponent.GHOST:
        return GhostRival(rules, race.ghost)
    return SolverRival(rules.maze, rules.moves, race.pace_ms)
