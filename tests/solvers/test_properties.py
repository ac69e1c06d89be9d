"""What holds for every solver on every maze."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.maze import WALL
from game.solvers import SOLVERS, marks, path_cost, run_to
from game.solvers.base import Outcome
from tests.solvers.mazes import assert_legal, cases, graph, least, snapshot

# All paths may take millions of steps; `test_all_paths.py` puts it to these tests on smaller mazes.
ONE_PATH = {name: kind for name, kind in SOLVERS.items() if name != "all-paths"}
every_solver = pytest.mark.parametrize("name", ONE_PATH)


@settings(max_examples=250)
@given(cases())
def test_paths_are_legal_and_optimal_solvers_agree_with_networkx(case):
    maze, moves = case
    fewest, cheapest = least(maze, moves), least(maze, moves, "cost")
    for name, kind in ONE_PATH.items():
        solver = kind(maze, moves)
        solver.advance(16 * maze.area + 2)
        if solver.outcome is Outcome.GAVE_UP:
            assert name == "wall-follower"
            assert solver.path() == []
        elif fewest is None:
            assert (solver.outcome, solver.path()) == (Outcome.NO_PATH, [])
        else:
            assert solver.outcome is Outcome.FOUND
            assert_legal(solver)
            if name in ("bfs", "bidirectional", "flood-fill", "dead-end-fill"):
                assert len(solver.path()) - 1 == fewest
            if name in ("dijkstra", "astar"):
                assert path_cost(maze, solver.path()) == pytest.approx(cheapest)


@every_solver
@given(cases(side=7), st.lists(st.integers(-60, 60), min_size=6, max_size=12))
def test_any_batches_forward_and_back_land_on_the_state_of_a_straight_run(name, case, jumps):
    assert_jumps_land(name, case, jumps)


def assert_jumps_land(name, case, jumps):
    straight = SOLVERS[name](*case)
    states = [snapshot(straight)]
    while straight.outcome is Outcome.SEARCHING:
        straight.advance(1)
        states.append(snapshot(straight))
    solver, step = SOLVERS[name](*case), 0
    for jump in [*jumps, 10_000, -1, -1, 1, -10_000, 10_000]:
        solver.advance(jump) if jump > 0 else solver.rewind(-jump)
        step = min(max(step + jump, 0), len(states) - 1)
        assert solver.step == step
        assert snapshot(solver) == states[step]


@every_solver
@settings(max_examples=25)
@given(cases(side=7))
def test_the_view_of_each_step_is_consistent(name, case):
    assert_views_agree(name, case)


def assert_views_agree(name, case):
    maze, moves = case
    solver, peak, legal = SOLVERS[name](maze, moves), 0, graph(maze, moves)
    walls = [tile == WALL for tile in maze.tiles]
    first_size = solver.size
    while True:
        peak = max(peak, solver.size)
        counters, step = solver.counters(), solver.last_step()
        assert (counters.steps, counters.peak) == (solver.step, peak)
        assert first_size + counters.pushes - counters.pops == solver.size
        assert counters.visited == sum(mark > marks.SOLID for mark in solver.marks)
        assert [mark == marks.SOLID for mark in solver.marks] == walls
        assert not walls[solver.position]
        assert 0 <= step.line < len(solver.pseudocode)
        assert step.sentence[0].isupper() and "{" not in step.sentence
        assert step.origin == solver.position or legal.has_edge(step.origin, solver.position)
        for block, mark in enumerate(solver.marks):
            if (way := marks.link(mark)) is not None:
                assert legal.has_edge(block, block + maze.offset(way))
                assert solver.marks[block + maze.offset(way)] > marks.SOLID
        assert_entries_agree(solver)
        if solver.outcome is not Outcome.SEARCHING:
            break
        solver.advance(1)
    ending = {Outcome.FOUND: "found", Outcome.NO_PATH: "no path", Outcome.GAVE_UP: "give up"}
    assert ending[Outcome.FOUND if name == "all-paths" else solver.outcome] in step.sentence


def assert_entries_agree(solver):
    entries = solver.entries(0, solver.size + 5)
    blocks = [entry.block for entry in entries]
    assert len(entries) == solver.size
    assert solver.entries(1, 2) == entries[1:3]
    assert all(len(entry.cells) == len(solver.columns) for entry in entries)
    for block in {*blocks, solver.position, *solver.maze.exits, 0}:
        assert solver.entry_index(block) == (blocks.index(block) if block in blocks else None)


@pytest.mark.parametrize("name", [name for name, kind in SOLVERS.items() if not kind.walks])
@settings(max_examples=15)
@given(cases())
def test_the_first_entry_is_the_next_taken(name, case):
    solver = SOLVERS[name](*case)
    while solver.outcome is Outcome.SEARCHING and solver.size:
        first = solver.entries(0, 1)[0].block
        solver.advance(1)
        assert solver.position == first


@pytest.mark.parametrize("name", SOLVERS)
def test_the_text_fits_the_panel(name):
    kind = SOLVERS[name]
    assert 1 <= len(kind.columns) <= 4
    assert len(kind.pseudocode) <= 9
    assert max(map(len, kind.pseudocode)) <= 40


@every_solver
@settings(max_examples=10)
@given(cases(), st.integers(0, 30))
def test_a_name_and_a_step_are_enough_to_restore_a_run(name, case, step):
    played, loaded = SOLVERS[name](*case), SOLVERS[name](*case)
    run_to(played)
    run_to(played, step)
    run_to(loaded, played.step)
    assert snapshot(loaded) == snapshot(played)
