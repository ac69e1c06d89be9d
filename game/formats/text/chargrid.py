"""Finds grids of symbols, one to a block, among the lines of a file."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.formats import legend
from game.formats.grid import Grid, Row
from game.formats.limits import check_other_lines, check_row_count
from game.formats.symbols import is_number
from game.formats.text import layout, surroundings
from game.formats.text.fields import delimiter, split_fields, to_cells, unquoted
from game.formats.text.lines import BLANKS, Line, Text, is_blank
from game.formats.text.phrases import gives_end, is_legend
from game.formats.text.surroundings import RULER, WORD, is_numeric
from game.progress import portion

_SPELLED = re.compile(r"[A-Z][a-z]{2}|(?:([a-z])(?!\1)){4}")
_SIZE = re.compile(r"\s*+[1-9]\d*+ ?[x×] ?[1-9]")
_DRAWN_IN_A_DIGIT = re.compile(r" *+[A-Za-z]? *+([0-9])(?:\1| |[A-Za-z](?![A-Za-z]))++")
_QUOTES = re.compile(r'''^[\w .]++= ?"""\\?|(?<!["=,;])"""(?:\..*)?$''')  # Of a Python string round the grid.
_ONLY_LETTERS = re.compile(r"[A-Za-z ]{3,}+")


def find(text: Text) -> list[Grid]:
    text = replace(text, lines=[_QUOTES.sub("", line) if '"""' in line else line for line in text.lines])
    rows, others = _sort_lines(text)
    grids = []
    for part, around in surroundings.cases(rows, others, text.parted) if rows else ():
        grid = layout.squared(Grid(part, notes=_left_out(part, text)), portion(text.progress, 0.8, 1))
        if layout.could_be_maze(grid):
            grids.append(surroundings.with_lines(grid, around))
    return grids


def _left_out(rows: Sequence[Row], text: Text) -> tuple[str, ...]:
    """Where empty cells are floor, an empty row beside an open edge may have been meant as more."""
    beside = [(rows[0].line - 1, rows[0].cells), (rows[-1].line + 1, rows[-1].cells)]
    opened = [n for n, cells in beside if 0 < n <= len(text.lines) and 3 * cells.count(" ") > len(cells)]
    empty = [n for n in opened if re.fullmatch("[,;\t]+", text.lines[n - 1])]
    return surroundings.skipped_note(empty) if any(" " in row.cells.strip() for row in rows) else ()


def looks_like_row(line: str, usual: frozenset[str] = frozenset()) -> bool:
    """`usual` has the symbols that most of the file is drawn in."""
    present = set(line).difference(BLANKS)
    if is_numeric(line) or _SIZE.match(line):
        return len(usual) == 1 and present == usual
    if 3 * sum(map(line.count, usual)) > 2 * (len(line) - sum(map(line.count, BLANKS))):
        return True
    letters = {symbol for symbol in present if symbol.isalpha()}
    # Words such as "Test" can be spelled with marks alone.
    spelled = len(letters) > 2 and "#" not in line.lstrip()[1:] and _SPELLED.search(line)
    worded = (spelled or not all(map(legend.is_known, letters))) and WORD.search(line)
    if worded or (letters and (is_legend(line) or gives_end(line))):
        return False
    return any(map(legend.is_known, present - {"0", "1"}))


def is_drawn(counts: Counter[str]) -> bool:
    """Whether one of the two commonest symbols is no number."""
    return any(count > 2 and not is_number(s) and s != " " for s, count in counts.most_common(2))


def wall_digit(sample: Sequence[str]) -> frozenset[str]:
    """The one digit of a drawing whose floor is spaces, if it is such."""
    found = [match for line in sample if (match := _DRAWN_IN_A_DIGIT.fullmatch(line))]
    digits = frozenset(match[1] for match in found)
    steps = {len(gap) for match in found for gap in re.findall(r"(?<=\S) *(?=\S)", match[0])}
    drawn = len(digits) == 1 and len(steps) > 1 and len(found) > max(2, 0.6 * len(sample))
    return digits if drawn else frozenset()


def _usual_symbols(sample: Sequence[str]) -> frozenset[str]:
    tallies = (Counter(symbol for symbol in line[:200] if symbol not in BLANKS) for line in sample)
    repetitive = [tally for tally in tallies if tally.total() > max(len(tally), 3) and len(tally) < 5]
    counts = sum(repetitive, Counter[str]())
    common = (symbol for symbol, count in counts.most_common(2) if count > 4)
    return frozenset(symbol for symbol in common if sum(symbol in tally for tally in repetitive) > 2)


def _sort_lines(text: Text) -> tuple[list[Row], list[Line]]:
    usual = wall_digit(text.sample) or _usual_symbols(text.sample)
    if not any(looks_like_row(line, usual) for line in text.sample):
        return [], []
    filled: list[Line] = []
    likely: dict[int, set[str]] = {}
    for number, line in text.numbered(0, 0.5):
        if not is_blank(line):
            # A route in letters, such as EESS, has none of the grid's own symbols.
            route = usual and usual.isdisjoint(line) and _ONLY_LETTERS.fullmatch(line.strip())
            if looks_like_row(line, usual) and not route:
                likely[len(filled)] = set(line[:200]).difference(BLANKS)
            filled.append((number, line))
            check_row_count(len(likely))
            check_other_lines(len(filled) - len(likely))
    drawn = set().union(*(used for index, used in likely.items() if not RULER.fullmatch(filled[index][1])))
    # A rule under a title is not a row, but a row that is all wall looks just like one.
    chosen = {index for index, used in likely.items() if used & drawn or used == {"#"}}
    if not chosen or 2 * len(chosen) <= max(chosen) - min(chosen):
        return [], []
    _widen(chosen, filled, drawn | set("#SE"))
    others = [line for index, line in enumerate(filled) if index not in chosen]
    return _to_rows(text, filled[min(chosen)][0], filled[max(chosen)][0], dict(others)), others


def _widen(chosen: set[int], lines: Sequence[Line], drawn: set[str]) -> None:
    """Takes in the next lines if they are as wide and mostly of the same symbols: rows, if odd ones."""
    for step, order in ((-1, range(len(lines))), (1, range(len(lines) - 1, -1, -1))):
        for index in order:
            if index not in chosen and index + step in chosen:
                line = lines[index][1].rstrip()
                alike = 2 * sum(symbol in drawn for symbol in line) > len(line) - sum(map(line.count, BLANKS))
                if alike and len(line) == len(lines[index + step][1].rstrip()):
                    chosen.add(index)


def _to_rows(text: Text, first: int, last: int, others: dict[int, str]) -> list[Row]:
    rows = []
    for number, line in text.numbered(0.5, 0.8):
        if line and first <= number <= last and number not in others:
            rows.append(Row(number, _cells(line)))
            check_row_count(len(rows) // 2)
    # Where spaces are floor, a full row of them is a row all the same.
    spaced = any(" " in cells.strip() for _line, cells in rows)
    widest = max(len(cells.rstrip()) for _line, cells in rows)
    return [row for row in rows if row.cells.strip() or (spaced and len(row.cells) >= widest)]


def _cells(line: str) -> str:
    mark = delimiter(line)
    core = line.strip(" \t,;").removeprefix("- ")  # YAML lists its rows so.
    if mark and mark != "|" and (mark in core or len(unquoted(core)) < 2):
        return to_cells(split_fields(line)).ljust(line.count(mark) + 1)
    if core != unquoted(core):
        return unquoted(core)
    return line.rstrip(",;\t").replace("\t", " ").replace("[]", "██")
