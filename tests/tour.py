"""Saves a picture of every screen. `python -m tests.tour FOLDER [WxH] [LANGUAGE] [TEXT_SIZE] [PART...]`"""

import os
import pkgutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import pygame

from tests import tours
from tests.harness import Game

PARTS = [module.name for module in pkgutil.iter_modules(tours.__path__)]


def tour(game, parts=PARTS):
    """Yields a name at each screen."""
    yield game.pose("menu")
    for part in parts:
        yield from import_module(f"tests.tours.{part}").tour(game)
        game.go_home()


def main(folder, size="1280x720", language="en", text_size="100", *parts):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MAZE_RAT_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        Path(folder).mkdir(parents=True, exist_ok=True)
        with Game(tuple(map(int, size.split("x"))), language) as game:
            game.shell.profile.change(text_size=int(text_size))
            for number, name in enumerate(tour(game, parts or PARTS)):
                pygame.image.save(game.surface, Path(folder) / f"{number:02}-{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
