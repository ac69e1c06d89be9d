import pytest

from game.level import Level
from game.maze import Maze


def frames_drawn(game, frames):
    drawn = 0
    for _ in range(frames):
        epoch = game.shell.epoch
        game.frame(100)
        drawn += game.shell.epoch != epoch
    return drawn


def test_a_level_left_alone_is_drawn_only_now_and_then(game):
    game.play(Level(Maze.drawn("S..E", yarn=4)))
    game.wait(5000, frame_ms=250)
    assert 12 <= frames_drawn(game, 90) <= 36  # The sniff, and the turn of each second.


@pytest.mark.parametrize("key", ["space", "escape"])
def test_a_paused_rat_does_not_sniff(game, key):
    game.play(Level(Maze.drawn("S..E")))
    game.tap("right")
    game.tap(key)
    game.wait(1000)
    assert frames_drawn(game, 120) == 0
