"""What takes turns to be drawn must never leave a wrong pixel for long, nor any once the board is still."""

import pygame
import pytest

from game.generators import Recipe, generate
from game.level import Level
from game.ui import bars
from game.ui.solver_panel import SolverPanel

FRAME_MS = 17
LEVEL = Level(generate(Recipe(41, 41, seed=3)))


def pixels(surface, rect=None):
    return pygame.image.tobytes(surface.subsurface(rect or surface.get_rect()), "RGB")


def drawn_whole(game):
    surface, rota = game.surface.copy(), game.scene.rota
    surface.fill("magenta")
    turn = rota.turn
    rota.start_over()
    game.shell.draw(surface)
    rota.turn = turn
    return surface


def frames(game, count):
    for _ in range(count):
        game.frame(FRAME_MS)


def test_at_speed_the_table_is_drawn_in_every_fourth_frame(game, monkeypatch):
    game.watch(LEVEL, ["stack"], interval_ms=5)
    frames(game, 20)
    steps = []
    monkeypatch.setattr(SolverPanel, "draw_table", lambda *arguments: steps.append(game.run.step))
    frames(game, 40)
    assert len(set(steps)) == len(steps) == 10


@pytest.mark.parametrize("interval_ms", [40, 300])
def test_at_a_speed_that_can_be_read_no_frame_lags(game, interval_ms):
    game.watch(LEVEL, ["stack"], interval_ms=interval_ms)
    frames(game, 20)
    for _ in range(40):
        frames(game, 1)
        assert pixels(game.surface) == pixels(drawn_whole(game))


@pytest.mark.parametrize("solvers", [["stack"], ["bfs"], ["stack", "bfs", "astar"]])
def test_a_run_that_stops_or_ends_is_shown_whole(game, solvers):
    game.shell.change(reduced_motion=True)
    game.watch(LEVEL, solvers, interval_ms=5)
    frames(game, 10)
    game.tap("space")
    assert pixels(game.surface) == pixels(drawn_whole(game))
    game.run.set_interval(0.1)
    game.tap("space")
    frames(game, 40)
    game.wait(5000)
    assert game.run.ended
    assert pixels(game.surface) == pixels(drawn_whole(game))


@pytest.mark.parametrize("delay", range(3))
def test_a_message_and_a_dialog_leave_nothing_behind(game, delay):
    game.play(LEVEL)
    frames(game, 20 + delay)
    game.shell.toasts.show("Here and gone")
    frames(game, 3 + delay)
    game.shell.toasts.showing.clear()
    frames(game, 1)
    assert pixels(game.surface) == pixels(drawn_whole(game))
    game.tap("escape")
    game.tap("down")
    assert pixels(game.surface) == pixels(drawn_whole(game))
    game.tap("escape")
    assert pixels(game.surface) == pixels(drawn_whole(game))


def test_a_tip_leaves_nothing_behind(game):
    game.watch(LEVEL, ["stack"], interval_ms=5)
    frames(game, 20)
    button = next(control for control in game.top.controls if control.tip)
    game.move_mouse(button.rect.center)
    frames(game, 4)
    assert pixels(game.surface) == pixels(drawn_whole(game))
    game.move_mouse((1, 1))
    assert pixels(game.surface) == pixels(drawn_whole(game))


def test_a_key_pressed_in_every_frame_does_not_starve_the_figures(game, monkeypatch):
    game.play(LEVEL)
    frames(game, 20)
    drawn = []
    monkeypatch.setattr(bars, "draw_figures", lambda *arguments: drawn.append(1))
    for _ in range(40):
        game.clock.ms += FRAME_MS
        game.tap("up")
    assert len(drawn) == 5
