"""Starts an installed copy on the first level, which needs its art, fonts, sounds, levels and catalogue."""

import os
import sys

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game import resources
from game.app import App
from game.i18n import _
from game.scenes.campaign.mode import play_stage
from game.storage import campaign

assert resources.ASSETS.is_relative_to(sys.prefix), resources.ASSETS
app = App(language="zh")
play_stage(app.shell, campaign.stages()[0])
while app.shell.jobs.pending:
    app.loop.frame()
assert type(app.shell.stack.top).__name__ == "PlayScene"
assert _("Maze Rat") == "迷宫老鼠"
assert (resources.ASSETS / "music" / "house.ogg").exists()
app.close()
