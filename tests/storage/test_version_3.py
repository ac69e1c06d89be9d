"""`tests/fixtures/v3` holds levels of version 3, each as text, as a half-done save and as a challenge."""

from dataclasses import replace
from pathlib import Path

import pytest

from game import formats
from game.directions import Moves
from game.errors import UserError
from game.rules.par import best_route
from game.rules.watch import WatchRun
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


def test_the_clockwork_sample_opens_whole():
    level, run = formats.read_file(SAMPLES / "clockwork.txt").level, saves.load(SAMPLES / "clockwork.save")
    maze = level.maze
    assert (maze.digest, maze.order.order_text, run.level.maze) == ("90c9c804981f3587", "N,W,S,E", maze)
    layouts = [[*map(maze.position, laid)] for laid in run.layouts]
    assert layouts == [[], [(3, 1)], [(3, 1), (2, 2)], [(3, 1), (2, 3)]]
    assert (run.playhead.step, maze.position(run.attempt.solver.position), run.elapsed_ms) == (
        3,
        (1, 3),
        4200,
    )
    assert Summary.of(run).thumbnail == ["#oR.#", "So#.!", "#..*.", "E.#.."]
    assert sharing.decode((SAMPLES / "clockwork.code").read_text()) == level


def test_a_clockwork_level_that_is_watched_in_another_order_keeps_its_own(tmp_path):
    level = formats.read_file(SAMPLES / "clockwork.txt").level
    saves.Save(WatchRun(replace(level, moves=Moves()), ["bfs"], 100)).write(tmp_path / "watched.save")
    run = saves.load(tmp_path / "watched.save")
    assert (run.level.maze, run.moves) == (level.maze, Moves())


@pytest.mark.parametrize(
    "change",
    [
        {"level/lay": 0},
        {"level/lay": 1},
        {"level/yarn": 3},
        {"level/rat_solver": "astar"},
        {"play/clockwork": None},
        {"play/clockwork/step": 999},
        *({"play/clockwork/layouts": bad} for bad in ([], [[0]], [[9999]], [[16, 16]], [[15]], [[19]])),
    ],
)
def test_a_clockwork_save_that_cannot_be_is_refused(change):
    path = tampered(saves.load(SAMPLES / "clockwork.save"), change)
    with pytest.raises(UserError, match=r"lay|clockwork|step"):
        saves.load(path)


def test_the_picture_of_a_save_shows_the_crate_and_the_loose_yarn_where_they_are():
    assert Summary.of(saves.load(SAMPLES / "crates.save")).thumbnail == ["S.&#R.", ".ooooO", "####E#"]


@pytest.mark.parametrize("change", [{"level/shut_hole": False}, {"level/yarn": 0}, {"level/hint_at": 999}])
def test_a_save_whose_level_cannot_be_is_refused(change):
    path = tampered(saves.load(SAMPLES / "crates.save"), change)
    with pytest.raises(UserError, match=r"tiles|hint_at"):
        saves.load(path)
