import pygame

from game.maze import Maze
from game.ui.board.palettes import PALETTES
from game.ui.board.pane import Pane
from game.ui.board.state import BoardState, CatFigure


def test_a_print_keeps_square_to_its_block_while_the_cat_is_still_on_its_way():
    pygame.font.init()
    maze = Maze.drawn("S.... ..... ..... ..... ....E")

    def print_of_cat_at(at):
        surface, pane = pygame.Surface((600, 600), 0, 32), Pane()
        pane.place(maze, surface.get_rect())
        pane.draw(surface, BoardState(maze, cats=[CatFigure(at, [maze.block((4, 3))])]), PALETTES["warm"])
        spot = pygame.Rect(0, 0, 70, 70).move_to(center=pane.camera.to_screen((4, 3)))
        return pygame.image.tobytes(surface.subsurface(spot), "RGB")

    assert print_of_cat_at((2, 4.5)) == print_of_cat_at((2, 3))
