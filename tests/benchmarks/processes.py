"""Runs whole processes, of this checkout or of another, and times them from the outside."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).parents[2]
PEERS = Path(__file__).parent / "peers"
PROBES = Path(__file__).parent / "probes"
GAME = ("-m", "game")


@contextmanager
def within(checkout):
    """Options for `subprocess`: the code of that checkout, and an empty home folder."""
    path = os.pathsep.join(filter(None, (str(checkout), os.environ.get("PYTHONPATH"))))
    with tempfile.TemporaryDirectory() as home:
        yield {"cwd": checkout, "env": os.environ | {"PYTHONPATH": path, "MAZE_RAT_HOME": home}}


def _clock():
    """The processor time of the processes that have ended. Windows does not tell, so there it is the time."""
    if sys.platform == "win32":
        return time.perf_counter()
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(*arguments, checkout=HERE):
    """Seconds that a new interpreter takes with these arguments, and what it prints."""
    with within(checkout) as options:
        began = _clock()
        command = sys.executable, *map(str, arguments)
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout
        return _clock() - began, output


def race(times, *players):
    """The median seconds of each, and their outputs. They take turns, after a run that fills the caches."""
    outputs = [player()[1] for player in players]
    rounds = [[player()[0] for player in players] for _ in range(times)]
    return list(map(statistics.median, zip(*rounds, strict=True))), outputs
