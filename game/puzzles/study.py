"""Tries every state of a small level, to say how much thought it takes.

A move is *tempting* if it ends nearer, walking, to the nearest cheese left, or after them to the exit,
or if it puts a key in the pouch or uses one. Thought is counted along the easiest of the best routes,
so a long corridor adds nothing.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.directions import Moves
from game.maze import Maze
from game.neighbours import Neighbours
from game.rules.engine import Rules
from game.rules.situations import Situations

TURNING_AWAY = 2  # The route stops making tempting moves.
WASTING = 1  # A tempting move would cost par. The same direction counts once while it goes on tempting.
LOSING = 3  # It would make the level unwinnable.

_LOST = -1
_WORK_PER_SITUATION = 6  # Trying its moves takes as long as following them from so many states.


class Study(NamedTuple):
    work: int
    reached: dict[int, int]  # The blocks on which the rat can stand, with the fewest moves to each.
    par: int = 0  # 0 if it cannot be won, or is too large or too short.
    thought: int = 0
    route: tuple[int, ...] = ()  # Where each move of the easiest best route ends.


def walking(maze: Maze, goals: Iterable[int]) -> dict[int, int]:
    """The steps from each block to the nearest goal, with nothing but walls in the way."""
    return dict(Neighbours(maze.tiles, maze.stride, Moves()).flood(goals))


def study(maze: Maze, most_work: int = 1 << 30, least_par: int = 0) -> Study:
    graph = _Graph(Rules(maze, Moves()))
    if not graph.explore(most_work, least_par) or (to_win := graph.moves_to_win())[0] == _LOST:
        return Study(graph.work, graph.reached)
    return Study(graph.work, graph.reached, to_win[0], *_easiest(graph, to_win))


class _Graph:
    """The states, numbered from the start outwards, and where their safe moves lead."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.situations = rules, Situations(rules)
        self.states = [(self.situations.number(rules.start), rules.start.cheese)]
        self.ahead: list[list[int]] = []
        self.behind: list[list[int]] = [[]]
        self.reached = {rules.start.rat: 0}
        self.wins: list[int] = []

    def explore(self, most_work: int, least_par: int) -> bool:
        """False as soon as the level proves too large or too short to be of interest."""
        rules = self.rules
        numbers, depths, rats, exits = {self.states[0]: 0}, [0], self.situations.rats, rules.maze.exits
        for here, (situation, cheese) in enumerate(self.states):
            self.ahead.append(ahead := [])
            if rats[situation] in exits:
                if cheese == rules.all_cheese:
                    if depths[here] < least_par:
                        return False
                    self.wins.append(here)
                continue
            for following, rat, taken in self.situations.ways(situation)[0]:
                there = numbers.setdefault(state := (following, cheese | taken), len(numbers))
                if there == len(depths):
                    self.states.append(state)
                    self.behind.append([])
                    depths.append(depths[here] + 1)
                    self.reached.setdefault(rat, depths[there])
                ahead.append(there)
                self.behind[there].append(here)
            if not here % 64 and self.work > most_work:
                return False
        return True

    @property
    def work(self) -> int:
        return len(self.states) + _WORK_PER_SITUATION * len(self.situations.rats)

    def rat(self, state: int) -> int:
        return self.situations.rats[self.states[state][0]]

    def used(self, state: int) -> int:
        return self.situations.state(self.states[state][0]).used

    def moves_to_win(self) -> list[int]:
        moves = [_LOST] * len(self.states)
        for state in self.wins:
            moves[state] = 0
        for state in (queue := list(self.wins)):
            for earlier in self.behind[state]:
                if moves[earlier] == _LOST:
                    moves[earlier] = moves[state] + 1
                    queue.append(earlier)
        return moves


def _easiest(graph: _Graph, to_win: list[int]) -> tuple[int, tuple[int, ...]]:
    """The least thought along any best route, and that route."""
    maze, cheeses = graph.rules.maze, graph.rules.cheeses

    @cache
    def nearness(taken: int) -> dict[int, int]:
        return walking(maze, [at for bit, at in enumerate(cheeses) if not taken >> bit & 1] or maze.exits)

    @cache
    def onward(
        here: int, came_from: int, away: bool, resisted: frozenset[int]
    ) -> tuple[int, tuple[int, ...]]:
        if not to_win[here]:
            return 0, ()
        rat, near = graph.rat(here), nearness(graph.states[here][1])
        best = [there for there in graph.ahead[here] if to_win[there] == to_win[here] - 1]
        tempting = [
            there
            for there in graph.ahead[here]
            if near[graph.rat(there)] < near[rat] or graph.used(there) != graph.used(here)
        ]
        lures = {
            graph.rat(there) - rat: LOSING if to_win[there] == _LOST else WASTING
            for there in tempting
            if there not in best and graph.rat(there) != came_from
        }
        lured = max((points for way, points in lures.items() if way not in resisted), default=0)
        choices = []
        for there in best:
            rest, route = onward(there, rat, there not in tempting, frozenset(lures))
            turning = TURNING_AWAY * (there not in tempting and not away)
            choices.append((lured + turning + rest, (graph.rat(there), *route)))
        return min(choices)

    return onward(0, 0, False, frozenset())
