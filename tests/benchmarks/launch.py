"""From starting the process to its first frame, against the release."""

from functools import partial

from tests.benchmarks.processes import HERE, PROBES, race, run
from tests.benchmarks.report import NO_WORSE, against_release

_RUNS = 15


def measure(release):
    for command in (), ("play",), ("watch",):
        arguments = PROBES / "window.py", "first-frame", *command, "--window", "1280x720"
        seconds, _ = race(_RUNS, *(partial(run, *arguments, checkout=each) for each in (HERE, release)))
        yield against_release(" ".join(("maze-rat", *command)), *(s * 1000 for s in seconds), NO_WORSE, "ms")
