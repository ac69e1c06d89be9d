"""The exit status is the truth whatever becomes of the standard streams."""

import errno
import io
import os
import subprocess
import sys

import pytest

from game.cli import main

on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX shell")


@pytest.fixture
def maze(tmp_path):
    (tmp_path / "m.txt").write_text("S.\n#E\n")
    return str(tmp_path / "m.txt")


@pytest.mark.parametrize("gone", [["stdout"], ["stderr"], ["stdin", "stdout", "stderr"]])
def test_with_no_console(maze, monkeypatch, capsys, gone):
    for line, status in ((["solve", maze, "--trace"], 0), (["generate"], 0), (["solve", "nothing"], 2)):
        with monkeypatch.context() as patch:
            for name in gone:
                patch.setattr(sys, name, None)
            assert main(line) == status
            for name in set(gone) - {"stdin"}:
                getattr(sys, name).close()
    assert "nothing" not in capsys.readouterr().out


class Refusing(io.StringIO):
    def __init__(self, code):
        super().__init__()
        self.code = code

    def write(self, text):
        raise OSError(self.code, os.strerror(self.code))


@pytest.mark.parametrize(("code", "status"), [(errno.EPIPE, 141), (errno.EINVAL, 141), (errno.ENOSPC, 2)])
def test_output_that_is_refused(maze, monkeypatch, code, status):
    monkeypatch.setattr(sys, "stdout", Refusing(code))
    monkeypatch.setattr(sys, "stderr", Refusing(code))
    assert main(["solve", maze]) == status


def test_a_message_that_is_refused_changes_nothing(maze, monkeypatch):
    monkeypatch.setattr(sys, "stderr", Refusing(errno.EPIPE))
    assert main(["solve", maze, "--all", "--limit", "1", "--moves", "8"]) == 0


@on_posix
@pytest.mark.parametrize("words", ["generate --size 61x61", "--help"])
def test_unbuffered_output_that_is_cut_short(tmp_path, words):
    script = f'ulimit -f 1; exec "$0" -B -m game {words} > "$1"'
    ended = subprocess.run(
        ["sh", "-c", script, sys.executable, tmp_path / "out"],
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
        capture_output=True,
    )
    assert ended.returncode == 2 and ended.stderr.startswith(b"maze-rat: "), ended
