import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.directions import Direction, Moves
from game.maze import Maze
from game.rules.engine import Rules
from game.rules.mechanics.cats import CAT_MOVED, Cats
from game.rules.mechanics.floors import SLID, WADED
from game.rules.state import CAUGHT, ESCAPED
from tests.rules.lookup import mechanic

FOUR = Moves()


@pytest.mark.parametrize(
    ("picture", "plans"),
    [
        ("S...@ E....", [[(1, 4), (1, 3)]]),
        ("S.E ... .@.", [[(3, 1), (2, 1)]]),
        ("S.E ... .#@", [[(2, 3), (2, 2)]]),
        ("S.#@ E...", [[]]),
        ("E.S@", [[(1, 3), (1, 2)]]),
        ("E#S@", [[(1, 3)]]),
        ("E.S.@", [[(1, 4), (1, 3)]]),
        ("ES.=*@", [[(1, 5), (1, 4)]]),
        ("ES...@@", [[(1, 5), (1, 4)], [(1, 6), (1, 5)]]),
        ("ES#@@", [[], []]),
        *((f"ES.{barrier}.@", [[(1, 5)]]) for barrier in "#A~<E"),
    ],
)
def test_plans(picture, plans):
    rules = Rules(Maze.drawn(picture), FOUR)
    assert [[*map(rules.maze.position, plan)] for plan in mechanic(rules, Cats).plans(rules.start)] == plans


def test_a_key_lets_a_cat_through_from_the_next_move_on():
    rules = Rules(Maze.drawn("EaS..A@"), FOUR)
    turn = rules.move(rules.start, Direction.W)
    assert mechanic(rules, Cats).routes(turn.before, turn.state) == ((),)
    assert len(mechanic(rules, Cats).plans(turn.state)[0]) == 2


@pytest.mark.parametrize(
    ("picture", "direction", "events"),
    [
        ("E.S@", Direction.W, {CAT_MOVED, CAUGHT}),
        ("E.S@", None, {CAT_MOVED, CAUGHT}),
        ("E.S@", Direction.E, {CAUGHT}),
        ("E.S@ ##.#", Direction.S, {CAT_MOVED}),
        ("E~S@", Direction.W, {CAT_MOVED, WADED}),
        ("ES@", Direction.W, {ESCAPED}),
        ("S===@==E", Direction.E, {SLID, CAUGHT}),
        ("S====.E #@#####", Direction.E, {SLID, CAT_MOVED}),
    ],
)
def test_who_is_caught(picture, direction, events):
    rules = Rules(Maze.drawn(picture), FOUR)
    assert rules.move(rules.start, direction).events == events


@given(
    st.lists(st.sampled_from("......#=~>*aA@"), min_size=34, max_size=34),
    st.lists(st.sampled_from([*Direction, None]), min_size=20, max_size=30),
)
def test_exactly_the_blocks_shown_are_deadly(symbols, directions):
    assume("@" in symbols)
    text = f"S{''.join(symbols)}E"
    rules = Rules(Maze.drawn(" ".join(text[at : at + 6] for at in range(0, 36, 6))), Moves.parse("8"))
    state = rules.start
    for direction in directions:
        plans = mechanic(rules, Cats).plans(state)
        turn = rules.move(state, direction)
        if turn is None or ESCAPED in turn.events:
            continue
        deadly = set(state.cats).union(*plans)
        assert (CAUGHT in turn.events) == (turn.state.rat in deadly)
        if CAUGHT not in turn.events:
            assert mechanic(rules, Cats).routes(turn.before, turn.state) == plans
            assert len(set(turn.state.cats)) == len(state.cats)
            state = turn.state
