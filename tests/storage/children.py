"""Real processes for the tests to start, kill, starve and set against each other."""

import multiprocessing
import sys
from dataclasses import replace
from functools import cache

from game.errors import UserError
from game.level import Level
from game.maze import Maze
from game.progress import quietly
from game.rules.play import PlayRun
from game.rules.purpose import ModeName, Purpose
from game.scenes.puzzles.supply import Order
from game.storage import library, saves
from game.storage.records import Best, Record, open_records
from game.storage.settings import open_settings
from game.storage.workfile import Workfile
from tests.storage.runs import saved, walked, watching

processes = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")

RECORD = Record(2, False, Best(0, 12, False), Best(0, 3400, False))
_HALL = Maze.from_rows([b"." * 100] * 100)


def level_number(number):
    return Level(_HALL, name=str(number))


def write_slot(number):
    saved(watching("stack", level=level_number(number)))


def write_settings(number):
    open_settings().change(lambda settings: replace(settings, seed=number))


def write_records(number):
    open_records().change(lambda records: records.with_record(str(number), RECORD))


def write_half_done(number):
    run = walked(PlayRun(level_number(number), purpose=Purpose(ModeName.CAMPAIGN, "hall")), "E")
    save = saves.Save(run)
    for path in saves.autosave_path(), saves.half_done_path(run):
        save.write(path)


def write_puzzle(number):
    library.write_level(Order("hall", "yarn", 1, 1).path, level_number(number))


def write_maze(number):
    Workfile(level_number(0)).save(library.my_maze_path("hall"), level_number(number))


def write_draft(number):
    _workfile(library.my_maze_path("hall")).draft_update(level_number(number))(quietly)


@cache
def _workfile(path):
    return Workfile(level_number(0), path)


def write_for_ever(write, begun, done, ready):
    """Writes the next number again and again, and keeps the parent told how far it is."""
    ready.release()
    while True:
        begun.value += 1
        write(begun.value)
        done.value = begun.value


def write_past_the_size_limit(write, answers):
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
    try:
        write(2)
    except UserError as error:
        answers.put(str(error))
    else:
        answers.put("")


def play_beside_another_copy(name, setting, together):
    """Thirty escapes, changes of one setting and autosaves, from files that were opened once at the start."""
    settings, records = open_settings(), open_records()
    autosave = saves.Save(watching("stack", level=level_number(name)))
    together.wait(60)
    for count in range(1, 31):
        key = f"{name} {count}"
        records.change(lambda old, key=key: old.with_record(key, RECORD).with_passed(key))
        settings.change(lambda old, count=count: replace(old, **{setting: count}))
        autosave.write(saves.autosave_path())
