"""Fuzzes one reader with atheris. Whatever it is given, it must give a result or a `UserError`.

    python tests/fuzz/fuzz.py TARGET [libFuzzer's options, such as -max_total_time=120]

Keep each finding as a small test.
"""

import contextlib
import shutil
import sys
import tempfile
import zlib
from pathlib import Path

import atheris

# Traced code leaks the result of each comparison, which for numpy is a whole array.
with atheris.instrument_imports(include=["game"], exclude=["game.formats.pixels"]):
    from game import formats
    from game.errors import UserError
    from game.formats import (
        chargrid,
        image,
        inks,
        levelfile,
        lineart,
        literal,
        matrix,
        micromouse,
        movingai,
        png,
        pyamaze,
    )
    from game.formats.mazetext import write_text
    from game.formats.text import Text
    from game.maze import TILES
    from game.progress import quietly
    from tests.fuzz import stored

FIXTURES = Path(__file__).parent.parent / "fixtures"
DEFAULTS = ["-max_len=2048", "-timeout=5", "-rss_limit_mb=1000", "-print_final_stats=1"]


def check(reading):
    """A maze that was read must be whole, and must survive being saved."""
    if reading:
        maze = reading.level.maze
        assert len(maze.tiles) == (maze.rows + 2) * maze.stride
        assert not maze.tiles.strip(TILES)
        assert formats.read(write_text(reading.level)).level.maze == maze


def of_text(reader):
    return lambda data: check(reader(Text.decode(data)))


def of_png(data):
    """With the checksums mended, or no change would get past them."""
    data = bytearray(data)
    first = 8
    while (end := first + 8 + int.from_bytes(data[first : first + 4])) + 4 <= len(data):
        data[end : end + 4] = zlib.crc32(data[first + 4 : end]).to_bytes(4)
        first = end + 4
    check(image.read(bytes(data), quietly))


def of_pixels(data):
    """A sound PNG of any pixels, which changes to a packed one seldom give."""
    width = data[0] % 40 + 1 if data else 1
    palette = [*inks.PALETTE[:2], (128, 128, 128), (0, 255, 0), (255, 0, 0), inks.PALETTE[inks.ENTRANCE]]
    pixels = bytes(value % len(palette) for value in data[1:])
    if rows := [pixels[first : first + width] for first in range(0, len(pixels) - width + 1, width)]:
        check(image.read(png.write(rows, width, len(rows), palette), quietly))


# Each target's function of bytes, and the fixtures that it starts from.
TARGETS = {
    "detect": (lambda data: check(formats.read(data)), ["mazes/*"]),
    "level": (of_text(levelfile.read), ["mazes/*-level.txt"]),
    "matrix": (of_text(matrix.read), ["mazes/*-spaced.txt", "mazes/*-packed.txt", "mazes/*-sheet.csv"]),
    "literal": (of_text(literal.read), ["mazes/*-array.*", "mazes/*.json", "mazes/*-numpy.txt"]),
    "grid": (of_text(chargrid.read), ["mazes/blocks-*.txt", "mazes/*.lay"]),
    "lineart": (of_text(lineart.read), ["mazes/cells-*.txt"]),
    "movingai": (of_text(movingai.read), ["mazes/*.map"]),
    "pyamaze": (of_text(pyamaze.read), ["mazes/*-pyamaze.csv"]),
    "micromouse-numbers": (of_text(micromouse.read_numbers), ["mazes/*.num"]),
    "micromouse-binary": (lambda data: check(micromouse.read_binary(data, quietly)), ["mazes/*.maz"]),
    "png": (of_png, ["mazes/*.png"]),
    "pixels": (of_pixels, ["mazes/*-packed.txt"]),
    **stored.TARGETS,
}


def main(name="", *options):
    if name not in TARGETS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(TARGETS)}")
    target, patterns = TARGETS[name]

    def try_one(data):
        with contextlib.suppress(UserError):
            target(data)

    corpus = tempfile.mkdtemp(prefix=f"maze-rat-fuzz-{name}-")  # Findings are written beside it.
    for path in (path for pattern in patterns for path in FIXTURES.glob(pattern)):
        shutil.copy(path, corpus)
    atheris.Setup([sys.argv[0], *DEFAULTS, f"-artifact_prefix={corpus}-", *options, corpus], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
