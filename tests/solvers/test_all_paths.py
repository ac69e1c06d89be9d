"""The two searches for every path, against plain recursion; and the `dfs` solver and the call stack."""

from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.directions import Moves
from game.maze import Maze
from game.solvers import SOLVERS, all_paths
from game.solvers.base import Outcome
from game.solvers.every_path import every_path
from game.solvers.recursion import CallStack
from tests.solvers.mazes import cases, may_move, positions, solved
from tests.solvers.test_properties import assert_jumps_land, assert_views_agree


def room(side):
    return Maze.from_rows([b"." * side] * side)


def by_recursion(maze, moves, path):
    if path[-1] in maze.exits:
        yield path
        return
    for direction in moves.order:
        there = path[-1] + maze.offset(direction)
        if there not in path and may_move(maze, moves, path[-1], direction):
            yield from by_recursion(maze, moves, [*path, there])


def small(side):
    return cases(side).filter(lambda case: case[0].area <= (6 if case[1].diagonals else side * side))


@pytest.mark.parametrize(("side", "count"), [(1, 1), (3, 12), (4, 184), (5, 8512)])
def test_open_rooms(side, count):
    solver = solved("all-paths", room(side))
    assert (len(solver.finds), solver.complete) == (count, True)
    assert sum(1 for _ in every_path(room(side), Moves())) == count


@settings(max_examples=60)
@given(small(5))
def test_both_find_what_recursion_finds_in_its_order(case):
    maze, moves = case
    due = list(by_recursion(maze, moves, [maze.start]))
    assert list(map(list, every_path(maze, moves))) == due
    solver = solved("all-paths", maze, moves.rule, moves.order_text)
    assert [list(solver.walk_find(find))[::-1] for find in solver.finds] == due
    assert solver.outcome is (Outcome.FOUND if due else Outcome.NO_PATH)
    assert solver.path() == solved("stack", maze, moves.rule, moves.order_text).path()


@settings(max_examples=20)
@given(small(3), st.lists(st.integers(-60, 60), min_size=6, max_size=12))
def test_all_paths_rewinds_and_shows_each_step(case, jumps):
    assert_jumps_land("all-paths", case, jumps)
    assert_views_agree("all-paths", case)


def test_a_room_that_leads_nowhere_does_not_hold_the_list_up():
    maze = Maze.drawn("S" + "." * 19 + " .#" + "." * 18 + (" .#" + "." * 18) * 17 + " E#" + "." * 18)
    assert [len(path) for path in islice(every_path(maze, Moves()), 2)] == [20]


def test_all_paths_stops_at_its_limit_and_says_so(monkeypatch):
    monkeypatch.setattr(all_paths, "MAX_STEPS", 100)
    solver = solved("all-paths", room(6))
    assert (solver.step, solver.outcome, solver.complete) == (100, Outcome.FOUND, False)
    assert "incomplete" in solver.last_step().sentence
    assert solved("all-paths", "S....#E .....#. .....#. .....#.").outcome is Outcome.GAVE_UP


def test_dfs_wanders_as_cs50s_does():
    solver = solved("dfs", "S... .... .... E...", order="N,S,W,E")
    assert len(positions(solver)) - 1 == 9


def test_the_call_stack_tells_the_same_steps():
    solver = SOLVERS["stack"](Maze.drawn("S. .# E#"), Moves())
    calls, told = CallStack(solver), []
    for _step in range(5):
        told.append(calls.last_step().sentence)
        solver.advance(1)
    assert told == [
        "Call walk(1,1) at the entrance",
        "East is free: call walk(1,2)",
        "East, south and north are walls, west is visited: walk(1,2) returns false",
        "South is free: call walk(2,1)",
        "walk(3,1) is at the exit, so every call returns true",
    ]
    assert calls.entries(2, 1)[0].cells == ("1", "walk(1,1)", "S")
