"""What an answer says in words: that there is a path, that there is none, or how many there are."""

import re
from collections.abc import Iterable

from game.teaching.homework.words import LETTER, PATH, POSITION, SHORTEST, TRACE, any_of

_WAY = "path|route|solution|way|exit"
_DENIAL = any_of(
    r"(?:no|(?:not|n't|isn't)(?: have| contain)? (?:an?|any))\s+"
    rf"(?:(?!(?:on|in|for|of|at) )\w+\s+){{0,2}}(?:{_WAY}|answer)"
    rf"|(?:{_WAY})\b(?!\.\w).{{0,40}}(?:not|n't)\s+(?:be\s+)?(?:found|exist|reach)"
    r"|(?:cannot|can't|can not|couldn't|could not|unable to|failed to)\s+(?:be\s+)?"
    rf"(?:reach|solve|escape|get out|find.{{0,12}}(?:{_WAY}))"
    r"|unreachable(?! (?:cell|block|node|code))|unsolvable|impossible|not (?:solvable|reachable)|no_?path",
    r"(?:没有?|找不到|未找到|未能找到|不存在|无法找到)(?!有?(?:障碍|墙|输入|重复|回路|环路))"
    r"(?:[^,;:。]|, ?\d){0,30}(?:路|解|出口)"
    r"|无(?:可行|有效)?(?:解|路|通路|出路)|(?:路径|通路)(?:不存在|未找到)"
    r"|(?:无法|不能|不可)(?:到?达(?!的)|走出|走通)|走不[出通]|迷宫不通|寻路失败",
)
_BARE_DENIAL = re.compile(r"\s*(?:(.*)[:=])?\s*(?:-1|no|none|null|false|not found|\[\]|无)[.!。]*\s*", re.I)
_LENGTH = any_of("length|steps|distance|found", "长度|步数|距离")
_SUCCESS = any_of(
    r"(?:path|route|solution) (?:was |is )?found|found (?:an?|the) (?:\w+ )?(?:path|route|solution)",
    "找到了?(?:一条)?(?:路径|通路)|路径已找到|(?<!所)有解",
)
_COUNT = any_of(
    r"(?<![\d.])(\d{1,9}) (?:paths|routes|solutions|path found|solution found)"
    r"|(?:total|number of) (?:paths|routes|solutions)(?: found| is)?[ :=]+(\d{1,9})\W*$"
    r"|(?:paths|routes|solutions) found[ :=]+(\d{1,9})\W*$",
    r"(?:^|共有?|找到了?|有) ?(\d{1,9}) ?条|路径[总条]?数[量目]?[为是]?[ :=]*(\d{1,9})",
)
# "Prints -1 if there is no path", "no more paths", a legend, a system's error message, and a line of source.
_NO_CLAIM = any_of(
    r"if\b|when\b|means|more\b|other|further|shorter|yet\b|so far|legend|specified\W*$|given in|file"
    r"|exception(?!: no )|traceback|module|attribute|member|(?:print\w*|puts|write\w*) ?\(|cout",
    "如果|若|表示|则|是否|有没有|更多|更短|其他|其它|别的|指定的?路径|文件",
)
_DEAD_END = any_of(
    r"this way|from here\W*$|(?<=[,;.]) ?(?:go(?:ing)? back|backtrack|pop)",
    r"[,;] ?(?:回溯|回退|退回|退栈|出栈)",
)
_LONGEST_REMARK = 300


def denies_a_path(line: str) -> bool:
    if not _may_claim(line):
        return False
    if bare := _BARE_DENIAL.fullmatch(line):
        return not bare[1] or bool(PATH.search(bare[1]) or _LENGTH.search(bare[1]))
    if _DEAD_END.search(line) or (TRACE.search(line) and POSITION.search(line)):
        return False
    return bool(_DENIAL.search(line)) or _count_in(line) == 0


def affirms_a_path(line: str) -> bool:
    """With a colon it may be a mere label, printed whatever follows."""
    return _may_claim(line) and ":" not in line and bool(_SUCCESS.search(line)) and not denies_a_path(line)


def stated_count(lines: Iterable[str]) -> int | None:
    """The last, since a program may count as it goes."""
    counts = [_count_in(line) for line in lines if _may_claim(line) and not SHORTEST.search(line)]
    return next((count for count in reversed(counts) if count is not None), None)


def _may_claim(line: str) -> bool:
    is_remark = len(line) <= _LONGEST_REMARK and (LETTER.search(line) or _BARE_DENIAL.fullmatch(line))
    return bool(is_remark) and not _NO_CLAIM.search(line)


def _count_in(line: str) -> int | None:
    return int(next(filter(None, found.groups()))) if (found := _COUNT.search(line)) else None
