"""Finds the grids in an `.xlsx` workbook: the values of each sheet, or else its filled cells."""

import io
import warnings
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from game.errors import UserError
from game.formats.grid import Grid, Row
from game.formats.limits import (
    MAX_CASES,
    MAX_OTHER_LINES,
    MAX_WORKBOOK_BYTES,
    MAX_WORKBOOK_CELLS,
    check_row_width,
)
from game.formats.symbols import DARK, LIGHT, UNREADABLE, colour_symbol, symbol_for
from game.formats.text.surroundings import with_lines
from game.i18n import N_, _
from game.maze import MAX_SIDE
from game.progress import Progress

FILLED = N_("Filled cells")

Cell = tuple[str, bytes]  # Its value, and the red, green and blue of its fill if it has one.

_WHITE = b"\xff\xff\xff"
_THEME = ("FFFFFF", "000000", "E7E6E6", "44546A", "4472C4", "ED7D31", "A5A5A5", "FFC000", "5B9BD5", "70AD47")
_OTHERS = {
    "word/document.xml": "Word (.docx)",
    "ppt/presentation.xml": "PowerPoint",
    "content.xml": "OpenDocument",
}


def find(data: bytes, find_in_lines: Callable[[list[str]], list[Grid]], progress: Progress) -> list[Grid]:
    grids = []
    for sheet in _sheets(data, progress):
        width = max(map(len, sheet), default=0)
        lines = ["\t".join(value for value, _fill in row) + "\t" * (width - len(row)) for row in sheet]
        grids += _filled(sheet) or find_in_lines(
            lines if width > 1 else [line.rstrip("\t") for line in lines]
        )
    if not grids:
        raise UserError(_("no maze was found in the workbook's values or filled cells"))
    return grids


def _sheets(data: bytes, progress: Progress) -> list[list[list[Cell]]]:
    import openpyxl  # Slow to load, and not needed to refuse another kind of archive.

    try:
        _check_archive(zipfile.ZipFile(io.BytesIO(data)))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    except UserError:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise.
        raise _damaged() from None
    sheets: list[list[list[Cell]]] = []
    count = 0
    for sheet in book.worksheets[:MAX_CASES]:
        sheets.append([])
        for row in _rows(sheet) if sheet.sheet_state == "visible" else ():
            count += len(row) + 1
            if count > MAX_WORKBOOK_CELLS or len(sheets[-1]) > MAX_SIDE + MAX_OTHER_LINES:
                raise _too_large()
            progress(count / (count + 100_000))
            check_row_width(len(row))
            sheets[-1].append(row)
    return sheets


def _check_archive(archive: zipfile.ZipFile) -> None:
    names = archive.namelist()
    if "xl/workbook.xml" not in names:
        kind = "numpy .npz" if any(name.endswith(".npy") for name in names) else "ZIP"
        kind = next((other for part, other in _OTHERS.items() if part in names), kind)
        advice = _("save the maze as CSV or plain text")
        raise UserError(_("this kind of file is not read: {name}; {advice}", name=kind, advice=advice))
    if sum(part.file_size for part in archive.infolist()) > MAX_WORKBOOK_BYTES:
        raise _too_large()


def _rows(sheet: Any) -> Iterator[list[Cell]]:
    try:
        sheet.reset_dimensions()  # Some programs state them wrongly.
        for row in sheet.iter_rows():
            yield [
                (" ".join(str(cell.value).splitlines()) if cell.value is not None else "", _fill(cell))
                for cell in row
            ]
    except Exception:
        raise _damaged() from None


def _fill(cell: Any) -> bytes:
    from openpyxl.styles.colors import COLOR_INDEX

    if not cell.fill or not getattr(cell.fill, "patternType", None):
        return b""
    colour = cell.fill.fgColor
    table = {"theme": _THEME, "indexed": (*COLOR_INDEX, "000000", "FFFFFF")}.get(colour.type)
    rgb = bytes.fromhex(
        table[colour.value % len(table)] if table else colour.rgb if colour.type == "rgb" else "0" * 6
    )
    return bytes(round(part + colour.tint * (255 - part if colour.tint > 0 else part)) for part in rgb[-3:])


def _filled(sheet: list[list[Cell]]) -> list[Grid]:
    """Nothing unless the fills say more than the values do."""
    cells = {(row, col): cell for row, line in enumerate(sheet, 1) for col, cell in enumerate(line)}
    marks = {at: symbol_for(value.strip()) for at, (value, _fill) in cells.items() if value.strip()}
    marks = {at: mark for at, mark in marks.items() if mark != UNREADABLE}
    fills = Counter(
        fill for at, (value, fill) in cells.items() if fill not in (b"", _WHITE) and not value.strip()
    )
    if fills.total() <= max(len(marks), 1):
        return []
    drawn = [at for at, (value, fill) in cells.items() if at in marks or (fill and not value.strip())]
    rows, cols = (range(min(side), max(side) + 1) for side in zip(*drawn, strict=True))
    shown = Counter(cells.get((row, col), ("", b""))[1] or _WHITE for row in rows for col in cols)
    pair = sorted((fill for fill, _count in shown.most_common(2)), key=sum)
    symbols = {fill: colour_symbol(*fill) for fill in shown} | dict(zip(pair, (DARK, LIGHT), strict=False))
    lines = [
        [marks.get((r, c)) or symbols[cells.get((r, c), ("", b""))[1] or _WHITE] for c in cols] for r in rows
    ]
    grid = Grid([Row(row, "".join(line)) for row, line in zip(rows, lines, strict=True)], FILLED)
    others = {at[0]: value for at, (value, _fill) in cells.items() if value.strip() and at not in marks}
    source = tuple(row.cells[:200].translate({ord(DARK): "█", ord(LIGHT): " "}) for row in grid.rows[:100])
    return [replace(with_lines(grid, list(others.items())), fault="", source=source)]


def _damaged() -> UserError:
    return UserError(_("the workbook is damaged or cut short"))


def _too_large() -> UserError:
    message = _(
        "the workbook is too large: the limits are {size} MB unpacked and {cells} cells; save it as CSV"
    )
    return UserError(message.format(size=MAX_WORKBOOK_BYTES // 1_000_000, cells=MAX_WORKBOOK_CELLS))
