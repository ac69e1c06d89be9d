"""How the time grows with ten times the blocks."""

import statistics
import time
from functools import partial

from game.directions import Moves
from game.generators import GENERATORS, Recipe, generate
from game.solvers import SOLVERS, run_to
from tests.benchmarks.report import at_most

_SIDES = (321, 1015)  # 103,041 and 1,030,225 blocks.
_SEEDS = range(8)  # How much of a maze a search covers is luck, so times are summed over several.


def _seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def _growth(name, small, large):
    """Each is a list of work. The two sizes take turns, so that a slow spell falls on both."""
    small[0]()  # Late imports are not growth.
    pairs = [(_seconds(one), _seconds(other)) for one, other in zip(small, large, strict=True)]
    short, long = map(statistics.mean, zip(*pairs, strict=True))
    target = 20 if name == "generator wilson" else 15
    return at_most(name, long / short, target, "x", f"{short * 1000:.0f} ms, then {long * 1000:.0f} ms")


def _solve(name, maze):
    run_to(SOLVERS[name](maze, Moves()))


def measure():
    mazes = [[generate(Recipe(side, side, seed=seed)) for seed in _SEEDS] for side in _SIDES]
    for name in SOLVERS:
        yield _growth(f"solver {name}", *([partial(_solve, name, maze) for maze in size] for size in mazes))
    for name in GENERATORS:
        sizes = ([partial(generate, Recipe(side, side, name, seed)) for seed in _SEEDS] for side in _SIDES)
        yield _growth(f"generator {name}", *sizes)
