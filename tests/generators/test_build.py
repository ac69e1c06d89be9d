import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import UserError
from game.generators import GENERATORS, Recipe, build_log, generate, record
from game.maze import FLOOR, WALL, find_all
from game.solvers import marks
from tests.generators.oracle import PERFECT
from tests.generators.recipes import recipes


def state(build):
    return build.step, build.position, bytes(build.tiles), bytes(build.marks)


def played(name):
    """The same build, at each of its steps in turn."""
    build = record(Recipe(13, 15, name))
    for step in range(build.length + 1):
        build.seek(step)
        yield build


@pytest.mark.parametrize("name", GENERATORS)
@settings(max_examples=20)
@given(data=st.data())
def test_a_build_ends_as_the_generated_maze_and_seeks_both_ways(name, data):
    recipe = data.draw(recipes([name], longest=16))
    build = record(recipe)
    opening = state(build)
    step = data.draw(st.integers(0, build.length))
    build.seek(step)
    midway = state(build)
    build.seek(build.length + 5)
    assert build.maze == generate(recipe)
    assert (build.step, build.tiles) == (build.length, build.maze.tiles)
    assert not any(build.marks)
    build.seek(step)
    assert state(build) == midway
    build.seek(-1)
    assert state(build) == opening


def test_the_marks_are_the_solvers():
    assert (build_log.FRONTIER, build_log.THREAD) == (marks.FRONTIER, marks.THREAD)


@pytest.mark.parametrize("name", [name for name in PERFECT if name != "division"])
def test_the_work_in_hand_is_marked_on_floor(name):
    under = {build.tiles[block] for build in played(name) for block, mark in enumerate(build.marks) if mark}
    assert under == {FLOOR}


@pytest.mark.parametrize("name", ["backtracker", "wilson"])
def test_the_yarn_is_one_unbranched_thread(name):
    longest = 0
    for build in played(name):
        yarn = {block: marks.link(mark) for block, mark in enumerate(build.marks) if mark}
        behind = [block + build.maze.offset(way) for block, way in yarn.items() if way is not None]
        assert len(set(behind)) == len(behind)
        assert len(set(yarn) - set(behind)) <= 1
        longest = max(longest, len(yarn))
    assert longest > 10


def test_prims_frontier_is_beside_the_maze_but_not_joined_to_it():
    for build in played("prim"):
        ways = [1, -1, build.maze.stride, -build.maze.stride]
        for cell in find_all(build.marks, marks.FRONTIER):
            assert all(build.tiles[cell + way] == WALL for way in ways)


def test_wilson_is_refused_past_the_size_that_can_be_recorded():
    with pytest.raises(UserError, match="1024x1024"):
        record(Recipe(1025, 9, "wilson"))
