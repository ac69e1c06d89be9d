"""What is drawn on one block: a solver's mark, an item, a scrap on the floor.

Shapes here have the block's centre at (0, 0), and 100 units to a block.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame

from game import maze
from game.solvers import marks
from game.ui.board.palettes import BLACK, WHITE, Palette
from game.ui.sprites import drawing, ink, mix, parts, rendered, sprite

REACH = 1.25  # No stamp goes further than so many blocks from its centre.
YARN_WIDTH = 15

_ITEM_ART = {
    maze.CHEESE: ("cheese", 0.86, 0),
    **{tile: (f"key-{chr(tile)}", 0.9, 0) for tile in maze.KEYS},
    **{tile: (f"door-{chr(tile).lower()}", 1.12, 0) for tile in maze.DOORS},
    **{tile: ("drain", 0.92, direction * 45) for tile, direction in maze.DRAINS.items()},
}
ITEMS = bytes(_ITEM_ART)


class Stamp(NamedTuple):
    image: pygame.Surface
    left: int  # Pixels from the block's centre.
    top: int


class Stamps(dict[int, Stamp]):
    """One stamp for each value of a byte, made when it is first needed."""

    def __init__(self, make: Callable[[int, Palette, int], Stamp], palette: Palette, size: int) -> None:
        self._make = lambda value: make(value, palette, size)

    def __missing__(self, value: int) -> Stamp:
        stamp = self[value] = self._make(value)
        return stamp


def item(tile: int, palette: Palette, size: int) -> Stamp:
    name, scale, angle = _ITEM_ART[tile]
    image = sprite(name, round(size * scale), angle)
    return Stamp(image, -(image.width // 2), -(image.height // 2))


def scrap(number: int, palette: Palette, size: int) -> Stamp:
    choices = list(parts(f"decor-{palette.art}").values())
    turn, choice = divmod(number, len(choices))
    shapes, (left, top, _, _) = choices[choice]
    placed = f'<g transform="rotate({turn * 77}) translate({-left - 50} {-top - 50})">{shapes}</g>'
    return _stamp(placed, size, 40)


def has_scraps(palette: Palette) -> bool:
    return "<g" in drawing(f"decor-{palette.art}")


def underlay(mark: int, palette: Palette, size: int) -> Stamp:
    """All of a mark but the strand of yarn or path, which must lie over the edging of its neighbours."""
    kind, (x, y) = mark & marks.KIND, _link_end(mark)
    if kind == marks.DEAD:
        return _stamp(_cross(palette), size, 42)
    if kind == marks.FILLED:
        return _stamp(_tint(ink(palette.filled), 0.6) + _hatching(palette), size, 48)
    if kind == marks.THREAD:
        return _stamp(_line(x, y, ink(mix(palette.thread, BLACK, 0.42)), YARN_WIDTH + 5), size, 12, x, y)
    if kind == marks.PATH:
        return _stamp(_line(x, y, "#fff", 42), size, 22, x, y)
    return _stamp(_searched(kind, palette, x, y), size, 48, x, y)


def strand(mark: int, palette: Palette, size: int) -> Stamp:
    x, y = _link_end(mark)
    length = math.hypot(x, y)
    if mark & marks.KIND == marks.PATH:
        body = _line(x, y, ink(palette.path), 33)
        pattern = f'<path d="M{length / 2 + 4}-8l-9 8l9 8" stroke="#fff" stroke-width="5.5" fill="none"/>'
    else:
        body = _line(x, y, ink(palette.thread), YARN_WIDTH)
        twists = "".join(f"M{length * (twist + 0.5) / 6 - 4:.1f} 5q5-2 8-10" for twist in range(6))
        light = ink(mix(palette.thread, WHITE, 0.45))
        pattern = f'<path d="{twists}" stroke="{light}" stroke-width="3.4" fill="none"/>'
    if length and size >= 12:
        body += f'<g transform="rotate({math.degrees(math.atan2(y, x)):.0f})">{pattern}</g>'
    return _stamp(body, size, 18, x, y)


def _stamp(shapes: str, size: int, radius: int, x: int = 0, y: int = 0) -> Stamp:
    """Shapes that stay within `radius` of the centre, or within a strand's width of the link to (x, y)."""
    pixel, cap = 100 / size, min(radius, 22)
    left, top = (math.floor(min(-radius, end - cap) / pixel) for end in (x, y))
    right, bottom = (math.ceil(max(radius, end + cap) / pixel) for end in (x, y))
    box = (left * pixel, top * pixel, (right - left) * pixel, (bottom - top) * pixel)
    return Stamp(rendered(shapes, box, (right - left, bottom - top)), left, top)


def _link_end(mark: int) -> tuple[int, int]:
    direction = marks.link(mark)
    down, right = (0, 0) if direction is None else direction.delta
    return right * 100, down * 100


def _line(x: int, y: int, colour: str, width: float) -> str:
    if not (x or y):
        return f'<circle r="{width / 2}" fill="{colour}"/>'
    return f'<path d="M0 0L{x} {y}" stroke="{colour}" stroke-width="{width}"/>'


def _tint(colour: str, opacity: float) -> str:
    return f'<rect x="-46" y="-44" width="92" height="86" rx="18" fill="{colour}" opacity="{opacity}"/>'


def _cross(palette: Palette) -> str:
    return (
        _tint(ink(palette.filled), 0.24) + f'<g fill="none" stroke="{ink(palette.chalk)}">'
        '<path d="M-18-19Q0-3 19 18M19-19Q-3-1-18 19" stroke-width="8.5" opacity=".85"/>'
        '<path d="M-22-18Q-2 0 15 21M22-17Q2 0-13 20" stroke-width="2" opacity=".6"/></g>'
    )


def _hatching(palette: Palette) -> str:
    colour = ink(mix(palette.filled, BLACK, 0.4))
    return f'<path d="M-32 0L0-32M-28 28L28-28M2 30L32 0" stroke="{colour}" stroke-width="6" opacity=".6"/>'


def _searched(kind: int, palette: Palette, x: int, y: int) -> str:
    """Round from the entrance and pointed from the exit; small once visited, large on the frontier."""
    colour, forward, waiting = {
        marks.VISITED: (palette.visited, True, False),
        marks.VISITED_BACK: (palette.visited_back, False, False),
        marks.FRONTIER: (palette.frontier, True, True),
        marks.FRONTIER_BACK: (palette.frontier_back, False, True),
    }[kind]
    dark = ink(mix(colour, BLACK if palette.writing != WHITE else WHITE, 0.35))
    radius = 31 if waiting else 8
    point = radius * 1.25
    shape = f'circle r="{radius}"' if forward else f'path d="M0 {-point}L{point} 0L0 {point}L{-point} 0Z"'
    link = _line(x, y, dark, 4.5)
    if waiting:
        fill = ink(mix(colour, palette.floor, 0.25))
        return f'{link}<{shape} fill="{fill}" stroke="{dark}" stroke-width="6"/>'
    return f'{_tint(ink(colour), 0.45)}{link}<{shape} fill="{dark}"/>'
