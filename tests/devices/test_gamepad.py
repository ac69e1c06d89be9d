"""Plays with SDL's virtual controller, which pygame does not wrap."""

import ctypes
import os
from pathlib import Path

import pygame
import pytest

from game.directions import Moves
from game.storage import campaign
from tests.harness import level_of

_GAME_CONTROLLER = 1


class Pad:
    def __init__(self, game, sdl):
        self.game, self.sdl = game, sdl
        self.index = sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, 6, 15, 0)
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(sdl.SDL_JoystickOpen(self.index))
        game.frame()

    def set(self, name, down):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, getattr(pygame, f"CONTROLLER_BUTTON_{name}"), down)
        self.game.frame()

    def tap(self, names):
        for name in names.split():
            self.set(name, 1)
            self.set(name, 0)

    def tilt(self, x, y):
        for axis, value in enumerate((x, y)):
            self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, ctypes.c_int16(round(value * 32767)))
        self.game.frame()

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.game.frame()


@pytest.fixture
def plug(game, monkeypatch):
    folder = Path(pygame.__file__).parent
    places = [folder, folder / ".dylibs", *folder.parent.glob("pygame*.libs")]
    found = [path for place in places for name in ("SDL2.dll", "libSDL2-2*") for path in place.glob(name)]
    if not found and not os.environ.get("CI"):
        pytest.skip("this pygame uses the system's SDL")
    sdl = ctypes.CDLL(str(found[0]))
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    game.shell.controls.gamepads.start()
    pads = []
    yield lambda: pads.append(Pad(game, sdl)) or pads[-1]
    for pad in pads:
        pad.unplug()


def test_menus_play_and_prompts(game, plug):
    pad = plug()
    pad.tap("A A A")
    assert (game.screen, game.run.stage) == ("PlayScene", campaign.stages()[0].id)
    game.play(level_of("..E S##"))
    pad.tap("DPAD_UP DPAD_RIGHT B")
    assert [move.direction.name for move in game.run.player.moves] == ["N"]
    prompts = {prompt.label: game.top.keys_for(prompt) for prompt in game.top.prompts()}
    assert (prompts["Undo"], prompts["Hint"]) == ("B", "Y")
    pad.tap("START DPAD_UP A B")
    assert game.screen == "MenuScene"


def test_the_stick_steers_diagonally_in_one_move(game, plug):
    pad = plug()
    game.play(level_of("S... .... ...E", moves=Moves.parse("8")))
    pad.tilt(0.7, 0.7)
    game.wait(100)
    pad.tilt(0, 0)
    game.wait(300)
    assert (game.rat, len(game.run.player.moves)) == ((2, 2), 1)


def test_pulling_the_pad_out_stops_the_rat_and_another_can_be_plugged_in(game, plug):
    pad = plug()
    game.play(level_of("S" + "." * 15 + "E"))
    pad.set("DPAD_RIGHT", 1)
    pad.unplug()
    game.wait(1000)
    assert game.rat == (1, 2)
    plug().tap("DPAD_RIGHT")
    assert game.rat == (1, 3)


def test_a_name_can_be_typed(game, plug):
    pad = plug()
    game.click("More…", "Editor", "A blank maze")
    pad.tap("DPAD_RIGHT A START DPAD_DOWN DPAD_DOWN DPAD_DOWN DPAD_DOWN A DPAD_UP A DPAD_DOWN A")
    assert "Saved in My mazes as “z”" in game.messages


def test_after_an_eight_way_run_a_slanted_stick_still_moves_in_menus(game, plug):
    pad = plug()
    game.play(level_of("S. .E", moves=Moves.parse("8")))
    game.go_home()
    pad.tilt(0.6, 0.8)
    assert game.top.focus == 1


def test_a_gamepad_holds_off_the_screensaver_for_a_minute(game, plug):
    plug().tap("DPAD_DOWN")
    game.wait(59_000, frame_ms=250)
    assert not pygame.display.get_allow_screensaver()
    game.wait(2000)
    assert pygame.display.get_allow_screensaver()


def test_the_hint_button_gives_the_idea_before_the_place(game, plug):
    pad = plug()
    pad.tap("A A A Y")
    assert (f"Hint: {game.run.level.hint}" in game.texts, game.run.place_shown) == (True, False)
    pad.tap("Y")
    assert game.run.place_shown


def test_the_main_button_brings_back_a_result_that_was_closed(game, plug):
    pad = plug()
    game.play(level_of("SE"))
    pad.tap("DPAD_RIGHT")
    game.wait(1000)
    pad.tap("B B")
    assert [game.top.keys_for(each) for each in game.top.prompts() if each.label == "Result"] == ["A"]
    pad.tap("A")
    assert game.screen == "WinStrip"


@pytest.mark.parametrize(("buttons", "dialog"), [("B", "ResultDialog"), ("B B START", "PauseDialog")])
def test_a_dialog_names_no_button_that_it_uses_for_something_else(game, plug, buttons, dialog):
    pad = plug()
    game.play(level_of("SE"))
    pad.tap("DPAD_RIGHT")
    game.wait(1000)
    pad.tap(buttons)
    assert (game.screen, game.control("Retry").aside) == (dialog, "")
