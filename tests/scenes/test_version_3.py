"""Twins and the yarn's reach, by keyboard, mouse and gamepad."""

import pygame

from game import formats
from game.directions import Direction
from game.level import Level
from game.maze import Maze
from game.storage import campaign
from tests.devices.test_gamepad import plug  # noqa: F401

TWINS = Level(Maze.drawn("..S.. E####", 4, shut_hole=True, twins=True))


def tinted(game):
    """Whether the picture changes when the reach is turned off."""

    def picture():
        game.pose("", 100)
        return pygame.image.tobytes(game.surface.subsurface(game.top.panes[0].rect), "RGB")

    before, choice = picture(), game.shell.settings.reach
    game.shell.profile.change(reach="off")
    after = picture()
    game.shell.profile.change(reach=choice)
    return before != after


def test_a_key_swaps_and_undo_swaps_back(game):
    game.play(TWINS)
    game.tap("d")
    game.tap("x")
    game.wait(300)
    assert game.rat == game.top.animator.rats[0].at == (1, 3)
    game.tap("u")
    assert game.rat == game.top.animator.rats[0].at == (1, 4)


def test_a_click_on_the_sleeper_swaps_and_a_drag_goes_back_to_it(game):
    game.play(TWINS)
    game.click_at(game.pixel_of((1, 5)))
    game.wait(500)
    game.click_at(game.pixel_of((1, 3)))
    game.wait(500)
    assert (game.rat, len(game.run.player.state.yarn), game.run.played[-1]) == ((1, 3), 3, None)
    game.move_mouse(game.pixel_of((1, 3)))
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel_of((1, 3)))
    game.move_mouse(game.pixel_of((1, 5)), held=True)
    game.wait(600)
    assert (game.rat, len(game.run.player.state.yarn)) == ((1, 5), 1)


def test_a_gamepad_swaps_and_shows_the_reach(game, plug):  # noqa: F811
    game.play(TWINS)
    pad = plug()
    pad.tap("DPAD_RIGHT")
    game.wait(300)
    pad.tap("A")
    assert (game.rat, game.run.played[-1]) == ((1, 3), None)
    pad.tap("START DPAD_DOWN DPAD_DOWN DPAD_RIGHT A")
    assert game.shell.settings.reach == "on"


def test_the_reach_is_shown_in_the_first_room_and_elsewhere_on_request(game):
    game.shell.profile.change(reduced_motion=True)
    game.play_stage(campaign.stages()[0])
    assert tinted(game)
    game.play(TWINS)
    assert not tinted(game)
    game.tap("t")
    assert tinted(game)


def test_a_twin_can_be_dragged_back_to_the_other_among_cats(game):
    game.play(formats.read(b"maze-rat: 3\nyarn: 4\nrats: 2\n\nS..E#@\n").level)
    game.tap("d")
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel_of((1, 2)))
    game.move_mouse(game.pixel_of((1, 1)), held=True)
    game.wait(500)
    assert game.run.played == [Direction.E, Direction.W]
