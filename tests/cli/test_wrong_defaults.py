"""Results that would be wrong are refused."""

from pathlib import Path

import pytest

from tests.cli.test_commands import command  # noqa: F401


@pytest.fixture
def run(request):
    return request.getfixturevalue("command")


def test_solve_does_not_walk_through_a_locked_door_unless_told_to(run):
    Path("door.txt").write_text("maze-rat: 1\n\nSAE\n")
    status, out, err = run("solve door.txt")
    assert (status, out) == (2, "") and "maze-rat check" in err and "--walls-only" in err
    assert run("solve door.txt --walls-only --print letters") == (0, "EE\n", "")


@pytest.mark.parametrize("line", ["generate -o x.pdf", "generate -o x.CSV", "puzzle -o x.png"])
def test_text_is_not_written_under_the_name_of_another_kind(run, line):
    status, _out, err = run(line)
    assert status == 2 and "maze-rat export" in err
    assert not list(Path().glob("x.*"))
