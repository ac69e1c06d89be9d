"""The solvers by name, and the means to run one."""

from collections.abc import Mapping

from game.maze import WALL
from game.progress import Progress, quietly
from game.solvers.all_paths import AllPaths
from game.solvers.astar import AStar
from game.solvers.base import Outcome, Solver
from game.solvers.bfs import BreadthFirst
from game.solvers.bidirectional import Bidirectional
from game.solvers.costs import path_cost
from game.solvers.dead_end_fill import DeadEndFill
from game.solvers.dfs import DepthFirst
from game.solvers.dijkstra import Dijkstra
from game.solvers.flood_fill import FloodFill
from game.solvers.greedy import Greedy
from game.solvers.stack import Stack
from game.solvers.tremaux import Tremaux
from game.solvers.wall_follower import WallFollower

__all__ = ["SOLVERS", "Outcome", "Solver", "path_cost", "run_to"]

SOLVERS: Mapping[str, type[Solver]] = {
    "stack": Stack,
    "bfs": BreadthFirst,
    "dijkstra": Dijkstra,
    "astar": AStar,
    "greedy": Greedy,
    "bidirectional": Bidirectional,
    "wall-follower": WallFollower,
    "tremaux": Tremaux,
    "dead-end-fill": DeadEndFill,
    "flood-fill": FloodFill,
    "dfs": DepthFirst,
    "all-paths": AllPaths,
}

_SAMPLE_GAP = 97  # A prime, so that the sample seldom keeps to the same columns.


def run_to(solver: Solver, step: int | None = None, progress: Progress = quietly) -> None:
    """Go forward or back to `step`, or to the end of the search if that comes first or `step` is None."""
    began = solver.step
    goal = _likely_end(solver) if step is None else max(step, 0)
    span = max(abs(goal - began), 1)
    while True:
        left = solver.batch if step is None else goal - solver.step
        if left < 0:
            solver.rewind(min(-left, solver.batch))
        elif left > 0 and solver.outcome is Outcome.SEARCHING:
            solver.dash(min(left, solver.batch))
        else:
            break
        progress(min(abs(solver.step - began) / span, 0.99))
    progress(1.0)


def _likely_end(solver: Solver) -> int:
    """About the step at which all the floor has been searched; a walker crosses each block twice."""
    sample = solver.maze.tiles[::_SAMPLE_GAP]
    floor = (len(sample) - sample.count(WALL)) * _SAMPLE_GAP
    return floor * 2 if solver.walks else floor
