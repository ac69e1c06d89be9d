"""Tells a file's format by its content, and has the chosen one of its grids interpreted."""

import re
from dataclasses import replace
from functools import partial
from typing import NoReturn

from game.errors import UserError
from game.formats import levelfile, meaning
from game.formats.grid import Grid
from game.formats.reading import Hints, Note, Question, Reading
from game.formats.symbols import UNREADABLE
from game.formats.text import cells, chargrid, lineart, literal, matrix, movingai
from game.formats.text.labels import without_numbers
from game.formats.text.lines import Text, is_blank
from game.i18n import N_, _
from game.progress import Progress, portion

# Each finds nothing if the text is not of its kind. The more particular a format, the earlier it comes.
_TEXT_FINDERS = [movingai.find, cells.find_pyamaze, cells.find_numbers, cells.find_bits]
_TEXT_FINDERS += [
    cells.find_objects,
    lineart.find_map,
    literal.find,
    matrix.find,
    lineart.find,
    chargrid.find,
]

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP", re.DOTALL)
_AS_PNG, _AS_TEXT = N_("save the maze as PNG"), N_("save the maze as CSV or plain text")
_PROGRAM = re.compile(r" *+(#include|import \w|(def|class) \w)|.*\bmain ?\(")
# Layouts that are not read. What is wrong with any one line of them is beside the point.
_LISTS = (
    (r"(\n-?[1-9]?\d(?=\n)){9}", N_("the values are one to a line, so nothing says where a row ends")),
    (
        r"(\( ?\d++, ?\d++ ?\)\W?:.*+\s++){4}",
        N_("a list of each cell's neighbours or directions is not read"),
    ),
)
_NOT_READ = (
    (rb"%PDF-", "PDF", _AS_PNG),
    (rb"(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<svg", "SVG", _AS_PNG),
    (rb"II\*\0|MM\0\*", "TIFF", _AS_PNG),
    (rb"....ftyp(hei|mif1|avi)", "HEIF/AVIF", _AS_PNG),
    (rb"P[4-6]\s", "Netpbm", _AS_PNG),
    (rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype html|html)", "XML/HTML", _AS_TEXT),
    (rb"\xd0\xcf\x11\xe0", "Office 97-2003 (.xls, .doc)", _AS_TEXT),
    (rb"\{\\rtf", "RTF", _AS_TEXT),
    (rb"\x80[\x02-\x05][]}(\x95c]", "pickle", _AS_TEXT),
    (rb"MATLAB \d", "MATLAB .mat", _AS_TEXT),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!", "gzip/7z/RAR", N_("unpack it first")),
)


def read_any(data: bytes, hints: Hints, progress: Progress) -> Reading:
    finding, interpreting = portion(progress, 0, 0.7), portion(progress, 0.7, 1)
    if grids := _find_in_binary(data, hints, finding):
        return _read_case(grids, hints, interpreting)
    text = Text.decode(data, hints.encoding, finding)
    if reading := levelfile.read(text):
        _choose(1, hints)
        note = _("a level's symbols are fixed, so those named were ignored")
        return replace(reading, notes=(*reading.notes, note)) if hints.names_symbols else reading
    try:
        return _read_case(_find_in_text(text, hints) or _no_maze(text), hints, interpreting)
    except UserError as error:
        for pattern, cause in () if isinstance(error, Question) else _LISTS:
            if re.search(pattern, "\n".join(text.sample)):
                raise UserError(_(cause)) from None
        if any(UNREADABLE in line for line in text.sample):
            error.args = (_("{cause}; if the text is garbled, use --encoding", cause=error),)
        raise


def _find_in_binary(data: bytes, hints: Hints, progress: Progress) -> list[Grid]:
    if _PICTURE.match(data):
        from game.formats.pictures import picture

        return [picture.find(data, progress)]
    if data.startswith(b"\x93NUMPY"):
        from game.formats import npyfile

        return npyfile.find(data, progress)
    if data.startswith(b"PK\x03\x04"):
        from game.formats import workbook

        return workbook.find(data, partial(_find_in_text, hints=hints), progress)
    for signature, name, advice in _NOT_READ:
        if re.match(signature, data[:2000], re.DOTALL):
            raise UserError(_("this kind of file is not read: {name}; {advice}", name=name, advice=_(advice)))
    return cells.find_binary(data, progress)


def _find_in_text(text: Text, hints: Hints) -> list[Grid]:
    text = replace(without_numbers(text), parted=bool(hints.case))
    finder, grids = next(((find, found) for find in _TEXT_FINDERS if (found := find(text))), (None, []))
    if finder is chargrid.find and any(map(_PROGRAM.match, text.sample)):  # Braces and banners are no rows.
        grids = [grid for grid in grids if not (grid.fault or set("/{}") & set(grid.rows[0].cells))]
    return [replace(grid, source=text.excerpt(grid.rows[0].line, grid.rows[-1].line)) for grid in grids]


def _no_maze(text: Text) -> NoReturn:
    if any(map(_PROGRAM.match, text.sample)):
        raise UserError(_(literal.COMPUTED))
    for number, line in text.numbered(1, 1):
        if not is_blank(line):
            message = _("no maze was found: line {line} is not a row of one: {text!r}")
            raise UserError(message.format(line=number, text=line.strip()[:40]))
    raise UserError(_("the file is empty"))


def _choose(count: int, hints: Hints) -> int:
    if not 1 <= (case := 1 if hints.case is None else hints.case) <= count:
        raise UserError(_("there is no case {case}: the last in the file is {count}", case=case, count=count))
    return case


def _read_case(grids: list[Grid], hints: Hints, progress: Progress) -> Reading:
    grid = grids[_choose(len(grids), hints) - 1]
    if grids[1:] and not hints.case:
        note = Note(_("the file holds {count} mazes; the first was read", count=len(grids)), "--case")
        grid = replace(grid, notes=(note, *grid.notes))
    return meaning.interpret(replace(grid, cases=len(grids)), hints, progress)
