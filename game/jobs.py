"""Long work on a thread of its own, so that the window never freezes."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from game.progress import Progress

T = TypeVar("T")

_LONGEST_WAIT_S = 0.05
_may_work = threading.Event()
_may_work.set()


@contextmanager
def standing_aside() -> Iterator[None]:
    """Jobs wait at their next report of progress. Sharing the interpreter would slow a frame many times."""
    _may_work.clear()
    try:
        yield
    finally:
        _may_work.set()


class _Cancelled(Exception):
    pass


class Job(Generic[T]):
    """`work` must not touch the screen, nor anything that the scenes go on changing."""

    _value: T

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.share = 0.0
        self._cancelled = False
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    @property
    def failed(self) -> bool:
        return self._error is not None

    def wait(self, seconds: float | None = None) -> bool:
        """A frame that waits for a job lets it work."""
        aside = threading.current_thread() is threading.main_thread() and not _may_work.is_set()
        if aside:
            _may_work.set()
        self._thread.join(seconds)
        if aside:
            _may_work.clear()
        return self.done

    def cancel(self) -> None:
        self._cancelled = True

    def result(self) -> T:
        """What the work returned. What it raised is raised here."""
        if self._error:
            raise self._error
        return self._value

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self._value = work(self._report)
        except _Cancelled:
            pass
        except Exception as error:
            self._error = error

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise _Cancelled
        self.share = share
        if not _may_work.is_set():
            _may_work.wait(_LONGEST_WAIT_S)
