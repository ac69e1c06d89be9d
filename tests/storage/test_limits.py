"""Past a limit the refusal comes before the work, and takes little memory."""

import gzip
import os
import tracemalloc
import zlib

import pytest

from game.errors import UserError
from game.level import Level
from game.maze import Maze
from game.rules.play import PlayRun
from game.rules.rivals import Opponent, Race
from game.storage import fields, header, saves, snapshot
from game.storage.records import open_records
from game.storage.settings import Settings, open_settings
from tests.harness import level_of
from tests.storage.runs import playing, racing, saved, seen_of, tampered, walked

THREE_GB = 3 << 30
HOSTILE_JSON = {
    "deep": (b"[" * 100_000 + b"]" * 100_000, "not valid JSON"),
    "huge number": (b'{"version": ' + b"9" * 1_000_000 + b"}", "not valid JSON"),
    "many lists": (b"[" + b"[[]]," * 3_000_000 + b"0]", "more than 500000 brackets"),
    "long": (b" " * (17 << 20), "larger than 16 MB"),
}


def refusal(path):
    """Why the save will not load, having checked that no replaying and little memory went into that."""
    shares = []
    tracemalloc.start()
    try:
        with pytest.raises(UserError) as refused:
            saves.load(path, shares.append)
        assert tracemalloc.get_traced_memory()[1] < 200 << 20
    finally:
        tracemalloc.stop()
    assert all(share < saves.REPLAYING_FROM for share in shares)
    return str(refused.value)


def test_a_replay_shows_in_the_progress():
    shares = []
    saves.load(saved(walked(playing(), "wait")), shares.append)
    assert max(shares) >= saves.REPLAYING_FROM


def test_a_3_gb_save():
    os.truncate(path := saved(playing()), THREE_GB)
    assert "larger than 64 MB" in refusal(path)
    path.unlink()


@pytest.mark.parametrize("opener", [open_settings, open_records])
def test_3_gb_of_settings_or_records(opener, home):
    first = opener()
    first.change(lambda value: value)
    os.truncate(first.path, THREE_GB)
    assert "larger than 16 MB" in opener().notices[0]
    (kept,) = home.glob("*.damaged-*")
    assert kept.stat().st_size == THREE_GB
    kept.unlink()


def test_padding_after_a_whole_save_is_not_crawled_through():
    run = playing()
    os.truncate(path := saved(run), saves.MAX_SAVE_BYTES)
    assert seen_of(saves.load(path)) == seen_of(run)


@pytest.mark.parametrize(("after_a_save", "cause"), [(False, "larger than 16 MB"), (True, "'tiles_bytes'")])
def test_a_bomb_of_3_gb(after_a_save, cause):
    path, packer = saved(playing()), zlib.compressobj(wbits=31)
    first, megabyte = (
        packer.compress(data) + packer.flush(zlib.Z_FULL_FLUSH)
        for data in (gzip.decompress(path.read_bytes()) if after_a_save else b" ", bytes(1 << 20))
    )
    path.write_bytes(first + megabyte * (THREE_GB >> 20))
    assert cause in refusal(path)


@pytest.mark.parametrize("name", HOSTILE_JSON)
def test_hostile_json(name, home):
    data, cause = HOSTILE_JSON[name]
    (path := saved(playing())).write_bytes(gzip.compress(data + b"\n", 1))
    assert cause in refusal(path)
    (home / "settings.json").write_bytes(data)
    settings = open_settings()
    assert cause in settings.notices[0]
    assert settings.value == Settings()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"level/rows": 4097}, "'rows'"),
        ({"seen_bytes": THREE_GB}, "'seen_bytes'"),
        ({"elapsed_ms": 2**53}, "'elapsed_ms'"),
        ({"elapsed_ms": 10**4000}, "'elapsed_ms'"),
        ({"elapsed_ms": -1}, "'elapsed_ms'"),
        ({"play/race/pace_ms": 0}, "'pace_ms'"),
        ({"play/runners/0": {"moves": "w" * 500_001, "at_ms": [0] * 500_001}}, "too long"),
        ({"play/race/ghost": {"moves": "w" * 500_001, "at_ms": [0] * 500_001}}, "too long"),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, dict) else "",
)
def test_values_past_their_limits(changes, cause):
    assert cause in refusal(tampered(racing(Opponent.SOLVER), changes))


def test_a_solver_rat_catches_up_with_any_clock_by_stages_that_can_be_cancelled():
    run = playing(race=Race(Opponent.SOLVER))
    shares = []
    assert saves.load(tampered(run, {"elapsed_ms": header.MAX_CLOCK_MS}), shares.append).rival.escaped
    assert len(shares) > 1000


def test_long_slides_count_as_the_blocks_that_they_cover(monkeypatch):
    monkeypatch.setattr(snapshot, "MAX_FOOTSTEPS", 1000)
    rink = level_of("S" + "=" * 99 + ". E" + "#" * 100)
    path = tampered(playing(rink), {"play/runners/0": {"moves": "26" * 6, "at_ms": [0] * 12}})
    with pytest.raises(UserError, match="too long"):
        saves.load(path)


def test_a_run_too_long_to_load_does_not_replace_a_save(monkeypatch):
    monkeypatch.setattr(snapshot, "MAX_MOVES", 2)
    run = walked(playing(), "E W")
    path = saved(run)
    with pytest.raises(UserError, match="too long"):
        saved(walked(run, "E"))
    assert len(saves.load(path).player.moves) == 2


def test_the_largest_maze_with_fog_fits_the_limits():
    maze = Maze.from_rows([b"." * 4096] * 4096)
    run = walked(PlayRun(Level(maze, fog=3, moves=playing().moves)), "E S")
    assert seen_of(saves.load(saved(run))) == seen_of(run)
    assert fields.MAX_JSON_BYTES + 2 * len(maze.tiles) <= saves.MAX_UNPACKED_BYTES
