"""Finds the grids in an `.xlsx` workbook: the values of each sheet, or else its filled cells."""

import io
import warnings
import zipfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from typing import Any

import openpyxl
from openpyxl.styles.colors import COLOR_INDEX

from game.errors import UserError
from game.formats import limits
from game.formats.grid import Grid, Row
from game.formats.symbols import DARK, LIGHT, UNREADABLE, colour_symbol, symbol_for
from game.formats.text.lines import Text
from game.formats.text.surroundings import with_lines
from game.i18n import N_, _
from game.maze import MAX_SIDE
from game.progress import Progress

FILLED = N_("Filled cells")

Cell = tuple[str, bytes]  # Its value, and the red, green and blue of its fill if it has one.

_WHITE = b"\xff\xff\xff"
_THEME = ("FFFFFF", "000000", "E7E6E6", "44546A", "4472C4", "ED7D31", "A5A5A5", "FFC000", "5B9BD5", "70AD47")
_ARCHIVES = {"word/": "Word", "ppt/": "PowerPoint", "content.xml": "OpenDocument", ".npy": "numpy .npz"}


def find(data: bytes, find_in_text: Callable[[Text], list[Grid]], progress: Progress) -> list[Grid]:
    grids = []
    for sheet in _sheets(data, progress):
        grids += _filled(sheet) or find_in_text(_as_text(sheet, progress))
    if not grids:
        raise UserError(_("no maze was found in the workbook's values or filled cells"))
    return grids


def _sheets(data: bytes, progress: Progress) -> list[list[list[Cell]]]:
    sheets: defaultdict[int, list[list[Cell]]] = defaultdict(list)
    count = 0
    for index, row in _rows(data):
        count += len(row) + 1
        if count > limits.MAX_WORKBOOK_CELLS or len(sheets[index]) > MAX_SIDE + limits.MAX_OTHER_LINES:
            raise _too_large()
        progress(count / (count + 100_000))
        limits.check_row_width(len(row))
        sheets[index].append(row)
    return list(sheets.values())


def _rows(data: bytes) -> Iterator[tuple[int, list[Cell]]]:
    """Each with the index of its sheet."""
    try:
        _check_archive(zipfile.ZipFile(io.BytesIO(data)))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for index, sheet in enumerate(book.worksheets[: limits.MAX_CASES]):
            sheet.reset_dimensions()  # Some programs state them wrongly.
            for row in sheet.iter_rows() if sheet.sheet_state == "visible" else ():
                yield index, [("" if cell.value is None else str(cell.value), _fill(cell)) for cell in row]
    except UserError:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise.
        raise UserError(_("the workbook is damaged or cut short")) from None


def _check_archive(archive: zipfile.ZipFile) -> None:
    names = archive.namelist()
    if "xl/workbook.xml" not in names:
        kind = next((kind for part, kind in _ARCHIVES.items() if part in " ".join(names)), "ZIP")
        advice = _("save the maze as CSV or plain text")
        raise UserError(_("this kind of file is not read: {name}; {advice}", name=kind, advice=advice))
    if sum(part.file_size for part in archive.infolist()) > limits.MAX_WORKBOOK_BYTES:
        raise _too_large()


def _fill(cell: Any) -> bytes:
    if not cell.fill or not getattr(cell.fill, "patternType", None):
        return b""
    colour = cell.fill.fgColor
    table = {"theme": _THEME, "indexed": (*COLOR_INDEX, *_THEME[1::-1]), "auto": _THEME[1:2]}.get(colour.type)
    rgb = bytes.fromhex(table[colour.value % len(table)] if table else colour.value)
    return bytes(round(part + colour.tint * (255 - part if colour.tint > 0 else part)) for part in rgb[-3:])


def _as_text(sheet: list[list[Cell]], progress: Progress) -> Text:
    """As if saved with tabs. Words to the right of all symbols move to lines of their own."""
    values = [[" ".join(value.splitlines()) for value, _fill in row] for row in sheet]
    used = (col for row in values for col, text in enumerate(row) if text and symbol_for(text) != UNREADABLE)
    width = max(used, default=0) + 1
    aside = [" ".join(row[width:]) for row in values if "".join(row[width:]).strip()]
    width = width if aside else max(map(len, values), default=1)
    lines = ["\t".join((row + [""] * width)[:width]) for row in values]
    return Text.of(lines + aside, lambda _share: progress(1))


def _filled(sheet: list[list[Cell]]) -> list[Grid]:
    """Nothing unless the fills say more than the values do."""
    cells = {(row, col): cell for row, line in enumerate(sheet, 1) for col, cell in enumerate(line)}
    values = {at: value.strip() for at, (value, _fill) in cells.items() if value.strip()}
    marks = {at: symbol_for(value) for at, value in values.items() if symbol_for(value) != UNREADABLE}
    fills = {at: fill for at, (_value, fill) in cells.items() if fill and at not in values}
    if sum(fill != _WHITE for fill in fills.values()) <= max(len(marks), 1):
        return []
    rows, cols = (range(min(side), max(side) + 1) for side in zip(*marks, *fills, strict=True))
    if len(rows) * len(cols) > limits.MAX_WORKBOOK_CELLS:
        raise _too_large()
    counts = Counter(fills.get(at, _WHITE) for at in product(rows, cols))
    pair = sorted(dict(counts.most_common(2)), key=sum)
    symbols = {fill: colour_symbol(*fill) for fill in counts} | dict(zip(pair, (DARK, LIGHT), strict=False))
    blocks = {at: symbols[fill] for at, fill in fills.items()} | marks
    found = [Row(row, "".join(blocks.get((row, col)) or symbols[_WHITE] for col in cols)) for row in rows]
    source = tuple(row.cells[:200].translate({ord(DARK): "█", ord(LIGHT): " "}) for row in found[:100])
    others = {at[0]: value for at, value in values.items() if at not in marks}
    return [replace(with_lines(Grid(found, FILLED, source=source), list(others.items())), fault="")]


def _too_large() -> UserError:
    size, cells = limits.MAX_WORKBOOK_BYTES // 1_000_000, limits.MAX_WORKBOOK_CELLS
    return UserError(_("the workbook is over {size} MB unpacked or {cells} cells", size=size, cells=cells))
