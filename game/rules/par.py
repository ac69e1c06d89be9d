"""The fewest moves that win, found by a search that tries the game's own rules."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from game.directions import Direction, Moves
from game.i18n import _
from game.maze import Maze
from game.progress import Progress, portion, quietly
from game.rules.engine import Rules
from game.rules.estimate import FAR, Estimate
from game.rules.laying import Blocks, Prover, walk
from game.rules.situations import Situations
from game.rules.state import State, TooManyStates
from game.solvers import SOLVERS, run_to

MAX_STATES = 300_000

# A state is slow to try if it has long slides or many cats, so the effort is capped too. It is counted
# in moves tried, blocks entered, cats, crates and yarn. No ordinary level comes near this much for a state.
_EFFORT_PER_STATE = 60
_EFFORT_PER_REPORT = 1_500
# Among many cheeses each open state has as many moves ahead as cheeses are left, and the choices among
# this many are already far beyond the limit. When that foretells so many times the limit, the search stops.
_MANY_CHEESES = 24
_HOPELESS = 60
_BLOCKS_PER_REPORT = 20_000
_SITUATION_BITS = 26
_SITUATION_MASK = (1 << _SITUATION_BITS) - 1


class Route(NamedTuple):
    moves: tuple[Direction | None, ...]  # None is a wait.
    blocks: Sequence[int]  # Every block passed, from the first.
    laid: Blocks = ()  # In a clockwork level the player makes no moves, and lays these.

    @property
    def par(self) -> int:
        return len(self.moves or self.laid)


class Searched(NamedTuple):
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
    if maze.lay:
        laid = next(Prover(maze, progress=progress).best_sets(), None)
        return None if laid is None else Route((), walk(maze, laid), laid)
    if maze.plain:
        return _plain_route(replace(maze, start=state.rat) if state else maze, moves, progress)
    rules = Rules(maze, moves)
    wanted = rules.all_cheese if all_cheese else 0
    return search(rules, state or rules.start, wanted, limit, progress).route


def search(
    rules: Rules, first: State, wanted: int, limit: int = MAX_STATES, progress: Progress = quietly
) -> Searched:
    """A* from `first` to an exit, holding the `wanted` cheese."""
    if first.rat in first.cats:
        return Searched(None, 1)
    exits, estimate, situations = frozenset(rules.maze.exits), Estimate(rules, wanted), Situations(rules)
    # A state is one number: the cheese taken, and below it the situation.
    root = first.cheese << _SITUATION_BITS | situations.number(first)
    depths = {root: 0}
    came_from: dict[int, int] = {}
    bound = estimate(first.rat, first.cheese, situations.twins[0])
    waiting = defaultdict(list, {bound: [root]})  # By the fewest moves that a win through them could take.
    done: set[int] = set()
    effort = reported = spent = met = 0
    while waiting:
        if not (states := waiting[bound]):
            del waiting[bound]
            bound = min(waiting, default=0)
            continue
        if (here := states.pop()) in done:
            continue
        done.add(here)
        cheese, situation, depth = here >> _SITUATION_BITS, here & _SITUATION_MASK, depths[here] + 1
        if situations.rats[situation] in exits:
            if cheese & wanted == wanted:
                return Searched(_retrace(rules, first, here, came_from, situations), len(depths))
            continue
        ways, cost = situations.ways(situation, cheese)
        for next_situation, rat, taken in ways:
            taken |= cheese
            if depth < depths.get(there := taken << _SITUATION_BITS | next_situation, FAR):
                depths[there], came_from[there] = depth, here
                if (still := estimate(rat, taken, situations.twins[next_situation])) < FAR:
                    waiting[depth + still].append(there)
        effort += cost
        met |= cheese
        spent = max(spent, len(depths), effort // _EFFORT_PER_STATE)
        if met.bit_count() > _MANY_CHEESES:
            spent = max(spent, (len(depths) - len(done)) * (wanted & ~met).bit_count() // _HOPELESS)
        if spent > limit:
            raise TooManyStates(
                _("the level is too big to check: the search stops at {limit} states", limit=limit)
            )
        if effort - reported >= _EFFORT_PER_REPORT:
            reported = effort
            progress(spent / limit)
    return Searched(None, len(depths))


def _retrace(
    rules: Rules, state: State, last: int, came_from: dict[int, int], situations: Situations
) -> Route:
    """The moves that lead from `state` through the states that the search linked to `last`."""
    trail = [last]
    while trail[-1] in came_from:
        trail.append(came_from[trail[-1]])
    moves, blocks = [], [state.rat]
    for there in reversed(trail[:-1]):
        move, state, route = next(
            way for way in rules.safe_moves(state) if situations.number(way[1]) == there & _SITUATION_MASK
        )
        moves.append(move)
        blocks += route
    return Route(tuple(moves), tuple(blocks))


def _plain_route(maze: Maze, moves: Moves, progress: Progress) -> Route | None:
    """With no items the state is just the rat's block, which the solver searches far faster."""
    solver = SOLVERS["bfs"](maze, moves)
    run_to(solver, None, portion(progress, 0, 0.9))
    # A million numbers in a list would stall the window when they are collected or freed.
    path, untraced = array("i"), solver.walk_path()
    while batch := array("i", islice(untraced, _BLOCKS_PER_REPORT)):
        path += batch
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
    if maze.plain or maze.shut_hole:
        return None, False
    return None, best_route(maze, moves, all_cheese=False, progress=progress) is not None
