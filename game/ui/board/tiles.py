"""How each symbol of maze text looks: on the board, from afar, and as a brush in the editor."""

from collections.abc import Callable
from typing import NamedTuple

from game.i18n import N_
from game.ui.board import relief
from game.ui.board.palettes import GOLD, ICE_COLOUR, MUD_COLOUR
from game.ui.kit.sprites import Colour

SHUT_EXIT = "exit-shut"  # The exit's sprite where it waits for the cheese.

_BLUE, _ORANGE = (63, 143, 232), (245, 138, 36)


class TileArt(NamedTuple):
    symbol: str
    title: str
    sprite: str  # A file in `assets/art`.
    scale: float = 0  # The sprite's size on the board, in blocks. With 0 it is only the brush's picture.
    angle: int = 0
    far: Colour | None = None  # Without one it is floor from afar.
    puddle: Callable[[relief.Corners], str] | None = None  # Such tiles join, in the texture `patch-SPRITE`.
    moves: bool = False  # In play it is a figure, and no part of the ground.


_ROWS = (
    TileArt("#", N_("Wall"), "wall"),
    TileArt(".", N_("Floor"), "floor"),
    TileArt("S", N_("Entrance"), "entrance", 1.0),
    TileArt("E", N_("Exit"), "exit", 1.5),
    TileArt("*", N_("Cheese"), "cheese", 0.86, far=GOLD),
    TileArt("@", N_("Cat"), "cat", 1.2, moves=True),
    TileArt("a", N_("Key A"), "key-a", 1.0, far=GOLD),
    TileArt("A", N_("Door A"), "door-a", 1.12, far=GOLD),
    TileArt("b", N_("Key B"), "key-b", 1.0, far=GOLD),
    TileArt("B", N_("Door B"), "door-b", 1.12, far=GOLD),
    TileArt("c", N_("Key C"), "key-c", 1.0, far=GOLD),
    TileArt("C", N_("Door C"), "door-c", 1.12, far=GOLD),
    TileArt("~", N_("Mud"), "mud", far=MUD_COLOUR, puddle=relief.mud),
    TileArt("=", N_("Ice"), "ice", far=ICE_COLOUR, puddle=relief.ice),
    TileArt("^", N_("Drain, north"), "drain", 0.92),
    TileArt(">", N_("Drain, east"), "drain", 0.92, 90),
    TileArt("v", N_("Drain, south"), "drain", 0.92, 180),
    TileArt("<", N_("Drain, west"), "drain", 0.92, 270),
    TileArt("o", N_("Peg"), "peg", 0.9, far=(200, 140, 76)),
    TileArt("p", N_("Star plate"), "plate-p", 1.0, far=_BLUE, moves=True),
    TileArt("P", N_("Star gate"), "gate-p", 1.1, far=_BLUE, moves=True),
    TileArt("q", N_("Moon plate"), "plate-q", 1.0, far=_ORANGE, moves=True),
    TileArt("Q", N_("Moon gate"), "gate-q", 1.1, far=_ORANGE, moves=True),
    TileArt("&", N_("Crate"), "crate", 0.94, moves=True),
    TileArt("x", N_("Scissors"), "scissors", 1.0, far=(150, 164, 180)),
    TileArt("!", N_("Trap"), "trap", 0.96, far=(214, 60, 52)),
)
TILE_ART = {ord(tile.symbol): tile for tile in _ROWS}
