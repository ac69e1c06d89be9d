"""What is drawn on one block: a solver's mark, an item, a scrap on the floor, the veil of fog.

Shapes here have the block's centre at (0, 0), and 100 units to a block.
"""

import math
from typing import NamedTuple

import pygame

from game.solvers import marks
from game.ui.board import relief
from game.ui.board.palettes import BLACK, NIGHT, WHITE, Palette
from game.ui.board.tiles import TILE_ART
from game.ui.kit.sprites import SPRITE_BOX, drawing, ink, mix, parts, rasterise, turned

YARN_WIDTH = 13
DETAIL_ZOOM = 16

_LINK_RADIUS = 22
_SLACK = 13  # Yarn lies in a gentle wave.
_VEIL_SAMPLES = 12


class Design(NamedTuple):
    """Shapes that stay within `radius` of the centre, or close to a link that ends at `end`."""

    shapes: str
    radius: float
    end: tuple[int, int] = (0, 0)
    detail: str = ""  # More shapes, left out when they would only wash the colour out.


class Stamp(NamedTuple):
    image: pygame.Surface
    left: int  # Pixels from the block's centre.
    top: int


def carve(design: Design, size: int) -> Stamp:
    unit = size / 100
    left, top = (math.floor(min(-design.radius, end - _LINK_RADIUS) * unit) for end in design.end)
    right, bottom = (math.ceil(max(design.radius, end + _LINK_RADIUS) * unit) for end in design.end)
    width, height = right - left, bottom - top
    box = (left / unit, top / unit, width / unit, height / unit)
    shapes = design.shapes + (design.detail if size >= DETAIL_ZOOM else "")
    image = rasterise(shapes, box, (width, height))
    inked = image.get_bounding_rect()  # Clear pixels take as long to blend as any.
    return Stamp(image.subsurface(inked).copy(), left + inked.left, top + inked.top)


def veil(size: int, seen_corners: int) -> Stamp:
    """For the cell south-east of the block, given a bit for each of its corners that has been seen."""
    north_west, north_east, south_west, south_east = (not seen_corners >> bit & 1 for bit in range(4))
    image = pygame.Surface((_VEIL_SAMPLES + 1, _VEIL_SAMPLES + 1), pygame.SRCALPHA)
    for y in range(_VEIL_SAMPLES + 1):
        west = pygame.math.lerp(north_west, south_west, y / _VEIL_SAMPLES)
        east = pygame.math.lerp(north_east, south_east, y / _VEIL_SAMPLES)
        for x in range(_VEIL_SAMPLES + 1):
            unseen = pygame.math.lerp(west, east, x / _VEIL_SAMPLES)
            image.set_at((x, y), (*NIGHT, round(pygame.math.smoothstep(0, 255, min(unseen / 0.8, 1)))))
    return Stamp(pygame.transform.smoothscale(image, (size, size)), 0, 0)


def footing(size: int, palette: Palette, inner_corners: int) -> Stamp:
    """The outer side of the board's rim and its shadow, for a cell given as in `veil`."""
    corners = tuple(bool(inner_corners >> bit & 1) for bit in range(4))
    shapes = relief.footing(corners, ink(mix(palette.wall, (40, 24, 40), 0.5)))
    return Stamp(rasterise(shapes, SPRITE_BOX, (size, size)), 0, size * relief.FOOTING_DROP // 100)


def item(symbol: int, palette: Palette) -> Design:
    tile = TILE_ART[symbol]
    shapes = turned(tile.sprite, tile.angle)
    return Design(f'<g transform="scale({tile.scale}) translate(-50 -50)">{shapes}</g>', 50 * tile.scale)


def prop(size: int, name: str, width: int, height: int) -> pygame.Surface:
    return rasterise(
        drawing(f"prop-{name}"), (0, 0, width * 100, height * 100), (width * size, height * size)
    )


def scrap(number: int, palette: Palette) -> Design:
    choices = list(parts(f"decor-{palette.art}").values())
    turn, choice = divmod(number, len(choices))
    shapes, (left, top, _, _) = choices[choice]
    return Design(f'<g transform="rotate({turn * 77}) translate({-left - 50} {-top - 50})">{shapes}</g>', 40)


def has_scraps(palette: Palette) -> bool:
    return bool(parts(f"decor-{palette.art}"))


def underlay(mark: int, palette: Palette) -> Design:
    """All of a mark but the strand of yarn or path, which must lie over the edging of its neighbours."""
    kind, end = mark & marks.KIND, _link_end(mark)
    if kind == marks.DEAD:
        return Design(_tint(ink(palette.filled), 0.24) + _cross(palette), 46)
    if kind == marks.FILLED:
        return Design(_tint(ink(palette.filled), 0.55) + _hatching(palette), 46)
    if kind == marks.THREAD:
        return yarn_edging(end, palette)
    if kind == marks.PATH:
        return Design(_line(end, "#fff", 42), _LINK_RADIUS, end)
    return Design(_searched(kind, palette, end), 46, end)


def strand(mark: int, palette: Palette) -> Design:
    end = _link_end(mark)
    if mark & marks.KIND != marks.PATH:
        return yarn(end, palette)
    arrow = f'd="M{math.hypot(*end) / 2 + 4:.0f}-8l-9 8l9 8" stroke="#fff" stroke-width="5.5"'
    return Design(_line(end, ink(palette.path), 33), 18, end, _along(end, arrow) if any(end) else "")


def yarn_edging(end: tuple[int, int], palette: Palette, slack: float = _SLACK) -> Design:
    return Design(_line(end, ink(mix(palette.thread, BLACK, 0.42)), YARN_WIDTH + 5, slack), 18, end)


def yarn(end: tuple[int, int], palette: Palette, slack: float = _SLACK) -> Design:
    alongs, length = [(twist + 0.5) / 8 for twist in range(8)], math.hypot(*end)
    twists = "".join(f"M{length * t - 4:.1f} {4 + slack * _sag(t):.1f}q5-1 8-8" for t in alongs)
    pattern = f'd="{twists}" stroke="{ink(mix(palette.thread, WHITE, 0.4))}" stroke-width="2.6"'
    body = _line(end, ink(palette.thread), YARN_WIDTH, slack)
    return Design(body, 18, end, _along(end, pattern) if length else "")


def _link_end(mark: int) -> tuple[int, int]:
    direction = marks.link(mark)
    down, right = (0, 0) if direction is None else direction.delta
    return right * 100, down * 100


def _along(end: tuple[int, int], path: str) -> str:
    """A path that is drawn as if the link led east."""
    return f'<path transform="rotate({math.degrees(math.atan2(end[1], end[0])):.0f})" fill="none" {path}/>'


def _line(end: tuple[int, int], colour: str, width: float, slack: float = 0) -> str:
    length = math.hypot(*end)
    if not length:
        return f'<circle r="{width / 2}" fill="{colour}"/>'
    curve = f"M0 0C{length / 3:.0f} {slack} {length * 2 / 3:.0f} {-slack} {length:.0f} 0"
    return _along(end, f'd="{curve}" stroke="{colour}" stroke-width="{width}"')


def _sag(share: float) -> float:
    """How far the yarn is from straight for each unit of slack, at a share of its length."""
    return 3 * share * (1 - share) * (1 - 2 * share)


def _tint(colour: str, opacity: float) -> str:
    return f'<rect x="-46" y="-44" width="92" height="86" rx="18" fill="{colour}" opacity="{opacity}"/>'


def _cross(palette: Palette) -> str:
    return (
        f'<g fill="none" stroke="{ink(palette.chalk)}">'
        '<path d="M-18-19Q0-3 19 18M19-19Q-3-1-18 19" stroke-width="8.5" opacity=".85"/>'
        '<path d="M-22-18Q-2 0 15 21M22-17Q2 0-13 20" stroke-width="2" opacity=".6"/></g>'
    )


def _hatching(palette: Palette) -> str:
    colour = ink(mix(palette.filled, BLACK, 0.4))
    return f'<path d="M-32 0L0-32M-28 28L28-28M2 30L32 0" stroke="{colour}" stroke-width="6" opacity=".6"/>'


def _searched(kind: int, palette: Palette, end: tuple[int, int]) -> str:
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
    link = _line(end, dark, 4.5)
    if waiting:
        fill = ink(mix(colour, palette.floor, 0.25))
        return f'{link}<{shape} fill="{fill}" stroke="{dark}" stroke-width="6"/>'
    return f'{_tint(ink(colour), 0.45)}{link}<{shape} fill="{dark}"/>'
