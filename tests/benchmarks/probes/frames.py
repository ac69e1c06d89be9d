"""Plays the game of the current folder, and prints the times of one batch of frames for each line of input.

It runs against the release too, so it uses only what both test harnesses offer.
"""

import json
import sys
import time
from itertools import cycle, pairwise

import pygame

from game.directions import Moves
from game.generators import Recipe, generate
from game.level import Level
from game.maze import Maze
from game.solvers import SOLVERS
from tests.harness import ARROW, Game, key_event

ZOOMS = (0.1, 0.6, 1, 3, 7, 12, 16, 24, 48, 96, 160, 240)  # Pixels a block; the least shows the whole maze.

_FRAMES = 200
_LEVEL_FRAMES = 1200
_BATCH = 10  # So few that a slow spell of the machine falls on both checkouts.
_FRAME_MS = 17
_SETTLING_FRAMES = 40
_FRAMES_A_MOVE = 6  # The pace of a held key.
_FRAMES_A_NOTCH = 6
_FOG = 5
_LEVEL = "##.....## S..#.#..E #..#*#... #.......# ###...###"
# Windows counts processor time in steps longer than a frame.
_clock = time.perf_counter if sys.platform == "win32" else time.thread_time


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


def playing(game, level):
    """Yields before each frame. The rat runs along the path and back, short of the exit."""
    maze = level.maze
    solver = SOLVERS["stack"](maze, Moves())
    solver.advance(2 * maze.area)
    path = solver.path()[:-1][: _FRAMES * len(ZOOMS)]
    game.play(level)
    for here, there in cycle(pairwise(path + path[-2::-1])):
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(key_event(kind, ARROW[maze.direction(here, there)]))
        yield from range(_FRAMES_A_MOVE)


def frame_ms(game, script):
    next(script)
    began = _clock()
    game.frame(_FRAME_MS)
    return (_clock() - began) * 1000


def paced_frame_ms(game, script):
    """At 60 Hz, so that work in the background gets the time that it has in play."""
    taken = frame_ms(game, script)
    time.sleep(max(0, _FRAME_MS - taken) / 1000)
    return taken


def at_zoom(game, script, camera, zoom):
    camera.zoom_by(zoom / camera.zoom)
    for _ in range(_SETTLING_FRAMES):
        paced_frame_ms(game, script)
    for _ in range(_FRAMES // _BATCH):
        yield zoom, [frame_ms(game, script) for _ in range(_BATCH)]


def while_zooming(game, script, camera):
    """The wheel turns ten notches a second, all the way out and all the way in."""
    game.move_mouse(camera.rect.center)
    for notch in -1, 1:
        before = None
        while camera.zoom != before:
            before = camera.zoom
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=notch))
            yield "wheel", [paced_frame_ms(game, script) for _ in range(_FRAMES_A_NOTCH)]


def in_a_level(game):
    """As it is played: whole in view, with yarn. The first frames count too."""
    script = playing(game, Level(Maze.drawn(_LEVEL, yarn=30), name="The snail", place="greenhouse"))
    for _ in range(_LEVEL_FRAMES // _BATCH):
        yield "whole", [frame_ms(game, script) for _ in range(_BATCH)]


def batches(mode, side, width, height):
    with Game((int(width), int(height))) as game:
        if mode == "level":
            yield from in_a_level(game)
            return
        maze = generate(Recipe(int(side), int(side), seed=1))
        script = watching(game, maze) if mode == "watch" else playing(game, Level(maze, fog=_FOG))
        next(script)
        camera = game.top.panes[0].camera
        for zoom in ZOOMS:
            if zoom == ZOOMS[0] or zoom > camera.zoom:
                yield from at_zoom(game, script, camera, zoom)
        yield from while_zooming(game, script, camera)


if __name__ == "__main__":
    for _request, batch in zip(sys.stdin, batches(*sys.argv[1:]), strict=False):
        print(json.dumps(batch), flush=True)
