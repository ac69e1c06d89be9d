"""`maze-rat generate --generator backtracker --size SIDExSIDE`, on mazelib."""

import sys

from mazelib import Maze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

cells = (int(sys.argv[1]) + 1) // 2
maze = Maze(seed=1)
maze.generator = BacktrackingGenerator(cells, cells)
maze.generate()
# Maze text leaves out the wall round the outside.
rows = ["".join(".#"[block] for block in row) for row in maze.grid[1:-1, 1:-1].tolist()]
print("S" + "\n".join(rows)[1:-1] + "E")
