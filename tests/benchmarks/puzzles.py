"""Making a puzzle of each kind and difficulty from 50 seeds. This takes about ten minutes."""

import statistics
import time

from game.puzzles.kinds import DIFFICULTIES, KINDS
from game.puzzles.making import from_stock, make_puzzle
from tests.benchmarks.report import Row, at_most

_SEEDS = range(50)


def _made(kind, difficulty, seed):
    began = time.process_time()
    maze = make_puzzle(kind, difficulty, seed).maze
    return time.process_time() - began, maze


def measure():
    made = from_the_stock = 0
    for difficulty in reversed(DIFFICULTIES):
        for kind in KINDS:
            seconds, mazes = zip(*(_made(kind, difficulty, seed) for seed in _SEEDS), strict=True)
            stocked = mazes.count(from_stock(kind, difficulty).maze)
            made, from_the_stock = made + len(mazes), from_the_stock + stocked
            detail = f"{len(set(mazes))} different, {stocked} from stock"
            yield at_most(f"{kind} {difficulty}, median", statistics.median(seconds), 1, " s", detail)
            yield at_most(f"{kind} {difficulty}, worst", max(seconds), 5, " s")
    yield Row("from stock", "< 1 in 100", f"{from_the_stock} in {made}", 100 * from_the_stock < made, "")
