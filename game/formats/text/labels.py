"""Takes the row and column numbers off a grid of characters."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.formats.text.chargrid import looks_like_row
from game.formats.text.lines import Text

_LABEL = re.compile(r" *+([0-9]{1,4})(?: ?[:|])?[ \t,;](?=.*\S)")
_SPACED_NUMBERS = re.compile(r"\W*+[0-9]++[ \t,;]++[0-9]")  # A matrix deals with its own labels.
_HEADING = re.compile(r"\W*+(?:0\W*+)?1\W*+2\W*+3[\W0-9]*+")


def without_numbers(text: Text) -> Text:
    if not any(_numbered(text.sample)):
        return text
    lines = list(text.lines)
    for first, rows in _numbered(text.lines):
        lines[first : first + len(rows)] = rows
        for index in range(max(first - 2, 0), first):  # A rule may lie under the heading.
            lines[index] = "" if _HEADING.fullmatch(lines[index]) else lines[index]
    return replace(text, lines=lines)


def _numbered(lines: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Each run of rows that count up from 0 or 1: the index of its first line, and its bare rows."""
    run: list[re.Match[str]] = []
    for index, line in enumerate([*lines, ""]):
        label = _LABEL.match(line)
        if run and not (label and int(label[1]) in (due := int(run[0][1]) + len(run), due % 10)):
            aligned = max(each.end() for each in run) if len({len(each.string) for each in run}) == 1 else 0
            rows = [each.string[aligned or each.end() :] for each in run]
            if len(rows) > 2 and all(map(_is_row, rows)):
                yield index - len(rows), rows
            run = []
        if label and (run or int(label[1]) < 2):
            run.append(label)


def _is_row(row: str) -> bool:
    packed = re.fullmatch(r" *+[01SE]{4,}+ *+", row)
    return bool(packed) or (looks_like_row(row) and not _SPACED_NUMBERS.search(row[:20]))
