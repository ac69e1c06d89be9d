"""A whole frame at 1080p, 95th percentile at the worst zoom, against a bare fill and flip."""

import statistics
import time
from itertools import cycle, pairwise

import pygame

from game.generators import Recipe, generate
from game.level import Level
from game.solvers import SOLVERS
from tests.benchmarks.live import FULL_HD
from tests.benchmarks.report import at_most
from tests.harness import ARROW, Game, key_event

SIDES = (21, 201, 1001, 4096)
ZOOMS = (0.1, 0.6, 1, 3, 7, 12, 16, 24, 48, 96, 160, 240)  # Pixels a block; the least shows the whole maze.

_TARGET = 15
_FRAMES = 200
_FRAME_MS = 17
_SETTLING_FRAMES = 40
_FRAMES_A_MOVE = 6  # The pace of a held key.
_FRAMES_A_NOTCH = 6
_FOG = 5


def watching(game, maze):
    """Yields before each frame. A small maze is solved in a moment, so the search turns round at its ends."""
    game.watch(Level(maze), ["stack"], interval_ms=1)
    run = game.run
    run.seek(maze.area // 8)  # So that there is yarn to draw, and a stack to list.
    run.finish_work()
    while True:
        if not run.running:
            run.play(reverse=run.step > 0)
        game.top.panes[0].camera.following = True
        yield


def playing(game, maze):
    """Yields before each frame. The rat runs along the path and back, short of the exit."""
    solver = SOLVERS["stack"](maze, game.shell.settings.allowed_moves)
    solver.advance(2 * maze.area)
    path = solver.path()[:-1][: _FRAMES * len(ZOOMS)]
    game.play(Level(maze, fog=_FOG))
    for here, there in cycle(pairwise(path + path[-2::-1])):
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(key_event(kind, ARROW[maze.direction(here, there)]))
        yield from range(_FRAMES_A_MOVE)


def frame_ms(game, script):
    next(script)
    began = time.perf_counter()
    game.frame(_FRAME_MS)
    return (time.perf_counter() - began) * 1000


def paced_frame_ms(game, script):
    """At 60 Hz, so that the job which makes art for a new zoom gets the time that it has in play."""
    taken = frame_ms(game, script)
    time.sleep(max(0, _FRAME_MS - taken) / 1000)
    return taken


def at_zoom(game, script, zoom):
    camera = game.top.panes[0].camera
    camera.zoom_by(zoom / camera.zoom)
    for _ in range(_SETTLING_FRAMES):
        paced_frame_ms(game, script)
    return [frame_ms(game, script) for _ in range(_FRAMES)]


def while_zooming(game, script):
    """The wheel turns ten notches a second, all the way out and all the way in."""
    camera, times = game.top.panes[0].camera, []
    for notch in -1, 1:
        before = None
        while camera.zoom != before:
            before = camera.zoom
            game.shell.controls.mouse = camera.rect.center
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=notch))
            times += [paced_frame_ms(game, script) for _ in range(_FRAMES_A_NOTCH)]
    return times


def bare_ms(window):
    times = []
    for grey in range(100):
        began = time.perf_counter()
        window.surface.fill((grey, 40, 30))
        window.native.flip()
        times.append((time.perf_counter() - began) * 1000)
    return statistics.median(times)


def percentile_95(times):
    return statistics.quantiles(times, n=20)[-1]


def _rows(work, game, script):
    next(script)
    slow, bare, every = {}, [], []
    for zoom in ZOOMS:
        if zoom == ZOOMS[0] or zoom > game.top.panes[0].camera.zoom:
            times = at_zoom(game, script, zoom)
            slow[game.top.panes[0].camera.zoom] = percentile_95(times)
            every += times
            bare.append(bare_ms(game.app.window))
    unit, worst = statistics.median(bare), max(slow, key=slow.get)
    held = sum(ms <= _TARGET * unit for ms in slow.values())
    detail = (
        f"{slow[worst]:.1f} ms at {worst:.3g} px a block; held at {held} of {len(slow)} zooms; "
        f"median frame {statistics.median(every):.1f} ms; bare {unit:.2f} ms"
    )
    yield at_most(work, slow[worst] / unit, _TARGET, "x", detail)
    zooming = percentile_95(while_zooming(game, script))
    yield at_most(f"{work}, wheel turning", zooming / unit, _TARGET, "x", f"{zooming:.1f} ms")


def measure():
    with Game(FULL_HD) as game:
        for side in SIDES:
            maze = generate(Recipe(side, side, seed=1))
            yield from _rows(f"{side}x{side}, watch", game, watching(game, maze))
            yield from _rows(f"{side}x{side}, play with fog", game, playing(game, maze))
