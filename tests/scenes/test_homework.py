"""The window's part in homework: the panel's views, Predict's keys, checking an answer, and worksheets."""

import pygame
import pytest

from game import numbering
from game.devices import clipboard
from game.level import Level
from game.maze import Maze
from game.storage import files

RING = Level(Maze.drawn("S.. .#. ..E"))


@pytest.fixture
def board(monkeypatch):
    """The clipboard, as a list of one text."""
    held = [""]
    monkeypatch.setattr(clipboard, "paste", lambda: held[0])
    monkeypatch.setattr(clipboard, "copy", lambda text: held.__setitem__(0, text))
    return held


def drop(game, path, text):
    path.write_bytes(text.encode("gbk"))
    game.post(pygame.Event(pygame.DROPFILE, file=str(path)))


def test_all_paths_lists_its_finds_and_goes_back_to_one(game, board):
    game.watch(RING, ["all-paths"], paused=True)
    game.tap("b")
    assert game.run.step == 4
    game.tap("end")
    game.click("Paths: 2")
    game.move_mouse(game.control("Form").rect.center)
    game.tap("right")
    game.click("Copy all")
    assert board == ["(1,1,1),(1,2,1),(1,3,2),(2,3,2),(3,3,0)\n(1,1,2),(2,1,2),(3,1,1),(3,2,1),(3,3,0)"]
    game.tap("escape")
    game.click_at(game.scene.source.paths._rows[0].center)
    assert (game.run.step, len(game.scene.source.solver.finds)) == (4, 1)


def test_positions_can_count_from_nought(game, board):
    game.watch(RING, ["stack"], paused=True)
    game.tap("end l")
    game.click("Count from", "Copy")
    assert (numbering.base(), board) == (0, ["(0,0) (0,1) (0,2) (1,2) (2,2)"])
    assert game.scene.source.view.entries(4, 1)[0].cells == ("1", "(0,0)", "1", "E")


def test_recursion_is_a_view_of_the_same_step(game):
    game.watch(RING, ["stack"], paused=True)
    game.tap("right t")
    assert "East is free: call walk(1,2)" in game.texts
    game.click("With a stack")
    assert (game.run.step, "East is free: push (1,2)" in game.texts) == (1, True)


def test_in_predict_a_letter_answers_what_its_button_says(game):
    level = Level(Maze.drawn("E#... ...#. ###S."))
    game.watch(level, quiz=True)
    game.tap("e n n w w s w w n")
    assert (game.run.level.maze, game.run.quiz.right, game.run.ended) == (level.maze, 9, True)


def test_predict_asks_before_it_changes_the_solver(game):
    game.watch(RING, ["bfs"], paused=True)
    game.tap("p escape")
    assert (game.run.tracks[0].name, game.run.quiz) == ("bfs", None)
    game.tap("p")
    game.choose("Use the stack solver")
    assert (game.run.tracks[0].name, game.run.quiz.right) == ("stack", 0)


def test_a_pasted_answer_is_walked_up_to_its_mistake(game, board):
    game.watch(RING, ["stack"], paused=True)
    board[0] = "Path: (1,1) (1,2) (2,2) (3,2) (3,3)"
    game.tap("ctrl+v")
    assert "Read as positions from 1" in game.messages
    game.wait(2000, 250)
    assert game.run.ended and "move 2 goes into the wall at (2,2)" in game.run.record.reason


def test_a_dropped_file_is_an_answer_or_another_maze(game, tmp_path):
    game.play(RING)
    drop(game, tmp_path / "张三.txt", "迷宫路径如下：\n☆☆☆\n□■☆\n□□☆\n")
    assert game.run.record.verdict == "right"
    drop(game, tmp_path / "other.txt", "3 4\n0 0 1 0\n1 0 0 0\n1 1 1 0\n1 1 3 4\n")
    assert game.shell.stack.find(type(game.scene)) is not game.top and game.screen != "ChoiceDialog"


def test_an_answer_is_checked_from_the_menu(game, board, tmp_path):
    game.click("More…", "Learn", "Check an answer")
    drop(game, tmp_path / "ring.txt", "S..\n.#.\n..E\n")
    board[0] = "hello"
    game.click("Paste")
    assert any("holds no path" in text for text in game.texts)
    game.click("OK")
    game.tap("up up up right right")
    game.click("Type…")
    game.type("DDRR")
    game.tap("return")
    assert "not the textbook's order" in game.run.record.reason


def test_the_window_says_when_columns_come_first_and_can_read_them_so(game, board, tmp_path):
    game.click("More…", "Learn", "Check an answer")
    drop(game, tmp_path / "bend.txt", "S..\n##.\n##E\n")
    board[0] = "(1,1) (2,1) (3,1) (3,2) (3,3)"
    game.click("Paste")
    assert any("swapped" in text for text in game.texts)
    game.click("OK")
    game.tap("up right")
    game.click("Paste")
    assert game.run.record.reason == "a legal path of 4 moves"


def test_worksheets_are_made_from_the_menu(game):
    game.click("More…", "Learn", "Worksheets")
    game.tap("2 return")
    game.click("Make the PDF")
    game.tap("return")
    folder = files.exports_folder()
    assert (folder / "class.pdf").read_bytes().startswith(b"%PDF")
    assert sorted(path.name for path in (folder / "class-mazes").iterdir()) == ["1.txt", "2.txt"]


@pytest.mark.parametrize("kind", ["Yarn, gates and pouch", "Crates", "Scissors", "Twins", "Clockwork"])
def test_a_page_of_puzzles_is_made_from_the_menu(game, kind, monkeypatch):
    monkeypatch.setattr("game.scenes.core.launch.new_seed", lambda: 1)
    game.click("Puzzles", "Six puzzles to print", kind, "Gentle")
    game.tap("return")
    assert b"/Count 2" in (files.exports_folder() / "puzzles.pdf").read_bytes()
