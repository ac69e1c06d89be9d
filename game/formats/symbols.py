"""Makes a maze of the rows of a character grid."""

from collections import Counter
from collections.abc import Sequence

from game.errors import UserError
from game.formats import layout
from game.formats.ends import with_ends
from game.formats.grid import Row, check_row_count, check_row_width, check_widths, to_tiles
from game.formats.legend import CS50, PACMAN, Legend, guess
from game.formats.reading import Reading
from game.formats.text import Text, paced
from game.i18n import _
from game.progress import Progress, portion

_MOST_SYMBOLS = 64


def read_rows(rows: Sequence[Row], text: Text) -> Reading | None:
    """None if the rows are too few, or too bare, to be a maze."""
    check_row_count(len(rows))
    rows = layout.unspaced(rows)
    check_row_width(max(len(cells.rstrip()) for _line, cells in rows) // 2)  # Blocks may be two wide.
    legend = guess(_count_symbols(rows, portion(text.progress, 0.6, 0.7)), rows[0].cells.strip())
    walls = legend.meaning("#")
    if len(legend.meaning("SE")) < 2 and (not walls or len(rows) < 2):
        return None
    boxed_in = legend.title == PACMAN and set(rows[0].cells.strip()) == walls
    if " " in legend.meanings and not boxed_in:
        rows = _with_spaces_as_floor(rows, legend, portion(text.progress, 0.7, 0.8))
    else:
        rows = [Row(line, cells.strip()) for line, cells in rows]
    check_widths(rows)
    tiles = to_tiles(rows, legend.meanings, portion(text.progress, 0.8, 1))
    return with_ends(tiles, legend.title, notes=legend.notes)


def _with_spaces_as_floor(rows: Sequence[Row], legend: Legend, progress: Progress) -> Sequence[Row]:
    walls = legend.meaning("#")
    if legend.title != CS50 and layout.is_walled(trimmed := layout.without_indent(rows), 0, walls):
        rows = trimmed
    full = layout.padded(rows, walls)
    if all(cells.endswith(" ") for _line, cells in full):
        legend.notes.append(_("the spaces at the end of every line were read as floor"))
    if legend.title == CS50:
        return full
    if short := [line for line, cells in rows if len(cells) < len(full[0].cells)]:
        legend.notes.append(_("line {line} is short, and was filled out with floor", line=short[0]))
    if halves := layout.halved(full, legend.meaning("SE"), progress):
        legend.notes.append(_("every two characters were read as one block"))
    return halves or full


def _count_symbols(rows: Sequence[Row], progress: Progress) -> Counter[str]:
    counts: Counter[str] = Counter()
    for line, cells in paced(rows, progress):
        cells = cells.strip()
        present = set(cells)
        if len(present | counts.keys()) > _MOST_SYMBOLS:
            raise UserError(_("line {line} has too many different symbols for a maze", line=line))
        counts.update({symbol: cells.count(symbol) for symbol in sorted(present)})
    return counts
