"""Reads a maze from a picture: one pixel to a block, or scaled up, perhaps with a margin."""

from itertools import pairwise
from math import gcd

import numpy as np

from game.errors import UserError
from game.formats import inks, pixels
from game.formats.ends import with_ends
from game.formats.pixels import Pixels, strips
from game.formats.reading import Reading
from game.formats.text import paced
from game.i18n import N_, _
from game.maze import check_size
from game.progress import Progress, portion

TITLE = N_("PNG image")

Edges = list[int]  # Where each block begins along one side of the picture, and where the last ends.

_LARGEST_MARK = 4  # Blocks. More of a colour than this is a drawn route.


def read(data: bytes, progress: Progress) -> Reading:
    picture = pixels.load(data, portion(progress, 0, 0.7))
    drawn = picture.inks if picture.ours else _without_margin(picture.inks)
    down, across = _changes(drawn, picture.ours, portion(progress, 0.7, 0.9))
    scale = gcd(*down, *across)
    thin = not picture.ours and _has_thin_walls(down) and _has_thin_walls(across)
    notes = []
    if thin:
        notes.append(_("the image was read as cells with thin walls between them"))
    elif scale == 1 and (even := _evened(down, across)):
        down, across = even
    else:
        down, across = (list(range(0, edges[-1] + 1, scale)) for edges in (down, across))
        if scale == 1 and not picture.ours and _is_thick(drawn):
            if picture.blurred:
                raise UserError(_("the image is too blurred or uneven to find its blocks"))
            notes.append(_("no even grid was found in the image, so each pixel was read as a block"))
    check_size(len(down) - 1, len(across) - 1)
    columns = np.array(_middles(across))
    rows = [drawn[row, columns].tobytes() for row in paced(_middles(down), portion(progress, 0.9, 1))]
    tiles, mark_notes = _to_tiles(rows, picture.ours)
    return with_ends(tiles, TITLE, thin, notes + mark_notes)


def _to_tiles(rows: list[bytes], ours: bool) -> tuple[list[bytes], list[str]]:
    marks = [row.translate(None, bytes([inks.FLOOR, inks.WALL])) for row in rows]
    green, red = (sum(row.count(ink) for row in marks) for ink in (inks.ENTRANCE, inks.EXIT))
    symbols, notes = b".#SE.", []
    if not ours and green == 1 and 1 <= red <= _LARGEST_MARK:
        notes = [_("green was taken as the entrance and red as the exit")]
    elif not ours and any(marks):
        symbols, notes = b".#...", [_("coloured marks in the image were read as floor")]
    return [row.translate(symbols.ljust(256)) for row in rows], notes


def _without_margin(drawn: Pixels) -> Pixels:
    """Blank paper round an outer wall is a margin; round anything else it is floor."""
    in_rows, in_cols = np.zeros(drawn.shape[0], bool), np.zeros(drawn.shape[1], bool)
    for strip in strips(*drawn.shape):
        walls = drawn[strip] == inks.WALL
        in_rows[strip] = walls.any(axis=1)
        in_cols |= walls.any(axis=0)
    rows, cols = np.flatnonzero(in_rows), np.flatnonzero(in_cols)
    if not rows.size:
        return drawn
    inner = drawn[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    rim = np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]])
    return (
        inner
        if (rim == inks.WALL).mean() >= 0.7 and (inner[inner.shape[0] // 2] != inks.WALL).any()
        else drawn
    )


def _changes(drawn: Pixels, marks_count: bool, progress: Progress) -> tuple[Edges, Edges]:
    """The rows and the columns of pixels that differ from the one before."""
    height, width = drawn.shape
    down, across = np.ones(height + 1, bool), np.ones(width + 1, bool)
    across[1:-1] = False
    for strip in paced(strips(height, width), progress):
        top = max(strip.start - 1, 0)
        part = drawn[top : strip.stop] if marks_count else drawn[top : strip.stop] == inks.WALL
        down[top + 1 : strip.stop] = (part[1:] != part[:-1]).any(axis=1)
        across[1:-1] |= (part[:, 1:] != part[:, :-1]).any(axis=0)
    return np.flatnonzero(down).tolist(), np.flatnonzero(across).tolist()


def _has_thin_walls(edges: Edges) -> bool:
    """Narrow and wide bands take turns, with a narrow one at each end."""
    bands = np.diff(edges)
    walls, cells = bands[::2], bands[1::2]
    if len(bands) < 5 or len(bands) % 2 == 0:
        return False
    return bool(np.ptp(walls) <= 1 and np.ptp(cells) <= 1 and cells.min() >= max(walls.max() + 2, 5))


def _evened(down: Edges, across: Edges) -> tuple[Edges, Edges] | None:
    """The blocks of a picture scaled by a fraction, whose edges are each up to a pixel out."""
    bands = np.concatenate([np.diff(down), np.diff(across)])
    if bands.min() < 2:
        return None
    unit = bands[bands <= bands.min() + 1].mean()
    fitted = []
    for edges in (down, across):
        blocks = np.concatenate([[0], np.cumsum(np.rint(np.diff(edges) / unit))])
        size = edges[-1] / blocks[-1]
        if np.abs(blocks * size - edges).max() > min(1, size / 4 + 0.01):
            return None
        fitted.append([round(block * size) for block in range(int(blocks[-1]) + 1)])
    return fitted[0], fitted[1]


def _is_thick(drawn: Pixels) -> bool:
    """Whether walls and floors run far longer than in a maze of one pixel to a block."""
    walls = drawn[:: 1 + drawn.shape[0] // 50] == inks.WALL
    turns = walls[:, 1:] != walls[:, :-1]
    lone = (turns[:, 1:] & turns[:, :-1]).sum()
    return bool(turns.sum() > 50 and lone < 0.05 * turns.sum())


def _middles(edges: Edges) -> list[int]:
    return [(first + last) // 2 for first, last in pairwise(edges)]
