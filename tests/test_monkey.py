"""The monkey's short form, and proof that it stays in its folder and notices what it should."""

import random

import pygame
import pytest

from game import formats
from game.errors import UserError
from game.rules.player_rat import PlayerRat
from game.rules.state import State
from game.scenes.core.profile import Profile
from game.storage import files
from tests import monkey


def test_random_input_breaks_nothing(tmp_path):
    done, _memory, reopened = monkey.let_loose(tmp_path, 3000, seed=1)
    assert len(done.frames_in) >= 12
    assert reopened


def test_it_notices_a_rat_in_a_wall(tmp_path, monkeypatch):
    monkeypatch.setattr(PlayerRat, "state", property(lambda player: State(0, yarn=(0,))))
    monkeypatch.setattr(PlayerRat, "peek", lambda player, direction: None)
    monkeypatch.setattr(monkey.Monkey, "_head_out", lambda self: [])
    with pytest.raises(AssertionError, match="inside a wall"):
        monkey.let_loose(tmp_path, 20_000, seed=1)


def test_it_notices_a_leak(tmp_path, monkeypatch):
    leaked = []
    monkeypatch.setattr(Profile, "notices", lambda profile: leaked.extend([] for _ in range(10_000)) or ())
    with pytest.raises(AssertionError, match="memory has grown"):
        monkey.let_loose(tmp_path, 100, seed=1)


@pytest.mark.skipif(not monkey._megabytes_in_use(), reason="only glibc tells how much is in use")
def test_it_notices_leaked_pictures(tmp_path, monkeypatch):
    leaked, go_home = [], monkey.Monkey.go_home

    def leaky(self):
        leaked.append(pygame.Surface((3000, 3000)))
        go_home(self)

    monkeypatch.setattr(monkey.Monkey, "go_home", leaky)
    with pytest.raises(AssertionError, match="memory has grown"):
        monkey.let_loose(tmp_path, 20, seed=1)


@pytest.mark.parametrize("outside", ["..", "../maze.txt"])
def test_the_game_cannot_leave_the_enclosure(tmp_path, outside):
    (tmp_path / "inside").mkdir()
    with monkey.enclosure(tmp_path / "inside", random.Random(1)) as folder:
        assert files.typed_path("~", folder) == files.home().parent == folder
        for reach in (files.listing, formats.read_file, lambda path: files.write_whole(path, b"SE")):
            with pytest.raises(UserError, match="outside the enclosure"):
                reach(files.typed_path(outside, folder))
