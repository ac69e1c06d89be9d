"""Crumbs, dust and confetti. They live in the maze's own units, so they scroll and zoom with it."""

import math
import random
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.ui.board.camera import Camera, Point
from game.ui.board.palettes import CREAM, GOLD, MUD_COLOUR, WHITE
from game.ui.kit.sprites import Colour, blit_centred, ink, rasterise

_MOST_PARTICLES = 400
_LEAST_ZOOM = 20  # Further out, a burst keeps this size so that it can still be seen.
_DRAG = 4.0  # A second.

_PUFF = '<circle r="9" opacity=".55"/>'
_CRUMB = '<path d="M-7-5L6-7L8 4L-3 8Z" stroke="#a8681c" stroke-width="2"/>'
_DROP = '<ellipse rx="8" ry="6"/>'
_GLINT = '<path d="M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z"/>'
_PAPER = '<rect x="-8" y="-4" width="16" height="8" rx="1"/>'
_FIBRE = '<path d="M-9 3Q-4-8 1-1T9-4L9 0Q3 8-1 2T-9 7Z"/>'
_PARTY = (GOLD, (240, 84, 96), (72, 160, 250), (88, 200, 140), (190, 124, 230), WHITE)


class _Kind(NamedTuple):
    shape: str
    colours: tuple[Colour, ...]
    number: int
    speed: float  # Blocks a second.
    size: float  # Blocks.
    seconds: float
    gravity: float = 0


_KINDS = {
    "crumbs": _Kind(_CRUMB, (GOLD, (255, 226, 122)), 12, 5.5, 0.26, 0.6, gravity=4),
    "dust": _Kind(_PUFF, (CREAM, (206, 186, 160)), 7, 3.0, 0.45, 0.45),
    "sparkle": _Kind(_GLINT, (WHITE, GOLD, CREAM), 12, 6.0, 0.45, 0.7, gravity=-1),
    "splash": _Kind(_DROP, (MUD_COLOUR, (96, 62, 36)), 10, 4.5, 0.22, 0.45, gravity=6),
    "fluff": _Kind(_FIBRE, ((226, 52, 72), (244, 140, 150)), 12, 5.0, 0.3, 0.7, gravity=2),
    "confetti": _Kind(_PAPER, _PARTY, 80, 20.0, 0.36, 1.8, gravity=5),
}


@dataclass
class _Particle:
    kind: _Kind
    colour: Colour
    source: Point
    offset: Vector2
    velocity: Vector2
    spin: float  # Degrees a second.
    seconds_left: float


@lru_cache(maxsize=256)
def _image(shape: str, colour: Colour, angle: int, size: int) -> pygame.Surface:
    turned = f'<g fill="{ink(colour)}" transform="rotate({angle})">{shape}</g>'
    return rasterise(turned, (-11, -11, 22, 22), (size, size))


class Particles:
    def __init__(self) -> None:
        self._particles: list[_Particle] = []
        self._random = random.Random(0)

    @property
    def active(self) -> bool:
        return bool(self._particles)

    def burst(self, kind: str, at: Point) -> None:
        style, between = _KINDS[kind], self._random.uniform
        for _ in range(style.number):
            velocity = Vector2(style.speed * between(0.35, 1), 0).rotate(between(0, 360))
            velocity.y -= style.gravity * 0.4
            colour, seconds = self._random.choice(style.colours), style.seconds * between(0.65, 1)
            self._particles.append(
                _Particle(style, colour, at, Vector2(), velocity, between(-500, 500), seconds)
            )
        del self._particles[:-_MOST_PARTICLES]

    def update(self, dt_ms: float) -> None:
        seconds = dt_ms / 1000
        for particle in self._particles:
            particle.seconds_left -= seconds
            particle.offset += particle.velocity * seconds
            particle.velocity.y += particle.kind.gravity * seconds
            particle.velocity *= math.exp(-_DRAG * seconds)
        self._particles = [particle for particle in self._particles if particle.seconds_left > 0]

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        clip, zoom = surface.get_clip(), max(camera.zoom, _LEAST_ZOOM)
        surface.set_clip(clip.clip(camera.rect))
        for particle in self._particles:
            kind = particle.kind
            # Few sizes and angles, so that the pictures are met again in the cache.
            shrunk = min(math.ceil(10 * particle.seconds_left / kind.seconds), 4) / 4
            angle = round(particle.spin * particle.seconds_left / 30) % 6 * 30
            size = round(kind.size * zoom * shrunk)
            x, y = camera.to_screen(particle.source) + particle.offset * zoom
            blit_centred(surface, _image(kind.shape, particle.colour, angle, size), (x, y))
        surface.set_clip(clip)

    def clear(self) -> None:
        self._particles.clear()
