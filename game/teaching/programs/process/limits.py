"""What a program may use, and how it ended."""

from typing import NamedTuple

MB = 1 << 20
MAX_MEMORY = 2048 * MB  # Of the program and its children together.
MAX_ERRORS = 256 * MB  # Standard error goes to a temporary file.
UNREAD_REPLIES = MB  # Room in the pipe, for a mouse that sends far ahead.


class Exit(NamedTuple):
    status: int  # On POSIX, minus the signal that ended it.
    left_children: bool = False
    out_of_memory: bool = False
