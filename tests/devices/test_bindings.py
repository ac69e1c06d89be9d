import pygame

from game.devices import fonts
from game.devices.actions import Action, Context
from game.devices.bindings import DEFAULTS, Bindings
from game.devices.sound import Sound
from game.devices.window import Window
from tests.harness import Game


def test_no_two_default_actions_share_a_key():
    bindings = Bindings({})
    for action, binding in DEFAULTS.items():
        for context in binding.contexts:
            assert {bindings.action(context, key) for key in binding.keys.split()} == {action}


def test_a_settings_file_cannot_take_away_the_keys_of_the_menus():
    bindings = Bindings({"up": "return", "confirm": "j", "no such action": "k"})
    assert bindings.action(Context.MENU, "return") is Action.CONFIRM


def test_the_input_method_is_on_only_in_a_text_field(game, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    game.click("More…", "Open a maze", "Enter a share code…")
    game.tap("escape")
    assert calls == ["on", "off"]


def test_on_a_dense_screen_the_mouse_is_scaled_to_pixels(game, monkeypatch):
    monkeypatch.setattr(Window, "pixel_ratio", 2.0)
    game.frame()
    x, y = game.control("Settings").rect.center
    game.click_at((x // 2, y // 2))
    assert game.screen == "SettingsScene"


def test_no_sound_card_means_silence(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sound = Sound()
    sound.set_volumes(1, 1)
    sound.start()
    sound.play("win")
    assert (pygame.mixer.get_init(), capfd.readouterr().err) == (None, "")


def test_without_a_chinese_font_the_game_says_which_to_install(monkeypatch):
    monkeypatch.setattr(fonts, "has_cjk", lambda: False)
    with Game(language="zh") as game:
        assert "Noto Sans CJK" in game.messages
        assert "Settings" in game.texts
