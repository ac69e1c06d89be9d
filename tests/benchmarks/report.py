"""The table. A benchmark is a module whose `measure` yields its rows.

If `measure` has a parameter, that is the folder of a checkout of the release.
"""

import inspect
import os
import platform
import sys
from importlib import import_module, metadata
from typing import NamedTuple

NO_WORSE = 1.05  # Times the release's figure. Two runs of one checkout differ by about so much.

_PACKAGES = ("pygame-ce", "numpy", "mazelib", "pathfinding", "tcod")
_LINE = "{:<50} {:>13} {:>11}  {:<7}  {}"
_VERDICTS = {True: "held", False: "MISSED", None: "skipped"}


class Row(NamedTuple):
    work: str
    target: str
    result: str
    held: bool | None
    detail: str


def at_most(work, result, limit, unit, detail=""):
    return Row(work, f"<= {limit:g}{unit}", f"{result:.1f}{unit}", result <= limit, detail)


def at_least(work, result, limit, unit, detail=""):
    return Row(work, f">= {limit:g}{unit}", f"{result:.1f}{unit}", result >= limit, detail)


def against_release(work, ours, theirs, limit, unit):
    ratio, detail = ours / theirs, f"{ours:.1f} {unit} against {theirs:.1f} {unit}"
    return Row(work, f"<= {limit:g}x", f"{ratio:.2f}x", ratio <= limit, detail)


def skipped(work, reason):
    return Row(work, "", "", None, reason)


def print_heading():
    installed = {package.name.lower(): package.version for package in metadata.distributions()}
    versions = ", ".join(f"{name} {installed[name]}" for name in _PACKAGES if name in installed)
    print(f"Python {platform.python_version()}, {versions}")
    print(f"{platform.platform()}, {os.cpu_count()} cores, video driver {os.environ['SDL_VIDEODRIVER']}\n")
    print(_LINE.format("Work", "Target", "Result", "", "").rstrip(), flush=True)


def run(name, release):
    """Print a benchmark's rows as they come, and exit with 1 if any is missed."""
    module = import_module(f"tests.benchmarks.{name.replace('-', '_')}")
    print(f"\n{name}: {module.__doc__.splitlines()[0]}", flush=True)
    missed = False
    if not inspect.signature(module.measure).parameters:
        rows = module.measure()
    else:
        rows = module.measure(release) if release else [skipped("all", "it needs --release")]
    for row in rows:
        line = _LINE.format(f"  {row.work}", row.target, row.result, _VERDICTS[row.held], row.detail)
        print(line.rstrip(), flush=True)
        missed |= row.held is False
    sys.exit(missed)
