"""Workbooks and numpy arrays."""

import io
import zipfile

import numpy as np
import openpyxl
import pytest
from openpyxl.styles import Color, PatternFill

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
