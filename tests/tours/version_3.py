from dataclasses import replace
from pathlib import Path

from game import formats
from game.rules.par import best_route
from game.scenes.core.requests import Edit

SAMPLES = Path(__file__).parents[1] / "fixtures" / "v3"


def tour(game):
    crates, twins = (
        replace(formats.read_file(SAMPLES / f"{name}.txt").level, name="", hint="")
        for name in ("crates", "twins")
    )
    game.play(twins)
    game.tap("t a s x")
    yield game.pose("twins")
    game.tap("escape")
    yield game.pose("twins-paused")
    game.choose("Controls")
    yield game.pose("twins-help")
    game.go_home()
    game.play(twins)
    game.walk(best_route(twins.maze, game.run.moves).moves)
    game.tap("u escape")
    game.choose("The best route")
    yield game.pose("twins-review", 3500)
    game.go_home()
    game.play(crates)
    best = best_route(crates.maze, game.run.moves).moves
    game.walk(best[:5])
    game.tap("s")
    yield game.pose("shut-hole")
    game.tap("x")
    game.walk(best[5:])
    yield game.pose("solved", 2000)
    game.choose("More…", "The best route")
    yield game.pose("loose-review")
    game.go_home()
    game.shell.go(Edit(crates))
    yield game.pose("crates-editor")
    game.choose("Size and rules…")
    yield game.pose("crates-rules")
