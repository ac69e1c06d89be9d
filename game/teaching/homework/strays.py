"""What stands in a list of positions and is not read as one. A path is not right for having it left out."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.teaching.homework import words
from game.teaching.homework.listings import Listed

_BROKEN = r"(?:-?\d{1,40}(?:\.\d{0,20})?(?:e[-+]?\d{1,3})?|\?{1,3}|%d|none|null|nan|undefined|\ufffd{1,3})"
_ANY = r"[^\s,()\[\]]{0,20}"
_GARBLED = re.compile(
    rf"[(\[] ?(?:{_BROKEN} ?, ?{_ANY}|{_ANY} ?, ?{_BROKEN}| ?, ?|{_BROKEN} {_BROKEN})(?: ?,{_ANY})? ?[)\]]",
    re.IGNORECASE,
)
_LOOSE_PAIR = re.compile(rf"(?<![\w.]){_BROKEN}(?:, ?| ){_BROKEN}(?![\w.:])", re.IGNORECASE)
_WHOLE = re.compile(r"\W ?-?\d{1,18}(?: ?, ?| )-?\d{1,18}(?: ?,.*)? ?\W")


def first_stray(lines: Sequence[str], path: Sequence[Listed]) -> tuple[int, str] | None:
    """How many positions come before it, and its text. The path is in the order printed."""
    gaps = [_between(lines, before, after) for before, after in pairwise(path)]
    found = {gap: _stray_in(gap) for gap in set(gaps)}
    # Figures that come with most of the positions are further columns of a table.
    columns = 2 * sum(bool(found[gap]) for gap in gaps) >= len(gaps)
    first, last = path[0], path[-1]
    head = _beside(lines[first.line][: first.span[0]], lines[max(first.line - 1, 0) : first.line], -1)
    tail = _beside(lines[last.line][last.span[1] :], lines[last.line + 1 : last.line + 2], 0)
    for count, stray in enumerate((head, *map(found.get, gaps), tail)):
        if stray and (not columns or _is_garbled(stray)):
            return count, stray
    return None


def _is_garbled(token: str) -> bool:
    return bool(_GARBLED.fullmatch(token)) and not _WHOLE.fullmatch(token)


def _between(lines: Sequence[str], before: Listed, after: Listed) -> str:
    if before.line == after.line:
        return lines[before.line][before.span[1] : after.span[0]]
    whole = lines[before.line + 1 : after.line]
    return "\n".join((lines[before.line][before.span[1] :], *whole, lines[after.line][: after.span[0]]))


def _stray_in(gap: str) -> str:
    for line in gap.split("\n"):
        if (found := _GARBLED.search(line) or _LOOSE_PAIR.search(line)) and not words.TRACE.search(line):
            return found[0]
    return ""


def _beside(rest: str, next_lines: Sequence[str], side: int) -> str:
    """A garbled position at one end of the list, with no words to say that it is something else."""
    text = rest if rest.strip(" ,->→") else "".join(next_lines)
    tokens = [token for token in _GARBLED.findall(text) if _is_garbled(token)]
    remark = _GARBLED.sub("", text.rpartition(":")[2] if side and text is rest else text)
    return tokens[side] if tokens and not words.LETTER.search(remark) else ""
