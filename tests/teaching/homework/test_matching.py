import pytest

from game.teaching.homework.matching import mazes_named

NUMBERED = ["01.txt", "02.txt", "03.txt"]
ROSTER = ["2023001 张三.txt", "2023002 Li Na.txt", "2023003 Li Na Wang.txt"]


@pytest.mark.parametrize(
    ("answers", "mazes"),
    [
        (["01 Ann/hw3.txt", "02 Bo/hw3.txt"], NUMBERED),
        (["01张三/作业3.txt", "02李四/作业3.txt"], NUMBERED),
        (["week 3/ann1.txt", "week 3/bo2.txt"], NUMBERED),
        (["week3/hw3_1.txt", "week3/hw3_2.txt"], NUMBERED),
        (["01.txt", "02 Bo/out1.txt", "cy3.txt"], NUMBERED),
        (["张三.txt", "2023002.txt", "2023003_li_na_wang.txt"], ROSTER),
    ],
)
def test_each_answer_goes_with_its_own_student(answers, mazes):
    assert mazes_named(answers, mazes) == [(maze,) for maze in mazes[: len(answers)]]


def test_a_name_in_doubt_is_not_guessed():
    assert mazes_named(["Li Na.txt", "out.txt"], ROSTER) == [tuple(ROSTER[1:]), ()]


def test_the_number_of_the_task_does_not_stand_in_for_a_student_with_no_maze():
    assert mazes_named(["HW3_1.txt", "HW3_31.txt", "bo2.txt"], NUMBERED) == [
        (NUMBERED[0],),
        (),
        (NUMBERED[1],),
    ]
