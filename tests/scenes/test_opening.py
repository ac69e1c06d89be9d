import threading

import pygame

from game.generators import Recipe, codes, generate
from game.scenes.core.working import work
from tests.harness import level_of


def test_a_dropped_file_opens_and_joins_the_recent_ones(game, tmp_path):
    path = tmp_path / "我的 maze.txt"
    path.write_text("S.#\n..E\n")
    game.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert game.top.level.maze == level_of("S.# ..E").maze
    game.click("Back", "Open a maze", "Recent files", path.name, "Play")
    assert game.screen == "ManualScene"


def test_the_browser_walks_folders_and_names_what_is_wrong_with_a_file(game, tmp_path, monkeypatch):
    (tmp_path / "course").mkdir()
    (tmp_path / "course" / "short.txt").write_text("0 1 0\n0 0\n1 0 0\n")
    monkeypatch.chdir(tmp_path)
    game.click("Open a maze", "Browse files…", "course", "short.txt")
    assert "line 2" in game.top.message


def test_a_pasted_matrix_offers_its_other_reading(game):
    pygame.scrap.put_text("0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n1 1 0 1 1\n1 0 0 0 1")
    game.tap("ctrl+v")
    first = game.top.level.maze
    game.click("Read 0 as wall")
    assert game.top.level.maze.tiles != first.tiles
    game.click("Read 1 as wall")
    assert game.top.level.maze == first


def test_a_copied_code_pastes_back_as_the_same_maze(game):
    game.click("Free play")
    maze = game.run.level.maze
    game.tap("escape")
    game.click("This maze: race, edit, share…", "Copy code")
    game.shell.stack.pop(game.scene)
    game.tap("ctrl+v")
    assert game.top.level.maze == maze


def test_a_code_can_be_entered_by_mouse_alone(game):
    recipe = Recipe(9, 9, seed=5)
    game.click("Open a maze", "Enter a share code…", *codes.encode(recipe).lower(), "OK")
    assert game.top.level.maze == generate(recipe)


def test_long_work_holds_input_at_first_then_shows_progress_and_can_be_cancelled(game):
    game.play(level_of("S....E"))
    game.settles = False
    release, finished = threading.Event(), []

    def slow(progress):
        while not release.wait(0.001):
            progress(0.5)

    work(game.shell, "Slow", slow, finished.append)
    job = game.top.job
    game.tap("right")
    release.set()
    job.wait()
    game.wait(100)
    assert (finished, game.rat) == ([None], (1, 2))

    release.clear()
    work(game.shell, "Slow", slow, finished.append)
    job = game.top.job
    game.wait(500)
    game.click("Cancel")
    job.wait(5)
    assert job.done
    assert (finished, game.screen) == ([None], "ManualScene")
