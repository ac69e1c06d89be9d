"""Processor time as a share of one core, all threads counted."""

import time

from game.generators import Recipe
from game.scenes import launch
from tests.benchmarks.live import LiveGame
from tests.benchmarks.report import at_most

_SETTLING_S, _MEASURED_S = 1.5, 3


def _after(game, work, key):
    game.tap(key)
    game.wait(_SETTLING_S)
    began = time.process_time()
    game.wait(_MEASURED_S)
    return at_most(work, (time.process_time() - began) / _MEASURED_S * 100, 5, "%")


def measure():
    game = LiveGame()
    source = launch.generated(Recipe(1001, 1001, seed=1))
    for mode, start in ("watch", launch.watch), ("play", launch.play):
        start(game.shell, source)
        game.finish_work()
        game.wait(0.5)
        yield _after(game, f"{mode}, paused", "space")
        game.tap("space")
        yield _after(game, f"{mode}, under the pause menu", "escape")
