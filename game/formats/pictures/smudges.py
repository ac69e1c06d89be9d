"""Finds scribbles and writing over thin walls, where a stroke in the walls' own ink may pass for one."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.formats.pictures.lattice import Edges, Lattice
from game.formats.pictures.pixels import Codes
from game.maze import Position

Mask = NDArray[np.bool_]


def find(codes: Codes, inked: Mask, bands: Lattice, walls: Mask, floor: Mask) -> list[Position]:
    """Cells in which an `inked` colour meets an inner wall, or fills a cell that is open."""
    if not bands.thin:
        return []
    top, bottom = _at_sides(codes, inked, bands.down, bands.across) & floor[1::2, 1::2]
    left, right = _at_sides(codes.T, inked, bands.across, bands.down).swapaxes(1, 2) & floor[1::2, 1::2]
    # The outer wall is often drawn thicker, and an arrow may point through its gap.
    top[0] = bottom[-1] = left[:, 0] = right[:, -1] = False
    touched = np.array([top, bottom, left, right])
    walled = np.array([walls[:-1:2, 1::2], walls[2::2, 1::2], walls[1::2, :-1:2], walls[1::2, 2::2]])
    spreads = sliding_window_view(np.pad(touched.any(axis=0), 1), (3, 3)).sum(axis=(2, 3)) > 1
    no_mark = spreads | (top & bottom) | (left & right)
    no_mark[1:-1, 1:-1] = (
        True  # Only at the maze's edge is ink in one cell more likely a large S or an arrow.
    )
    strokes = (touched & walled).any(axis=0) & no_mark
    blots = walls[1::2, 1::2] & ~walled.all(axis=0)  # A cell that is meant to be solid has no way in.
    return [(2 * row + 2, 2 * col + 2) for row, col in np.argwhere(strokes | blots).tolist()]


def _at_sides(codes: Codes, inked: Mask, down: Edges, across: Edges) -> Mask:
    """Whether each cell has the ink just inside its top, and its bottom. Posts may bulge into its corners."""
    lines, spans = _inside(down, 1 / 16), _inside(across, 1 / 6)
    so_far = np.cumsum(inked[codes[np.clip(lines, 0, len(codes) - 1)]], axis=2, dtype=np.uint16)
    first, last = np.clip(spans, 0, codes.shape[1] - 1)
    return np.asarray(so_far[:, :, last] > so_far[:, :, first])


def _inside(edges: Edges, share: float) -> NDArray[np.intp]:
    """The first and last pixel of each cell, but for a margin in which a wall's edge may waver."""
    margin = max(1.5, share * (edges[2] - edges[1]))
    return np.array([edges[1:-1:2] + margin, edges[2:-1:2] - margin]).astype(np.intp)
