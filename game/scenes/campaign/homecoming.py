"""The ending, as a film: the rat comes home to the apple tree. Each frame depends only on the time.

Times are in seconds, and lengths are in the units of `ending.svg`.
"""

import math
from dataclasses import replace
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.i18n import N_
from game.scenes.campaign.scenery import WHOLE, Point, View, picture
from game.ui.board.mechanics.yarn import draw_ball
from game.ui.board.palettes import PALETTES
from game.ui.board.rat import draw_cord, draw_rat, load_place
from game.ui.board.state import Pose, RatFigure
from game.ui.kit.sprites import Box, Colour

_TAUT, _NIBBLE, _SNAP, _DOOR, _HUG, _FEAST, END = 4.0, 6.5, 8.2, 9.2, 11.2, 14.0, 18.0
SOUNDS = {_TAUT: "taut", _SNAP: "snip", _DOOR: "door", _HUG: "win", _FEAST: "cheese"}

_COLOURS = PALETTES["warm"]
_GAP, _SHORT_OF_HOME, _MEETING, _DOORSTEP = (270, 468), (600, 570), (672, 578), (940, 534)
_RAT_SIZE, _YARN_LENGTH, _YARN_LINKS = 140, 9, 48
_RUN_OUT = 0.9  # How long each of the family takes from the door to its place.


class Shot(NamedTuple):
    start: float
    box: Box
    states: tuple[str, ...]  # The classes of the picture's shapes that show.
    words: str


_NEAR: Box = (430, 270, 740, 400)
_SHOTS = (
    Shot(0, WHOLE, ("shut",), N_("Out of the house at last, and across the garden…")),
    Shot(_TAUT, _NEAR, ("shut",), N_("Three steps from home, the yarn runs out.")),
    Shot(_NIBBLE, _NEAR, ("shut",), N_("So you nibble through it.")),
    Shot(_DOOR, _NEAR, ("open",), N_("The whole family tumbles out to meet you.")),
    Shot(
        _FEAST,
        WHOLE,
        ("open", "feast"),
        N_("There is cheese for everyone, and enough wool for a winter of scarves."),
    ),
)


class _Actor(NamedTuple):
    feet: Vector2
    size: float
    figure: RatFigure
    fur: Colour = _COLOURS.fur


class _Relative(NamedTuple):
    comes_out: float
    place: Point
    size: float
    fur: Colour
    pose: Pose
    wears: tuple[str, ...] = ()


_FAMILY = (
    _Relative(_DOOR + 0.3, (786, 572), 132, (196, 150, 110), Pose.CHEER, ("ear-bow",)),
    _Relative(_DOOR + 0.9, (566, 606), 76, (206, 142, 84), Pose.CHEER),
    _Relative(_DOOR + 1.4, (846, 612), 68, (176, 172, 190), Pose.WAVE),
    _Relative(_DOOR + 1.9, (1072, 596), 72, (232, 214, 190), Pose.CHEER),
    _Relative(_DOOR + 2.6, (950, 548), 118, (236, 232, 236), Pose.WAVE, ("eye-lens",)),
)


def shot_at(time: float) -> Shot:
    return next(shot for shot in reversed(_SHOTS) if shot.start <= time)


def draw(surface: pygame.Surface, room: pygame.Rect, time: float) -> None:
    """The shot is fitted into `room`, and its surroundings fill the rest of the surface."""
    shot = shot_at(time)
    view = View.fitting(shot.box, room)
    surface.blit(picture("ending", view, surface.size, tuple(("home", state) for state in shot.states)))
    rat = _rat(time)
    ball = _middle(rat) + load_place(rat.figure) * rat.size / 100
    yarn = [view.origin + point * view.zoom for point in _yarn(time, ball)]
    draw_cord(surface, yarn, (1.3 * view.zoom, 2 * view.zoom), _COLOURS.thread, view.zoom)
    family = [_relative(each, time) for each in _FAMILY if time >= each.comes_out]
    for actor in sorted([rat, *family], key=lambda actor: actor.feet.y):
        figure = actor.figure._replace(wears=actor.figure.wears + ("neck-scarf",) * (time >= _FEAST))
        size = round(actor.size / 2) * 2 * view.zoom  # Few sizes, so that parts are met again in the cache.
        draw_rat(surface, _pixel(view, _middle(actor)), size, figure, replace(_COLOURS, fur=actor.fur))
    if time < _NIBBLE:
        left = math.ceil(_YARN_LENGTH * (1 - _share(time, 0, _TAUT)))
        size = rat.size * view.zoom * 0.5
        draw_ball(surface, _pixel(view, ball), size, left, _YARN_LENGTH, _COLOURS.thread)


def _share(time: float, start: float, end: float) -> float:
    return pygame.math.clamp((time - start) / (end - start), 0, 1)


def _pixel(view: View, point: Vector2) -> Point:
    return view.pixel((point.x, point.y))


def _middle(actor: _Actor) -> Vector2:
    return actor.feet - Vector2(0, 0.36 * actor.size)


def _trail(share: float) -> Vector2:
    """The rat's winding way over the lawn."""
    bends = Vector2(-70 * math.sin(share * math.tau) * (1 - share), 20 * math.sin(share * 3 * math.pi))
    return Vector2(_GAP).lerp(_SHORT_OF_HOME, share) + bends


def _rat(time: float) -> _Actor:
    run = _share(time, 0, _TAUT)
    feet = _trail(run).lerp(_MEETING, _share(time, _HUG - 1.2, _HUG - 0.7))
    if time < _TAUT:
        pose, heading = Pose.WALK, (_trail(run + (1 - run) / 50) - feet).angle + 90
    elif time < _NIBBLE:
        pose, heading = Pose.STRAIN, 90
    elif time < _SNAP:
        pose, heading = Pose.NIBBLE, 90 + 160 * _share(time, _NIBBLE, _NIBBLE + 0.25)
    elif time < _HUG - 0.7:
        pose = Pose.STAND if time < _DOOR else Pose.GLAD
        heading = 250 - 160 * _share(time, _SNAP + 0.5, _SNAP + 0.75)
    else:
        pose, heading = Pose.CHEER if time < END - 2 else Pose.WAVE, 180
    return _Actor(feet, _RAT_SIZE * (0.4 + 0.6 * run), RatFigure((0, 0), heading % 360, pose, time))


def _relative(who: _Relative, time: float) -> _Actor:
    run = _share(time, who.comes_out, who.comes_out + _RUN_OUT)
    way = Vector2(who.place) - _DOORSTEP
    # It comes straight out of the door before it turns aside.
    feet = Vector2(_DOORSTEP) + Vector2(way.x * run**2, way.y * run)
    heading = Vector2(2 * way.x * run, way.y).angle + 90
    pose = Pose.WALK if run < 1 else who.pose
    figure = RatFigure((0, 0), heading % 360, pose, time - who.comes_out, wears=who.wears)
    return _Actor(feet, who.size * (0.7 + 0.3 * run), figure, who.fur)


def _yarn(time: float, ball: Vector2) -> list[Vector2]:
    """It lies where the rat has run, then is pulled straight, and springs back once it is cut."""
    laid = max(0.01, _share(time, 0, _TAUT)) - 0.22 * _share(time, _SNAP, _SNAP + 0.2)
    taut = _share(time, _TAUT - 0.1, _TAUT + 0.1) - _share(time, _NIBBLE, _NIBBLE + 0.25)
    points = []
    for link in range(_YARN_LINKS + 1):
        along = link / _YARN_LINKS
        lying = _trail(along * laid)
        if time < _NIBBLE:
            lying += (ball - _trail(laid)) * along**12  # The last of it rises to the ball.
        twang = Vector2(0, 4 * math.sin(along * math.pi) * math.sin(time * 45))
        points.append(lying.lerp(Vector2(_GAP).lerp(ball, along) + twang, taut))
    return points
