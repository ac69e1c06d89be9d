"""The rat, a puppet made from the parts of `rat.svg` and a tail that is drawn afresh each frame.

Like all else on the board, it is seen from the front and a little above: it shows its face as it comes down
the page, its side as it crosses, and its back as it goes up. Lengths are in hundredths of a block.
"""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.ui.board.camera import Pixel
from game.ui.board.palettes import BLACK, INK, WHITE, Palette
from game.ui.board.state import Coat, Pose, RatFigure
from game.ui.kit.sprites import Colour, blit_centred, ink, mix, parts, rasterise, sprite

_TAIL_LENGTH, _TIED_TAIL_LENGTH = 56, 34  # A long one would pass for yarn.
_PINK = (242, 160, 164)
_PAWS = ((14, -18, 1), (14, 18, -1), (-21, -20, -1), (-21, 20, 1))  # Ahead, right, and which pair it is in.
_TAIL_JOINTS = 12
_MOST_DRAWN_SCALE = 4
_ANGLE_STEP = 4  # Degrees; coarse enough that turned parts are met again in the cache.

# For north, north-east and so on to south: the head, its tilt, and the body. The west is their mirror image.
_VIEWS = (
    ("head-back", 0, "body-end"),
    ("head-side", -36, "body-end"),
    ("head-side", 0, "body-side"),
    ("head-side", 28, "body-end"),
    ("head-front", 0, "body-end"),
)
_UPRIGHT = (Pose.WAVE, Pose.CHEER)
_FURS = {
    Coat.FRIEND: (206, 142, 84),
    Coat.SOLVER: (248, 244, 238),
    Coat.GHOST: (190, 226, 250),
    Coat.CLOCKWORK: (208, 220, 228),
}
_TRIMS = {
    Coat.FRIEND: ("ear-bow",),
    Coat.SOLVER: ("eye-lens", "nape-strap"),
    Coat.CLOCKWORK: ("brow-screw", "flank-rivets"),
}
_FACES = {
    Pose.NIBBLE: ("eye-shut", "mouth-open"),
    Pose.STRAIN: ("eye-tight",),
    Pose.GLAD: ("eye-happy", "mouth-open"),
    Pose.CHEER: ("eye-happy", "mouth-open"),
    Pose.DIZZY: ("eye-dizzy",),
}
_SIGNS = {Pose.SNIFF: "whiff", Pose.STRAIN: "sweat", Pose.GLAD: "heart"}


class _Motion(NamedTuple):
    stride: float = 0  # How far the paws are from rest.
    hop: float = 0  # How far it is off the ground.
    lean: float = 0  # How far the head is pushed forward,
    nod: float = 0  # and how many degrees it is tipped.
    wag: float = 0  # The tail's phase in radians,
    swing: float = 22  # and how many degrees it bends.
    arms: tuple[float, float] = (20, 20)  # Degrees that they are raised, when it stands upright.


def _motion(pose: Pose, time: float) -> _Motion:
    match pose:
        case Pose.STAND:
            return _Motion(lean=0.7 * math.sin(time * 3), wag=time * 3)
        case Pose.WALK:
            step = math.sin(time * 26)
            return _Motion(stride=9 * step, hop=4 * abs(step), lean=2, nod=3 * step, wag=time * 17, swing=30)
        case Pose.SNIFF:
            return _Motion(lean=3 + 1.5 * math.sin(time * 28), nod=-8 + 7 * math.sin(time * 4), wag=time * 3)
        case Pose.STRAIN:
            return _Motion(stride=10 * math.sin(time * 42), lean=10 + math.sin(time * 60), nod=-8, swing=0)
        case Pose.GLAD:
            beat = math.sin(time * 13)
            return _Motion(stride=4 * beat, hop=10 * abs(beat), nod=-8 + 6 * beat, wag=time * 24, swing=45)
        case Pose.NIBBLE:
            return _Motion(lean=5, nod=14 + 7 * math.sin(time * 24), wag=time * 8)
        case Pose.WAVE:
            return _Motion(nod=4 * math.sin(time * 3), wag=time * 4, arms=(20, 122 + 16 * math.sin(time * 9)))
        case Pose.CHEER:
            beat = math.sin(time * 7)
            arms = (105 + 28 * abs(beat),) * 2
            return _Motion(hop=13 * abs(beat), nod=7 * beat, wag=time * 16, swing=40, arms=arms)
        case Pose.DIZZY:
            return _Motion(hop=-12, lean=16, nod=6 + 8 * math.cos(time * 5), swing=45)


class _Puppet(NamedTuple):
    """Puts the parts of one rat on a surface."""

    surface: pygame.Surface
    centre: Vector2
    scale: float
    colour: Colour
    trims: tuple[str, ...]

    def put(self, name: str, at: Vector2, turn: float = 0, stretch: Pixel = (1, 1)) -> None:
        """A stretch of less than nothing mirrors it."""
        angle = round(turn / _ANGLE_STEP) * _ANGLE_STEP
        trims = self.trims if name.startswith(("head", "body")) else ()
        x, y = self.centre + at * self.scale
        blit_centred(self.surface, _part(name, trims, self.colour, angle, self.scale, stretch), (x, y))


def fur(coat: Coat, palette: Palette) -> Colour:
    return _FURS.get(coat, palette.fur)


def draw_rat(surface: pygame.Surface, centre: Pixel, size: float, rat: RatFigure, palette: Palette) -> None:
    """`size` is that of a block, in pixels."""
    draw = _draw_upright if rat.pose in _UPRIGHT else _draw_on_all_fours
    if rat.coat is not Coat.GHOST:
        draw(_puppet(surface, centre, size, rat, palette), rat)
        return
    sheet = pygame.Surface((round(2.4 * size), round(2.4 * size)), pygame.SRCALPHA)
    draw(_puppet(sheet, sheet.get_rect().center, size, rat, palette), rat)
    sheet.set_alpha(140)
    blit_centred(surface, sheet, centre)


def draw_peeping_rat(
    surface: pygame.Surface, centre: Pixel, size: float, rat: RatFigure, palette: Palette
) -> None:
    """Only its face."""
    _puppet(surface, centre, size, rat, palette).put("head-front", Vector2(), 9 * math.sin(rat.phase * 4))


def load_place(rat: RatFigure) -> Vector2:
    """Where a ball or a key rides: on its back, so on the side that the yarn comes from."""
    if rat.pose in _UPRIGHT:
        return Vector2(-38, 24)
    ahead = Vector2(0, -1).rotate(rat.heading)
    return Vector2(-30 * ahead.x, -15 - 19 * ahead.y - _motion(rat.pose, rat.phase).hop)


def _puppet(surface: pygame.Surface, centre: Pixel, size: float, rat: RatFigure, palette: Palette) -> _Puppet:
    face = ("eye-tight",) if rat.squash > 0.3 else _FACES.get(rat.pose, ("eye-open",))
    trims = *face, *_TRIMS.get(rat.coat, ()), *rat.wears
    return _Puppet(surface, Vector2(centre), size / 100, fur(rat.coat, palette), trims)


def _draw_on_all_fours(puppet: _Puppet, rat: RatFigure) -> None:
    motion, ahead = _motion(rat.pose, rat.phase), Vector2(0, -1).rotate(rat.heading)
    eighth = round(rat.heading / 45) % 8
    head, tilt, body = _VIEWS[min(eighth, 8 - eighth)]
    mirror = -1 if eighth > 4 else 1
    squash = round(rat.squash * 3) / 3
    short, wide = 1 - 0.2 * squash, 1 + 0.14 * squash
    stretch = (short * mirror, wide) if head == "head-side" else (wide, short)

    def place(forward: float, height: float) -> Vector2:
        """The ground is seen at a slant, so a step up the page looks shorter than a step across."""
        return Vector2(ahead.x, 0.85 * ahead.y) * forward - (0, height + motion.hop)

    head_at, body_at = place(18 + motion.lean + 5 * squash, 2), place(-13 + motion.lean / 2 + 14 * squash, -5)
    layers = [(body, body_at, 0.0), (head, head_at, (tilt + motion.nod) * mirror)]
    going_away = ahead.y < -0.5
    tail = body_at + Vector2(-25 * ahead.x, 8 - 10 * ahead.y), rat.heading, 105 * ahead.x or 70

    puppet.put("shadow", Vector2(-4 * ahead.x, 31), stretch=(1 if body == "body-side" else 0.85, 1))
    if not going_away:
        _draw_tail(puppet, *tail, motion, rat.tied)
    for forward, right, pair in _PAWS:
        x, y = ahead * (forward + pair * motion.stride + 8 * squash) + ahead.rotate(90) * right
        lift = max(0, motion.hop) + max(0, pair * motion.stride) * 0.3
        paw = "wheel" if rat.coat is Coat.CLOCKWORK else "paw"
        puppet.put(paw, Vector2(x, 29 + 0.3 * y - lift), stretch=(mirror, 1))
    for name, at, turn in reversed(layers) if going_away else layers:
        puppet.put(name, at, turn, stretch)
    if going_away:
        _draw_tail(puppet, *tail, motion, rat.tied)
    _draw_extras(puppet, rat, head_at, mirror)


def _draw_extras(puppet: _Puppet, rat: RatFigure, head_at: Vector2, mirror: int) -> None:
    """A wind-up rat's key, and signs of how a rat feels."""
    if rat.coat is Coat.CLOCKWORK:
        width = (1, 0.7, 0.25, 0.7)[int(rat.phase * 14) % 4] if rat.pose is Pose.WALK else 1
        puppet.put("key", load_place(rat) - (0, 5), -24 * math.sin(math.radians(rat.heading)), (width, 1))
    elif sign := _SIGNS.get(rat.pose):
        risen = rat.phase * 2 % 1
        puppet.put(sign, head_at + Vector2(mirror * (38 + 8 * risen), -22 - 18 * risen))
    for third in range(3) if rat.pose is Pose.DIZZY else ():
        across, down = Vector2(26, 0).rotate(rat.phase * 200 + third * 120)
        x, y = puppet.centre + (head_at + Vector2(across, down / 4 - 36)) * puppet.scale
        blit_centred(puppet.surface, sprite("star", round(22 * puppet.scale)), (x, y))


def _draw_upright(puppet: _Puppet, rat: RatFigure) -> None:
    motion = _motion(rat.pose, rat.phase)
    body = Vector2(0, 14 - motion.hop)
    puppet.put("shadow", Vector2(0, 39), stretch=(0.75, 0.75))
    _draw_tail(puppet, body + Vector2(-16, 17), 80, 95, motion, rat.tied)
    for side, raised in zip((-1, 1), motion.arms, strict=True):
        puppet.put("arm", body + Vector2(15 * side, -7), -raised * side)
    puppet.put("body-upright", body)
    puppet.put("head-front", body + Vector2(motion.nod / 4, -34), motion.nod)


@lru_cache(maxsize=128)
def _part(
    name: str, trims: tuple[str, ...], colour: Colour, angle: int, scale: float, stretch: Pixel
) -> pygame.Surface:
    """Turning and scaling a picture is far quicker than rasterising it again."""
    drawn_scale = min(2 ** math.ceil(math.log2(scale * 1.2)), _MOST_DRAWN_SCALE)
    image = _rasterised(name, trims, colour, drawn_scale, stretch)
    return pygame.transform.rotozoom(image, -angle, scale / drawn_scale)


@lru_cache(maxsize=64)
def _rasterised(
    name: str, trims: tuple[str, ...], colour: Colour, scale: float, stretch: Pixel
) -> pygame.Surface:
    """In a coat's colour. A small rat has bolder outlines, or it would lose them."""
    shapes, box = parts("rat")[name]
    for trim in trims:
        slot = f'<g class="{trim.split("-")[0]}"/>'
        shapes = shapes.replace(slot, parts("rat")[trim][0] + slot)
    for drawn, wanted in (
        ("#9e98a8", ink(colour)),
        ("#d8d6dc", ink(mix(colour, WHITE, 0.65))),
        ("#7e7a86", ink(mix(colour, BLACK, 0.2))),
        ('stroke-width="2.5"', f'stroke-width="{2.5 * max(1, 0.5 / scale)}"'),
    ):
        shapes = shapes.replace(drawn, wanted)
    size = round(box[2] * scale * abs(stretch[0])), round(box[3] * scale * stretch[1])
    return pygame.transform.flip(rasterise(shapes, box, size), stretch[0] < 0, False)


def _draw_tail(
    puppet: _Puppet, root: Vector2, facing: float, curl: float, motion: _Motion, tied: bool
) -> None:
    """It tapers, curls by `curl` degrees, and a wave runs along it to the tip."""
    scale = puppet.scale
    link = Vector2(0, (_TIED_TAIL_LENGTH if tied else _TAIL_LENGTH) * scale / _TAIL_JOINTS)
    spine = [puppet.centre + root * scale]
    for joint in range(_TAIL_JOINTS):
        along = joint / _TAIL_JOINTS
        bend = curl * along + motion.swing * (0.3 + 1.5 * along) * math.sin(motion.wag - 5 * along)
        spine.append(spine[-1] + link.rotate(facing + bend))
    draw_cord(puppet.surface, spine, (3.4 * scale, 1.4 * scale), _PINK, max(2 * scale, 0.8))


def draw_cord(
    surface: pygame.Surface, spine: list[Vector2], radii: tuple[float, float], colour: Colour, outline: float
) -> None:
    """A smooth line with a round tip. `radii` are those of its root and its tip."""
    root, tip = radii
    joints = [
        (start, (end - start).normalize().rotate(-90), root + (tip - root) * index / len(spine))
        for index, (start, end) in enumerate(pairwise(spine))
    ]
    end = [(spine[-1], joints[-1][1].rotate(angle), tip) for angle in (0, 60, 120, 180)]
    rim = joints + end + [(at, -outward, radius) for at, outward, radius in reversed(joints)]
    for shade, extra in (INK, outline), (colour, 0):
        # A polygon has a jagged edge, so it is kept a little inside the smooth one.
        inside = [at + outward * (radius + extra - 0.8) for at, outward, radius in rim]
        pygame.draw.polygon(surface, shade, [(point.x + 0.5, point.y + 0.5) for point in inside])
        pygame.draw.aalines(
            surface, shade, False, [at + outward * (radius + extra - 0.5) for at, outward, radius in rim]
        )
