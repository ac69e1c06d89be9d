"""Either kind of run, for the code that saves or hosts both."""

from game.rules.play import PlayRun
from game.rules.watch import WatchRun

Run = PlayRun | WatchRun
