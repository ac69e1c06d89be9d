"""Random mazes, written as students, spreadsheets and drawing programs write them.

A style takes a seeded generator and gives a file, with the rows of maze text that it must read as.
"""

import io
import json

import numpy as np
import openpyxl
from openpyxl.styles import PatternFill
from PIL import Image, ImageDraw, ImageFilter, ImageOps

SYMBOLS = [
    "#.",
    "# ",
    "X.",
    "x ",
    "XO",
    "* ",
    "*.",
    "█ ",
    "■□",
    "@.",
    "%-",
    "#o",
    "H.",
    "+.",
    "⬛⬜",
    "墙路",
    "Zn",
]
MARKS = ["SE", "SG", "st", "AB", "o*", "@$", "XY", "12", "MC", "IO", "起终"]
TITLES = ["", "", "My maze\n", "Exercise 3: 迷宫\n\n", "# made by hand\n", "Level 1\n=======\n"]


def carved(rng, least=3, most=9):
    """Cells joined in a tree, inside a closed wall."""
    height, width = (2 * rng.randint(least, most) + 1 for _side in "hw")
    grid = [["#"] * width for _row in range(height)]
    grid[1][1], trail = ".", [(1, 1)]
    while trail:
        row, col = trail[-1]
        steps = [(row + 2, col), (row - 2, col), (row, col + 2), (row, col - 2)]
        if free := [(r, c) for r, c in steps if 0 < r < height and 0 < c < width and grid[r][c] == "#"]:
            trail.append(rng.choice(free))
            grid[trail[-1][0]][trail[-1][1]] = grid[(row + trail[-1][0]) // 2][(col + trail[-1][1]) // 2] = (
                "."
            )
        else:
            trail.pop()
    return grid


def with_gaps(rng, grid):
    grid[0][rng.randrange(1, len(grid[0]), 2)], grid[-1][rng.randrange(1, len(grid[0]), 2)] = "SE"
    return grid


def with_marks(rng, grid):
    cells = [(row, col) for row in range(1, len(grid), 2) for col in range(1, len(grid[0]), 2)]
    for (row, col), mark in zip(rng.sample(cells, 2), "SE", strict=True):
        grid[row][col] = mark
    return grid


def scattered(rng):
    """Blocks at random and no outer wall, with a way from corner to corner."""
    height, width = rng.randint(5, 12), rng.randint(5, 12)
    grid = [[rng.choice("##...") for _col in range(width)] for _row in range(height)]
    row = col = 0
    for down in rng.sample([1] * (height - 1) + [0] * (width - 1), height + width - 2):
        row, col = row + down, col + 1 - down
        grid[row][col] = "."
    grid[0][0], grid[-1][-1] = "SE"
    return grid


def spelled(grid, values):
    """`values` are those of wall, floor, entrance and exit. Without the last two, the ends are floor."""
    values = dict(zip("#.SE", [*values, values[1], values[1]], strict=False))
    return [[values[tile] for tile in row] for row in grid]


def lines(table, separator="", before="", after=""):
    return "".join(before + separator.join(map(str, row)) + after + "\n" for row in table)


def as_program(rng, table):
    strings = ["".join(row) for row in table] if isinstance(table[0][0], str) else None
    braces = lines([map(repr, row) for row in table], ", ", "  {", "},")
    return rng.choice(
        [
            f"DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = {table}\n",
            json.dumps({"name": "one", "grid": table}, indent=rng.choice([None, 2]), ensure_ascii=False),
            f"int maze[{len(table)}][{len(table[0])}] = {{\n{braces}}};\nint main() {{ return go(1, 1); }}\n",
            "maze = [\n" + lines(strings, "", '    "', '",') + "]\n" if strings else str(np.array(table)),
        ]
    )


def as_text(rng, table, separators):
    size = rng.choice(["", "", f"{len(table)} {len(table[0])}\n"])
    return rng.choice(TITLES) + size + lines(table, rng.choice(separators))


def unfenced(grid):
    closed = set(grid[0] + grid[-1]) | {row[side] for row in grid for side in (0, -1)} == {"#"}
    return [row[1:-1] for row in grid[1:-1]] if closed else grid


def characters(rng):
    pair = rng.choice(SYMBOLS)
    marks = rng.choice([marks for marks in MARKS if not set(marks.upper()) & set(pair.upper())])
    if rng.random() < 0.3 and pair[1] not in " n":
        grid, marks = scattered(rng), rng.choice([marks, ""])
    elif rng.random() < 0.5:
        grid, marks = with_gaps(rng, carved(rng)), rng.choice([marks, ""])
    else:
        grid = with_marks(rng, carved(rng))
    table = spelled(grid, pair + marks)
    return as_program(rng, table) if rng.random() < 0.3 else as_text(rng, table, ["", "", " ", ","]), grid


def numbers(rng):
    values = rng.choice([[1, 0], [1, 0], [0, 1], [-1, 0], [255, 0]])
    grid = rng.choice(
        [scattered, lambda rng: with_gaps(rng, carved(rng)), lambda rng: with_marks(rng, carved(rng))]
    )(rng)
    if grid != unfenced(grid) or (values[1] == 0 and rng.random() < 0.3):
        values = values + rng.choice([[2, 3], [8, 9], [5, 7], [200, 201]])
    table = spelled(grid, values)
    packed = [""] * (set(values) <= set(range(10)))
    text = (
        as_program(rng, table) if rng.random() < 0.3 else as_text(rng, table, [" ", ",", "\t", ";", *packed])
    )
    return text, unfenced(grid)


def positions(rng):
    """The ends are stated, in a form that leaves no doubt how they count."""
    grid = with_marks(rng, carved(rng))
    (a, b), (c, d) = (divmod("".join(map("".join, grid)).index(mark), len(grid[0])) for mark in "SE")
    body = lines(spelled(grid, rng.choice(["#.", "* "])))
    said = rng.choice(
        [
            f"{a} {b}\n{c} {d}\n",
            f"{a + 1} {b + 1} {c + 1} {d + 1}\n",
            f"start: ({a}, {b})\nend: ({c}, {d})\n",
            f"({a},{b}) is the start, ({c},{d}) is the goal\n",
            f"入口坐标为({a + 1},{b + 1})，出口坐标为({c + 1},{d + 1})\n",
            f"start x={b} y={a}\nexit x={d} y={c}\n",
            f"{a} {b} // start\n{c} {d} // end\n",
        ]
    )
    return f"{len(grid)} {len(grid[0])}\n" + rng.choice([said + body, body + said]), grid


def first_of_several(rng):
    make = rng.choice([scattered, lambda rng: with_gaps(rng, carved(rng))])
    grids = [make(rng) for _case in range(rng.randint(2, 4))]
    values, separator = rng.choice([("10", " "), ("10", ""), ("#.SE", "")])
    heading = rng.choice(["{h} {w}\n", "\nMaze {n}:\n", "Case {n}\n{h} {w}\n"])
    cases = [
        heading.format(n=n, h=len(grid), w=len(grid[0])) + lines(spelled(grid, values), separator)
        for n, grid in enumerate(grids, 1)
    ]
    return rng.choice(["", f"{len(grids)}\n"]) + "".join(cases), grids[0]


def line_art(rng):
    grid = rng.choice([with_gaps, with_marks])(rng, carved(rng, most=7))
    post, across = rng.choice("++ "), rng.randint(1, 3)
    strokes = [{"#": post}, {"#": "-" * across}], [{"#": "|"}, {mark: mark.center(across) for mark in "SE"}]
    drawn = [
        [
            strokes[row % 2][col % 2].get(tile, " " * (across if col % 2 else 1))
            for col, tile in enumerate(line)
        ]
        for row, line in enumerate(grid)
    ]
    return rng.choice(TITLES[:4]) + lines(drawn), grid


def wall_bits(rng):
    grid = carved(rng)
    bits = rng.choice([(1, 2, 4, 8), (2, 4, 8, 1), (8, 4, 2, 1)])
    sides = list(zip(bits, [(-1, 0), (0, 1), (1, 0), (0, -1)], strict=True))
    table = [
        [
            sum(bit for bit, (r, c) in sides if grid[row + r][col + c] == "#")
            for col in range(1, len(grid[0]), 2)
        ]
        for row in range(1, len(grid), 2)
    ]
    grid[1][1], grid[-2][-2] = "SE"
    return rng.choice(
        [
            lines(table, " "),
            lines([[f"{n:X}" for n in row] for row in table]),
            str(table).replace("], ", "],\n"),
        ]
    ), grid


def workbook(rng):
    grid = rng.choice([with_gaps, with_marks])(rng, carved(rng, most=5))
    book, top, left = openpyxl.Workbook(), rng.randint(3, 5), rng.randint(1, 3)
    book.active["A1"] = rng.choice([None, "My maze"])
    values = rng.choice(
        [[1, 0, "S", "E"], [1, None, "S", "E"], "#.SE", ["X", None, "S", "E"], [None, None, "S", "E"]]
    )
    fill = PatternFill("solid", fgColor=rng.choice(["000000", "1F4E79", "808080"]))
    for row, line in enumerate(spelled(grid, values)):
        for col, value in enumerate(line):
            cell = book.active.cell(top + row, left + col, value)
            if values[0] is None and grid[row][col] == "#":
                cell.fill = fill
    book.save(stream := io.BytesIO())
    return stream.getvalue(), unfenced(grid) if values[0] == 1 else grid


def array(rng):
    grid = rng.choice([scattered(rng), with_gaps(rng, carved(rng))])
    table = np.array(spelled(grid, [1, 0]), rng.choice([bool, "u1", ">i4", float]), order=rng.choice("CF"))
    np.save(stream := io.BytesIO(), table)
    return stream.getvalue(), grid


def as_picture(rng, image, pitch, paper):
    """On a page, scaled and saved in some way that keeps the maze plain to the eye."""
    if rng.random() < 0.7:
        image = ImageOps.expand(image, tuple(rng.randint(24, 45) for _side in range(4)), paper)
        pen = ImageDraw.Draw(image)
        if rng.random() < 0.5:
            pen.text((30, 6), "A maze, 20 by 20", "grey")
        if rng.random() < 0.3:
            pen.rectangle((2, 2, image.width - 3, image.height - 3), outline="grey")
    if rng.random() < 0.6:
        scale = rng.uniform(max(0.6, 6 / pitch), 1.6)
        image = image.resize(
            [round(side * scale) for side in image.size], rng.choice([Image.LANCZOS, Image.BILINEAR])
        )
    if rng.random() < 0.2:
        image = image.filter(ImageFilter.GaussianBlur(0.6))
    image.save(stream := io.BytesIO(), rng.choice(["PNG", "PNG", "JPEG", "GIF", "BMP", "WEBP"]))
    return stream.getvalue()


def block_picture(rng):
    grid, size = rng.choice([with_gaps, with_marks])(rng, carved(rng)), rng.randint(7, 16)
    colours = rng.choice([["black", "white"], ["#333", "#eee"], ["navy", "white"], ["#5a3a1a", "#f5e6c8"]])
    if "S" not in grid[0] or rng.random() < 0.3:
        colours += rng.choice([["lime", "red"], ["#08f", "red"], ["green", "orange"]])
    image = Image.new("RGB", (size * len(grid[0]), size * len(grid)))
    for row, line in enumerate(spelled(grid, colours)):
        for col, colour in enumerate(line):
            image.paste(colour, (col * size, row * size, (col + 1) * size, (row + 1) * size))
    return as_picture(rng, image, size, "white"), grid


def line_picture(rng):
    grid, half = rng.choice([with_gaps, with_marks])(rng, carved(rng, most=12)), rng.randint(7, 15)
    ink, paper = rng.choice([("black", "white"), ("black", "white"), ("#246", "#ffd"), ("white", "black")])
    width = rng.randint(1, 4)
    image = Image.new("RGB", (half * (len(grid[0]) - 1) + 8, half * (len(grid) - 1) + 8), paper)
    pen = ImageDraw.Draw(image)
    for row, line in enumerate(grid):
        for col, tile in enumerate(line):
            x, y = 4 + col * half, 4 + row * half
            if tile == "#" and (row + col) % 2:
                across, down = (half, 0) if col % 2 else (0, half)
                pen.line((x - across, y - down, x + across, y + down), ink, width)
            elif tile in "SE" and row % 2:
                pen.circle((x, y), 0.55 * half, "#0a0" if tile == "S" else "red")
    return as_picture(rng, image, half, paper), grid


STYLES = [characters, numbers, positions, first_of_several, line_art, wall_bits, workbook, array]
STYLES += [block_picture, line_picture]
