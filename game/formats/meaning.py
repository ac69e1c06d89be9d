"""Gives any grid its meaning: lists the possible readings, takes the best, and says what was guessed."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from game.errors import UserError
from game.formats import ends, evidence, legend
from game.formats.grid import Grid, Guess, Row, misplaced, usual_width, wrong_width
from game.formats.legend import Legend
from game.formats.limits import check_row_count
from game.formats.reading import Hints, Reading, Refusal
from game.formats.symbols import UNREADABLE, meant_by, name_of, shown, spelled
from game.i18n import _
from game.level import Level
from game.maze import Maze
from game.progress import Progress, paced, portion, quietly

_MOST_SYMBOLS = 64
_CLOSE, _ALIKE, _HOPELESS = 3, 4, 13  # Leads in points: over all, and twice by the symbols' looks alone.
_PLAIN = 5  # A lead by the evidence alone. A way between two marks is worth as much.


class _Option(NamedTuple):
    """One way to read a grid."""

    legend: Legend
    rows: list[bytes]
    fenced: bool
    ends: ends.Ends
    way: bool | None
    looks: float
    evidence: float

    @property
    def points(self) -> float:
        return self.looks + self.evidence


def interpret(grid: Grid, hints: Hints, progress: Progress = quietly) -> Reading:
    grid = _squared(grid)
    counts = _count_symbols(grid.rows, portion(progress, 0, 0.4))
    grid = _as_told(grid, hints, counts)
    options = list(_options(grid, counts, hints.diagonal, portion(progress, 0.4, 0.9)))
    if not options:
        raise UserError(grid.fault or _("the maze has no floor"))
    best, rival = _first_two(options)
    maze = Maze.from_rows(best.rows, grid.thin)
    maze = replace(maze, start=maze.block(best.ends.start), exits=tuple(map(maze.block, best.ends.exits)))
    progress(0.95)
    fault, advice = (grid.fault, "") if grid.fault else _slip(grid, best, bool(hints.wall or grid.format))
    if hints.start or hints.exit:
        try:
            moved = maze.with_ends(hints.start, hints.exit)
            start, *exits = map(maze.position, (moved.start, *moved.exits))
            best = best._replace(way=evidence.has_way(best.rows, start, exits, hints.diagonal))
        except UserError as error:
            fault, advice = fault or str(error), advice or "".join(map(str, _wall_guess(best, rival)))
    reading = _explained(Level(maze), grid, best, rival, hints)
    if fault:
        raise Refusal(fault, reading, advice)
    return reading


def reconsidered(reading: Reading, hints: Hints, progress: Progress) -> Reading:
    """Maze text stays the maze that it is, but gets a note if `.` may have been meant as the wall."""
    rows = [Row(line, row.decode()) for line, row in enumerate(reading.level.maze.to_rows(), 1)]
    source = tuple(row.cells[:200] for row in rows[:100])
    again = interpret(Grid(rows, source=source), hints, portion(progress, 0.5, 1))
    return again if again.notes and again.level == reading.level else reading


def _first_two(options: list[_Option]) -> tuple[_Option, _Option | None]:
    """No evidence makes `.` the wall beside `#`, but it can make that reading the one to mention."""
    least = max(option.looks for option in options) - _HOPELESS
    options.sort(key=lambda option: (option.looks >= least, option.points, option.looks), reverse=True)
    best, *others = options
    return best, next((other for other in others if other.looks >= least or _is_sounder(other, best)), None)


def _explained(level: Level, grid: Grid, best: _Option, rival: _Option | None, hints: Hints) -> Reading:
    """What is safe to assume in silence is still said if it may be why there is no path."""
    rival = rival if rival and (_is_close(best, rival) or not best.way) else None
    notes = [*grid.notes, *_wall_guess(best, rival), *_mark_guesses(best), *_end_guesses(best, grid, hints)]
    guesses = [note for note in notes if isinstance(note, Guess)]
    if guesses and best.way is False:
        notes.append(_("read like this, the maze has no way from its entrance to an exit"))
    walls = spelled(best.legend.symbols("#")) or ("0" if best.legend.floor == "1" else "1")
    digit = int(walls) if best.legend.format == legend.MATRIX and walls in ("0", "1") else None
    return Reading(
        level,
        grid.format or best.legend.format,
        tuple(map(str, notes)),
        wall=digit,
        guesses=tuple(guess.text for guess in guesses),
        doubtful=not all(guess.routine for guess in guesses),
        swapped="" if grid.thin else name_of(best.legend.floor),
        cases=grid.cases,
        source=grid.source,
    )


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


def _options(grid: Grid, counts: Counter[str], diagonal: bool, progress: Progress) -> Iterator[_Option]:
    rows = grid.rows
    edge = Counter(rows[row - 1].cells[col - 1] for row, col in ends.edge(len(rows), len(rows[0].cells)))
    told = {symbol for symbol, tile in grid.roles.items() if tile == "#"}
    choices = [(told, 0.0)] if told else legend.wall_choices(counts, edge)
    choices = [choice for choice in choices if told or choice[0].isdisjoint(grid.roles)] or [(set(), 0)]
    choices = [choice for at, choice in enumerate(choices) if choice[0] not in (c[0] for c in choices[:at])]
    for index, (walls, looks) in enumerate(choices):
        if walls >= counts.keys():
            continue
        rows = grid.on_paper if grid.on_paper and grid.on_paper[0].cells[0] in walls else grid.rows
        present = counts if rows is grid.rows else _count_symbols(rows, quietly)
        meant = legend.complete(walls, present, grid.roles, _at_ends(rows, walls, edge))
        share = portion(progress, index / len(choices), (index + 1) / len(choices))
        whole = list(_translated(paced(rows, share), meant.tiles))
        fenced = meant.format == legend.MATRIX and ends.gaps(whole) == []
        tiles = [row[1:-1] for row in whole[1:-1]] if fenced else whole
        placed = ends.place(tiles, grid, fenced)
        way = evidence.has_way(tiles, placed.start, placed.exits, diagonal)
        yield _Option(meant, tiles, fenced, placed, way, looks, evidence.weigh(whole, placed, way))


def _translated(rows: Iterator[Row], tiles: dict[str, str]) -> Iterator[bytes]:
    """`translate` is ten times as quick on ASCII, so other symbols first become control characters."""
    wide = {symbol: chr("#.SE".index(tile)) for symbol, tile in tiles.items() if not symbol.isascii()}
    table = str.maketrans(dict(zip("\0\1\2\3", "#.SE", strict=True)) | tiles)
    for _line, cells in rows:
        for symbol, stand_in in wide.items():
            cells = cells.replace(symbol, stand_in)
        yield cells.translate(table).encode()


def _at_ends(rows: Sequence[Row], walls: set[str], edge: Counter[str]) -> set[str]:
    """The symbols on the last floor block and in the gaps of an outer wall."""
    lasts = (row.cells.rstrip("".join(walls))[-1:] for row in reversed(rows))
    walled = sum(edge[wall] for wall in walls) >= 0.75 * edge.total()
    return {next(filter(None, lasts))} | (edge.keys() if walled else set())


def _is_close(best: _Option, rival: _Option) -> bool:
    lead = best.looks - rival.looks
    alike = lead <= 0 or (lead <= _ALIKE and rival.evidence >= _CLOSE)
    return alike or best.points - rival.points < _CLOSE or _is_sounder(rival, best)


def _is_sounder(rival: _Option, best: _Option) -> bool:
    """Whether wall and floor swapped plainly make the better maze. A few blocks may do so by chance."""
    swapped = best.legend.floor in rival.legend.symbols("#") and rival.way is True
    telling = best.way is False or min(len(best.rows), len(best.rows[0])) >= 7
    return swapped and telling and rival.evidence - best.evidence >= _PLAIN


def _slip(grid: Grid, best: _Option, walls_known: bool) -> tuple[str, str]:
    """A mistake, and advice. A stray symbol is more likely one than floor, unless the walls are known."""
    unknown = best.legend.unknown & {UNREADABLE} if walls_known else best.legend.unknown
    for line, column, symbol in _find(grid.rows, unknown):
        advice = _("if it is floor, name the walls with --wall; for an end, use --start-mark or --exit-mark")
        return misplaced(line, column, symbol), advice * (symbol != UNREADABLE)
    entrances = list(islice(_find(grid.rows, best.legend.symbols("S")), 3))
    both_ends = len(entrances) == 2 and not best.legend.symbols("E") and entrances[0][2] not in "Ss"
    return misplaced(*entrances[1], second_entrance=True) if entrances[1:] and not both_ends else "", ""


def _find(rows: Sequence[Row], symbols: AbstractSet[str]) -> Iterator[tuple[int, int, str]]:
    for line, cells in rows:
        if any(symbol in cells for symbol in symbols):
            yield from ((line, column, symbol) for column, symbol in enumerate(cells, 1) if symbol in symbols)


def _wall_guess(best: _Option, rival: _Option | None) -> Iterator[Guess]:
    if rival:
        wall = shown(best.legend.symbols("#"))
        text = _("{symbol} was taken as wall") if wall else _("no symbol was taken as wall")
        if best.fenced:
            text = _("{symbol} was taken as wall, and the ring of it round the matrix as the fence")
        other = spelled(rival.legend.symbols("#")) or name_of(best.legend.floor)
        option = f"--wall{'=' if other[0] == '-' else ' '}{shlex.quote(other)}"
        yield Guess(text.format(symbol=wall), option, routine=best.points - rival.points >= _CLOSE)


def _mark_guesses(best: _Option) -> Iterator[Guess]:
    start, exit = (shown(best.legend.symbols(tile)) for tile in "SE")
    if best.legend.guessed_marks and start not in "S":
        yield Guess(_("{symbol} was taken as the entrance", symbol=start), "--start-mark")
    if best.legend.guessed_marks and exit not in "E":
        yield Guess(_("{symbol} was taken as the exit", symbol=exit), "--exit-mark")
    extra = shown(best.legend.extra)
    if extra and not best.legend.extra & best.legend.symbols("."):
        text = _("{symbols}: read as the items of a level, though there is no header", symbols=extra)
        yield Guess(text, "--wall")
    elif extra:
        yield Guess(_("{symbols}: read as floor", symbols=extra), "--wall, --start-mark, --exit-mark")


def _end_guesses(best: _Option, grid: Grid, hints: Hints) -> Iterator[Guess]:
    start, exits, bases, notes, _ignored = best.ends
    if not (hints.start and hints.exit):
        yield from notes
    noted = ends.GUESSED if best.way and not grid.stated.alluded else ends.CUSTOMARY
    if bases[0] >= noted and not hints.start:
        yield Guess(_("no entrance is marked, so {at} was taken", at=ends.listed([start])), "--from", True)
    if bases[1] >= noted and not hints.exit:
        yield Guess(_("no exit is marked, so {at} was taken", at=ends.listed(exits)), "--to", True)
