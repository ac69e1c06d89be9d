"""Chooses the scene for a watched run."""

from typing import Any

from game.rules.watch import WatchRun
from game.scenes.core.scene import Scene
from game.scenes.core.shell import Shell
from game.scenes.programs.mouse_scene import MouseScene
from game.scenes.programs.solver_scene import ProgramScene
from game.scenes.run.mode import Mode
from game.scenes.watch.predict import PredictScene
from game.scenes.watch.watching import WatchScene
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.watched import ProgramRun


def replay_scene(shell: Shell, run: WatchRun, mode: Mode[Any]) -> Scene:
    if isinstance(run, ProgramRun):
        return (MouseScene if run.record.kind is ProgramKind.MOUSE else ProgramScene)(shell, run, mode)
    return (PredictScene if run.quiz else WatchScene)(shell, run, mode)
