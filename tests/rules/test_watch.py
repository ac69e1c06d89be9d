import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.directions import Direction, Moves
from game.generators import Recipe, generate
from game.level import Level
from game.rules.playhead import END, FLAT_OUT
from game.rules.quiz import Quiz
from game.rules.watch import WatchRun
from game.solvers import SOLVERS, marks, path_cost, run_to
from tests.harness import level_of

LEVEL = Level(generate(Recipe(15, 15, seed=3, loops=30, mud=20)))


def state(run):
    run.finish_work()
    return [(bytes(track.marks), track.solver.counters(), list(track.path)) for track in run.tracks]


@pytest.mark.parametrize("name", SOLVERS)
@given(stops=st.lists(st.integers(0, 300), min_size=1, max_size=5))
def test_any_journey_lands_on_the_state_of_a_straight_run(name, stops):
    wanderer, straight = WatchRun(LEVEL, [name], 100), WatchRun(LEVEL, [name], 100)
    wanderer.scout()
    for step in stops:
        wanderer.seek(step)
        wanderer.finish_work()
    straight.seek(stops[-1])
    assert state(wanderer) == state(straight)


@pytest.mark.parametrize("name", SOLVERS)
def test_the_painted_path_and_its_cost_are_the_solvers(name):
    run = WatchRun(LEVEL, [name], FLAT_OUT)
    track = run.tracks[0]
    track.seek(END)
    while track.tracing:
        track.trace(7)
    path = track.solver.path()
    assert list(track.path) == path[::-1]
    assert {block for block, mark in enumerate(track.marks) if mark >= marks.PATH} == set(path)
    assert track.cost == pytest.approx(path_cost(LEVEL.maze, path))


def test_the_timeline_samples_the_depth_of_a_long_run():
    level = Level(generate(Recipe(151, 151, seed=1)))
    run = WatchRun(level, ["bfs"], 1)
    run.scout()
    track, solver = run.tracks[0], SOLVERS["bfs"](level.maze, Moves())
    assert track.spacing > 1
    for index, depth in enumerate(track.depths):
        run_to(solver, index * track.spacing)
        assert solver.size == depth


def test_next_backtrack_stops_at_the_first_pop_of_each_retreat():
    run = WatchRun(level_of("S... #.## #..# #.## #E##"), ["stack"], 100)
    steps = []
    for _ in range(3):
        run.seek_until(lambda: run.tracks[0].solver.backtracking)
        run.finish_work()
        steps.append(run.step)
    assert steps == [4, 9, 11]


def test_compared_solvers_share_a_clock_and_the_first_to_end_waits():
    run = WatchRun(LEVEL, ["stack", "bfs"], 100)
    run.seek(END)
    run.finish_work()
    lengths = [track.solver.step for track in run.tracks]
    assert lengths[0] != lengths[1]
    run.seek(max(lengths) - 1)
    assert sorted(track.solver.step for track in run.tracks) == [min(lengths), max(lengths) - 1]


@pytest.mark.parametrize("interval_ms", [FLAT_OUT, 0.01])
def test_a_tick_leaves_a_crowd_of_steps_to_the_work_that_is_timed(interval_ms):
    run = WatchRun(Level(generate(Recipe(151, 151, seed=1))), ["bfs", "astar"], interval_ms)
    run.tick(10)
    assert 0 < run.step < 20
    run.finish_work()
    assert run.ended if interval_ms == FLAT_OUT else run.step in (999, 1000)


def test_a_tick_takes_its_own_steps_at_a_millisecond_each():
    run = WatchRun(LEVEL, ["stack"], 1)
    run.tick(10)
    assert (run.step, run.busy) == (10, False)


def test_speed_runs_from_two_seconds_to_flat_out_and_stops_at_both_ends():
    run = WatchRun(LEVEL, ["stack"], 123)
    for faster, end in ((True, FLAT_OUT), (False, 2000)):
        for _ in range(20):
            run.change_speed(faster)
        assert run.interval_ms == end


@pytest.mark.parametrize(
    ("rule", "guess", "why"),
    [
        ("4", Direction.E, ""),
        ("4", Direction.N, "that is a wall"),
        ("4", Direction.W, "visited"),
        ("4", Direction.S, "east comes before it"),
        ("4", None, "east is still free"),
        ("8-strict", Direction.SW, "corner"),
    ],
)
def test_a_wrong_prediction_is_explained(rule, guess, why):
    solver = SOLVERS["stack"](
        level_of("S.. #.. ..E").maze, Moves.parse(rule, "E,S,W,N" + ",NE,SE,SW,NW" * (rule != "4"))
    )
    if guess is Direction.SW:
        solver = SOLVERS["stack"](level_of("#S.. #.#. ...E").maze, solver.moves)
    solver.advance(1)
    quiz = Quiz()
    assert quiz.answer(solver, guess) == (not why)
    assert why in quiz.mistake
    assert (quiz.asked, quiz.right, solver.step) == (1, not why, 1)
