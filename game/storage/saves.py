"""Save files. Each is one gzip stream: a line of JSON, the tiles, and with fog the blocks seen."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from game.errors import UserError
from game.i18n import _
from game.maze import MAX_SIDE
from game.progress import Progress, portion, quietly
from game.rules.run import Run
from game.storage import fields, files
from game.storage.snapshot import Snapshot, capture, restore
from game.storage.summary import Summary

VERSION = 1
SLOTS = range(1, 10)
MAX_SAVE_BYTES = 64 << 20

_MAX_GRID = (MAX_SIDE + 2) ** 2
_CHUNK = 1 << 20


def slot_path(slot: int) -> Path:
    return files.home() / "saves" / f"slot-{slot}.save"


def autosave_path() -> Path:
    return files.home() / "saves" / "auto.save"


def ghost_path(record_key: str) -> Path:
    """A ghost is the save of a maze's fastest run."""
    return files.home() / "ghosts" / f"{record_key}.save"


def latest_ghost() -> Path | None:
    return next(iter(files.newest_first(files.home() / "ghosts", "*.save")), None)


def writer(run: Run, path: Path) -> Callable[[Progress], None]:
    """Captures `run` now. The function returned does the slow part, on any thread."""
    snapshot, summary = capture(run), Summary.of(run)

    def write(progress: Progress) -> None:
        data = pack(snapshot, summary, progress)
        with files.writing(path):
            if path.is_file() and isinstance(_summary(path), UserError):
                files.set_aside(path)  # A later release, or a repair, may yet read it.
        files.write_whole(path, data)

    return write


def load(path: Path, progress: Progress = quietly) -> Run:
    with _reading(path) as file:
        return restore(unpack(file)[0], portion(progress, 0.05, 1))


def summaries() -> dict[int, Summary | UserError]:
    """For each slot that is not empty, what it holds or why it cannot be read."""
    return {slot: _summary(slot_path(slot)) for slot in SLOTS if files.exists(slot_path(slot))}


def _summary(path: Path) -> Summary | UserError:
    try:
        with _reading(path) as file:
            return unpack(file)[1]
    except UserError as error:
        return error


def pack(snapshot: Snapshot, summary: Summary, progress: Progress = quietly) -> bytes:
    sizes = {"tiles_bytes": len(snapshot.tiles), "seen_bytes": len(snapshot.seen)}
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=1, mtime=0) as stream:
        stream.write(fields.dump("save", VERSION, {"summary": summary._asdict(), **snapshot.values, **sizes}))
        grids = (memoryview(snapshot.tiles), memoryview(snapshot.seen))
        chunks = [grid[at : at + _CHUNK] for grid in grids for at in range(0, len(grid), _CHUNK)]
        for count, chunk in enumerate(chunks):
            progress(count / len(chunks))
            stream.write(chunk)
    return packed.getvalue()


def unpack(file: BinaryIO) -> tuple[Snapshot, Summary]:
    """Reads to the end, where the checksum is, and never further than the limits."""
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as stream:
            header = fields.parse(stream.readline(fields.MAX_JSON_BYTES + 1), "save", VERSION)
            sizes = [header.whole(name, 0, _MAX_GRID) for name in ("tiles_bytes", "seen_bytes")]
            tiles, seen = (stream.read(size) for size in sizes)
            if stream.read(1) or [len(tiles), len(seen)] != sizes:
                raise fields.bad_field("tiles_bytes")
    except EOFError as error:
        raise UserError(_("it is cut short")) from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise UserError(_("it is damaged, or not a save")) from error
    return Snapshot(header.values, tiles, seen), Summary.read(header.child("summary"))


@contextmanager
def _reading(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.stat().st_size > MAX_SAVE_BYTES:
            raise UserError(_("it is larger than {limit} MB", limit=MAX_SAVE_BYTES >> 20))
        with path.open("rb") as file:
            yield file
    except (OSError, UserError) as error:
        raise UserError(_("cannot read {path}: {cause}", path=path.name, cause=files.cause(error))) from error
