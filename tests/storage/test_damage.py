"""Files that are damaged, or come from a later release: a clear message, and nothing overwritten."""

import json
import os
from dataclasses import replace

import pytest

from game.errors import UserError
from game.rules.rivals import Opponent
from game.storage import campaign, saves
from game.storage.records import Best, Record, Records, open_records
from game.storage.settings import Settings, open_settings
from tests.harness import Game, level_of
from tests.storage.runs import ITEMS, LOOPS, playing, racing, saved, seen_of, tampered, walked, watching


def document(kind, version=1, **values):
    return json.dumps({"format": f"maze-rat {kind}", "version": version, **values})


def start_and_escape(home, name, text):
    """What the game says at its start, after which it has cause to write both settings and records."""
    home.mkdir()
    (home / name).write_text(text)
    with Game() as game:
        said = game.messages
        game.play(level_of("SE"))
        game.tap("m right")
        assert game.shell.settings.muted
        assert game.shell.records.bests
    return said


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("settings.json", "", "not valid JSON"),
        ("settings.json", "[]", "does not hold the expected fields"),
        ("settings.json", document("records"), "'format'"),
        ("records.json", document("records")[:-5], "not valid JSON"),
    ],
)
def test_damaged_settings_and_records_are_set_aside(home, name, text, cause):
    said = start_and_escape(home, name, text)
    (kept,) = home.glob(f"{name}.damaged-*")
    assert kept.read_text() == text
    assert cause in said
    assert kept.name in said
    assert json.loads((home / name).read_text())["version"] == 1


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"solver": "psychic"}, "'solver'"),
        ({"rows": 5000}, "'rows'"),
        ({"order": "E,S"}, "the order must name"),
    ],
)
def test_one_wrong_setting_costs_no_other_and_stays_in_the_file(home, wrong, cause):
    mine = {"cols": 9, "keys": {"hint": "j"}}
    assert cause in start_and_escape(home, "settings.json", document("settings", **mine, **wrong))
    assert open_settings().value == Settings(**mine, muted=True)
    assert json.loads((home / "settings.json").read_text()).items() >= wrong.items()


def test_one_wrong_record_costs_no_other_and_stays_in_the_file(home):
    text = document("records", passed=["cellar.first-crumbs"], bests={"odd": {"stars": 4}})
    assert "'stars'" in start_and_escape(home, "records.json", text)
    stored = json.loads((home / "records.json").read_text())
    assert (stored["passed"], stored["bests"]["odd"], len(stored["bests"])) == (
        ["cellar.first-crumbs"],
        {"stars": 4},
        2,
    )


RECORD = {
    "stars": 3,
    "hinted": False,
    "moves": {"cheese_missed": 0, "value": 21, "hinted": False},
    "time_ms": {"cheese_missed": 0, "value": 5230, "hinted": False},
}
RECORDS = {
    "passed": ["a", "b"],
    "hinted": ["c@4"],
    "counts": {"x": 1, "y": 2},
    "bests": {"a@4": RECORD},
    "opened": ["attic"],
}
GOOD = Record(3, False, Best(0, 21, False), Best(0, 5230, False))


@pytest.mark.parametrize(
    ("wrong", "left"),
    [
        ({"counts": {"x": -1, "y": 2}}, {"counts": {"y": 2}}),
        ({"counts": []}, {"counts": {}}),
        ({"passed": ["a", 7, "b"]}, {}),
        ({"passed": "a"}, {"passed": frozenset()}),
        ({"hinted": [None, "c@4"]}, {}),
        ({"opened": ["attic", 7]}, {}),
        ({"version": "one"}, {}),
        ({"bests": []}, {"bests": {}}),
        ({"bests": {"a@4": RECORD, "b@4": 3}}, {}),
        ({"bests": {"a@4": RECORD | {"hinted": "no"}}}, {}),
        ({"bests": {"a@4": RECORD | {"stars": 4}}}, {"bests": {"a@4": GOOD._replace(stars=1)}}),
        (
            {"bests": {"a@4": RECORD | {"moves": {"value": 2.5}}}},
            {"bests": {"a@4": GOOD._replace(moves=None)}},
        ),
    ],
)
def test_one_wrong_value_in_the_records_costs_only_itself(home, wrong, left):
    home.mkdir()
    (home / "records.json").write_text(document("records", **RECORDS | wrong))
    records = open_records()
    whole = Records(
        {"a@4": GOOD}, frozenset("ab"), frozenset({"c@4"}), {"x": 1, "y": 2}, frozenset({"attic"})
    )
    assert records.value == replace(whole, **left)
    assert "The rest is kept" in records.notices[0]
    records.change(lambda old: old.with_record("a@4", GOOD))
    assert open_records().value == replace(whole, **left | {"bests": whole.bests})
    assert not list(home.glob("*.damaged-*"))


def test_the_map_shows_a_record_that_has_lost_its_time(home):
    home.mkdir()
    bests = {f"{campaign.stages()[0].id}@4": RECORD | {"time_ms": "fast"}}
    (home / "records.json").write_text(document("records", bests=bests))
    with Game() as game:
        game.click("Campaign")
        game.top._select(campaign.stages()[0])
        game.pose("map")
        assert "Fewest moves: 21\nBest time: –" in game.texts


def test_one_wrong_item_in_the_settings_costs_only_itself(home):
    home.mkdir()
    wrong = {"recent": ["a.txt", 5, "\udcff.txt"], "keys": {"hint": "j", "undo": 5}, "theme": "\ud800"}
    (home / "settings.json").write_text(json.dumps(wrong | {"rows": 9}))
    assert open_settings().value == Settings(rows=9, recent=("a.txt", "\udcff.txt"), keys={"hint": "j"})


@pytest.mark.parametrize("kind", ["settings", "records"])
def test_newer_settings_and_records_are_left_alone(home, kind):
    assert "newer Maze Rat" in start_and_escape(home, f"{kind}.json", document(kind, 2))
    assert [path.read_text() for path in home.glob(f"{kind}.json*")] == [document(kind, 2)]


def test_a_setting_that_only_a_later_release_knows_is_kept(home):
    start_and_escape(home, "settings.json", document("settings", whiskers=9))
    assert json.loads((home / "settings.json").read_text()).items() >= {"whiskers": 9, "muted": True}.items()


def test_keys_for_actions_that_cannot_be_rebound_are_passed_over(home):
    keys = {"rub_out": "q", "fly": "w", "menu": "m"}
    assert not start_and_escape(home, "settings.json", document("settings", keys=keys))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_settings_survive_notepad(home, encoding):
    home.mkdir()
    text = '{"format": "maze-rat settings",\r\n"version": 1,\r\n"recent": ["迷宫.txt"]}\r\n'
    (home / "settings.json").write_bytes(text.encode(encoding))
    assert open_settings().value == Settings(recent=("迷宫.txt",))


def test_any_cut_or_changed_byte_of_a_save_is_noticed():
    packed = saved(walked(playing(ITEMS), "E E")).read_bytes()
    for at in range(10, len(packed) - 9):  # The ends hold a few bits that mean nothing.
        with pytest.raises(UserError, match="cut short"):
            saves.unpack(packed[:at])
        with pytest.raises(UserError):
            saves.unpack(packed[:at] + bytes([packed[at] ^ 0xFF]) + packed[at + 1 :])


@pytest.mark.parametrize(
    ("make", "changes", "cause"),
    [
        (playing, {"level/rows": 5}, "'tiles'"),
        (playing, {"level/start": 0}, "inside a wall"),
        (playing, {"level/exits": [-1]}, "'exits'"),
        (playing, {"level/fog": 3}, "'seen'"),
        (playing, {"tiles_bytes": 7}, "'tiles_bytes'"),
        (playing, {"summary/rat": []}, "'rat'"),
        (playing, {"play/runners/0": {"moves": "0", "at_ms": [0]}}, "'moves'"),
        (playing, {"play/runners/0": {"moves": "2", "at_ms": [-1]}}, "'at_ms'"),
        (playing, {"purpose": None, "play/stage": "../../elsewhere"}, "'purpose'"),
        (playing, {"purpose": {"mode": "campaign", "subject": "../../elsewhere"}}, "'purpose'"),
        (playing, {"purpose": {"mode": "endless", "subject": "knitting"}}, "'purpose'"),
        (playing, {"purpose": {"mode": "daily-puzzle", "subject": "2026-02-30"}}, "'purpose'"),
        (playing, {"purpose/mode": "challenge"}, "'purpose'"),
        (playing, {"purpose/mode": "lesson"}, "'purpose'"),
        (playing, {"purpose/mode": "\ud800"}, "is missing or wrong"),
        (playing, {"play": None}, "'play'"),
        (playing, {"level": {}}, "'rows'"),
        (lambda: watching("bfs"), {"purpose/mode": "campaign"}, "'purpose'"),
        (lambda: racing(Opponent.SOLVER), {"play/race/opponent": "friend"}, "'runners'"),
        (lambda: watching("bfs"), {"watch/step": 9999}, "'step'"),
        (lambda: watching("bfs"), {"watch/solvers": ["psychic"]}, "'solvers'"),
        (lambda: watching("bfs"), {"watch/interval_ms": float("nan")}, "'interval_ms'"),
        (lambda: watching("bfs", quiz=True), {}, "'quiz'"),
        (lambda: watching("stack", quiz=True), {"watch/quiz/right": 10**400}, "'quiz'"),
    ],
)
def test_a_run_that_cannot_be_is_refused_though_its_checksum_is_good(make, changes, cause):
    with pytest.raises(UserError, match=f"cannot read slot-1.save: .*{cause}"):
        saves.load(tampered(make(), changes))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "it is cut short"),
        (lambda path: path.write_bytes(path.read_bytes()[:-20]), "it is cut short"),
        (lambda path: path.write_text("Not a save at all"), "it is damaged, or not a save"),
        (lambda path: tampered(playing(), {"version": 4}), "it comes from a newer Maze Rat (format 4)"),
    ],
)
def test_a_bad_save_leaves_the_run_alone_and_outlives_a_save_to_its_slot(game, spoil, cause):
    spoil(path := saved(playing()))
    spoilt = path.read_bytes()
    game.play(replace(LOOPS, name="present"))
    game.tap("right")
    run, before = game.run, repr(seen_of(game.run))
    game.tap("f9")
    assert f"read slot-1.save: {cause}" in game.messages
    assert (game.run, repr(seen_of(game.run)), path.read_bytes()) == (run, before, spoilt)
    game.tap("f5")
    assert saves.load(path).level.name == "present"
    assert [kept.read_bytes() for kept in path.parent.glob("slot-1.save.damaged-*")] == [spoilt]


@pytest.mark.parametrize("make", [os.mkdir, getattr(os, "mkfifo", os.mkdir)])
def test_a_folder_or_a_pipe_in_a_slot_is_refused_without_waiting(make):
    saved(playing(), 2)
    make(saves.slot_path(1))
    assert "it is not a file" in str(saves.summaries()[1])
    assert saves.summaries()[2].mode == "play"
