"""Whole processes: how many times faster than a script on another library."""

import json
import os
from importlib.util import find_spec
from pathlib import Path

from tests.benchmarks.processes import GAME, PEERS, race, run
from tests.benchmarks.report import at_least, skipped


def _against(peer, work, target, ours, arguments, same_job, times):
    work = f"{work}, {peer}"
    if not find_spec(peer):
        return skipped(work, f"{peer} is not installed: pip install -e '.[bench]'")
    taken, theirs, *outputs = race((*GAME, *ours), (PEERS / f"with_{peer}.py", *arguments), times)
    assert same_job(outputs[0]) == same_job(outputs[1]), f"{peer} did another job"
    return at_least(work, theirs / taken, target, "x", f"{taken:.3f} s against {theirs:.3f} s")


def _shape(text):
    """Perfect mazes of one size have equally many rows and equally much floor."""
    return len(text.split()), len(text) - text.count(b"#")


def _answer(text):
    result = json.loads(text)
    return [result[field] for field in ("rows", "cols", "start", "found", "path", "moves", "cost")]


def _generating(side, generator):
    return "generate", "--size", f"{side}x{side}", "--generator", generator, "--seed", 1


def measure():
    ours = _generating(701, "backtracker")
    yield _against("mazelib", "generate backtracker 701x701", 30, ours, [701], _shape, times=3)
    path = Path(os.environ["MAZE_RAT_HOME"]) / "maze.txt"
    for generator in "backtracker", "growing-tree":
        run(*GAME, *_generating(1001, generator), "-o", path)
        work, ours = f"bfs 1001x1001 ({generator})", ("solve", path, "--solver", "bfs", "--json")
        yield _against("pathfinding", work, 12, ours, [path], _answer, times=3)
        yield _against("tcod", work, 1, ours, [path], _answer, times=9)
