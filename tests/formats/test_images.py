import io
import math
import random
import struct
import zlib
from itertools import product

import pytest
from PIL import Image, ImageDraw, ImageOps

from game.errors import UserError
from game.formats import Hints, Question
from tests.formats.samples import CELLS, drawn, read, refusal, walls
from tests.formats.styles import carved

OPEN = "#S####### #...#...# #.#.#.### #.#.....# #.###.#.# #.#...#.# #######E#"


def picture(maze=OPEN, scale=1, wall="black", floor="white", marks=None):
    rows = maze.split()
    image = Image.new("RGBA", (len(rows[0]), len(rows)), floor)
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            pen.point((x, y), {"#": wall, **(marks or {})}.get(symbol, floor))
    return image.resize((round(image.width * scale), round(image.height * scale)), Image.NEAREST)


def saved(image):
    stream = io.BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()


@pytest.mark.parametrize(
    "image",
    [
        *(picture(scale=3).convert(mode) for mode in ("1", "L", "LA", "P", "RGB", "RGBA")),
        *(picture(scale=scale) for scale in (1, 2, 17, 2.5, 10.7)),
        picture().convert("I").point(lambda value: value * 257).convert("I;16"),
        picture(floor=(0, 0, 0, 0)),
        picture(floor=(0, 0, 0, 0)).convert("P"),
        picture(wall="navy", floor="yellow"),
        picture(wall="#444", floor="#ccc"),
        picture(wall="red"),
        ImageOps.expand(picture(scale=8), (5, 3, 20, 9), "white"),
        picture()
        .resize((90, 70), Image.BILINEAR)
        .convert("L")
        .point(lambda value: 255 * (value > 127))
        .resize((9, 7), Image.NEAREST),
    ],
)
def test_any_kind_of_png(image):
    reading = read(saved(image))
    assert (drawn(reading), reading.notes) == (OPEN, ())


def test_floor_round_a_maze_without_an_outer_wall_is_kept():
    maze = "S.... .#... ...#. ....E"
    assert "no outer wall" in refusal(saved(picture(maze, 4)))
    assert drawn(read(saved(picture(maze, 4)), hints=Hints(start=(1, 1), exit=(4, 5)))) == maze


def test_green_and_red_are_the_ends():
    maze = "..#E #... S.##"
    reading = read(saved(picture(maze, 5, marks={"S": "lime", "E": "red"})))
    assert (drawn(reading), reading.notes) == (maze, ())


def test_a_drawn_solution_is_floor():
    image = picture(scale=10)
    ImageDraw.Draw(image).line([(15, 0), (15, 15), (35, 15), (35, 35), (75, 35), (75, 69)], "red", 3)
    assert drawn(read(saved(image))) == OPEN


def test_thin_walls_between_wide_cells():
    image = Image.new("L", (70, 60), "white")
    starts = [3 + 7 * index if index % 2 == 0 else 7 * index - 2 for index in range(10)]
    for y, row in enumerate(CELLS.split()):
        for x in (x for x, symbol in enumerate(row) if symbol == "#"):
            image.paste("black", (starts[x], starts[y], starts[x + 1], starts[y + 1]))
    reading = read(saved(image))
    assert (walls(reading), reading.level.maze.thin) == (CELLS, True)


def test_a_smoothly_scaled_picture():
    assert drawn(read(saved(picture(scale=10).resize((333, 259), Image.BICUBIC)))) == OPEN


@pytest.mark.parametrize(
    "image",
    [
        Image.frombytes("RGB", (60, 60), random.Random(1).randbytes(10800)),
        Image.radial_gradient("L"),
        Image.new("RGB", (9, 9), "white"),
    ],
)
def test_a_photograph_or_a_blank_is_refused(image):
    assert "the image is" in refusal(saved(image))


def test_damage_and_size_are_refused_before_decoding():
    data = saved(picture())
    assert "damaged" in refusal(data[:-20])
    assert "damaged" in refusal(data[:45] + b"xx" + data[47:])
    for size in ((9_000, 9_000), (19_000, 19_000), (30_000, 1)):
        header = b"IHDR" + struct.pack(">II", *size) + data[24:29]
        assert "limits" in refusal(data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:])


@pytest.mark.parametrize(("wall", "floor"), [("white", "black"), ("black", "white")])
@pytest.mark.parametrize("page", ["white", "black"])
@pytest.mark.parametrize(
    ("maze", "marks"),
    [
        (OPEN, None),
        (OPEN, {"S": "lime", "E": "red"}),
        ("######### #S..#...# #.#.#.### #.#.....# #.###.#.# #.#...#E# #########", {"S": "lime", "E": "red"}),
    ],
)
def test_the_outer_wall_is_kept_on_a_page_of_either_colour(maze, marks, page, wall, floor):
    image = ImageOps.expand(picture(maze, 12, wall, floor, marks), (31, 44, 25, 37), page)
    assert drawn(read(saved(image))) == maze


@pytest.mark.parametrize(
    ("margin", "ring"),
    [((31, 44, 25, 37), 0), (14, 1)],
)
def test_the_edges_of_loose_blocks_on_a_page_are_a_question(margin, ring):
    maze = "......#.###. ..#...#.#.#. ...........# ..##........ #.#.#.#..... ......#...#."
    with pytest.raises(Question, match="edges were guessed") as asked:
        read(saved(ImageOps.expand(picture(maze, 14), margin, "white")))
    rows = walls(asked.value.attempt).split()
    assert [row[ring : ring + 12] for row in rows[ring : ring + 6]] == maze.split()


def test_two_red_marks_are_the_entrance_and_the_exit():
    assert drawn(read(saved(picture(OPEN, 9, marks={"S": "red", "E": "red"})))) == OPEN


@pytest.mark.parametrize("margin", range(14, 25, 2))
@pytest.mark.parametrize("wall", [18, 14])
def test_a_margin_of_about_a_block_is_no_wall(margin, wall):
    maze = "###S##### #.....#.# #.###.#.# #...#...# #.#.###.# #.#...#.# #.###.#.# #.......# #####E###"
    starts = [20 * index + (20 - wall) // 2 * (-1) ** index for index in range(10)]
    image = Image.new("L", (180, 180), "white")
    for y, row in enumerate(maze.split()):
        for x in (x for x, symbol in enumerate(row) if symbol == "#"):
            image.paste("black", (starts[x], starts[y], starts[x + 1], starts[y + 1]))
    assert drawn(read(saved(ImageOps.expand(image, margin, "white")))) == maze


def test_a_line_drawn_across_walls_opens_none():
    image = picture(scale=20)
    ImageDraw.Draw(image).line([(0, 90), (180, 90)], "blue", 3)
    assert drawn(read(saved(image))) == OPEN


def test_lines_ruled_over_thin_walls_are_refused():
    image = Image.new("RGB", (340, 340), "white")
    pen = ImageDraw.Draw(image)
    for row, line in enumerate(carved(random.Random(1), 8, 8)):
        for col in (col for col, tile in enumerate(line) if tile == "#" and (row + col) % 2):
            x, y, across, down = 10 + 20 * col, 10 + 20 * row, 20 * (col % 2), 20 * (row % 2)
            pen.line((x - across, y - down, x + across, y + down), "black", 7)
    for at in range(50, 300, 40):
        pen.line((at, 10, at, 330), "#58c", 3)
        pen.line((10, at, 330, at), "#58c", 3)
    assert "drawn over" in refusal(saved(image))


def test_round_and_hexagonal_mazes_are_named():
    rng = random.Random(1)
    rings, cells = Image.new("L", (300, 300), "white"), Image.new("L", (300, 300), "white")
    for radius, angle in product(range(30, 150, 20), range(0, 360, 30)):
        if rng.random() < 0.8:
            box = (150 - radius, 150 - radius, 150 + radius, 150 + radius)
            ImageDraw.Draw(rings).arc(box, angle, angle + 30, "black", 3)
    for row, col, side in product(range(8), range(7), range(6)):
        x, y = 30 + 35 * col + row % 2 * 17.5, 30 + 30.3 * row
        ends = [
            (x + 20 * math.sin(n * math.pi / 3), y + 20 * math.cos(n * math.pi / 3)) for n in (side, side + 1)
        ]
        if rng.random() < 0.4:
            ImageDraw.Draw(cells).line(ends, "black", 2)
    assert "round" in refusal(saved(rings))
    assert "hexagons" in refusal(saved(cells))


def test_several_green_marks_are_not_blamed_on_a_line_and_column():
    maze = "#S####### #...#..S# #.#.#.### #.#.....# #.###.#.# #S#...#.# #######E#"
    assert "several green marks" in refusal(saved(picture(maze, 9, marks={"S": "lime", "E": "red"})))


@pytest.mark.parametrize("exif", [b"Exif\0\0nonsense", b"Exif\0\0II*\0\xff\xff"])
def test_faulty_exif_is_no_damage(exif):
    picture(scale=9).save(stream := io.BytesIO(), "PNG", exif=exif)
    assert drawn(read(stream.getvalue())) == OPEN


def test_one_unclear_block_is_not_guessed():
    image = picture(scale=20)
    ImageDraw.Draw(image).polygon([(60, 20), (79, 20), (60, 39)], "black")
    assert "unclear at (2,4)" in refusal(saved(image))


def thin_walled(maze=CELLS, half=15):
    rows = maze.split()
    image = Image.new("L", (half * (len(rows[0]) + 1), half * (len(rows) + 1)), "white")
    for row, line in enumerate(rows):
        for col in (col for col, tile in enumerate(line) if tile == "#"):
            box = (col // 2, row // 2, (col + 1) // 2, (row + 1) // 2)
            corners = [half + 2 * half * at + (index > 1) for index, at in enumerate(box)]
            ImageDraw.Draw(image).rectangle(corners, "black")
    return image


@pytest.mark.parametrize("half", [8, 15])
def test_writing_over_thin_walls_never_makes_another_maze(half):
    maze = " ".join(map("".join, carved(random.Random(1), 6, 6)))
    messages = []
    for top in range(3 * half, 7 * half, 2):
        image = thin_walled(maze, half)
        ImageDraw.Draw(image).line([(3 * half, top), (9 * half, top + 3)], "black", 4)
        try:
            assert walls(read(saved(image))) == maze
        except UserError as error:
            messages.append(str(error))
    assert any("written over the maze at (" in message for message in messages)


def test_a_black_mark_that_touches_a_thin_wall_is_no_scribble():
    image = thin_walled()
    ImageDraw.Draw(image).line([(30, 24), (30, 45)], "black", 1)
    ImageDraw.Draw(image).line([(30, 30), (45, 30)], "black", 1)
    assert walls(read(saved(image))) == CELLS
