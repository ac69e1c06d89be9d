"""Proving each level of the Laboratory, and giving up on one that is too large."""

import time
from contextlib import suppress
from dataclasses import replace

from game.maze import Maze
from game.rules.laying import Prover
from game.rules.state import TooManyStates
from game.storage import campaign
from tests.benchmarks.report import at_most


def _proving(maze):
    began = time.process_time()
    with suppress(TooManyStates):
        list(Prover(maze).best_sets())
    return time.process_time() - began


def measure():
    levels = [stage.level for stage in campaign.stages_in(campaign.ROOM_BY_ID["laboratory"])]
    seconds, name = max((_proving(level.maze), level.name) for level in levels)
    yield at_most("proving a shipped level, worst", seconds * 1000, 100, " ms", name)
    rows = [b"S" + b"." * 29, *[b"." * 30] * 27, b"*" * 29 + b".", b"!" * 28 + b"*E"]
    large = replace(Maze.from_rows(rows), shut_hole=True, lay=8)
    yield at_most("giving up on 30x30 with 8 blocks", _proving(large), 3, " s")
