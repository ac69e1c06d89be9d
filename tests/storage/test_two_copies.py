"""Two copies of the game at once: neither wipes the other's work."""

from dataclasses import replace

import pytest

from game import formats
from game.progress import quietly
from game.storage import library, saves
from game.storage.records import Best, open_records
from game.storage.settings import open_settings
from game.storage.workfile import Workfile
from tests.storage import children
from tests.storage.children import RECORD, processes
from tests.storage.runs import LOOPS


@pytest.mark.parametrize("found", [None, b"{damaged"])
def test_two_processes_keep_each_others_records_and_settings(found, home):
    if found:
        home.mkdir()
        (home / "records.json").write_bytes(found)
    together = processes.Barrier(2)
    copies = [
        processes.Process(target=children.play_beside_another_copy, args=(name, setting, together))
        for name, setting in (("one", "walls"), ("two", "mud"))
    ]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert [copy.exitcode for copy in copies] == [0, 0]
    records, settings = open_records().value, open_settings().value
    assert len(records.bests) == len(records.passed) == 60
    assert (settings.walls, settings.mud) == (30, 30)
    assert saves.load(saves.autosave_path()).level.name in ("one", "two")
    assert [path.read_bytes() for path in home.rglob("*.damaged-*")] == ([found] if found else [])


def test_on_one_maze_the_best_of_each_figure_stays():
    one, two = open_records(), open_records()
    shorter, quicker = (
        RECORD._replace(stars=3, moves=Best(0, 9, False)),
        RECORD._replace(time_ms=Best(0, 5, False)),
    )
    one.change(lambda records: records.with_record("maze", shorter))
    two.change(lambda records: records.with_record("maze", quicker))
    assert open_records().value.bests == {"maze": shorter._replace(time_ms=quicker.time_ms)}


def test_an_order_is_never_stored_with_the_other_copys_rule(game):
    game.click("Settings", "Rules")
    game.top.focus = next(
        i for i, control in enumerate(game.top.controls) if control.text == "Direction order"
    )
    game.tap("return")
    open_settings().change(lambda settings: replace(settings, moves="8"))
    game.click("N", "W", "S", "E")
    stored = open_settings()
    assert (stored.notices, stored.value.moves, stored.value.order) == ([], "4", "N,W,S,E")


def drafted(workfile, level):
    if update := workfile.draft_update(level):
        update(quietly)
    return sorted(formats.read_file(path).level.name for path in library.drafts())


def test_recovering_a_draft_that_is_still_being_edited_takes_nothing_from_its_editor():
    first, firsts_work = Workfile(LOOPS), replace(LOOPS, name="first")
    assert drafted(first, firsts_work) == ["first"]
    second = Workfile(firsts_work, draft=library.drafts()[0])
    assert drafted(second, replace(LOOPS, name="second")) == ["second"]
    assert drafted(first, firsts_work) == ["first", "second"]
    second.saved = LOOPS
    assert drafted(second, LOOPS) == ["first"]


def test_an_editor_notices_that_the_other_copy_has_saved_over_its_file():
    path, first, second = library.my_maze_path("mine"), Workfile(LOOPS), Workfile(LOOPS)
    first.save(path, LOOPS)
    assert (first.would_overwrite(path), second.would_overwrite(path)) == (False, True)
    second.save(path, replace(LOOPS, name="another"))
    assert first.would_overwrite(path)
