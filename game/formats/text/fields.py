"""Splits a line of a table into its cells, whatever separates or quotes them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.formats.symbols import symbol_for

_SPACED = re.compile(r"[01] ++[01]")


def delimiter(line: str) -> str | None:
    """What parts the fields; None for spaces. Semicolons and tabs go first, as commas may be decimal."""
    line = line.replace(",\t", ",")
    if "\t" in line and _SPACED.search(line):
        line = line.replace("\t", " ")
    for part in (line.strip(" \t;,|"), line):
        for mark in ";\t,|":
            if mark in part:
                return mark
        if " " in part:
            break
    return None


def split_fields(line: str) -> list[str]:
    line = line.rstrip(" \t,;")
    if line.count('"') == 2:  # A spreadsheet quotes the whole row if it was pasted into one cell.
        line = unquoted(line)
    mark = delimiter(line)
    return (line.strip(" |") if mark == "|" else line).split(mark)


def to_cells(fields: Sequence[str], packed: bool = True) -> str:
    """One character for each field, and a space for an empty one. A lone field may be a packed row."""
    joined = "".join(fields)
    if len(joined) == len(fields) and "" not in fields:
        return joined
    cells = "".join(map(_cell, fields))
    return unquoted(fields[0].strip()) if packed and len(fields) == 1 and cells not in "01 " else cells


def unquoted(field: str) -> str:
    if len(field) > 1 and field[0] == field[-1] and field[0] in "\"'":
        return field[1:-1]
    return field


@lru_cache(maxsize=64)
def _cell(field: str) -> str:
    return symbol_for(unquoted(field.strip()).strip())
