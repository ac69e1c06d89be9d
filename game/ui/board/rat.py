"""The rat, a puppet made from the parts of `rat.svg` and a tail that is drawn afresh each frame.

Lengths are in the units of that drawing, in which the rat faces up the page.
"""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.ui.board.camera import Pixel
from game.ui.board.palettes import BLACK, INK, WHITE, Palette
from game.ui.board.state import Coat, Pose, RatFigure
from game.ui.kit.sprites import Colour, blit_centred, ink, mix, parts, rasterise, sprite

_UNITS_A_BLOCK = 59
_PIVOT = Vector2(50, 43)  # The point that stands on the centre of the block.
_TAIL_ROOT = Vector2(50, 69)
_TAIL_LENGTH, _TIED_TAIL_LENGTH = 40, 20  # A long one would pass for yarn.
_PINK = (242, 160, 164)
_PAWS = ((36, 40, 1), (64, 40, -1), (33, 63, -1), (67, 63, 1))  # Diagonal pairs step together.
_TAIL_JOINTS = 16
_TIP_TURNS = [cmath.rect(1, math.radians(angle)) for angle in (45, 90, 135)]
_MOST_DRAWN_SCALE = 4
_ANGLE_STEP = 3  # Degrees; coarse enough that turned parts are met again in the cache.
_TURNING_ANGLE_STEP = 30  # A rat turns about so far in a frame.

_FURS = {Coat.FRIEND: (206, 142, 84), Coat.SOLVER: (248, 244, 238), Coat.GHOST: (190, 226, 250)}
_EXTRAS = {Coat.FRIEND: ("bow",), Coat.SOLVER: ("spectacles",)}
_EYES = {Pose.CHEER: "happy-eyes", Pose.DIZZY: "dizzy-eyes"}


class _Motion(NamedTuple):
    stride: float = 0  # How far the paws are from rest.
    sway: float = 0  # Degrees that the body is turned,
    glance: float = 0  # and the head.
    stretch: float = 0  # How far the head is pushed forward.
    hop: float = 0  # How much nearer it is to the eye, as a share of its size.
    wag: float = 0  # The tail's phase in radians,
    swing: float = 24  # and how many degrees it bends.


def fur(coat: Coat, palette: Palette) -> Colour:
    return _FURS.get(coat, palette.fur)


def draw_rat(surface: pygame.Surface, centre: Pixel, size: float, rat: RatFigure, palette: Palette) -> None:
    """`size` is that of a block, in pixels."""
    if rat.coat is not Coat.GHOST:
        _draw_puppet(surface, Vector2(centre), size, rat, palette)
        return
    sheet = pygame.Surface((round(2.4 * size), round(2.4 * size)), pygame.SRCALPHA)
    _draw_puppet(sheet, Vector2(sheet.size) / 2, size, rat, palette)
    sheet.set_alpha(140)
    blit_centred(surface, sheet, centre)


def draw_peeping_rat(
    surface: pygame.Surface, centre: Pixel, size: float, rat: RatFigure, palette: Palette
) -> None:
    """Only its face, which looks down the page."""
    angle = 180 + _ANGLE_STEP * round(3 * math.sin(rat.phase * 4))
    blit_centred(
        surface, _part(_head(rat), fur(rat.coat, palette), angle, size / _UNITS_A_BLOCK, (1, 1)), centre
    )


def _head(rat: RatFigure) -> tuple[str, ...]:
    return "head", _EYES.get(rat.pose, "eyes"), *_EXTRAS.get(rat.coat, ())


def _motion(pose: Pose, time: float) -> _Motion:
    match pose:
        case Pose.WALK:
            step = math.sin(time * 26)
            return _Motion(
                stride=6 * step, sway=4 * step, glance=-3 * step, stretch=1.5, wag=time * 17, swing=34
            )
        case Pose.SNIFF:
            return _Motion(glance=22 * math.sin(time * 2.6), stretch=2 + math.sin(time * 30), wag=time * 4)
        case Pose.CHEER:
            beat = math.sin(time * 8)
            hop = round(abs(beat) * 3) / 16
            return _Motion(stride=4 * beat, sway=12 * beat, glance=8 * beat, hop=hop, wag=time * 22, swing=50)
        case Pose.DIZZY:
            return _Motion(sway=6 * math.sin(time * 5), glance=16 * math.cos(time * 5), stretch=-2, swing=55)
        case Pose.STAND:
            return _Motion(stretch=0.5 * math.sin(time * 3), wag=time * 2.2)


def _draw_puppet(
    surface: pygame.Surface, centre: Vector2, size: float, rat: RatFigure, palette: Palette
) -> None:
    motion = _motion(rat.pose, rat.phase)
    scale = size / _UNITS_A_BLOCK * (1 + motion.hop)
    squash = round(rat.squash * 4) / 4
    wide, long = 1 + 0.2 * squash, 1 - 0.28 * squash
    turning = bool(rat.heading % 45)
    facing = rat.heading + motion.sway
    angle_step = _TURNING_ANGLE_STEP if turning else _ANGLE_STEP
    if turning:
        facing = round(facing / angle_step) * angle_step

    def pixel(point: Vector2) -> Vector2:
        x, y = point - _PIVOT
        return centre + Vector2(x * wide, y * long - 7 * squash).rotate(facing) * scale

    def put(names: tuple[str, ...], turn: float = 0, shift: Pixel = (0, 0)) -> None:
        left, top, width, height = parts("rat")[names[0]][1]
        angle = round((facing + turn) / angle_step) * angle_step % 360
        image = _part(names, fur(rat.coat, palette), angle, scale, (wide, long))
        x, y = pixel(Vector2(left + width / 2, top + height / 2) + shift)
        blit_centred(surface, image, (x, y))

    _draw_tail(
        surface, pixel(_TAIL_ROOT), facing, scale, motion, _TIED_TAIL_LENGTH if rat.tied else _TAIL_LENGTH
    )
    for x, y, side in _PAWS:
        put(("paw",), math.copysign(25, x - 50), (x - 50, y - 50 + side * motion.stride))
    put(("body",))
    put(_head(rat), motion.glance, (motion.glance / 9, -motion.stretch))
    if rat.pose is Pose.DIZZY:
        for third in range(3):
            star = pixel(Vector2(50, 32)) + Vector2(24 * scale, 0).rotate(rat.phase * 200 + third * 120)
            blit_centred(surface, sprite("star", round(15 * scale)), (star.x, star.y))


@lru_cache(maxsize=192)
def _part(names: tuple[str, ...], colour: Colour, angle: int, scale: float, squash: Pixel) -> pygame.Surface:
    """Some parts in the box of the first. Turning a picture is far quicker than rasterising it turned."""
    drawn_scale = min(2 ** math.ceil(math.log2(scale * 1.2)), _MOST_DRAWN_SCALE)
    return pygame.transform.rotozoom(
        _upright(names, colour, drawn_scale, squash), -angle, scale / drawn_scale
    )


@lru_cache(maxsize=48)
def _upright(names: tuple[str, ...], colour: Colour, scale: float, squash: Pixel) -> pygame.Surface:
    """In a coat's colour. A small rat has bolder outlines, or it would lose them."""
    shapes, box = "".join(parts("rat")[name][0] for name in names), parts("rat")[names[0]][1]
    for drawn, wanted in (
        ("#9e98a8", ink(colour)),
        ("#c5c1cb", ink(mix(colour, WHITE, 0.4))),
        ("#7e7a86", ink(mix(colour, BLACK, 0.2))),
        ('stroke-width="1.7"', f'stroke-width="{1.7 * max(1, 0.75 / scale)}"'),
    ):
        shapes = shapes.replace(drawn, wanted)
    return rasterise(shapes, box, (round(box[2] * scale * squash[0]), round(box[3] * scale * squash[1])))


def _draw_tail(
    surface: pygame.Surface, root: Vector2, facing: float, scale: float, motion: _Motion, length: float
) -> None:
    """A tapering ribbon, along which a wave runs to the tip."""
    # Points are complex numbers here, which Python turns and adds far quicker than vectors.
    spine, at, link = [], complex(*root), length * scale / _TAIL_JOINTS
    for joint in range(_TAIL_JOINTS + 1):
        along = joint / _TAIL_JOINTS
        bend = motion.swing * (0.3 + 1.5 * along) * math.sin(motion.wag - 5 * along)
        across, radius = cmath.rect(1, math.radians(facing + bend)), (2.5 - 1.6 * along) * scale
        spine.append((at, across, radius))
        at += across * 1j * link
    tip, across, radius = spine[-1]
    end = [(tip, across * turn, radius) for turn in _TIP_TURNS]
    rim = spine + end + [(at, -across, radius) for at, across, radius in reversed(spine)]
    for colour, edge in (INK, max(1.3 * scale, 0.8) - 0.5), (_PINK, -0.5):
        points = [at + outward * (radius + edge) for at, outward, radius in rim]
        pygame.draw.aalines(surface, colour, False, [(point.real, point.imag) for point in points])
        pygame.draw.polygon(surface, colour, [(point.real + 0.5, point.imag + 0.5) for point in points])
