"""Killed at any moment of a write, a file is the old one or the new one, whole."""

import random
import time

import pytest

from game import formats
from game.errors import UserError
from game.storage import files, library, saves
from game.storage.records import open_records
from game.storage.settings import open_settings
from tests.storage import children
from tests.storage.children import level_number, processes

KILLS_OF_EACH = 50
MOST_TRIES = 3000


def number_of(level):
    assert level.maze == level_number(0).maze
    return int(level.name)


def read_document(document):
    assert not document.notices
    return document.value


def read_records():
    numbers = sorted(map(int, read_document(open_records()).bests))
    assert numbers == list(range(1, len(numbers) + 1))
    return numbers[-1]


WRITES = {
    "slot": (children.write_slot, lambda: number_of(saves.load(saves.slot_path(1)).level)),
    "half-done": (children.write_half_done, lambda: number_of(saves.load(*saves.half_done("hall@4")).level)),
    "puzzle": (
        children.write_puzzle,
        lambda: number_of(formats.read_file(*files.home().glob("puzzles/*.txt")).level),
    ),
    "settings": (children.write_settings, lambda: read_document(open_settings()).seed),
    "records": (children.write_records, read_records),
    "maze": (children.write_maze, lambda: number_of(formats.read_file(*library.my_mazes()).level)),
    "draft": (
        children.write_draft,
        lambda: max(number_of(formats.read_file(path).level) for path in library.drafts()),
    ),
}


def kill_writers(write, read):
    """After each kill in the midst of a write, checks the file and yields."""
    dice = random.Random(6)
    write(1)
    for _try in range(MOST_TRIES):
        begun, done = (processes.RawValue("i", read()) for _counter in range(2))
        ready = processes.Semaphore(0)
        child = processes.Process(target=children.write_for_ever, args=(write, begun, done, ready))
        child.start()
        try:
            assert ready.acquire(timeout=60)
            time.sleep(dice.uniform(0, 0.015))
            assert child.is_alive()
        finally:
            child.kill()
            child.join()
        assert read() in (done.value, begun.value)
        if begun.value > done.value:
            yield


@pytest.mark.parametrize("kind", WRITES)
def test_a_killed_write_leaves_the_old_file_or_the_new(kind, home):
    for kills, _ in enumerate(kill_writers(*WRITES[kind]), 1):
        # A leftover shows that a kill fell between opening the file and renaming it.
        if kills >= KILLS_OF_EACH and any(home.rglob("*.part")):
            return
    pytest.fail("too few kills fell inside a write")


@pytest.mark.skipif(processes.get_start_method() != "fork", reason="the children must inherit the patch")
def test_the_check_catches_a_writer_that_writes_in_place(monkeypatch):
    write, read = WRITES["maze"]
    write(1)
    monkeypatch.setattr(files, "write_whole", lambda path, data: path.write_bytes(data))
    with pytest.raises((UserError, AssertionError)):
        list(kill_writers(write, read))


def test_leftovers_are_swept_once_no_writer_can_own_them(home, monkeypatch):
    home.mkdir()
    (leftover := home / ".maze-rat-0123456789ab.part").touch()
    children.write_settings(1)
    assert leftover.exists()
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    children.write_settings(2)
    assert not leftover.exists()
