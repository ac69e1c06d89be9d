"""Save files. Each is one gzip stream: a line of JSON, the tiles, and with fog the blocks seen."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

import msgspec

from game.errors import UserError
from game.i18n import _
from game.progress import Progress, portion, quietly
from game.rules.play import PlayRun
from game.rules.run import Run
from game.storage import fields, files
from game.storage.header import VERSION, Header
from game.storage.records import run_key
from game.storage.snapshot import PlayBack, Snapshot, capture, check_length, length_of, restore
from game.storage.summary import Summary

SLOTS = range(1, 10)
MAX_SAVE_BYTES = 64 << 20
MAX_UNPACKED_BYTES = 50 << 20  # The longest line of JSON and two of the largest grids.
REPLAYING_FROM = 0.05  # Of the progress of a load. Unpacking comes before it.

_GZIP = 16 + zlib.MAX_WBITS


def slot_path(slot: int) -> Path:
    return files.home() / "saves" / f"slot-{slot}.save"


def filled_slot(slot: int) -> Path:
    if not files.exists(slot_path(slot)):
        raise UserError(_("slot {slot} is empty", slot=slot))
    return slot_path(slot)


def autosave_path() -> Path:
    return files.home() / "saves" / "auto.save"


def watched_path() -> Path:
    """The run last watched, which is not always the one to continue."""
    return files.home() / "saves" / "watched.save"


def half_done_path(run: PlayRun) -> Path:
    """Each maze has a file for each rule of moves, and for races, so that no other game replaces it."""
    return files.home() / "saves" / "levels" / f"{run_key(run)}{'-race' if run.race else ''}.save"


def half_done(keys: str = "*") -> list[Path]:
    """The games left half done whose record keys match the pattern, newest first."""
    return files.newest_first(files.home() / "saves" / "levels", f"{keys}.save")


def rename_old_levels(progress: Progress) -> None:
    """Release 1.0 left the rule of moves out of these names, and had one name for all puzzles of a kind."""
    for path in half_done():
        if "@" not in path.name:
            with suppress(UserError, OSError):  # It stays as it is, and is still listed under Saves.
                run = load(path, progress)
                if isinstance(run, PlayRun) and not files.exists(half_done_path(run)):
                    files.rename(path, half_done_path(run))


def ghost_path(record_key: str) -> Path:
    """A ghost is the save of a maze's fastest run."""
    return files.home() / "ghosts" / f"{record_key}.save"


def latest_ghost() -> Path | None:
    return next(iter(files.newest_first(files.home() / "ghosts", "*.save")), None)


class Save:
    """A run as it is at this moment. `write` does the slow part, on any thread."""

    def __init__(self, run: Run) -> None:
        self._snapshot, self._length = capture(run), length_of(run)
        self._watched = not isinstance(run, PlayRun)
        self._done_with = half_done_path(run) if isinstance(run, PlayRun) and not run.half_done else None

    @cached_property
    def _packed(self) -> bytes:
        check_length(*self._length)
        return pack(self._snapshot)

    def write(self, path: Path, progress: Progress = quietly) -> None:
        with files.writing(path):
            old = summary(path) if path.is_file() else None
            if isinstance(old, UserError):
                files.set_aside(path)  # A later release, or a repair, may yet read it.
            if self._watched and path == autosave_path() and isinstance(old, Summary) and old.unfinished_game:
                return  # A lesson must not take a game's place behind Continue.
            if path == self._done_with:
                files.remove(path)
            else:
                packed = self._packed
                progress(0.9)  # The last moment to cancel.
                files.write_whole(path, packed)


def load(path: Path, progress: Progress = quietly, play_back: PlayBack | None = None) -> Run:
    with _reading(path) as snapshot:
        return restore(snapshot, portion(progress, REPLAYING_FROM, 1), play_back)


def summary(path: Path) -> Summary | UserError:
    """What a save holds, or why it cannot be read."""
    try:
        with _reading(path) as snapshot:
            level = snapshot.header.level
            return msgspec.structs.replace(
                snapshot.header.summary, place=level.place, clockwork=level.lay > 0
            )
    except UserError as error:
        return error


def summaries(progress: Progress = quietly) -> dict[int, Summary | UserError]:
    """Of the slots that are not empty."""
    found = {}
    for slot in SLOTS:
        progress((slot - 1) / len(SLOTS))
        if files.exists(slot_path(slot)):
            found[slot] = summary(slot_path(slot))
    return found


def pack(snapshot: Snapshot) -> bytes:
    line = fields.dump("save", VERSION, msgspec.to_builtins(snapshot.header))
    return gzip.compress(b"".join([line, snapshot.tiles, snapshot.seen]), compresslevel=1, mtime=0)


def unpack(packed: bytes) -> Snapshot:
    """Inflates no more than a save can hold, which the gzip module cannot be told."""
    inflater = zlib.decompressobj(_GZIP)
    try:
        data = inflater.decompress(packed, MAX_UNPACKED_BYTES)
    except zlib.error as error:
        raise UserError(_("it is damaged, or not a save")) from error
    if not inflater.eof and len(data) < MAX_UNPACKED_BYTES:
        raise UserError(_("it is cut short"))
    tiles_at = data.find(b"\n") + 1 or len(data)
    header = fields.checked(fields.parse(data[:tiles_at], "save", VERSION).values, Header, "save")
    seen_at = tiles_at + header.tiles_bytes
    if not inflater.eof or seen_at + header.seen_bytes != len(data):
        raise fields.bad_field("tiles_bytes")
    return Snapshot(header, data[tiles_at:seen_at], data[seen_at:])


@contextmanager
def _reading(path: Path) -> Iterator[Snapshot]:
    try:
        yield unpack(files.read_whole(path, MAX_SAVE_BYTES))
    except (OSError, UserError) as error:
        raise files.unreadable(path.name, error) from error
