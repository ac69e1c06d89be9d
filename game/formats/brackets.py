"""The bracketed lists in a program's source, in whatever language, without running any of it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from game.errors import UserError
from game.formats.limits import MAX_BRACKETS, MAX_NESTING
from game.formats.text import Text
from game.i18n import _

# Values come in runs, quoted symbols included: a token for each of 16 million would be too slow.
_TOKEN = re.compile(
    r"""(?P<values>(?:[^\[\]{}()"'/#%]++|"[^"]"|'[^']'|[#%](?=[,\]])|/(?![/*]))++)
    |(?P<open>[\[{(])|(?P<close>[\]})])
    |(?P<string>"[^"]*+"|'[^']*+')
    |(?P<unfinished>/\*(?:[^*]|\*(?!/))*+$)
    |(?P<comment>/\*.*?\*/|(?://|[#%]).*+)""",
    re.VERBOSE,
)


class Piece(NamedTuple):
    line: int
    text: str


@dataclass
class Bracket:
    line: int
    opening: str = ""
    begins_line: bool = False
    values: list[Piece] = field(default_factory=list)
    strings: list[Piece] = field(default_factory=list)
    inner: list["Bracket"] = field(default_factory=list)
    closed: bool = False


def parse(text: Text) -> Bracket:
    """The whole file, as if it were in brackets itself. Empty pairs are left out."""
    stack = [Bracket(1, closed=True)]
    count = 0
    in_comment = False
    for number, line in text.numbered(0, 0.4):
        if in_comment:
            _comment, end, line = line.partition("*/")
            in_comment = not end
        for index, token in enumerate(_TOKEN.finditer(line)):
            kind, top = token.lastgroup, stack[-1]
            if kind == "values":
                if token[0].strip(" \t,"):
                    top.values.append(Piece(number, token[0]))
            elif kind == "string":
                top.strings.append(Piece(number, token[0][1:-1]))
            elif kind == "open":
                stack.append(Bracket(number, token[0], index < 2 and not line[: token.start()].strip(" \t-")))
                top.inner.append(stack[-1])
            elif kind == "close" and len(stack) > 1:
                stack.pop().closed = True
                if not (top.values or top.strings or top.inner):
                    stack[-1].inner.pop()
            in_comment = kind == "unfinished"
            count += kind != "values" or index > 0
            _check_limits(number, len(stack) - 1, count)
    return stack[0]


def _check_limits(line: int, depth: int, count: int) -> None:
    if depth > MAX_NESTING:
        raise UserError(
            _("line {line}: brackets are nested more than {most} deep", line=line, most=MAX_NESTING)
        )
    if count > MAX_BRACKETS:
        raise UserError(
            _(
                "line {line}: the file has over {most} brackets, strings and comments",
                line=line,
                most=MAX_BRACKETS,
            )
        )
