"""`tests/fixtures/v2/home` is a per-user folder with all that version 1 lacked. It must open whole."""

import shutil
from pathlib import Path

import pytest

from game import formats
from game.directions import Moves
from game.maze import Maze
from game.rules.purpose import ModeName, Purpose
from game.scenes.core import saving
from game.scenes.puzzles import endless
from game.storage import saves
from game.storage.records import record_key
from game.storage.settings import Settings
from tests.harness import Game, level_of, old_level


@pytest.fixture
def game(home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "v2" / "home", home)
    with Game() as running:
        yield running
        assert not running.messages


def test_the_settings_and_records(game):
    programs = {"program": "python my solver.py", "mouse_program": "./mouse"}
    assert game.shell.settings == Settings(
        base=0, recursive=True, expect="stack", puzzle_difficulty=1, **programs
    )
    records = game.shell.records
    assert endless.standing(records, "yarn") == (1, 1, 2)
    assert records.bests[record_key(level_of("SE").maze, Moves(), fog=2)].stars == 3
    assert records.hinted == {"workshop.hold-it-down@4"}


def test_the_half_done_level(game):
    stage_id = "workshop.hold-it-down"
    saving.resume_or_play(game.shell, old_level(stage_id), Purpose(ModeName.CAMPAIGN, stage_id))
    game.frame()
    assert (game.rat, len(game.run.player.state.yarn), game.run.hinted) == ((1, 3), 5, True)


def test_the_search_last_watched(game):
    run = saves.load(saves.watched_path())
    assert (run.tracks[0].name, run.step, run.tracks[0].solver.position) == ("all-paths", 9, 17)


def test_the_puzzle_that_was_made_ahead_gives_way_to_one_with_a_shut_hole(game, monkeypatch):
    monkeypatch.setattr("game.scenes.puzzles.supply.prepare", lambda shell, order: None)
    old = formats.read_file(endless.next_order(game.shell, "yarn").path).level
    assert (old.maze, old.par) == (Maze.drawn("##.## ...o. S###. ..*.E ##.##", yarn=4), 13)
    game.click("Puzzles", "Yarn")
    assert game.run.level.maze.version == 3
