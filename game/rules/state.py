"""What the rules speak of: where everything stands, what a move did, and why one was refused."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.cats import Plan


class State(NamedTuple):
    rat: int
    cheese: int  # A bit for each of `Rules.cheeses` that has been taken.
    keys: int  # A bit for each key held; bit 0 is key a. Always 0 with a pouch.
    cats: tuple[int, ...]  # A cat keeps its index.
    yarn: tuple[int, ...] = ()  # The stack, from the knot to the rat. Empty if the rat is not tied.
    pouch: bytes = b""  # Key symbols; the last is on top.
    used: int = 0  # With a pouch, a bit for each of `Layout.locks`: that key is taken, or that door open.


class Event(Enum):
    CHEESE = auto()
    KEY = auto()
    DOOR = auto()  # The rat stepped into an open doorway.
    MUD = auto()
    SLIDE = auto()
    CAT = auto()  # A cat moved.
    CAUGHT = auto()
    ESCAPED = auto()
    PUSH = auto()
    POP = auto()
    TIE = auto()
    TAUT = auto()  # The push took the last of the yarn.
    PLATE_DOWN = auto()
    PLATE_UP = auto()
    GATE_OPEN = auto()
    GATE_SHUT = auto()
    KEY_USED = auto()  # The top key of the pouch opened a door.


class Bump(Enum):
    WALL = auto()
    DRAIN = auto()  # Against or across an arrow.
    DOOR = auto()  # Its key is not held.
    WRONG_KEY = auto()  # Its key is in the pouch, but not on top.
    GATE = auto()
    TAUT = auto()
    CROSSING = auto()


class Turn(NamedTuple):
    state: State
    route: tuple[int, ...]  # The blocks that the rat entered, in order; empty for a wait.
    cat_routes: tuple[Plan, ...]
    events: frozenset[Event]
