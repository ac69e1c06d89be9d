"""The fewest moves that win, found by trying the game's own rules on every state that can be reached."""

from array import array
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.directions import Direction, Moves
from game.errors import UserError
from game.i18n import _
from game.maze import Maze
from game.progress import Progress, quietly
from game.rules.puzzle import Puzzle, State
from game.solvers import SOLVERS, run_to

MAX_STATES = 300_000

# A state is slow to try if it has long slides or many cats, so the effort is capped too. It is counted
# in moves tried, blocks entered and cats moved, and no ordinary level comes near this much for a state.
_EFFORT_PER_STATE = 60
_EFFORT_PER_REPORT = 5_000


class TooManyStates(UserError):
    """The search gave up, so the level may or may not be winnable."""


class Route(NamedTuple):
    moves: tuple[Direction | None, ...]  # None is a wait.
    blocks: tuple[int, ...]  # Every block passed, from the first.


class Search(NamedTuple):
    route: Route | None
    states: int


def best_route(
    maze: Maze,
    moves: Moves,
    state: State | None = None,
    *,
    all_cheese: bool = True,
    limit: int = MAX_STATES,
    progress: Progress = quietly,
) -> Route | None:
    """A shortest way out from `state`, or from the start; None if there is none."""
    if maze.plain:
        return _plain_route(replace(maze, start=state.rat) if state else maze, moves, progress)
    puzzle = Puzzle(maze, moves)
    wanted = puzzle.all_cheese if all_cheese else 0
    return search(puzzle, state or puzzle.start, wanted, limit, progress).route


def search(
    puzzle: Puzzle, first: State, wanted: int, limit: int = MAX_STATES, progress: Progress = quietly
) -> Search:
    """Breadth first from `first` to an exit, holding the `wanted` cheese."""
    exits = frozenset(puzzle.maze.exits)
    choices = (*puzzle.moves.order, None) if first.cats else puzzle.moves.order
    # Plain tuples, unlike named ones, are left alone by the garbage collector, which would stall the window.
    seen = {tuple(first)}
    queue = deque([first])
    # States are numbered as they are found. These two say how each was reached.
    parents = array("i", [0])
    arrivals: list[Direction | None] = [None]
    effort = reported = 0
    while queue:
        number = len(seen) - len(queue)
        state = queue.popleft()
        if state.rat in state.cats:
            continue
        if state.rat in exits:
            if state.cheese & wanted == wanted:
                return Search(_replay(puzzle, first, _moves_to(number, parents, arrivals)), len(seen))
            continue
        for choice in choices:
            turn = puzzle.move(state, choice)
            if turn is None:
                continue
            effort += 1 + len(turn.route) + len(state.cats)
            if turn.state not in seen and turn.state.rat not in turn.state.cats:
                seen.add(tuple(turn.state))
                queue.append(turn.state)
                parents.append(number)
                arrivals.append(choice)
        spent = max(len(seen), effort / _EFFORT_PER_STATE)
        if spent > limit:
            raise TooManyStates(
                _("the level is too big to check: the search stops at {limit} states", limit=limit)
            )
        if effort - reported >= _EFFORT_PER_REPORT:
            reported = effort
            progress(spent / limit)
    return Search(None, len(seen))


def _moves_to(
    number: int, parents: Sequence[int], arrivals: Sequence[Direction | None]
) -> tuple[Direction | None, ...]:
    moves = []
    while number:
        moves.append(arrivals[number])
        number = parents[number]
    return tuple(reversed(moves))


def _replay(puzzle: Puzzle, state: State, moves: tuple[Direction | None, ...]) -> Route:
    blocks = [state.rat]
    for move in moves:
        turn = puzzle.move(state, move)
        assert turn is not None
        blocks += turn.route
        state = turn.state
    return Route(moves, tuple(blocks))


def _plain_route(maze: Maze, moves: Moves, progress: Progress) -> Route | None:
    """With no items the state is just the rat's block, which the solver searches far faster."""
    solver = SOLVERS["bfs"](maze, moves)
    run_to(solver, None, progress)
    path = solver.path()
    if not path:
        return None
    # Offsets are distinct even in a maze of one column, thanks to the fence.
    directions = {maze.offset(direction): direction for direction in moves.order}
    return Route(tuple(directions[after - before] for before, after in pairwise(path)), tuple(path))
