"""The search for par: on the largest shipped levels, among many cheeses, and when it must give up."""

import time
from contextlib import suppress
from dataclasses import replace
from random import Random

from game.directions import Moves
from game.formats import read_file
from game.maze import Maze
from game.resources import LEVELS
from game.rules.engine import Rules
from game.rules.par import best_route
from game.rules.play import find_hint
from game.rules.state import TooManyStates
from game.storage import campaign
from tests.benchmarks.report import at_most


def _room(side, pieces):
    text = "S" + "".join(Random(1).sample(pieces.ljust(side * side - 2, "."), side * side - 2)) + "E"
    return Maze.drawn(" ".join(text[at : at + side] for at in range(0, len(text), side)))


def _ms(maze, rule):
    began = time.process_time()
    with suppress(TooManyStates):
        best_route(maze, Moves.parse(rule))
    return 1000 * (time.process_time() - began)


def _slowest_hint():
    """From the entrance, where there is most to search."""
    times = []
    for stage in campaign.stages():
        maze, began = stage.level.maze, time.process_time()
        find_hint(maze, Moves(), Rules(maze, Moves()).start)
        times.append((1000 * (time.process_time() - began), stage.level.name))
    return max(times)


def measure():
    for name in "threes-a-crowd", "the-great-escape":
        level = read_file(next(LEVELS.glob(f"older/*/*{name}.txt"))).level
        yield at_most(f"{level.name}, 8 directions", _ms(level.maze, "8"), 800, " ms")
    yield at_most("15x15 with 20 cheeses", _ms(_room(15, "*" * 20), "4"), 1000, " ms")
    crowded = _room(60, "@" * 32 + "*" * 1024 + "=" * 1200)
    for rule in "4", "8":
        yield at_most(f"giving up on 32 cats, 1,024 cheeses, {rule} ways", _ms(crowded, rule), 3000, " ms")
    crates = replace(_room(10, "&" * 20 + "***oooppP"), yarn=8, shut_hole=True)
    yield at_most("giving up on 20 crates", _ms(crates, "4"), 3000, " ms")
    ms, name = _slowest_hint()
    yield at_most(f"the slowest hint ({name})", ms, 100, " ms")
