"""What a teacher hands out: a set of worksheets for a class."""

from collections.abc import Sequence
from typing import NamedTuple

from game.directions import Moves
from game.errors import UserError
from game.formats.mazetext import write_text
from game.generators import Recipe
from game.homework.class_set import equal_mazes
from game.i18n import _
from game.level import Level
from game.progress import Progress, paced, portion
from game.sheets import pdf, tracing


class ClassSet(NamedTuple):
    pdf: bytes  # Every sheet, and then every key.
    mazes: list[bytes]  # Maze text, a file for each student.
    notes: tuple[str, ...]


def class_set(
    recipe: Recipe,
    moves: Moves,
    students: Sequence[str],
    title: str,
    font: pdf.FontFinder,
    progress: Progress,
) -> ClassSet:
    if max(recipe.rows, recipe.cols) > tracing.MAX_SIDE:
        raise UserError(_("a worksheet's maze can have up to {most} rows and columns", most=tracing.MAX_SIDE))
    mazes = equal_mazes(recipe, moves, len(students), tracing.STEPS_ON_A_PAGE, portion(progress, 0, 0.3))
    levels = [Level(maze, title, moves=moves) for maze in mazes]
    sheets = [
        tracing.Worksheet(level, moves, "stack") for level in paced(levels, portion(progress, 0.3, 0.35))
    ]
    pairs = [
        (sheet, key, student)
        for key in (False, True)
        for sheet, student in zip(sheets, students, strict=True)
    ]
    pages = [
        page
        for sheet, key, student in paced(pairs, portion(progress, 0.35, 0.4))
        for page in sheet.pages(key, student)
    ]
    data, notes = pdf.bind(pages, font, portion(progress, 0.4, 1))
    return ClassSet(data, list(map(write_text, levels)), notes)
