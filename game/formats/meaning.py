"""Gives any grid its meaning. One reading that the rules leave is the maze, and several are a question."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from itertools import islice, permutations

from game import numbering
from game.errors import UserError
from game.formats import ends, legend, walls
from game.formats.ends import Ends
from game.formats.grid import Grid, Row, misplaced, usual_width, wrong_width
from game.formats.legend import Legend
from game.formats.limits import check_row_count
from game.formats.reading import Choice, Hints, Note, Question, Reading, Refusal, Thumbnail
from game.formats.symbols import UNREADABLE, meant_by, name_of, shown, spelled
from game.formats.walls import Candidate
from game.i18n import _
from game.level import Level
from game.maze import Maze
from game.progress import Progress, paced, portion, quietly

_MOST_SYMBOLS = 64

_Way = tuple[Candidate, Ends]


def interpret(grid: Grid, hints: Hints, progress: Progress = quietly) -> Reading:
    grid = _squared(grid)
    counts = _count_symbols(grid.rows, portion(progress, 0, 0.4))
    grid = _as_told(grid, hints, counts)
    candidates = list(_candidates(grid, counts, hints, portion(progress, 0.4, 0.9)))
    if not candidates:
        raise UserError(grid.fault or _("the maze has no floor"))
    left = walls.choose(candidates[0], candidates[1:])
    told = [end for end in (hints.start, hints.exit) if end]
    left = [candidate for candidate in left if ends.on_floor(candidate.rows, told)] or left[:1]
    first = left[0]
    reading = _reading(grid, first)
    progress(0.95)
    fault, advice = (grid.fault, "") if grid.fault else _slip(grid, first.legend, bool(hints.wall))
    if fault:
        raise Refusal(fault, reading, advice)
    try:
        reading.level.maze.with_ends(hints.start, hints.exit)
    except UserError as error:
        others = [_wall_option(other.legend) for other in candidates if other is not first]
        taken = _("{symbol} was taken as wall", symbol=_wall(first.legend))
        raise Refusal(str(error), reading, Note(taken, others[0]) if others else "") from None
    ways = [(one, each) for one in left for each in dict.fromkeys(way.as_told(hints) for way in one.ends)]
    if ways[1:] or any(ways[0][1].doubts):
        raise _question(ways, hints, reading)
    return reading


def _reading(grid: Grid, candidate: Candidate) -> Reading:
    meant, placed = candidate.legend, candidate.ends[0]
    maze = Maze.from_rows(candidate.rows, grid.thin)
    maze = replace(maze, start=maze.block(placed.start), exits=tuple(map(maze.block, sorted(placed.exits))))
    return Reading(
        Level(maze),
        grid.format or meant.format,
        (*grid.notes, *_symbol_notes(meant, grid)),
        wall=int(_wall(meant)) if meant.format == legend.MATRIX and _wall(meant) in ("0", "1") else None,
        swapped="" if grid.thin else name_of(meant.floor),
        cases=grid.cases,
        source=grid.source,
    )


def _question(ways: list[_Way], hints: Hints, attempt: Reading) -> Question:
    """Each reading comes with just those options that settle it."""
    ask_wall = ways[0][0] is not ways[-1][0]
    choices = []
    for candidate, placed in ways:
        alike = [other for one, other in ways if one is candidate]
        told, options = hints, []
        if ask_wall:
            told = replace(told, wall=_wall(candidate.legend))
            options.append(_wall_option(candidate.legend))
        if placed.doubts[0] or len({other.start for other in alike}) > 1:
            told = replace(told, start=placed.start)
            options.append("--from {},{}".format(*numbering.shown(placed.start)))
        if placed.doubts[1] or len({other.exits for other in alike}) > 1:
            told = replace(told, exit=placed.exits[0])
            options.append("--to {},{}".format(*numbering.shown(placed.exits[0])))
        choices.append(Choice(" ".join(options), told))
    causes = [_("either symbol may be the wall")] if ask_wall else []
    causes += list(filter(None, ways[0][1].doubts))[:1]
    cause = _("; ").join(causes) or _("the file's positions can be counted in more than one way")
    return Question(cause, attempt, choices)


def _wall(meant: Legend) -> str:
    """As `--wall` takes it. A digit that the grid lacks says that it has no walls."""
    return spelled(meant.symbols("#")) or ("0" if meant.floor == "1" else "1")


def _wall_option(meant: Legend) -> str:
    return f"--wall{'=' if _wall(meant)[0] == '-' else ' '}{shlex.quote(_wall(meant))}"


def _squared(grid: Grid) -> Grid:
    width = usual_width(grid.rows)
    check_row_count(len(grid.rows))
    if fault := wrong_width(grid.rows, width):
        rows = [Row(line, cells[:width].ljust(width, UNREADABLE)) for line, cells in grid.rows]
        return replace(grid, rows=rows, fault=fault)
    return grid


def _count_symbols(rows: Sequence[Row], progress: Progress) -> Counter[str]:
    counts: Counter[str] = Counter()
    for line, cells in paced(rows, progress):
        found = {symbol: cells.count(symbol) for symbol in counts}
        if sum(found.values()) < len(cells):
            found = Counter(cells)
        counts.update(found)
        if len(counts) > _MOST_SYMBOLS:
            raise UserError(_("line {line} has too many different symbols for a maze", line=line))
    return counts


def _as_told(grid: Grid, hints: Hints, counts: Counter[str]) -> Grid:
    """The user's word overrules the file's."""
    most = {"S": 1} if grid.format else {"S": 1, "E": 2 + counts.total() // 10}  # Marks are rare.
    roles = {s: tile for s, tile in grid.roles.items() if 0 < counts[s] <= most.get(tile, counts[s])}
    for option, tile in ((hints.wall, "#"), (hints.start_mark, "S"), (hints.exit_mark, "E")):
        if named := meant_by(option, set(counts)):
            roles = {s: old for s, old in roles.items() if old != tile} | dict.fromkeys(named, tile)
        elif option in ("0", "1") and tile == "#":  # Only a matrix has these, and it may have no wall.
            roles |= {option: tile} if counts.keys() & {"0", "1"} else {}
        elif option:
            message = _("the maze has no symbol {name!r}, only: {present}")
            raise UserError(message.format(name=option, present=" ".join(map(name_of, counts))))
    return replace(grid, roles=roles)


def _candidates(grid: Grid, counts: Counter[str], hints: Hints, progress: Progress) -> Iterator[Candidate]:
    rows = grid.rows
    edge = Counter(rows[row - 1].cells[col - 1] for row, col in ends.edge(len(rows), len(rows[0].cells)))
    choices = [{symbol for symbol, tile in grid.roles.items() if tile == "#"}]
    if not choices[0]:
        choices = [
            each for each in legend.wall_choices(counts, edge) if each.isdisjoint(grid.roles)
        ] or choices
    for index, wall in enumerate(choices):
        if wall >= counts.keys() or wall in choices[:index]:
            continue
        rows = grid.on_paper if grid.on_paper and grid.on_paper[0].cells[0] in wall else grid.rows
        present = counts if rows is grid.rows else _count_symbols(rows, quietly)
        meant = legend.complete(wall, present, grid.roles, _at_ends(rows, wall, edge))
        share = portion(progress, index / len(choices), (index + 1) / len(choices))
        whole = list(_translated(paced(rows, share), meant.tiles))
        fenced = meant.format == legend.MATRIX and ends.gaps(whole) == []
        tiles = [row[1:-1] for row in whole[1:-1]] if fenced else whole
        placed = ends.place(tiles, grid, fenced)
        if (marks := _unordered_marks(meant, grid)) and not placed[0].exits[1:]:
            placed = _either_way(placed[0], marks, hints)
        yield Candidate(meant, whole, tiles, placed, hints.diagonal, portion(progress, 1, 1))


def _unordered_marks(meant: Legend, grid: Grid) -> set[str]:
    """Two such as < and >, of which either may be the entrance."""
    marks = (meant.symbols("S") | meant.symbols("E")) - grid.roles.keys()
    return marks if len(marks) == 2 and all(map(legend.is_unordered, marks)) else set()


def _either_way(placed: Ends, marks: set[str], hints: Hints) -> list[Ends]:
    ways = [
        (a, b) for a, b in permutations((placed.start, *placed.exits)) if a != hints.exit and b != hints.start
    ]
    doubt = _("either of {symbols} may be the entrance", symbols=shown(marks)) if ways[1:] else ""
    return [Ends(start, (exit,), True, (doubt, "")) for start, exit in ways] or [placed]


def _translated(rows: Iterator[Row], tiles: dict[str, str]) -> Iterator[bytes]:
    """`translate` is ten times as quick on ASCII, so other symbols first become control characters."""
    wide = {symbol: chr("#.SE".index(tile)) for symbol, tile in tiles.items() if not symbol.isascii()}
    table = str.maketrans(dict(zip("\0\1\2\3", "#.SE", strict=True)) | tiles)
    for _line, cells in rows:
        for symbol, stand_in in wide.items():
            cells = cells.replace(symbol, stand_in)
        yield cells.translate(table).encode()


def _at_ends(rows: Sequence[Row], wall: set[str], edge: Counter[str]) -> set[str]:
    """The symbols on the last floor block and in the gaps of an outer wall."""
    lasts = (row.cells.rstrip("".join(wall))[-1:] for row in reversed(rows))
    walled = sum(edge[symbol] for symbol in wall) >= ends.OUTER_WALL * edge.total()
    return {next(filter(None, lasts))} | (edge.keys() if walled else set())


def _slip(grid: Grid, meant: Legend, walls_told: bool) -> tuple[str, str]:
    """A mistake, and advice. A stray symbol is more likely one than floor, unless the walls are known."""
    unknown = meant.unknown & {UNREADABLE} if walls_told or grid.format else meant.unknown
    for line, column, symbol in _find(grid.rows, unknown):
        advice = _("if it is floor, name the walls with --wall; for an end, use --start-mark or --exit-mark")
        return misplaced(line, column, symbol), advice * (symbol != UNREADABLE)
    entrances = list(islice(_find(grid.rows, meant.symbols("S")), 3))
    both_ends = len(entrances) == 2 and not meant.symbols("E") and entrances[0][2] not in "Ss"
    if both_ends or not entrances[1:]:
        return "", ""
    if isinstance(grid.source, Thumbnail):
        cause = _("the picture has several {colour} marks, and a maze has one entrance")
        return cause.format(colour=shown(meant.symbols("S"))), _("crop it to the maze, or use --start-mark")
    return misplaced(*entrances[1], second_entrance=True), ""


def _find(rows: Sequence[Row], symbols: AbstractSet[str]) -> Iterator[tuple[int, int, str]]:
    for line, cells in rows:
        if any(symbol in cells for symbol in symbols):
            yield from ((line, column, symbol) for column, symbol in enumerate(cells, 1) if symbol in symbols)


def _symbol_notes(meant: Legend, grid: Grid) -> Iterator[Note]:
    """Of symbols that no convention covers."""
    for tile, text, option in (
        ("S", _("{symbol} was taken as the entrance"), "--start-mark"),
        ("E", _("{symbol} was taken as the exit"), "--exit-mark"),
    ):
        marks = meant.symbols(tile) - grid.roles.keys() - _unordered_marks(meant, grid)
        if not all(map(legend.is_usual_mark, marks)):
            yield Note(text.format(symbol=shown(marks)), option)
    if meant.extra & meant.symbols("."):
        yield Note(_("{symbols}: read as floor", symbols=shown(meant.extra)), "--wall")
    elif meant.extra:
        text = _("{symbols}: read as the items of a level, though there is no header")
        yield Note(text.format(symbols=shown(meant.extra)), "--wall")
