"""Takes each student's name and number from a class list, and nothing else that it holds."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import chardet

from game.errors import UserError
from game.i18n import _
from game.teaching.homework.matching import Student

Row = list[str]

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "gb18030", "cp1252")
# Headings, without case or spaces. Of several in one file, the earlier here is taken.
_FIRST = ("firstname", "givenname", "first", "forename", "vorname", "prénom", "nombre", "名")
_LAST = ("lastname", "surname", "familyname", "last", "nachname", "nom", "apellidos", "姓")
_FULL = (
    "fullname", "studentname", "name", "names", "student", "students", "firstnamelastname",
    "firstnamesurname", "lastnamefirstname", "vollständigername", "姓名", "学生姓名",
)  # fmt: skip
_NUMBER = (
    "studentnumber", "studentno", "studentid", "idnumber", "id", "matrikelnummer", "idnummer", "学号",
    "sisuserid", "sid", "rollno", "rollnumber", "number", "no", "nr", "序号",
)  # fmt: skip
_OTHER = ("class", "email", "grade", "score", "班级", "成绩")
_NOT_STUDENTS = {"pointspossible", "studenttest", "teststudent", "total", "average", "合计", "平均分"}
# "Lee, Ann" is one name. A spreadsheet puts no space after its commas, and a grade is a single letter.
_TYPED_NAME = re.compile(r'[^\d@;\t",]+(, [^\W\d]{2}[^\d@;\t",]*)?')
_FIGURE = re.compile(r"(?:\b[A-Za-z]+)?\d+(?:\.\d+)?")
_EMAIL = re.compile(r"\S+@\S+")


class Columns(NamedTuple):
    """As the user names them: each a heading, or a place counted from 1."""

    name: Sequence[str] = ()
    number: str | None = None


def read_roster(data: bytes, chosen: Columns) -> list[Student]:
    cells = _workbook(data) if data.startswith(b"PK\3\4") else _table(data, chosen)
    rows = [[" ".join(unicodedata.normalize("NFC", cell).split()) for cell in row] for row in cells]
    width = max(map(len, rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in rows if any(row)]
    headings, rows = _split_off_headings(rows, chosen)
    if not rows:
        return []
    name, number = _by_headings(headings)
    if chosen.name:
        name = [_place(column, headings, width) for column in chosen.name]
    elif not name:
        name, number = _by_content(rows, chosen)
    if chosen.number:
        number = _place(chosen.number, headings, width)
    students = [
        _student(" ".join(row[place] for place in name), "" if number is None else row[number])
        for row in rows
        if row != headings
    ]
    return [
        student for student in students if _key(student.label) and _key(student.name) not in _NOT_STUDENTS
    ]


def _workbook(data: bytes) -> list[Row]:
    import openpyxl  # It is slow to load.

    try:
        sheet = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[0]
        rows = sheet.iter_rows(max_row=2000, max_col=100, values_only=True)
        return [["" if cell is None else str(cell) for cell in row] for row in rows]
    except Exception as error:  # Its parsers may raise anything.
        raise UserError(_("it is neither text nor an Excel workbook")) from error


def _table(data: bytes, chosen: Columns) -> list[Row]:
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding="cp1252")["encoding"]
    text = data.decode(encoding or "utf-8", "replace")
    if "\0" in text:
        raise UserError(_("it is neither text nor an Excel workbook"))
    text = re.sub(r"\Asep=.\s*\n", "", text).replace("，", ",")
    try:
        for delimiter in "\t;,":
            reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
            rows = [row for row in reader if row]
            if 2 * sum(len(row) > 1 for row in rows) >= len(rows):
                break
    except csv.Error as error:
        raise UserError(str(error)) from error
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    has_headings = len(rows) > 0 and len(rows[0]) > 1 and _by_headings(rows[0])[0]
    if not (chosen.name or has_headings) and all(map(_TYPED_NAME.fullmatch, lines)):
        return [[line] for line in lines]
    return rows


def _split_off_headings(rows: list[Row], chosen: Columns) -> tuple[Row, list[Row]]:
    """Titles may stand above the headings."""
    known = {*_FIRST, *_LAST, *_FULL} | {_key(name) for name in chosen.name if not name.isdecimal()}
    top = [set(map(_key, row)) for row in rows[:10]]
    counts = [len(keys & {*known, *_NUMBER}) if keys & known else 0 for keys in top]
    if any(counts):
        place = counts.index(max(counts))
        return rows[place], rows[place + 1 :]
    if rows and len(rows[0]) == 1 and set(map(_key, rows[0][0].split())) <= {*known, *_NUMBER, *_OTHER}:
        return rows[0], rows[1:]  # Such as "ID Name".
    # Where columns are given by place, headings still show as words over numbers or addresses.
    for column in zip(*rows, strict=True):
        is_data = [bool(re.search(r"[\d@]", cell)) for cell in column]
        if chosen.name and len(rows) > 1 and column[0] and not is_data[0] and all(is_data[1:]):
            return rows[0], rows[1:]
    return [], rows


def _by_headings(headings: Row) -> tuple[list[int], int | None]:
    keys = [_key(heading) for heading in headings]
    first, last, full, number = (
        next((keys.index(key) for key in kind if key in keys), None)
        for kind in (_FIRST, _LAST, _FULL, _NUMBER)
    )
    # Beside "Vorname" or "Surname", "Name" is the other half.
    name = (first, full, last) if first is None or last is None else (first, last)
    return [place for place in name if place is not None], number


def _by_content(rows: list[Row], chosen: Columns) -> tuple[list[int], int | None]:
    """One column of names and perhaps one of numbers. A short number after the name may be a mark."""
    columns = [[_EMAIL.sub("", cell) for cell in column] for column in zip(*rows, strict=True)]
    used = [place for place, column in enumerate(columns) if any(column)]
    if len(used) == 1:
        return used, None
    names = [place for place in used if not re.search(r"\d", "".join(columns[place]))]
    numbers = [place for place in used if place not in names]
    if len(names) == 1 and len(numbers) == 1:
        pattern = r"\S*\d\S*" if chosen.number or numbers < names else r"\S*\d{4}\S*"
        if all(re.fullmatch(pattern, cell) for cell in columns[numbers[0]] if cell):
            return names, numbers[0]
    raise UserError(_("its columns are unclear; give --name-column, and perhaps --number-column"))


def _place(column: str, headings: Row, width: int) -> int:
    keys = [_key(heading) for heading in headings]
    if column.isdecimal() and 1 <= int(column) <= width:
        return int(column) - 1
    if _key(column) in keys:
        return keys.index(_key(column))
    raise UserError(_("it has no column {column}", column=column))


def _student(name: str, number: str) -> Student:
    name = " ".join(_EMAIL.sub("", name).split())
    number = re.sub(r"^['=\"]+|\"$|[.,]0+$", "", _EMAIL.sub("", number))  # As spreadsheets dress a number.
    if re.fullmatch(r"\d[.,]\d+E\+\d+", number):
        raise UserError(
            _("the spreadsheet has cut the number {number} short; save it as text", number=number)
        )
    if not number and (figures := _FIGURE.findall(name)):  # A typed line, perhaps with a mark at its end.
        number = next((figure for figure in figures if len(figure) >= 4 and "." not in figure), figures[0])
        name = " ".join(_FIGURE.sub(" ", name).split()).strip(" ,.、()")
    return Student(name, number)


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())
