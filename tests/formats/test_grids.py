import json

import pytest

from tests.formats.samples import BLOCKS, FIXTURES, drawn, read, refusal

GRID = BLOCKS.replace(" ", "\n")
WALLED = "#S### #...# #.#.# #.#.E #####"


def restyled(symbols, grid=GRID):
    return grid.translate(str.maketrans("#.SE", symbols))


@pytest.mark.parametrize(
    "content",
    [
        *map(
            restyled, ["# SE", "X.SG", "XOSE", "x-st", "*.SF", "█ SE", "█░SE", "■□SE", "W_SE", "@.SE", "#0SE"]
        ),
        *map(
            restyled, ["墙路起终", "1.SE", "+-SE", "X0SE", "#.AB", "% SE", "%.SE", "#.@$", "H.12", "🌲🟫SE"]
        ),
        restyled("#..."),
        restyled("X000"),
        restyled("wccc"),
        "5 7\n" + GRID,
        "```\n" + GRID + "\n```",
        "# my first maze\n" + GRID,
        "Test\n" + GRID,
        "    " + GRID.replace("\n", "  \n    "),
        *("\n".join(map(separator.join, GRID.split())) for separator in (" ", ",", "\t", "; ")),
        "\n".join(map(",".join, GRID.split())).replace(".", ""),
        "\n".join(map(" ".join, GRID.split())).replace(".", " "),
        json.dumps(GRID.split()),
        json.dumps({"maze": GRID}),
        str([list(row) for row in restyled("# SE").split("\n")]),
        "maze = [\n" + "".join(f'    list("{row}"),\n' for row in GRID.split()) + "]",
        f'maze = parse("""\n{GRID}\n""")',
    ],
)
def test_a_grid_in_any_symbols(content):
    assert drawn(read(content)) == BLOCKS


@pytest.mark.parametrize(
    ("content", "maze"),
    [
        ("# ###\n#   #\n# # #\n# #  \n#####", WALLED),
        ("  # ###\n  #   #\n  # # #\n  # #\n  #####", WALLED),
        ("# ###  \n#   #  \n# # #  \n# #    \n#####  ", WALLED),
        ("██  ██████\n██      ██\n██  ██  ██\n██  ██\n██████████", WALLED),
        ("#####\n#   #\n# # #\n#####", "##### #S..# #.#E# #####"),
        ("#E###\n#   #\n# # #\n# #  \n#####", "#E### #...# #.#.# #.#.S #####"),
        ("#S###\n#***#\n# #*#\n# #*E\n#####", WALLED),
        ("  #B\n  # \n A\n", "..#E ..#. .S.."),
        ("A##\n   \n# B", "S## ... #.E"),
        ("%%%%%\n%P .%\n%oG.%\n%%%%%", "##### #S.E# #..E# #####"),
        ("S.#*.\na.A.E", "S.#*. a.A.E"),
        ("s.B#\nbA.e", "S.B# bA.E"),
        ("E.S.E", "E.S.E"),
        ("S.#\n...", "S.# ..E"),
        ("🟫🌲🌲\n🟫🟫🟫", "S## ..E"),
        ("1 111\n1   1\n1 1 1\n1 1  \n11111", WALLED),
        ("0S000\n0   0\n0 0 0\n0 0 E\n00000", WALLED),
        ('["x xxx", "x x x", "x   x", "xxx x"]', "#S### #.#.# #...# ###E#"),
        ("■  ■■■\n■      ■\n■  ■  ■\n■  ■    \n■■■■■".encode("gbk"), WALLED),
    ],
)
def test_margins_marks_and_gaps(content, maze):
    assert drawn(read(content)) == maze


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("S*#\n..E", "items of a level"),
        ("@.#\n..$", "@ was taken as the entrance"),
        ("SZ.#\n.#.T\n...E", "T Z: read as floor"),
        ("A  \n## \nB  ", "empty last column"),
        ("####\n#S #\n#E\n####", "line 3 is short"),
    ],
)
def test_a_guess_is_noted(content, note):
    assert note in " ".join(read(content).notes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("S..#\n.#.\n...E", "line 2: this row has 3 blocks"),
        ("S..\n.#..\n...E", "line 1: this row has 3 blocks"),
        ("S..#\n.#..\n..E", "line 3: this row has 3 blocks"),
        ("S..#\n.?..\n...E", "line 2, column 2: unknown symbol '?'"),
        ("S..#\n.X..\n...E", "line 2, column 2: unknown symbol 'X'"),
        ("S..#\n. ..\n...E", "line 2, column 2"),
        ("S..#\n.#..\n..Z.\n.Q..", "line 3, column 3: unknown symbol 'Z'"),
        ("#######\n#S..X.#\n#.X.X.#\n#.X..E#\n#######", "line 2, column 5: unknown symbol 'X'"),
        ("S..#\n.S..\n...E", "line 2, column 2: a second entrance"),
        ("4 4\nS..#\n....\n...E", "line 1 gives the size as 4x4"),
        ("%%%%\n%P.\n%%%%", "line 2: this row has 3"),
        ("type octile\nheight 2\nwidth 3\nmap\n...\n..\n", "line 6: this row has 2"),
        ("type octile\nheight 3\nwidth 3\nmap\n...\n...\n", "is not 3x3"),
        ("type octile\nheight 1\nwidth 3\nmap\n.?.\n", "line 5, column 2"),
        ("type octile\nheight 1\n...\n", "needs the lines"),
    ],
)
def test_a_mistake_is_refused_with_its_line(content, cause):
    assert cause in refusal(content)


def test_moving_ai_letters_are_terrain_and_not_marks():
    assert drawn(read("type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n")) == "S..# ###E"


def test_formats_are_named():
    names = {"cs50.txt": "CS50 maze", "pacman.lay": "Pacman layout", "level.txt": "Maze text"}
    assert {name: read((FIXTURES / f"blocks-{name}").read_bytes()).format for name in names} == names
