"""The words, in English and Chinese, by which the remarks round an answer are told from the answer."""

import re


def _any_of(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{english})|{chinese}", re.IGNORECASE)


LETTER = re.compile(r"[^\W\d_]")
PATH = _any_of(
    "path|route|solution|result|answer|output|moves|directions", "路径|路线|通路|结果|答案|走法|输出|解"
)
SHORTEST = _any_of("shortest|best|optimal|minim", "最短|最优|最佳")
ENDS = _any_of(
    r"entrance|entry|enter|input|start|begin|source|exit|ends?\b|goal|target|dest|finish|from|size|rows",
    "入口|出口|起点|终点|起始|目标|输入|从|大小|行数|尺寸",
)
PROMPT = _any_of(r"enter\b|input|please", "输入")
ARRIVAL = _any_of("reach|arriv|start(?:ing)? at", "到达|抵达|出发")
# A search that talks as it goes.
TRACE = _any_of(
    r"push|pop|visit|explor|expand|try|trie[sd]|check|back|dead|blocked|enqueue|dequeue|debug",
    "入栈|进栈|压栈|出栈|退栈|入队|出队|访问|尝试|试探|回溯|回退|退回|死路|死胡同",
)
VISITS = _any_of("visit|explored|expanded|dead|queue|frontier", "访问|搜索过程|探索过|死路|死胡同|队列")
STACK = _any_of("stack", "栈")
ORDER = _any_of("order|priority|legend|key", "顺序|次序|优先|图例|表示")

_DENIAL = _any_of(
    r"(?:no|0|zero|(?:not|n't)(?: have| contain)? (?:an?|any))\s+"
    r"(?:\w+\s+){0,2}(?:path|route|solution|way|exit|answer)"
    r"|(?:path|route|solution|exit)\b.{0,40}(?:not|n't)\s+(?:be\s+)?(?:found|exist|reach)"
    r"|(?:cannot|can't|can not|couldn't|could not|unable to|failed to)\s+(?:be\s+)?"
    r"(?:reach|solve|escape|get out|find.{0,12}(?:path|route|way|exit|solution))"
    r"|unreachable|unsolvable|impossible|not (?:solvable|reachable)|no_?path",
    r"(?:没有?|找不到|未找到|未能找到|不存在|无法找到).{0,30}(?:路|解|出口)|无(?:可行|有效)?(?:解|路|通路|出路)"
    r"|(?:路径|通路)(?:不存在|未找到)|(?:无法|不能|不可)(?:到?达|走出|走通)|走不[出通]|(?<!\d)0\s*条",
)
_BARE_DENIAL = re.compile(r"\s*(?:(.*)[:=])?\s*(?:-1|no|none|null|false|not found|\[\]|无)[.!。]*\s*", re.I)
_LENGTH = _any_of("length|steps|distance|found", "长度|步数|距离")
# "Prints -1 if there is no path", "no more paths", a system's error message, and a line of source.
_NO_CLAIM = _any_of(
    r"if\b|when\b|means|more\b|other|further|shorter|specified|file|exception|traceback"
    r"|module|attribute|member|(?:print\w*|puts|write\w*) ?\(|cout",
    "如果|若|表示|则|是否|有没有|更多|更短|其他|其它|别的|指定|文件",
)
_LONGEST_REMARK = 300


def denies_a_path(line: str) -> bool:
    if len(line) > _LONGEST_REMARK or _NO_CLAIM.search(line):
        return False
    if bare := _BARE_DENIAL.fullmatch(line):
        return not bare[1] or bool(PATH.search(bare[1]) or _LENGTH.search(bare[1]))
    return bool(_DENIAL.search(line)) and not (TRACE.search(line) and re.search(r"\d|,", line))
