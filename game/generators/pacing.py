"""Progress reports from a hot loop, at no cost to its body."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from game.progress import Progress

T = TypeVar("T")


def paced(items: Iterable[T], total: int, progress: Progress, batch: int = 2048) -> Iterator[T]:
    """The first `total` items, with a report before each batch of them."""
    source = iter(items)

    def batches() -> Iterator[Iterator[T]]:
        for done in range(0, total, batch):
            progress(done / total)
            yield islice(source, min(batch, total - done))

    return chain.from_iterable(batches())
