import pygame
import pytest

from game import formats
from game.rules import sketch
from game.scenes.editor import editing
from game.storage import library, saves
from game.ui.hud.brushes import BRUSHES
from tests.harness import Game, level_of


def drawn(game):
    return b" ".join(game.top.sketch.level.maze.to_rows()).decode()


def edit(game, picture="S... .... ...E", **header):
    editing.edit(game.shell, level_of(picture, **header))
    game.frame()


def test_painting_by_keyboard_with_undo_and_a_live_verdict(game):
    edit(game)
    assert game.top.verdict.words == "Can be won: par 5"
    game.tap("right")
    game.down("space")
    game.tap("down down")
    game.up("space")
    assert (drawn(game), game.top.verdict.words) == ("S#.. .#.. .#.E", "Cannot be won")
    game.tap("x left tab tab tab tab space")
    assert (drawn(game), game.top.verdict.words) == ("S#.. .#.. *..E", "Can be won: par 5")
    game.tap("ctrl+z ctrl+z ctrl+z ctrl+y")
    assert drawn(game) == "S#.. .#.. .#.E"


def test_a_fast_drag_paints_an_unbroken_wall(game):
    edit(game)
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel_of((2, 1)))
    game.move_mouse(game.pixel_of((2, 4)), held=True)
    game.mouse(pygame.MOUSEBUTTONUP, (0, 0))
    game.move_mouse(game.pixel_of((1, 3)))
    assert drawn(game) == "S... #### ...E"


def test_many_moves_of_the_mouse_in_one_frame_are_painted_as_one(game, monkeypatch):
    edit(game)
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel_of((2, 1)))
    copies, painted = [], sketch.painted
    monkeypatch.setattr(sketch, "painted", lambda *arguments: copies.append(1) or painted(*arguments))
    pixels = map(game.pixel_of, [(2, 2), (1, 2), (1, 3)])
    game.post(*(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(1, 0, 0)) for at in pixels))
    assert (drawn(game), len(copies)) == ("S##. ##.. ...E", 1)
    game.tap("ctrl+z")
    assert drawn(game) == "S... .... ...E"


def test_one_key_tries_the_maze_and_comes_back_leaving_no_record(game, home):
    edit(game, "S.E")
    for key, screen in (("p", "PlayScene"), ("o", "SolverBoards")):
        game.tap(key)
        assert game.screen == screen
        game.tap(f"d d {key}")
        assert game.screen == "EditorScene"
    assert not game.shell.records.bests
    assert not (home / "saves").exists()


def test_resizing_by_typed_number(game):
    edit(game)
    game.click("Size and rules…")
    game.tap("down down down 6 return escape")
    assert drawn(game) == "S..... ...... ...E.."


def test_a_saved_maze_appears_in_my_mazes_and_another_of_its_name_asks_first(game):
    edit(game)
    game.tap("right space f5")
    game.type("迷宫 / one")
    game.tap("return escape")
    game.click("Leave", "More…", "Open a maze", "My mazes", "迷宫 - one")
    first = game.top.level
    assert (first.name, first.maze.to_rows()[0]) == ("迷宫 / one", b"S#..")
    assert not library.drafts()

    edit(game, "S.E", name="迷宫 / one")
    game.tap("f5")
    game.click("Cancel")
    assert formats.read_file(library.my_mazes()[0]).level == first


def test_unsaved_work_is_offered_by_the_next_start(game):
    edit(game)
    game.tap("right space")
    game.wait(600)
    with Game() as later:  # The first copy has had no chance to close.
        later.click("More…", "Editor", "Recover unsaved work")
        assert (drawn(later), later.top.file.unsaved) == ("S#.. .... ...E", True)
        later.tap("escape")
        later.click("Leave", "Discard the changes")
    assert not library.drafts()


def test_export_asks_before_replacing(game, home):
    edit(game, name="Sheet <1>")
    target = home / "exports" / "Sheet -1.svg"
    for answer in ("OK", "Cancel"):
        game.tap("escape")
        game.click("Export or print…", "Sheet to print", "OK", answer)
        if answer == "OK":
            assert "Sheet &lt;1&gt;" in target.read_text(encoding="utf-8")
            target.write_text("mine")
    assert target.read_text() == "mine"


def test_growing_again_brings_back_what_shrinking_cut_off(game):
    edit(game, "S... .... ##.E")
    game.click("Size and rules…")
    game.tap("down down left right escape")
    assert drawn(game) == "S... .... ##.E"


def test_editing_another_maze_asks_about_unsaved_work(game):
    edit(game)
    game.tap("right space")
    edit(game, "S.E")
    game.click("Cancel")
    assert drawn(game) == "S#.. .... ...E"
    edit(game, "S.E")
    game.click("Discard the changes")
    assert drawn(game) == "S.E"


@pytest.mark.parametrize("keys", ["escape f9", "p ctrl+s f9", "f1 f9"])
def test_no_run_is_saved_or_loaded_over_the_editor(game, keys):
    game.play(level_of("S...E"))
    game.tap("d f5")
    edit(game)
    game.tap(keys)
    assert "Leave the editor to load a run" in game.messages
    assert game.scene is None or not game.scene.mode.counts
    assert saves.summaries()[1].rat == [1, 2]


def test_a_dab_on_a_wall_erases_it_but_a_line_from_it_goes_on(game):
    edit(game, "S#.. .... ...E")
    game.tap("right")
    game.down("space")
    game.tap("down")
    game.up("space")
    assert drawn(game) == "S#.. .#.. ...E"
    game.tap("space")
    assert drawn(game) == "S#.. .... ...E"


def test_yarn_and_the_pouch_are_set_in_the_details_and_survive_a_resize(game):
    edit(game, "S...E")
    game.click("Size and rules…", "Yarn")
    game.tap("3 return")
    game.click("Only the top key works", "Rows")
    game.tap("2 return escape")
    maze = game.top.sketch.level.maze
    assert (maze.rows, maze.yarn, maze.pouch, game.top.verdict.winnable) == (2, 3, True, False)


def test_the_tray_has_every_brush(game):
    edit(game)
    assert [control.brush for control in game.top.controls if hasattr(control, "brush")] == list(BRUSHES)
