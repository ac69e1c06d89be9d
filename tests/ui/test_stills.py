import pygame
import pytest

from game.generators import Recipe, generate
from game.level import Level
from game.ui import stills

RECT = pygame.Rect(2, 2, 6, 6)


def test_a_still_is_painted_once_for_each_key():
    surface, painted = pygame.Surface((10, 10), 0, 32), []
    for colour in "red", "blue", "red":
        surface.fill("black")
        stills.draw_still(surface, RECT, colour, lambda c=colour: painted.append(surface.fill(c, RECT)))
        assert surface.get_at(RECT.center) == pygame.Color(colour)
    assert len(painted) == 2


@pytest.mark.parametrize("solver", ["stack", "bfs", "astar"])
def test_no_still_of_the_watch_screen_goes_stale(game, solver):
    def screen():
        game.shell.touch()
        game.frame()
        return pygame.image.tobytes(game.surface, "RGB")

    game.shell.change(reduced_motion=True)
    game.watch(Level(generate(Recipe(15, 15, seed=3))), [solver], paused=True)
    for keys in ["right"] * 6 + ["pagedown", "pagedown", "left", "end", "home", "i", "i"]:
        game.tap(keys)
        game.wait(200)
        kept = screen()
        stills._stills.clear()
        assert screen() == kept, keys
