"""What students' programs print, in many styles, for any list of positions."""

from itertools import pairwise

from game.maze import WALL

CLOCKWISE = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # From east.


def ways(path):
    return [CLOCKWISE.index((b[0] - a[0], b[1] - a[1])) for a, b in pairwise(path)]


def pairs(form, between, base=1, a_line=None, backwards=False):
    def printed(maze, path):
        items = [form.format(row - 1 + base, col - 1 + base, n=n) for n, (row, col) in enumerate(path, 1)]
        items = items[::-1] if backwards else items
        size = a_line or len(items)
        return "\n\n".join(between.join(items[at : at + size]) for at in range(0, len(items), size))

    return printed


def edges(maze, path):
    return "\n".join("({},{})->({},{})".format(*a, *b) for a, b in pairwise(path)) or "({},{})".format(
        *path[0]
    )


def triples(names, base=1, last="0", form="({},{},{}),", backwards=False):
    def printed(maze, path):
        thirds = [names[way] for way in ways(path)] + [last] * bool(last)
        items = [form.format(r - 1 + base, c - 1 + base, d) for (r, c), d in zip(path, thirds, strict=False)]
        return "".join(items[::-1] if backwards else items)

    return printed


def directions(names, between):
    return lambda maze, path: between.join(names[way] for way in ways(path))


def grid(wall, floor, mark, between="", fence=False, ends=None):
    """`mark` is one symbol, or one for each direction."""

    def printed(maze, path):
        if isinstance(mark, str):
            marks = dict.fromkeys(path, mark)
        else:
            marks = {at: mark[way] for at, way in zip(path, ways(path), strict=False)}
        if ends:
            marks |= {maze.position(maze.start): ends[0], maze.position(maze.exits[0]): ends[1]}
        return "\n".join(
            between.join(
                marks.get((row, col), wall if maze.tiles[row * maze.stride + col] == WALL else floor)
                for col in range(1 - fence, maze.cols + 1 + fence)
            ).rstrip()
            for row in range(1 - fence, maze.rows + 1 + fence)
        )

    return printed


POSITIONS = {
    "tight": pairs("({},{})", ""),
    "spaced from 0": pairs("({}, {})", "\n", base=0),
    "python list": lambda maze, path: str([(row - 1, col - 1) for row, col in path]),
    "json": lambda maze, path: str(list(map(list, path))),
    "commas": pairs("{},{}", "\n"),
    "commas in a line": pairs("{},{}", " ", base=0),
    "commas and arrows": pairs("{},{}", "->"),
    "bare": pairs("{} {}", "\n"),
    "bare from 0": pairs("{} {}", "\n", base=0),
    "bare, five a line": pairs("{} {}", "\t", a_line=5),
    "bracket and space": pairs("({} {})", " "),
    "full width": pairs("（{}，{}）", "→", a_line=5),
    "r0c0": pairs("r{}c{}", " ", base=0),
    "arrows": pairs("({},{})", "->"),
    "tabs, five a line": pairs("\t({},{})", "", a_line=5),
    "exit first": pairs("({},{})", " <- ", backwards=True),
    "exit first from 0": pairs("{} {}", "\n", base=0, backwards=True),
    "steps": pairs("Step {n}: ({}, {})", "\n"),
    "bare steps": pairs("step {n}: {} {}", "\n"),
    "numbered": pairs("{n}. ({},{})", "\n"),
    "chinese steps": pairs("第{n}步：({},{})", "\n"),
    "named": pairs("x={}, y={}", "\n", base=0),
    "edges": edges,
}
MOVES = {
    "triples": triples("1234"),
    "triples from 0": triples("0123", base=0, last="-1"),
    "triples from north": triples("1230"),
    "triples without the exit": triples("1234", last=""),
    "triples from north without the exit": triples("2341", base=0, last=""),
    "triples, exit first": triples("1234", backwards=True),
    "bare triples": triples("1234", form="{} {} {}\n"),
    "triples of words": triples("东南西北", last="出口"),
    "udlr": directions("RDLU", ""),
    "compass": directions("ESWN", ""),
    "compass and arrows": directions("ESWN", " -> "),
    "words": directions(["East", "South", "West", "North"], " "),
    "a word a line": directions(["go right", "go down", "go left", "go up"], "\n"),
    "chinese": directions("东南西北", "，"),
    "signs": directions("→↓←↑", ""),
    "grid of arrows": grid("#", ".", list("→↓←↑"), " ", ends=None),
    "grid of ascii arrows": grid("1", "0", list(">v<^"), "", fence=True, ends="SE"),
}
GRIDS = {
    "stars": grid("#", ".", "*"),
    "stars, fenced": grid("#", " ", "*", fence=True),
    "stars, spaced and fenced": grid("#", " ", "*", " ", fence=True),
    "cs50": grid("█", " ", "*", fence=True, ends="AB"),
    "threes": grid("1", "0", "3", " "),
    "packed threes": grid("1", "0", "3", fence=True),
    "stars among digits": grid("1", "0", "*", " ", fence=True),
    "one is floor": grid("0", "1", "2", ", "),
    "wide": grid("■", "□", "☆"),
    "wide with blanks": grid("■", "  ", "☆", fence=True),
    "wide blanks": grid("■", "\u3000", "☆", fence=True),
    "ours": grid("#", ".", "o", ends="SE"),
}
STYLES = POSITIONS | MOVES | GRIDS


def surroundings(maze, path):
    """Texts with {} for the answer."""
    (row, col), (to_row, to_col) = maze.position(maze.start), maze.position(maze.exits[0])
    echo, size = grid("1", "0", "", " ")(maze, []), f"{maze.rows} {maze.cols}"
    return [
        "{}",
        f"请输入迷宫的行数和列数：{size}\n{echo}\n入口({row},{col}) 出口({to_row},{to_col})\n"
        f"迷宫路径1如下：\n{{}}\n\n路径长度: {len(path)}\n请按任意键继续. . .\n",
        f"***** Maze solver v1.0 *****\nDirection order: E,S,W,N (prints -1 if there is no path)\n"
        f"{grid('#', '.', '', fence=True, ends='SE')(maze, [])}\n\n"
        f"Path from ({row}, {col}) to ({to_row}, {to_col}):\n{{}}\nExit: ({to_row}, {to_col})\n"
        "Visited 17 cells in 0.002 s\nProcess exited with return value 0\n",
        f"{size}\n{echo}\n{row} {col} {to_row} {to_col}\nFound it!\n{{}}\n14\n",
        f"Enter the entrance:\n{row} {col}\nEnter the exit:\n{to_row} {to_col}\n"
        f"visit {row} {col}\npush {row} {col}\npop\ndead end at (2,2)\nSolution:\n{{}}",
    ]
