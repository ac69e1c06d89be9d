"""Where a scene can ask to go. `scenes/router.py` builds what is asked for, so no part imports another."""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.directions import Direction
from game.level import Level
from game.rules.purpose import FREE, Purpose
from game.rules.run import Run


class Goto(Enum):
    CAMPAIGN = auto()
    LABORATORY = auto()
    PUZZLES = auto()
    LEARN = auto()
    PROGRAMS = auto()
    MAZES = auto()
    EDITOR = auto()
    SLOTS = auto()
    SETTINGS = auto()


class ShowRun(NamedTuple):
    """It takes the place of the run that is on the screen."""

    run: Run


class Continue(NamedTuple):
    """With the run that was last left or, if that is over, with what comes after it."""

    run: Run


class PlayLongerMaze(NamedTuple):
    stage_id: str


class SaveRun(NamedTuple):
    run: Run


class ShowMaze(NamedTuple):
    level: Level
    notes: Sequence[str] = ()
    path: Path | None = None
    run: Run | None = None  # The one that is paused on this maze.


class ShowRoute(NamedTuple):
    """A level's best route, beside the moves that were `played`."""

    level: Level
    played: Sequence[Direction | None] = ()
    purpose: Purpose = FREE


class Edit(NamedTuple):
    level: Level
    path: Path | None = None


Request = Goto | ShowRun | Continue | PlayLongerMaze | SaveRun | ShowMaze | ShowRoute | Edit
