"""Play never waits for par."""

import threading

import pytest

from game.rules.par import best_route
from game.scenes.play import referee
from tests.harness import level_of


@pytest.fixture
def answer(game, monkeypatch):
    """The search for par answers when this is called, and no sooner."""
    go = threading.Event()
    monkeypatch.setattr(referee, "best_route", lambda *what, progress: go.wait() and best_route(*what))
    game.settles = False
    game.play(level_of("*S.E"))
    while game.screen != "PlayScene":
        game.frame()
    yield lambda: go.set() or game.settle()
    go.set()


def stars_on_record(game):
    return [record.stars for record in game.shell.records.bests.values()]


def test_the_level_is_played_and_escaped_before_par_is_known(game, answer):
    game.tap("a d d d")
    game.wait(1000)
    assert (game.screen, game.run.par, stars_on_record(game)) == ("WinStrip", None, [2])
    answer()
    assert (game.run.par, game.run.stars, stars_on_record(game)) == (4, 3, [3])


def test_the_third_star_comes_even_after_the_player_has_left(game, answer):
    game.tap("a d d d")
    game.go_home()
    answer()
    assert stars_on_record(game) == [3]
