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
    if array.ndim not in (2, 3) or not array.size or (array.ndim == 3 and len(array) > MAX_CASES):
        raise UserError(
            _("the array has the shape {shape}, but a maze has rows and columns", shape=array.shape)
        )
    check_row_count(array.shape[-2])
    check_row_width(array.shape[-1])
    grids = []
    for layer in array if array.ndim == 3 else [array]:
        rows = []
        for index in paced(range(len(layer)), progress):
            values, places = np.unique(layer[index], return_inverse=True)
            texts = [
                value.decode("latin-1") if isinstance(value, bytes) else str(value)
                for value in values[:99].tolist()
            ]
            codes = np.array([ord(symbol_for(text)) for text in texts], "<u4")
            rows.append(
                Row(index + 1, codes.take(places, mode="clip").tobytes().decode("utf-32-le", "replace"))
            )
        grids.append(Grid(rows, source=tuple(" ".join(map(name_of, row.cells[:100])) for row in rows[:100])))
    return grids


def _load(data: bytes) -> np.ndarray:
    stream = io.BytesIO(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            read_header = (
                npy.read_array_header_1_0 if npy.read_magic(stream) == (1, 0) else npy.read_array_header_2_0
            )
            shape, by_columns, dtype = read_header(stream)
        if dtype.kind in "biufUS":
            array = np.frombuffer(data, dtype, math.prod(shape), stream.tell())
            return array.reshape(shape, order="F" if by_columns else "C")
    except Exception:  # The header is a Python literal, and can fail in any of the parser's ways.
        raise UserError(_("the .npy file is damaged or cut short")) from None
    raise UserError(_("the array holds objects or records, which are not read; save it as numbers"))
