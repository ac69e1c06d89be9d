"""Tells from a file's name, and from its folders, whose answer it is."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

# What these add to a student's name is theirs, and holds no number of ours but perhaps Canvas's first.
_CANVAS = re.compile(r"(\D+?)_(?:late_)?(\d+)_(?:\d{3,}_|text$)(.*)")
_MOODLE = re.compile(r"(.+?)_\d+_assignsubmission_(?:file_?)?(.*)")
_WORD = re.compile(r"\d+|[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+")  # Chinese has no spaces.
_TASK = re.compile(
    r"(?<![a-z])(?:hw|homework|lab|week|assignment|task|project|exercise|ex|part|problem|section|group|class"
    r"|out|output|try|version|v|copy|作业|实验)[ _#-]*\d+|\(\d+\)|\d+(?:[-./]\d+)+|\d+ ?(?:st|nd|rd|th|班)\b"
)
_TASK_THEN_NUMBER = re.compile(r"[^\W\d_]+\d+_(\d+)")
_LONG_NUMBER = 4  # Digits. A shorter number may as well be a task's or a copy's.
_MOST_WORDS = 12


class Student(NamedTuple):
    name: str = ""
    number: str = ""

    @property
    def label(self) -> str:
        return f"{self.number} {self.name}".strip()


class ClassList:
    """Each student is given as the set records them, or as the name of the maze's file if it does not."""

    def __init__(self, students: Sequence[Student | str]) -> None:
        self._names: dict[str, set[int]] = defaultdict(set)  # Without spaces, and surname first or last.
        self._pieces: dict[str, set[int]] = defaultdict(set)  # Of a file's name, which may hold more.
        self._numbers: dict[str, set[int]] = defaultdict(set)  # As recorded, with any noughts in front.
        self._values: dict[str, set[int]] = defaultdict(set)  # Without those.
        for place, student in enumerate(students):
            if isinstance(student, str):
                self._add_file_name(place, _words(student))
            else:
                self._add(place, _words(student.name), "".join(_words(student.number)))

    def _add(self, place: int, name: list[str], number: str) -> None:
        for spelling in _turned(name):
            self._names[spelling].add(place)
        if number.isdecimal():
            self._numbers[number].add(place)
            self._values[number.lstrip("0")].add(place)
        elif number:
            self._names[number].add(place)  # Such as s1234, which is found as a name is.

    def _add_file_name(self, place: int, words: list[str]) -> None:
        name = [word for word in words if not word.isdecimal()]
        self._add(place, name, words[0] if words and words[0].isdecimal() else "")
        for word in words:
            if word.isdecimal() and len(word) >= _LONG_NUMBER:
                self._add(place, [], word)
        if name:
            self._names["".join(words)].add(place)
        for first, end in _runs(words):
            if not any(map(str.isdecimal, words[first:end])):
                for spelling in _turned(words[first:end]):
                    self._pieces[spelling].add(place)

    def owners(self, parts: Sequence[str]) -> list[int]:
        """The students whom these folders and this file's stem may mean. Only one is a match."""
        parts = [_folded(part) for part in parts]
        for place, part in enumerate(parts):
            if download := _MOODLE.fullmatch(part) or _CANVAS.fullmatch(part):
                if self._names:
                    return sorted(self._downloaded_for(download))
                parts[place] = download.groups()[-1]  # A set of numbers alone: the student's own file name.
        clues = [clue for part in parts for clue in self._names_and_long_numbers(part)]
        clues = clues or self._rival_numbers(parts)
        clues = clues or [clue for part in parts for clue in self._short_numbers(part)]
        clues = clues or list(self._first_number(parts[0]))
        return sorted(set.intersection(*clues) or set.union(*clues)) if clues else []

    def _downloaded_for(self, download: re.Match[str]) -> set[int]:
        name = "".join(_words(download[1]))
        named = self._names.get(name) or self._pieces.get(name, set())
        number = download[2] if download.re is _CANVAS else ""
        numbered = self._numbers.get(number, set())
        if named:
            return named & numbered or named
        if len(number) >= _LONG_NUMBER:
            return numbered
        # Some schools show the student's number as a part of the name.
        return {place for word in _words(download[1]) for place in self._long_number(word)}

    def _names_and_long_numbers(self, part: str) -> Iterator[set[int]]:
        words, done = _words(part), 0
        apart_from_task = _words(_TASK.sub(" ", part))
        for first, end in _runs(words):
            spelling = "".join(words[first:end])
            named = self._names.get(spelling)
            if not named and (end - first > 1 or apart_from_task == [spelling]):
                named = self._pieces.get(spelling)
            if named and end > done:  # Within "Li Na Wang", "Li Na" is nobody.
                done = end
                yield named
        yield from filter(None, map(self._long_number, words))

    def _long_number(self, word: str) -> set[int]:
        return self._values.get(word.lstrip("0"), set()) if len(word) >= _LONG_NUMBER else set()

    def _rival_numbers(self, parts: Sequence[str]) -> list[set[int]]:
        """In `10/7` either may be a week's or a try's. In `07/3` the nought tells which is the student's."""
        bare = [part for part in parts if part.isdecimal() and part.lstrip("0") in self._values]
        unclear = len(bare) > 1 and all(part in self._values for part in bare)
        return [self._values[part] for part in bare] if unclear else []

    def _short_numbers(self, part: str) -> Iterator[set[int]]:
        """Written just as the set has it, and no part of a word. A lone digit must come first."""
        for found in re.finditer(r"^\d+|(?<![a-z\d])\d\d+(?![a-z\d])", _TASK.sub("-", part)):
            if found[0] in self._numbers:
                yield self._numbers[found[0]]

    def _first_number(self, outermost: str) -> Iterator[set[int]]:
        """`7 Ann` and `hw3_7` stand for 07, but not inside a folder, which would be the student's own."""
        found = _TASK_THEN_NUMBER.fullmatch(outermost) or re.match(r"(\d+)", _TASK.sub("-", outermost))
        if found and found[1].lstrip("0") in self._values:
            yield self._values[found[1].lstrip("0")]


def _folded(text: str) -> str:
    """Without case or accents, which also makes the two Unicode forms of a name equal."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M"))


def _words(text: str) -> list[str]:
    return _WORD.findall(_folded(text))


def _turned(words: list[str]) -> Iterator[str]:
    return ("".join(words[first:] + words[:first]) for first in range(len(words)))


def _runs(words: list[str]) -> Iterator[tuple[int, int]]:
    """Each stretch of words, from the left and the longest first."""
    for first in range(len(words)):
        for end in range(min(len(words), first + _MOST_WORDS), first, -1):
            yield first, end
