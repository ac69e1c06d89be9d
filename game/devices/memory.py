"""Asks the C library to grow large arrays in place."""

import sys
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # Their numbers in glibc's malloc.h.
_MAPPED_FROM = 4 << 20
_KEPT_FREE = 8 << 20


def map_large_arrays() -> None:
    """Left alone, glibc comes to keep arrays of up to 32 MB in its heap, and copies one that outgrows its
    place. For a solver's journal that takes several frames' time. A mapped array is moved without copying.
    """
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # Other C libraries lack the setting.
            import ctypes

            set_option = ctypes.CDLL(None).mallopt
            set_option(_MMAP_THRESHOLD, _MAPPED_FROM)
            set_option(_TRIM_THRESHOLD, _KEPT_FREE)  # It would otherwise stay at a mere 128 kB.
