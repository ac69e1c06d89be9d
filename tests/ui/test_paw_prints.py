import pygame

from game.level import Level
from game.maze import Maze
from game.rules.play import PlayRun
from game.ui.anim.play_animator import PlayAnimator
from game.ui.board.palettes import PALETTES
from game.ui.board.pane import Pane


def test_a_print_keeps_square_to_its_block_while_the_cat_is_still_on_its_way():
    pygame.font.init()
    maze = Maze.drawn("...@. ..... ..... ..... E.S..")

    def print_after(ms):
        """The cat comes round a corner to 2,3, and its next step is to 3,3."""
        run = PlayRun(Level(maze))
        animator = PlayAnimator(run)
        animator.show_turn(0, maze.start, run.move(None), 100, bursts=False)
        animator.update(ms, instant=False)
        surface, pane = pygame.Surface((600, 600), 0, 32), Pane()
        pane.place(maze, surface.get_rect())
        pane.draw(surface, animator.picture(still=True), PALETTES["warm"])
        spot = pygame.Rect(0, 0, 70, 70).move_to(center=pane.camera.to_screen((3, 3)))
        return pygame.image.tobytes(surface.subsurface(spot), "RGB")

    assert print_after(10) == print_after(1000)
