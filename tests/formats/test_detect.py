import io
import subprocess
import sys

import pytest

from game import formats
from game.errors import UserError
from game.formats import limits
from tests.formats.samples import BLOCKS, CELLS, FIXTURES, drawn, read, refusal, walls

TEXT_FIXTURES = sorted(path.name for path in FIXTURES.iterdir() if path.suffix not in (".png", ".maz"))
WAYS_TO_SAVE = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "gbk with a title": lambda text: ("迷宫\n" + text).encode("gb18030"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last line end": lambda text: text.rstrip("\n"),
    "blank lines round it": lambda text: f"\n\n{text}\n  \n",
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "a title": lambda text: "Exercise 3: my maze\n===================\n" + text,
    "lower case": str.lower,
    "upper case": str.upper,
    "a DOS end mark": lambda text: text + "\x1a",
    "full width": lambda text: text.translate(
        {code: code + 0xFEE0 for code in range(33, 127)} | {32: 0x3000}
    ),
}


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("blocks-*")), ids=lambda path: path.name)
def test_every_block_format_gives_the_same_maze(path):
    assert drawn(formats.read_file(path)) == BLOCKS


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("cells-*")), ids=lambda path: path.name)
def test_every_cell_format_gives_the_same_thin_walls(path):
    reading = formats.read_file(path)
    assert (walls(reading), reading.level.maze.thin) == (CELLS, True)
    assert not reading.notes


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("name", TEXT_FIXTURES)
def test_the_way_of_saving_changes_nothing(name, way):
    text = (FIXTURES / name).read_text(encoding="utf-8")
    assert read(WAYS_TO_SAVE[way](text)).level.maze == read(text).level.maze


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (" \n,,,\n", "empty"),
        ("\nDear Sam,\nthe cheese is in the fridge.\n-----\n", "line 2"),
        ("name,age\nAda,36\nBo,1\n", "no maze"),
        ("def f(x):\n    return [x, 1]\n", "this program has no maze"),
        ("#include <stdio.h>\n/*******\n * a   *\n *******/\nint main()\n{\n}\n", "this program has no maze"),
        ("int m[3][3] = {{0,0,0},{0,0,0},{0,0,0}};\nm[1][1] = 1;", "this program has no maze"),
        ("# values\n" + "-1\n0\n7\n" * 5, "one to a line"),
        ("{\n" + "".join(f" (0,{n}):['R'],\n" for n in range(5)) + "}", "neighbours or directions"),
        ('{"a": [1, 2, 3], "b": true}', "no maze"),
        ("3 4 5\n6 7 8\n", "no maze"),
        ("10", "no maze"),
        ("print((point[0], point[1]))", "no maze"),
        ("###\n###\n", "no floor"),
        (bytes(range(256)), "it is not text"),
        (bytes(256), "it is not text"),
        (b"\xff\xd8\xff\xe0", "the image is damaged"),
        (b"PK\x03\x04", "the workbook is damaged"),
        (b"%PDF-1.7", "PDF; save the maze as PNG"),
        ('<?xml version="1.0"?>\n<svg width="9">', "SVG"),
        (b"II*\0", "TIFF"),
        (b"\xd0\xcf\x11\xe0", ".xls"),
        (b"\x80\x04\x95", "pickle"),
    ],
)
def test_what_is_no_maze_is_refused(content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("S" + "." * 4096 + "E\n", "4096"),
        ("S\n" + ".\n" * 4096 + "E\n", "4096"),
        ("0 1\n" * 5000, "more than 4096 rows"),
        ("0," * 5000, "4096"),
        ("\n" * (limits.MAX_LINES + 1), "too many lines"),
        ("#" * (limits.MAX_LINE_LENGTH + 1), "characters long"),
        ("[" * 100, "nested"),
        ("[]," * limits.MAX_BRACKETS, "brackets"),
        ("type octile\nheight 999999999\nwidth 9\nmap\n", "4096"),
        ('"(1, 1)",0,0,0,0\n"(99999999, 1)",0,0,0,0\n', "4096"),
    ],
    ids=lambda value: value[:12],
)
def test_limits(content, cause):
    assert cause in refusal(content)


def test_gbk_is_known_however_late_it_comes():
    content = ("# a remark" + " " * 990 + "\n") * 210 + "起路墙\n墙路终\n"
    assert drawn(read(content.encode("gbk"))) == "S.# #.E"


def test_a_file_is_named_in_its_errors(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as stream:
        stream.truncate(limits.MAX_FILE_BYTES + 1)
    for path, message in [
        (tmp_path / "huge.txt", "huge.txt: the file is too large"),
        (tmp_path / "gone.txt", "gone.txt: there is no such file"),
        (tmp_path, f"{tmp_path.name}: this is a folder"),
    ]:
        with pytest.raises(UserError, match=f"^{message}"):
            formats.read_file(path)


def test_a_stream_is_read_no_further_than_the_limit():
    stream = io.BytesIO(bytes(limits.MAX_FILE_BYTES + 100))
    with pytest.raises(UserError, match="too large"):
        formats.read_stream(stream)
    assert stream.tell() == limits.MAX_FILE_BYTES + 1


@pytest.mark.parametrize("path", sorted(FIXTURES.iterdir()), ids=lambda path: path.name)
def test_reading_can_be_cancelled(path):
    def cancel(share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        formats.read_file(path, progress=cancel)


def test_plain_text_loads_no_other_reader():
    script = "import sys, game.formats as f; f.read(b'S.\\n.E\\n'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert {"game.formats.detect", "game.solvers", "numpy", "pygame"}.isdisjoint(loaded.stdout.split())
