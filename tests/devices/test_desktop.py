"""Living on a desktop: display scaling, input methods, a held title bar, drives, Cmd, and no console."""

import ctypes
import os
import sys
from pathlib import Path

import psutil
import pygame
import pytest

from game import app
from game.cli import windowed
from game.devices import desktop, keyboard
from game.devices.actions import Action, Context
from game.devices.controls import Controls
from game.devices.sound import Sound
from game.devices.window import Window, least_size
from game.rules.play import Ending
from game.scenes.dialogs.browser import BrowserPage
from game.scenes.dialogs.typing_dialog import TypingDialog
from game.storage import files
from game.ui.kit.style import Style
from tests.harness import Game, key_event, level_of


@pytest.mark.parametrize(("width", "height"), [(800, 600), (1280, 720), (1920, 1080)])
def test_at_double_scaling_all_is_twice_as_many_pixels(width, height):
    doubled = Style.fitting((2 * width, 2 * height), 100, False, 2)
    assert doubled.scale == pytest.approx(2 * Style.fitting((width, height), 100, False).scale)


def test_the_style_follows_the_window_to_a_denser_screen(game, monkeypatch):
    game.resize((1600, 1200))
    monkeypatch.setattr(Window, "pixel_ratio", 2.0)
    game.frame()
    assert game.top.style.px(10) == 18


@pytest.mark.parametrize(
    ("room", "ratio", "least"),
    [
        ((1860, 980), 1, (800, 600)),
        ((1860, 980), 2, (800, 600)),
        ((900, 440), 2, (800, 440)),
        ((740, 500), 1, (800, 600)),
    ],
)
def test_the_least_window_fits_a_scaled_desktop_but_keeps_its_pixels(room, ratio, least):
    assert least_size(room, ratio) == least


@pytest.fixture
def input_method(monkeypatch):
    told = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: told.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: told.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: told.append(pygame.Rect(rect)))
    return told


def ask(game):
    game.shell.stack.push(TypingDialog(game.shell, "Name", "old", print))
    game.frame()


def compose(game, text):
    game.post(pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0))


def test_the_input_method_is_told_again_when_the_focus_comes(game, input_method):
    game.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert input_method == ["off"]
    ask(game)
    game.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert input_method[1:] == ["on", game.top.text_field] * 2


def test_its_list_is_placed_by_the_field_in_points(game, input_method, monkeypatch):
    monkeypatch.setattr(Window, "pixel_ratio", 2.0)
    ask(game)
    assert game.top.text_field.width > 400
    assert list(input_method[-1]) == pytest.approx([pixels / 2 for pixels in game.top.text_field], abs=0.5)


def test_pinyin_shows_until_it_becomes_text_or_is_given_up(game):
    def field():
        return pygame.image.tobytes(game.surface.subsurface(game.top.text_field), "RGB")

    ask(game)
    game.type("a")
    plain = field()
    compose(game, "mi'gong")
    assert field() != plain
    game.tap("backspace return escape")
    compose(game, "")
    assert (field(), game.top.value) == (plain, "a")
    compose(game, "mi'gong")
    game.type("迷宫")
    game.tap("backspace")
    assert game.top.value == "a迷"


def hold_title_bar(game, monkeypatch, ms):
    """Windows keeps the game inside its call for events."""

    def held():
        game.clock.ms += ms
        return pygame.Event(pygame.NOEVENT)

    with monkeypatch.context() as patch:
        patch.setattr(pygame.event, "poll", held)
        game.app.loop.frame()


@pytest.mark.parametrize(
    ("limit", "held_ms", "counted_ms"), [(60, 5000, 5000), (0, 5000, 250), (60, 3_600_000, 0)]
)
def test_a_stall_counts_against_the_clock_but_a_sleep_does_not(limit, held_ms, counted_ms, game, monkeypatch):
    game.play(level_of("S...E", time_limit=limit))
    game.wait(game.run.countdown_ms + 100)
    game.tap("right")
    before = game.run.elapsed_ms
    hold_title_bar(game, monkeypatch, held_ms)
    assert (game.run.elapsed_ms - before, game.run.paused) == (counted_ms, not counted_ms)


def test_time_can_run_out_while_the_title_bar_is_held(game, monkeypatch):
    game.play(level_of("S...E", time_limit=5))
    game.tap("right")
    hold_title_bar(game, monkeypatch, 20_000)
    assert (game.run.ending, game.run.elapsed_ms) == (Ending.OUT_OF_TIME, 5000)
    game.wait(2000)
    assert game.screen == "ResultDialog"


def test_above_the_top_folder_are_the_drives(game, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    (stick / "maze.txt").touch()
    chosen = []
    game.shell.stack.push(BrowserPage(game.shell, chosen.append))
    game.top._enter(Path(tmp_path.anchor))
    monkeypatch.setattr(files, "drives", list)
    game.frame()
    assert game.top._way_up() is None
    monkeypatch.setattr(files, "drives", lambda: [stick])
    game.shell.invalidate()
    game.click("Up a folder", "stick", "maze.txt")
    assert chosen == [stick / "maze.txt"]


@pytest.mark.parametrize(("system", "key"), [("darwin", "Cmd"), ("win32", "Ctrl")])
def test_prompts_name_the_systems_own_modifier(system, key, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    assert keyboard.key_label("ctrl+shift+z") == f"{key}+Shift+Z"
    assert Controls().label(Context.PLAY, [Action.PAN_UP, Action.PAN_DOWN]) == f"{key}+↑ ↓"


def test_there_is_sound_with_no_error_stream(monkeypatch):
    def closed(descriptor):
        raise OSError

    pygame.mixer.quit()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "__stderr__", None)
        patch.setattr("os.dup", closed)
        Sound().start()
    assert pygame.mixer.get_init()
    pygame.mixer.quit()


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, *kind, **how: shown.append(text))
    return shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("play no-such.txt", "no-such.txt"), ("--window big", "--window"), ("resume 3", "3")],
)
def test_a_refusal_before_the_window_opens_comes_in_a_box(arguments, cause, boxes):
    assert windowed.main(arguments.split()) == 2
    assert [cause in box for box in boxes] == [True]


def test_a_crash_before_the_window_opens_names_its_log_in_a_box(boxes, home, monkeypatch):
    monkeypatch.setattr(app, "Window", lambda size: 1 / 0)
    assert windowed.main([]) == app.CRASHED
    (log,) = (home / "logs").iterdir()
    assert boxes == [f"Something went wrong. The details are in {log}"]


def test_a_command_with_no_window_never_waits_for_a_click(boxes):
    assert (windowed.main(["solve", "no-such.txt"]), boxes) == (2, [])


class DropEvent(ctypes.Structure):
    _fields_ = (("type", ctypes.c_uint32 * 2), ("file", ctypes.c_void_p), ("rest", ctypes.c_char * 64))


def drop_through_sdl(name):
    """pygame cannot post a name that is not UTF-8."""
    sdl = ctypes.CDLL(next(m.path for m in psutil.Process().memory_maps() if "libSDL2-2" in m.path))
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(ctypes.byref(DropEvent((pygame.DROPFILE, 0), sdl.SDL_strdup(name))))


only_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every name is Unicode")


@only_linux
def test_a_name_that_is_not_utf8_loses_no_event(game):
    pygame.event.post(key_event(pygame.KEYDOWN, "a"))
    drop_through_sdl(b"\xc3\xd4.txt")
    pygame.event.post(key_event(pygame.KEYUP, "a"))
    down, dropped, up = desktop.events()
    assert (down.type, os.fsencode(dropped.file), up.type) == (pygame.KEYDOWN, b"\xc3\xd4.txt", pygame.KEYUP)


@only_linux
def test_a_file_whose_name_is_not_utf8_is_played_saved_and_remembered(tmp_path):
    path = tmp_path / os.fsdecode("迷宫.txt".encode("gbk"))
    path.write_text("S...E\n")
    with Game() as game:
        drop_through_sdl(os.fsencode(path))
        game.frame()
        game.click("Play")
        game.tap("right f5")
    with Game() as game:
        assert game.shell.settings.recent == (str(path),)
        game.click("Continue")
        assert (game.rat, game.messages) == ((1, 2), "")


def test_the_screensaver_waits_only_while_a_solver_moves(game):
    def allowed_after_a_minute():
        game.wait(62_000, frame_ms=250)
        return pygame.display.get_allow_screensaver()

    assert pygame.display.get_allow_screensaver()
    game.watch(level_of("S" + "." * 900 + "E"))
    assert not allowed_after_a_minute()
    game.tap("escape")
    assert allowed_after_a_minute()


def test_with_no_language_in_the_environment_the_desktops_is_taken(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "zh", "country": "CN"}])
    assert desktop.system_language() == "zh"
