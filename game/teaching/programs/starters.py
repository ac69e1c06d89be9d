"""Programs to begin from. In their files, the search lies between the lines SOLVED and END."""

import re

from game.resources import ASSETS

FILES = {"python": "solver.py", "c": "solver.c", "cpp": "solver.cpp", "java": "Main.java"}


def starter(language: str, solved: bool = False) -> str:
    suffix = FILES[language].partition(".")[2]
    text = (ASSETS / "starters" / f"starter.{suffix}.txt").read_text(encoding="utf-8")
    if solved:
        return re.sub(r".* (BLANK|SOLVED|END)\b.*\n", "", text)
    return re.sub(r".* SOLVED\b(?s:.*) END\b.*\n", "", text).replace("BLANK ", "")
