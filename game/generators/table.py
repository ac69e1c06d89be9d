"""Every generator by name. Share codes hold a place in this table, so new ones go at the end."""

from collections.abc import Mapping

from game.generators import (
    backtracker,
    binary_tree,
    blocks,
    caves,
    division,
    eller,
    growing_tree,
    hunt_and_kill,
    kruskal,
    prim,
    sidewinder,
    wilson,
)
from game.generators.builder import Generator

GENERATORS: Mapping[str, Generator] = {
    "blocks": blocks.GENERATOR,
    "backtracker": backtracker.GENERATOR,
    "growing-tree": growing_tree.GENERATOR,
    "prim": prim.GENERATOR,
    "kruskal": kruskal.GENERATOR,
    "wilson": wilson.GENERATOR,
    "eller": eller.GENERATOR,
    "hunt-and-kill": hunt_and_kill.GENERATOR,
    "sidewinder": sidewinder.GENERATOR,
    "binary-tree": binary_tree.GENERATOR,
    "division": division.GENERATOR,
    "caves": caves.GENERATOR,
}
