"""Making a puzzle of each kind and difficulty from 50 seeds. This takes a quarter of an hour."""

import statistics
import time

from game.puzzles.kinds import DIFFICULTIES, KINDS
from game.puzzles.making import from_stock, make_puzzle
from tests.benchmarks.report import at_most

_SEEDS = range(50)


def _made(kind, difficulty, seed):
    began = time.process_time()
    maze = make_puzzle(kind, difficulty, seed).maze
    return time.process_time() - began, maze


def measure():
    for difficulty in reversed(DIFFICULTIES):
        for kind in KINDS:
            seconds, mazes = zip(*(_made(kind, difficulty, seed) for seed in _SEEDS), strict=True)
            stocked = sum(mazes[seed] == from_stock(kind, difficulty, seed).maze for seed in _SEEDS)
            detail = f"{len(set(mazes))} different, {stocked} from stock"
            yield at_most(f"{kind} {difficulty}, median", statistics.median(seconds), 2, " s", detail)
            yield at_most(f"{kind} {difficulty}, worst", max(seconds), 10, " s")
