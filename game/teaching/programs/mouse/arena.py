"""A maze as a micromouse has it. Blocks are its half steps: cells, edges and posts."""

from game.directions import Direction
from game.errors import UserError
from game.i18n import _
from game.maze import WALL, Maze

MouseCell = tuple[int, int]  # x east and y north, from 0 at the bottom left.

_WALL_OR_FLOOR = bytes(WALL if tile == WALL else ord(".") for tile in range(256))


def arena(maze: Maze) -> Maze:
    """Closed all round, with every post solid, from the bottom left to the centre."""
    rows = [row.translate(_WALL_OR_FLOOR) for row in maze.unfenced(maze.tiles)]
    # A generated maze has no outer wall of its own.
    fenced = [b"#" * (maze.cols + 2), *(b"#%b#" % row for row in rows), b"#" * (maze.cols + 2)]
    grid = next((grid for grid in (rows, fenced) if _has_cells(grid, maze.thin)), None)
    if grid is None:
        raise not_cells()
    closed = [bytearray(row) for row in grid]
    for row in closed:
        row[0] = row[-1] = WALL
    for row in closed[::2]:
        row[::2] = b"#" * len(row[::2])
    closed[0] = closed[-1] = bytearray(b"#" * len(grid[0]))
    for y in _middle(len(grid) // 2):
        for x in _middle(len(grid[0]) // 2):
            closed[2 * y + 1][2 * x + 1] = ord("E")
    made = Maze.from_rows([bytes(row) for row in closed], thin=True)
    return made.with_ends(start=(made.rows - 1, 2))


def not_cells() -> UserError:
    return UserError(
        _("a mouse needs cells with walls between them: a micromouse file, or odd sides such as 31x31")
    )


def _has_cells(rows: list[bytes], thin: bool) -> bool:
    if len(rows) < 3 or len(rows[0]) < 3 or not len(rows) % 2 == len(rows[0]) % 2 == 1:
        return False
    open_posts = sum(row[::2].count(b".") for row in rows[::2])
    # Drawings often leave out the post in the middle of the goal.
    return not any(WALL in row[1::2] for row in rows[1::2]) and (thin or open_posts <= 1)


def _middle(cells: int) -> set[int]:
    return {(cells - 1) // 2, cells // 2}


def size(maze: Maze) -> tuple[int, int]:
    """Width and height in cells."""
    return maze.cols // 2, maze.rows // 2


def cell_of(maze: Maze, block: int) -> MouseCell:
    """An edge belongs to the cell north or east of it."""
    row, col = maze.position(block)
    return (col - 1) // 2, (maze.rows - row) // 2


def centre_of(maze: Maze, cell: MouseCell) -> int | None:
    (x, y), (width, height) = cell, size(maze)
    return maze.block((maze.rows - 1 - 2 * y, 2 * x + 2)) if 0 <= x < width and 0 <= y < height else None


def side_of(maze: Maze, edge: int) -> tuple[MouseCell, Direction]:
    """A cell that has this edge, and on which side."""
    (x, y), (width, height) = cell_of(maze, edge), size(maze)
    if maze.position(edge)[1] % 2:
        return ((x, y), Direction.W) if x < width else ((x - 1, y), Direction.E)
    return ((x, y), Direction.S) if y < height else ((x, y - 1), Direction.N)
