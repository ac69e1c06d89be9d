"""Workbooks and numpy arrays."""

import io
import zipfile

import numpy as np
import openpyxl
import pytest
from openpyxl.styles import Color, Font, PatternFill

from game.formats import Hints, limits
from tests.formats.samples import BLOCKS, DIGITS, drawn, read, refusal

LISTS = [[int(digit) for digit in row] for row in DIGITS]


def workbook(*sheets, fills=None):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for number, row in enumerate(rows, 1):
            for col, value in enumerate(row, 1):
                if value in (fills or {}):
                    sheet.cell(number, col).fill = PatternFill("solid", fills[value])
                else:
                    sheet.cell(number, col, value)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def npy(array):
    np.save(stream := io.BytesIO(), array)
    return stream.getvalue()


def archive(name, content):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(name, content)
    return stream.getvalue()


@pytest.mark.parametrize(
    "make",
    [
        lambda: workbook([["Exercise 3"], [], *LISTS]),
        lambda: workbook([[row] for row in BLOCKS.split()]),
        lambda: workbook([[*row, None, "a remark"] for row in BLOCKS.split()]),
        lambda: workbook([["# Exported: today"], *BLOCKS.split()]),
        lambda: workbook(
            BLOCKS.split(), fills={"#": Color(theme=1), ".": "FFF2CC", "S": "00B050", "E": "FF0000"}
        ),
        lambda: workbook(BLOCKS.split(), fills={"#": Color(indexed=8), ".": Color(theme=0)}),
        lambda: npy(np.array(LISTS)[None] * 255),
        lambda: npy(np.array(BLOCKS.split())),
        lambda: npy(np.array([list(row) for row in BLOCKS.split()], "S1")),
    ],
)
def test_values_and_fills(make):
    assert drawn(read(make())) == BLOCKS


def test_sheets_and_layers_are_cases():
    other = np.zeros_like(LISTS).tolist()
    for data in workbook(other, LISTS), npy([other, LISTS]):
        assert (read(data).cases, drawn(read(data, hints=Hints(case=2)))) == (2, BLOCKS)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: npy(np.array([[{}, 1]], object)), "objects"),
        (lambda: npy(LISTS)[:-9], "cut short"),
        (lambda: npy(LISTS).replace(b"(5, 7), }         ", b"(99999, 99999), } "), "cut short"),
        (lambda: npy([0, 1, 0]), "shape"),
        (lambda: workbook([["surname", "birthday"]]), "no maze"),
        (lambda: workbook(LISTS)[:-200], "damaged"),
        (lambda: archive("xl/workbook.xml", bytes(limits.MAX_WORKBOOK_BYTES + 1)), "unpacked"),
        (lambda: archive("word/document.xml", ""), "Word"),
        (lambda: archive("arr_0.npy", ""), ".npz"),
    ],
)
def test_refusals(make, cause):
    assert cause in refusal(make())


def test_an_array_of_pixels_is_one_maze():
    walls = np.array([list(map(int, row)) for row in DIGITS])
    assert drawn(read(npy(np.dstack([walls] * 3)))) == BLOCKS
    assert "colour" in refusal(npy(np.dstack([walls, walls, 1 - walls])))


@pytest.mark.parametrize("words", [("In", "Out"), ("入口", "出口")])
def test_words_mark_the_ends_among_filled_cells(words):
    rows = [[dict(zip("SE.", (*words, None), strict=True)).get(s, s) for s in row] for row in BLOCKS.split()]
    reading = read(workbook(rows, fills={"#": "000000"}))
    assert (drawn(reading), reading.notes) == (BLOCKS, ())


def changed(data, change):
    book = openpyxl.load_workbook(io.BytesIO(data))
    change(book.worksheets[-1])
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def test_theme_colours_are_those_of_the_workbook():
    """These two are red and green in openpyxl's theme, and orange and grey in today's Office."""
    fills = {"#": Color(theme=1), ".": Color(theme=0), "S": Color(theme=6), "E": Color(theme=5)}
    assert drawn(read(workbook(BLOCKS.split(), fills=fills))) == BLOCKS


@pytest.mark.parametrize("cell", ["A1000000", "XFD2"])
@pytest.mark.parametrize(
    ("name", "style"), [("font", Font(bold=True)), ("fill", PatternFill("solid", "000000"))]
)
@pytest.mark.parametrize("fills", [None, {"#": "000000", ".": "FFFFFF"}])
def test_formatting_far_from_the_maze_is_no_size(cell, name, style, fills):
    data = changed(workbook(BLOCKS.split(), fills=fills), lambda sheet: setattr(sheet[cell], name, style))
    assert drawn(read(data)) == BLOCKS


def test_a_row_may_be_filled_as_a_whole():
    def fill(sheet):
        sheet.row_dimensions[1].fill = sheet.row_dimensions[4].fill = PatternFill("solid", "000000")

    data = changed(workbook(["", "#S.#", "##E#"], fills={"#": "000000", ".": "FFFFFF"}), fill)
    assert drawn(read(data)) == "#### #S.# ##E# ####"


def test_a_formula_with_no_stored_value_is_no_floor():
    assert "B2 has a formula" in refusal(workbook([[1, 1, 1], [1, "=A2", 1], [1, None, 1]]))
    assert drawn(read(workbook([*LISTS, [], [], ["=SUM(A1:A5)"]]))) == BLOCKS


def test_the_warnings_of_openpyxl_stay_off_the_terminal(recwarn):
    extension = b'<extLst><ext uri="{78C0D931-6437-407d-A8EE-F0AAD7539E65}"/></extLst></worksheet>'
    with (
        zipfile.ZipFile(io.BytesIO(workbook(LISTS))) as old,
        zipfile.ZipFile(stream := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</worksheet>", extension))
    assert (drawn(read(stream.getvalue())), recwarn.list) == (BLOCKS, [])
