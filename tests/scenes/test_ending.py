import pygame
import pytest

from game.scenes.campaign import homecoming
from game.scenes.campaign.story import EndingPage


def begin(game):
    game.shell.stack.push(EndingPage(game.shell))
    game.frame()


def test_the_ending_plays_through_with_its_sounds_and_then_is_idle(game, monkeypatch):
    heard, captions = [], set()
    monkeypatch.setattr(game.shell.sound, "play", heard.append)
    begin(game)
    for _ in range(17):
        game.wait(1000, frame_ms=250)
        captions.update(game.texts)
    assert len(captions - {"Skip"}) == 5
    assert "Home at last" not in captions
    game.wait(1500, frame_ms=250)
    assert "Home at last" in game.texts
    assert heard == list(homecoming.SOUNDS.values())
    epoch = game.shell.epoch
    game.wait(1000)
    assert game.shell.epoch == epoch


@pytest.mark.parametrize("way", ["return", "escape", "q", "click", "right click"])
def test_any_key_or_click_skips_to_the_last_frame(game, way):
    begin(game)
    if "click" in way:
        game.mouse(pygame.MOUSEBUTTONDOWN, (400, 300), button=3 if "right" in way else 1)
    else:
        game.tap(way)
    assert "Home at last" in game.texts


def test_moving_the_mouse_skips_nothing(game):
    begin(game)
    game.move_mouse((300, 300))
    assert game.top.playing


def test_reduced_motion_shows_only_the_last_frame(game):
    game.shell.profile.change(reduced_motion=True)
    begin(game)
    assert "Home at last" in game.texts


@pytest.mark.parametrize("size", [(1, 1), (40, 900)])
def test_the_film_can_be_drawn_in_any_window(size):
    pygame.font.init()
    surface = pygame.Surface(size, 0, 32)
    for second in range(int(homecoming.END) + 1):
        surface.fill("black")
        homecoming.draw(surface, surface.get_rect(), second)
        assert surface.get_at((0, size[1] - 1)) != pygame.Color("black")
