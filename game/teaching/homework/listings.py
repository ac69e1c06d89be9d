"""Picks out the positions that a text lists as a path, from those that it only mentions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import groupby, pairwise
from typing import NamedTuple

from game.directions import Direction
from game.maze import Maze, Position
from game.teaching.homework import direction_words, words

_NUMBER = r"(-?\d{1,18})"
_ROW, _COL = (rf"""['"]?(?:{name})['"]?\s?[=:]?\s?""" for name in ("row|[rxi行]", "col(?:umn)?|[cyj列]"))
_BETWEEN = r"(?:\s{0,4}[,;、]\s{0,4}|\s{1,4})"
_MARKED = re.compile(
    rf"[(\[{{<【]\s{{0,4}}(?:{_ROW})?{_NUMBER}{_BETWEEN}(?:{_COL})?{_NUMBER}"
    rf"(?:{_BETWEEN}(?:d[a-z]*[=:])?([^\s()\[\]{{}}<>,]{{0,12}}))?\s{{0,4}}[)\]}}>】]"
    rf"|(?<![a-z]){_ROW}{_NUMBER}{_BETWEEN}?{_COL}{_NUMBER}"
    rf"|\[{_NUMBER}\]\[{_NUMBER}\]"
    rf"|第?{_NUMBER}\s?行{_BETWEEN}?第?{_NUMBER}\s?列",
    re.IGNORECASE,
)
_EDGE, _STOP = r"(?<![\d.,])(?:(?<!\d-)|(?!-))", r"(?![\d:]|[.,]\d)"
_WITH_COMMAS = re.compile(rf"{_EDGE}{_NUMBER}, ?{_NUMBER}(?:, ?{_NUMBER})?{_STOP}")
_SPACED_PAIRS = re.compile(r"\s*\d+ \d+, ?\d+ \d+(?:,|\s*$)")  # As in "1 1, 1 2, 2 2".
_BARE_PAIR = re.compile(rf"(?<![\d.]){_NUMBER}{_BETWEEN}{_NUMBER}(?![\d:]|\.\d)")
_BARE_TRIPLE = re.compile(rf"(?<![\d.]){_NUMBER}{_BETWEEN}{_NUMBER}{_BETWEEN}{_NUMBER}(?![\d:]|\.\d)")
_NUMBERING = re.compile(r"^\s*(?:[^\W\d]+ ?)?#?\d{1,9} ?[^\W\d]{0,3}(?::|[.)、]\s)")
_BINARY_ROW = re.compile(r"[\s\[]*[01](?:[\s,]+[01]){3,}[\s\],]*")
_MOVE_TABLES = [{way.delta for way in Direction if sum(map(abs, way.delta)) <= most} for most in (1, 2)]
_LIST = 3  # So many positions in a row are a list, whatever words stand by them.


class Listed(NamedTuple):
    position: Position  # As the text counts.
    third: str  # Of a triple.
    heading: str | None  # The words since the position before, if any.
    place: int  # On its line, from 0.
    of: int  # How many its line has.
    line: int
    span: tuple[int, int]
    called_shortest: bool


class _Found(NamedTuple):
    position: Position
    third: str
    start: int
    end: int


@dataclass
class _Line:
    text: str
    found: list[_Found]
    kept: Sequence[_Found] = ()

    @cached_property
    def wording(self) -> str:
        """Without positions, numbers or directions: the same in each line of a "Step 1: (1,1)" list."""
        return _wording(" ".join(_gaps(self.text, self.found)))


def beside(one: Position, other: Position) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def listed_positions(lines: Sequence[str], maze: Maze) -> list[Listed]:
    """In the style, bracketed or bare, that the text mostly uses."""
    known = landmarks(maze)
    in_brackets, without = (
        cache(partial(_matches, _MARKED)),
        cache(_bare),
    )  # A program in a loop repeats itself.
    marked = [_Line(text, in_brackets(text)) for text in lines]
    bare = [
        _Line(line.text, [] if line.found or _in_matrix(lines, index) else without(line.text))
        for index, line in enumerate(marked)
    ]
    bare_list = _without_preamble(list(_in_order(bare, known)), known)
    marked_list = list(_in_order(marked, known))
    return marked_list if len(marked_list) >= min(_LIST, len(bare_list)) else bare_list


def landmarks(maze: Maze) -> set[Position]:
    """What a banner or a prompt would name: the ends and the size, however they are counted."""
    ends = map(maze.position, (maze.start, *maze.exits))
    sizes = {(maze.rows + fence, maze.cols + fence) for fence in (0, 2)}
    return sizes | {(row - less, col - less) for row, col in ends for less in (0, 1)}


def _matches(pattern: re.Pattern[str], text: str, start: int = 0) -> list[_Found]:
    found = []
    for match in pattern.finditer(text, start):
        row, col, *third = filter(None, match.groups())
        found.append(_Found((int(row), int(col)), "".join(third), *match.span()))
    return found


def _bare(text: str) -> list[_Found]:
    start = numbering.end() if (numbering := _NUMBERING.match(text)) else 0
    start = max(start, text.find(":") + 1) if text.count(":") == 1 else start
    count = len(re.findall(r"\d+", text[start:]))
    if count < 2:
        return []
    found = [] if _SPACED_PAIRS.match(text, start) else _matches(_WITH_COMMAS, text, start)
    if found and len({bool(each.third) for each in found[:-1]}) < 2:
        return found
    sizes = {len(re.findall(r"\d+", group)) for group in re.split(r"[,;>→\t]", text[start:])} - {0}
    triples = sizes == {3} or (count % 2 and not count % 3)
    return _matches(_BARE_TRIPLE if triples else _BARE_PAIR, text, start)


def _in_matrix(lines: Sequence[str], index: int) -> bool:
    """One of several rows of noughts and ones: some maze, if not ours."""
    near = (*lines[max(index - 1, 0) : index], *lines[index + 1 : index + 2])
    return bool(_BINARY_ROW.fullmatch(lines[index])) and any(map(_BINARY_ROW.fullmatch, near))


def _gaps(text: str, found: Sequence[_Found]) -> list[str]:
    """The text before each position, and after the last."""
    starts, ends = [0, *(each.end for each in found)], [*(each.start for each in found), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def _wording(text: str) -> str:
    if not words.LETTER.search(text):
        return ""
    return " ".join(
        re.findall(r"[^\W\d_]+", re.sub(r"\b[NESWUDLR]{1,2}\b", "", direction_words.WORDS.sub("", text)))
    )


def _chains(line: _Line) -> list[list[_Found]]:
    """The positions that only punctuation or an arrow parts."""
    chains: list[list[_Found]] = []
    for each, gap in zip(line.found, _gaps(line.text, line.found), strict=False):
        joined = not re.search(r"(?<!\d):", gap) and (not _wording(gap) or re.search("->|→", gap))
        if chains and joined:
            chains[-1].append(each)
        else:
            chains.append([each])
    return chains


def _keep_lists(lines: Sequence[_Line], known: set[Position]) -> None:
    holding = [line for line in lines if line.found]
    for wording, alike in groupby(holding, lambda line: line.wording):
        run = list(alike)
        wanders = any(each.position not in known for line in run for each in line.found)
        repeated = len(run) > 1 and wanders and not words.TRACE.search(wording)
        for line in run:
            line.kept = _listed_on(line, known, repeated)
    # "Start at (1,1)" before "Move to (1,2)", and "(5,5) exit" after "(5,4)".
    for line, other in (*pairwise(holding), *pairwise(reversed(holding))):
        if line.kept or not other.kept or len(_chains(line)) > 1 or words.TRACE.search(line.wording):
            continue
        tagged = not line.text[: line.found[0].start].strip() and " " not in line.wording
        told = other.wording and len(other.kept) == 1 and words.ARRIVAL.search(line.text)
        joints = ((line.found[0], other.kept[-1]), (line.found[-1], other.kept[0]))
        if (tagged or told) and any(beside(one.position, two.position) for one, two in joints):
            line.kept = line.found


def _keep_after_prompts(lines: Sequence[_Line]) -> None:
    """With input from a file, a path's first position lands on the line of the last prompt."""
    for line, following in pairwise(lines):
        if line.found and following.kept and not line.kept and not following.wording:
            last = line.found[-1]
            glued = line.text[: last.start].rstrip().endswith(":") and not line.text[last.end :].strip()
            if (
                glued
                and words.PROMPT.search(line.wording)
                and beside(last.position, following.kept[0].position)
            ):
                line.kept = [last]


def _listed_on(line: _Line, known: set[Position], repeated: bool) -> list[_Found]:
    about_path = words.PATH.search(line.wording)
    if words.VISITS.search(line.wording) and not about_path:
        return []
    chains = _chains(line)
    if any(len(chain) >= _LIST for chain in chains):
        lists = (c for c in chains if len(c) >= _LIST or any(each.position not in known for each in c))
        return [each for chain in lists for each in chain]
    if repeated or not line.wording:
        return line.found
    if len(chains) >= _LIST and len(set(map(_wording, _gaps(line.text, line.found)[1:-1]))) == 1:
        return line.found
    label, rest = line.text[: chains[-1][0].start], line.text[chains[-1][-1].end :]
    opens_path = about_path and re.search(r"[:=][\s\[]*$", label) and not _wording(rest)
    return chains[-1] if opens_path and not words.ENDS.search(_last_word(label)) else []


def _last_word(text: str) -> str:
    return _wording(text).rpartition(" ")[2][-8:]


def _in_order(lines: Sequence[_Line], known: set[Position]) -> Iterator[Listed]:
    if not any(line.found for line in lines):
        return
    _keep_lists(lines, known)
    _keep_after_prompts(lines)
    sections = [section for section in _sections(lines) if not _is_aside(section, known)]
    # A program may show its stack after every step, and the path at the end.
    dumps = [words.STACK.search(each[0].heading or "") for each in sections]
    for section, dump in zip(sections, dumps, strict=True):
        if not dump or words.PATH.search(dump.string) or (all(dumps) and section is sections[-1]):
            yield from section


def _sections(lines: Sequence[_Line]) -> Iterator[list[Listed]]:
    """The positions under each heading."""
    section: list[Listed] = []
    heading: str | None = None
    shortest = False
    for index, line in enumerate(lines):
        label = line.text[: line.kept[0].start] if line.kept else line.text
        if line.wording and (not line.kept or len(line.kept) >= _LIST or words.PATH.search(label)):
            heading = label if _wording(label) else heading
            # After other paths, a length or a second label may come between "shortest" and its path.
            shortest = bool(words.SHORTEST.search(heading or "") or (shortest and section))
        if line.kept and heading is not None and section:
            yield section
            section = []
        for place, each in enumerate(line.kept):
            span = each.start, each.end
            section.append(
                Listed(each.position, each.third, heading, place, len(line.kept), index, span, shortest)
            )
            heading, shortest = None, False
    if section:
        yield section


def _is_aside(section: Sequence[Listed], known: set[Position]) -> bool:
    """The reply to a prompt, the blocks visited, or the table of moves."""
    heading = section[0].heading or ""
    if len(section) in (4, 8) and {each.position for each in section} in _MOVE_TABLES:
        return True
    if words.PATH.search(heading):
        return False
    if words.VISITS.search(heading) and heading.rstrip().endswith(":"):
        return True
    return (
        bool(words.ENDS.search(heading)) and len(section) < _LIST and {e.position for e in section} <= known
    )


def _without_preamble(listed: list[Listed], known: set[Position]) -> list[Listed]:
    """A program that echoes its input prints the size and the ends as bare numbers too."""
    for count in (3, 2, 1):
        lead = [each.position for each in listed[: count + 1]]
        if len(lead) <= count or listed[count].place or not set(lead[:-1]) <= known or len(set(lead)) == 1:
            continue
        if (count > 1 and listed[count].heading) or (lead[-1] in known and not beside(*lead[-3:][:2])):
            return listed[count:]
    return listed
