import gc
import weakref

import pytest

from game.devices.actions import ARROWS, Press
from game.scenes.core import launch
from game.scenes.run.board_scene import BoardScene
from game.ui.kit import text
from tests.harness import Game, level_of
from tests.tour import PARTS, tour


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


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("en", 130), ("zh", 100)])
def test_in_the_least_window_no_text_is_cut_and_the_arrows_reach_every_control(
    monkeypatch, language, text_size, part
):
    cut, shorten = set(), text.shortened

    def watched(words, *how):
        if (shown := shorten(words, *how)) != words:
            cut.add(words)
        return shown

    monkeypatch.setattr(text, "shortened", watched)
    monkeypatch.setattr(launch, "new_seed", lambda: 1)
    with Game((800, 600), language) as game:
        game.shell.profile.change(text_size=text_size)
        for name in tour(game, [part]):
            assert name in ("browser", "details") or not cut, name  # Those show the user's own text.
            cut.clear()
            screen = game.top
            assert all(game.surface.get_rect().contains(w.rect) for w in screen.widgets if not w.scrolls), (
                name
            )
            if not isinstance(screen, BoardScene):
                assert reachable_by_arrows(screen) == set(range(len(screen.controls))), name


def test_a_board_that_is_left_is_freed_without_the_collector(game):
    boards = weakref.WeakSet()
    gc.disable()
    try:
        for name in tour(game):
            boards |= {scene for scene in game.shell.stack.scenes if isinstance(scene, BoardScene)}
            assert set(boards) <= set(game.shell.stack.scenes), name
    finally:
        gc.enable()


def test_a_window_of_one_pixel_does_no_harm(game):
    game.app.window.native.minimum_size = (1, 1)
    game.watch(level_of("S..E"))
    for size in ((1, 1), (1920, 1), (1000, 700)):
        game.resize(size)
        game.tap("right escape f1 escape escape")
    assert (game.surface.size, game.run.step) == ((1000, 700), 3)
