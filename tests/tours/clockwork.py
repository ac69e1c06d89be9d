from dataclasses import replace

from game.rules.laying import Prover
from game.scenes.core.requests import Edit
from game.storage import campaign


def tour(game):
    stages = campaign.stages_in(campaign.ROOM_BY_ID["laboratory"])
    game.play_stage(stages[0])
    game.tap("right h")
    yield game.pose("clockwork")
    game.tap("e e e e")
    yield game.pose("clockwork-trapped", 1000)
    game.tap("escape")
    yield game.pose("clockwork-paused")
    game.choose("Controls")
    yield game.pose("clockwork-help")
    game.go_home()
    game.play_stage(stages[-1])
    game.run.lay_out(next(Prover(stages[-1].level.maze).best_sets()))
    game.tap("e " * 6)
    yield game.pose("clockwork-queue", 1000)
    game.tap("e " * 20)
    yield game.pose("clockwork-won", 3000)
    game.go_home()
    game.shell.go(Edit(replace(stages[-1].level, name="", hint="")))
    yield game.pose("clockwork-editor")
    game.choose("Size and rules…")
    yield game.pose("clockwork-rules")
