"""The process's peak resident memory, from launch until the path is traced."""

import sys

from game.generators import Recipe
from game.maze import MAX_SIDE
from game.rules.watch import FLAT_OUT
from game.scenes import launch
from tests.benchmarks.live import LiveGame
from tests.benchmarks.report import at_most, skipped

_WORK = "watch the stack solver to the end, 4096x4096"


def measure():
    if sys.platform == "win32":
        yield skipped(_WORK, "Windows has no getrusage")
        return
    import resource

    game = LiveGame()
    recipe = Recipe(MAX_SIDE, MAX_SIDE, "backtracker", seed=1)  # Its paths are the longest.
    launch.watch(game.shell, launch.generated(recipe), ["stack"], interval_ms=FLAT_OUT)
    list(game.frames_while(lambda: game.busy or not game.run.ended))
    game.wait(1)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    detail = f"{game.run.step:,} steps, a path of {len(game.run.tracks[0].path):,} blocks"
    yield at_most(_WORK, peak / 1e6, 400, " MB", detail)
