import pytest

from game.directions import Direction, Moves
from game.errors import UserError
from game.maze import Maze
from game.rules.engine import Rules
from game.rules.mechanics.cats import MAX_CATS
from game.rules.mechanics.cheese import CHEESE_TAKEN, MAX_CHEESES
from game.rules.mechanics.floors import SLID, WADED
from game.rules.mechanics.keys import IN_DOORWAY, KEY_TAKEN
from game.rules.state import ESCAPED


def puzzle_of(picture, rule="4"):
    return Rules(Maze.drawn(picture), Moves.parse(rule))


def last_turn(rules, directions):
    state = rules.start
    for name in directions.split():
        turn = rules.move(state, Direction[name])
        if turn is None:
            return None
        state = turn.state
    return turn


@pytest.mark.parametrize(
    ("picture", "rule", "directions", "position", "events"),
    [
        (".E S.", "4", "N", (1, 1), set()),
        ("SE*", "4", "E", (1, 2), {ESCAPED}),
        ("S*E", "4", "E", (1, 2), {CHEESE_TAKEN}),
        ("S*E", "4", "E W E", (1, 2), set()),
        ("S~E", "4", "E", (1, 2), {WADED}),
        ("SbE", "4", "E", (1, 2), {KEY_TAKEN}),
        ("SbbE", "4", "E E", (1, 3), set()),
        ("SaAAE", "4", "E E E", (1, 4), {IN_DOORWAY}),
        ("S>.E", "4", "E E", (1, 3), set()),
        (".E ^# S#", "4", "N N", (1, 1), set()),
        ("S===#E", "4", "E", (1, 4), {SLID}),
        ("S==*=E", "4", "E", (1, 4), {SLID, CHEESE_TAKEN}),
        ("S==E=", "4", "E", (1, 4), {SLID, ESCAPED}),
        ("S==AE", "4", "E", (1, 3), {SLID}),
        ("S==<E", "4", "E", (1, 3), {SLID}),
        ("S==>E", "4", "E", (1, 4), {SLID}),
        ("S# #E", "8", "SE", (2, 2), {ESCAPED}),
        ("S.. .=# ..E", "8", "SE", (3, 3), {SLID, ESCAPED}),
        ("S.. .=# ..E", "8-strict", "SE", (2, 2), set()),
        ("aSA #.E", "8-strict", "W E SE", (2, 3), {ESCAPED}),
    ],
)
def test_where_a_move_ends(picture, rule, directions, position, events):
    rules = puzzle_of(picture, rule)
    turn = last_turn(rules, directions)
    assert rules.maze.position(turn.state.rat) == position
    assert turn.events == events


@pytest.mark.parametrize(
    ("picture", "rule", "before", "bump"),
    [
        ("S#E", "4", "", "E"),
        ("S.E", "4", "", "N"),
        ("S. .E", "4", "", "SE"),
        ("SAE", "4", "", "E"),
        ("SaBE", "4", "E", "E"),
        ("S<E", "4", "", "E"),
        ("S^E", "4", "", "E"),
        ("S>E", "4", "E", "W"),
        ("S>E ...", "4", "E", "S"),
        ("S.. .>E", "8", "", "SE"),
        ("S# .E", "8-strict", "", "SE"),
        ("S. AE", "8-strict", "", "SE"),
    ],
)
def test_a_bump_is_no_move(picture, rule, before, bump):
    rules = puzzle_of(picture, rule)
    state = last_turn(rules, before).state if before else rules.start
    assert rules.move(state, Direction[bump]) is None


def test_a_slide_lists_every_block():
    rules = puzzle_of("S==.E")
    assert [*map(rules.maze.position, last_turn(rules, "E").route)] == [(1, 2), (1, 3), (1, 4)]


def test_a_wait_is_a_turn_that_goes_nowhere():
    rules = puzzle_of("S.E")
    assert rules.move(rules.start, None) == (rules.start, rules.start, (), frozenset())


def test_each_cheese_and_key_has_a_bit():
    rules = puzzle_of("S*a*aABbE")
    state = last_turn(rules, "E E").state
    assert (state.cheese, state.keys, rules.all_cheese) == (0b01, 0b001, 0b11)


def test_an_entrance_on_an_item_starts_with_it():
    rules = Rules(Maze.drawn("S*E").with_ends(start=(1, 2)), Moves())
    assert rules.start.cheese == rules.all_cheese == 1


@pytest.mark.parametrize(("symbol", "most"), [("*", MAX_CHEESES), ("@", MAX_CATS)])
def test_absurd_numbers_are_refused(symbol, most):
    puzzle_of(f"SE{symbol * most}")
    with pytest.raises(UserError, match=f"at most {most}"):
        puzzle_of(f"SE{symbol * (most + 1)}")
