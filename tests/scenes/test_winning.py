import pygame
import pytest

from game.rules.par import best_route
from game.storage import campaign
from tests.harness import level_of


def win(game):
    game.walk(best_route(game.run.level.maze, game.run.moves).moves)
    game.wait(1500, 100)


def figures(game):
    return [figure.label for figure in game.scene.heading()[1] if figure.label]


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_a_win_offers_next_and_covers_no_block(game, size):
    game.resize(size)
    game.play_stage(campaign.stages()[0])
    win(game)
    assert [control.text for control in game.top.controls] == ["Next level", "More…"]
    maze = game.run.level.maze
    lowest = game.scene.panes[0].camera.to_screen((maze.rows + 0.5, 1))[1]
    assert lowest <= min(widget.rect.top for widget in game.top.widgets)
    game.tap("return")
    assert (game.screen, game.run.stage) == ("PlayScene", campaign.stages()[1].id)


def test_the_rest_is_one_press_further_and_undo_works_under_both(game):
    for keys, screen in (("", "WinStrip"), ("escape", "ResultDialog")):
        game.play(level_of("*SE"))
        game.tap("d")
        game.wait(1000)
        game.tap(keys)
        assert game.screen == screen
        game.tap("u")
        assert (game.screen, game.run.ending) == ("PlayScene", None)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_next_level_slides_in_unless_motion_is_reduced(game, reduced_motion):
    game.shell.profile.change(reduced_motion=reduced_motion)
    game.play_stage(campaign.stages()[0])
    win(game)
    game.tap("return")
    maze = game.run.level.maze
    peg = pygame.Rect(0, 0, 20, 20).move_to(center=game.pixel_of(maze.position(maze.tiles.index(b"o"))))
    at_first = pygame.image.tobytes(game.surface.subsurface(peg), "RGB")
    game.wait(600)
    assert (at_first == pygame.image.tobytes(game.surface.subsurface(peg), "RGB")) == reduced_motion


def test_a_level_has_no_clock_and_tells_its_par_only_once_it_is_solved(game):
    game.play_stage(campaign.stages()[0])
    assert figures(game) == ["Moves"]
    win(game)
    game.tap("r")
    assert figures(game) == ["Moves", "Par"]


@pytest.mark.parametrize(
    ("level", "clock"), [(level_of("S.E"), "Time"), (level_of("S*E", time_limit=9), "Time left")]
)
def test_a_plain_maze_and_a_time_limit_keep_their_clocks(game, level, clock):
    game.play(level)
    assert clock in figures(game)


def test_enter_does_not_offer_to_give_up_a_level(game):
    game.play(level_of("S.*E"))
    game.tap("d return")
    assert game.screen == "PlayScene"
    assert "End the run" not in [words for _keys, words in game.scene.key_rows()]


@pytest.mark.parametrize("place", ["play", "win", "paused", "watch"])
def test_a_message_keeps_off_the_keys_and_the_buttons(game, place):
    game.shell.profile.change(reduced_motion=True)
    if place == "watch":
        game.watch(level_of("S.E"), paused=True)
    else:
        game.play(level_of("S.E"))
        game.tap({"win": "d d", "paused": "escape"}.get(place, ""))
    game.wait(5000, 250)
    top = min([560, *(each.rect.top for each in game.top.controls if each.rect.top > 450)]) + 8
    foot = game.surface.subsurface(0, top, 800, 600 - top)
    before = pygame.image.tobytes(foot, "RGB")
    game.shell.warn("Something went wrong")
    game.frame()
    assert pygame.image.tobytes(foot, "RGB") == before
