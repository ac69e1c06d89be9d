"""`maze-rat solve FILE --solver bfs --json`, on pathfinding."""

import json
import sys
from pathlib import Path

from pathfinding.core.grid import Grid
from pathfinding.finder.breadth_first import BreadthFirstFinder

rows = Path(sys.argv[1]).read_text().split()
grid = Grid(matrix=[[symbol != "#" for symbol in row] for row in rows])
start, end = (
    next(grid.node(row.index(symbol), y) for y, row in enumerate(rows) if symbol in row) for symbol in "SE"
)
nodes, steps = BreadthFirstFinder().find_path(start, end, grid)
moves = max(0, len(nodes) - 1)
result = {"rows": grid.height, "cols": grid.width, "start": [start.y + 1, start.x + 1], "found": bool(nodes)}
result |= {"path": [[node.y + 1, node.x + 1] for node in nodes], "moves": moves, "cost": float(moves)}
print(json.dumps(result | {"steps": steps}))
