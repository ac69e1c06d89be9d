"""How long work reports back without knowing about windows, terminals or clocks."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

# Called with the share done, 0 to 1, at least every 50 ms or so. It may raise to cancel the work.
Progress = Callable[[float], None]


def quietly(share: float) -> None:
    """The progress callback for when nobody is watching."""


def portion(progress: Progress, start: float, end: float) -> Progress:
    """A callback for one stage of a larger job, which covers `start` to `end` of it."""
    return lambda share: progress(start + (end - start) * share)


def paced(items: Sequence[Item], progress: Progress) -> Iterator[Item]:
    """The items, with progress reported often enough even if each is a row of the widest maze."""
    stride = 1 + len(items) // 1000
    for first in range(0, len(items), stride):
        progress(first / len(items))
        yield from items[first : first + stride]
