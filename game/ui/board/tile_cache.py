"""The painters that all views share, each with the tiles that it has made so far."""

from functools import lru_cache

from game.ui.board.camera import WHOLE_PIXELS, Camera
from game.ui.board.painter import Look, Painter

_LADDER = (WHOLE_PIXELS, 9, 13, 20, 30, 46, 70)


def painter_for(camera: Camera, look: Look) -> Painter:
    """Making tiles of every size on the way would stall a zoom, so meanwhile a few sizes are stretched."""
    if camera.zooming:
        return _on_the_way(look, max(size for size in _LADDER if size <= camera.zoom))
    return _at_rest(look, int(camera.zoom))


_on_the_way = lru_cache(maxsize=len(_LADDER))(Painter)
_at_rest = lru_cache(maxsize=2)(Painter)
