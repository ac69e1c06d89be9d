"""Tells from its file's name which maze of a class set an answer is for."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import NamedTuple

# Whole words first, so that the 3 of hw3_7 is not taken for a student.
_WHOLE, _LOOSE = r"[a-z\d]+|[^\W_]", r"\d+|[a-z]+|[^\W_]"
_TASK = re.compile(r"[a-z]+\d+")


class _Fit(NamedTuple):
    looseness: int  # Which pattern found them.
    mazes: tuple[str, ...]


def mazes_named(answers: Sequence[str], mazes: Sequence[str]) -> list[tuple[str, ...]]:
    """For each answer, the mazes that its name fits. `7` finds `07`, but `17` does not."""
    names = {word: {maze: _words(PurePath(maze).stem, word) for maze in mazes} for word in (_WHOLE, _LOOSE)}
    stems = [_words(PurePath(answer).stem, _WHOLE) for answer in answers]
    # Beside hw3_7, the hw3 of hw3_31 is the task's name, even if there is no maze 31.
    tasks = {task for stem in stems if _within(stem, names[_WHOLE]) for task in _TASK.findall(stem)}

    def fit(part: str) -> _Fit:
        untasked = _TASK.sub(lambda word: "" if word[0] in tasks else word[0], part.casefold())
        found = [
            _within(_words(part, _WHOLE), names[_WHOLE]),
            _within(_words(untasked, _LOOSE), names[_LOOSE]),
        ]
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
