"""Files of format version 1 open whole, in this release and in every later one."""

import shutil

import pytest
from msgspec import structs

from game.rules.play import PlayRun
from game.storage import saves
from game.storage.records import Record, open_records, record_key
from game.storage.settings import open_settings
from game.storage.summary import Summary, miniature
from tests.harness import Game
from tests.storage.runs import opened, saved, seen_of
from tests.storage.version_1 import FOLDER, LOOPS_KEY, RECORDS, RUNS, SETTINGS


@pytest.fixture(autouse=True)
def samples(home):
    shutil.copytree(FOLDER, home)


def test_no_sample_is_left_out():
    assert {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.save")} == RUNS.keys()


@pytest.mark.parametrize("name", RUNS)
def test_a_save_opens_whole(name):
    run = saves.load(FOLDER / name)
    assert seen_of(run) == seen_of(RUNS[name]())
    # The summary shows where the rat was when it was written, whatever the rules are now.
    then = saves.unpack((FOLDER / name).read_bytes()).header.summary
    assert structs.replace(Summary.of(run), saved_at=1_790_000_000, thumbnail=then.thumbnail) == then


def test_the_trail_and_the_fog_are_as_they_were():
    run = saves.load(saves.slot_path(5))
    picture = miniature(run.level.maze, run.player.state.rat, run.player.yarn.marks, run.seen)
    assert picture == ["SooooooRa.", ".#.###v##.", ".~..A..*#.", "??????????", "??????????"]
    assert saves.summaries()[5].thumbnail == picture


@pytest.mark.parametrize("name", RUNS)
def test_version_3_differs_only_by_the_purpose(name):
    sample, grids = opened((FOLDER / name).read_bytes())
    written, written_grids = opened(saved(RUNS[name]()).read_bytes())
    written["summary"] |= {shown: sample["summary"][shown] for shown in ("saved_at", "thumbnail")}
    purpose = written.pop("purpose")
    assert purpose["subject"] == sample.get("play", {}).pop("stage", "")
    sample["version"] = 3
    assert (written, written_grids) == (sample, grids)


def test_the_slots_are_listed():
    assert [structs.astuple(found)[:6] for found in saves.summaries().values()] == [
        ("watch", 6, 9, [3, 6], 7, 1100),
        ("watch", 6, 9, [4, 5], 10, 1600),
        ("watch", 6, 9, [6, 4], 22, 1130),
        ("watch", 6, 9, [2, 3], 3, 0),
        ("play", 5, 10, [1, 8], 5, 1500),
        ("play", 6, 9, [5, 1], 4, 1000),
        ("play", 6, 9, [2, 3], 3, 750),
        ("play", 6, 9, [1, 3], 2, 750),
    ]


def test_settings_and_records_open_whole():
    settings, records = open_settings(), open_records()
    assert (settings.value, settings.notices) == (SETTINGS, [])
    assert (records.value, records.notices) == (RECORDS, [])


def test_a_maze_still_finds_its_record_and_its_ghost():
    ghost = saves.load(saves.latest_ghost())
    assert record_key(ghost.level.maze, ghost.moves) == LOOPS_KEY
    assert saves.ghost_path(LOOPS_KEY) == saves.latest_ghost()
    assert Record.of(ghost) == RECORDS.bests[LOOPS_KEY]


def test_the_game_starts_from_the_folder_and_loads_each_slot():
    with Game(language="en") as game:
        game.click("Continue")
        assert isinstance(game.run, PlayRun)
        for slot in range(1, 9):
            game.tap(f"{slot} f9")
            assert seen_of(game.run)[1:] == seen_of(RUNS[f"saves/slot-{slot}.save"]())[1:]
