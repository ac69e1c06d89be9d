"""The words, in English and Chinese, by which the remarks round an answer are told from the answer."""

import re


def any_of(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{english})|{chinese}", re.IGNORECASE)


PATH = any_of(
    "path|route|solution|result|answer|output|moves|steps|directions",
    "路径|路线|通路|结果|答案|走法|步骤|输出|解",
)
RESULT = any_of("ans|res|min|case", "答案|结果")
ROUTE = any_of("path|route", "路")
ENDS = any_of(
    r"entrance|entry|start|begin|source|exit|ends?\b|goal|target|dest|finish|from|size|rows",
    "入口|出口|起点|终点|起始|目标|从|大小|行数|尺寸",
)
PROMPT = any_of(r"enter\b|input\b|please", "输入")
ARRIVAL = any_of("reach|arriv|found|start(?:ing)? at", "到达|抵达|找到|出发")
GOING_TO = any_of("(?:go|mov|walk|step)[a-z]* to$", "[走动][到至]$")
# A search that talks as it goes.
LOG = any_of(
    r"push|pop|visit|explor|expand|try|trie[sd]|check|back|dead|blocked|(?:en|de)?queue|debug",
    "[入进压出退]栈|[入出]队|队列|访问|探索|尝试|试探|回溯|回退|退回|死路|死胡同",
)
SEARCH = any_of("search|travers|walked|order", "搜索|遍历|走过|过程|顺序")
# Headings of blocks that are not the path.
VISITS = any_of(
    "visit|explored|expan|dead|frontier|search order|^(?:walls|obstacles)",
    "访问|搜索过程|搜索顺序|探索过|死路|死胡同|^(?:障碍物?|墙壁?)的?(?:坐标|位置)",
)
SNAPSHOT = any_of("stack|current|so far|partial", "栈|当前")
_SHORTEST = any_of("shortest|best|optimal|minim", "最短|最优|最佳")
_ALL = any_of(r"all (?!shortest)", "(?:所有|全部)(?!的?最短)")


def says_shortest(heading: str) -> bool:
    return bool(_SHORTEST.search(heading)) and not _ALL.search(heading)
