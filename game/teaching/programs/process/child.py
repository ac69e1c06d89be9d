"""One run of a program. The caller's thread talks to it, while another keeps it to its limits."""

import os
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, Self

from game.progress import Progress, quietly
from game.teaching.programs.layout import Layout
from game.teaching.programs.process.command import cannot_start, resolve
from game.teaching.programs.process.ending import ProgramEnding, StopCause
from game.teaching.programs.process.limits import MAX_ERRORS

if sys.platform == "win32":
    from game.teaching.programs.process.windows import Tree, roomy_pipe
else:
    from game.teaching.programs.process.posix import Tree, roomy_pipe

_LOOK_EVERY_S = 0.01
_CHUNK = 1 << 14  # Small enough to deal with between two frames.
# Unbuffered, Python loses no line when it is stopped, but prints too slowly for a large maze.
_SMALL_INPUT = 20_000
_KEPT_ERRORS, _ERRORS_TAIL = 1 << 20, 1 << 16


class Program(NamedTuple):
    command: str
    timeout: float  # Seconds for one maze.
    enough: threading.Event | None = None  # Once set, it is stopped, and what it has done is kept.
    layout: Layout = Layout()  # Of a solver's input.


class Child:
    """Inside `with` the program runs. After it, the whole tree is gone and `ending` says how.

    With `given`, that is all of its input, and also the file that `{file}` in its command stands for.
    Without, `write` answers it.
    """

    ending: ProgramEnding
    errors: bytes  # The start of its standard error.

    def __init__(self, program: Program, given: bytes | None = None, progress: Progress = quietly) -> None:
        self._program, self._given, self._progress = program, given, progress
        self._words = resolve(program.command)
        self._cut: StopCause | None = None
        self._failure: Exception | None = None
        self._answer_by: float | None = None

    def __enter__(self) -> Self:
        with ExitStack() as ours, ExitStack() as theirs:
            # Files never block either side, and the size of one says how much has been written by now.
            self._errors = ours.enter_context(tempfile.TemporaryFile())
            self._output, stdout = os.pipe()
            ours.callback(os.close, self._output)
            theirs.callback(os.close, stdout)
            environment = {"PYTHONIOENCODING": "utf-8", **os.environ}
            if self._given is None:
                stdin, self._input = roomy_pipe()
                ours.callback(os.close, self._input)
                theirs.callback(os.close, stdin)
            else:
                file = theirs.enter_context(tempfile.TemporaryFile())
                file.write(self._given)
                file.seek(0)
                stdin = file.fileno()
                if any("{file}" in word for word in self._words):
                    folder = ours.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
                    path = Path(folder, "maze.txt")
                    path.write_bytes(self._given)
                    self._words = [word.replace("{file}", str(path)) for word in self._words]
                if len(self._given) < _SMALL_INPUT:
                    environment["PYTHONUNBUFFERED"] = "1"
            try:
                self._tree = Tree(self._words, (stdin, stdout, self._errors.fileno()), environment)
            except OSError as error:
                raise cannot_start(self._words[0], error.strerror or str(error)) from error
            self._files = ours.pop_all()
        self._watchdog = threading.Thread(target=self._watch, daemon=True)
        self._watchdog.start()
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        with self._files:
            if error:
                self.stop(StopCause.BY_USER)
            self._watchdog.join()
            if error:
                return
            if self._failure:
                raise self._failure
            size = self.errors_written()
            self._errors.seek(0)
            self.errors = self._errors.read(_KEPT_ERRORS)
            self._errors.seek(max(0, size - _ERRORS_TAIL))
            tail = self._errors.read(_ERRORS_TAIL)
            if size > _ERRORS_TAIL:  # From the start of a line, so that no character is cut in two.
                tail = tail.split(b"\n", 1)[-1] or tail
            self.ending = ProgramEnding(self._exit, self._cut, self._program.timeout, self._seconds, tail)

    def read(self) -> bytes:
        """Waits for more output. Empty at its end."""
        return os.read(self._output, _CHUNK)

    def write(self, data: bytes) -> None:
        try:  # noqa: SIM105  `suppress` would take longer than the write.
            os.write(self._input, data)
        except OSError:
            pass  # It has gone, or closed its input.

    def errors_written(self) -> int:
        return os.fstat(self._errors.fileno()).st_size

    def be_patient(self, seconds: float | None) -> None:
        """Stop it after so long, unless this is called again first. None waits for the time limit."""
        self._answer_by = seconds and time.monotonic() + seconds

    def stop(self, why: StopCause) -> None:
        self._cut = self._cut or why

    def _watch(self) -> None:
        began = time.monotonic()
        try:
            while not (self._cut or self._tree.wait(_LOOK_EVERY_S)):
                self._check(time.monotonic() - began)
        except Exception as error:  # Such as the cancelling of a job. It is the caller's to handle.
            self._failure = error
        self._seconds = time.monotonic() - began
        try:
            self._exit = self._tree.end()
        except OSError as error:
            self._failure = cannot_start(self._words[0], error.strerror or str(error))

    def _check(self, seconds: float) -> None:
        if seconds > self._program.timeout:
            self.stop(StopCause.TIMEOUT)
        elif self._program.enough and self._program.enough.is_set():
            self.stop(StopCause.BY_USER)
        elif (answer_by := self._answer_by) and time.monotonic() > answer_by:
            self.stop(StopCause.WAITING)
        elif self.errors_written() > MAX_ERRORS:
            self.stop(StopCause.ERROR_FLOOD)
        else:
            self._progress(seconds / self._program.timeout)
