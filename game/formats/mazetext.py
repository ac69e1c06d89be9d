"""Our own format: the bare grid on its fast path, and the writer. `levelfile` reads the rest."""

import io
from collections.abc import Iterator
from itertools import islice

from game.directions import Moves
from game.formats.reading import Reading
from game.i18n import N_
from game.level import Level
from game.maze import FLOOR, MAX_SIDE, TILES, WALL, Maze
from game.progress import Progress, quietly

TITLE = N_("Maze text")
VERSION_NAME, VERSION = "maze-rat", 3
ITEMS = bytes(tile for tile in TILES if tile not in (WALL, FLOOR))

_CONTROLS_TO_SPACES = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029, 0xFEFF], " ")


def read_plain(data: bytes, progress: Progress = quietly) -> Reading | None:
    """A flawless grid of `#.SE`. Anything else is left to the readers that can explain themselves."""
    if data[:1] not in b"#.SE" or len(data) > MAX_SIDE * (MAX_SIDE + 2):
        return None
    rows = [line.rstrip(b"\r\n") for line in islice(io.BytesIO(data), MAX_SIDE + 1)]
    marks = b"".join(row.translate(None, b"#.") for row in rows)
    even = len(set(map(len, rows))) == 1 and max(len(rows), len(rows[0])) <= MAX_SIDE
    if not even or marks.replace(b"E", b"") != b"S" or b"E" not in marks:
        return None
    progress(0.5)
    return Reading(Level(Maze.from_rows(rows)), TITLE)


def write_text(level: Level) -> bytes:
    """The bare grid if that says it all; a level with items always has a header."""
    maze = level.maze
    fields = list(_fields(level))
    if _marks_would_hide(maze):
        rows = maze.unfenced(maze.tiles)
        fields.append(("entrance", _positions(maze, maze.start)))
        fields.append(("exits", _positions(maze, *maze.exits)))
    else:
        rows = maze.to_rows()
    if fields or maze.has_any(ITEMS) or maze.version > 1:
        lines = [
            f"{one_line(name).replace(':', ' ')}: {one_line(value)}".rstrip()
            for name, value in [(VERSION_NAME, str(maze.version)), *fields]
        ]
        rows = [*(line.encode(errors="replace") for line in lines), b"", *rows]
    return b"\n".join([*rows, b""])


def one_line(text: str) -> str:
    return text.translate(_CONTROLS_TO_SPACES).strip()


def _fields(level: Level) -> Iterator[tuple[str, str]]:
    if one_line(level.name):
        yield "name", level.name
    for line in level.text.splitlines():
        yield "text", line
    maze = level.maze
    moves = level.moves and maze.allowed(level.moves)
    mechanics = _mechanics(maze) if maze.version > 1 else {}
    order = maze.order if maze.lay else moves
    solvers = {maze.solver} - {"stack"} if maze.lay else level.solvers
    if maze.version > 2:
        mechanics["hint"] = one_line(level.hint)
        mechanics["hint-at"] = level.hint_at and _positions(maze, level.hint_at)
    settings = {
        "place": level.place,
        **mechanics,
        "par": "" if level.par is None else str(level.par),
        "fog": level.fog,
        "time-limit": level.time_limit,
        "moves": moves and moves.rule,
        "order": order and _unusual_order(order),
        "solver": ", ".join(solvers),
        "code": level.code,
        "walls": maze.thin and "thin",
    }
    yield from ((name, str(value)) for name, value in settings.items() if value)
    # A line that meant nothing in an earlier version must not become a rule.
    yield from ((name, value) for name, value in level.extra if name.lower() not in mechanics)


def _mechanics(maze: Maze) -> dict[str, int | str]:
    from game.rules.mechanics.table import HEADERS  # A bare grid does not need the rules.

    headers = [header for header in HEADERS.values() if header.version <= maze.version]
    values = {header: getattr(maze, header.field) for header in headers}
    return {header.name: value and (header.word or value) for header, value in values.items()}


def _unusual_order(moves: Moves) -> str:
    return "" if moves == Moves.parse(moves.rule) else moves.order_text


def _marks_would_hide(maze: Maze) -> bool:
    """A block has one symbol, so `S` or `E` cannot share it with an item or with each other."""
    return maze.start in maze.exits or any(maze.tiles[end] != FLOOR for end in (maze.start, *maze.exits))


def _positions(maze: Maze, *blocks: int) -> str:
    return " ".join("{},{}".format(*maze.position(block)) for block in blocks)
