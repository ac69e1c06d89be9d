import io

import openpyxl
import pytest

from game.errors import UserError
from game.teaching.roster import Columns, read_roster

BOTH = ["4100 Ann Lee", "4101 Jörg Müller"]
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (77),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Lee, Ann",4100,s1,ann@example.edu,A,9.00,90
"Müller, Jörg",4101,s2,jm@example.edu,A,,
"Student, Test",4999,,0a1b,A,,
"""


def labels(text, encoding="utf-8", **columns):
    return [student.label for student in read_roster(text.encode(encoding), Columns(**columns))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("text", "students"),
    [
        (CANVAS, ["4100 Lee, Ann", "4101 Müller, Jörg"]),
        ('"First name","Last name","ID number","Email address"\n'
         "Ann,Lee,4100,a@b.c\nJörg,Müller,4101,j@b.c", BOTH),
        ("sep=;\r\nKurs 3;;;\r\n;;;\r\n"
         "Name;Vorname;Matrikelnummer;Note\r\nLee;Ann;4100;1,3\r\nMüller;Jörg;4101;2,0", BOTH),
        ("No.\tStudent ID\tName\tMark\n"
         "1\t4100.0\tAnn Lee\t87\n2\t'4101\tJörg Müller\t3\n\t\tAverage\t45", BOTH),
        ("4100,Ann Lee,a@b.c\n4101,Jörg Müller,j@b.c\n", BOTH),
        ("ID Name\n1 4100 Ann Lee 87.5\n2 4101 Jörg Müller 3\n", BOTH),
        ("4100 Ann Lee\n\nJörg Müller 4101 <j@b.c>\n", BOTH),
        ("Name\nLee, Ann\nMüller, Jörg\n", ["Lee, Ann", "Müller, Jörg"]),
        ("Name, Grade\nAnn Lee, A\nJörg Müller, B\n", ["Ann Lee", "Jörg Müller"]),
        ("Students,\nID,Name\n4100,Ann Lee\n4101,Jörg Müller\n", BOTH),
        ("Müller", ["Müller"]),
    ],
)  # fmt: skip
def test_only_names_and_numbers_are_taken(text, students, encoding):
    assert labels(text, encoding) == students


def test_a_chinese_roster():
    assert labels("序号,学号,姓名,成绩\n1,2023001,张三,90\n", "gbk") == ["2023001 张三"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee,87\nBo,90",
        "Nr.,Wer\n1,Bo",
        "n/a,Ann\n2,Bo",
        "Ann Lee,A\nBo,B",
        "Ann Lee, A\nBo, B+",
        "1;Ann Lee;87\n2;Bo;90",
    ],
)
def test_what_may_be_a_mark_or_a_heading_is_asked_about(text):
    with pytest.raises(UserError, match="--name-column"):
        labels(text)


def test_columns_can_be_named():
    text = "Etunimi,Sukunimi,Tunnus,Pisteet\nAnn,Lee,4100,9\nJörg,Müller,4101,7\n"
    assert labels(text, name=["1", "2"], number="3") == BOTH
    assert labels(text, name=["etunimi", "Sukunimi"], number="Tunnus") == BOTH
    assert labels("Ann Lee, A\nBo, B", name=["1"]) == ["Ann Lee", "Bo"]
    with pytest.raises(UserError, match="no column 5"):
        labels(text, name=["5"])


def test_a_workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ["Name", "Mark", "ID"], ["Ann Lee", 9.5, 4100], ["Jörg Müller", 3, 4101]:
        book.active.append(row)
    book.save(file)
    assert [student.label for student in read_roster(file.getvalue(), Columns())] == BOTH
