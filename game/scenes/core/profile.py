"""The player's settings and records. A change holds at once, and the writer stores it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from game.jobs import Writer
from game.storage.records import Records, open_records
from game.storage.settings import open_settings


class Profile:
    def __init__(self, writer: Writer, settings_changed: Callable[[], object]) -> None:
        self.settings, self.records = open_settings(), open_records()
        self._writer, self._settings_changed = writer, settings_changed

    def change(self, **values: Any) -> None:
        self.settings.change_in_memory(lambda settings: replace(settings, **values))
        self._writer.write_later(self.settings.path, self.settings.write)
        self._settings_changed()

    def record(self, edit: Callable[[Records], Records]) -> None:
        self.records.change_in_memory(edit)
        self._writer.write_later(self.records.path, self.records.write)

    def notices(self) -> Iterator[str]:
        """What was wrong with the files. Each is given once."""
        for document in (self.settings, self.records):
            while document.notices:
                yield document.notices.pop(0)
