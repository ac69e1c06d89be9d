"""The longest frame while the largest maze is opened, changed, saved and loaded."""

import json

from tests.benchmarks.processes import HERE, PROBES, run
from tests.benchmarks.report import at_most

_FELT_MS = 100  # A single pause shorter than this seems instant.


def measure(release):
    ours, theirs = (json.loads(run(PROBES / "stalls.py", checkout=each)[1]) for each in (HERE, release))
    for work, longest in ours.items():
        yield at_most(f"4096x4096, {work}", longest, _FELT_MS, " ms", f"the release: {theirs[work]:.1f} ms")
