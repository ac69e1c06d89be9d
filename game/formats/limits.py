"""How much a file may ask of us. Each limit is checked before the work or memory that it guards."""

from game.errors import UserError
from game.i18n import _
from game.maze import MAX_SIDE

MAX_FILE_BYTES = 80_000_000  # The largest maze as CSV takes 34 MB, and twice that in UTF-16.
MAX_LINES = 1_100_000  # Enough for a list of 1024x1024 cells, one to a line.
MAX_LINE_LENGTH = 120_000  # The widest row as numpy.savetxt writes it, 25 characters to a number.
MAX_WIDE_TEXT = 36_000_000  # Characters in lines that are not ASCII, which can take four bytes each.
MAX_OTHER_LINES = 2_000  # Header, title and comment lines round a maze.
MAX_NESTING = 32
MAX_BRACKETS = 100_000  # With the strings and comments of a program.
MAX_IMAGE_PIXELS = 50_000_000
MAX_IMAGE_SIDE = 20_000
MAX_WORKBOOK_BYTES = 50_000_000  # Unpacked.
MAX_WORKBOOK_CELLS = 1_100_000
MAX_CASES = 1_000  # Sheets of a workbook, or layers of an array.
_SPARE = 8  # A fence, and size or position lines that look like rows.


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UserError(_("the file is too large: the limit is {most} MB", most=MAX_FILE_BYTES // 1_000_000))


def check_line_count(count: int) -> None:
    if count > MAX_LINES:
        raise UserError(_("the file has too many lines: the limit is {most}", most=MAX_LINES))


def check_other_lines(count: int) -> None:
    if count > MAX_OTHER_LINES:
        raise UserError(_("over {most} lines are not part of a maze", most=MAX_OTHER_LINES))


def check_row_count(count: int) -> None:
    """Stops a reader early. The exact size is checked when the maze is made."""
    if count > MAX_SIDE + _SPARE:
        raise UserError(_("the maze has more than {most} rows", most=MAX_SIDE))


def check_row_width(width: int) -> None:
    if width > MAX_SIDE + _SPARE:
        raise UserError(_("the maze has more than {most} columns", most=MAX_SIDE))


def check_brackets(line: int, depth: int, count: int) -> None:
    if depth > MAX_NESTING or count > MAX_BRACKETS:
        message = _(
            "line {line}: a program may have {most} brackets, strings and comments, nested {deep} deep"
        )
        raise UserError(message.format(line=line, most=MAX_BRACKETS, deep=MAX_NESTING))
