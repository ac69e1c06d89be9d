"""A program and its children on Windows: a job object, which the system ends however the game dies."""

import _winapi
import ctypes
import msvcrt
import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from ctypes import c_int64, c_size_t, c_uint32, c_void_p

from game.teaching.programs.process.limits import MAX_MEMORY, MB, UNREAD_REPLIES, Exit

assert sys.platform == "win32"

_CREATE_SUSPENDED = 0x4
_BASIC_ACCOUNTING, _EXTENDED_LIMITS = 1, 9
_LIMIT_JOB_MEMORY, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x200, 0x400, 0x2000
_SETTLE_S = 0.2  # Its hidden console outlives a program by a moment.
_DYING_S = 5

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = c_void_p


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
    )


class _Limits(ctypes.Structure):
    _fields_ = (
        ("basic", _BasicLimits),
        ("io", c_int64 * 6),
        ("process_memory", c_size_t),
        ("job_memory", c_size_t),
        ("peak_process_memory", c_size_t),
        ("peak_job_memory", c_size_t),
    )


class _Accounts(ctypes.Structure):
    _fields_ = (("times", c_int64 * 4), ("totals", c_uint32 * 2), ("active", c_uint32), ("ended", c_uint32))


def roomy_pipe() -> tuple[int, int]:
    reader, writer = _winapi.CreatePipe(None, UNREAD_REPLIES)
    return msvcrt.open_osfhandle(reader, os.O_RDONLY), msvcrt.open_osfhandle(writer, os.O_WRONLY)


def _check(result: int) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


class Tree:
    def __init__(self, words: Sequence[str], streams: Sequence[int], environment: Mapping[str, str]) -> None:
        # It is held still until it is in the job, so that no child can start outside it.
        self._process = subprocess.Popen(
            words,
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            env=environment,
            creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW,
        )
        try:
            self._enter_job()
        except BaseException:
            self._process.kill()
            raise

    def _enter_job(self) -> None:
        self._job = c_void_p(_check(_kernel.CreateJobObjectW(None, None)))
        limits = _Limits(job_memory=MAX_MEMORY)
        limits.basic.flags = _LIMIT_JOB_MEMORY | _NO_CRASH_DIALOG | _KILL_ON_CLOSE
        size = ctypes.sizeof(limits)
        _check(_kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, ctypes.byref(limits), size))
        process = c_void_p(_winapi.OpenProcess(_winapi.PROCESS_ALL_ACCESS, False, self._process.pid))
        try:
            _check(_kernel.AssignProcessToJobObject(self._job, process))
            ctypes.WinDLL("ntdll").NtResumeProcess(process)
        finally:
            _kernel.CloseHandle(process)

    def wait(self, seconds: float) -> bool:
        """Whether the program has exited."""
        try:
            self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return False
        return True

    def end(self) -> Exit:
        left = self._process.poll() is not None and not self._empties(_SETTLE_S)
        _kernel.TerminateJobObject(self._job, 1)
        self._empties(_DYING_S)
        limits = _Limits()
        self._ask(_EXTENDED_LIMITS, limits)
        _kernel.CloseHandle(self._job)
        status = self._process.wait()
        # At the limit Windows refuses memory, and leaves the program to fail by itself.
        return Exit(status, left, status != 0 and limits.peak_job_memory > MAX_MEMORY - 16 * MB)

    def _empties(self, seconds: float) -> bool:
        deadline, accounts = time.monotonic() + seconds, _Accounts()
        while self._ask(_BASIC_ACCOUNTING, accounts) and accounts.active:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.005)
        return True

    def _ask(self, kind: int, answer: ctypes.Structure) -> bool:
        size = ctypes.sizeof(answer)
        return bool(_kernel.QueryInformationJobObject(self._job, kind, ctypes.byref(answer), size, None))
