"""A small JSON file that several copies of the game may change at once."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.errors import UserError
from game.i18n import _
from game.storage import fields, files

T = TypeVar("T")

_LOCK_WAIT_S = 2


class Document(Generic[T]):
    """Holds `value`. A change is made to what is on disk at that moment, so none wipes another."""

    def __init__(
        self,
        kind: str,
        version: int,
        empty: T,
        decode: Callable[[fields.Fields], T],
        encode: Callable[[T], dict[str, Any]],
    ) -> None:
        self._kind, self._version, self._decode, self._encode = kind, version, decode, encode
        self._unsaved: list[Callable[[T], T]] = []
        self.path = files.home() / f"{kind}.json"
        self.notices: list[str] = []  # For the player; whoever shows one removes it.
        self.value = empty
        try:
            self.value = self._read() or empty
        except UserError as error:
            self.notices.append(str(error))

    def change(self, edit: Callable[[T], T]) -> None:
        """Takes effect at once. If the disk refuses, it is written with the next change."""
        self.value = edit(self.value)
        self._unsaved.append(edit)
        try:
            self._write()
        except UserError as error:
            if len(self._unsaved) == 1:
                self.notices.append(str(error))
        else:
            self._unsaved.clear()

    def _write(self) -> None:
        from filelock import FileLock  # Slow to import, and not needed to start.

        with files.writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_WAIT_S):
                if (stored := self._read()) is not None:
                    for edit in self._unsaved:
                        stored = edit(stored)
                    self.value = stored
                data = fields.dump(self._kind, self._version, self._encode(self.value), indent=1)
                files.write_whole(self.path, data)

    def _read(self) -> T | None:
        try:
            with self.path.open("rb") as file:
                data = file.read(fields.MAX_JSON_BYTES + 1)
            return self._decode(fields.parse(data, self._kind, self._version))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, fields.NewerVersion) as error:
            raise UserError(
                _("cannot read {path}: {cause}", path=self.path, cause=files.cause(error))
            ) from error
        except UserError as error:
            kept = files.set_aside(self.path)
            message = _(
                "{name} is damaged: {cause}. It is kept as {kept}",
                name=self.path.name,
                cause=error,
                kept=kept,
            )
            self.notices.append(message)
            return None
