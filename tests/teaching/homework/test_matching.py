import unicodedata

import pytest

from game.teaching.homework.matching import ClassList, Student

NUMBERED = [f"{number:02}" for number in range(1, 13)]
NAMED = [
    Student("Ann Lee", "4100"),
    Student("Müller, Jörg", "4101"),
    Student("Li Na", "4102"),
    Student("Li Na Wang", "4103"),
    Student("张三", "2023001"),
    Student("Bo Chen", "4104"),
    Student("Bo Chen", "4105"),
    Student("Dee O'Neil", "3"),
    Student("Cy Young", "cy77"),
]
# The files' names are all that a set of release 1.0 records, and they hold every column of its roster.
RELEASED = [
    "Student ID Section",
    "Lee- Ann 4100 Section A 3",
    "Chen- Bo 4104 Section A 87",
    "2023001 张三",
    "7 Dee",
]


def owners(students, path):
    return [students[place] for place in ClassList(students).owners(path.split("/"))]


@pytest.mark.parametrize(
    ("path", "number"),
    [
        ("07", "07"), ("7", "07"), ("7 Ann/out", "07"), ("hw3_7", "07"), ("hw3_07", "07"), ("ann_07", "07"),
        ("07张三/作业3", "07"), ("week 3/07", "07"), ("10 Dee/output (1)", "10"), ("10 Dee/src/1", "10"),
        ("10 Dee/hw3_1", "10"), ("leeann_11_88120_07", "07"), ("Ann Lee_11_assignsubmission_file_/07", "07"),
        ("Dee hw3", None), ("Dee hw 03", None), ("Dee/output (1)", None), ("Dee/1", None), ("Dee 2", None),
        ("output1", None), ("hw3-1", None), ("Dee 2024-10-31", None), ("3rd try", None), ("hw3_31", None),
        ("leeann_11_88120_hw3", None), ("Ann Lee_11_assignsubmission_file_/hw3", None),
    ],
)  # fmt: skip
def test_a_sheets_number_is_never_a_stray_digit(path, number):
    assert owners(NUMBERED, path) == ([number] if number else [])


def test_a_numbered_folder_round_a_numbered_file_may_be_either_student():
    assert owners(NUMBERED, "10/7") == ["07", "10"]
    assert owners(NUMBERED, "3/7") == ["03", "07"]
    assert owners(NUMBERED, "3/07") == owners(NUMBERED, "07/3") == owners(NUMBERED, "7/7") == ["07"]


@pytest.mark.parametrize(
    ("path", "numbers"),
    [
        ("leeann_4100_88120_hw3", "4100"), ("leeann_LATE_999_88120_hw3-1", "4100"),
        ("leeann_4102_4103_Li Na", "4100"), ("leeannie_4100_88120_a", "4100"), ("smithzed_3_88120_3", ""),
        ("chenbo_4105_88120_out", "4105"), ("Bo Chen_4105_assignsubmission_file_/out", "4104 4105"),
        ("Ann Lee_4102_assignsubmission_file_/src/a/out", "4100"),
        ("Ann Lee_9_assignsubmission_file_a", "4100"),
        ("Mary Ann Lee_9_assignsubmission_file/out", ""), ("section 1/Lee, Ann/hw3", "4100"),
        ("Jörg Müller", "4101"), (unicodedata.normalize("NFD", "müllerjörg_1_88120_a"), "4101"),
        ("li_na", "4102"), ("Li Na Wang hw3", "4103"), ("张三作业3", "2023001"), ("hw3_2023001", "2023001"),
        ("oneildee_77_88120_a", "3"), ("3", "3"), ("Zed hw3", ""), ("cy77/out", "cy77"), ("Ann", ""),
        ("4100 Li Na", "4100 4102"),
    ],
)  # fmt: skip
def test_a_student_is_found_by_name_or_number(path, numbers):
    assert [student.number for student in owners(NAMED, path)] == numbers.split()


@pytest.mark.parametrize(
    ("path", "place"),
    [
        ("leeann_4100_88120_hw3", 1), ("Section A/Bo Chen", 2), ("Bo Chen_3_assignsubmission_file_/out", 2),
        ("Ann", 1), ("4104", 2), ("张三", 3), ("Dee hw3", 4), ("007", 4), ("Zed hw3", None), ("3", None),
        ("Ann Smith", None),
    ],
)  # fmt: skip
def test_a_released_set_is_matched_by_its_files_names(path, place):
    assert owners(RELEASED, path) == ([] if place is None else [RELEASED[place]])
