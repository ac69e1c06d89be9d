"""The lessons and mazes that come with the game, the player's own mazes, and the editor's drafts."""

import re
import secrets
from functools import cache
from pathlib import Path

from game import formats
from game.formats.mazetext import write_text
from game.level import Level
from game.resources import LEVELS
from game.storage import files

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


@cache
def built_in(shelf: str) -> tuple[Level, ...]:
    """The levels of `levels/lessons` or `levels/mazes`."""
    return tuple(formats.read_file(path).level for path in sorted((LEVELS / shelf).glob("*.txt")))


def file_stem(name: str) -> str:
    """`name` as a file's name that every system accepts."""
    stem = re.sub(r"[^\w\- ]+", "-", name).strip("- ")[:50] or "maze"
    return f"{stem}-maze" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def my_maze_path(name: str) -> Path:
    return files.home() / "mazes" / f"{file_stem(name)}.txt"


def my_mazes() -> list[Path]:
    return files.newest_first(files.home() / "mazes", "*.txt")


def new_draft_path() -> Path:
    """Each sitting of the editor has a draft of its own, so none overwrites another's."""
    return files.home() / "drafts" / f"{secrets.token_hex(4)}.txt"


def drafts() -> list[Path]:
    return files.newest_first(files.home() / "drafts", "*.txt")


def write_level(path: Path, level: Level) -> None:
    files.write_whole(path, write_text(level))
