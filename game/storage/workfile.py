"""The editor's two files: the maze as last saved, and a draft of what is not saved yet."""

from collections.abc import Callable
from pathlib import Path

from game.level import Level
from game.progress import Progress
from game.storage import files, library


class Workfile:
    def __init__(self, level: Level, path: Path | None = None, draft: Path | None = None) -> None:
        self.saved: Level | None = None if draft else level
        self._own = (path, files.stamp(path)) if path else None
        self._draft = draft or library.new_draft_path()
        self._drafted = level if draft else None

    def would_overwrite(self, path: Path) -> bool:
        """Whether `path` holds anything but what this editor read from it or wrote to it."""
        return files.exists(path) and (path, files.stamp(path)) != self._own

    def save(self, path: Path, level: Level) -> None:
        library.write_level(path, level)
        self.saved, self._own = level, (path, files.stamp(path))

    def draft_update(self, level: Level) -> Callable[[Progress], None] | None:
        """The work that makes the draft hold `level`, or deletes it if that is saved; None if it is up to date."""
        wanted = None if level is self.saved else level
        if wanted is self._drafted:
            return None
        self._drafted = wanted

        def update(progress: Progress) -> None:
            if wanted:
                library.write_level(self._draft, wanted)
            else:
                with files.writing(self._draft):
                    self._draft.unlink(missing_ok=True)

        return update
