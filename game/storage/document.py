"""A small JSON file that several copies of the game may change at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar

from game.errors import UserError
from game.i18n import _
from game.storage import fields, files

T = TypeVar("T")

_LOCK_WAIT_S = 2


class _Damaged(UserError):
    pass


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
        self._stored: dict[str, Any] = {}  # With any fields that only a later release knows.
        self.path = files.home() / f"{kind}.json"
        self.notices: list[str] = []  # For the player; whoever shows one removes it.
        self.value = empty
        try:
            self._open()
        except UserError as error:
            self.notices.append(str(error))

    def change(self, edit: Callable[[T], T]) -> None:
        """Takes effect at once. If the disk refuses, it is written with the next change or `flush`."""
        self.value = edit(self.value)
        self._unsaved.append(edit)
        try:
            self._write()
        except UserError as error:
            if len(self._unsaved) == 1:
                self.notices.append(str(error))

    def flush(self) -> None:
        """A last try for the changes that the disk refused. The player has been told of them."""
        if self._unsaved:
            with suppress(UserError):
                self._write()

    def _open(self) -> None:
        try:
            self._read()
        except _Damaged:
            # Looked at again under the lock: another copy may just have put a good file in its place.
            with self._locked():
                self._read_or_set_aside()

    def _write(self) -> None:
        with self._locked():
            self._read_or_set_aside()
            values = self._stored | self._encode(self.value)
            files.write_whole(self.path, fields.dump(self._kind, self._version, values, indent=1))
        self._unsaved.clear()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock  # Slow to import, and not needed to start.

        with files.writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_WAIT_S):
                yield

    def _read_or_set_aside(self) -> None:
        try:
            self._read()
        except _Damaged as error:
            kept = files.set_aside(self.path)
            message = _(
                "{name} is damaged: {cause}. It is kept as {kept}",
                name=self.path.name,
                cause=error,
                kept=kept,
            )
            self.notices.append(message)

    def _read(self) -> None:
        """Makes `value` what the file holds, if there is one, with the unsaved changes on top."""
        try:
            stored = fields.parse(
                files.read_whole(self.path, fields.MAX_JSON_BYTES), self._kind, self._version
            )
            value = self._decode(stored)
        except (FileNotFoundError, NotADirectoryError):
            return
        except (OSError, fields.NewerVersion) as error:
            raise files.unreadable(self.path, error) from error
        except UserError as error:
            raise _Damaged(error) from error
        for edit in self._unsaved:
            value = edit(value)
        self.value, self._stored = value, stored.values
