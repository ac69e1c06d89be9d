"""Peak resident memory from launch until the path is traced, against the release's."""

import sys

from tests.benchmarks.processes import HERE, PROBES, run
from tests.benchmarks.report import against_release, skipped

_TARGET = 1.1
_MAZE = "--generator", "backtracker", "--seed", 1, "--window", "1920x1080"  # Its paths are the longest.


def measure(release):
    for size in "21x21", "4096x4096":
        work = f"watch the stack solver to the end, {size}"
        if sys.platform == "win32":
            yield skipped(work, "Windows has no getrusage")
            continue
        arguments = PROBES / "window.py", "memory", "watch", "--interval", 0, "--size", size, *_MAZE
        peaks = (float(run(*arguments, checkout=each)[1]) for each in (HERE, release))
        yield against_release(work, *peaks, _TARGET, "MB")
