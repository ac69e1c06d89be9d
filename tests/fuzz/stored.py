"""Fuzz targets for what the game stores, and for share codes. What is accepted must also bear being shown."""

import atexit
import base64
import gzip
import json
import os
import tempfile
import zlib
from functools import cache

import atheris

from game.errors import UserError
from game.generators import codes
from game.maze import TILES
from game.progress import quietly
from game.scenes.core.requests import ShowRun
from game.storage import fields, records, saves, settings, sharing
from game.storage.snapshot import capture, restore
from game.ui.board.miniatures import picture_of
from tests.harness import Game, level_of
from tests.storage.runs import opened, seen_of
from tests.storage.version_1 import FOLDER

_ODD_VALUES = [
    None, True, False, 0, 1, -1, 0.01, 4096, 2**31, 2**53, 10**400, float("nan"), float("inf"),
    "", " ", "\0", "\ud800", "迷宫", "{0}", "x" * 5000, "8", "ghost", "friend", "stack", "rub_out",
    [], [""], {},
]  # fmt: skip
_SAMPLES = sorted(FOLDER.parent.rglob("*.save"))


@cache
def _game():
    home = tempfile.TemporaryDirectory()
    atexit.register(home.cleanup)
    os.environ.update(MAZE_RAT_HOME=home.name, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    return Game()


def _show(scenario):
    game = _game()
    try:
        scenario(game)
    except UserError as error:  # Which the fuzzer would take for a proper refusal.
        raise AssertionError("accepted, and then it could not be shown") from error
    if scenes := game.shell.stack.scenes[1:]:
        game.shell.stack.pop(scenes[0])


def _places(holder):
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])


def _mutate(values, source):
    """Changes a few values. Changing bytes would seldom get past the JSON parser."""
    for _change in range(source.ConsumeIntInRange(1, 4)):
        places = list(_places(values))
        holder, key = source.PickValueInList(places)
        old, how = holder[key], source.ConsumeIntInRange(0, 4)
        if how == 0:
            holder[key] = json.loads(json.dumps(source.PickValueInList(_ODD_VALUES)))
        elif how == 1:
            other, other_key = source.PickValueInList(places)
            holder[key] = json.loads(json.dumps(other[other_key]))
        elif how == 2 and isinstance(key, str):
            holder[str(source.PickValueInList(_ODD_VALUES))] = holder.pop(key)
        elif isinstance(old, bool):
            holder[key] = not old
        elif isinstance(old, int):
            holder[key] = old + source.ConsumeInt(source.ConsumeIntInRange(1, 4))
        elif isinstance(old, str):
            holder[key] = old[: source.ConsumeIntInRange(0, len(old))] + source.ConsumeUnicode(3)
    return json.dumps(values).encode()


def save_container(data):
    restore(saves.unpack(data), quietly)


def save_content(data):
    """A sample with other values and tiles, packed again so that its checksum is good."""
    source = atheris.FuzzedDataProvider(data)
    header, grids = opened(source.PickValueInList(_SAMPLES).read_bytes())
    line, grids = _mutate(header, source), bytearray(grids)
    for _change in range(source.ConsumeIntInRange(0, 3)):
        grids[source.ConsumeIntInRange(0, len(grids) - 1)] = source.PickValueInList([*TILES, 0, 1, 255])
    snapshot = saves.unpack(gzip.compress(line + b"\n" + grids, 1))
    run = restore(snapshot, quietly)

    def scenario(game):
        again = saves.unpack(saves.pack(capture(run)))
        assert seen_of(restore(again, quietly)) == seen_of(run)
        picture_of(snapshot.header.summary.thumbnail, game.shell.appearance.palette())((60, 40))
        game.shell.go(ShowRun(run))
        game.frame(100)
        game.tap("right down u return return")

    _show(scenario)


def _document(data, kind, module):
    """The bytes themselves if they look like a file, or else the sample changed as they say."""
    if b"{" not in data[:4]:
        data = _mutate(json.loads((FOLDER / f"{kind}.json").read_bytes()), atheris.FuzzedDataProvider(data))
    return module.decode(fields.parse(data, kind, module.VERSION))


def settings_file(data):
    found = _document(data, "settings", settings)

    def scenario(game):
        found.recipe(1)
        game.shell.profile.change(**vars(found) | {"fullscreen": False})
        game.play(level_of("S.E"))

    _show(scenario)


def records_file(data):
    found = _document(data, "records", records)

    def scenario(game):
        game.shell.profile.records.value = found
        game.click("Campaign")

    _show(scenario)


def share_code(data):
    """As typed, or with the check symbols mended, since hardly any change would get past them."""
    text = data[1:].decode(errors="replace")
    if data and data[0] % 2:
        text = "1" + "".join(codes._SYMBOLS[byte % 32] for byte in data[1:])
        text += codes._check(text)
    recipe = codes.decode(text)
    assert codes.decode(codes.encode(recipe)) == recipe


def level_code(data):
    """As pasted, or any content with a good checksum, since hardly any change would get past that."""
    message = "RAT2-" + data.decode(errors="replace")
    if len(data) % 8:
        packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
        packed = zlib.crc32(data).to_bytes(4) + packer.compress(data) + packer.flush()
        message = "RAT2-" + base64.b32encode(packed).decode()
    level = sharing.decode(message)
    assert sharing.decode(sharing.encode(level)).maze == level.maze


_SAVES = "v1/*/*.save"  # Being compressed, they also serve as random bytes to start from.
TARGETS = {
    "save-container": (save_container, [_SAVES]),
    "save-content": (save_content, [_SAVES]),
    "settings": (settings_file, ["v1/settings.json", _SAVES]),
    "records": (records_file, ["v1/records.json", _SAVES]),
    "share-code": (share_code, []),
    "level-code": (level_code, ["../../levels/campaign/*/*.txt"]),
}
