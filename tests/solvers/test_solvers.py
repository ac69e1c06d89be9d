"""The known traps, and what is particular to each solver."""

import random

import pytest

from game.directions import DEFAULT_ORDERS, Moves
from game.errors import UserError
from game.maze import Maze
from game.solvers import SOLVERS, marks, path_cost
from game.solvers.base import Outcome
from game.solvers.costs import STRAIGHT, Heuristic
from tests.solvers.mazes import assert_legal, carved, least, positions, scattered, snapshot, solved

every_solver = pytest.mark.parametrize("name", SOLVERS)
every_rule = pytest.mark.parametrize("rule", DEFAULT_ORDERS)


def labels(solver):
    maze = solver.maze
    rows = range(1, maze.rows + 1)
    return [[solver.label(maze.block((row, col))) for col in range(1, maze.cols + 1)] for row in rows]


@every_solver
def test_a_path_far_longer_than_the_recursion_limit(name):
    assert len(solved(name, "S" + "." * 4094 + "E").path()) == 4096


def test_an_entrance_inside_a_wall_never_reaches_a_solver():
    with pytest.raises(UserError, match="inside a wall"):
        Maze.drawn("S#E").with_ends(start=(1, 2))


@every_solver
def test_rows_are_not_columns_and_corridors_lie_on_any_block(name):
    solver = solved(name, "#S..#E ###...")
    assert positions(solver) == [(1, 2), (1, 3), (1, 4), (2, 4), (2, 5), (2, 6), (1, 6)]


@every_solver
@pytest.mark.parametrize("picture", ["S", "E.S.E"])
def test_an_entrance_that_is_an_exit_is_found_at_step_0(name, picture):
    drawn = Maze.drawn(picture.replace("S", "."))
    middle = drawn.block((1, drawn.cols // 2 + 1))
    solver = solved(name, Maze(1, drawn.cols, drawn.tiles, middle, (*drawn.exits, middle)))
    solver.rewind(1)
    assert (solver.step, solver.outcome, solver.path()) == (0, Outcome.FOUND, [middle])


@every_solver
def test_only_rule_8_squeezes_between_two_walls(name):
    outcomes = [solved(name, "S# #E", rule).outcome for rule in ("4", "8", "8-strict")]
    assert outcomes == [Outcome.NO_PATH, Outcome.FOUND, Outcome.NO_PATH]


@every_solver
@every_rule
def test_a_long_run_rewinds_to_a_fresh_one(name, rule, monkeypatch):
    monkeypatch.setattr("game.solvers.all_paths.MAX_STEPS", 20_000)
    maze = scattered(random.Random(8), 45, 50, walls=0.2)
    solver = solved(name, maze, rule)
    solver.rewind(solver.step)
    assert snapshot(solver) == snapshot(SOLVERS[name](maze, Moves.parse(rule)))


@every_rule
def test_the_wall_follower_gives_up_on_an_island(rule):
    solver = solved("wall-follower", "S.... ..... ..E.. ..... .....", rule)
    assert (solver.outcome, solver.path()) == (Outcome.GAVE_UP, [])


@every_rule
def test_the_wall_follower_first_walks_to_a_wall(rule):
    solver = solved("wall-follower", "E.... ..... ..S.. ..... .....", rule)
    straight_on = [(3, 4), (3, 5)] if rule == "4" else [(4, 3), (5, 3)]  # The order's first straight move.
    assert positions(solver)[1:3] == straight_on
    assert_legal(solver)


@every_rule
def test_the_wall_follower_reaches_any_block_of_a_maze_without_loops(rule):
    maze = carved(11, seed=3)
    floor = [maze.position(block) for block, tile in enumerate(maze.tiles) if tile == ord(".")]
    for start, goal in zip(floor, random.Random(1).sample(floor, len(floor)), strict=True):
        assert_legal(solved("wall-follower", maze.with_ends(start, goal), rule))


@every_rule
def test_the_wall_follower_goes_from_corner_to_corner_whenever_there_is_a_path(rule):
    rng = random.Random(2)
    for _ in range(60):
        tiles = "".join(rng.choice("#..") for _ in range(34))
        maze = Maze.from_rows([f"S{tiles}E"[first : first + 6].encode() for first in range(0, 36, 6)])
        found = solved("wall-follower", maze, rule).outcome is Outcome.FOUND
        assert found == (least(maze, Moves.parse(rule)) is not None)


def test_tremaux_walks_each_passage_exactly_twice_when_there_is_no_path():
    solver = solved("tremaux", "S..#E ...## ...##")
    passages = 12
    assert solver.counters()[1:3] == (passages, passages)
    assert labels(solver)[0] == ["", "2", "2", "", ""]


@pytest.mark.parametrize("name", ["dijkstra", "astar"])
def test_mud_is_walked_round(name):
    solver = solved(name, "S~~E ....")
    assert path_cost(solver.maze, solver.path()) == 5
    assert labels(solver)[0] == ["0", "3", "6", "5"]


def test_astar_crosses_an_open_room_without_a_wasted_step():
    solver = solved("astar", Maze.from_rows([b"." * 30] * 20), "8")
    assert solver.step == len(solver.path()) == 30


@every_rule
@pytest.mark.parametrize("exits", [16, 60])
def test_the_guess_is_exact_for_a_few_exits_and_never_too_high_for_many(rule, exits):
    maze, moves = scattered(random.Random(exits), 14, 14, walls=0, exits=exits), Moves.parse(rule)
    heuristic, second_axis = Heuristic(maze, moves), 2**0.5 - 1 if moves.diagonals else 1
    for row, col in ((row, col) for row in range(1, 15) for col in range(1, 15)):
        gaps = [sorted((abs(row - r), abs(col - c))) for r, c in map(maze.position, maze.exits)]
        nearest = min(long + short * second_axis for short, long in gaps)
        guess = heuristic.guess(maze.block((row, col))) / STRAIGHT
        assert guess == pytest.approx(nearest) or (exits > 16 and guess < nearest)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("bfs", ["0", "1", "2", "3", "4"]),
        ("greedy", ["4", "3", "2", "1", "0"]),
        ("bidirectional", ["0", "1", "2", "1", "0"]),
        ("flood-fill", ["4", "3", "2", "1", "0"]),
    ],
)
def test_labels(name, expected):
    assert labels(solved(name, "S...E")) == [expected]


@pytest.mark.parametrize(("rule", "side"), [("4", 21), ("8", 21), ("8-strict", 21), ("4", 301)])
def test_filling_a_maze_without_loops_leaves_only_its_path(rule, side):
    maze = carved(side, seed=5)
    solver = solved("dead-end-fill", maze, rule)
    left_open = {block for block, mark in enumerate(solver.marks) if mark not in (marks.SOLID, marks.FILLED)}
    assert left_open == set(solved("bfs", maze).path())
