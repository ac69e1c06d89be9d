"""Save files. Each is one gzip stream: a line of JSON, the tiles, and with fog the blocks seen."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.errors import UserError
from game.i18n import _
from game.maze import MAX_SIDE
from game.pieces import cut, frozen
from game.progress import Progress, portion, quietly
from game.rules.play import PlayRun
from game.rules.run import Run
from game.storage import fields, files
from game.storage.snapshot import Snapshot, capture, check_length, length_of, restore
from game.storage.summary import Summary

VERSION = 2
SLOTS = range(1, 10)
MAX_SAVE_BYTES = 64 << 20
MAX_UNPACKED_BYTES = 50 << 20  # The longest line of JSON and two of the largest grids.
REPLAYING_FROM = 0.05  # Of the progress of a load. Unpacking comes before it.

_MAX_GRID = (MAX_SIDE + 2) ** 2
_PACKED_PIECE = 1 << 14
_GZIP = 16 + zlib.MAX_WBITS
_CHUNK = 1 << 20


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


def level_path(stage: str) -> Path:
    """Where a level waits that was left half done."""
    return files.home() / "saves" / "levels" / f"{stage}.save"


def forget_level(stage: str, progress: Progress = quietly) -> None:
    with files.writing(level_path(stage)):
        files.remove(level_path(stage))


def half_done() -> set[str]:
    return {path.stem for path in files.newest_first(files.home() / "saves" / "levels", "*.save")}


def ghost_path(record_key: str) -> Path:
    """A ghost is the save of a maze's fastest run."""
    return files.home() / "ghosts" / f"{record_key}.save"


def latest_ghost() -> Path | None:
    return next(iter(files.newest_first(files.home() / "ghosts", "*.save")), None)


def writer(run: Run, *paths: Path) -> Callable[[Progress], None]:
    """Captures `run` now. The function returned does the slow part, on any thread."""
    snapshot, summary = capture(run), Summary.of(run)
    length = length_of(run)
    # A level that is not half done has nothing to resume, and a lesson must not replace a game.
    cleared = level_path(run.stage).parent if isinstance(run, PlayRun) and not run.half_done else None
    spared = None if isinstance(run, PlayRun) else autosave_path()

    def write(progress: Progress) -> None:
        check_length(*length)
        data = pack(snapshot, summary, portion(progress, 0, 0.7))
        for path in paths:
            with files.writing(path):
                found = _summary(path, portion(progress, 0.7, 1)) if path.is_file() else None
                if isinstance(found, UserError):
                    files.set_aside(path)  # A later release, or a repair, may yet read it.
                if path.parent == cleared:
                    files.remove(path)
                elif not (path == spared and isinstance(found, Summary) and found.unfinished_game):
                    files.write_whole(path, data)

    return write


def load(path: Path, progress: Progress = quietly) -> Run:
    with _reading(path, portion(progress, 0, REPLAYING_FROM)) as (snapshot, _about):
        return restore(snapshot, portion(progress, REPLAYING_FROM, 1))


def summaries(progress: Progress = quietly) -> dict[int, Summary | UserError]:
    """For each slot that is not empty, what it holds or why it cannot be read."""
    return {slot: _summary(slot_path(slot), progress) for slot in SLOTS if files.exists(slot_path(slot))}


def _summary(path: Path, progress: Progress) -> Summary | UserError:
    try:
        with _reading(path, progress) as (_snapshot, summary):
            return summary
    except UserError as error:
        return error


def pack(snapshot: Snapshot, summary: Summary, progress: Progress = quietly) -> bytes:
    sizes = {"tiles_bytes": len(snapshot.tiles), "seen_bytes": sum(map(len, snapshot.seen))}
    about = {name: value for name, value in summary._asdict().items() if name != "place"}
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=1, mtime=0) as stream:
        stream.write(fields.dump("save", snapshot.version, {"summary": about, **snapshot.values, **sizes}))
        tiles = memoryview(snapshot.tiles)
        chunks: list[bytes | memoryview] = [
            *(tiles[at : at + _CHUNK] for at in range(0, len(tiles), _CHUNK)),
            *snapshot.seen,
        ]
        for count, chunk in enumerate(chunks):
            progress(count / len(chunks))
            stream.write(chunk)
    return packed.getvalue()


def unpack(packed: bytes, progress: Progress = quietly) -> tuple[Snapshot, Summary]:
    """Inflates no more than a save can hold. The gzip module would crawl through padding byte by byte."""
    inflater = zlib.decompressobj(_GZIP)
    pieces, room = [], MAX_UNPACKED_BYTES
    try:
        for at in range(0, len(packed), _PACKED_PIECE):
            progress(at / len(packed))
            pieces.append(inflater.decompress(packed[at : at + _PACKED_PIECE], room))
            if (room := room - len(pieces[-1])) == 0 or inflater.eof:
                break
    except zlib.error as error:
        raise UserError(_("it is damaged, or not a save")) from error
    data = b"".join(pieces)
    if not inflater.eof and len(data) < MAX_UNPACKED_BYTES:
        raise UserError(_("it is cut short"))
    tiles_at = data.find(b"\n") + 1 or len(data)
    header = fields.parse(data[:tiles_at], "save", VERSION)
    seen_at = tiles_at + header.whole("tiles_bytes", 0, _MAX_GRID)
    if not inflater.eof or seen_at + header.whole("seen_bytes", 0, _MAX_GRID) != len(data):
        raise fields.bad_field("tiles_bytes")
    tiles, seen = frozen(memoryview(data)[tiles_at:seen_at]), cut(memoryview(data)[seen_at:])
    return Snapshot(header.values, tiles, seen), Summary.read(
        header.child("summary"), header.child("level").get("place", str)
    )


@contextmanager
def _reading(path: Path, progress: Progress) -> Iterator[tuple[Snapshot, Summary]]:
    try:
        yield unpack(files.read_whole(path, MAX_SAVE_BYTES), progress)
    except (OSError, UserError) as error:
        raise files.unreadable(path.name, error) from error
