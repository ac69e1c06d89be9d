import pygame
import pytest

from game.directions import Moves
from game.storage.settings import Settings
from tests.harness import Game, level_of


def test_typed_numbers_persist_and_the_preview_is_the_maze_played(game):
    game.click("Settings")
    game.tap("down 1 2 return down kp_enter kp_3 kp_0 return")
    code = next(text for text in game.texts if text.startswith("Share code"))
    game.click("Play")
    assert (game.run.level.maze.rows, game.run.level.maze.cols) == (12, 30)
    assert code.endswith(game.run.level.code)
    with Game() as later:
        assert later.shell.settings == Settings(rows=12, cols=30)


def test_a_number_out_of_range_is_refused_with_the_range(game):
    game.click("Settings")
    game.tap("down 9 9 9 9 return")
    assert (game.screen, game.shell.settings) == ("NumberDialog", Settings())
    assert "A whole number from 2 to 4096." in game.texts


def test_presets(game):
    game.click("Settings", "Classic")
    assert (game.shell.settings.moves, game.shell.settings.theme) == ("8", "classic")
    game.click("Textbook", "Watch")
    settings, maze = game.shell.settings, game.run.level.maze
    assert (maze.rows, maze.cols, settings.generator, game.run.moves) == (6, 6, "blocks", Moves())
    game.shell.stack.pop(game.scene)
    game.click("Medium")
    assert game.shell.settings == Settings()


@pytest.mark.parametrize(
    ("ends", "expected"),
    [((3, 4, 1, 2), ((3, 4), (1, 2))), ((50, 1, 1, 50), ((5, 1), (1, 5))), ((5, 5, 0, 0), ((1, 1), (5, 5)))],
)
def test_entrance_and_exit_stay_inside_and_apart(game, ends, expected):
    game.shell.profile.change(
        rows=5, cols=5, **dict(zip(("start_row", "start_col", "exit_row", "exit_col"), ends, strict=True))
    )
    game.click("Free play")
    maze = game.run.level.maze
    assert (maze.position(maze.start), maze.position(maze.exits[0])) == expected


def test_the_amount_of_wall_is_offered_only_where_it_counts(game):
    game.click("Settings")
    assert "Amount of wall" not in game.texts
    game.click("Textbook")
    assert {"Amount of wall", "May have no way out"} <= set(game.texts)
    assert game.top.focused.text == "Textbook"


def test_a_key_is_rebound_and_a_clash_is_caught(game):
    game.click("Settings", "Keys", "Right")
    game.tap("h")
    assert "already taken by “Hint”" in game.texts[1]
    game.tap("k")
    game.play(level_of("S...E"))
    game.tap("k d right")
    assert game.rat == (1, 3)


def test_f1_lists_the_controls_of_the_present_screen(game):
    game.watch(level_of("S..E"))
    game.tap("f1")
    assert ("B", "Next backtrack") in game.top.rows()
    game.tap("f1")
    assert game.screen == "SolverBoards"


def test_mute_silences_effects_and_music(game):
    def heard():
        channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
        return [channel for channel in channels if channel.get_busy() and channel.get_sound().get_volume()]

    pygame.mixer.quit()
    game.shell.sound.start()
    game.tap("m")
    game.play(level_of("S..E"))
    game.tap("d")
    assert heard() == []
    game.tap("m")
    assert len(heard()) == 1
    game.tap("d d")
    assert len(heard()) > 1
    pygame.mixer.quit()


def test_the_ends_are_counted_as_the_player_counts(game):
    game.click("Settings", "Rules", "Top left block", "Maze", "Entrance row")
    game.tap("2 return")
    assert (game.control("Entrance row").value, game.control("Entrance column").value) == ("2", "0")
    assert (game.shell.settings.start_row, game.control("Exit row").value) == (3, "Last")
