"""`solve` in the forms that assignments ask for, `grade` and `worksheets`."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

from game.teaching.homework import census
from game.teaching.homework.marking import MAX_ANSWER_BYTES
from tests.cli.test_commands import command  # noqa: F401

pytestmark = pytest.mark.usefixtures("command")


@pytest.fixture
def run(request):
    Path("room.txt").write_text("S..\n...\n..E\n")
    return request.getfixturevalue("command")


def write(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))


@pytest.mark.parametrize(
    ("line", "out"),
    [
        ("two.txt --print positions", "(1,1) (1,2) (2,2)"),
        ("two.txt --print triples", "(1,1,1),(1,2,2),(2,2,0)"),
        ("two.txt --print triples --base 0 --order D,L,R,U", "(0,0,3),(0,1,1),(1,1,0)"),
        ("two.txt --print letters", "ES"),
        ("two.txt --print udlr", "RD"),
        ("room.txt --print letters --moves 8", "SE SE"),
        ("room.txt --print letters --order DRUL --from 0,1 --to 1,1 --base 0", "S"),
        ("room.txt --count", "12"),
        ("room.txt --all --limit 2 --print letters", "EESS\nEESWSE"),
    ],
)
def test_solve_prints_only_what_is_asked(run, line, out):
    assert run(f"solve {line}")[:2] == (0, out + "\n")


def test_all_as_json_says_whether_it_is_complete(run):
    whole, cut, exact = (
        json.loads(run(f"solve room.txt --all --json {more}")[1])
        for more in ("--base 0", "--limit 5", "--limit 12")
    )
    assert (len(whole["paths"]), whole["count"], whole["complete"], whole["notes"]) == (12, 12, True, [])
    assert (whole["start"], whole["exits"], whole["paths"][0]) == ([0, 0], [[2, 2]], whole["path"])
    assert (cut["count"], cut["complete"], exact["complete"]) == (5, False, True)
    assert "incomplete" in cut["notes"][0]
    assert "paths" not in json.loads(run("solve room.txt --count --json")[1])
    assert run("solve shut.txt --count")[:2] == (1, "0\n")


def test_long_paths_reach_the_limit_sooner(run, monkeypatch):
    monkeypatch.setattr(census, "MAX_WORK", 20)
    status, out, err = run("solve room.txt --all")
    assert (status, out.count("\n")) == (0, 3) and "incomplete" in err
    for more in "", "--json", "--all":
        status, out, err = run(f"solve room.txt --count {more}")
        assert (status, out) == (2, "")
        assert "--limit" in err
    assert run("solve room.txt --count --limit 5")[:2] == (0, "5\n")


@pytest.mark.parametrize("line", ["--limit 3", "--all --trace", "--count --solver bfs", "--from 0,0"])
def test_options_that_do_not_go_together(run, line):
    assert run(f"solve room.txt {line}")[:2] == (2, "")


def test_chinese_is_for_people_and_not_for_scripts(run):
    assert "路径：长 2 步" in run("solve two.txt --lang zh")[1]
    assert run("--lang zh solve two.txt --json")[1] == run("solve two.txt --json")[1]
    assert "不符合格式" in run("solve two.txt --from x --lang zh")[2]


def test_a_folder_is_marked_whatever_is_in_it(run):
    write("in/张三.txt", "迷宫路径1如下：\r\n（1，1）（1，2）（2，2）", "gbk")
    write("in/=1+1.txt", "SE", "utf-16")
    write("in/huge.txt", " " * (MAX_ANSWER_BYTES + 1))
    write("in/.DS_Store", "")
    status, out, _ = run("grade two.txt in missing.txt --json")
    assert status == 1
    assert [(Path(row["file"]).name, row["verdict"], row["step"]) for row in json.loads(out)] == [
        ("=1+1.txt", "wrong", 1),
        ("huge.txt", "unreadable", None),
        ("张三.txt", "right", None),
        ("missing.txt", "unreadable", None),
    ]


def test_the_table_opens_in_a_spreadsheet(run):
    for name in ("=A1.txt", "李四.txt"):
        write(name, "ES")
    status, out, _ = run("grade two.txt =A1.txt 李*.txt")
    assert status == 0 and out.startswith("file,verdict,step,reason,reading,maze\n")
    assert [row[0] for row in csv.reader(io.StringIO(out))][1:] == ["'=A1.txt", "李四.txt"]
    run("grade two.txt =A1.txt 李四.txt -o marks.csv")
    assert Path("marks.csv").read_text("utf-8") == "\ufeff" + out
    assert run("grade two.txt 李四.txt -o 李四.txt")[0] == run("grade two.txt 李四.txt -o two.txt")[0] == 2


def test_a_class_set_is_fair_and_can_be_marked(run):
    write("names.csv", "id,name\n7,Ann Lee\n17,Bo\n27,Cy\n")
    assert run("worksheets --names names.csv --seed 1 --order N,W,S,E -o set.pdf")[0] == 0
    for name in "set.pdf", "set-keys.pdf":
        assert len(re.findall(rb"/Type /Page\b", Path(name).read_bytes())) == 3
    mazes = sorted(Path("set-mazes").iterdir())
    assert [maze.stem for maze in mazes] == ["17 Bo", "27 Cy", "7 Ann Lee"]
    for maze, name in zip(mazes[::2], ("in/hw1_17_bo.txt", "in/007 Ann-Lee.out"), strict=True):
        write("one.txt", maze.read_text())
        write(name, run("solve one.txt --print triples")[1])
    marks = json.loads(run("grade set-mazes in --expect stack --json")[1])
    assert [row["verdict"] for row in marks] == ["right", "missing", "right"]
    assert [row["maze"] for row in marks] == list(map(str, mazes))
    status, _, err = run("worksheets --students 1 --seed 2 -o set.pdf")
    assert status == 2 and "another set" in err


def test_a_class_has_one_row_for_each_student(run):
    for name, maze in {"01": "SE", "02": "SE", "03": "SE", "07": "S\nE", "10": "ES"}.items():
        write(f"set/{name}.txt", maze)
    for name, answer in {
        "hw3_7.out": "S",
        "10 Dee/output (1).txt": "W",
        "10 Dee/notes.txt": "",
        "02/a.txt": "E",
        "02/b.txt": "W",
        "Dee hw3.txt": "E",
        "01.zip": "E",
    }.items():
        write(f"3/{name}", answer)
    rows = json.loads(run("grade set 3 --json")[1])
    assert [(Path(row["maze"]).stem, Path(row["file"]).name, row["verdict"]) for row in rows] == [
        ("01", "01.zip", "unreadable"),
        ("02", "a.txt", "unreadable"),
        ("03", "", "missing"),
        ("07", "hw3_7.out", "right"),
        ("10", "output (1).txt", "right"),
        ("", "Dee hw3.txt", "unreadable"),
    ]
    status, out, err = run("grade set 3/01.zip")
    assert (status, out) == (2, "") and "unpack" in err and "unpack" in rows[0]["reason"]


def test_the_table_replaces_the_last_one_but_never_an_answer(run):
    write("in/ann.csv", "1,1\n1,2\n2,2\n")
    assert run("grade two.txt in -o in/ann.csv")[0] == 2
    assert Path("in/ann.csv").read_text() == "1,1\n1,2\n2,2\n"
    for _time in range(2):
        assert run("grade two.txt in -o in/marks.csv")[0] == 0
        assert len(Path("in/marks.csv").read_text("utf-8").splitlines()) == 2


def test_six_puzzles_have_their_answers_on_another_page(run):
    assert run("export --puzzles --kind yarn --difficulty 1 --seed 1 -o six.svg")[0] == 0
    page, answers = (Path(name).read_text("utf-8") for name in ("six.svg", "six-answers.svg"))
    assert (page.count("Yarn: "), page.count("<polyline"), answers.count("<polyline")) == (6, 0, 6)
    for line in ("export -o a.svg", "export two.txt --puzzles -o a.svg", "export --puzzles -o a.png"):
        assert run(line)[0] == 2
