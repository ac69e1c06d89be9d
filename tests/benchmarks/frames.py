"""The 95th-percentile frame, against the release's."""

import json
import statistics
import subprocess
import sys
from collections import defaultdict
from itertools import product, zip_longest

from tests.benchmarks.processes import HERE, PROBES, within
from tests.benchmarks.report import against_release

WINDOWS = {"1080p": (1920, 1080), "4K": (3840, 2160)}
SIDES = (21, 201, 4096)

_TARGET = 1.1
_LEVEL_TARGET = 1.2


def percentile_95(times):
    return statistics.quantiles(times, n=20)[-1]


def frame_times(release, *arguments):
    """Ours and the release's, by zoom. The two take turns, a few frames each."""
    command = sys.executable, PROBES / "frames.py", *map(str, arguments)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    times = defaultdict(list), defaultdict(list)
    with (
        within(HERE) as here,
        within(release) as there,
        subprocess.Popen(command, **pipes, **here) as ours,
        subprocess.Popen(command, **pipes, **there) as theirs,
    ):
        for batches in zip_longest(_batches(ours), _batches(theirs), fillvalue=("wheel", [])):
            for kept, (zoom, batch) in zip(times, batches, strict=True):
                kept[zoom] += batch
    if ours.returncode or theirs.returncode:
        raise RuntimeError("a game failed")
    return times


def _batches(probe):
    while probe.stdin.write(b"\n") and (line := probe.stdout.readline()):
        yield json.loads(line)


def measure(release):
    yield from in_a_level(release)
    yield from in_mazes(release)


def in_a_level(release):
    for window, size in WINDOWS.items():
        both = frame_times(release, "level", 0, *size)
        ours, theirs = (percentile_95(times["whole"]) for times in both)
        yield against_release(f"{window}, a level in its room", ours, theirs, _LEVEL_TARGET, "ms")


def in_mazes(release):
    for window, side, mode in product(WINDOWS, SIDES, ("watch", "play")):
        both = frame_times(release, mode, side, *WINDOWS[window])
        work = f"{window}, {side}x{side}, {mode}"
        wheel = [percentile_95(times.pop("wheel")) for times in both]
        worst = [max(map(percentile_95, times.values())) for times in both]
        yield against_release(f"{work}, worst zoom", *worst, _TARGET, "ms")
        yield against_release(f"{work}, wheel turning", *wheel, _TARGET, "ms")
