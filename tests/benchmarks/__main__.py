"""Measures the game against its speed targets: `python -m tests.benchmarks --release FOLDER [NAME ...]`."""

import argparse
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import report

NAMES = (
    "frames",
    "stalls",
    "memory",
    "launch",
    "idle",
    "commands",
    "reading",
    "growth",
    "par",
    "puzzles",
    "clockwork",
    "answers",
    "mouse",
)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}; all by default")
    parser.add_argument("--release", type=Path, metavar="FOLDER", help="a checkout to compare with")
    options = parser.parse_args()
    names, release = options.names or NAMES, options.release and options.release.resolve()
    if release and not (release / "game" / "cli").is_dir():
        parser.error(f"{release} is not a checkout of the game")
    if unknown := set(names) - set(NAMES):
        parser.error(f"there is no benchmark {min(unknown)}")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", LANGUAGE="en")
    report.print_heading()
    with tempfile.TemporaryDirectory() as bytecode:
        # pip compiled the peers. A checkout may be forbidden to, and would then be compiled at every start.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=bytecode)
        sys.dont_write_bytecode = False
        failed = [name for name in names if not _holds(name, release)]
    print(f"\nNot held: {', '.join(failed)}" if failed else "\nEvery target that was measured holds.")
    return bool(failed)


def _holds(name, release):
    """Each has a process and a home folder of its own, so that none inherits another's caches or memory."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["MAZE_RAT_HOME"] = home
        process = multiprocessing.get_context("spawn").Process(target=report.run, args=(name, release))
        process.start()
        process.join()
    return process.exitcode == 0


sys.exit(main())
