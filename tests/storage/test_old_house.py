"""What players won in the house of versions 1 and 2. Those releases wrote the homes in the fixtures."""

import hashlib
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.rules.par import best_route
from game.storage import campaign, old_house
from game.storage.records import Records, open_records
from tests.harness import Game, old_level

FIXTURES = Path(__file__).parents[1] / "fixtures" / "old-house"
OLD = {stage_id: old_level(stage_id) for stage_id in old_house.paths()}


@pytest.fixture
def game(home, request):
    shutil.copytree(FIXTURES / request.param, home)
    with Game() as running:
        yield running
        assert not running.messages


def of_version(version):
    return pytest.mark.parametrize("game", [version], indirect=True)


def choose_level(game, stage_id):
    """As a player does: on the map if it is still in the house, and else on the shelf."""
    game.go_home()
    game.click(*["Campaign"] if campaign.find(stage_id) else ["More…", "Open a maze", "Longer mazes"])
    game.top.focus = game.top.controls.index(game.control(OLD[stage_id].name))
    game.tap("return")


def open_rooms(records):
    return {room.id for room in campaign.ROOMS if campaign.is_unlocked(records, room)}


def test_the_levels_keep_their_ids_blocks_and_rules():
    released = [(name, level.maze.digest, level.fog, level.time_limit) for name, level in OLD.items()]
    assert (len(released), hashlib.sha256(repr(released).encode()).hexdigest()[:16]) == (
        66,
        "3c5e4cbf8ac3707a",
    )


def test_each_is_on_the_shelf_or_in_the_house_with_the_same_blocks():
    for stage_id, level in OLD.items():
        if stage := campaign.find(stage_id):
            kept = stage.level
            assert kept.maze == replace(level.maze, shut_hole=True, pouch=kept.maze.pouch)
            assert (kept.name, kept.par) == (level.name, level.par)  # So its stars mean what they did.
            assert stage_id not in campaign.longer_mazes()
        else:
            assert campaign.longer_mazes()[stage_id] == level


@pytest.mark.parametrize(
    ("passed", "stars", "opened"),
    [
        ("", 0, ""),
        ("workroom.so-near", 0, "workroom"),
        ("workroom.the-kitten", 0, "workroom attic"),
        ("workroom.lifeline workroom.a-loose-end", 0, "workroom attic workshop"),
        ("workshop.just-enough", 0, "workshop greenhouse"),
        ("greenhouse.nap-by-the-peg", 0, "greenhouse garden"),
        ("cellar.wine-racks pantry.worth-the-walk", 0, "pantry sewer"),
        ("sewer.the-cisterns attic.under-the-rafters", 0, "sewer attic laboratory"),
        ("garden.the-old-apple-tree", 0, "garden"),
        ("", 19, ""),
        ("", 20, "cupboard"),
        ("", 50, "cupboard tower"),
        ("", 90, "cupboard tower treehouse"),
    ],
)
def test_its_rooms_opened_as_they_did(passed, stars, opened):
    earned = dict.fromkeys(OLD, 0) | {"cellar.first-crumbs": stars}
    assert old_house.opened(set(passed.split()), earned) == {"cellar", *opened.split()}


@of_version("v1")
def test_a_home_of_version_1(game):
    assert open_rooms(game.shell.records) == {"workroom", "cellar", "pantry"}
    game.click("More…", "Open a maze", "Longer mazes")
    assert [game.control(name).stars for name in ("First crumbs", "Two barrels", "Round trip")] == [3, 3, 0]
    assert "Fewest moves: 35" in game.control("First crumbs").detail
    game.move_mouse(game.control("Directions").rect.center)
    game.tap("right")
    assert "Fewest moves: 26" in game.control("Two barrels").detail
    game.go_home()
    game.click("Continue")
    game.walk(best_route(game.run.level.maze, game.run.moves, game.run.player.state).moves)
    assert game.shell.records.stars("cellar.round-trip") == 3


@of_version("v2")
def test_a_home_of_version_2_keeps_its_rooms_stars_and_ending(game):
    records = game.shell.records
    rooms = {"workroom", "workshop", "cellar", "greenhouse", "attic", "garden", "cupboard"}
    assert records.opened == {*rooms, old_house.ENDING}
    assert open_rooms(records) >= rooms
    game.click("Campaign")
    on_the_map = sum(getattr(control, "stars", 0) for control in game.top.controls)
    assert f"Stars under Open a maze: {30 - on_the_map}" in game.texts
    game.click("The ending")
    assert game.screen == "EndingPage"
    game.go_home()
    game.click("More…", "Open a maze", "Longer mazes")
    assert on_the_map + sum(getattr(control, "stars", 0) for control in game.top.controls) == 30
    assert not records.stars(campaign.finale().id)


@of_version("v2")
@pytest.mark.parametrize(
    ("stage_id", "rule", "moves"),
    [("workshop.three-gates", "4", 6), ("workroom.there-and-back", "4", 5), ("cellar.first-crumbs", "8", 4)],
)
def test_a_half_done_level_resumes_under_its_own_rules(game, stage_id, rule, moves):
    game.shell.profile.change(campaign_moves="8")
    choose_level(game, stage_id)
    run = game.run
    assert (run.stage, run.moves.rule, len(run.played)) == (stage_id, rule, moves)
    assert run.level.maze == OLD[stage_id].maze


@of_version("v2")
def test_a_half_done_level_resumes_though_its_room_is_shut(game):
    game.shell.profile.record(lambda records: Records())
    choose_level(game, "workshop.three-gates")
    assert len(game.run.played) == 6


@of_version("v1")
def test_the_rooms_are_worked_out_only_once(game):
    game.shell.profile.record(lambda records: records.with_passed("sewer.the-cisterns"))
    game.shell.writer.wait()
    assert open_records().value.opened == {"cellar", "pantry"}


def test_a_longer_maze_opens_no_room_for_a_new_player(home):
    with Game() as game:
        choose_level(game, "cellar.first-crumbs")
        game.walk(best_route(game.run.level.maze, game.run.moves).moves)
        game.wait(2000, 250)
        game.click("More…", "Leave")
        assert game.control("First crumbs").stars == 3
    assert open_rooms(open_records().value) == open_rooms(Records()) == {"workroom"}
