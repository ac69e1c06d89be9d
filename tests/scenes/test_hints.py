"""A hint gives away as little as it can."""

from dataclasses import replace

import pytest

from game import formats
from game.directions import Direction
from game.ui.board.state import BlockCue, Cue

IDEA = "Tie first."
LEVEL = formats.read(f"maze-rat: 3\nyarn: 3\nhint: {IDEA}\nhint-at: 1,3\n\nS.o..E\n".encode()).level


def shown(game):
    board = game.top.animator.picture(still=True)
    return f"Hint: {IDEA}" in game.texts, BlockCue(LEVEL.hint_at, Cue.WANTED) in board.cues, bool(board.hint)


def by_key(game):
    game.tap("h")


def by_mouse(game):
    game.click_at(next(rect.center for chip, rect in game.top._chips if chip.label == "Hint"))


@pytest.mark.parametrize("ask", [by_key, by_mouse])
def test_the_idea_comes_first_then_the_place_then_moves(game, ask):
    game.play(LEVEL)
    assert (shown(game), game.run.hinted) == ((False, False, False), False)
    for expected in (True, False, False), (True, True, False), (True, True, True):
        ask(game)
        assert (shown(game), game.run.hinted) == (expected, True)


def test_a_held_key_asks_once(game):
    game.play(LEVEL)
    game.down("h")
    game.wait(1000)
    assert shown(game) == (True, False, False)


@pytest.mark.parametrize(
    ("lacking", "expected"),
    [({"hint": ""}, (False, True, False)), ({"hint": "", "hint_at": 0}, (False, False, True))],
)
def test_a_level_goes_straight_to_what_it_has(game, lacking, expected):
    game.play(replace(LEVEL, **lacking))
    game.tap("h")
    assert shown(game) == expected


def test_a_retry_keeps_the_hints_until_the_level_is_won(game):
    game.play(LEVEL)
    game.tap("h h right r")
    assert shown(game) == (True, True, False)
    game.tap("right right right right right")
    assert game.run.stars == 3
    game.tap("r")
    assert shown(game) == (False, False, False)


def test_a_loose_rat_in_a_dead_end_is_offered_a_way_back_unasked(game):
    game.play(formats.read(b"maze-rat: 3\nyarn: 3\n\nE.Sx.\n").level)
    game.tap("right")
    assert "No way to win now" not in game.texts
    game.tap("right")
    assert "No way to win now" in game.texts


def test_the_place_is_not_marked_on_a_level_that_is_won(game):
    game.play(LEVEL)
    scene = game.top
    game.tap("h h")
    game.walk([Direction.E] * 5)
    assert (game.run.over, scene.animator.picture(still=True).cues) == (True, [])
