"""The game in a real window under Xvfb, with real key presses."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

COMMAND = [sys.executable, "-m", "game"]

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI") and not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool",
)


@pytest.fixture(autouse=True)
def display(monkeypatch):
    arguments = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
        yield
        server.terminate()


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, encoding="utf-8").stdout.strip()


def eventually(probe):
    deadline = time.monotonic() + 30
    while not (found := probe()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


@contextmanager
def window(*arguments):
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as game:
        try:
            found = eventually(lambda: xdotool("search", "--onlyvisible", "--pid", str(game.pid))).split()[-1]
            xdotool("windowfocus", "--sync", found)
            time.sleep(0.5)
            yield found
        finally:
            game.terminate()
        assert (*game.communicate(timeout=30), game.returncode) == (b"", b"", 0)


def slot(number):
    def listed():
        saves = json.loads(subprocess.run([*COMMAND, "saves", "--json"], capture_output=True).stdout)
        return next((save for save in saves if save["slot"] == number), None)

    return eventually(listed)


def test_steer_save_and_resume_in_a_later_process(tmp_path):
    (tmp_path / "maze.txt").write_text("S....\n.....\n....E\n")
    with window("play", str(tmp_path / "maze.txt"), "--moves", "8"):
        xdotool("key", "--delay", "30", "Right", "d", "KP_3", "F5")
        assert (slot(1)["rat"], slot(1)["steps"]) == ([2, 4], 3)
    with window("resume", "1"):
        xdotool("key", "--delay", "30", "Left", "2", "ctrl+s", "space", "Left", "3", "F5")
        assert slot(2) | {"slot": 1, "saved_at": 0} == slot(1) | {"saved_at": 0}
        assert slot(3)["rat"] == [2, 3]


def test_watch_steps_and_jumps_and_quitting_autosaves(home):
    with window("watch", "--size", "9x9", "--seed", "1", "--paused"):
        xdotool("key", "--delay", "30", "Right", "Right", "Right", "Left", "F5", "End", "2", "F5")
        assert (slot(1)["steps"], slot(2)["rat"]) == (2, [9, 9])
    assert (home / "saves" / "auto.save").exists()


def test_the_title_is_in_the_language_asked_for():
    with window("--lang", "zh") as found:
        assert eventually(lambda: "迷宫老鼠" in xdotool("getwindowname", found))


@pytest.mark.parametrize(
    ("copied", "outcome"),
    [(b"S.E", "S.E"), (b"#" * 2_000_000, "too much to paste"), ("迷宫".encode("gbk"), "not UTF-8")],
    ids=["short", "in chunks", "gbk"],
)
@pytest.mark.skipif(not os.environ.get("CI") and not shutil.which("xclip"), reason="needs xclip")
def test_a_paste_gives_its_text_or_the_cause(copied, outcome, tmp_path):
    (tmp_path / "copied").write_bytes(copied)
    xclip = ["xclip", "-selection", "clipboard"]
    paste = "from game.devices import clipboard, window; w = window.Window(None); print(clipboard.paste())"
    with subprocess.Popen([*xclip, "-quiet", tmp_path / "copied"], stderr=subprocess.DEVNULL) as owner:
        try:
            eventually(lambda: subprocess.run([*xclip, "-o"], capture_output=True).stdout)
            said = subprocess.run([sys.executable, "-c", paste], capture_output=True, text=True)
        finally:
            owner.terminate()
    assert outcome in (said.stdout or said.stderr.splitlines()[-1])
