"""Finds what an answer says in words: that there is no path, how long it is, or how many there are."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.teaching.homework import words
from game.teaching.homework.tokens import Line
from game.teaching.homework.words import any_of

_LONGEST_REMARK = 300

# "No path" is a clause made of these words alone, so a sentence about anything else is not one.
_WAY = r"(?:path|route|solution|way|exit|answer|destination|pass)s?"
_OTHER = (
    "(?:sorry|there|it|this|the|that|an?|any|such|maze|labyrinth|grid|rat|mouse|is|are|was|be|has|have"
    "|do|does|did|can|could|to|from|in|of|for|out|through|between|and|at|all|found|find|exists?|contain"
    "|shortest|valid|possible|available|feasible|given|specified|start|starting|source|entrance|entry|end|goal|target"
    f"|finish|point|points|position|cell|reach|get|leads?|leading|bfs|dfs|s|e|a|b|{_WAY})"
)
_NOT = rf"(?:not|unable|failed) (?:{_OTHER} )*?"
_ENGLISH = (
    rf"(?:{_OTHER} )*?(?:no (?:{_OTHER} )*?{_WAY}|there is not an?y? {_WAY}"
    rf"|{_NOT}(?:(?:find|have|contain) (?:{_OTHER} )*?{_WAY}|reach(?:ed|able)?|escape|get out|solvable"
    rf"|be solved|solve \w+ maze)|{_WAY} (?:{_OTHER} )*?{_NOT}(?:found|exists?|possible)"
    rf"|unreachable|unsolvable|impossible|trapped|nopath)(?: {_OTHER})*"
)
_OTHER_ZH = (
    "(?:[此该本中里的从到至了啊是能去]|这个?|当前|迷宫|[入出]口|[起终]点|目标|任何|一条|可以|能够|可[行走通]|有效"
    "|通[往向]|到达|走[出通]|之间|最短|抱歉|对不起|很?遗憾|找到|存在|发现|合适|老鼠|求解|问题|[a-z ])*"
)
_CHINESE = (
    f"{_OTHER_ZH}(?:(?:没有?|无法?|未能?|不存在|找不到|不能|不可){_OTHER_ZH}(?:路[径线]?|[通出道]路|解法?|出口|到?达|走[出通])"
    f"|(?:路径|通路)(?:不存在|未找到)|走不[出通到]|路?不通|(?:寻路|求解|查找|搜索)失败){_OTHER_ZH}"
)
_DENIAL = re.compile(f"{_ENGLISH}|{_CHINESE}")
_BARE_DENIAL = re.compile(r"(?:(.*)[:=])?\s*(?:-1|no|none|null|false|not found|\[\]|无)[.!。]*", re.I)
_NEGATIVE = any_of("no|un|impossible|trapped|fail|cannot|[a-z]+n['’]t", "[没无未不]|失败")
_OF_A_DEAD_END = any_of("no way|^none$", "无路|没有?路(?![径线])|不通")  # Also said on the way to a path.
_ABOUT_SOMETHING_ELSE = any_of(
    r"if\b|when\b|means|legend|file|\w*(?:error|exception)|warning|this way|(?:go(?:ing)? )?back|pop",
    "如果|若|表示|则|是否|文件|错误|异常|回溯|回退|退回|[退出]栈",
)
_SUCCESS = any_of(
    r"(?<!no )(?:path|route|solution) (?:was |is )?found|found (?:an?|the) (?:\w+ )?(?:path|route|solution)",
    "(?<![没未有能法])找到了?(?:一条)?(?:路径|通路)|路径已找到|(?<![所没])有解",
)
_COUNT = any_of(
    r"(?<![\d.])(\d{1,9}) (?:paths|routes|solutions|path found|solution found)"
    r"|(?:total|number of) (?:paths|routes|solutions)(?: found| is)?[ :=]+(\d{1,9})\W*$"
    r"|(?:paths|routes|solutions) found[ :=]+(\d{1,9})\W*$",
    r"(?:^|共有?|找到了?|有) ?(\d{1,9}) ?条|路径[总条]?数[量目]?[为是]?[ :=]*(\d{1,9})",
)
_FIGURE = r"(\d{1,9})(?:\.0+)?(?![.,]?\d| ?[,>-]* ?\d+\b(?! [a-z])| paths)"
_LENGTH = any_of(
    rf"(?:length|distance|steps|moves)(?: [a-z]+){{0,6}}?[ :=]*{_FIGURE}"
    rf"|(?<![\d.])(?<!found in )(\d{{1,9}}) (?:steps?|moves?)\b|shortest path(?: is:?|[ :=]) ?{_FIGURE}\W*$",
    rf"(?:长度?|步数|距离|最短路径)[为是]?[ :=]*{_FIGURE}|(?<![第\d])(?<!第 )(\d{{1,9}}) ?步",
)
_OF_THE_SEARCH = any_of("search|stack|width|maze (?:size|length)|limit|max", "搜索|栈|宽|迷宫的?长")


@dataclass
class Statements:
    denies: bool = False
    dead_end: bool = False  # It says "no way", which is "no path" only if it gives none.
    affirms: bool = False
    count: int | None = None  # The last, since a program may count as it goes.
    lengths: list[int] = field(default_factory=list)


def find_statements(lines: Iterable[Line]) -> Statements:
    said = Statements()
    for line in lines:
        text = _remark(line)
        if not text or _ABOUT_SOMETHING_ELSE.search(text) or words.PROMPT.search(text):
            continue
        if not words.says_shortest(text) and (counts := _figures(_COUNT, text)):
            said.count = counts[0]
        if not _denies(text):
            said.affirms |= ":" not in text and bool(_SUCCESS.search(text))  # With a colon it is a label.
            said.lengths += _lengths(line, text)
        elif _OF_A_DEAD_END.search(text) or line.shape.count("p") == 1:
            said.dead_end = True
        else:
            said.denies = True
    said.denies |= said.count == 0
    return said


def _remark(line: Line) -> str:
    """The line without its positions, if it may state anything."""
    if "w" not in line.shape and "g" not in line.shape:
        return line.text if _BARE_DENIAL.fullmatch(line.text) else ""
    text = re.sub(r"[(\[]\d+[, ]+\d+[, \d]*[)\]]", " ", line.text)
    return text if len(text) <= _LONGEST_REMARK else text[:40] + " … " + text[-40:]


def _denies(text: str) -> bool:
    if bare := _BARE_DENIAL.fullmatch(text):
        return not bare[1] or bool(words.PATH.search(bare[1]) or _LENGTH.search(f"{bare[1]} 1"))
    if not _NEGATIVE.search(text):
        return False
    plain = re.sub("can['’]t|cannot", "can not", text.lower())
    plain = re.sub("n['’]t", " not", plain).replace("'s", " is")
    # What stands before a colon is a label, as in "Unreachable: 0".
    clauses = re.split(r"[,;!。]|\.(?!\w)", plain.rstrip(":").rpartition(":")[2])
    spelt = (re.findall(r"[^\W\d_]+", clause) for clause in clauses)
    return any(len(each) < 16 and _DENIAL.fullmatch(" ".join(each)) for each in spelt)


def _lengths(line: Line, text: str) -> list[int]:
    """Of the path: not of the search, nor of one move."""
    of_a_move = ("d" in line.shape or line.shape.count("p") in (1, 2)) and not words.ROUTE.search(text)
    if of_a_move or words.LOG.search(text) or _OF_THE_SEARCH.search(text):
        return []
    return _figures(_LENGTH, text)


def _figures(pattern: re.Pattern[str], text: str) -> list[int]:
    return [int(next(filter(None, found.groups()))) for found in pattern.finditer(text)]
