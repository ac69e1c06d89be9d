from itertools import accumulate
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.directions import Direction, Moves
from game.maze import Maze
from game.rules.engine import Rules
from game.rules.par import best_route, search
from game.rules.state import CAUGHT, TooManyStates

FOUR = Moves()
HALL_OF_CHEESE = Maze.drawn("S" + "*." * 20 + " " + "." * 40 + "A " + "#" * 40 + "E")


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
    rules = Rules(Maze.drawn(picture), FOUR)
    state = rules.move(rules.start, Direction.E).state
    route = best_route(rules.maze, FOUR, state)
    assert (route.blocks[0], len(route.moves)) == (state.rat, 2)


def test_a_caught_rat_has_no_route():
    rules = Rules(Maze.drawn("ES@"), FOUR)
    assert best_route(rules.maze, FOUR, rules.move(rules.start, None).state) is None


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
    rules = Rules(Maze.drawn(" ".join(["S....", *rows, "....E"])), Moves.parse(rule))
    by_solver = best_route(rules.maze, rules.moves)
    by_rules = search(rules, rules.start, 0).route
    assert (by_solver and len(by_solver.moves)) == (by_rules and len(by_rules.moves))


def par_by_trying_everything(rules):
    layer, seen, moves = [rules.start], {rules.start}, 0
    while layer:
        if any(state.rat in rules.maze.exits and state.cheese == rules.all_cheese for state in layer):
            return moves
        live = [state for state in layer if state.rat not in rules.maze.exits]
        turns = [rules.move(state, move) for state in live for move in (*rules.moves.order, None)]
        layer = {turn.state for turn in turns if turn and CAUGHT not in turn.events} - seen
        seen |= layer
        moves += 1
    return None


@pytest.mark.parametrize(
    ("symbols", "rule", "yarn", "pouch"),
    [
        ("===>~aA", "4", 0, False),
        ("===v@aA", "8", 0, False),
        ("==#<aA", "8-strict", 0, False),
        ("oopP=>@", "4", 5, False),
        ("abAB=@", "4", 0, True),
    ],
)
def test_the_estimate_never_hides_a_shorter_way(symbols, rule, yarn, pouch):
    dice, won = Random(1), 0
    for _board in range(15):
        text = "".join(dice.sample(f"SE***##{symbols}".ljust(20, "."), 20))
        maze = Maze.drawn(" ".join(text[at : at + 5] for at in range(0, 20, 5)), yarn, pouch)
        route = best_route(maze, Moves.parse(rule))
        assert (route and len(route.moves)) == par_by_trying_everything(Rules(maze, Moves.parse(rule)))
        won += bool(route)
    assert won >= 2


def test_a_room_of_twenty_cheeses_is_answered():
    text = "S" + "".join(Random(3).sample("*" * 20 + "." * 203, 223)) + "E"
    route = best_route(Maze.drawn(" ".join(text[at : at + 15] for at in range(0, 225, 15))), FOUR)
    assert sum(text[(block // 17 - 1) * 15 + block % 17 - 1] == "*" for block in set(route.blocks)) == 20


def test_a_walled_off_cheese_is_an_answer_however_many_others_there_are():
    assert best_route(Maze.drawn("S" + "*" * 40 + "## " + "." * 40 + "E#*"), FOUR, limit=10) is None


def test_a_corridor_of_hundreds_of_cheeses_is_not_hopeless():
    assert len(best_route(Maze.drawn("S" + "*" * 200 + "E"), FOUR).moves) == 201
