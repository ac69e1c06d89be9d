"""Makes mazes from recipes: one module for each algorithm, and one table that names them."""

from game.generators.build import Build
from game.generators.builder import Generator
from game.generators.making import generate, record
from game.generators.recipe import Recipe
from game.generators.table import GENERATORS

__all__ = ["GENERATORS", "Build", "Generator", "Recipe", "generate", "record"]
