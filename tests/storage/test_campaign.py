"""What is open and what comes next."""

import pytest

from game.directions import Moves
from game.maze import CRATE
from game.storage import campaign
from game.storage.campaign import MAIN_LINE, ROOMS, SIDE_ROOMS, Introduction, Sight
from game.storage.records import Best, Record, Records, record_key


def won(records, stage, stars=3):
    record = Record(stars, False, Best(0, 50, False), Best(0, 9000, False))
    return records.with_record(record_key(stage.id, Moves()), record).with_passed(stage.id)


def open_stages(records):
    return [stage for stage in campaign.stages() if campaign.is_open(records, stage)]


def test_a_new_player_has_one_place_to_begin():
    first = campaign.suggested(Records())
    assert [stage.label for stage in open_stages(Records())] == ["1", "2"]
    assert campaign.way_into(Records(), first) == Introduction(campaign.stages()[0])


def test_the_main_line_is_numbered_from_end_to_end():
    labels = [stage.label for stage in campaign.stages() if stage.label.isdecimal()]
    assert labels == [str(number) for number in range(1, int(campaign.finale().label) + 1)]


def test_a_crate_is_open_after_eight_levels():
    records = Records()
    for stage in campaign.stages()[:8]:
        records = won(records, stage, stars=1)
    assert any(stage.level.maze.has_any([CRATE]) for stage in open_stages(records))


def test_no_one_level_bars_the_way_to_any_other():
    everything = frozenset(stage.id for stage in campaign.stages())
    for too_hard in everything:
        passed = frozenset()
        while waiting := {stage.id for stage in open_stages(Records(passed=passed))} - passed - {too_hard}:
            passed |= waiting
        assert passed == everything - {too_hard}


def test_going_on_leads_along_the_main_line_to_the_ending():
    records, following, introduced = Records(), campaign.stages()[0], []
    while not isinstance(following, Sight):
        if isinstance(following, Introduction):
            following = following.stage
            introduced.append(following.room)
        assert campaign.is_open(records, following)
        assert not campaign.has_seen_ending(records)
        records = won(records, following, stars=1)
        last, following = following, campaign.after(records, following)
    assert (introduced, last, following) == ([*MAIN_LINE[1:]], campaign.finale(), Sight.ENDING)
    assert campaign.has_seen_ending(records)


def test_next_reaches_a_crate_at_the_eighth_level_and_still_plays_each_level_of_the_main_line_once():
    records, following, played = Records(), campaign.stages()[0], []
    while not isinstance(following, Sight):
        stage = following.stage if isinstance(following, Introduction) else following
        played.append(stage)
        records = won(records, stage, stars=1)
        following = campaign.after(records, stage)
    assert [b"&" in stage.level.maze.tiles for stage in played].index(True) == 7
    assert sorted(stage.id for stage in played) == sorted(
        stage.id for stage in campaign.stages() if stage.room in MAIN_LINE
    )


def test_a_skipped_finale_or_the_end_of_a_side_room_leads_to_the_map():
    for stage in campaign.finale(), campaign.stages_in(SIDE_ROOMS[-1])[-1]:
        assert campaign.after(Records().with_passed(stage.id), stage) is Sight.MAP


@pytest.mark.parametrize("room", [*filter(campaign.stages_in, ROOMS[1:])], ids=lambda room: room.id)
def test_a_door_opens_with_its_level_and_not_before(room):
    before = campaign.ROOM_BY_ID[room.door.room]
    assert before in MAIN_LINE
    for stage in campaign.stages_in(before):
        assert campaign.is_unlocked(won(Records(), stage), room) == (stage.number >= room.door.number)
