"""What a teacher hands out: a set of worksheets for a class, or a page of puzzles."""

from collections.abc import Sequence

from game.directions import Moves
from game.errors import UserError
from game.generators import Recipe
from game.i18n import _
from game.level import Level
from game.progress import Progress, paced, portion
from game.puzzles.making import make_puzzle
from game.rules.par import best_route
from game.teaching.class_folder import ClassSet
from game.teaching.homework.class_set import equal_mazes
from game.teaching.homework.matching import Student
from game.teaching.homework.table import STEPS_ON_A_PAGE
from game.teaching.sheets import pdf, puzzles, tracing
from game.teaching.sheets.page import Sheet

_PENCIL_KINDS = ("yarn", "gates", "pouch")  # Nothing in them moves but the rat.
_SEEDS_A_PAGE = 24  # More than six, since two seeds may give one puzzle.


def class_set(
    recipe: Recipe,
    moves: Moves,
    solver: str,
    students: Sequence[Student],
    title: str,
    font: pdf.FontFinder,
    progress: Progress,
) -> ClassSet:
    if max(recipe.rows, recipe.cols) > tracing.MAX_SIDE:
        raise UserError(_("a worksheet's maze can have up to {most} rows and columns", most=tracing.MAX_SIDE))
    mazes = equal_mazes(recipe, moves, solver, len(students), STEPS_ON_A_PAGE, portion(progress, 0, 0.3))
    levels = [Level(maze, title, moves=moves) for maze in mazes]
    pages, keys = [], []
    for level, student in zip(paced(levels, portion(progress, 0.3, 0.4)), students, strict=True):
        sheet = tracing.Worksheet(level, moves, solver)
        pages += sheet.pages(False, student.label)
        keys += sheet.pages(True, student.label)
    sheets_pdf, notes = pdf.bind(pages, font, portion(progress, 0.4, 0.7))
    keys_pdf, _same_notes = pdf.bind(keys, font, portion(progress, 0.7, 1))
    return ClassSet(sheets_pdf, keys_pdf, dict(zip(students, levels, strict=True)), notes)


def puzzle_pages(kind: str | None, difficulty: int, seed: int, progress: Progress) -> list[Sheet]:
    """Six puzzles, and their answers."""
    kinds, count = (kind,) if kind else _PENCIL_KINDS, puzzles.TO_A_PAGE
    levels: list[Level] = []
    for each in range(seed * _SEEDS_A_PAGE, (seed + 1) * _SEEDS_A_PAGE):
        done = len(levels)
        share = portion(progress, done / count, (done + 1) / count)
        level = make_puzzle(kinds[done * len(kinds) // count], difficulty, each, share)
        if all(level.maze != other.maze for other in levels):
            levels.append(level)
        if len(levels) == count:
            routes = [best_route(level.maze, Moves()) for level in levels]
            return [puzzles.six_puzzles(levels, routes, answers) for answers in (False, True)]
    raise UserError(_("this seed gives too few different puzzles; try another"))
