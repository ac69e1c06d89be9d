"""Times whole processes, from the outside."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

PEERS = Path(__file__).parent / "peers"
GAME = ("-m", "game")


def run(*arguments):
    """Seconds that a new interpreter takes with these arguments, and what it prints."""
    began = time.perf_counter()
    output = subprocess.run([sys.executable, *map(str, arguments)], check=True, stdout=subprocess.PIPE).stdout
    return time.perf_counter() - began, output


def race(ours, theirs, times):
    """The median seconds of each, and its output. They take turns, after a run that fills the caches."""
    outputs = [run(*arguments)[1] for arguments in (ours, theirs)]
    rounds = [(run(*ours)[0], run(*theirs)[0]) for _ in range(times)]
    return *map(statistics.median, zip(*rounds, strict=True)), *outputs
