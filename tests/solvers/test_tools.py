"""Running, tracing and costing, and the parts that only large mazes strain."""

import random

import pytest

from game.directions import Moves
from game.maze import Maze
from game.solvers import SOLVERS, path_cost, run_to
from game.solvers.base import Outcome
from game.solvers.ranking import Ranking
from game.solvers.trace import trace_rows
from game.solvers.wording import figure
from tests.solvers.mazes import carved, solved


def test_run_to_goes_both_ways_and_stops_at_the_ends():
    solver = SOLVERS["stack"](Maze.drawn("S...E"), Moves())
    for goal, reached in [(3, 3), (1, 1), (99, 4), (-5, 0), (None, 4)]:
        run_to(solver, goal)
        assert solver.step == reached


@pytest.mark.parametrize("goal", [None, 3000])
def test_progress_rises_to_1(goal):
    shares = []
    run_to(SOLVERS["dijkstra"](carved(151, seed=1), Moves()), goal, shares.append)
    assert len(shares) > 2
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] == 1


def test_a_cancelled_run_can_go_on():
    def cancel(share):
        raise InterruptedError

    maze = carved(151, seed=1)
    solver = SOLVERS["dijkstra"](maze, Moves())
    with pytest.raises(InterruptedError):
        run_to(solver, progress=cancel)
    assert solver.outcome is Outcome.SEARCHING
    run_to(solver)
    assert solver.path() == solved("bfs", maze).path()


def test_the_cost_of_diagonals_and_mud():
    maze = Maze.drawn("~~. ..~ .E.")
    path = [maze.block(at) for at in [(1, 1), (1, 2), (2, 3), (3, 2), (3, 1)]]
    assert path_cost(maze, path) == pytest.approx(3 + 3 * 2**0.5 + 2**0.5 + 1)
    assert path_cost(maze, []) == path_cost(maze, path[:1]) == 0


def test_the_trace_has_a_row_for_each_step_from_0():
    assert [row[:8] for row in trace_rows(solved("stack", "S. E#"))] == [
        ("step", "action", "row", "col", "direction", "size", "visited", "outcome"),
        (0, "start", 1, 1, "", 1, 1, "searching"),
        (1, "push", 1, 2, "E", 2, 2, "searching"),
        (2, "pop", 1, 1, "W", 1, 2, "searching"),
        (3, "push", 2, 1, "S", 2, 3, "found"),
    ]


def test_figures_fit_on_a_block():
    numbers = [0, 1.414, 99.96, 9999, 10_000, 999_600, 16_000_000]
    assert [figure(number) for number in numbers] == ["0", "1.4", "100", "9999", "10k", "1.0M", "16M"]


def test_a_ranking_of_many_runs_behaves_as_a_sorted_list():
    rng, ranking = random.Random(1), Ranking()
    keys = rng.sample(range(10**6), 6000)
    for key in keys:
        ranking.add(key)
    for key in (key for key in keys if 300_000 < key < 700_000):
        ranking.remove(key)
    ranking.add(500_000)
    kept = sorted([500_000, *(key for key in keys if not 300_000 < key < 700_000)])
    assert ranking.peek(700, 2000) == kept[700:2700]
    assert [ranking.index(key) for key in kept] == list(range(len(kept)))
    assert [ranking.take_first() for _ in kept] == kept
    assert ranking.peek(0, 5) == []
