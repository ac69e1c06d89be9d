"""Cuts what a program printed into lines, and each line into tokens.

A line's shape has one character for each token, so the grammar of a form is a pattern over shapes:

    p  a position: (1,2), r1c2      n  a whole number        d  a direction: E, DDRR, west, 东
    x  a spoilt one: (?,2)          f  a false one: 3.5, ?   a  arrows: → ↓ ^ v < >
    i  an index: 3: 3. Step 3       w  a word                g  a word of going: go, then, 向
    >  a link: -> -                 s  any other symbol      , : ( ) . |  themselves, or their like
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from game.i18n import _
from game.teaching.homework import words
from game.teaching.homework.answer import Unreadable

MAX_LINES = 250_000

NUMBER = r"-?\d{1,18}(?:\.0+(?!\d))?"
COMPASS_WORD = "north|south|east|west|up|down|left|right"
_ROW, _COL = (
    rf"""['"]?(?:{name})['"]?\s?[=:]?\s?"""
    for name in ("row|[行横](?:号|坐标)?|[rxi]", "col(?:umn)?|[列纵](?:号|坐标)?|[cyj]")
)
_BETWEEN = r"(?:\s{0,4}[,;、]\s{0,4}|\s{1,4})"
_FALSE = r"(?:\d{1,40}\.\d+(?:e[-+]?\d+)?|[?\ufffd]{1,3}|%d|(?:none|null|nan|undefined)\b)"
_ANY = rf"(?:-?{_FALSE}|-?\d{{1,40}})"
_KINDS = {
    "p": rf"[(\[{{<【]\s{{0,4}}(?:{_ROW})?{NUMBER}{_BETWEEN}(?:{_COL})?{NUMBER}"
    rf"(?:{_BETWEEN}[^\s()\[\]{{}}<>,]{{0,12}}(?:, ?[^\s\d()\[\]{{}}<>,]{{1,5}})?)?\s{{0,4}}[)\]}}>】]"
    rf"|{_ROW}{NUMBER}{_BETWEEN}?{_COL}{NUMBER}(?:{_BETWEEN}d(?:ir?)?[=:]{NUMBER})?|\[{NUMBER}\]\[{NUMBER}\]"
    rf"|第?{NUMBER}\s?行{_BETWEEN}?第?{NUMBER}\s?列",
    "x": rf"[(\[] ?(?:{_ANY}? ?, ?{_ANY}?|{_ANY} {_ANY})(?:, ?{_ANY})? ?[)\]]",
    "i": r"(?:step ?|#)\d{1,9}\b:?|第 ?\d{1,9} ?[步条]:?|\d{1,9}(?: ?:|[.)、](?=\s+\S|[^\d\s]))",
    "n": r"(?:(?<![\w)\]-])-)?\d{1,18}(?:\.0+)?(?!\.?\d)",
    "f": rf"{_FALSE}|\d+",
    "link": r"<?[-=]{1,20}>+|<[-=]+|-+|—+",
    "a": r"[←-↙⬆➡⬇⬅]+|(?:[<>^]|v(?![a-uw-z]))+",
    "w": r"[a-z]+(?:-(?:east|west|left|right))?|[^\W\d_a-z]+",
    "s": r"""[^\s'"]""",
}
_TOKEN = re.compile(
    r"\s*+(?:" + "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()) + r"""|['"]|$)""",
    re.IGNORECASE,
)
_PUNCTUATION = dict(zip(",;、/:=([{)]}.!。|│", ",,,,::((()))...||", strict=True))
_GOING = "go|going|move[ds]?|moving|walk|steps?|then|and|to|the|(?:[第步向往走再到格]|移动)+"
_DIRECTION = re.compile(
    rf"(?i:(?:{COMPASS_WORD})(?:-?(?:{COMPASS_WORD}))?)|[NESW]+|[UDLR]+|[nesw]+|[udlr]+"
    r"|(?:[步向往走再]|移动|[东南西北上下左右])*[东南西北上下左右](?:走|移动)?(?:一[步格])?"
)

# Colour codes, byte-order marks, emoji selectors and Python's prompt.
_UNSEEN = re.compile(r"\x1b\[[\d;?]{0,20}[A-Za-z]|[\ufeff\ufe0f\u200b]|^>>>(?= *\r?$| [^<>^v])", re.MULTILINE)
_NUMPY = re.compile(r"np\.int\d\d\((-?\d{1,18})\)")
_INDENTED_PAIR = re.compile(r"\[\r?\n\s{0,40}(\d{1,9}),\s{0,40}(\d{1,9})\s{0,40}\]")
_TRACEBACK = re.compile(r"^Traceback\b.*(?:\n[ \t].*)*(?:\n.*)?", re.MULTILINE)
# With input from a file, what a program prints next lands on the line of its prompt.
_PROMPT = re.compile(rf"(?:{words.PROMPT.pattern})[^:：\n]{{0,80}}[:：](?![ \t]*\r?$)", re.I | re.MULTILINE)
_LINE_END = re.compile(r"\r{0,3}\n|\r|(?<=\]), ?(?=\[(?:[^\[\](),]{1,5},){3})")


class Line(NamedTuple):
    text: str
    shape: str
    tokens: tuple[str, ...]

    def wording(self, start: int = 0, stop: int | None = None) -> str:
        """The words of some of its tokens."""
        part = zip(self.shape[start:stop], self.tokens[start:stop], strict=True)
        return " ".join(token for kind, token in part if kind in "wg")


def split_lines(text: str) -> list[str]:
    """A prompt ends its line, and so does each row of a grid that is printed as one list."""
    text = _TRACEBACK.sub("Traceback", _UNSEEN.sub("", text))
    text = _PROMPT.sub("\\g<0>\n", _INDENTED_PAIR.sub(r"(\1,\2)", _NUMPY.sub(r"\1", text)))
    lines = _LINE_END.split(text, maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise Unreadable(_("it has more than {most} lines", most=MAX_LINES))
    return lines


def tokenise(line: str) -> Line:
    text = unicodedata.normalize("NFKC", line).strip()
    found = [(kind, match[kind]) for match in _TOKEN.finditer(text) if (kind := match.lastgroup)]
    shape = "".join(kind if kind in "pnixfa" else _finer_kind(kind, token) for kind, token in found)
    return Line(text, shape, tuple(token for _kind, token in found))


@lru_cache(maxsize=1024)
def _finer_kind(kind: str, token: str) -> str:
    if kind != "w":
        return ">" if kind == "link" else _PUNCTUATION.get(token, "s")
    if _DIRECTION.fullmatch(token):
        return "d"
    return "g" if re.fullmatch(_GOING, token, re.IGNORECASE) else "w"
