"""A run's purpose comes back from its save.

`tests/fixtures/purposes` holds saves that the game wrote, in a folder for each version: two moves or steps
into each kind of run. Versions 1 and 2 held no purpose.
"""

import datetime
import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.cli.commands import play
from game.rules.purpose import ModeName, Purpose
from game.storage import saves
from tests.harness import Game
from tests.storage.runs import saved, seen_of

FOLDER = Path(__file__).parents[1] / "fixtures" / "purposes"
EXPECTED = {
    "free": (Purpose(), "FreePlay"),
    "campaign": (Purpose(ModeName.CAMPAIGN, "cellar.first-crumbs"), "CampaignMode"),
    "daily-maze": (Purpose(ModeName.DAILY_MAZE, "2026-12-31"), "DailyMaze"),
    "daily-puzzle": (Purpose(ModeName.DAILY_PUZZLE, "2026-12-28"), "DailyPuzzle"),
    "endless": (Purpose(ModeName.ENDLESS, "gates"), "EndlessPuzzles"),
    "challenge": (Purpose(ModeName.CHALLENGE), "ChallengeMode"),
    "lesson": (Purpose(ModeName.LESSON), "Lesson"),
}
SAMPLES = [
    *(f"v1/{name}" for name in ("free", "campaign", "daily-maze", "lesson")),
    *(f"{version}/{name}" for version in ("v2", "v3") for name in EXPECTED),
]


@pytest.fixture(autouse=True)
def no_puzzles_made_ahead(monkeypatch):
    monkeypatch.setattr("game.scenes.puzzles.supply.prepare", lambda shell, order: None)


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_save_opens_in_its_mode_and_keeps_it_when_saved_again(game, sample):
    run = saves.load(FOLDER / f"{sample}.save")
    purpose, mode = EXPECTED[sample.split("/")[1]]
    assert run.purpose == purpose
    assert seen_of(saves.load(saved(run))) == seen_of(run)
    game.tap("f9")
    assert type(game.scene.keeper.mode).__name__ == mode


def test_a_generated_puzzle_keeps_the_key_of_its_records():
    assert saves.load(FOLDER / "v2" / "endless.save").stage == "puzzle.gates.454565ce42867abf"


def test_games_that_version_2_left_half_done_are_taken_up(home):
    shutil.copytree(FOLDER / "v2" / "levels", home / "saves" / "levels")
    with Game() as game:
        game.click("Puzzles", "Gates")
        assert (game.run.purpose.subject, len(game.run.played)) == ("gates", 2)
        game.shell.profile.change(campaign_moves="8")
        game.play_longer_maze("cellar.first-crumbs")
        assert (game.run.moves.rule, len(game.run.played)) == ("8", 2)
    assert {path.stem for path in saves.half_done()} == {
        "puzzle.gates.454565ce42867abf@4",
        "cellar.first-crumbs@8",
        "daily.2026-12-28@4",
    }


def test_the_daily_option_plays_for_the_streak(game, monkeypatch):
    monkeypatch.setattr(play, "open_window", lambda options, begin: begin(game.shell) or 0)
    main(["play", "--daily"])
    game.frame()
    assert game.run.purpose == Purpose(ModeName.DAILY_MAZE, datetime.date.today().isoformat())
