"""Answers that give directions: `DDRR`, `E,S,S`, `West West South`, `D2 R4`, `东南南`, `→↓↓`."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise

from game.directions import Direction, Moves
from game.i18n import _
from game.maze import Maze
from game.teaching.homework import words
from game.teaching.homework.answer import Answer, ClaimedPath, Unreadable
from game.teaching.homework.steps import ends_of, moved
from game.teaching.homework.tokens import COMPASS_WORD, Line

_N, _NE, _E, _SE, _S, _SW, _W, _NW = Direction
ARROWS = dict(zip("↑↗→↘↓↙←↖", Direction, strict=True))
SIGNS = ARROWS | {
    sign: direction
    for signs in ("NESW", "URDL", "北东南西", "上右下左", "^>V<", "⬆➡⬇⬅")
    for sign, direction in zip(signs, (_N, _E, _S, _W), strict=True)
}
# What follows any colon: a lead, the moves, and perhaps a remark. "Start -> R -> D -> End (2 moves)".
_MOVES = re.compile(
    r"(?P<lead>[^d]{0,40}w[i.]?|)(?P<moves>[ing,>(]*+[da][dainfg,>()]*?)"
    r"(?:[>a]w|[,(]n\)?|[,(.]n?[gw][^d]{0,40})?[.)]{0,4}"
)
_SPOILT_RUN = re.compile(r"(?=.{6})(?:[NESW]*+[A-Z][NESW]*+|[UDLR]*+[A-Z][UDLR]*+)")
_LEGEND = words.any_of("order|priority|legend|key|tried", "顺序|次序|优先|图例|表示")
_MOST_MOVES = 1_000_000

Tokens = list[tuple[str, str]]  # The kind and the text of each direction and number.


@lru_cache(maxsize=256)
def directions_in(token: str, diagonals: bool) -> tuple[Direction, ...]:
    """With diagonals, two signs on their own, such as `SE` or `右下`, are one move."""
    initials = re.sub(COMPASS_WORD, lambda word: word[0][0], token, flags=re.IGNORECASE)
    found = tuple(SIGNS[sign] for sign in initials.upper() if sign in SIGNS)
    spelt_out = initials != token
    if len(found) == 2 and (spelt_out or diagonals) and token[0].isalpha():
        down, right = (one + other for one, other in zip(found[0].delta, found[1].delta, strict=True))
        if abs(down) == abs(right) == 1:
            return (Direction.of(down, right),)
    return found


def read_directions(lines: Sequence[Line], maze: Maze, moves: Moves) -> Answer | None:
    start, exits = ends_of(maze)

    def arrives(run: Sequence[Direction]) -> bool:
        return list(accumulate(run, moved, initial=start))[-1] in exits

    routes = []
    for heading, rows in _sections(lines):
        runs = _runs(rows, moves)
        whole = [direction for run in runs for direction in run]
        # Runs are paths of their own, or one path that is wrapped or spaced out.
        if not any(len(run) > 1 and arrives(run) for run in runs):
            runs = [whole]
        called_path = words.ROUTE.search(heading)
        is_legend = len(set(whole)) == len(whole) in (4, 8) and not called_path
        if not is_legend and (len(whole) > 2 or called_path or arrives(whole) or not heading):
            walks = (list(accumulate(run, moved, initial=start)) for run in runs)
            routes += [ClaimedPath(walk, called_shortest=words.says_shortest(heading)) for walk in walks]
    if routes and (spoilt := next(filter(None, map(_spoilt, lines)), "")):
        raise _not_a_direction(spoilt)
    return Answer(routes, _("directions from the entrance")) if routes else None


def _sections(lines: Sequence[Line]) -> Iterator[tuple[str, list[Tokens]]]:
    """The lines of moves under each heading."""
    heading, remark = "", ""
    rows: list[Tokens] = []
    for line in lines:
        label, tokens = _split(line)
        if rows and (words.PATH.search(label) or words.says_shortest(label) or (label and tokens)):
            yield from _unless_ornament(heading, rows)
            heading, rows = "", []
        if not tokens:
            heading, remark = heading if rows else label or heading, label or remark
            continue
        if remark and rows and len(rows[-1]) == len(tokens) == len(directions_in(tokens[0][1], True)) == 1:
            raise _not_a_direction(remark)  # It may take a move back.
        heading, remark = label or heading, ""
        rows.append(tokens)
    yield from _unless_ornament(heading, rows)


def _unless_ornament(heading: str, rows: list[Tokens]) -> Iterator[tuple[str, list[Tokens]]]:
    """Rows of `>` or `^` also make prompts and banners, and point at errors."""
    rows = [row for row in rows if any(kind == "d" for kind, _token in row)] or rows
    signs = {sign for row in rows for kind, token in row if kind != "n" for sign in token}
    ornament = (signs <= set("<>") or signs <= set("^v")) and not words.PATH.search(heading)
    under_a_log = heading.endswith(":") and _is_aside(heading)
    if rows and not ornament and not under_a_log:
        yield heading, rows


def _is_aside(label: str) -> bool:
    return not words.PATH.search(label) and bool(_LEGEND.search(label) or words.VISITS.search(label))


def _split(line: Line) -> tuple[str, Tokens]:
    """The words that lead a line, and the moves that end it."""
    shape = line.shape
    # A remark after the moves may have a colon of its own.
    colons = (shape.rfind(":") + 1, shape.find(":") + 1) if "d" in shape or "a" in shape else ()
    found = next(filter(None, (_MOVES.fullmatch(shape, colon) for colon in colons)), None)
    if not found:
        return line.text if "w" in shape or "f" in shape or shape.endswith(":") else "", []
    start, stop = found.span("moves")
    label = line.wording(found.pos if found["lead"] else 0, start)
    wanted = "dn" if "d" in found["moves"] else "a"  # Beside words, arrows only link them.
    tokens = [(shape[at], line.tokens[at]) for at in range(start, stop) if shape[at] in wanted]
    return (label, tokens) if _are_moves(label, shape[: start + 1], tokens) else (line.text, [])


def _are_moves(label: str, lead: str, tokens: Tokens) -> bool:
    """A sentence may end in "right" or "see" by chance, and a menu numbers the four directions."""
    first = tokens[0][1]
    plain = len(tokens) > 2 or (len(first) > 1 and first == first.upper())
    opens = bool(re.search(r"[:i].$|[>a]$", lead))
    if lead == "i" and len(set(tokens)) == len(tokens) == 4:
        return False
    if words.PATH.search(label):
        return plain or opens
    return len(lead) == 1 or (plain and opens and not (_is_aside(label) or words.LOG.search(label)))


def _runs(rows: Sequence[Tokens], moves: Moves) -> list[list[Direction]]:
    """The stretches that might each be a path: a line, or a word such as DDRR."""
    tokens = [token for row in rows for token in row]
    letters = {token.upper() for _kind, token in tokens}
    if (compass := letters & set("NESW")) and letters & set("UDLR"):
        raise _not_a_direction(min(compass))
    ways = [[directions_in(token, moves.diagonals) for kind, token in row if kind != "n"] for row in rows]
    numbers = [int(float(token)) for kind, token in tokens if kind == "n"]
    if numbers and min(map(len, chain(*ways))) == 1:
        return [_counted("".join(kind for kind, _token in tokens), [*chain(*ways)], numbers)]
    return [list(run) for row in ways for run in (row if min(map(len, row)) > 1 else [chain(*row)])]


def _counted(shape: str, ways: Sequence[Sequence[Direction]], numbers: Sequence[int]) -> list[Direction]:
    """Each move has a number: how often it is made, or else its place in the path."""
    counts_up = len(numbers) > 1 and numbers[0] < 2 and all(b == a + 1 for a, b in pairwise(numbers))
    repeats = any(one == other for one, other in pairwise(ways))
    regular = re.fullmatch("(dn)+|(nd)+", shape) and max(map(len, ways)) == 1
    if not regular or (counts_up and not repeats and len(ways) > 2) or sum(map(abs, numbers)) > _MOST_MOVES:
        raise _not_a_direction(str(numbers[0]))
    counts = [1] * len(ways) if counts_up and repeats else numbers
    return [way[0] for way, count in zip(ways, counts, strict=True) for _each in range(count)]


def _spoilt(line: Line) -> str:
    """What would otherwise be passed over: a run of moves with a false letter."""
    if found := re.search("df(?=d)", line.shape):
        return line.tokens[found.end() - 1]
    return line.tokens[-1] if line.shape.endswith("w") and _SPOILT_RUN.fullmatch(line.tokens[-1]) else ""


def _not_a_direction(text: str) -> Unreadable:
    return Unreadable(_("{text} stands among its directions, and is not one", text=text[:80]))
