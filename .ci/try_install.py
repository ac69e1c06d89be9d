"""Starts an installed copy on the first level, which needs its art, fonts, sounds, levels and catalogue."""

import os
import sys

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game import resources
from game.app import App
from game.i18n import _
from game.scenes.core import launch
from game.storage import library

assert resources.ASSETS.is_relative_to(sys.prefix), resources.ASSETS
app = App(language="zh")
app.shell.patience_s = None
launch.play_stage(app.shell, library.campaign()[0])
app.loop.frame()
assert type(app.shell.top).__name__ == "ManualScene"
assert _("Maze Rat") == "迷宫老鼠"
assert (resources.ASSETS / "sounds" / "music.wav").exists()
app.close()
