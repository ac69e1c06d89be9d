"""Answers that give directions: `DDRR`, `E,S,S`, `West West South`, `东南南`, `→↓↓`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise

from game.directions import Direction, Moves
from game.i18n import _
from game.maze import Maze, Position
from game.teaching.homework import words
from game.teaching.homework.answer import Answer, ClaimedPath, Unreadable

_N, _NE, _E, _SE, _S, _SW, _W, _NW = Direction
ARROWS = dict(zip("↑↗→↘↓↙←↖", Direction, strict=True)) | dict(zip("⬆➡⬇⬅", (_N, _E, _S, _W), strict=True))
SIGNS = ARROWS | {
    sign: direction
    for signs in ("NESW", "URDL", "北东南西", "上右下左", "^>V<")
    for sign, direction in zip(signs, (_N, _E, _S, _W), strict=True)
}
_WORD = "north|south|east|west|up|down|left|right"
WORDS = re.compile(rf"(?<![a-z])(?:{_WORD})(?:-?(?:{_WORD}))?(?![a-z])|[东南西北上下左右]+", re.IGNORECASE)
_TOKEN = re.compile(
    rf"{WORDS.pattern}|(?<![a-z])(?-i:[NESW]+|[UDLR]+|[nesw]+|[udlr]+)(?![a-z])|[{''.join(ARROWS)}]+"
    r"|^[\sv]*+[<>^][\s<>^v]*+$",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"(?<![a-z])(?:go|going|move|moved|moving|step|then|and|to|the)(?![a-z])"
    r"|[第步向往走再]|移动|^\s*(?:start|入口|起点) ?(?=->|→)|(?<=[>→]) ?(?:end|exit|出口|终点)\s*$",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"\([^()]{0,40}\)\W{0,4}$|(?<=[A-Za-z])[.!] [A-Z][a-z][^:]{0,80}$"
    r"|[,;] ?(?:length|共|\d+ (?:steps|moves)).{0,40}$"
)
_GARBLED_START = re.compile(r"[:=].{0,200}(?:[?\ufffd]|\b(?:[A-Z]|None|null)\b)[^\w:=]*$")
_LONE_WORD = re.compile(r"\s*(?:[?\ufffd]+|[A-Za-z]{1,9})\s*")
_SPOILT_RUN = re.compile(r"(?<![^\s:=])(?:[NESW]*+[A-Z?][NESW]*+|[UDLR]*+[A-Z?][UDLR]*+)$")
_NAMED = re.compile(rf"{WORDS.pattern}|(?-i:\b[NESWUDLR]\b)", re.IGNORECASE)
_LONGEST_HEADING, _LONGEST_WORD = 200, 5


def directions_in(token: str, diagonals: bool) -> list[Direction]:
    """With diagonals, two signs on their own, such as `SE` or `右下`, are one move."""
    initials = re.sub(_WORD, lambda word: word[0][0], token, flags=re.IGNORECASE)
    found = [SIGNS[sign] for sign in initials.upper() if sign in SIGNS]
    spelt_out = initials != token
    if len(found) == 2 and (spelt_out or diagonals) and token[0] not in ARROWS:
        down, right = (one + other for one, other in zip(found[0].delta, found[1].delta, strict=True))
        if abs(down) == abs(right) == 1:
            return [Direction.of(down, right)]
    return found


def moved(position: Position, direction: Direction) -> Position:
    down, right = direction.delta
    return position[0] + down, position[1] + right


def read_directions(lines: Sequence[str], maze: Maze, moves: Moves) -> Answer | None:
    start, exits = maze.position(maze.start), set(map(maze.position, maze.exits))

    def walked(directions: list[Direction]) -> list[Position]:
        return list(accumulate(directions, moved, initial=start))

    routes = []
    for heading, pieces in _sections(lines, moves):
        # Pieces are paths of their own, or one path that is wrapped or spaced out.
        if not any(len(piece) > 1 and walked(piece)[-1] in exits for piece in pieces):
            pieces = [[direction for piece in pieces for direction in piece]]
        shortest = bool(words.SHORTEST.search(heading))
        routes += [ClaimedPath(walked(piece), called_shortest=shortest) for piece in pieces]
    if not routes:
        return None
    if garbled := next(filter(None, map(_garbled, dict.fromkeys(lines))), ""):
        raise _not_a_direction(garbled)
    return Answer(routes, _("directions from the entrance"))


def _garbled(line: str) -> str:
    """What would otherwise be passed over: a run with a false letter, or a count as in `D2 R4`."""
    run = _SPOILT_RUN.search(line.rstrip())
    if run and len(run[0]) > _LONGEST_WORD and not _TOKEN.fullmatch(run[0]):
        return run[0][:_LONGEST_HEADING]
    label, tokens = _split(line)
    rest = _ASIDE.sub("", line)[len(label) :]
    if len(tokens) < 2 or words.POSITION.search(line) or re.match(r"\W*\d+[.:)、]", rest):
        return ""
    count = re.search(r"(?<=[^\W\d]) ?(\d{1,9})\W*[^\W\d]", _FILLER.sub(" # ", rest))
    return count[1] if count else ""


def _not_a_direction(text: str) -> Unreadable:
    return Unreadable(_("{text} stands among its directions, and is not one", text=text))


def directions_disagree(routes: Sequence[ClaimedPath], lines: Sequence[str], moves: Moves) -> bool:
    """One path is given as positions, and another is spelt out, between them or on a line of its own."""
    if moves.diagonals or len(routes) > 1:
        return False  # Which letters go with which move, or with which path, is not sure.
    apart = [line for line in lines if _TOKEN.search(line) and not words.POSITION.search(line)]
    runs = [[way.delta for way in run] for _heading, pieces in _sections(apart, moves) for run in pieces]
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(routes[0].positions)]
    same = (steps, steps[::-1], [(-down, -right) for down, right in reversed(steps)])
    named = (name for line in lines if words.POSITION.search(line) for name in _NAMED.findall(line))
    among = [way.delta for name in named for way in directions_in(name, diagonals=False)]
    # They may also say where each move came from.
    if len(among) == len(steps) and len(set(among)) > 1 and among not in (*same, same[2][::-1]):
        return True
    spelt = [run for run in runs if len(set(run)) < len(run)]  # A legend names no direction twice.
    return len(spelt) == 1 and spelt[0] not in same and [step for run in runs for step in run] not in same


def _sections(lines: Sequence[str], moves: Moves) -> Iterator[tuple[str, list[list[Direction]]]]:
    """The runs of moves under each heading."""
    heading, stray, split = "", "", cache(_split)
    pieces: list[list[Direction]] = []
    for line in lines:
        label, tokens = split(line)
        if words.PATH.search(label) or words.SHORTEST.search(label):
            if pieces:
                yield heading, pieces
            heading, pieces = label, []
        runs = [directions_in(token, moves.diagonals) for token in tokens]
        whole = [direction for run in runs for direction in run]
        if whole and label and _is_remark(label, whole, moves):
            continue
        if stray and len(whole) == 1 and pieces:
            raise _not_a_direction(stray)
        amid_moves = pieces and len(pieces[-1]) == 1 and not whole
        stray = line.strip() if amid_moves and _LONE_WORD.fullmatch(line) else ""
        if len(runs) > 1 and all(len(run) > 1 for run in runs):
            pieces += runs
        elif whole:
            pieces.append(whole)
    if pieces:
        yield heading, pieces


def _split(line: str) -> tuple[str, list[str]]:
    """The words that lead a line, and the directions that end it."""
    line = _ASIDE.sub(lambda aside: "" if re.search(r"\d|^[.!]", aside[0]) else aside[0], line)
    found = list(_TOKEN.finditer(line))
    if not found:
        return line[:_LONGEST_HEADING], []
    if any(token[0][0] not in ARROWS for token in found) or words.POSITION.search(line):
        found = [token for token in found if token[0][0] not in ARROWS]  # They only join the others.
    tokens: list[str] = []
    rest = len(line)
    for token in reversed(found):
        gap = line[token.end() : rest]
        if words.LETTER.search(_FILLER.sub("", gap)) or re.search(r"[#*=:?\ufffd]|\.\.", gap):
            break
        tokens.append(token[0])
        rest = token.start()
    label = line[:rest] if re.search(r"[^\W\d_]|[#*]|\.\.", _FILLER.sub("", line[:rest])) else ""
    if _GARBLED_START.search(label):
        return line, []
    # A sentence may end in "right" or "see" by chance.
    if label and not re.search(r"[:=][\W\d]*$", label) and not (words.PATH.search(label) and _plain(tokens)):
        return line, []
    return label, tokens[::-1]


def _plain(tokens: Sequence[str]) -> bool:
    return len(tokens) > 1 or any(len(token) > 1 and token == token.upper() for token in tokens)


def _is_remark(label: str, directions: Sequence[Direction], moves: Moves) -> bool:
    """A legend, a trace, or the order in which directions are tried."""
    if sorted(directions) == sorted(moves.order) and not re.search(r"(?i)path|route|路", label):
        return True
    return not words.PATH.search(label) and any(
        kind.search(label) for kind in (words.ORDER, words.ENDS, words.TRACE)
    )
