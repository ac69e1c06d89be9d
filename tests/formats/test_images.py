import io
import random
import struct
import zlib

import pytest
from PIL import Image, ImageDraw, ImageOps

from tests.formats.samples import CELLS, drawn, read, refusal, walls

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
    assert drawn(read(saved(picture(maze, 4)))) == maze


def test_green_and_red_are_the_ends():
    maze = "..#E #... S.##"
    reading = read(saved(picture(maze, 5, marks={"S": "lime", "E": "red"})))
    assert (drawn(reading), reading.guesses[0]) == (maze, "green was taken as the entrance")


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
def test_the_edges_of_loose_blocks_on_a_page_are_a_guess(margin, ring):
    maze = "......#.###. ..#...#.#.#. ...........# ..##........ #.#.#.#..... ......#...#."
    reading = read(saved(ImageOps.expand(picture(maze, 14), margin, "white")))
    rows = walls(reading).split()
    assert [row[ring : ring + 12] for row in rows[ring : ring + 6]] == maze.split()
    assert "edges were guessed" in reading.guesses[0]


def test_two_red_marks_are_the_entrance_and_the_exit():
    assert drawn(read(saved(picture(OPEN, 9, marks={"S": "red", "E": "red"})))) == OPEN
