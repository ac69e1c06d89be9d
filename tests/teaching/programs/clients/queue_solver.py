"""A right breadth-first solver. Tests put a slip in it. Without the ends, it goes from corner to corner."""

import sys
from collections import deque

lines = [[int(word) for word in line.split()] for line in sys.stdin]
rows, cols = lines[0][0], lines[0][-1]
wall = lines[1 : rows + 1]
ends = lines[rows + 1] if len(lines) > rows + 1 else [1, 1, rows, cols]
entrance, goal = (ends[0] - 1, ends[1] - 1), (ends[2] - 1, ends[3] - 1)
came_from = {entrance: None}


def neighbours(block):
    for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
        row, col = block[0] + down, block[1] + right
        if 0 <= row < rows and 0 <= col < cols and not wall[row][col]:
            yield row, col


def search():
    queue = deque([entrance])
    while queue:
        block = queue.popleft()
        if block == goal:
            return path_to(block)
        for neighbour in neighbours(block):
            if neighbour not in came_from:
                came_from[neighbour] = block
                queue.append(neighbour)
    return []


def path_to(block):
    path = []
    while block is not None:
        path.append(block)
        block = came_from[block]
    return path[::-1]


print(" ".join(f"({row + 1},{col + 1})" for row, col in search()) or "No path")
