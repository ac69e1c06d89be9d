"""The words, in English and Chinese, by which the remarks round an answer are told from the answer."""

import re


def any_of(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{english})|{chinese}", re.IGNORECASE)


LETTER = re.compile(r"[^\W\d_]")
POSITION = re.compile(r"\d\W{1,3}\d")
PATH = any_of(
    "path|route|solution|result|answer|output|moves|directions", "路径|路线|通路|结果|答案|走法|输出|解"
)
SHORTEST = any_of("shortest|best|optimal|minim", "最短|最优|最佳")
ENDS = any_of(
    r"entrance|entry|enter|input|start|begin|source|exit|ends?\b|goal|target|dest|finish|from|size|rows",
    "入口|出口|起点|终点|起始|目标|输入|从|大小|行数|尺寸",
)
PROMPT = any_of(r"enter\b|input|please", "输入")
ARRIVAL = any_of("reach|arriv|start(?:ing)? at", "到达|抵达|出发")
# A search that talks as it goes.
TRACE = any_of(
    r"push|pop|visit|explor|expand|try|trie[sd]|check|back|dead|blocked|enqueue|dequeue|debug",
    "入栈|进栈|压栈|出栈|退栈|入队|出队|访问|尝试|试探|回溯|回退|退回|死路|死胡同",
)
# Lists of blocks that are not the path.
VISITS = any_of(
    "visit|explored|expanded|dead|queue|frontier|search order|^(?:walls|obstacles)(?: at)?(?::|$)",
    "访问|搜索过程|搜索顺序|探索过|死路|死胡同|队列|^(?:障碍物?|墙壁?)的?(?:坐标|位置)",
)
STACK = any_of("stack", "栈")
ORDER = any_of("order|priority|legend|key", "顺序|次序|优先|图例|表示")
