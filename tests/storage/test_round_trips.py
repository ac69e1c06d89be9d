"""Saving and loading at any moment changes nothing, neither then nor in what follows."""

import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.directions import Moves
from game.generators import Recipe, generate
from game.level import Level
from game.progress import quietly
from game.rules.clockwork_run import solved
from game.rules.play import Ending, PlayRun
from game.rules.playhead import END
from game.rules.purpose import ModeName, Purpose
from game.rules.rivals import Opponent
from game.solvers import SOLVERS
from game.storage import campaign, saves
from game.storage.snapshot import capture, restore
from tests.storage.runs import (
    ITEMS,
    LOOPS,
    WAY_OUT,
    carry_on,
    playing,
    racing,
    saved,
    seen_of,
    walked,
    watching,
)

KINDS = {
    **{name: partial(watching, name) for name in SOLVERS},
    "compare": partial(watching, "stack", "astar", "tremaux", "bidirectional", rule="8"),
    "predict": partial(watching, "stack", rule="8-strict", quiz=True),
    "plain": partial(playing, rule="8"),
    "fog, items and a cat": partial(playing, ITEMS, purpose=Purpose(ModeName.CAMPAIGN, "sewer.test")),
    **{f"race against {opponent.value}": partial(racing, opponent) for opponent in Opponent},
}
SCRIPT = [number * 7919 % 3200 for number in range(1, 61)]

scripts = st.lists(st.integers(0, 3199), min_size=8, max_size=30)


def reloaded(run):
    snapshot = saves.unpack(saves.pack(capture(run)))
    summary = snapshot.header.summary
    assert summary.elapsed_ms == run.elapsed_ms
    return restore(snapshot, quietly)


def check_every_moment(make, script):
    """One run is left alone, and its twin is saved and loaded after all that is done to it."""
    original, twin = make(), make()
    for number in script:
        twin = reloaded(twin)
        assert seen_of(twin) == seen_of(original)
        assert seen_of(carry_on(twin, [number])) == seen_of(carry_on(original, [number]))


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=6)
@given(scripts)
def test_a_save_at_any_moment_changes_nothing(kind, script):
    check_every_moment(KINDS[kind], script)


@settings(max_examples=20)
@given(
    st.builds(Recipe, st.integers(2, 9), st.integers(2, 9), st.just("blocks"), st.integers(0, 999)),
    st.sampled_from([name for name in SOLVERS if name != "all-paths"]),  # It takes too many steps here.
    st.sampled_from(["4", "8", "8-strict"]),
    scripts,
)
def test_on_random_mazes_with_or_without_a_path(recipe, solver, rule, script):
    level = Level(generate(replace(recipe, unchecked=True, mud=20)))
    check_every_moment(partial(watching, solver, level=level, rule=rule), script)


@pytest.mark.parametrize("solver", SOLVERS)
def test_each_step_of_each_solver(solver):
    run = watching(solver)
    for step in range(run.length + 1):
        run.seek(step)
        run.finish_work()
        assert seen_of(reloaded(run)) == seen_of(run)


def test_the_whole_history_can_be_undone_after_a_load():
    original = walked(playing(ITEMS), "E E E E wait W")
    twin = reloaded(original)
    while original.can_undo:
        original.undo()
        twin.undo()
        assert seen_of(twin) == seen_of(original)
    assert twin.player.state == twin.rules.start


def test_campaign_levels_come_back_whole():
    for stage in campaign.stages():
        level, purpose = replace(stage.level, moves=Moves()), Purpose(ModeName.CAMPAIGN, stage.id)
        if level.maze.lay:
            run = solved(replace(level, moves=level.maze.order), purpose)
            run.playhead.seek(4)
            assert (reloaded(run).laid, reloaded(run).attempt.marks) == (run.laid, run.attempt.marks)
        else:
            run = carry_on(PlayRun(level, purpose=purpose), SCRIPT)
        assert seen_of(reloaded(run)) == seen_of(run)


def after(ms, run):
    run.tick(ms)
    return run


@pytest.mark.parametrize(
    ("ending", "make"),
    [
        (Ending.ESCAPED, lambda: walked(playing(), WAY_OUT)),
        (Ending.CAUGHT, lambda: walked(playing(ITEMS), "E E E E E E S S")),
        (Ending.OUT_OF_TIME, lambda: after(61_000, walked(playing(ITEMS), "E"))),
        (Ending.GAVE_UP, lambda: carry_on(playing(), [31])),
        (Ending.BEATEN, lambda: after(60_000, walked(racing(Opponent.SOLVER), "E"))),
        (Ending.BEATEN, lambda: after(60_000, walked(racing(Opponent.GHOST), "E"))),
        (Ending.BEATEN, lambda: walked(racing(Opponent.FRIEND), WAY_OUT, player=1)),
    ],
)
def test_an_ended_run_stays_as_it_ended(ending, make):
    run = make()
    assert run.ending is ending
    assert seen_of(saves.load(saved(run))) == seen_of(run)


def test_reverse_play_goes_on_backwards():
    run = watching("bfs")
    run.seek(END)
    run.finish_work()
    run.play(reverse=True)
    twin = reloaded(after(400, run))
    assert after(200, twin).step == after(200, run).step == run.length - 4


def test_a_later_process_goes_on_in_the_same_way():
    runs = [carry_on(make(), SCRIPT[:30]) for make in KINDS.values()]
    paths = [str(saved(run, slot)) for slot, run in enumerate(runs)]
    program = f"""
from pathlib import Path
from game.storage.saves import load
from tests.storage.runs import carry_on, seen_of
for path in {paths!a}:
    print(ascii(seen_of(carry_on(load(Path(path)), {SCRIPT[30:]}))))
"""
    printed = subprocess.check_output(
        [sys.executable, "-c", program], cwd=Path(__file__).parents[2], text=True
    )
    assert printed.splitlines() == [ascii(seen_of(carry_on(run, SCRIPT[30:]))) for run in runs]


@pytest.mark.parametrize("mode", ["play", "watch"])
def test_quickload_in_the_window_brings_back_the_moment_of_the_quicksave(game, mode):
    getattr(game, mode)(replace(LOOPS, fog=2))
    game.tap("right")
    game.wait(500)
    game.tap("3 f5")
    then = repr(seen_of(game.run)[1:])
    game.tap("right")
    game.wait(500)
    assert repr(seen_of(game.run)[1:]) != then
    game.tap("f9")
    assert repr(seen_of(game.run)[1:]) == then
