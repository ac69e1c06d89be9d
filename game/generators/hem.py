"""Finishes a tree maze with an even side, whose last row or column lies beyond the last cells."""

from game.generators.builder import MazeBuilder
from game.maze import FLOOR, WALL

_DETOUR_SHARE = 0.6
_HOOK_SHARE = 0.5


def hem(builder: MazeBuilder) -> None:
    """Carry the maze into the spare row and column, as far as the bottom right, and keep it a tree."""
    spare_row, spare_col = builder.rows % 2 == 0, builder.cols % 2 == 0
    bottom = builder.row_of_cells(builder.cell_rows - 1)
    right = range(builder.cell(0, builder.cell_cols - 1), bottom[-1] + 1, 2 * builder.stride)
    if spare_row:
        _hem_side(builder, bottom, builder.stride)
    if spare_col:
        # The corner block may be reached from one side only.
        _hem_side(builder, right[:-1] if spare_row else right, 1)
    if spare_row and spare_col:
        builder.put(bottom[-1] + builder.stride + 1, FLOOR)


def _hem_side(builder: MazeBuilder, cells: range, out: int) -> None:
    """Stubs alone would look like a comb, so some passages make a detour along the edge instead."""
    tiles, random, along = builder.tiles, builder.dice.random, cells.step // 2
    for cell in cells[:-1]:
        if tiles[cell + along] == FLOOR and random() < _DETOUR_SHARE:
            builder.put(cell + along, WALL)
            for block in (cell, cell + along, cell + 2 * along):
                builder.put(block + out, FLOOR)
    for cell in cells:
        if tiles[cell + out] == FLOOR:
            continue
        passage = cell - along
        can_hook = (
            cells[0] < cell < cells[-1] and tiles[passage] == WALL and tiles[passage - along + out] == FLOOR
        )
        # Either the dead end before this cell hooks round towards it, or it gets a stub of its own.
        builder.put((passage if can_hook and random() < _HOOK_SHARE else cell) + out, FLOOR)
