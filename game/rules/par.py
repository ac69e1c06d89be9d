"""The fewest moves that win, found by trying the game's own rules on every state that can be reached."""

from array import array
from collections import deque
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from game.directions import Direction, Moves
from game.errors import UserError
from game.i18n import _
from game.maze import KEYS, MAX_SIDE, Maze
from game.progress import Progress, portion, quietly
from game.rules.puzzle import Puzzle, State, Turn
from game.solvers import SOLVERS, run_to

MAX_STATES = 300_000

# A state is slow to try if it has long slides or many cats, so the effort is capped too. It is counted
# in moves tried, blocks entered and cats moved, and no ordinary level comes near this much for a state.
_EFFORT_PER_STATE = 60
_EFFORT_PER_REPORT = 5_000
_BLOCKS_PER_REPORT = 20_000
_BLOCK_BITS = ((MAX_SIDE + 2) ** 2).bit_length()


class TooManyStates(UserError):
    """The search gave up, so the level may or may not be winnable."""


class Route(NamedTuple):
    moves: tuple[Direction | None, ...]  # None is a wait.
    blocks: Sequence[int]  # Every block passed, from the first.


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
    if first.rat in first.cats:
        return Search(None, 1)
    exits = frozenset(puzzle.maze.exits)
    came_from: dict[Hashable, Hashable] = {_packed(first): None}
    queue = deque([first])
    effort = reported = 0
    while queue:
        state = queue.popleft()
        here = _packed(state)
        if state.rat in exits:
            if state.cheese & wanted == wanted:
                return Search(_retrace(puzzle, first, here, came_from), len(came_from))
            continue
        for _move, turn in _safe_turns(puzzle, state):
            effort += 1 + len(turn.route) + len(state.cats)
            if (there := _packed(turn.state)) not in came_from:
                came_from[there] = here
                queue.append(turn.state)
        spent = max(len(came_from), effort / _EFFORT_PER_STATE)
        if spent > limit:
            raise TooManyStates(
                _("the level is too big to check: the search stops at {limit} states", limit=limit)
            )
        if effort - reported >= _EFFORT_PER_REPORT:
            reported = effort
            progress(spent / limit)
    return Search(None, len(came_from))


def _safe_turns(puzzle: Puzzle, state: State) -> Iterator[tuple[Direction | None, Turn]]:
    """Every move that is neither a bump nor the end of the rat. Only a cat makes a wait worth trying."""
    for move in (*puzzle.moves.order, None) if state.cats else puzzle.moves.order:
        turn = puzzle.move(state, move)
        if turn and turn.state.rat not in turn.state.cats:
            yield move, turn


def _packed(state: State) -> Hashable:
    """A state as one number. So many tuples would stall the window whenever garbage is collected."""
    number = (state.cheese << len(KEYS) | state.keys) << _BLOCK_BITS | state.rat
    for cat in state.cats:
        number = number << _BLOCK_BITS | cat
    return (number, state.yarn, state.pouch, state.used) if state.yarn or state.used else number


def _retrace(puzzle: Puzzle, state: State, last: Hashable, came_from: Mapping[Hashable, Hashable]) -> Route:
    """The moves that lead from `state` through the states that the search linked to `last`."""
    trail = [last]
    while (earlier := came_from[trail[-1]]) is not None:
        trail.append(earlier)
    moves, blocks = [], [state.rat]
    for there in reversed(trail[:-1]):
        move, turn = next(pair for pair in _safe_turns(puzzle, state) if _packed(pair[1].state) == there)
        moves.append(move)
        blocks += turn.route
        state = turn.state
    return Route(tuple(moves), tuple(blocks))


def _plain_route(maze: Maze, moves: Moves, progress: Progress) -> Route | None:
    """With no items the state is just the rat's block, which the solver searches far faster."""
    solver = SOLVERS["bfs"](maze, moves)
    run_to(solver, None, portion(progress, 0, 0.9))
    # A million numbers in a list would stall the window when they are collected or freed.
    path, untraced = array("i"), solver.walk_path()
    while piece := array("i", islice(untraced, _BLOCKS_PER_REPORT)):
        path += piece
        progress(0.9 + 0.1 * len(path) / (solver.step + 1))
    if not path:
        return None
    path.reverse()
    # Offsets are distinct even in a maze of one column, thanks to the fence.
    directions = {maze.offset(direction): direction for direction in moves.order}
    return Route(tuple(directions[after - before] for before, after in pairwise(path)), path)


def judge(maze: Maze, moves: Moves, progress: Progress = quietly) -> tuple[Route | None, bool]:
    """The best route, and whether an exit can be reached at all, if need be without all the cheese."""
    if route := best_route(maze, moves, progress=progress):
        return route, True
    return None, not maze.plain and best_route(maze, moves, all_cheese=False, progress=progress) is not None
