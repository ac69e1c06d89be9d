"""Fits bands of blocks to the places where a picture turns from light to dark and back."""

from collections.abc import Iterator
from itertools import islice, product
from math import gcd
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.formats.pictures.pixels import DARK, LIGHT, Inks, strips
from game.progress import Progress

Edges = NDArray[np.float64]  # Where each band begins along one side, and where the last ends.
Turns = NDArray[np.int64]  # For each place between pixels, how often it gets darker, and lighter.

_SMALL = 200  # Pixels a side. So small a picture may have one to a block, whatever it shows.
_NEAR = 0.85  # The share of turns that must lie on the edges of a lattice.


class Lattice(NamedTuple):
    down: Edges
    across: Edges
    thin: bool = False  # Walls and cells take turns.
    exact: bool = False
    makeshift: bool = False


def candidates(inks: Inks, flat: bool, progress: Progress) -> Iterator[Lattice]:
    """The likeliest first. A `flat` picture has no shades between its colours."""
    turns = _turns(inks, progress)
    lined, inverted = (_paired(_lined(turns[0][::way]), _lined(turns[1][::way]), True) for way in (-1, 1))
    yield from (bands for bands in lined + inverted if _is_slim(bands.down) and _is_slim(bands.across))
    scale = gcd(*inks.shape, *(int(at) for side in turns for at in np.flatnonzero(side.any(axis=0))))
    if flat and (scale > 1 or is_fine(inks == DARK, both=max(inks.shape) > 30)):
        yield _exactly(inks, scale)
    yield from _paired(_evenly(turns[0]), _evenly(turns[1]), thin=False)
    yield from (bands for bands in lined if abs(np.diff(bands.down[1:4], 2)[0]) > 1)
    if flat and max(inks.shape) <= _SMALL:
        yield _exactly(inks, 1)._replace(makeshift=True)


def _paired(downs: Iterator[Edges], acrosses: Iterator[Edges], thin: bool) -> list[Lattice]:
    """Square cells first, and of those the largest. Only large ones may be stretched."""
    square, stretched = [], []
    for down, across in product(islice(downs, 3), islice(acrosses, 3)):
        short, long = sorted((down[2] - down[1], across[2] - across[1]))
        if long < 1.05 * short + 0.3:
            square.append(Lattice(down, across, thin))
        elif short > 6 and long < 5 * short:
            stretched.append(Lattice(down, across, thin))
    return (square + stretched)[:3]


def _exactly(inks: Inks, scale: int) -> Lattice:
    down, across = (np.arange(side // scale + 1, dtype=float) * scale for side in inks.shape)
    return Lattice(down, across, exact=True)


def _turns(inks: Inks, progress: Progress) -> tuple[Turns, Turns]:
    down, across = (np.zeros((2, side + 1), np.int64) for side in inks.shape)
    for strip in strips(inks.shape, progress):
        top = max(strip.start - 1, 0)
        light, dark = (inks[top : strip.stop] == ink for ink in (LIGHT, DARK))
        for way, (before, after) in enumerate(((light, dark), (dark, light))):
            down[way, top + 1 : strip.stop] = (before[:-1] & after[1:]).sum(axis=1)
            across[way, 1:-1] += (before[:, :-1] & after[:, 1:])[strip.start - top :].sum(axis=0)
    return down, across


def _periods(*signals: NDArray[np.int64]) -> Iterator[tuple[float, list[float]]]:
    """The spacings at which all the signals repeat, the longest first, with where each signal begins."""
    length = len(signals[0])
    size = 1 << max(8 * length, 16_000).bit_length()
    spectra = [np.fft.rfft(signal / max(signal.sum(), 1), size) for signal in signals]
    strength = np.min(np.abs(spectra), axis=0)
    peaks = 1 + np.flatnonzero((strength[1:-1] > strength[:-2]) & (strength[1:-1] >= strength[2:]))
    peaks = peaks[(peaks > 1.5 * size / length) & (strength[peaks] > 0.5)]
    for peak in peaks[strength[peaks] > 0.8 * strength[peaks].max(initial=0)][:20]:
        period = float(size / peak)
        yield period, [float(-np.angle(spectrum[peak]) / (2 * np.pi) % 1 * period) for spectrum in spectra]


def _holds(signal: NDArray[np.int64], period: float, first: float) -> bool:
    off = np.abs((np.arange(len(signal)) - first + period / 2) % period - period / 2)
    return bool(signal[off <= min(max(1.6, period / 16), period / 3.5)].sum() >= _NEAR * signal.sum())


def _lined(turns: Turns) -> Iterator[Edges]:
    """Walls and cells by turns, with a wall at each end. The first of `turns` are those into a cell."""
    for period, (first, last) in _periods(*turns):
        cell = (last - first) % period
        starts = np.arange(first if first < period - 0.7 else first - period, turns.shape[1] - cell, period)
        held = _holds(turns[0], period, first) and _holds(turns[1], period, last)
        if held and len(starts) > 1 and period > 4.5 and cell > period / 4:
            inner = np.stack([starts, starts + cell], axis=1).ravel()
            yield np.concatenate([[max(inner[0] - period + cell, 0)], inner, [starts[-1] + period]])


def _is_slim(edges: Edges) -> bool:
    wall, cell = edges[3] - edges[2], edges[2] - edges[1]
    return bool(cell > max(wall + 1.5, 4.5))


def _evenly(turns: Turns) -> Iterator[Edges]:
    """Bands of one breadth, which fill the side but for a frame's thickness."""
    signal = turns.sum(axis=0)
    signal[[0, -1]] = signal.max()
    length = len(signal) - 1
    for period, (first,) in _periods(signal):
        start = first - period * round(first / period)
        count = round((length - start) / period)
        spare = max(abs(start), abs(start + count * period - length))
        if spare < period / 3 and _holds(signal, period, first):
            yield start + period * np.arange(count + 1.0)


def is_fine(dark: NDArray[np.bool_], both: bool) -> bool:
    """Whether lone ones are as common as among a maze's blocks: of `both` kinds, or of either."""
    shares = []
    for lines in (dark[:: 1 + len(dark) // 100], dark.T[:: 1 + len(dark.T) // 100]):
        turns = lines[:, 1:] != lines[:, :-1]
        lone = lines[:, 1:-1][turns[:, 1:] & turns[:, :-1]]
        shares.append((min if both else max)(lone.sum(), (~lone).sum()) / max(turns.sum(), 1))
    return bool(min(shares) >= 0.04)
