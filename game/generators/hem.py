"""Finishes a tree maze with an even side, whose last row or column lies beyond the last cells."""

from game.generators.site import Site
from game.maze import FLOOR, WALL

_DETOUR_SHARE = 0.6
_HOOK_SHARE = 0.5


def hem(site: Site) -> None:
    """Carry the maze into the spare row and column, as far as the bottom right, and keep it a tree."""
    spare_row, spare_col = site.rows % 2 == 0, site.cols % 2 == 0
    bottom = site.row_of_cells(site.cell_rows - 1)
    right = range(site.cell(0, site.cell_cols - 1), bottom[-1] + 1, 2 * site.stride)
    if spare_row:
        _hem_side(site, bottom, site.stride)
    if spare_col:
        # The corner block may be reached from one side only.
        _hem_side(site, right[:-1] if spare_row else right, 1)
    if spare_row and spare_col:
        site.put(bottom[-1] + site.stride + 1, FLOOR)


def _hem_side(site: Site, cells: range, out: int) -> None:
    """Stubs alone would look like a comb, so some passages make a detour along the edge instead."""
    tiles, random, along = site.tiles, site.dice.random, cells.step // 2
    for cell in cells[:-1]:
        if tiles[cell + along] == FLOOR and random() < _DETOUR_SHARE:
            site.put(cell + along, WALL)
            for block in (cell, cell + along, cell + 2 * along):
                site.put(block + out, FLOOR)
    for cell in cells:
        if tiles[cell + out] == FLOOR:
            continue
        passage = cell - along
        can_hook = (
            cells[0] < cell < cells[-1] and tiles[passage] == WALL and tiles[passage - along + out] == FLOOR
        )
        # Either the dead end before this cell hooks round towards it, or it gets a stub of its own.
        site.put((passage if can_hook and random() < _HOOK_SHARE else cell) + out, FLOOR)
