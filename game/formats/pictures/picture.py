"""Reads the blocks of a picture off the first lattice that can be drawn over it and fits."""

from collections.abc import Sequence
from dataclasses import replace
from math import isqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game import numbering
from game.errors import UserError
from game.formats import inks as own
from game.formats import symbols
from game.formats.grid import Grid, Row, Stated
from game.formats.pictures import frames, lattice, pixels, smudges
from game.formats.pictures.lattice import Edges, Lattice
from game.formats.pictures.pixels import COLOURED, COLOURS, DARK, Codes, Contrast, Inks
from game.i18n import N_, _
from game.maze import Position, check_size
from game.progress import Progress, portion

TITLE = N_("Picture")

_OWN = [pixels.code_of(*colour) for colour in own.PALETTE]
# Between light and dark. Scaling fades a thin line, and grey lines may rule a plot.
_THRESHOLDS = ((0.5, 0.5), (0.3, 0.3), (0.7, 0.7), (0.1, 0.9))
_MOST_UNCLEAR = 0.03
_CLUMP = 12  # Blocks. Fewer, cut out of a picture, are a piece of the maze and not all of it.
_MOST_MARKS = 4
_LARGEST_MARK = 18  # Blocks. More of a colour than this is a drawn route.


class _Fit(NamedTuple):
    blocks: NDArray[np.uint16]  # The code point of each one's symbol.
    lattice: Lattice
    unclear: NDArray[np.bool_]  # Where the picture is neither wall nor floor.
    smudged: Sequence[Position] = ()  # Cells in which stray ink meets a wall.

    @property
    def rows(self) -> list[Row]:
        return [Row(line, row.tobytes().decode("utf-16-le")) for line, row in enumerate(self.blocks, 1)]

    def ring(self, depth: int = 0) -> NDArray[np.bool_]:
        """Whether each block is dark, clockwise round the outermost ones or those so far in."""
        dark = self.blocks[depth : -depth or None, depth : -depth or None] == ord(symbols.DARK)
        return np.concatenate([dark[:1], dark[:, -1:].T, dark[-1:, ::-1], dark[::-1, :1].T], axis=None)

    @property
    def doubt(self) -> float:
        """Grey blocks and very small ones are what other drawings leave when a lattice is forced on them."""
        least = 3.5 if self.lattice.thin else 5
        tiny = not self.lattice.exact and np.diff(self.lattice.down).mean() < least
        odd = tiny or self.lattice.makeshift or (self.blocks == ord(symbols.NAMED["grey"])).any()
        # Pixels fit any picture, so they must not win over a grid that a stroke has left unclear.
        return float(self.unclear.mean() + 0.01 * odd + _MOST_UNCLEAR * self.lattice.makeshift)

    @property
    def on_paper(self) -> bool:
        """Whether it may be a margin or a frame round the maze. One dark ring is a wall."""
        outer, second, third = (set(self.ring(depth)) for depth in range(3))
        sides = (self.blocks[0], self.blocks[-1], self.blocks[:, 0], self.blocks[:, -1])
        blank = sum(bool((side != ord(symbols.DARK)).all()) for side in sides) > 1 and not self.lattice.thin
        blank |= outer == {False} and self.is_sealed(1)
        return blank or (len(second) == 1 and (self.lattice.thin or second in (outer, third)))

    @property
    def is_bare_floor(self) -> bool:
        """Whether it may be cells and the passages that join them all, with walls of the paper's colour."""
        cells, posts = self.blocks[::2, ::2], np.unique(self.blocks[1::2, 1::2])
        if self.lattice.thin or len(posts) != 1 or posts[0] in cells or len(set(self.ring())) == 1:
            return False
        floor = ord(symbols.LIGHT if posts[0] == ord(symbols.DARK) else symbols.DARK)
        passages = np.count_nonzero(self.blocks == floor) - np.count_nonzero(cells == floor)
        return bool(passages >= cells.size - 1)

    @property
    def is_ruled_over(self) -> bool:
        """A route goes from cell to cell. Colour that lies only between cells may hide walls."""
        coloured = self.blocks > ord(symbols.LIGHT)
        return self.lattice.thin and coloured.sum() > _CLUMP + 4 * coloured[1::2, 1::2].sum()

    def is_sealed(self, depth: int = 0) -> bool:
        """Whether that ring is dark but for two gaps at most."""
        return bool(self.ring(depth).mean() > 0.6 and np.count_nonzero(np.diff(self.ring(depth))) <= 4)

    def is_margin_of(self, inner: "_Fit") -> bool:
        finer = inner.blocks.size > self.blocks.size and not inner.doubt
        return self.on_paper and bool(
            inner.is_sealed() or finer or inner.lattice.thin or len(set(self.ring(1))) == 1
        )


def find(data: bytes, progress: Progress) -> Grid:
    codes, counts, thumbnail = pixels.load(data, portion(progress, 0, 0.5))
    if grid := _read_own(codes, counts, portion(progress, 0.5, 0.6)):
        return replace(grid, source=thumbnail)
    if not (best := _best_part(codes, lambda _share: progress(0.7))):
        raise UserError(
            _shape(codes) or _("the image is not a maze of straight walls in flat colours: no grid fits it")
        )
    fit, part = best
    notes = [_("what is drawn round the maze was left out")] * part.dropped
    blank = not fit.ring().any()  # Such a ring may be a margin or floor.
    edgeless = (part.loose or blank) and (rim := fit.ring(blank)).sum() < 0.6 * rim.size
    stated = Stated(unclear=_("the maze has no outer wall, so its edges were guessed") * bool(edgeless))
    if fit.lattice.makeshift:
        notes.append(_("no even grid was found in the image, so each pixel was read as a block"))
    roles = {chr(fit.blocks[0, 0]): "#"} if fit.lattice.thin else {}
    on_paper = _with_paper(codes, part, fit, lambda _share: progress(0.9)) if fit.is_bare_floor else []
    grid = Grid(fit.rows, TITLE, roles, stated, thin=fit.lattice.thin, on_paper=on_paper)
    return replace(grid, notes=tuple(notes), fault=_fault(fit, codes), source=thumbnail)


def _fault(fit: _Fit, codes: Codes) -> str:
    """One block read wrongly makes another maze, so none may be unclear."""
    if fit.is_ruled_over:
        return _("lines in colour are drawn over the maze, and may hide its walls")
    if fit.unclear.mean() > _MOST_UNCLEAR:
        return _shape(codes) or _("the image is too blurred or uneven: no grid of walls fits it")
    if fit.unclear.any():
        row, col = (np.argwhere(fit.unclear)[0] + 1).tolist()
        return _("the picture is unclear at {at}: it may be wall or floor", at=numbering.label((row, col)))
    if fit.smudged:
        at = numbering.label(fit.smudged[0])
        return _("something is drawn or written over the maze at {at}, and may pass for a wall", at=at)
    return ""


def _with_paper(codes: Codes, part: frames.Part, fit: _Fit, progress: Progress) -> list[Row]:
    """The part with one more ring of blocks, in which any gaps in an unseen outer wall stick out."""
    (height, width), step = part.codes.shape, round(len(part.codes) / len(fit.blocks))
    top, left = part.top - step, part.left - step
    if min(top, left) < 0:
        return []
    wider = _fit(codes[top : top + height + 2 * step, left : left + width + 2 * step], progress)
    return wider.rows if wider and np.array_equal(wider.blocks[1:-1, 1:-1], fit.blocks) else []


def _read_own(codes: Codes, counts: NDArray[np.int64], progress: Progress) -> Grid | None:
    """What we write has exactly our colours, and an entrance of one block."""
    scale = isqrt(counts[_OWN[own.ENTRANCE]])
    if counts[_OWN].sum() < codes.size or not scale or np.any(counts % scale**2):
        return None
    table = np.zeros(len(COLOURS), np.uint8)
    table[_OWN] = list(b".#SE.")
    tiles = pixels.looked_up(table, codes[::scale, ::scale], progress)
    return Grid([Row(1, row.tobytes().decode()) for row in tiles], TITLE, {tile: tile for tile in ".#SE"})


def _best_part(codes: Codes, progress: Progress) -> tuple[_Fit, frames.Part] | None:
    """Goes inwards until a part fits. Blank paper round an outer wall is a margin; otherwise it is floor."""
    best: tuple[_Fit, frames.Part] | None = None
    for part in frames.parts(codes, progress):
        fit = _fit(part.codes, progress)
        if fit and not ((part.dropped or part.loose) and (fit.lattice.makeshift or fit.blocks.size < _CLUMP)):
            slack = _MOST_UNCLEAR if best and not part.loose and best[0].is_margin_of(fit) else 0
            if not best or fit.doubt < best[0].doubt + slack:
                best = fit, part
            if not best[0].doubt and not best[0].on_paper:
                break
    return best


def _shape(codes: Codes) -> str:
    """Why it fits no grid, if the way its lines run tells."""
    step = 1 + max(codes.shape) // 600
    grey = np.pad(COLOURS.sum(axis=1)[codes[::step, ::step]], 2, "edge")
    down, across = np.gradient(np.lib.stride_tricks.sliding_window_view(grey, (4, 4)).mean(axis=(2, 3)))
    weights, angles = np.hypot(down, across) ** 2 + 1e-9, np.arctan2(down, across)
    rows, cols = (each - np.average(each, weights=weights) for each in np.indices(weights.shape))
    square, six, circular = (
        abs(np.average(np.exp(1j * turns), weights=weights))
        for turns in (4 * angles, 6 * angles, 4 * (angles - np.arctan2(rows, cols)))
    )
    if max(six, circular) < max(square, 0.4) or grey.min() == grey.max():
        return ""
    shape = _("round") if circular > six else _("made of hexagons or triangles")
    return _("the image is {shape}, and only mazes on a square grid are read", shape=shape)


def _fit(codes: Codes, progress: Progress) -> _Fit | None:
    counts = np.bincount(codes[:: 1 + codes.size // 500_000].ravel(), minlength=len(COLOURS))
    if not (contrast := pixels.contrast(counts)):
        return None
    shaded = counts[~contrast.coloured & (np.abs(contrast.tones - 0.5) < 0.3)].sum() / counts.sum()
    if max(shaded, counts[contrast.coloured].sum() / counts.sum()) > 0.45:
        return None
    best = None
    for thresholds in _THRESHOLDS if shaded else _THRESHOLDS[:1]:
        inks = pixels.looked_up(contrast.inks(*thresholds), codes, progress)
        for bands in lattice.candidates(inks, bool(np.count_nonzero(counts) <= 16), progress):
            check_size(len(bands.down) - 1, len(bands.across) - 1)
            fit = _sampled(codes, inks, contrast, bands, progress)
            if fit and (not best or fit.doubt < best.doubt - 0.01):
                best = fit
            if best and not best.unclear.any():
                return best
    return best


def _probes(edges: Edges, bands: Lattice, length: int) -> NDArray[np.intp]:
    """The pixels to look at in each band: well inside it, but right across a thin wall."""
    breadths = np.diff(edges)
    reach = np.maximum(np.minimum(0.3 * breadths, breadths / 2 - 2), 0)
    if bands.thin:
        reach[::2] = np.where(breadths[::2] < 3, 1, breadths[::2] / 4)
    spread = np.outer(reach, np.linspace(-1, 1, 5) if reach.max() > bands.exact else [0])
    return np.asarray(np.clip((edges[:-1] + breadths / 2)[:, None] + spread, 0, length - 1), np.intp)


def _sampled(codes: Codes, inks: Inks, contrast: Contrast, bands: Lattice, progress: Progress) -> _Fit | None:
    down, across = _probes(bands.down, bands, codes.shape[0]), _probes(bands.across, bands, codes.shape[1])
    dark_walls = not bands.thin or np.mean(inks[down[1::2, 0]][:, across[1::2, 0]] == DARK) < 0.5
    wall, floor = map(ord, (symbols.DARK, symbols.LIGHT)[:: 1 if dark_walls else -1])
    # A block all of a third shade is a mark too, if it is large enough to tell.
    shades = (np.abs(np.abs(contrast.tones - 0.5) - 0.52) > 0.27) & (down.shape[1] > 1 and not bands.thin)
    blocks, unclear = np.empty((len(down), len(across)), "<u2"), np.empty((len(down), len(across)), bool)
    covers = np.zeros(blocks.shape, np.uint8)  # How well each block is marked.
    beneath = np.empty_like(blocks)
    each: dict[str, Any] = {"axis": (1, 3), "dtype": np.float32}  # Over the probes of a block.
    for strip in pixels.strips((len(down), across.size * down.shape[1]), progress):
        seen = inks[down[strip]][:, :, across]
        solid = seen == int(dark_walls)
        in_cells = np.arange(len(down))[strip, None] % 2, np.arange(len(across)) % 2
        share = solid.mean(**each)
        if bands.thin:  # A thin wall need only be hit once from side to side.
            share = np.where(in_cells[1], share, solid.any(axis=3).mean(axis=1))
            share = np.where(in_cells[0], share, solid.any(axis=1).mean(axis=2))
        if (seen == COLOURED).any():
            share /= np.maximum((seen != COLOURED).mean(**each), 0.3)
        blocks[strip] = beneath[strip] = np.where(share > 0.5, wall, floor)
        unclear[strip] = np.abs(share - 0.5) < 0.28
        if (seen == COLOURED).any() or shades.any():
            colours = codes[down[strip]][:, :, across]
            tinted = contrast.coloured[colours] | shades[colours].all(axis=(1, 3), keepdims=True)
            names, cover = pixels.colour_symbols()[colours] * tinted, tinted.mean(**each)
            middle = names[:, down.shape[1] // 2, :, across.shape[1] // 2]
            marked = ((cover > 0.3) | (middle > 0)) & ((share <= 0.5) | (not bands.thin))
            blocks[strip][marked] = np.where(middle, middle, names.max(axis=(1, 3)))[marked]
            covers[strip] = marked * (1 + 50 * cover + 100 * bands.thin * in_cells[0] * in_cells[1])
    _gather(blocks, covers, beneath)
    if bands.thin and not _mend_posts(blocks, unclear, wall):
        return None
    # Any drawing fits a lattice that is fine enough, but then no block in it stands alone.
    if not bands.exact and not lattice.is_fine(blocks == wall, both=bands.thin or down.shape[1] == 1):
        return None
    unclear[covers > 0] = False
    inked = contrast.inks(0.5, 0.5) == int(dark_walls)  # Another threshold may hide most of a stroke.
    smudged = smudges.find(codes, inked, bands, blocks == wall, blocks == floor)
    return _Fit(blocks, bands, unclear, smudged) if all(s in blocks for s in (wall, floor)) else None


def _mend_posts(blocks: NDArray[np.uint16], unclear: NDArray[np.bool_], wall: int) -> bool:
    """Lines with flat ends leave posts half drawn. False if there is no outer wall, or only a ruled table."""
    walls = np.pad(blocks == wall, 1)
    joined = walls[:-2:2, 1::2] | walls[2::2, 1::2] | walls[1::2, :-2:2] | walls[1::2, 2::2]
    blocks[::2, ::2][joined] = wall
    unclear[::2, ::2] = False
    ruled = np.mean(blocks[1::2, 2:-1:2] == wall) > 0.9 and np.mean(blocks[2:-1:2, 1::2] == wall) > 0.9
    sides = (blocks[0, 1::2], blocks[-1, 1::2], blocks[1::2, 0], blocks[1::2, -1])
    walled = all(np.count_nonzero(side != wall) <= max(1, len(side) / 4) for side in sides)
    return walled and bool(np.mean(blocks[1::2, 1::2] == wall) <= (0 if ruled else 0.2))


def _gather(blocks: NDArray[np.uint16], covers: NDArray[np.uint8], beneath: NDArray[np.uint16]) -> None:
    """A dot spills over into the blocks round it, but marks only those that it covers best."""
    for symbol, count in zip(*np.unique(blocks[covers > 0], return_counts=True), strict=True):
        for row, col in np.argwhere(blocks == symbol) if count < _LARGEST_MARK else ():
            near = np.s_[max(row - 1, 0) : row + 2, max(col - 1, 0) : col + 2]
            rivals = covers[near][blocks[near] == symbol]
            tied = symbol == ord(symbols.GREEN) and (rivals == rivals.max()).sum() > 1
            if tied or rivals.max() > covers[row, col]:
                blocks[row, col] = beneath[row, col]
        if np.count_nonzero(line := blocks == symbol) > _MOST_MARKS:  # A line opens no wall that it crosses.
            blocks[line & (beneath == ord(symbols.DARK))] = ord(symbols.DARK)
