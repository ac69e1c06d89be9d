"""In a room, the solid wall round a maze is left out but for a thin rim, which follows the floor."""

from functools import lru_cache

from game.maze import WALL
from game.ui.board.layers import Layers

RIM = 1  # In place of a wall that has the room on one side, or on all.


def rimmed(layers: Layers) -> Layers:
    """Takes a whole maze."""
    return layers._replace(tiles=_rimmed(bytes(layers.tiles), layers.area.width))


@lru_cache(maxsize=4)
def _rimmed(tiles: bytes, stride: int) -> bytes:
    """The room spreads inwards from the fence, through every square of four walls that it touches."""
    fence = [*range(stride), *range(len(tiles) - stride, len(tiles))]
    fence += [*range(0, len(tiles), stride), *range(stride - 1, len(tiles), stride)]
    outer, waiting = set(fence), fence
    while waiting:
        block = waiting.pop()
        for corner in block, block - 1, block - stride, block - stride - 1:
            square = {corner, corner + 1, corner + stride, corner + stride + 1}
            if all(0 <= at < len(tiles) and tiles[at] == WALL for at in square):
                waiting += square - outer
                outer |= square
    return bytes(RIM if block in outer else tile for block, tile in enumerate(tiles))
