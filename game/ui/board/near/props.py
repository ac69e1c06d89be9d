"""Barrels, jars and their like: in a place that has them, walls of just their shape are drawn as them."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.maze import FLOOR
from game.ui.board.layers import Layers

# By the palette's art. In a pattern `#` is wall, `.` is not, and `?` may be either. The art is `prop-NAME`.
_PATTERNS = {
    "cellar": {
        "barrel": "??...?? ?.###.? .#####. .#####. .#####. ?.###.? ??...??",
        "cask": "??...?? ?.###.? .#####. ?.###.? ??.?.??",
        "wine-rack": "?..? .##. .##. .##. ?..?",
    },
    "pantry": {"jam-jar": "?.......? .###.###. .##...##. .#.....#. .#.....#. .#######. ?.......?"},
    "attic": {"hatbox": "?.???.? .#...#. .#...#. .#####. ?.....?"},
    "laboratory": {"bench": "?...? .###. ?...?"},
}
_EXPRESSIONS = str.maketrans({".": "[^#]", "?": "."})
_MOST_BLOCKS = 2500


class Prop(NamedTuple):
    name: str
    area: tuple[int, int, int, int]  # Of its pattern, in blocks.


def furnished(layers: Layers, art: str) -> tuple[Layers, tuple[Prop, ...]]:
    """A whole maze with floor in place of its props, and those. In fog they would give away the unseen."""
    if art not in _PATTERNS or layers.seen or len(layers.tiles) > _MOST_BLOCKS:
        return layers, ()
    tiles, props = _furnished(bytes(layers.tiles), layers.area.width, art)
    return layers._replace(tiles=tiles), props


@lru_cache(maxsize=4)
def _furnished(tiles: bytes, stride: int, art: str) -> tuple[bytes, tuple[Prop, ...]]:
    bare, props = bytearray(tiles), []
    for name, pattern in _PATTERNS[art].items():
        rows = pattern.split()
        if (width := len(rows[0])) > stride:
            continue
        flat = ("?" * (stride - width)).join(rows)
        for match in re.finditer(f"(?={flat.translate(_EXPRESSIONS)})".encode(), tiles):
            row, col = divmod(match.start(), stride)
            props.append(Prop(name, (col, row, width, len(rows))))
            for wall in re.finditer("#", flat):
                bare[match.start() + wall.start()] = FLOOR
    return bytes(bare), tuple(props)
