"""Row and column numbers along the edges of the board."""

import pygame

from game import numbering
from game.devices.fonts import Face
from game.ui.board.camera import Camera
from game.ui.board.palettes import CREAM, INK
from game.ui.board.state import BoardState
from game.ui.kit import text
from game.ui.kit.shapes import draw_cached

_SIZES = (12, 15, 18, 22, 26)  # Few, since lettering a new one would stall a zoom.
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


def clear_of_rulers(view: pygame.Rect, board: BoardState) -> pygame.Rect:
    """The part of the view that they leave free at any zoom."""
    if not board.rulers:
        return view
    width, height = _number_size(board, max(_SIZES))
    return view.clip(view.move(width + 4, height - 2))


def draw_rulers(surface: pygame.Surface, camera: Camera, board: BoardState) -> None:
    """On the fence, or along the edges of the view once the fence has scrolled away."""
    maze, view, area, zoom = board.maze, camera.rect, camera.visible(), camera.zoom
    size = min(_SIZES, key=lambda size: abs(size - zoom * 0.4))
    width, height = _number_size(board, size)
    step = next((step for step in _STEPS if step * zoom >= max(width * 1.3 + 8, height)), _STEPS[-1])
    (x, y), (fence_x, fence_y) = camera.origin, camera.to_screen((-0.12, 0))
    left, top = max(fence_x, view.left + width / 2 + 4), max(fence_y, view.top + height / 2 + 1)
    if top - fence_y > zoom / 2:
        draw_cached(surface, view.move_to(height=height + 2), pygame.Surface.fill, INK)
    if left - fence_x > zoom / 2:
        draw_cached(surface, view.move_to(width=width + 8), pygame.Surface.fill, INK)

    behind = 1 - numbering.base()  # How far a number is behind its row or column.

    def numbers(first: int, end: int, last: int) -> list[int]:
        return list(range(-(-(max(first, 1) - behind) // step) * step + behind, min(end, last + 1), step))

    cols, rows = numbers(area.left, area.right, maze.cols), numbers(area.top, area.bottom, maze.rows)
    cued = {maze.position(cue.block) for cue in board.cues}  # A number would hide a cue on the fence.
    cols, rows = [at for at in cols if (0, at) not in cued], [at for at in rows if (at, 0) not in cued]
    spots = [(col, x + col * zoom, top) for col in cols if x + col * zoom > left + width]
    spots += [(row, left, y + row * zoom) for row in rows if y + row * zoom > top + height * 0.6]
    images = [(text.haloed(str(number - behind), size, CREAM, INK), x, y) for number, x, y in spots]
    surface.fblits([(image, (x - image.width // 2, y - image.height // 2)) for image, x, y in images])


def _number_size(board: BoardState, size: int) -> tuple[int, int]:
    return text.render(str(max(board.maze.rows, board.maze.cols)), Face.BOLD, size, CREAM).size
