import gc
import weakref

import pytest

from game.devices import fonts
from game.devices.actions import ARROWS, Press
from game.scenes.core import launch
from game.scenes.run.board_scene import BoardScene
from game.ui.kit import shapes, text
from tests.harness import Game, level_of
from tests.test_languages import english_words
from tests.tour import PARTS, tour

USERS_OWN_TEXT = ("browser", "details")  # File names, and a file's own header.
PROGRAMS_OWN_TEXT = ("programs-mouse", "program-", "mouse")


def reachable_by_arrows(screen):
    """The indexes of the controls that the arrows lead to, scrolling as a player's would."""
    start = screen.focus, screen.scroll
    found, todo = {min(screen.focus, len(screen.controls) - 1)}, [start]
    while todo:
        place = todo.pop()
        for action in ARROWS:
            screen.focus, screen.scroll = place
            screen.shell.invalidate()
            if action not in ARROWS[1::2] or not hasattr(screen.focused, "step"):
                screen.press(Press(action))
                if screen.focus not in found:
                    found.add(screen.focus)
                    todo.append((screen.focus, screen.scroll))
    screen.focus, screen.scroll = start
    screen.shell.invalidate()
    return found


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn, and each that had to be cut. Earlier tests' pictures must not stand in."""
    drawn, cut, fit, shorten = set(), set(), text.fitted, text.shortened

    def fitted(words, *how):
        drawn.add(words)
        return fit(words, *how)

    def shortened(words, *how):
        if (shown := shorten(words, *how)) != words:
            cut.add(words)
        return shown

    fit.cache_clear()
    shapes._painted.cache_clear()
    monkeypatch.setattr(text, "fitted", fitted)
    monkeypatch.setattr(text, "shortened", shortened)
    return drawn, cut


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("no_collector")
@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("en", 130), ("zh", 100)])
def test_every_screen_in_the_least_window(monkeypatch, written, language, text_size, part):
    """No text is cut or untranslated, the arrows reach every control, and a board that is left is freed."""
    (drawn, cut), boards = written, weakref.WeakSet()
    monkeypatch.setattr(launch, "new_seed", lambda: 1)
    with Game((800, 600), language) as game:
        game.shell.profile.change(text_size=text_size)
        for name in tour(game, [part]):
            if name not in USERS_OWN_TEXT:
                assert not cut, name
            if language == "zh" and fonts.has_cjk():
                assert any(map(fonts.is_cjk, "".join(drawn))), name
                english = set().union(*map(english_words, drawn))
                assert name in USERS_OWN_TEXT or name.startswith(PROGRAMS_OWN_TEXT) or not english, name
            drawn.clear()
            cut.clear()
            check_layout(game.top, game.surface.get_rect(), name)
            boards |= {scene for scene in game.shell.stack.scenes if isinstance(scene, BoardScene)}
            assert set(boards) <= set(game.shell.stack.scenes), name


def check_layout(screen, window, name):
    assert all(window.contains(widget.rect) for widget in screen.widgets if not widget.scrolls), name
    if not isinstance(screen, BoardScene):
        assert reachable_by_arrows(screen) == set(range(len(screen.controls))), name


@pytest.mark.parametrize("part", ["opening", "campaign"])
def test_a_picture_with_no_room_does_no_harm(game, part):
    game.app.window.native.minimum_size = (1, 1)
    for name in tour(game, [part]):
        screen = game.top
        for size in (90, 70), (1400, 3), (800, 600):
            game.resize(size)
        assert game.top is screen, name


def test_a_window_of_one_pixel_does_no_harm(game):
    game.app.window.native.minimum_size = (1, 1)
    game.watch(level_of("S..E"))
    for size in ((1, 1), (1920, 1), (1000, 700)):
        game.resize(size)
        game.tap("right escape f1 escape escape")
    assert (game.surface.size, game.run.step) == ((1000, 700), 3)
