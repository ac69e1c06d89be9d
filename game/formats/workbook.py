"""Finds the grids in an `.xlsx` workbook: the values of each sheet, or else its filled cells."""

import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import pairwise, product
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from game.errors import UserError
from game.formats import limits
from game.formats.grid import Grid, Row
from game.formats.symbols import DARK, LIGHT, UNREADABLE, colour_symbol, symbol_for
from game.formats.text.lines import Text
from game.formats.text.surroundings import with_lines
from game.i18n import N_, _
from game.maze import Position
from game.progress import Progress

FILLED = N_("Filled cells")

_WHITE = b"\xff\xff\xff"
_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_THEME_COLOUR = re.compile(r'<(?:\w++:)?(\w++)>\s*+<[^<>]*?(?:lastClr|val)="([0-9A-Fa-f]{6})"')
_FAR = 20  # Empty rows or columns. A few cells beyond so many are no part of the maze.
_ARCHIVES = {"word/": "Word", "ppt/": "PowerPoint", "content.xml": "OpenDocument", ".npy": "numpy .npz"}


@dataclass
class _Sheet:
    values: dict[Position, str] = field(default_factory=dict)
    fills: dict[Position, bytes] = field(default_factory=dict)  # Row 0 is a whole column, and the reverse.
    formulas: list[Position] = field(default_factory=list)  # Those with no stored value.


class _Parser(WorkSheetParser):
    """`iter_rows` hides formulas and the fills of whole rows, and makes up every empty cell."""

    def parse_cell(self, element: Any) -> Any:
        formula = element.find(FORMULA_TAG) is not None and element.get("t") != "str"
        return super().parse_cell(element) | {"formula": formula}


def find(data: bytes, find_in_text: Callable[[Text], list[Grid]], progress: Progress) -> list[Grid]:
    try:
        _check_archive(zipfile.ZipFile(io.BytesIO(data)))
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets(data, progress)
    except UserError:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise.
        raise UserError(_("the workbook is damaged or cut short")) from None
    grids = []
    for sheet in sheets:
        marks = {
            at: symbol_for(value) for at, value in sheet.values.items() if symbol_for(value) != UNREADABLE
        }
        grids += _filled(sheet, marks) or find_in_text(_as_text(sheet, marks, progress))
    if not grids:
        raise UserError(_("no maze was found in the workbook's values or filled cells"))
    return grids


def _sheets(data: bytes, progress: Progress) -> list[_Sheet]:
    book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    theme = dict(_THEME_COLOUR.findall((book.loaded_theme or b"").decode(errors="replace")))
    sheets, count = [], 0
    for source in (each for each in book.worksheets[: limits.MAX_CASES] if each.sheet_state == "visible"):
        sheets.append(sheet := _Sheet())
        fill = cache(partial(_fill, source, theme))
        parser = _Parser(source._get_source(), source._shared_strings, data_only=True)
        for number, cells in parser.parse():
            if (count := count + len(cells) + 1) > limits.MAX_WORKBOOK_CELLS:
                raise _too_large()
            progress(count / (count + 100_000))
            sheet.fills[number, 0] = fill(int(parser.row_dimensions.get(str(number), {}).get("s", 0)))
            for cell in cells:
                sheet.fills[at := (number, cell["column"])] = fill(cell["style_id"])
                if cell["value"] is None and cell["formula"]:
                    sheet.formulas.append(at)
                elif (
                    cell["value"] is not None and (value := " ".join(str(cell["value"]).splitlines())).strip()
                ):
                    sheet.values[at] = value
        for span in parser.column_dimensions.values():
            columns = range(int(span["min"]), int(span["max"]) + 1)
            if len(columns) <= _FAR:  # More are the sheet's background.
                sheet.fills |= {(0, col): fill(int(span.get("style", 0))) for col in columns}
    return sheets


def _check_archive(archive: zipfile.ZipFile) -> None:
    names = archive.namelist()
    if "xl/workbook.xml" not in names:
        kind = next((kind for part, kind in _ARCHIVES.items() if part in " ".join(names)), "ZIP")
        advice = _("save the maze as CSV or plain text")
        raise UserError(_("this kind of file is not read: {name}; {advice}", name=kind, advice=advice))
    if sum(part.file_size for part in archive.infolist()) > limits.MAX_WORKBOOK_BYTES:
        raise _too_large()


def _fill(source: Any, theme: dict[str, str], style: int) -> bytes:
    """Red, green and blue, or nothing."""
    fill: Any = ReadOnlyCell(source, 1, 1, None, style_id=style).fill
    if not getattr(fill, "patternType", None):
        return b""
    colour = fill.fgColor
    themed = [theme.get(name, "FFFFFF" if "lt" in name else "000000") for name in _THEME_ORDER]
    tables = {"theme": themed, "indexed": [*COLOR_INDEX, "000000", "FFFFFF"], "auto": ["000000"]}
    table = tables.get(colour.type)
    rgb = bytes.fromhex(table[colour.value % len(table)] if table else colour.value)
    return bytes(round(part + colour.tint * (255 - part if colour.tint > 0 else part)) for part in rgb[-3:])


def _span(places: Iterable[int]) -> range:
    """From the first to the last, without a few that lie far off. 0 is no place."""
    ordered = sorted(filter(None, places))
    cuts = [at for at in range(1, len(ordered)) if ordered[at] - ordered[at - 1] > _FAR]
    groups = [(a, b) for a, b in pairwise([0, *cuts, len(ordered)]) if b > a and 10 * (b - a) >= len(ordered)]
    return range(ordered[groups[0][0]], ordered[groups[-1][1] - 1] + 1) if groups else range(1, 1)


def _extent(sheet: _Sheet, places: list[Position]) -> tuple[range, range]:
    """Its rows and columns. A formula in or beside them might be any block."""
    rows, cols = _span(row for row, _col in places), _span(col for _row, col in places)
    for row, col in sheet.formulas:
        if not places or (rows.start - 1 <= row <= rows.stop and cols.start - 1 <= col <= cols.stop):
            message = _("{cell} has a formula with no stored value; open the workbook and save it again")
            raise UserError(message.format(cell=f"{get_column_letter(min(max(col, 1), 16_384))}{row}"))
    if len(rows) * len(cols) > limits.MAX_WORKBOOK_CELLS:
        raise _too_large()
    return rows, cols


def _as_text(sheet: _Sheet, marks: dict[Position, str], progress: Progress) -> Text:
    """As if saved with tabs. Words beyond the symbols move to lines of their own."""
    rows, cols = _extent(sheet, list(marks or sheet.values))
    # Empty cells between the corner and a maze near it may be floor.
    rows, cols = (range(1 if span.start < _FAR else span.start, span.stop) for span in (rows, cols))
    lines = ["\t".join(sheet.values.get((row, col), "") for col in cols) for row in rows]
    aside = [value for (row, col), value in sheet.values.items() if col not in cols or row not in rows]
    return Text.of(lines + aside, lambda _share: progress(1))


def _filled(sheet: _Sheet, marks: dict[Position, str]) -> list[Grid]:
    """Nothing unless the fills say more than the values do."""
    fills = {at: fill for at, fill in sheet.fills.items() if fill and at not in sheet.values}
    if sum(fill != _WHITE and all(at) for at, fill in fills.items()) <= max(len(marks), 1):
        return []
    rows, cols = _extent(sheet, [*marks, *(at for at in fills if all(at) or fills[at] != _WHITE)])
    colours = {at: _colour(sheet, at) for at in product(rows, cols)}
    counts = Counter(colours.values())
    pair = sorted(dict(counts.most_common(2)), key=sum)
    symbols = {fill: colour_symbol(*fill) for fill in counts} | dict(zip(pair, (DARK, LIGHT), strict=False))
    found = [
        Row(row, "".join(marks.get((row, col)) or symbols[colours[row, col]] for col in cols)) for row in rows
    ]
    source = tuple(row.cells[:200].translate({ord(DARK): "█", ord(LIGHT): " "}) for row in found[:100])
    others = {at[0]: value for at, value in sheet.values.items() if at not in marks}
    return [replace(with_lines(Grid(found, FILLED, source=source), list(others.items())), fault="")]


def _colour(sheet: _Sheet, at: Position) -> bytes:
    """A cell that the file lists has its own fill, and any other that of its row or column."""
    whole = sheet.fills.get((at[0], 0)) or sheet.fills.get((0, at[1]))
    return _WHITE if at in sheet.values else sheet.fills.get(at, whole) or _WHITE


def _too_large() -> UserError:
    size, cells = limits.MAX_WORKBOOK_BYTES // 1_000_000, limits.MAX_WORKBOOK_CELLS
    return UserError(_("the workbook is over {size} MB unpacked or {cells} cells", size=size, cells=cells))
