"""The per-user folder, and ways to write that lose nothing."""

import errno
import os
import secrets
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from string import ascii_uppercase
from typing import TypeVar

from game.errors import UserError
from game.i18n import _

T = TypeVar("T")

_ORPHAN_AGE_S = 3600
_IN_USE_WAIT_S, _IN_USE_PAUSE_S = 2.0, 0.005


def home() -> Path:
    if folder := os.environ.get("MAZE_RAT_HOME"):
        return Path(os.path.expanduser(folder))  # noqa: PTH111  # Path's own raises for an unknown user.
    from platformdirs import user_data_path

    return user_data_path("maze-rat", appauthor=False)


def exports_folder() -> Path:
    if os.environ.get("MAZE_RAT_HOME"):
        return home() / "exports"
    from platformdirs import user_documents_path

    return user_documents_path() / "Maze Rat"


def cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def unreadable(path: Path | str, error: Exception) -> UserError:
    return UserError(_("cannot read {path}: {cause}", path=path, cause=cause(error)))


def too_large(limit: int) -> UserError:
    return UserError(_("it is larger than {limit} MB", limit=limit >> 20))


def _when_free(path: Path, act: Callable[[], T]) -> T:
    """Windows refuses to replace, rename or delete a file that is open, and to open one in mid-replacement.

    Another copy of the game, a virus scanner or a backup soon lets go, so `act` is tried for a while.
    """
    deadline = time.monotonic() + _IN_USE_WAIT_S
    while True:
        try:
            return act()
        except PermissionError as error:
            if sys.platform != "win32" and not (os.access(path, os.R_OK) and os.access(path.parent, os.W_OK)):
                raise  # Its permissions forbid it, and waiting will not help.
            if time.monotonic() > deadline:
                message = _("{cause}; is it open in another program?", cause=cause(error).rstrip(".。"))
                raise PermissionError(error.errno, message) from error
        time.sleep(_IN_USE_PAUSE_S)


def rename(path: Path, target: Path) -> Path:
    """Whatever was at `target` is replaced."""
    return _when_free(path, lambda: path.replace(target))


def remove(path: Path) -> None:
    _when_free(path, lambda: path.unlink(missing_ok=True))


def read_whole(path: Path, limit: int) -> bytes:
    if path.stat().st_size > limit:
        raise too_large(limit)
    if not path.is_file():  # A pipe would keep the game waiting, and a device may never end.
        raise UserError(_("it is not a file"))
    return _when_free(path, path.read_bytes)


def beginning(path: Path) -> bytes:
    """Enough to tell what kind of file it is. Empty if there is none to read."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(4096)
    return b""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusals (a full disk, a read-only folder) into a message about `path`."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise UserError(_("cannot write {path}: {cause}", path=path, cause=cause(error))) from error


def write_whole(path: Path, data: bytes, make_folder: bool = True) -> None:
    """Write aside, then rename: whenever this is cut short, `path` is the old file or the new one."""
    with writing(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must not be replaced.
            return
        target = Path(os.path.realpath(path))
        _refuse_read_only(target)
        if make_folder:
            target.parent.mkdir(parents=True, exist_ok=True)
        _sweep_orphans(target.parent)
        aside = target.with_name(f".maze-rat-{secrets.token_hex(6)}.part")
        try:
            with aside.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # There may be no old file, and some disks know no permissions.
                aside.chmod(target.stat().st_mode)
            rename(aside, target)
        except BaseException:
            with suppress(OSError):  # The first error is the one to tell.
                remove(aside)
            raise


def _refuse_read_only(path: Path) -> None:
    """A rename would replace it all the same. The mode is for an administrator, whom `access` lets by."""
    if path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, _("it is read-only"))


def _sweep_orphans(folder: Path) -> None:
    """Delete what killed writers left. A young file may belong to another copy of the game."""
    with suppress(OSError):
        for orphan in folder.glob(".maze-rat-*.part"):
            if time.time() - orphan.stat().st_mtime > _ORPHAN_AGE_S:
                orphan.unlink()


def unique_mark() -> str:
    """The date and time for a file's name, and enough more that no two are alike."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"


def set_aside(path: Path) -> Path:
    """Rename a damaged file so that a new one can take its place."""
    with writing(path):
        return rename(path, path.with_name(f"{path.name}.damaged-{unique_mark()}"))


def newest_first(folder: Path, pattern: str) -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):  # Another copy of the game may just have deleted it.
                dated.append((path.stat().st_mtime_ns, path))
    return [path for modified, path in sorted(dated, reverse=True)]


def exists(path: Path) -> bool:
    """Never raises, unlike `Path.exists` on a name too long or a folder that is barred."""
    return os.path.lexists(path)


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def typed_path(typed: str, folder: Path) -> Path:
    """A path as someone typed or pasted it, taken from `folder` unless it is whole."""
    return Path(os.path.normpath(folder / os.path.expanduser(typed.strip("\"'"))))  # noqa: PTH111


def listing(folder: Path) -> list[tuple[Path, bool]]:
    """The folders (True) and then the files in `folder`, without the hidden ones."""
    try:
        with os.scandir(folder) as scan:
            paths = [Path(entry.path).absolute() for entry in scan if not _hidden(entry)]
    except (OSError, ValueError) as error:
        raise unreadable(folder, error) from error
    entries = [(path, True) for path in paths if is_folder(path)]
    entries += [(path, False) for path in paths if os.path.isfile(path)]  # noqa: PTH113
    return sorted(entries, key=lambda entry: (not entry[1], entry[0].name.casefold()))


def _hidden(entry: os.DirEntry[str]) -> bool:
    """By its name, or by the mark that Windows or macOS keeps with it."""
    with suppress(OSError):
        status = entry.stat(follow_symlinks=False)
        marked = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
        if marked or getattr(status, "st_flags", 0) & stat.UF_HIDDEN:
            return True
    return entry.name.startswith(".")


def drives() -> list[Path]:
    """Only Windows has them. None is touched, since an empty or distant one is slow to answer."""
    present = 0
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()
    return [Path(f"{letter}:/") for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]


def local_date(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def modified(path: Path) -> str:
    with suppress(OSError):
        return local_date(path.stat().st_mtime)
    return ""


def stamp(path: Path) -> tuple[int, int] | None:
    """Differs once the file has been written again."""
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None
