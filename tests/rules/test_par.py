from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.directions import Direction, Moves
from game.maze import Maze
from game.rules.par import TooManyStates, best_route, search
from game.rules.puzzle import Puzzle

FOUR = Moves()
HALL_OF_CHEESE = Maze.drawn("S" + "*." * 20 + " " + "." * 40 + "E")


@pytest.mark.parametrize(
    ("picture", "par"),
    [
        ("S.E", 2),
        ("S#E", None),
        ("S.#*. a.A.E", 7),
        ("*.S.E", 6),
        ("SE*", None),
        ("SAaE", None),
        ("*<SE", None),
        ("S====E", 1),
        ("S..@.E", None),
    ],
)
def test_par(picture, par):
    route = best_route(Maze.drawn(picture), FOUR)
    assert (route and len(route.moves)) == par


def test_just_escaping_leaves_the_cheese():
    assert best_route(Maze.drawn("*.S.E"), FOUR, all_cheese=False).moves == (Direction.E, Direction.E)


def test_a_route_lists_the_blocks_slid_over():
    maze = Maze.drawn("S==E")
    assert best_route(maze, FOUR).blocks == tuple(range(maze.start, maze.exits[0] + 1))


def test_a_route_waits_when_it_must():
    assert best_route(Maze.drawn("#@## E... #.S."), FOUR).moves[0] is None


@pytest.mark.parametrize("picture", ["S..E", "S*.E"])
def test_a_route_can_start_mid_run(picture):
    puzzle = Puzzle(Maze.drawn(picture), FOUR)
    state = puzzle.move(puzzle.start, Direction.E).state
    route = best_route(puzzle.maze, FOUR, state)
    assert (route.blocks[0], len(route.moves)) == (state.rat, 2)


def test_a_caught_rat_has_no_route():
    puzzle = Puzzle(Maze.drawn("ES@"), FOUR)
    assert best_route(puzzle.maze, FOUR, puzzle.move(puzzle.start, None).state) is None


def test_the_search_reports_progress_and_gives_up_at_its_limit():
    shares = []
    with pytest.raises(TooManyStates, match="5000 states"):
        best_route(HALL_OF_CHEESE, FOUR, limit=5000, progress=shares.append)
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] <= 1


def test_long_slides_count_towards_the_limit():
    with pytest.raises(TooManyStates):
        best_route(Maze.drawn("S" + "=" * 4000 + "*E"), FOUR, limit=10)


def test_a_plain_maze_has_no_limit():
    assert len(best_route(Maze.drawn("S" + "." * 99 + "E"), FOUR, limit=1).moves) == 100


def test_a_long_plain_route_comes_whole_and_reports_while_it_is_traced():
    corridor, wall = "." * 4000, "#" * 3999
    winding = " ".join([f"{wall}. {corridor} .{wall} {corridor}"] * 3)
    maze, shares = Maze.drawn(f"S{corridor[1:]} {winding[:-1]}E"), []
    route = best_route(maze, FOUR, progress=shares.append)
    assert len(route.moves) == 7 * 3999 + 12
    assert list(route.blocks) == list(accumulate(map(maze.offset, route.moves), initial=maze.start))
    assert route.blocks[-1] in maze.exits
    assert shares == sorted(shares)
    assert sum(0.9 < share <= 1 for share in shares) > 1


@given(
    st.lists(st.text("...#~", min_size=5, max_size=5), max_size=5), st.sampled_from(["4", "8", "8-strict"])
)
def test_the_solver_and_the_rules_agree_on_plain_mazes(rows, rule):
    puzzle = Puzzle(Maze.drawn(" ".join(["S....", *rows, "....E"])), Moves.parse(rule))
    by_solver = best_route(puzzle.maze, puzzle.moves)
    by_rules = search(puzzle, puzzle.start, 0).route
    assert (by_solver and len(by_solver.moves)) == (by_rules and len(by_rules.moves))
