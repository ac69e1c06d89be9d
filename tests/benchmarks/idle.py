"""Processor time as a share of one core, against the release's."""

from itertools import product

from tests.benchmarks.processes import HERE, PROBES, run
from tests.benchmarks.report import at_most

_MAZE = "--size", "1001x1001", "--seed", 1, "--window", "1920x1080"
_SCATTER = 0.5  # Percent of a core. Such small shares differ by so much between two runs of one checkout.


def measure(release):
    for mode, state in product(("watch", "play"), ("paused", "in the pause menu")):
        arguments = PROBES / "window.py", state, mode, *_MAZE
        ours, theirs = (float(run(*arguments, checkout=each)[1]) for each in (HERE, release))
        yield at_most(f"{mode}, {state}", ours, round(theirs + _SCATTER, 1), "%", f"against {theirs:.1f}%")
