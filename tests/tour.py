"""Visits every screen. `python -m tests.tour FOLDER [WxH] [LANGUAGE] [TEXT_SIZE]` saves a picture of each."""

import os
import sys
import tempfile
from pathlib import Path

import pygame

from game.i18n import _
from game.rules.par import best_route
from game.scenes.editor import editing
from game.solvers import SOLVERS
from game.storage import library
from tests.harness import Game


def tour(game):
    """Yields a name at each screen."""

    def click(*labels):
        game.click(*map(_, labels))

    def menu():
        game.shell.pop(game.shell.scenes[1])
        game.shell.toasts.showing.clear()

    def settle(name, ms=400):
        game.wait(ms, 100)
        return name

    yield settle("menu")
    click("Campaign")
    for _level in range(2):
        game.tap("return" if game.screen == "CampaignPage" else "n")
        game.walk(best_route(game.run.level.maze, game.run.moves).moves)
        game.wait(800, 100)
    yield settle("result", 1200)
    game.tap("n h")
    yield settle("hint")
    game.tap("f5 escape")
    yield settle("paused")
    click("Controls")
    yield settle("help")
    game.tap("escape")
    click("Leave")
    yield settle("campaign")
    menu()

    click("Learn")
    yield settle("learn")
    game.tap("return right right right right")
    yield settle("lesson", 800)
    game.tap("2 f5 p down")
    yield settle("predict", 800)
    game.tap("p end l")
    yield settle("positions")
    game.tap("escape escape")
    click("Direction order…")
    yield settle("order")
    menu()
    click("Learn", "Solvers")
    yield settle("solvers")
    click(SOLVERS["astar"].title)
    yield settle("astar", 6000)
    menu()
    click("Learn", "Compare")
    click(SOLVERS["astar"].title, SOLVERS["tremaux"].title)
    yield settle("choose-compare")
    click("Compare")
    yield settle("compare", 5000)
    game.tap("end")
    yield settle("compared")
    menu()
    click("Learn", "Generators")
    yield settle("generators")
    game.tap("return")
    yield settle("building", 4000)
    menu()

    click("Settings")
    yield settle("settings")
    game.tap("down 4")
    yield settle("number")
    game.tap("escape")
    for tab, name in (("Rules", "rules"), ("Look, sound", "look"), ("Keys", "keys")):
        click(tab)
        yield settle(f"settings-{name}")
    click("Classic")
    game.shell.change(fog=4, time_limit=-1)
    click("Play")
    game.tap("d s d s c c d s d s")
    yield settle("classic-fog")
    game.tap("3 f5 space")
    yield settle("hidden")
    game.tap("space return")
    yield settle("confirm")
    game.tap("return")
    yield settle("gave-up")
    menu()
    click("Settings", "Medium")
    game.shell.change(fog=0, time_limit=0, theme="warm")
    menu()
    click("Saves")
    yield settle("saves")
    menu()
    click("Race")
    yield settle("race")
    game.tap("return")
    yield settle("racing", 6000)
    menu()

    click("Open a maze")
    yield settle("mazes")
    click("Browse files…")
    yield settle("browser")
    game.tap("escape")
    click("Enter a share code…")
    game.type("17H4-000G")
    game.tap("return")
    yield settle("code")
    game.tap("escape")
    pygame.scrap.put_text("0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n1 1 0 1 1\n1 0 0 0 1")
    game.tap("ctrl+v")
    yield settle("pasted")
    click("Export or print…")
    yield settle("export")
    menu()

    editing.edit(game.shell, library.campaign()[-1].level)
    yield settle("editor")
    click("Size and name…")
    yield settle("details")
    menu()


def main(folder, size="1280x720", language="en", text_size="100"):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MAZE_RAT_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        Path(folder).mkdir(parents=True, exist_ok=True)
        with Game(tuple(map(int, size.split("x"))), language) as game:
            game.shell.change(text_size=int(text_size))
            for number, name in enumerate(tour(game)):
                pygame.image.save(game.surface, Path(folder) / f"{number:02}-{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
