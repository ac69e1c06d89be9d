"""`tests/fixtures/v3` holds levels of version 3, each as text, as a half-done save and as a challenge."""

from pathlib import Path

import pytest

from game import formats
from game.directions import Moves
from game.errors import UserError
from game.rules.par import best_route
from game.storage import saves, sharing
from game.storage.summary import Summary
from tests.storage.runs import tampered

SAMPLES = Path(__file__).parents[1] / "fixtures" / "v3"


@pytest.mark.parametrize(
    ("name", "digest", "par", "yarn", "crates"),
    [
        ("crates", "6f8433a4553ce519", 10, [(2, 2), (2, 3), (2, 4), (2, 5), (1, 5)], [(1, 3)]),
        ("twins", "5f6661f98fb5ad8f", 9, [(2, 1)], []),
    ],
)
def test_a_sample_opens_whole(name, digest, par, yarn, crates):
    level, run = formats.read_file(SAMPLES / f"{name}.txt").level, saves.load(SAMPLES / f"{name}.save")
    maze, state = level.maze, run.player.state
    assert (maze.digest, len(best_route(maze, Moves()).moves)) == (digest, par)
    assert (run.level.maze, run.level.hint, run.level.hint_at) == (maze, level.hint, level.hint_at)
    assert ([*map(maze.position, state.yarn)], [*map(maze.position, state.crates)]) == (yarn, crates)
    shared = sharing.decode((SAMPLES / f"{name}.code").read_text())
    assert sharing.without_challenge(shared) == level
    assert len(sharing.challenge_in(shared).moves) == par


def test_the_picture_of_a_save_shows_the_crate_and_the_loose_yarn_where_they_are():
    assert Summary.of(saves.load(SAMPLES / "crates.save")).thumbnail == ["S.&#R.", ".ooooO", "####E#"]


@pytest.mark.parametrize("change", [{"level/shut_hole": False}, {"level/yarn": 0}, {"level/hint_at": 999}])
def test_a_save_whose_level_cannot_be_is_refused(change):
    path = tampered(saves.load(SAMPLES / "crates.save"), change)
    with pytest.raises(UserError, match=r"tiles|hint_at"):
        saves.load(path)
