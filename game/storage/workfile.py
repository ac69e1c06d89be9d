"""The editor's two files: the maze as last saved, and a draft of what is not saved yet."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.level import Level
from game.progress import Progress
from game.storage import files, library


class Workfile:
    def __init__(self, level: Level, path: Path | None = None, draft: Path | None = None) -> None:
        self.saved: Level | None = None if draft else level
        self._own = (path, files.stamp(path)) if path else None
        self.draft_path = library.new_draft_path()
        self._drafted: Level | None = None  # What the draft holds.
        if draft:
            # Renamed, since an editor in another copy of the game may still be writing to it.
            with suppress(OSError):
                files.rename(draft, self.draft_path)
                self._drafted = level
        self._queued = self._drafted  # What it will hold once the writer has caught up.

    def would_overwrite(self, path: Path) -> bool:
        """Whether `path` holds anything but what this editor read from it or wrote to it."""
        return files.exists(path) and (path, files.stamp(path)) != self._own

    def save(self, path: Path, level: Level) -> None:
        library.write_level(path, level)
        self.saved, self._own = level, (path, files.stamp(path))

    def draft_update(self, level: Level) -> Callable[[Progress], None] | None:
        """The work, if any is due, that makes the draft hold `level`, or deletes it if that is saved."""
        if self._drafted and not files.exists(self.draft_path):  # Another copy of the game has taken it over.
            self._drafted = self._queued = None
        wanted = None if level is self.saved else level
        if wanted is self._queued:
            return None
        self._queued = wanted

        def update(progress: Progress) -> None:
            if wanted:
                library.write_level(self.draft_path, wanted)
            else:
                with files.writing(self.draft_path):
                    files.remove(self.draft_path)
            self._drafted = wanted

        return update
