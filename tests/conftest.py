import os

import pytest
from hypothesis import settings

from game import i18n, numbering

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a per-user folder of its own, and starts in English."""
    folder = tmp_path / "老鼠 home"
    monkeypatch.setenv("MAZE_RAT_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    i18n.use(i18n.ENGLISH)
    numbering.count_from(1)
    return folder


@pytest.fixture
def game(home):
    from tests.harness import Game

    with Game() as running:
        yield running
