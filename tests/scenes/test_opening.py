import threading
from argparse import ArgumentParser

import pygame
import pytest

from game.cli.windows import MazeRequest, add_maze
from game.generators import Recipe, codes, generate
from game.scenes.core import launch
from game.scenes.core.working import work
from tests.harness import level_of


def test_a_dropped_file_opens_and_joins_the_recent_ones(game, tmp_path):
    path = tmp_path / "我的 maze.txt"
    path.write_text("S.#\n..E\n")
    game.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert game.top.level.maze == level_of("S.# ..E").maze
    game.click("Back", "More…", "Open a maze", "Recent files", path.name, "Play")
    assert game.screen == "PlayScene"


def test_the_browser_walks_folders_and_names_what_is_wrong_with_a_file(game, tmp_path, monkeypatch):
    (tmp_path / "course").mkdir()
    (tmp_path / "course" / "short.txt").write_text("0 1 0\n0 0\n1 0 0\n")
    monkeypatch.chdir(tmp_path)
    game.click("More…", "Open a maze", "Browse files…", "course", "short.txt")
    assert game.screen == "ConfirmingPage"
    assert any("Line 2" in words for words in game.texts)
    game.click("Back")
    (tmp_path / "course" / "short.txt").write_text("Dear Sam")
    game.click("short.txt")
    assert "no maze" in game.top.message


def paste(game, words):
    pygame.scrap.put_text(words)
    game.tap("ctrl+v")


def rows(maze):
    return b" ".join(maze.to_rows()).decode()


def test_each_reading_can_be_seen_and_one_chosen(game):
    paste(game, "S 1 0\n0 1 0\n0 1 E")
    assert (rows(game.top.maze), "Either symbol may be the wall" in game.texts) == ("S#. .#. .#E", True)
    game.click("Reading 1 of 2")
    assert rows(game.top.maze) == "S.# #.# #.E"
    game.click("Reading 2 of 2", "Swap wall and floor", "Yes, use it", "Play")
    assert rows(game.run.level.maze) == "S.# #.# #.E"


def test_an_ordinary_file_opens_without_a_question(game):
    paste(game, "1 0 0\n1 1 0\n0 1 1")
    assert rows(game.top.level.maze) == "S## ..# #.E"


def test_a_click_moves_the_nearer_end_but_not_into_a_wall(game):
    paste(game, "#######\n##....#\n#.###.#\n#######")
    for position in (3, 2), (2, 5), (1, 1):
        game.click_at(game.pixel_of(position))
    assert rows(game.top.maze) == "####### ##..E.# #S###.# #######"
    assert "That is wall. Choose a block of floor." in game.messages


def test_an_end_moves_by_keys_alone_and_escape_only_puts_it_back(game):
    paste(game, "#...#\n#####")
    game.tap("right right return right escape")
    assert rows(game.top.maze) == "#S.E# #####"
    game.tap("return right return home return")
    assert rows(game.top.level.maze) == "#.SE# #####"


def test_another_case_can_be_picked(game):
    paste(game, "2 3\nS.#\n..E\n2 4\nS..#\n#..E")
    game.click("Maze 1 of 2")
    assert rows(game.top.maze) == "S..# #..E"
    game.click("Maze 2 of 2")
    assert rows(game.top.maze) == "S.# ..E"


def test_a_refused_grid_can_be_used_anyway(game):
    paste(game, "S..#\n.?..\n...E")
    assert any("unknown symbol" in words for words in game.texts)
    game.click("Use it anyway")
    assert rows(game.top.level.maze) == "S..# .... ...E"


@pytest.mark.parametrize(
    ("content", "options", "asks"),
    [
        ("..#.\n...#\n", [], True),
        ("..#.\n...#\n", ["--to", "2,3"], False),
        ("2.#.\n...3\n", [], False),
        ("1111\n1001\n1101\n1111\n", [], False),
    ],
)
def test_a_file_on_the_command_line_is_asked_about_only_if_in_real_doubt(
    game, tmp_path, content, options, asks
):
    (path := tmp_path / "m.txt").write_text(content)
    add_maze(parser := ArgumentParser())
    request = MazeRequest(parser.parse_args([str(path), *options]))
    request.confirmed(lambda shell: launch.play(shell, request.source(shell)))(game.shell)
    game.frame()
    if asks:
        game.click_at(game.pixel_of((2, 1)))
        game.click("Yes, use it")
    assert (game.screen, game.rat) == ("PlayScene", (2, 1) if asks else (1, 1))


def test_a_copied_code_pastes_back_as_the_same_maze(game):
    game.click("Free play")
    maze = game.run.level.maze
    game.tap("escape")
    game.click("This maze: race, edit, share…", "Short code")
    game.shell.stack.pop(game.scene)
    game.tap("ctrl+v")
    assert game.top.level.maze == maze


def test_a_code_can_be_entered_by_mouse_alone(game):
    recipe = Recipe(9, 9, seed=5)
    game.click("More…", "Open a maze", "Enter a share code…", *codes.encode(recipe).lower(), "OK")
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
    assert (finished, game.screen) == ([None], "PlayScene")
