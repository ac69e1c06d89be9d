"""Randomness that stays the same for ever, because share codes depend on it.

Python promises a stable stream only for `Random.random`, so all comes from that or from a hash.
"""

from array import array
from collections.abc import Iterator, Sequence
from hashlib import shake_128
from itertools import chain, count
from random import Random
from typing import TypeVar

T = TypeVar("T")

_HANDFUL = 1024


class Dice:
    def __init__(self, seed: int) -> None:
        self._streams = (f"{seed}/{number}" for number in count())
        self.random = Random(int.from_bytes(shake_128(next(self._streams).encode()).digest(16))).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def handfuls(self, faces: bytes) -> Iterator[bytes]:
        """Endless rolls of a die with these faces, in bulk."""
        stream = next(self._streams)
        table = (faces * 256)[:256]
        unfair = bytes(range(256 - 256 % len(faces), 256))  # These would favour the first faces.
        return (
            shake_128(f"{stream}/{n}".encode()).digest(_HANDFUL).translate(table, unfair) for n in count()
        )

    def rolls(self, sides: int) -> Iterator[int]:
        """Endless numbers below `sides`, up to 256: several times faster than `below`."""
        return chain.from_iterable(self.handfuls(bytes(range(sides))))

    def picks(self, options: Sequence[T]) -> Iterator[T]:
        return map(list(options).__getitem__, self.rolls(len(options)))

    def drain(self, bag: "array[int]") -> Iterator[int]:
        """Empty `bag` in random order. Being lazy, it costs only as much as is drawn."""
        random = self.random
        for left in range(len(bag), 0, -1):
            index = int(random() * left)
            yield bag[index]
            bag[index] = bag[left - 1]
