"""The room that a level lies in: where the board stands, and the picture round it.

A room is `assets/art/rooms/PLACE.svg`, drawn for a view of 1200 by 600 units. In a view of another shape, a
group with `data-anchor="X Y"` moves by those shares of the extra width and height. The empty group `thing`
is where the level's own thing goes, under the light.
"""

import re
from functools import lru_cache

import pygame

from game.level import Level
from game.maze import Maze
from game.ui.board.palettes import Palette
from game.ui.kit.shapes import opaque
from game.ui.kit.sprites import drawing, ink, parts, rasterise

_WIDTH, _HEIGHT = 1200, 600
_LEAST_WIDTH = 900
_ANCHOR = re.compile(r'data-anchor="([\d.]+) ([\d.]+)"')

# In the room's units: what the board leaves free, and the sizes that a block likes to stay between.
_ABOVE, _BELOW, _BESIDE = 168, 16, 150
_SMALL_BLOCK, _LARGE_BLOCK = 60, 88
_THING = 200  # The width that the things of `things.svg` are drawn for.
_LARGEST_THING = 225

_MOST_SIDE = 40  # A larger maze needs the whole view.
_PIXELS_A_FRAME = 450_000
_SKETCH_WIDTH = 480


def has_room(level: Level) -> bool:
    """In fog the outline of the board would give the unseen away."""
    return bool(level.place) and not level.fog and max(level.maze.rows, level.maze.cols) <= _MOST_SIDE


def thing_for(level: Level) -> str:
    """What stands beside the board. An id lists the words of a name, or the place, that call for it."""
    things = {word: thing for thing in parts("rooms/things") for word in thing.split("-")}
    words = [*re.findall(r"[a-z]+", level.name.lower()), level.place]
    return next(things[word] for word in words if word in things)


def stage(maze: Maze, view: pygame.Rect, free: pygame.Rect) -> pygame.Rect:
    """Where the board lies, with its rim. It stays within `free`, and a large one hides more of the room."""
    unit, cols, rows = _unit(view.size), maze.cols + 1, maze.rows + 1
    floor = view.inflate(-2 * _BESIDE * unit, -(_ABOVE + _BELOW) * unit).move(0, (_ABOVE - _BELOW) * unit / 2)
    block = pygame.math.clamp(
        min(floor.width / cols, floor.height / rows), _SMALL_BLOCK * unit, _LARGE_BLOCK * unit
    )
    block = min(block, free.width / cols, free.height / rows)
    return pygame.Rect(0, 0, cols * block, rows * block).move_to(center=floor.center).clamp(free)


class Room:
    """A large picture would stall a frame, so it begins as a blurred sketch and sharpens from the top."""

    def __init__(self, place: str, thing: str, palette: Palette, size: tuple[int, int], gap: int) -> None:
        """The thing stands in the `gap`, which is the pixels between the board and the right edge."""
        self._unit = unit = _unit(size)
        self._shapes = _arranged(place, thing, palette, size[0] / unit, size[1] / unit, gap / unit)
        self.image, self.sharp_rows = opaque(size), 0
        if size[0] * size[1] > _PIXELS_A_FRAME:
            small = _SKETCH_WIDTH, _SKETCH_WIDTH * size[1] // size[0]
            sketch = rasterise(self._shapes, (0, 0, size[0] / unit, size[1] / unit), small)
            pygame.transform.scale(sketch, size, self.image)

    @property
    def sharp(self) -> bool:
        return self.sharp_rows >= self.image.height

    def sharpen(self) -> None:
        if self.sharp:
            return
        (width, height), top, unit = self.image.size, self.sharp_rows, self._unit
        rows = min(height - top, _PIXELS_A_FRAME // width + 1)
        band = rasterise(self._shapes, (0, top / unit, width / unit, rows / unit), (width, rows))
        self.image.blit(band, (0, top))
        self.sharp_rows += rows


room_of = lru_cache(maxsize=2)(Room)


def _unit(size: tuple[int, int]) -> float:
    """In pixels."""
    return min(size[0] / _LEAST_WIDTH, size[1] / _HEIGHT)


def _arranged(place: str, thing: str, palette: Palette, width: float, height: float, gap: float) -> str:
    def moved(anchor: re.Match[str]) -> str:
        right, down = float(anchor[1]) * (width - _WIDTH), float(anchor[2]) * (height - _HEIGHT)
        return f'transform="translate({right:f} {down:f})"'

    shapes = _ANCHOR.sub(moved, drawing(f"rooms/{place}"))
    art, (left, top, across, down) = parts("rooms/things")[thing]
    size = pygame.math.clamp(gap * 0.94, _BESIDE / 2, _LARGEST_THING)
    x, y = width - gap + min(gap, 1.3 * size) / 2, (height + _HEIGHT) / 2 - 75
    stand = f"translate({x:f} {y:f}) scale({size / _THING:f}) translate({-left - across / 2} {-top - down})"
    shapes = shapes.replace('<g id="thing"/>', f'<g transform="{stand}">{art}</g>')
    if palette.room_veil:
        shapes += (
            f'<rect x="-9" y="-9" width="{width + 18:f}" height="{height + 18:f}" '
            f'fill="{ink(palette.backdrop)}" opacity="{palette.room_veil}"/>'
        )
    return shapes
