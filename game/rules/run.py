"""Either kind of run, for the code that saves or hosts both."""

from game.rules.manual import ManualRun
from game.rules.watch import WatchRun

Run = ManualRun | WatchRun
