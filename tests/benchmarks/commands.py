"""Whole processes: how many times faster than a script on another library, beside the release's lead."""

import json
import os
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from tests.benchmarks.processes import GAME, HERE, PEERS, race, run
from tests.benchmarks.report import NO_WORSE, at_least, skipped


def _against(peer, work, release, ours, arguments, same_job, times):
    work = f"{work}, {peer}"
    if not find_spec(peer):
        return skipped(work, f"{peer} is not installed: pip install -e '.[bench]'")
    games = (partial(run, *GAME, *ours, checkout=each) for each in (HERE, release))
    (now, then, theirs), outputs = race(times, *games, partial(run, PEERS / f"with_{peer}.py", *arguments))
    assert same_job(outputs[0]) == same_job(outputs[-1]), f"{peer} did another job"
    detail = f"{now:.3f} s against {theirs:.3f} s; the release took {then:.3f} s"
    return at_least(work, theirs / now, round(theirs / then / NO_WORSE, 2), "x", detail)


def _shape(text):
    """Perfect mazes of one size have equally many rows and equally much floor."""
    return len(text.split()), len(text) - text.count(b"#")


def _answer(text):
    result = json.loads(text)
    return [result[field] for field in ("rows", "cols", "start", "found", "path", "moves", "cost")]


def _generating(side, generator):
    return "generate", "--size", f"{side}x{side}", "--generator", generator, "--seed", 1


def measure(release):
    ours = _generating(701, "backtracker")
    yield _against("mazelib", "generate backtracker 701x701", release, ours, [701], _shape, times=5)
    path = Path(os.environ["MAZE_RAT_HOME"]) / "maze.txt"
    for generator in "backtracker", "growing-tree":
        run(*GAME, *_generating(1001, generator), "-o", path)
        work, ours = f"bfs 1001x1001 ({generator})", ("solve", path, "--solver", "bfs", "--json")
        yield _against("pathfinding", work, release, ours, [path], _answer, times=5)
        yield _against("tcod", work, release, ours, [path], _answer, times=15)
    run(*GAME, *_generating(3001, "backtracker"), "-o", path)
    yield _against("tcod", "bfs 3001x3001 (backtracker)", release, ours, [path], _answer, times=5)
