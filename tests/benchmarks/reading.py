"""`solve` on large files of each kind, beside the release, and how the time to read them grows."""

import io
import os
import time
from functools import partial
from pathlib import Path

from PIL import Image

from game import formats
from game.generators import Recipe, generate
from tests.benchmarks.processes import GAME, HERE, race, run
from tests.benchmarks.report import NO_WORSE, against_release, at_most

_SIDES = (321, 1015)  # 103,041 and 1,030,225 blocks.


def _spelled(rows, symbols, separator=""):
    table = str.maketrans("#.SE", symbols)
    return "".join(separator.join(row.translate(table)) + "\n" for row in rows)


def _files(side):
    bare = [row.decode() for row in generate(Recipe(side, side, "backtracker", seed=1)).to_rows()]
    walled = ["#" * (side + 2), *(f"#{row}#" for row in bare), "#" * (side + 2)]
    lists = _spelled(walled, "1000", ",").replace("\n", "],\n[")
    picture = Image.frombytes("L", (side + 2,) * 2, _spelled(walled, "\0~~~").replace("\n", "").encode())
    picture.point(lambda value: 255 * bool(value)).save(png := io.BytesIO(), "PNG")
    texts = {
        "maze text": _spelled(bare, "#.SE"),
        "CS50 grid": _spelled(walled, "# AB"),
        "CSV": _spelled(["#." + walled[0][2:], *walled[1:-1], walled[0][2:] + ".#"], "1000", ","),
        "matrix with marks": _spelled(walled, "10SE", " "),
        "matrix, 0 for wall": _spelled(walled, "0111", " "),
        "Python lists": f"maze = [[{lists[:-3]}]",
    }
    return {name: text.encode() for name, text in texts.items()} | {"picture": png.getvalue()}


def _seconds(data):
    began = time.process_time()
    formats.read(data)
    return time.process_time() - began


def measure(release):
    small, large = map(_files, _SIDES)
    path = Path(os.environ["MAZE_RAT_HOME"]) / "maze"
    for name, data in large.items():
        path.write_bytes(data)
        games = (partial(run, *GAME, "solve", path, "--json", checkout=each) for each in (HERE, release))
        (now, then), _outputs = race(5, *games)
        yield against_release(f"solve 1015x1015, {name}", 1000 * now, 1000 * then, NO_WORSE, "ms")
    for name in small:
        short, long = (min(_seconds(files[name]) for _time in range(3)) for files in (small, large))
        detail = f"{short * 1000:.1f} ms, then {long * 1000:.1f} ms"
        yield at_most(f"ten times the blocks, {name}", long / short, 15, "x", detail)
