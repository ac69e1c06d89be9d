"""Whole outputs in the manner of course programs, model-written: prompts, echo, log, answer and farewell.

Each is a function of a `Run`, whose path may be a wrong one.
"""

# ruff: noqa: E501

import json
from itertools import pairwise

from game.maze import WALL
from tests.solvers.mazes import positions, solved
from tests.teaching.homework.students import CLOCKWISE, ways


class Run:
    def __init__(self, maze, path):
        self.maze, self.path = maze, path
        self.rows, self.cols = maze.rows, maze.cols
        self.start, self.exit = maze.position(maze.start), maze.position(maze.exits[0])
        self.events = list(self._search())
        self.visited = [at for action, at, _stack in self.events if action == "push"]
        self.dead = set(self.visited) - set(positions(solved("stack", maze))) - set(path)
        self.zero = [(row - 1, col - 1) for row, col in path]

    def is_wall(self, at):
        return not self.maze.contains(at) or self.maze.tiles[self.maze.block(at)] == WALL

    def _search(self):
        stack, seen = [self.start], {self.start}
        yield "push", self.start, list(stack)
        while stack and stack[-1] != self.exit:
            around = ((stack[-1][0] + down, stack[-1][1] + right) for down, right in CLOCKWISE)
            if free := next((at for at in around if at not in seen and not self.is_wall(at)), None):
                stack.append(free)
                seen.add(free)
                yield "push", free, list(stack)
            else:
                yield "pop", stack.pop(), list(stack)

    def grid(self, wall, floor, mark=None, dead=None, cell="{}", fence=0, row="{cells}", marks=()):
        shown = dict.fromkeys(self.dead if dead else (), dead) | dict.fromkeys(
            self.path if mark else (), mark
        )
        shown |= dict(marks)
        return "\n".join(
            row.format(
                n=r - 1 + fence,
                cells="".join(
                    cell.format(shown.get((r, c), wall if self.is_wall((r, c)) else floor))
                    for c in range(1 - fence, self.cols + 1 + fence)
                ),
            )
            for r in range(1 - fence, self.rows + 1 + fence)
        )

    def named(self, names):
        return [names[way] for way in ways(self.path)]

    def arrows(self, names):
        return dict(zip(self.path, self.named(names), strict=False))

    def numbered(self, first):
        return {at: number for number, at in enumerate(self.path, first)}

    @property
    def echo(self):
        return self.grid(1, 0, cell="{} ")


def each(form, items, between=""):
    return between.join(form.format(*item, n=n) for n, item in enumerate(items, 1))


def wrapped(form, items, a_line=5):
    return "\n".join(each(form, items[at : at + a_line]) for at in range(0, len(items), a_line))


def triples(run, names, last):
    return [(*at, name) for at, name in zip(run.path, [*run.named(names), last], strict=True)]


def log(run, push, pop):
    return "\n".join((push if action == "push" else pop).format(*at) for action, at, _stack in run.events)


def frames(run, mark):
    return "\n*********\n".join(
        run.grid(1, 0, cell="{} ", marks=dict.fromkeys(run.visited[:count], mark))
        for count in range(1, len(run.visited) + 1)
    )


def ruled(run):
    rule = "+---" * run.cols + "+"
    return rule + "\n" + run.grid("#", " ", "*", cell=" {} |", row="|{cells}\n" + rule)


PAUSE = "\n--------------------------------\nProcess exited after 0.0213 seconds with return value 0\n请按任意键继续. . ."
TAB = "\t({},{})"

# These list positions, so a wrong path may jump.
LISTS = {
    "five a line": lambda r: f"一条迷宫路径如下:\n{wrapped(TAB, r.path)}\n{PAUSE}",
    "all, then the shortest": lambda r: (
        f"迷宫所有路径如下:\n   1:  {wrapped('({},{}) ', r.path)}\n最短路径如下:\n长度:  {len(r.path)}\n"
        f"路径:  {wrapped('({},{}) ', r.path)}"
    ),
    "judge": lambda r: each("({}, {})\n", r.zero),
    "judge with the length": lambda r: f"{len(r.path) - 1}\n" + each("{} {}\n", r.zero),
    "brackets": lambda r: each("[{},{}]", r.zero, ","),
    "frames, then exit first": lambda r: f"{frames(r, 2)}\n*********\n" + each("({}, {})\n", r.zero[::-1]),
    "glued prompts": lambda r: (
        f"请输入迷宫的行数：请输入迷宫的列数：请输入迷宫(0表示通路,1表示障碍)：\n请输入入口坐标：请输入出口坐标：{each('({},{})->', r.path)}出口"
    ),
    "typed replies": lambda r: (
        f"请输入迷宫的行数和列数:{r.rows} {r.cols}\n请输入迷宫:\n{r.echo}\n请输入起点坐标:{r.start[0]} {r.start[1]}\n"
        f"请输入终点坐标:{r.exit[0]} {r.exit[1]}\n{each('({},{}) ', r.path)}\n共走了{len(r.path) - 1}步"
    ),
    "menu": lambda r: (
        "**********************\n*   迷宫求解系统     *\n*  1.手动生成迷宫    *\n*  2.自动生成迷宫    *\n*  3.退出  *\n"
        f"**********************\n请选择(1-3):1\n迷宫如下(■为墙):\n{r.grid('■', '□')}\n迷宫路径为:\n"
        f"{each('({},{})', r.path[::-1], chr(10))}\n迷宫通路(用☆表示)如下所示:\n{r.grid('■', '□', '☆')}\n是否继续?(y/n) n"
    ),
    "rulers and links": lambda r: (
        f"迷宫地图:\n\t{each('{}列 ', [[c] for c in range(r.cols + 2)])}\n"
        f"{r.grid('#', 0, 'x', cell='{:<4}', fence=1, row='{n}行  {cells}')}\n\n迷宫路径:\n\n"
        + each("<{},{}>", r.path, " ---> ")
    ),
    "row and col": lambda r: "The path is:\nrow  col\n" + each("{:2}{:5}\n", r.path),
    "r0c0": lambda r: "Solution found!\n{" + each("r{}c{}", r.zero, ", ") + "}",
    "a star": lambda r: "The destination cell is found\n\nThe Path is " + each("-> ({},{}) ", r.zero),
    "python": lambda r: (
        f"Maze:\n{r.echo}\nPath found: {r.zero}\nPath length: {len(r.path)}\nNodes expanded: 31"
    ),
    "visited, then path": lambda r: f"Visited: {r.visited}\nPath: {r.path}\nTime: 0.0003 s",
    "bare log, then path": lambda r: each("({},{})\n", r.visited) + f"Path:\n{r.path}",
    "talking search": lambda r: (
        log(r, "当前位置({},{})入栈", "({},{})是死胡同，出栈") + f"\n找到出口！\n{r.path}"
    ),
    "now at": lambda r: each("Current position: ({}, {})\n", r.visited) + f"Done.\n{r.path}",
    "stack after each step": lambda r: (
        "".join(f"Stack: {stack}\n" for _action, _at, stack in r.events) + f"Path: {r.path}"
    ),
    "java points": lambda r: "[" + each("java.awt.Point[x={},y={}]", r.zero, ", ") + "]",
    "steps": lambda r: "成功走出迷宫!\n" + each("第{n}步: ({}, {})\n", r.path) + f"总步数: {len(r.path)}",
    "row -> col": lambda r: each("{} -> {}\n", r.zero),
    "dashes": lambda r: "route: " + each("{}-{}", r.path, ", "),
    "flat": lambda r: each("{} {} ", r.path),
    "flat in brackets": lambda r: str([number for at in r.zero for number in at]),
    "json": lambda r: json.dumps({"found": True, "path": r.path, "length": len(r.path)}, indent=2),
    "start to end": lambda r: f"Start: {r.start}\nEnd: {r.exit}\nSTART -> {each('({},{}) -> ', r.path)}END",
    "rows and columns in words": lambda r: "走出迷宫的路线:\n" + each("第{}行第{}列\n", r.path),
    "popped from the stack": lambda r: "栈中的元素(从出口到入口):\n" + each("({},{})<-", r.path[::-1]),
    "name and number": lambda r: f"Name: Ann Lee  ID: 2023001\n2024-03-05 12:30\nLab 3: maze\n{r.path}\nBye",
    "coloured, exit first": lambda r: (
        each("({}, {}) ", r.zero[::-1]) + "\n" + r.grid("#", ".", "\x1b[31m*\x1b[0m", cell=" {} ")
    ),
    "moves as pairs": lambda r: "\n".join(f"{a} -> {b}" for a, b in pairwise(r.zero)),
}
WALKS = {
    "textbook triples": lambda r: (
        f"迷宫为:\n{r.grid(1, 0, cell='{:2}', fence=1)}\n(行,列,方向) 1=东 2=南 3=西 4=北\n"
        f"{wrapped('({},{},{}) ', triples(r, '1234', 0))}\n{r.grid('#', ' ', '*', '@', '{} ', 1)}"
    ),
    "triples with arrows": lambda r: "通路为:\n" + each("({},{},{})\n", triples(r, "→↓←↑", "终点")),
    "triples in columns": lambda r: "row col dir\n" + each("{:2}{:5}{:>5}\n", triples(r, "0123", 0)),
    "positions with words": lambda r: each("({},{}) {}\n", triples(r, ["向右", "向下", "向左", "向上"], "")),
    "numbered steps, 0 for wall": lambda r: (
        f"请输入迷宫的行数,列数(包括外墙)：{r.rows + 2},{r.cols + 2}\n迷宫结构如下:\n{r.grid(0, 1, cell='{:3}', fence=1)}\n"
        f"请输入起点的行数,列数：{r.start[0]},{r.start[1]}\n此迷宫从入口到出口的一条路径如下:\n"
        + r.grid(0, 1, None, -1, "{:3}", 1, marks=r.numbered(1))
    ),
    "arrows, and stars for dead ends": lambda r: (
        r.grid("▇", "  ", None, "★", fence=1, marks=r.arrows("→↓←↑")) + "\n寻路成功！"
    ),
    "two for path, three for dead": lambda r: (
        f"地图的情况\n{r.grid(1, 0, cell='{} ', fence=1)}\n小球走过，并标识过的 地图的情况\n{r.grid(1, 0, 2, 3, '{} ', 1)}"
    ),
    "seven for path": lambda r: (
        f"\n{r.grid(0, 1)}\n\nThe maze was successfully traversed!\n\n{r.grid(0, 1, 7, 3)}\n"
    ),
    "blocks": lambda r: (
        f"Maze:\n\n{r.grid('█', ' ', marks={r.start: 'A', r.exit: 'B'})}\n\nSolving...\nStates Explored: 11\n"
        f"Solution:\n\n{r.grid('█', ' ', '*', fence=1, marks={r.start: 'A', r.exit: 'B'})}\n"
    ),
    "solution matrix": lambda r: "Solution:\n" + r.grid(0, 0, 1, cell=" {} "),
    "double blocks": lambda r: "显示迷宫：\n" + r.grid("█", "  ", fence=1) + "\n显示路径：\n" + r.grid("█", "  ", "◇", fence=1),
    "plus and minus": lambda r: r.grid("#", " ", "+", "-", fence=1, marks={r.start: "S", r.exit: "G"}),
    "ruled": ruled,
    "bars": lambda r: r.grid(1, 0, "*", cell="{}|", row="|{cells}"),
    "lists": lambda r: r.grid("'#'", "' '", "'x'", cell="{}, ", row="[{cells}]").replace(", ]", "]"),
    "numpy": lambda r: "[" + r.grid(1, 0, 2, cell="{} ", row=" [{cells}]")[1:] + "]",
    "indented": lambda r: r.grid("#", " ", "o", cell="{} ", fence=1, row="\t\t{cells}"),
    "numbered rows": lambda r: r.grid("■", "□", "●", fence=1, row="{n:2} {cells}"),
    "frames, then the path": lambda r: f"{frames(r, 2)}\nSolved:\n{r.grid(1, 0, '*', cell='{} ')}",
    "log, then a grid": lambda r: log(r, "({0} {1}) 是通路\n把({0} {1})压栈", "({} {})出栈") + "\n" + r.grid("#", " ", "@", fence=1, row="|{cells}|"),
    "words": lambda r: "Directions: N S E W\nSolution path:\n" + " ".join(r.named(["East", "South", "West", "North"])),
    "letters and a grid": lambda r: f"Path: {''.join(r.named('ESWN'))}\n{r.grid('X', ' ', '.', fence=1)}\n>>> ",
    "python words": lambda r: f"Found a path of {len(r.path) - 1} moves: {r.named(['right', 'down', 'left', 'up'])}",
    "length, then letters": lambda r: f"{len(r.path) - 1}\n{''.join(r.named('RDLU'))}",
    "numbered words": lambda r: each("第{n}步：向{}走\n", r.named("右下左上")),
    "numbered moves": lambda r: each("Step {n}: Move {}\n", [[w] for w in r.named(["RIGHT", "DOWN", "LEFT", "UP"])]),
}  # fmt: skip
COURSES = LISTS | WALKS

NO_PATH = [
    "{}\nNo solution",
    "Solution doesn't exist",
    "No path found from (1,1) to (3,3).",
    "Failed to find the Destination Cell",
    "There is no possible path.",
    "Sorry, this maze has no solution!",
    "The maze cannot be solved.",
    "The exit is not reachable",
    "Can't reach the exit",
    "Path doesn't exist",
    "IMPOSSIBLE",
    "Shortest path: -1",
    "no answer",
    "NO PASS!",
    "该迷宫问题没有解!",
    "请输入迷宫：没有可走路径!",
    "此迷宫没有从入口到出口的路径",
    "{}\n此迷宫无解\n\n请按任意键继续. . .",
    "找不到通路！",
    "对不起，无法走出迷宫",
    "迷宫没有出路",
    "无路可走",
    "未找到路径。",
    "迷宫中不存在通路",
    "(1,1)\n(1,2)\n(2,1)\nNo path",
    "push (1,1)\npush (1,2)\npop\npop\nNo path",
    "@@#\n@#.\n#..\n没有路径",
]
