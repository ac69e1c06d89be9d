"""A small JSON file that several copies of the game may change at once."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any, Generic, TypeVar

from game.errors import UserError
from game.i18n import _
from game.progress import Progress, quietly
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
        self._guard = threading.Lock()  # Of `value` and `_unsaved`, since another thread does the writing.
        self._saved = empty
        self._stored: dict[str, Any] = {}  # With any values that only a later release knows.
        self.path = files.home() / f"{kind}.json"
        self.notices: list[str] = []  # For the player; whoever shows one removes it.
        try:
            self._open()
        except UserError as error:
            self.notices.append(str(error))
        self.value = self._saved

    def change(self, edit: Callable[[T], T]) -> None:
        self.change_in_memory(edit)
        self.write()

    def change_in_memory(self, edit: Callable[[T], T]) -> None:
        with self._guard:
            self.value = edit(self.value)
            self._unsaved.append(edit)

    def write(self, progress: Progress = quietly) -> None:
        """Store the changes so far. Those that the disk refuses wait for the next call."""
        if not (edits := self._unsaved.copy()):
            return
        with self._locked():
            self._read_or_set_aside()
            changed = _edited(self._saved, edits)
            values = _merged(self._stored, self._encode(self._saved), self._encode(changed))
            files.write_whole(self.path, fields.dump(self._kind, self._version, values, indent=1))
        with self._guard:
            del self._unsaved[: len(edits)]
            self._saved, self.value = changed, _edited(changed, self._unsaved)

    def _open(self) -> None:
        try:
            causes = self._read()
        except _Damaged:
            # Looked at again under the lock: another copy may just have put a good file in its place.
            with self._locked():
                self._read_or_set_aside()
        else:
            for cause in causes[:1]:
                self.notices.append(_("{name}: {cause}. The rest is kept", name=self.path.name, cause=cause))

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

    def _read(self) -> list[UserError]:
        """Takes in what the file holds, if there is one. Returns why any of it was passed over."""
        try:
            stored = fields.parse(
                files.read_whole(self.path, fields.MAX_JSON_BYTES), self._kind, self._version
            )
            value = self._decode(stored)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except (OSError, fields.NewerVersion) as error:
            raise files.unreadable(self.path, error) from error
        except UserError as error:
            raise _Damaged(error) from error
        self._saved, self._stored = value, stored.values
        return stored.faults


def _edited(value: T, edits: list[Callable[[T], T]]) -> T:
    return reduce(lambda value, edit: edit(value), edits, value)


def _merged(stored: Any, before: Any, after: Any) -> Any:
    """`stored`, changed only where `after` differs from `before`. What was not understood stays."""
    if not all(isinstance(each, dict) for each in (stored, before, after)):
        return stored if stored is not None and before == after else after
    kept = {name: value for name, value in stored.items() if name not in before}
    return kept | {name: _merged(stored.get(name), before.get(name), after[name]) for name in after}
