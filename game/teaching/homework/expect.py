"""What an assignment asks for, and how its answers are written."""

from dataclasses import dataclass
from enum import StrEnum


class Expect(StrEnum):
    PATH = "path"
    SHORTEST = "shortest"
    STACK = "stack"
    ALL = "all"
    LENGTH = "length"


class Form(StrEnum):
    POSITIONS = "positions"
    TRIPLES = "triples"
    DIRECTIONS = "directions"
    GRID = "grid"
    TRACE = "trace"


@dataclass(frozen=True)
class Style:
    """What the user knows about the answers. The rest is worked out from each one."""

    form: Form | None = None  # The part of the output that is the answer.
    columns_first: bool = False
    given_ends: bool = False  # The program was told the entrance and the exit.
