"""Prints the longest frame of each action, by the wall clock, so that waiting for a job's thread counts."""

import json
import statistics
import time
from collections import defaultdict

from game.level import Level
from game.maze import Maze
from tests.harness import Game

_SIDE = 4096
_ROUNDS = 5
_FRAME_S = 1 / 60


def longest_frame_ms(game, action):
    """From the start of one frame to the start of the next, until all the work is delivered."""
    gaps, began = [], time.perf_counter()
    action()
    while len(gaps) < 20 or game.shell.jobs.pending or game.shell.requests:
        game.frame(17)
        time.sleep(max(0, began + _FRAME_S - time.perf_counter()))
        gaps.append(time.perf_counter() - began)
        began += gaps[-1]
    return 1000 * max(gaps)


def main():
    maze = Maze.from_rows([b"SaAE".ljust(_SIDE, b"."), *[b".#" * (_SIDE // 2)] * (_SIDE - 1)])
    times = defaultdict(list)
    with Game((1280, 720)) as game:
        game.settles = False
        actions = {
            "start a run with fog": lambda: game.play(Level(maze, fog=5)),
            "take a key": lambda: game.tap("right"),
            "quicksave": lambda: game.tap("f5"),
            "quickload": lambda: game.tap("f9"),
            "start a solver": lambda: game.watch(Level(maze), ["bfs"], paused=True),
        }
        for _round in range(_ROUNDS):
            for name, action in actions.items():
                times[name].append(longest_frame_ms(game, action))
    print(json.dumps({name: statistics.median(each) for name, each in times.items()}))


main()
