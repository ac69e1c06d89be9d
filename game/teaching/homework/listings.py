"""Finds the lists of positions in a text, each with the words that head it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.maze import Position
from game.teaching.homework import words
from game.teaching.homework.steps import beside, steps_of
from game.teaching.homework.tokens import NUMBER, Line

SPOILT = (-99, -99)  # Stands for something like (3.5,2).

_BARE_NUMBERS = re.compile(r"[nf](?:[,>a|]*[nf])+")
_PARTS = re.compile(rf"\D*?({NUMBER})\D*?({NUMBER})[\s,;、列]*(?:d[a-z]*[=:])?([^,]*)")
_LIST = 3  # So many positions in a row are a list, whatever words stand by them.


class Entry(NamedTuple):
    position: Position  # As the text counts.
    third: str  # Of a triple. For a spoilt position, its text.
    token: int  # Where it begins on its line.
    bare: bool = False  # It is only numbers.
    opens_line: bool = False
    direction: str = ""  # That is named beside it.


@dataclass
class Listing:
    heading: str
    called_shortest: bool = False
    told: bool = False  # Each entry comes in a sentence, which is then the heading.
    entries: list[Entry] = field(default_factory=list)

    @property
    def positions(self) -> list[Position]:
        return [entry.position for entry in self.entries if entry.position != SPOILT]


def find_listings(lines: Sequence[Line]) -> list[Listing]:
    """A list goes on until a line has words."""
    listings: list[Listing] = []
    heading, shortest, going_on = "", False, False
    entries_of = cache(entries_on)  # A program in a loop repeats itself.
    lines = [line for line in lines if re.search("[wgpxn]", line.shape)]
    for index, line in enumerate(lines):
        entries, told = entries_of(line), False
        if "w" in line.shape or "g" in line.shape:
            near = [(each, entries_of(each)) for each in lines[max(index - 1, 0) : index + 2]]
            label, entries, told = _listed_among_words(line, entries, near)
            if label:
                going_on = going_on and told and (listings[-1].heading == label or line.shape[:2] == "ip")
                # After other paths, a length or a second label may come between "shortest" and its path.
                heading, shortest = label, words.says_shortest(label) or (shortest and bool(listings))
        if entries:
            if not going_on or listings[-1].told != told:
                listings.append(Listing(heading, shortest, told))
            listings[-1].entries += entries
            heading, shortest, going_on = "", False, True
    return listings


def entries_on(line: Line) -> list[Entry]:
    """Bare numbers are positions only on a line that has no others."""
    entries = [
        Entry(*(_parts(token) if kind == "p" else (SPOILT, token)), at)
        for at, (kind, token) in enumerate(zip(line.shape, line.tokens, strict=True))
        if kind in "px"
    ] or [entry for run in _BARE_NUMBERS.finditer(line.shape) for entry in _grouped(line, *run.span())]
    if not entries:
        return []
    if "d" in line.shape:
        bounds = pairwise([0, *(entry.token for entry in entries[1:]), len(line.shape)])
        places = [line.shape.rfind("d", *each) for each in bounds]
        entries = [
            entry._replace(direction=line.tokens[at]) if at >= 0 else entry
            for entry, at in zip(entries, places, strict=True)
        ]
    return [entries[0]._replace(opens_line=True), *entries[1:]]


@lru_cache(maxsize=4096)
def _parts(token: str) -> tuple[Position, str]:
    row, col, third = _PARTS.findall(token)[0]
    return (_whole(row), _whole(col)), third.strip(" '\")]}>】")


def _whole(number: str) -> int:
    return int(number.partition(".")[0])


def _grouped(line: Line, start: int, stop: int) -> list[Entry]:
    """Numbers go in twos or in threes, whichever more often makes neighbours."""
    places = [at for at in range(start, stop) if line.shape[at] in "nf"]
    if "n" not in line.shape[start:stop]:
        return []

    def entry(row: int, col: int, third: int | None = None) -> Entry:
        if "f" in (line.shape[row], line.shape[col]):
            return Entry(SPOILT, f"{line.tokens[row]} {line.tokens[col]}", row, bare=True)
        position = _whole(line.tokens[row]), _whole(line.tokens[col])
        return Entry(position, "" if third is None else line.tokens[third], row, bare=True)

    def neighbours(entries: list[Entry]) -> float:
        steps = steps_of(each.position for each in entries)
        return sum(beside((0, 0), step) for step in steps) / max(len(steps), 1)

    sizes = [size for size in (2, 3) if len(places) % size != 1 and size <= len(places)]
    ways = ([entry(*places[at : at + size]) for at in range(0, len(places), size)] for size in sizes)
    return max(ways, key=neighbours, default=[])


def _listed_among_words(
    line: Line, entries: list[Entry], near: Sequence[tuple[Line, list[Entry]]]
) -> tuple[str, list[Entry], bool]:
    """The heading that the line gives, the positions that it lists, and whether they are in a sentence."""
    if not entries:
        return line.text, [], False
    chains = _chains(line, entries)
    if long := [chain for chain in chains if len(chain) >= _LIST]:
        return _label(line, long[0]), [entry for chain in long for entry in chain], False
    wording, last = _sentence(line), chains[-1]
    others = [(other, found) for other, found in near if found and other is not line]
    if _is_tagged_end(line, entries[0], others):
        return "", entries, False
    repeated = any(_sentence(other) == wording and len(found) < _LIST for other, found in others)
    if not repeated and _is_short_list(line, last):
        return _label(line, last), last, False
    return wording + ":" * line.text.endswith(":"), entries, True


def _sentence(line: Line) -> str:
    """Its words, but for a direction: Chinese has no spaces to set that apart."""
    return re.sub("[东南西北上下左右]", "", line.wording())


def _is_tagged_end(line: Line, entry: Entry, others: Sequence[tuple[Line, list[Entry]]]) -> bool:
    """As "(5,5) exit" is, after "(5,4)"."""
    if entry.token or not words.ENDS.search(line.text) or words.LOG.search(line.text):
        return False
    plain = [each.position for other, found in others if "w" not in other.shape for each in found]
    return entry.position not in plain and any(beside(entry.position, at) for at in plain)


def _is_short_list(line: Line, chain: Sequence[Entry]) -> bool:
    """Two neighbours with a link between them, or whatever follows "Path:"."""
    label, rest = _label(line, chain), line.shape[chain[0].token :]
    if len(chain) == 2 and beside(chain[0].position, chain[1].position) and re.search("[>a]", rest):
        return True
    names_path = words.PATH.search(label) and not words.ENDS.search(label.rpartition(" ")[2][-8:])
    return bool(names_path) and label.endswith(":") and "w" not in rest


def _label(line: Line, chain: Sequence[Entry]) -> str:
    start = chain[0].token
    return line.wording(0, start) + ":" * bool(re.search(r"[:i][(>]*$", line.shape[:start]))


def _chains(line: Line, entries: Sequence[Entry]) -> list[list[Entry]]:
    """The positions that only punctuation or a link parts; or the same word, as in Point(1,1) Point(1,2)."""
    gaps = [(before.token, after.token) for before, after in pairwise(entries)]
    if len(entries) >= _LIST and len({line.wording(*gap) for gap in gaps}) == 1 and ":" not in line.shape:
        return [list(entries)]
    chains = [[entries[0]]]
    for entry, (start, stop) in zip(entries[1:], gaps, strict=True):
        gap = line.shape[start:stop]
        if ":" in gap or ("w" in gap and not re.search("[>a]", gap) and not re.fullmatch("p,w", gap)):
            chains.append([])
        chains[-1].append(entry)
    return chains
