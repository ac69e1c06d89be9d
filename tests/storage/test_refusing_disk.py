"""A full disk or a folder that cannot be written: a message, the old files whole, and play goes on."""

import sys
import threading

import pygame
import pytest
from filelock import FileLock

from game import formats
from game.jobs import RETRY_EVERY_MS
from game.scenes.editor import editing
from game.storage import files, library, saves
from game.storage.records import open_records
from game.storage.settings import open_settings
from tests.harness import Game, level_of
from tests.storage import children
from tests.storage.children import processes
from tests.storage.runs import LOOPS
from tests.test_crash import Script, tap, wait


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on file size to set")
@pytest.mark.parametrize("write", [children.write_slot, children.write_maze, children.write_draft])
def test_a_write_that_the_system_cuts_short_changes_nothing(write, home):
    write(1)
    before, answers = contents(home), processes.SimpleQueue()
    child = processes.Process(target=children.write_past_the_size_limit, args=(write, answers))
    child.start()
    child.join()
    assert child.exitcode == 0
    assert answers.get().endswith("File too large")
    assert contents(home) == before


def test_a_full_disk_keeps_the_old_save_and_says_so(game, disk, home):
    game.play(LOOPS)
    game.tap("f5")
    before, disk.full = contents(home), True
    game.tap("right f5")
    assert "slot-1.save: No space left on device" in game.messages
    assert contents(home) == before
    game.tap("right")
    assert game.rat == (1, 3)


def test_the_whole_game_works_with_a_home_that_cannot_be_written(home):
    home.write_text("A file stands where the folder should be.")
    with Game() as game:
        game.play(level_of("S.E"))
        game.tap("f5")
        assert "slot-1.save" in game.messages
        game.tap("m right right")
        game.wait(1000)
        assert game.screen == "WinStrip"
        assert game.shell.settings.muted
        assert len(game.shell.records.bests) == 1


def test_refused_settings_are_reported_once_and_written_with_the_next_change(game, disk):
    disk.full = True
    game.shell.profile.change(rows=5)
    game.shell.profile.change(cols=6)
    game.frame()
    assert game.messages.count("No space left") == 1
    disk.full = False
    game.shell.profile.change(fog=7)
    game.frame()
    stored = open_settings().value
    assert (stored.rows, stored.cols, stored.fog) == (5, 6, 7)


def test_a_refused_record_is_written_on_the_way_out(disk):
    with Game() as game:
        disk.full = True
        game.play(level_of("SE"))
        game.tap("right")
        disk.full = False
    assert len(open_records().value.bests) == 1


def test_a_refused_autosave_is_tried_again_though_nothing_has_changed(disk):
    with Game() as game:
        game.play(LOOPS)
        disk.full = True
        game.tap("right escape")
        assert "auto.save: No space left on device" in game.messages
        disk.full = False
    assert len(saves.load(saves.autosave_path()).player.moves) == 1


def test_refused_autosaves_are_written_after_their_runs_were_left(disk):
    with Game() as game:
        disk.full = True
        for level in LOOPS, level_of("S..E"):
            game.play(level)
            game.tap("right")
        game.watch(level_of("S...E"), paused=True)
        game.tap("right")
        game.go_home()
        disk.full = False
    assert {saves.load(path).level.maze.cols for path in saves.half_done()} == {9, 4}
    assert saves.load(saves.autosave_path()).level.maze.cols == 4
    assert saves.load(saves.watched_path()).step == 1


def test_refused_writes_land_by_themselves_once_there_is_room(game, disk):
    disk.full = True
    game.play(LOOPS)
    game.tap("right")
    game.shell.profile.record(lambda records: records.with_passed("hall"))
    game.go_home()
    game.wait(2 * RETRY_EVERY_MS)
    disk.full = False
    game.wait(RETRY_EVERY_MS)
    assert len(saves.load(saves.autosave_path()).played) == 1
    assert open_records().value.passed == {"hall"}


def test_a_record_that_is_refused_to_the_end_is_reported(disk, capsys):
    with Game() as game:
        disk.full = True
        game.shell.profile.record(lambda records: records.with_passed("hall"))
    assert "records.json: No space left on device" in capsys.readouterr().err


@pytest.mark.parametrize(("room_made", "keys"), [(True, ["return"]), (False, ["return", "down", "return"])])
def test_quitting_asks_before_it_loses_anything(disk, room_made, keys):
    def close_with_a_full_disk(shell):
        disk.full = True
        shell.profile.record(lambda records: records.with_passed("hall"))
        for kind in pygame.WINDOWCLOSE, pygame.QUIT:
            pygame.event.post(pygame.Event(kind))

    def read(shell):
        asked.append(shell.stack.top.message)
        disk.full = not room_made

    def stay(shell):
        asked.append("still running")

    asked = []
    answers = [deed for key in keys for deed in (tap(key), wait)]
    script = Script(wait, close_with_a_full_disk, wait, read, *answers, wait, stay)
    assert (script.status, len(asked)) == (0, 1)
    assert "records.json: No space left on device" in asked[0]
    assert open_records().value.passed == ({"hall"} if room_made else set())


def test_a_refused_draft_is_tried_again(game, disk):
    editing.edit(game.shell, LOOPS)
    disk.full = True
    game.tap("right space")
    game.wait(1000)
    assert game.messages.count("No space left on device") == 1
    disk.full = False
    game.wait(RETRY_EVERY_MS)
    assert formats.read_file(*library.drafts()).level.maze == game.top.sketch.level.maze != LOOPS.maze


def test_a_run_that_cannot_be_kept_at_the_end_is_reported(disk, capsys):
    with Game() as game:
        game.play(LOOPS)
        game.tap("right")
        disk.full = True
    assert "Your work could not be saved." in capsys.readouterr().err


def test_closing_the_window_waits_for_a_slow_quicksave(monkeypatch):
    go, pack = threading.Event(), saves.pack
    monkeypatch.setattr(saves, "pack", lambda *what: go.wait() and pack(*what))
    with Game() as game:
        game.play(LOOPS)
        game.settles = False
        game.tap("f5")
        game.wait(300)
        game.post(pygame.Event(pygame.QUIT))
        assert (game.screen, game.shell.quitting) == ("WorkingDialog", True)
        threading.Timer(0.2, go.set).start()
    assert saves.load(saves.slot_path(1)).level.maze == LOOPS.maze


def test_a_cancelled_slow_save_cannot_replace_a_newer_one(game, monkeypatch):
    go, write_whole, first = threading.Event(), files.write_whole, threading.Event()

    def slow_at_first(path, data):
        if not first.is_set():
            first.set()
            go.wait()
        write_whole(path, data)

    game.play(LOOPS)
    monkeypatch.setattr(files, "write_whole", slow_at_first)
    game.settles = False
    game.tap("f5")
    first.wait()
    game.wait(300)
    game.click("Cancel")
    game.tap("right right down f5")
    game.top.job.wait(0.1)
    go.set()
    game.settle()
    assert saves.summaries()[1].steps == 3


def test_a_disk_that_fills_up_again_is_reported_again(game, disk):
    game.play(LOOPS)
    warned = []
    for disk.full, keys in (True, "right"), (True, "left"), (False, "right"), (True, "left"):
        game.shell.toasts.showing.clear()
        game.tap(f"{keys} escape escape")
        warned.append("No space left" in game.messages)
    assert warned == [True, False, False, True]


def test_a_lock_that_is_held_elsewhere_holds_up_no_frame(game, home):
    home.mkdir()
    game.settles = False
    with FileLock(home / "settings.lock"):
        game.tap("m")
        game.wait(200)
        assert (game.shell.settings.muted, game.messages, len(game.shell.jobs.pending)) == (
            True,
            "Sound off",
            1,
        )
    game.settle()
    assert open_settings().value.muted
