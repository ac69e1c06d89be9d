"""Fuzzes one reader with atheris. Whatever it is given, it must give a result or a `UserError`.

    python -m tests.fuzz.fuzz TARGET [libFuzzer's options, such as -max_total_time=120]

Keep each finding as a small test.
"""

import contextlib
import io
import random
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

import atheris
from PIL import Image

from tests.formats import styles

# Traced code leaks the result of each comparison, which for numpy is a whole array.
_UNTRACED = [f"game.formats.pictures.{name}" for name in ("frames", "lattice", "picture", "pixels")]
with atheris.instrument_imports(include=["game"], exclude=_UNTRACED):
    from game import formats
    from game.errors import UserError
    from game.formats import detect, inks, npyfile, workbook  # noqa: F401
    from game.formats.mazetext import write_text
    from game.maze import TILES
    from tests.fuzz import stored

FIXTURES = Path(__file__).parent.parent / "fixtures"
DEFAULTS = ["-max_len=8192", "-timeout=5", "-rss_limit_mb=1000", "-print_final_stats=1"]


def check(data, **hints):
    """A maze that was read must be whole, and survive being saved. Each answer must settle a question."""
    try:
        level = formats.read(data, hints=formats.Hints(**hints)).level
    except formats.Question as question:
        for choice in question.choices:
            assert choice.options and choice.hints != formats.Hints(**hints)
            try:
                formats.read(data, hints=choice.hints)
            except formats.Question as again:
                raise AssertionError(choice.options) from again
        raise
    assert len(level.maze.tiles) == (level.maze.rows + 2) * level.maze.stride
    assert not level.maze.tiles.strip(TILES)
    assert formats.read(write_text(level)).level.maze == level.maze


def of_text(data):
    check(data, encoding="utf-8")


def with_hints(data):
    """The last bytes are what the user says."""
    wall, start, exit, case, row = data[-5:].ljust(5).decode("latin-1")
    marks = {"wall": wall.strip(), "start_mark": start.strip(), "exit_mark": exit.strip()}
    check(data[:-5], **marks, case=ord(case) % 4 or None, start=(ord(row) % 5, 1) if row > "@" else None)


def of_pixels(data):
    """A sound picture of any pixels, which changes to a packed one seldom give."""
    width, scale = (byte % most + 1 for byte, most in zip(data.ljust(2), (40, 7), strict=False))
    if height := len(data[2:]) // width:
        image = Image.frombytes("P", (width, height), bytes(value % 7 for value in data[2:]))
        image.putpalette(b"".join(map(bytes, [*inks.PALETTE, (128, 128, 128), (255, 0, 0)])))
        image.resize((width * scale + data[0] // 128, height * scale)).save(stream := io.BytesIO(), "PNG")
        check(stream.getvalue())


def of_sheet(data, book=styles.workbook(random.Random(0))[0]):  # noqa: B008
    """A sound archive round any sheet."""
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(stream := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, data if name.endswith("sheet1.xml") else old.read(name))
    check(stream.getvalue())


def made(*some, part=None):
    """Small files in these styles, or one part of each archive."""
    files = [style(random.Random(seed))[0] for style in some for seed in range(20)]
    files = [zipfile.ZipFile(io.BytesIO(file)).read(part) for file in files] if part else files
    return [file.encode() if isinstance(file, str) else file for file in files]


# Each target's function of bytes, and the fixtures or contents that it starts from.
TARGETS = {
    "detect": (check, ["mazes/*"]),
    "level": (of_text, ["mazes/*-level.txt"]),
    "matrix": (of_text, ["mazes/*.csv", *made(styles.numbers, styles.first_of_several)]),
    "literal": (of_text, ["mazes/*-array.*", "mazes/*.json", "mazes/*-numpy.txt"]),
    "grid": (of_text, ["mazes/*.lay", "mazes/*.map", *made(styles.characters, styles.positions)]),
    "cells": (of_text, ["mazes/cells-*", *made(styles.line_art, styles.wall_bits)]),
    "hints": (with_hints, ["mazes/*.txt"]),
    "npy": (check, made(styles.array)),
    "sheet": (of_sheet, made(styles.workbook, part="xl/worksheets/sheet1.xml")),
    "picture": (check, ["mazes/*.png", *made(styles.block_picture, styles.line_picture)]),
    "pixels": (of_pixels, ["mazes/*-packed.txt"]),
    **stored.TARGETS,
}


def main(name="", *options):
    if name not in TARGETS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(TARGETS)}")
    target, seeds = TARGETS[name]

    def try_one(data):
        with contextlib.suppress(UserError):
            target(data)

    corpus = tempfile.mkdtemp(prefix=f"maze-rat-fuzz-{name}-")  # Findings are written beside it.
    for index, seed in enumerate(seeds):
        if isinstance(seed, bytes):
            Path(corpus, str(index)).write_bytes(seed)
        else:
            for path in FIXTURES.glob(seed):
                shutil.copy(path, corpus)
    atheris.Setup([sys.argv[0], *DEFAULTS, f"-artifact_prefix={corpus}-", *options, corpus], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
