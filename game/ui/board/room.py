"""The room that a level lies in: where the board stands, and the picture round it.

A room is `assets/art/rooms/PLACE.svg`, drawn for a view of 1200 by 600 units. In a view of another shape, a
group with `data-anchor="X Y"` moves by those shares of the extra width and height. The empty group `thing`
is where the level's own thing goes, under the light.
"""

import math
import re
from collections import deque
from typing import NamedTuple

import pygame

from game.level import Level
from game.maze import Maze
from game.progress import Progress, quietly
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
_QUICK_PIXELS = 1_000_000  # So many are painted in a moment.
_SKETCH_ROWS = 240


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
    free = free.inflate(0, -_BELOW * unit)  # The rim's foot and shadow reach a little beyond the stage.
    block = pygame.math.clamp(
        min(floor.width / cols, floor.height / rows), _SMALL_BLOCK * unit, _LARGE_BLOCK * unit
    )
    block = min(block, free.width / cols, free.height / rows)
    return pygame.Rect(0, 0, cols * block, rows * block).move_to(center=floor.center).clamp(free)


class Look(NamedTuple):
    """All that a picture of a room depends on."""

    place: str
    thing: str
    palette: Palette
    size: tuple[int, int]
    gap: int  # The pixels between the board and the right edge, where the thing stands.


class Picture(NamedTuple):
    look: Look
    image: pygame.Surface


_kept: deque[Picture] = deque(maxlen=2)  # So that a level that is opened again has its room at once.


def keep(picture: Picture) -> None:
    _kept.append(picture)


class Room:
    """A large picture would stall the game, so a rough one stands in until a job has painted and kept it."""

    def __init__(self, level: Level) -> None:
        self._place, self._thing = level.place, thing_for(level)
        self._image: pygame.Surface | None = None
        self._look: Look | None = None
        self._sharp = False

    @property
    def wanted(self) -> Look | None:
        """What is still to be painted."""
        return None if self._sharp or self._kept_image() else self._look

    def picture(self, palette: Palette, size: tuple[int, int], gap: int) -> pygame.Surface:
        if (look := Look(self._place, self._thing, palette, size, gap)) != self._look:
            self._look, self._sharp = look, False
        if self._image is None and self.wanted and size[0] * size[1] <= _QUICK_PIXELS:
            keep(painted(look))
        if image := self._kept_image():
            self._image, self._sharp = image, True
        if self._image is None:
            self._image = painted(look, scale=_SKETCH_ROWS / size[1]).image
        if self._image.size != size:
            self._image = pygame.transform.scale(self._image, size, opaque(size))
        return self._image

    def _kept_image(self) -> pygame.Surface | None:
        return next((image for look, image in _kept if look == self._look), None)


def painted(look: Look, progress: Progress = quietly, scale: float = 1) -> Picture:
    """In bands, between which a job can wait for a frame."""
    image = opaque((math.ceil(look.size[0] * scale), math.ceil(look.size[1] * scale)))
    shapes, unit = _arranged(look), _unit(look.size) * scale
    rows = min(image.height, _QUICK_PIXELS // image.width + 1)
    for top in range(0, image.height, rows):
        progress(top / image.height)
        box = 0, top / unit, image.width / unit, rows / unit
        image.blit(rasterise(shapes, box, (image.width, rows)), (0, top))
    return Picture(look, image)


def _unit(size: tuple[int, int]) -> float:
    """In pixels."""
    return min(size[0] / _LEAST_WIDTH, size[1] / _HEIGHT)


def _arranged(look: Look) -> str:
    place, thing, palette = look.place, look.thing, look.palette
    width, height, gap = (pixels / _unit(look.size) for pixels in (*look.size, look.gap))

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
