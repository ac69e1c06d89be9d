"""Tells from its file's name which maze of a class set an answer is for."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import NamedTuple

# Whole words first, so that the 3 of hw3_7 is not taken for a student.
_WHOLE, _LOOSE = r"[a-z\d]+|[^\W_]", r"\d+|[a-z]+|[^\W_]"


class _Fit(NamedTuple):
    looseness: int  # Which pattern found them.
    mazes: tuple[str, ...]


def mazes_named(answers: Sequence[str], mazes: Sequence[str]) -> list[tuple[str, ...]]:
    """For each answer, the mazes that its name fits. `7` finds `07`, but `17` does not."""
    names = {word: {maze: _words(PurePath(maze).stem, word) for maze in mazes} for word in (_WHOLE, _LOOSE)}

    def fit(part: str) -> _Fit:
        found = [_within(_words(part, word), names[word]) for word in names]
        # A roster names a maze "2023001 Li Na", and Li Na may give just her number or her name.
        short = _words(part, _LOOSE)
        found.append(tuple(maze for maze, name in names[_LOOSE].items() if short in name))
        return next((_Fit(*each) for each in enumerate(found) if each[1]), _Fit(0, ()))

    def likelier(fits: Iterable[_Fit]) -> _Fit:
        """What many answers share names no student: the 3 of 07/hw3.txt, or of "week 3/ann7.txt"."""
        return min(fits, key=lambda each: (not each.mazes, shared[each], each.looseness))

    pairs = [(fit(path.stem), fit(path.parent.name)) for path in map(PurePath, answers)]
    shared = Counter(each for pair in pairs for each in set(pair))
    return [likelier(pair).mazes for pair in pairs]


def _within(text: str, names: dict[str, str]) -> tuple[str, ...]:
    """Of "Li Na" and "Li Na Wang", only the longer is meant."""
    named = {maze: name for maze, name in names.items() if name in text}
    longest = [maze for maze, name in named.items() if sum(name in other for other in named.values()) == 1]
    return tuple(longest or named)


def _words(name: str, word: str) -> str:
    parts = re.findall(word, name.casefold())
    return f" {' '.join(part.lstrip('0') or '0' for part in parts)} "
