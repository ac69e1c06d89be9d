"""Finds the grids in numpy's `.npy` files. Arrays of objects are pickles, and are never loaded."""

import io
import math
import warnings

import numpy as np
from numpy.lib import format as npy

from game.errors import UserError
from game.formats.grid import Grid, Row
from game.formats.limits import MAX_CASES, check_row_count, check_row_width
from game.formats.symbols import name_of, symbol_for
from game.i18n import _
from game.progress import Progress, paced


def find(data: bytes, progress: Progress) -> list[Grid]:
    array = _load(data).squeeze()
    if array.ndim == 1 and array.dtype.kind in "US" and array.dtype.itemsize > 1:  # A string for each row.
        array = array.view(f"{array.dtype.str[:2]}1").reshape(len(array), -1)
    if array.ndim == 3 and array.shape[2] in (3, 4) and min(array.shape[:2]) > 4:  # Pixels.
        if (array[..., 0] != array[..., 1]).any() or (array[..., 0] != array[..., 2]).any():
            raise UserError(_("the array holds a picture in colour; save it as PNG"))
        array = array[..., 0]
    if array.ndim not in (2, 3) or not array.size or (array.ndim == 3 and len(array) > MAX_CASES):
        message = _("the array has the shape {shape}, but a maze has rows and columns")
        raise UserError(message.format(shape=array.shape))
    check_row_count(array.shape[-2])
    check_row_width(array.shape[-1])
    grids = []
    for layer in array if array.ndim == 3 else [array]:
        rows = [Row(index + 1, _cells(layer[index])) for index in paced(range(len(layer)), progress)]
        grids.append(Grid(rows, source=tuple(" ".join(map(name_of, row.cells[:100])) for row in rows[:100])))
    return grids


def _cells(row: np.ndarray) -> str:
    values, places = np.unique(row, return_inverse=True)
    # A row with more values than these is refused for having too many symbols.
    texts = [v.decode("latin-1") if isinstance(v, bytes) else str(v) for v in values[:99].tolist()]
    codes = np.array([ord(symbol_for(text)) for text in texts], "<u4")
    return codes.take(places, mode="clip").tobytes().decode("utf-32-le", "replace")


def _load(data: bytes) -> np.ndarray:
    stream = io.BytesIO(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            old = npy.read_magic(stream) == (1, 0)
            read_header = npy.read_array_header_1_0 if old else npy.read_array_header_2_0
            shape, by_columns, dtype = read_header(stream)
        if dtype.kind in "biufUS":
            array = np.frombuffer(data, dtype, math.prod(shape), stream.tell())
            return array.reshape(shape, order="F" if by_columns else "C")
    except Exception:  # The header is a Python literal, and can fail in any of the parser's ways.
        raise UserError(_("the .npy file is damaged or cut short")) from None
    raise UserError(_("the array holds objects or records, which are not read; save it as numbers"))
