"""What an assignment asks for."""

from enum import StrEnum


class Expect(StrEnum):
    PATH = "path"
    SHORTEST = "shortest"
    STACK = "stack"
    ALL = "all"
