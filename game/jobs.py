"""Work in the background. Its results reach the window's thread at the start of a frame."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from game.errors import UserError
from game.progress import Progress

T = TypeVar("T")
Failed = Callable[[UserError], object]

RETRY_EVERY_MS = 2000

_LONGEST_WAIT_S = 0.05


class _Cancelled(Exception):
    pass


class Job(Generic[T]):
    def __init__(
        self,
        work: Callable[[Progress], T],
        then: Callable[[T], object],
        failed: Failed,
        may_work: threading.Event,
    ) -> None:
        self.name = ""
        self.share = 0.0
        self.error: Exception | None = None
        self._callbacks: tuple[Callable[[T], object], Failed] | None = then, failed
        self._made: list[T] = []
        self._may_work = may_work
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def cancel(self) -> None:
        """It stops at its next report, and is not delivered."""
        self._callbacks = None

    def deliver(self) -> None:
        """Call back. An error that is not the user's is raised here."""
        callbacks, self._callbacks = self._callbacks, None
        if not callbacks:
            return
        if isinstance(self.error, UserError):
            callbacks[1](self.error)
        elif self.error:
            raise self.error
        else:
            callbacks[0](self._made.pop())

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self._made.append(work(self._report))
        except _Cancelled:
            pass
        except Exception as error:
            self.error = error

    def _report(self, share: float) -> None:
        if not self._callbacks:
            raise _Cancelled
        self.share = share
        if not self._may_work.is_set():
            self._may_work.wait(_LONGEST_WAIT_S)


class Jobs:
    """Work is given plain values and returns new ones: it never touches a run that is on the screen."""

    def __init__(self, failed: Failed) -> None:
        self.pending: list[Job[Any]] = []
        self._failed = failed
        self._may_work = threading.Event()
        self._may_work.set()

    def start(
        self,
        work: Callable[[Progress], T],
        then: Callable[[T], object],
        failed: Failed | None = None,
        name: str = "",
    ) -> Job[T]:
        self.pending.append(job := Job(work, then, failed or self._failed, self._may_work))
        job.name = name
        return job

    def named(self, name: str) -> Job[Any] | None:
        """For work that outlives the scene that began it, and must not be begun twice."""
        return next((job for job in self.pending if job.name == name), None)

    def finished(self) -> Iterator[Job[Any]]:
        """Those that are ready to be delivered, oldest first."""
        for job in [job for job in self.pending if job.done]:
            self.pending.remove(job)
            yield job

    def cancel_all(self) -> None:
        for job in self.pending:
            job.cancel()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Jobs wait at their next report. Sharing the interpreter would slow a frame many times."""
        self._may_work.clear()
        try:
            yield
        finally:
            self._may_work.set()


class Writer:
    """All that goes to disk, one piece at a time and in the order given."""

    def __init__(self, jobs: Jobs, warn: Failed) -> None:
        self._jobs, self._warn = jobs, warn
        self._last: Job[Any] | None = None
        self._unwritten: dict[Hashable, Callable[[Progress], None]] = {}  # Only the writing thread uses it.
        self._since_retry_ms = 0
        self.refusals: list[str] = []  # Why each of those was refused when it was last tried.

    def write(
        self, work: Callable[[Progress], T], then: Callable[[T], object], failed: Failed | None = None
    ) -> Job[T]:
        """Tried once: for what the player waits for, and is told the outcome of."""
        earlier = [self._last] if self._last else []

        def in_turn(progress: Progress) -> T:
            while earlier:  # Popped, or each write would keep all those before it alive.
                earlier.pop().wait()
            return work(progress)

        self._last = job = self._jobs.start(in_turn, then, failed)
        return job

    def write_later(self, key: Hashable, work: Callable[[Progress], None]) -> None:
        """Tried until the disk takes it, or until newer work is given under the same `key`."""

        def queue_and_write(progress: Progress) -> list[str]:
            self._unwritten.pop(key, None)
            self._unwritten[key] = work
            return self._write_all(progress)

        self.write(queue_and_write, self._report)

    def retry(self) -> None:
        self._since_retry_ms = 0
        self.write(self._write_all, self._report)

    def tick(self, ms: int) -> None:
        self._since_retry_ms += ms
        if self._since_retry_ms >= RETRY_EVERY_MS and self.refusals and self._last and self._last.done:
            self.retry()

    def wait(self) -> None:
        """Until all that was given has been tried. A job calls this before it reads."""
        if self._last:
            self._last.wait()

    def _write_all(self, progress: Progress) -> list[str]:
        """Returns the refusals that are news, so that a disk that stays full is reported once."""
        refusals = []
        for key in list(self._unwritten):
            work = self._unwritten.pop(key)
            try:
                work(progress)
            except UserError as error:
                self._unwritten[key] = work
                refusals.append(str(error))
        known, self.refusals = self.refusals, refusals
        return [refusal for refusal in refusals if refusal not in known]

    def _report(self, refusals: list[str]) -> None:
        for refusal in refusals:
            self._warn(UserError(refusal))
