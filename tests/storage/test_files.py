"""Files that are in use, read-only or hidden."""

import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.cli import main
from game.errors import UserError
from game.storage import files

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only Windows does this")

DEEDS = {
    "write": (lambda path: files.write_whole(path, b"new"), "replace", [b"new"]),
    "set aside": (files.set_aside, "replace", [b"old"]),
    "remove": (files.remove, "unlink", []),
    "read": (lambda path: files.read_whole(path, 9), "read_bytes", [b"old"]),
}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "maze.txt").write_bytes(b"old")
    return tmp_path / "maze.txt"


def contents(path):
    return [each.read_bytes() for each in path.parent.iterdir()]


def deny(monkeypatch, method, times):
    """As Windows does while the file is in use. Returns the denials still to come."""
    real, denials = getattr(Path, method), [PermissionError(errno.EACCES, "Access is denied.")] * times

    def denying(*arguments, **named):
        if denials:
            raise denials.pop()
        return real(*arguments, **named)

    monkeypatch.setattr(Path, method, denying)
    return denials


@pytest.mark.parametrize(("deed", "method", "left"), DEEDS.values(), ids=DEEDS)
def test_a_file_in_use_is_waited_for(deed, method, left, path, monkeypatch):
    denials = deny(monkeypatch, method, 3)
    deed(path)
    assert (denials, contents(path)) == ([], left)


@windows_only
@pytest.mark.parametrize(("deed", "method", "left"), DEEDS.values(), ids=DEEDS)
def test_a_file_that_is_really_open_is_waited_for(deed, method, left, path):
    closer = threading.Timer(0.2, path.open("rb").close)
    closer.start()
    deed(path)
    closer.join()
    assert contents(path) == left


def test_a_file_that_stays_in_use_is_left_whole_and_the_cause_is_named(path, monkeypatch):
    monkeypatch.setattr(files, "_IN_USE_WAIT_S", 0.02)
    deny(monkeypatch, "replace", 1000)
    with pytest.raises(UserError, match=r"maze\.txt: Access is denied; is it open in another program"):
        files.write_whole(path, b"new")
    assert contents(path) == [b"old"]


def test_a_read_only_file_is_refused_and_nothing_is_left_beside_it(path, capsys):
    path.chmod(0o444)
    assert main(["generate", "--size", "5x5", "-o", str(path)]) == 2
    assert capsys.readouterr().err.endswith("maze.txt: it is read-only\n")
    assert contents(path) == [b"old"]


@windows_only
def test_what_windows_marks_as_hidden_is_not_listed(path):
    (path.parent / "$Recycle.Bin").mkdir()
    (path.parent / "desktop.ini").touch()
    for name in "$Recycle.Bin", "desktop.ini":
        subprocess.run(["attrib", "+h", name], cwd=path.parent, check=True)
    assert files.listing(path.parent) == [(path, False)]


@pytest.mark.parametrize(
    "mark", [{"st_file_attributes": 0x26}, {"st_flags": 0x8000}], ids=["Windows", "macOS"]
)
def test_each_systems_mark_hides_a_file(mark):
    def entry(name, **status):
        return type("Entry", (), {"name": name, "stat": lambda **how: type("Status", (), status)})

    assert files._hidden(entry("pagefile.sys", **mark))
    assert files._hidden(entry(".git"))
    assert not files._hidden(entry("maze.txt", **dict.fromkeys(mark, 0x20)))


@windows_only
def test_the_systems_drive_is_among_the_drives():
    assert Path(os.environ["SYSTEMROOT"]).parent in files.drives()
