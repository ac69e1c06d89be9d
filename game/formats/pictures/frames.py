"""Finds the maze inside a picture's margins, frames, titles and axes."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.formats.pictures.pixels import Codes, distances, looked_up
from game.progress import Progress

_LONG = 0.5  # The share of a side that an outer wall or a frame covers at least.
_DEEPEST = 4


class Part(NamedTuple):
    top: int
    left: int
    codes: Codes
    dropped: bool = False  # Something drawn was cut off.
    loose: bool = False  # It has no outer wall to say where it ends.


def parts(codes: Codes, progress: Progress) -> Iterator[Part]:
    """The picture, then the walled-in parts of it from the outside in, and last all that is drawn."""
    yield Part(0, 0, codes)
    # A straight corridor may cut a maze in two. But what is as tall beside it may be a colour bar.
    yield from _nested(codes, True, progress)
    yield from _nested(codes, False, progress)
    drawn = looked_up(distances(codes[0, 0]) > 48, codes, progress)
    rows, cols = (np.flatnonzero(drawn.any(axis)) for axis in (1, 0))
    if min(len(rows), len(cols)) >= 3:
        yield Part(rows[0], cols[0], codes[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1], loose=True)


def _nested(codes: Codes, joined: bool, progress: Progress) -> Iterator[Part]:
    top = left = 0
    for depth in range(_DEEPEST):
        rim = np.concatenate([codes[0], codes[-1], codes[:, 0], codes[:, -1]])
        is_drawn = distances(int(np.bincount(rim).argmax())) > 48
        if depth and is_drawn[rim].mean() > 0.01:
            return  # What was peeled off was the maze's own wall.
        drawn = looked_up(is_drawn, codes, progress)
        box = _main_part(drawn, joined)
        inner, codes = drawn[box], codes[box]
        top, left = top + box[0].start, left + box[1].start
        if min(inner.shape) < 3 or inner.shape == drawn.shape:
            return
        outline = [inner[:3].any(0), inner[-3:].any(0), inner[:, :3].any(1), inner[:, -3:].any(1)]
        if np.concatenate(outline).mean() > 0.7:
            dropped = depth > 0 or np.count_nonzero(inner) < 0.998 * np.count_nonzero(drawn)
            yield Part(top, left, codes, bool(dropped))
        down, across = (int(np.argmax(inner.mean(axis=axis) < 0.9)) + 2 for axis in (1, 0))
        codes, top, left = codes[down:-down, across:-across], top + down, left + across
        if min(codes.shape) < 3:
            return


def _main_part(drawn: NDArray[np.bool_], joined: bool) -> tuple[slice, slice]:
    """Cuts at blank rows and columns, keeps the piece with most in it, and trims it to its long lines."""
    box = [slice(0, drawn.shape[0]), slice(0, drawn.shape[1])]
    for turn, axis in enumerate((0, 1, 0, 1, 0, 1)):
        sums = np.count_nonzero(drawn[box[0], box[1]], axis=1 - axis)
        if not sums.any():
            return slice(0, 0), slice(0, 0)
        runs = np.flatnonzero(np.diff(sums > 0, prepend=False, append=False)).reshape(-1, 2)
        first, last = runs[np.argmax(np.add.reduceat(sums, runs[:, 0]))].tolist()
        long = np.flatnonzero(sums >= (0.95 if turn < 4 else _LONG) * sums[first:last].max())
        if turn >= 4:
            first, last = int(long[0]), int(long[-1]) + 1
        elif joined:
            first, last = min(first, int(long[0])), max(last, int(long[-1]) + 1)
        box[axis] = slice(box[axis].start + first, box[axis].start + last)
    return box[0], box[1]
