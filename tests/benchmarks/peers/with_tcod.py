"""`maze-rat solve FILE --solver bfs --json`, on tcod, whose search is written in C."""

import json
import sys
from pathlib import Path

import numpy as np
import tcod.path

lines = Path(sys.argv[1]).read_bytes().split()
symbols = np.frombuffer(b"".join(lines), np.uint8).reshape(len(lines), -1)
start, end = (np.argwhere(symbols == symbol)[0] for symbol in b"SE")
graph = tcod.path.SimpleGraph(cost=(symbols != ord("#")).astype(np.int8), cardinal=1, diagonal=0)
finder = tcod.path.Pathfinder(graph)
finder.add_root(tuple(start))
path = (finder.path_to(tuple(end)) + 1).tolist()
rows, cols = symbols.shape
result = {"rows": rows, "cols": cols, "start": (start + 1).tolist(), "found": len(path) > 1}
print(json.dumps(result | {"path": path, "moves": len(path) - 1, "cost": float(len(path) - 1)}))
