"""What is open and what comes next."""

import shutil
from itertools import pairwise
from pathlib import Path

import pytest

from game.directions import Moves
from game.storage import campaign
from game.storage.campaign import ROOM_BY_ID, ROOMS, Introduction, Sight
from game.storage.records import Best, Record, Records, open_records, record_key

# As version 1 shipped them, in its order, each with the digest of its blocks.
RELEASED = {
    "cellar.first-crumbs": "6366f69932daa8f1",
    "cellar.two-barrels": "d4174eaf56caeae5",
    "cellar.wine-racks": "243c2ff7e8d0639e",
    "cellar.round-trip": "877d2e5944399fbf",
    "cellar.the-great-tun": "21493319a2f6ce2e",
    "cellar.the-vaults": "bf5451de937db99f",
    "pantry.the-first-key": "a4196ba64035b6de",
    "pantry.three-cupboards": "1e3b71400db1e07d",
    "pantry.worth-the-walk": "3e07d851ef0b1f6e",
    "pantry.the-spare-key": "846a3a8fa5a9d3c1",
    "pantry.jam-jars": "a464b7f7fed2931f",
    "pantry.the-larder": "bc562f02f4b24206",
    "sewer.down-the-drain": "40f0c6d256ea76d7",
    "sewer.mud-flats": "8fd2c85c6262ef9e",
    "sewer.whirlpools": "3a43bf2ae54c39f7",
    "sewer.the-manifold": "271c0e0513fdd7aa",
    "sewer.sluice-gates": "18d57bd2869352ce",
    "sewer.the-cisterns": "c80d11717f146b3e",
    "attic.the-hatbox": "7cf758a1290024c0",
    "attic.under-the-rafters": "987ae61519f96875",
    "attic.spilt-paint": "5b3ee44d45224c44",
    "attic.two-toms": "578b43e9fc019e3c",
    "attic.let-the-cat-out": "4d6333be33706e23",
    "attic.threes-a-crowd": "53e6363feca6ebd2",
    "laboratory.wet-floor": "0499b6f43f49178d",
    "laboratory.test-tubes": "16edad55622836e5",
    "laboratory.against-the-clock": "34024240ce4fa8fb",
    "laboratory.air-locks": "8fe11c0268333d9d",
    "laboratory.the-lab-cat": "0a521c44ca05e075",
    "laboratory.the-great-escape": "e692e0d0a3c1b6a4",
}
# Fog and time limit, where a level has either.
CONDITIONS = {
    "sewer.down-the-drain": (4, 0),
    "sewer.mud-flats": (4, 0),
    "sewer.whirlpools": (4, 0),
    "sewer.the-manifold": (4, 0),
    "sewer.sluice-gates": (3, 0),
    "sewer.the-cisterns": (3, 0),
    "laboratory.against-the-clock": (0, 75),
    "laboratory.the-great-escape": (0, 180),
}
FINALE = campaign.find("garden.the-old-apple-tree")


def won(records, stage, stars=3, rule="4"):
    record = Record(stars, False, Best(0, 50, False), Best(0, 9000, False))
    return records.with_record(record_key(stage.id, Moves.parse(rule)), record).with_passed(stage.id)


def open_ids(records):
    return {stage.id for stage in campaign.stages() if campaign.is_open(records, stage)}


def test_released_levels_keep_their_ids_blocks_and_rules():
    levels = {name: campaign.find(name).level for name in RELEASED}
    assert {name: level.maze.digest for name, level in levels.items()} == RELEASED
    conditions = {name: (level.fog, level.time_limit) for name, level in levels.items()}
    assert {name: pair for name, pair in conditions.items() if any(pair)} == CONDITIONS


def test_what_was_open_under_the_released_rule_stays_open():
    assert "cellar.first-crumbs" in open_ids(Records())
    for passed, following in pairwise([*RELEASED, "laboratory.the-great-escape"]):
        assert {passed, following} <= open_ids(Records().with_passed(passed))


def test_the_records_of_version_1_keep_their_levels_and_stars(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "v1" / "records.json", home)
    records = open_records().value
    assert {*list(RELEASED)[:4], "workroom.a-loose-end"} <= open_ids(records)
    assert [campaign.stars(records, campaign.find(name)) for name in list(RELEASED)[:3]] == [3, 1, 0]
    assert campaign.total_stars(records) == 4
    assert campaign.suggested(records).id == "cellar.round-trip"


def test_a_new_player_meets_the_yarn_first_and_a_cat_within_five_levels():
    records, stage, met = Records(), campaign.suggested(Records()), []
    assert campaign.way_into(records, stage) == Introduction(stage)
    for _level in range(5):
        met.append(stage.level.maze)
        records = won(records, stage, stars=1)
        stage = campaign.after(records, stage.id)
    assert met[0].yarn
    assert any(maze.has_any(b"@") for maze in met)


def test_no_one_level_bars_the_way_to_any_other():
    everything = {stage.id for stage in campaign.stages()}
    for too_hard in everything:
        records = Records()
        while waiting := open_ids(records) - records.passed - {too_hard}:
            for name in waiting:
                records = won(records, campaign.find(name))
        assert records.passed == everything - {too_hard}


def test_going_on_leads_through_open_levels_and_introductions_to_the_ending():
    records, following, introduced = Records(), campaign.stages()[0], []
    while not isinstance(following, Sight):
        if isinstance(following, Introduction):
            following = following.stage
            introduced.append(following.room.id)
        assert campaign.is_open(records, following)
        records = won(records, following, stars=1)
        last, following = following, campaign.after(records, following.id)
    assert (introduced, last, following) == (["workshop", "greenhouse", "garden"], FINALE, Sight.ENDING)


@pytest.mark.parametrize("name", [FINALE.id, "laboratory.the-great-escape", "cellar.from-another-version"])
def test_a_skipped_finale_or_the_end_of_a_branch_leads_to_the_map(name):
    assert campaign.after(Records().with_passed(name), name) is Sight.MAP


@pytest.mark.parametrize("room", [room for room in ROOMS if room.price], ids=lambda room: room.id)
def test_a_bonus_room_opens_with_its_last_star_under_any_rule_of_moves(room):
    records = Records()
    for stage in (stage for stage in campaign.stages() if not stage.room.price):
        for stars in 1, 2, 3:
            records = won(records, stage, stars, rule="8")
            assert campaign.is_unlocked(records, room) == (campaign.total_stars(records) >= room.price)
    assert campaign.is_open(records, campaign.stages_in(room)[0])


def test_a_door_opens_with_its_level_and_not_before():
    third, fourth = campaign.stages_in(ROOM_BY_ID["workroom"])[2:4]
    assert "attic.the-hatbox" not in open_ids(won(Records(), third))
    assert "attic.the-hatbox" in open_ids(Records().with_passed(fourth.id))


def test_yarn_and_pouch_levels_keep_to_four_directions():
    eight = {stage.id for stage in campaign.stages() if campaign.moves_for(stage, "8").diagonals}
    assert eight == set(RELEASED)
