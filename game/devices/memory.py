"""Tunes glibc's allocator for a window that shares its process with jobs."""

import sys
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # Their numbers in malloc.h.
_OPTIONS = {
    # Left alone, it keeps arrays of up to 32 MB in its heap, and copies one that outgrows its place. For a
    # solver's journal that takes several frames' time. A mapped array is moved without copying.
    _MMAP_THRESHOLD: 4 << 20,
    _TRIM_THRESHOLD: 8 << 20,  # With the above set, it would give back memory that the next frame needs.
    _ARENA_MAX: 1,  # With a heap for each job, what one has freed is of no use to the next.
}


def tune_allocator() -> None:
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # Other C libraries lack the call.
            import ctypes

            for option, value in _OPTIONS.items():
                ctypes.CDLL(None).mallopt(option, value)
