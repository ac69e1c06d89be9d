"""What words near a grid say about it: `start = (0, 0)`, `(3,4) is the exit`, `1 is wall`."""

import re
from collections.abc import Callable
from dataclasses import replace

from game.formats.grid import Counting, Grid, Stated
from game.formats.symbols import symbol_for
from game.i18n import _
from game.maze import Position

_WORDS = {
    "S": "start(?:ing)?|entrance|entry|begin|source|src|origin|rat|mouse|player|入口|起点|起始点?",
    "E": "exit|end(?:ing)?|goal|finish|target|destination|dest|dst|cheese|出口|终点|目标",
    "#": "wall|obstacle|blocked|barrier|墙壁?|障碍物?",
    ".": "path|open|free|floor|empty|passage|road|通路|通道|空地|路|可以?[走通]",
}
_OPENS = r"(?=[\": ]{0,3}[(\[])"
_END = rf"(?<![a-z])(?:(?P<entrance>{_WORDS['S']}|from{_OPENS}|从)|{_WORDS['E']}|to{_OPENS}|到)s?"
_AXIS = r"(?:row|column|col|[rcxyij])"
_VERB = r"(?:[=:-]>?|is|are|means|marks|for|represents?|denotes?|indicates?|表示|代表|为|是) ?(?:an? |the )?"
_IS = r"[^\w<>!+-]{1,6}+"  # After an axis. `ROW - 2` and `x < 0` give no position.
_PAIR = (
    rf"(?:(?P<axis>{_AXIS}){_IS})?(?P<a>\d{{1,9}}+)(?:\.0++)?+\W{{1,30}}+"
    rf"(?(axis)(?:(?:int )?(?:[a-z]{{1,8}}?[_.]{{0,2}})?{_AXIS}{_IS})?)(?P<b>\d{{1,9}}+)"
)
_PLACE = r"(?:point|pos|cell|node|coord|loc|state|(?:make_)?pair)[a-z]*+"  # As a word, or as a type.
_FILLER = rf"(?:[ _]?(?:{_PLACE}|is|at|坐标|位置|为|是|在)){{0,3}}+"
_GAP = rf"(?:[^\w\n-][^\w-]{{0,30}}+(?:new )?(?:(?:{_PLACE}|int)\W{{1,5}}+|_)?|_?(?={_AXIS}))"
_WORD_FIRST = re.compile(_END + _FILLER + _GAP + _PAIR)
_PAIR_FIRST = re.compile(rf"(?<![\w.]){_PAIR}[^\w\n]{{0,8}}?(?:{_VERB})?{_END}(?![a-z_])")
_TUPLE = r"[(\[]\s*+\d++,\s*+\d++\s*+[)\]]"
_REWORDINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    # Python's two names at once, the arguments of a call, a list of exits, and bare initials.
    (rf"\b(\w{{3,9}}), ?(\w{{3,11}}) ?= ?({_TUPLE}), ?(?=\()", r"\1 \3 \2 "),
    (rf"\((?:maze|grid|\w), ?({_TUPLE}), ?({_TUPLE})\)", r" start \1 end \2"),
    (rf"(?:exit|goal|end)s\W{{1,30}}?((?:{_TUPLE},?\s*+)++)", lambda m: re.sub(r"[(\[]", "exit (", m[1])),
    (r"(?<![\w.])(?:(s)|[egt]) ?[:=]? ?(?=\(\d)", lambda found: "start " if found[1] else "exit "),
    # The same without brackets: `sx = 3, sy = 0`, `e.x = 3; e.y = 0`, and 第3行第1列.
    (r"\b(?:(s)[_.]?|[egt]_?|e\.)(?=[xri] ?= ?\d)", lambda found: "start " if found[1] else "exit "),
    (r"第?(\d{1,9}+)行\W?第?(\d{1,9}+)列", r"(row \1, col \2)"),
)
# Positions that are not called ends: `x1 = 3, y1 = 0`, `(3, 0)`, `dfs(3, 0)`, `find_path(maze, 3, 0, 5, 5)`.
_KEYED = rf"(?<![a-z])(?P<axis>x|row|[sd]r|r\d)[\dise]?{_IS}(?P<a>\d{{1,4}})[^\w|]{{1,30}}+"
_KEYED += rf"(?:and |\w{{1,9}}[_.])?(?:y|col|[sd]c|c\d)[\dise]?{_IS}(?P<b>\d{{1,4}}+)"
_SEARCH = r"(?:path|solve|search|[bd]fs|way|walk|traverse)\w{0,20}+\((?:[a-z]\w*+, ?)?"
_BRACKETED = rf"(?:(?:(?<![\w\])(])|(?<=point)|\b(?:st|ed))[(\[{{]\s*+|{_SEARCH}(?=[01], ?[01]\)))"
_BRACKETED += r"(?P<axis>)(?P<a>\d{1,4}),\s*+(?P<b>\d{1,4})\s*+[)\]}]"
_TESTED = r"\[(?P<axis>)(?P<a>\d{1,4})\]\[(?P<b>\d{1,4})\] ?=="
_NAMELESS = [re.compile(pattern) for pattern in (_KEYED, _BRACKETED, _TESTED)]
_FOUR = re.compile(
    rf"(?:{_SEARCH}|\((?:maze|grid), ?|\w ?= ?)" + ", ?".join([r"(\d{1,4}+)"] * 4) + r"(?!,? ?\d)"
)
# Sizes, tables of steps, and colours.
_NO_POSITIONS = re.compile(
    r"(?:size|shape)\W++\d++|(?:[(\[{] ?-?[01], ?-?[01] ?[)\]}],?\s*+){4}"
    r"|\((?=[\d, ]{0,10}\d{3})\d++, ?\d++, ?\d++\)"
)
_SUBSCRIPTS = re.compile(r"\[[\w.>-]{0,20}?([xy])\d?\]\[[\w.>-]{0,20}?(?!\1)[xy]\d?\]")
# Ends that may be no corners, in words that are not understood.
_ALLUSION = re.compile(
    rf"{_END}(?![a-z]{{4}}).{{0,24}}?(?:top.right|bottom.left|右上|左下)"
    rf"|(?:{_WORDS['S']}|{_WORDS['E']})\W{{1,6}}"
    r"(?:\d++, ?[a-z][^,\n]{0,20}-|[a-z][^,\n]{0,20}- ?\d, ?\d)"  # Such as (0, n - 1).
    rf"|\]\[(?![01]\])\d++\] ?= ?\d\W{{1,9}}(?:{_WORDS['S']}|{_WORDS['E']})"
    r"|\]\[\d++\] ?= ?['\"][seg]"  # A mark that is set later.
    r"|\"(?:start|goal|end)\": ?[1-9]\d*+[,}]"  # An index.
    rf"|\b(?:{_WORDS['S']}|{_WORDS['E']}|[se])[_.]?{_AXIS} ?= ?"
    r"[a-z][\w.()]{0,20}+ ?(?:- ?[3-9]|/+ ?\d)"  # Such as end.x = n - 3.
    r"|(?:path|solve|[bd]fs)\((?!0, ?0|1, ?1)\d++, ?\d"  # A search that begins elsewhere.
    r"|(?:^ *+(?:#|//) ?[a-z]++\W{1,3}\d++[ ,]++\d++\W*?$\n?){2}",  # Comments in another language.
    re.MULTILINE,
)
_TERM = r" ?([a-z\d_.]{1,30}+(?:\[\d\]|\([\w\[\]]{0,30}+\))?) ?((?:-|/+) ?\d++)? ?"
_WORKED_OUT = re.compile(rf"(?:{_END}{_FILLER}{_GAP}(?<=[(\[{{])|{_SEARCH}\d, ?\d,){_TERM},{_TERM}[)\]}}]")
_LETTER = re.compile(r"[^\W\d]")
_OUR_COMMENT = re.compile(r"# entrance \(\d++ \d++\)", re.IGNORECASE)
# Outside comments, `walls = 0` and `cell == 1` are code. Only a constant such as WALL names a symbol.
_CODE = re.compile(r"((?:#|//|/\*).*+)|(?:\b(?=\w*?[a-z])\w++ *+|\bWALLS *+|=)= *+\S++")
_SUM = r" ?(\w{1,30}+(?: ?\+ ?\w{1,30}+)?) ?"
_DECLARATION = re.compile(rf"\[{_SUM}(?:\] ?\[|\*|,){_SUM}\]\s{{0,9}}=?\s{{0,40}}\{{")
_RESHAPE = re.compile(rf"reshape\(\(?{_SUM},{_SUM}\)")
_CONSTANT = re.compile(r"\b([A-Za-z_]\w{0,29}+)\"?[\s=:]{1,9}+([0-9]{1,9})\b")
_SYMBOL = r"""(?<![\w.])['"]?(-?\d{1,4}|\S)['"]?(?![a-z\d]|\.\d)"""
_MEANS = {tile: rf"""{_SYMBOL}'?s? ?{_VERB}(?:{words})(?!['"]? ?[=:])""" for tile, words in _WORDS.items()}
_MEANS["#"] += rf"|(?:(?:{_WORDS['#']})s?\"? ?{_VERB}){_SYMBOL}(?! ?[=:])"
_MARK = r"(?![01(\[{])" + _SYMBOL + r"(?! ?[=:]|[ ,]++\d|[一-鿿])"
_MEANS |= {end: rf"{_MEANS[end]}|(?<![a-z])(?:{_WORDS[end]})\"? ?{_VERB}{_MARK}" for end in "SE"}
_LEGENDS = {tile: re.compile(pattern, re.IGNORECASE | re.ASCII) for tile, pattern in _MEANS.items()}


def with_phrases(grid: Grid, words: str, program: bool = False, case: tuple[int, int] = (0, 1)) -> Grid:
    """`case` is the grid's index and their number, if the words speak of several."""
    words = _as_assignments(words)
    prose = _CODE.sub(r"\1", words) if program else words
    roles: dict[str, str] = {}
    for tile, pattern in _LEGENDS.items():
        named = {symbol_for(match[match.lastindex or 0]) for match in pattern.finditer(prose)}
        if len(named) == 1 or not named >= {"0", "1"}:
            roles |= {symbol: tile for symbol in named if symbol not in roles or tile == "#"}
    stated = _stated(_NO_POSITIONS.sub("", words.lower()), case, program and '"x"' not in words)
    if program or _OUR_COMMENT.search(words):
        stated = stated._replace(counting=Counting.FROM_ZERO if program else Counting.OURS)
    if _ALLUSION.search(words.lower()) or _works_out_an_end(words.lower(), grid):
        stated = stated._replace(unclear=_("what the file says of its ends was not understood"))
    return replace(grid, roles=roles | dict(grid.roles), stated=stated)


def _works_out_an_end(words: str, grid: Grid) -> bool:
    """Such as `{M - 3, N}`. But `(m - 1, n - 1)` is the corner, and so is `(m - 2, n - 2)` inside a wall."""
    corners = ("", "-1", "-2") if len(set(grid.rows[-1].cells)) == 1 else ("", "-1")
    for _entrance, row, row_less, col, col_less in _WORKED_OUT.findall(words):
        less = {row_less.replace(" ", ""), col_less.replace(" ", "")}
        if row.isdecimal() != col.isdecimal() or len(less) > 1 or less.isdisjoint(corners):
            return True
    return False


def _as_assignments(words: str) -> str:
    """`#define WALL 0`, `sx, sy = 3, 0` and `setStart(3, 0)` each give a name its value."""
    words = re.sub(r"#define (\w++) ++", lambda found: f"{found[1].upper()} = ", words)
    words = re.sub(r"\b(\w{1,20}+), ?(\w{1,20}+) ?= ?(\d++), ?(\d++)", r"\1 = \3, \2 = \4", words)
    return re.sub(r"(?<=\bset)(?=[A-Z])", " ", words)


def _stated(words: str, case: tuple[int, int], code: bool) -> Stated:
    found = _positions(words)
    entrances = list(map(_row_first, _own([end for end in found if end["entrance"]], *case)))
    exits = tuple(map(_row_first, _own([end for end in found if not end["entrance"]], *case)))
    if not exits and (pair := _nameless(words)) and entrances[:1] in ([], [pair[0]]):
        turned = _turned(list(_NAMELESS[0].finditer(words)), words, code)
        return Stated(pair[0], pair[1:], turned=turned, incidental=not entrances)
    entrance = entrances[0] if entrances else None
    return Stated(entrance, exits, turned=_turned(found, words, code), disputed=len(set(entrances)) > 1)


def _turned(ends: list[re.Match[str]], words: str, code: bool) -> tuple[bool, ...]:
    """In `code`, x is the row as often as the column. `maze[x][y]` or `maze[y][x]` tells which."""
    if not code or all(end["axis"] != "x" for end in ends):
        return (False,)
    return tuple({first == "x" for first in _SUBSCRIPTS.findall(words)}) or (False, True)


def _own(ends: list[re.Match[str]], index: int, count: int) -> list[re.Match[str]]:
    """One each, if there are as many as grids. Those that are commented out count only if all are."""
    ends = [end for end in ends if _before(end).strip() not in ("#", "//")] or ends
    return ends[index : index + 1] if len(ends) == count else ends


def _before(found: re.Match[str]) -> str:
    """What precedes it on its line."""
    return found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]


def _nameless(words: str) -> tuple[Position | None, Position] | None:
    """Just two positions are the ends, whatever they are called. One that a search tests for is its exit."""
    found = [each for pattern in _NAMELESS for each in pattern.finditer(words)]
    given = [_row_first(each) for each in found if "==" not in each[0]]
    given += [(int(four[at]), int(four[at + 1])) for four in _FOUR.findall(words) for at in (0, 2)]
    tested = sorted(_row_first(each) for each in found if "==" in each[0])
    ends = list(dict.fromkeys(given + tested))
    if not any(max(end) > 1 for end in ends):  # Those may be steps.
        return None
    if len(ends) == 2:
        return ends[0], ends[1]
    return None if given or ends[1:] else (None, ends[0])


def _row_first(end: re.Match[str]) -> Position:
    first, second = int(end["a"]), int(end["b"])
    return (second, first) if (end["axis"] or "r")[0] in "xc" else (first, second)


def declared_size(heading: str, source: str, anywhere: bool) -> tuple[int, int] | None:
    """From `maze[M+2][N+2] = {` in an array's heading; `anywhere`, from reshape or names such as `width`."""
    constants = {name: int(value) for name, value in reversed(_CONSTANT.findall(source))}
    named = {name.lower(): name for name in constants}
    sides = [named.get("rows") or named.get("height", "")]
    sides += [named.get("cols") or named.get("columns") or named.get("width", "")]
    found = _DECLARATION.findall(heading)[-1:] + ([*_RESHAPE.findall(source), sides] if anywhere else [])
    terms = [re.findall(r"\w+", part) for part in found[0]] if found else [[]]
    if not all(terms) or not all(term in constants or term.isdecimal() for part in terms for term in part):
        return None
    rows, cols = (sum(constants[term] if term in constants else int(term) for term in part) for part in terms)
    return (rows, cols) if rows and cols else None


def gives_end(line: str) -> bool:
    return bool(_LETTER.search(line, 0, 200) and _positions(_as_assignments(line[:200]).lower()))


def is_legend(line: str) -> bool:
    return any(pattern.search(line[:2000]) for pattern in _LEGENDS.values())


def _positions(words: str) -> list[re.Match[str]]:
    """Whichever comes first, the word or the position, does so throughout."""
    for pattern, wording in _REWORDINGS if re.search(r"[(\[=行]", words) else ():
        words = re.sub(pattern, wording, words)
    if not re.search(_END, words):
        return []
    ways = [list(_WORD_FIRST.finditer(words)), [m for m in _PAIR_FIRST.finditer(words) if "\n" not in m[0]]]
    ways[1] = [m for m in ways[1] if re.match(r"\W*+$|.*\($", _before(m))]
    return max(ways, key=lambda found: (len(found), bool(found) and -found[0].start()))
