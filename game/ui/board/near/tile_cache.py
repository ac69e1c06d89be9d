"""The painters that all views share, each with the tiles that it has made so far."""

from functools import lru_cache

from game.ui.board.camera import WHOLE_PIXELS, Camera
from game.ui.board.near.painter import Painter
from game.ui.board.palettes import Palette

_LADDER = (WHOLE_PIXELS, 9, 13, 20, 30, 46, 70)

painter_of = lru_cache(maxsize=len(_LADDER) + 5)(Painter)


def painter_for(camera: Camera, palette: Palette, thin: bool) -> Painter:
    """Making tiles of every size on the way would stall a zoom, so meanwhile a few sizes are stretched."""
    sizes = _LADDER if camera.zooming else [int(camera.zoom)]
    return painter_of(palette, thin, max(size for size in sizes if size <= camera.zoom))
