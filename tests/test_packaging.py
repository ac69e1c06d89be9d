"""The parts of the download's build that need no PyInstaller."""

import os
import runpy
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import windowed
from game.devices.fonts import Face

PACKAGING = Path(__file__).parent.parent / "packaging"


def load(name):
    return runpy.run_path(str(PACKAGING / f"{name}.py"))


def test_a_font_is_bundled_only_from_a_package_that_has_its_terms(tmp_path):
    write = load("licences")["write"]
    write(tmp_path, [("title.ttf", Face.TITLE.value, "DATA")])
    assert (tmp_path / "font-fredoka-one" / "OFL.txt").exists()
    with pytest.raises(SystemExit, match="freesansbold"):
        write(
            tmp_path, [("freesansbold.ttf", str(Path(pygame.__file__).with_name("freesansbold.ttf")), "DATA")]
        )


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("/usr/bin:/bin", "/opt/homebrew/bin:/usr/local/bin:/opt/local/bin:/usr/bin:/bin"),
        ("/mine:/usr/local/bin:/opt/homebrew/bin", "/opt/local/bin:/mine:/usr/local/bin:/opt/homebrew/bin"),
    ],
)
def test_started_from_the_finder_the_game_finds_the_users_programs(given, used, monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    main = load("launch")["main"]
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("PATH", given)
    monkeypatch.setattr(windowed, "main", lambda arguments: os.environ["PATH"])
    assert main([]) == used
