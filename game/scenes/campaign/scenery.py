"""The pictures in `assets/house`, and where the rooms lie in them. They run on past their own edges."""

from copy import copy
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple
from xml.etree import ElementTree

import pygame

from game.resources import ASSETS
from game.ui.kit.sprites import Box, rasterise

WHOLE: Box = (0, 0, 1200, 660)

Point = tuple[float, float]


class Plan(NamedTuple):
    """A room, in the picture's units."""

    box: Box
    sign: Point
    lines: tuple[tuple[Point, Point], ...]  # The levels lie along them.

    def stops(self, count: int) -> list[Point]:
        """Evenly spaced, and shared out among the lines."""
        in_line = ceil(count / len(self.lines))
        shares = [index / max(1, in_line - 1) for index in range(in_line)]
        points = [pygame.Vector2(start).lerp(end, share) for start, end in self.lines for share in shares]
        return [(point.x, point.y) for point in points[:count]]


class View(NamedTuple):
    """How a picture lies in the window."""

    zoom: float
    origin: Point  # The pixel of the picture's top left corner.

    @classmethod
    def fitting(cls, box: Box, room: pygame.Rect) -> "View":
        left, top, width, height = box
        zoom = max(0.1, min(room.width / width, room.height / height))
        return cls(zoom, (room.centerx - (left + width / 2) * zoom, room.bottom - (top + height) * zoom))

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(self.origin[0] + point[0] * self.zoom), round(self.origin[1] + point[1] * self.zoom)


@cache
def plan_of(room_id: str) -> Plan:
    def point(pair: str) -> Point:
        x, y = map(float, pair.split(","))
        return x, y

    data = next(group.attrib for group in _drawing("house") if group.get("id") == room_id)
    left, top, width, height = map(float, data["data-box"].split())
    ends = [line.split() for line in data["data-lines"].split(";")]
    lines = tuple((point(start), point(end)) for start, end in ends)
    return Plan((left, top, width, height), point(data["data-sign"]), lines)


@lru_cache(maxsize=1)
def picture(
    name: str, view: View, size: tuple[int, int], states: tuple[tuple[str, str], ...] = ()
) -> pygame.Surface:
    """`states` has a room's id and the class of its shapes to show: `locked`, `unlocked` or `occupied`."""
    shapes = copy(_drawing(name))
    shapes[:] = [shape for shape in shapes if "data-box" not in shape.attrib] + [
        part for room in shapes for part in room if (room.get("id"), part.get("class")) in states
    ]
    box = -view.origin[0] / view.zoom, -view.origin[1] / view.zoom, size[0] / view.zoom, size[1] / view.zoom
    image = pygame.Surface(size, 0, 32)
    image.blit(rasterise(ElementTree.tostring(shapes, "unicode"), box, size))
    return image


@cache
def _drawing(name: str) -> ElementTree.Element:
    """As a bare group: the SVG reader knows no namespace prefixes."""
    text = (ASSETS / "house" / f"{name}.svg").read_text(encoding="utf-8")
    return ElementTree.fromstring(f"<g>{text[text.index('>') + 1 : text.rindex('</svg>')]}</g>")
