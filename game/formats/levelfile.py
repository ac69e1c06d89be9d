"""Reads maze text that has a header."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.directions import Moves
from game.errors import UserError
from game.formats.grid import Row, to_tiles, usual_width, wrong_width
from game.formats.limits import MAX_OTHER_LINES, check_row_count
from game.formats.mazetext import TITLE, VERSION, VERSION_NAME, one_line
from game.formats.reading import Reading
from game.formats.text.lines import Text
from game.formats.text.surroundings import skipped_note
from game.i18n import N_, _
from game.level import MAX_FOG, MAX_TIME_LIMIT, PLACES, Level
from game.maze import CHEESE, CRATE, PEG, SCISSORS, TILES, VERSION_1_TILES, VERSION_3_TILES, YARN_TILES, Maze
from game.rules.mechanics.base import Header
from game.rules.mechanics.clockwork import CLOCKWORK_SOLVERS, clockwork_fault
from game.rules.mechanics.table import HEADERS

_TILES = {1: VERSION_1_TILES, 2: VERSION_1_TILES + YARN_TILES.translate(None, VERSION_3_TILES), 3: TILES}
_SYMBOLS = {
    version: {symbol: symbol for symbol in tiles.decode() + "SE"} | {"s": "S", "e": "E"}
    for version, tiles in _TILES.items()
}

# The header lines that mean nothing before a version.
_SINCE = {name: header.version for name, header in HEADERS.items()} | {"hint": 3, "hint-at": 3}

_NAMES = (
    "name", "text", "answer", "place", "code", "par", "fog", "time-limit", "moves", "order", "solver",
    "walls", "entrance", "exits", "needs", "student", "student-number", *_SINCE,
)  # fmt: skip
_FIRST_LINE = re.compile(rf"\s*+{VERSION_NAME}\s*+:", re.IGNORECASE)
_POSITION = re.compile(r"\s*+([0-9]{1,9}) ?, ?([0-9]{1,9})\s*+")


class _Field(NamedTuple):
    line: int
    name: str
    value: str

    def mistake(self, cause: object) -> UserError:
        return UserError(_("line {line}: {cause}", line=self.line, cause=cause))


def read(text: Text) -> Reading | None:
    if not any(map(_FIRST_LINE.match, text.sample)):
        return None
    version, fields, rows, skipped = _split(text)
    if not rows:
        raise UserError(_("the level has a header but no maze below it"))
    if fault := wrong_width(rows, usual_width(rows)):
        raise UserError(fault)
    try:
        tiles = to_tiles(rows, _SYMBOLS[version], text.progress)
    except UserError as error:
        raise UserError(f"{error}{_version_needed(rows, version)}") from None
    named = {field.name for field in fields}
    if "entrance" not in named and not any(b"S" in row for row in tiles):
        raise _error_in(rows, _("the maze has no entrance; mark one with S"))
    if "exits" not in named and not any(b"E" in row for row in tiles):
        raise _error_in(rows, _("the maze has no exit; mark one with E"))
    level = _apply(fields, Level(replace(Maze.from_rows(tiles), shut_hole=version > 2)), version)
    if cause := clockwork_fault(level) or _contradiction(level.maze):
        raise _error_in(rows, cause)
    ignored = [_no_effect(field) for field in fields if (field.name, field.value) in level.extra]
    return Reading(level, TITLE, (*skipped_note(skipped), *filter(None, ignored)))


def _error_in(rows: Sequence[Row], cause: str) -> UserError:
    first, last = rows[0].line, rows[-1].line
    if first == last:
        return UserError(_("line {line}: {cause}", line=first, cause=cause))
    return UserError(_("lines {first} to {last}: {cause}", first=first, last=last, cause=cause))


def _version_needed(rows: list[Row], version: int) -> str:
    """What to add to a refusal, if a later version knows all the symbols."""
    used = set().union(*(row.cells for row in rows))
    needed = next((each for each, symbols in _SYMBOLS.items() if used <= symbols.keys()), 0)
    return _("; it needs 'maze-rat: {version}'", version=needed) if needed > version else ""


def _contradiction(maze: Maze) -> str:
    if not maze.yarn and (maze.twins or maze.has_any(VERSION_3_TILES)):
        return _("crates, scissors and twins need a header line such as 'yarn: 8'")
    if not maze.yarn and maze.has_any(YARN_TILES):
        return _("pegs, plates and gates need a header line such as 'yarn: 8'")
    if maze.twins and maze.has_any([PEG, SCISSORS]):
        return _("a level with 'rats: 2' can have no pegs or scissors")
    if any(maze.tiles[end] == CRATE for end in (maze.start, *maze.exits)):
        return _("a crate cannot stand on the entrance or an exit")
    if maze.shut_hole and maze.start in maze.exits and maze.has_any([CHEESE]):
        return _("the entrance cannot be an exit, which is shut while cheese is left")
    return ""


def _no_effect(field: _Field) -> str:
    from difflib import get_close_matches  # Few files need it.

    name, line = field.name.lower(), field.line
    if name in _SINCE:
        message = N_("line {line}: {name} has no effect without 'maze-rat: {version}'")
        return _(message, line=line, name=name, version=_SINCE[name])
    if name in _NAMES:
        return ""
    if likely := get_close_matches(name[:40], _NAMES, 1):
        message = N_("line {line}: {name} is not a header name and has no effect; did you mean {likely}?")
        return _(message, line=line, name=name[:40], likely=likely[0])
    return _("line {line}: {name} is not a header name and has no effect", line=line, name=name[:40])


def _split(text: Text) -> tuple[int, list[_Field], list[Row], list[int]]:
    """The version, the rest of the header, the grid, and the numbers of any lines above the header."""
    version = 1
    fields: list[_Field] = []
    rows: list[Row] = []
    skipped: list[int] = []
    for number, line in text.numbered(0, 0):
        if not line.strip():
            continue
        if not fields and not _FIRST_LINE.match(line):
            skipped.append(number)
        elif ":" in line and not rows:
            # The value is taken as typed: a Chinese name keeps its own punctuation.
            value = re.split("[:：]", text.typed[number - 1], maxsplit=1)[1]
            fields.append(_Field(number, one_line(line.partition(":")[0]), one_line(value)))
            if len(fields) == 1:
                version = _version(fields[0])
            if len(fields) > MAX_OTHER_LINES:
                raise fields[-1].mistake(_("a header can have up to {most} lines", most=MAX_OTHER_LINES))
        elif not rows and " " in line.strip() and any(word.isalpha() for word in line.split()[:1]):
            raise UserError(_("line {line}: a header line must read 'name: value'", line=number))
        else:
            rows.append(Row(number, line.strip()))
            check_row_count(len(rows))
    return version, fields[1:], rows, skipped


def _version(field: _Field) -> int:
    try:
        if (version := _number(field, 1, 999_999_999)) <= VERSION:
            return version
    except UserError as error:
        raise field.mistake(error) from None
    raise field.mistake(_("this level is in format {version}: it needs a newer Maze Rat", version=version))


def _apply(fields: list[_Field], level: Level, version: int) -> Level:
    seen = set()
    texts = []
    # What these two mean depends on other lines.
    for field in sorted(fields, key=lambda field: field.name.lower() in ("order", "solver")):
        name = field.name.lower()
        try:
            if name == "text":
                texts.append(field.value)
            elif (changes := _changes(name, field, level, version)) is None:
                level = replace(level, extra=(*level.extra, (field.name, field.value)))
            elif name in seen:
                raise UserError(_("{name} is given twice", name=name))
            else:
                level = replace(level, **changes)
                seen.add(name)
            if version > 1 and level.moves and level.moves.diagonals:
                raise UserError(_("a level of version {version} has four directions", version=version))
        except UserError as error:
            raise field.mistake(error) from None
    return replace(level, text="\n".join(texts))


def _changes(name: str, field: _Field, level: Level, version: int) -> dict[str, Any] | None:
    """The attributes of the level that a header line sets; None if its name is not ours."""
    value, maze = field.value, level.maze
    if version < _SINCE.get(name, 1):
        return None
    if header := HEADERS.get(name):
        return {"maze": replace(maze, **{header.field: _setting(header, field)})}
    match name:
        # People's own files may say anything here, which is then kept like any other line.
        case "par" if level.par is None and value.isdecimal() and len(value) < 10:
            return {"par": int(value)}
        case "name" | "code" | "hint":
            return {name: value}
        case "hint-at":
            return {"hint_at": _block(maze, value)}
        case "place":
            return {"place": value and _choice(name, value, PLACES)}
        case "fog":
            return {"fog": _number(field, 0, MAX_FOG)}
        case "time-limit":
            return {"time_limit": _number(field, 0, MAX_TIME_LIMIT)}
        case "moves":
            return {"moves": Moves.parse(value.lower())}
        case "order" if maze.lay:
            return {"maze": replace(maze, order=Moves.parse("4", value))}
        case "solver" if maze.lay:
            return {"maze": replace(maze, solver=_choice(name, value, tuple(CLOCKWORK_SOLVERS)))}
        case "order":
            return {"moves": Moves.parse((level.moves or Moves()).rule, value)}
        case "solver":
            return {"solvers": _solvers(value)}
        case "walls" | "entrance" | "exits":
            return {"maze": _changed_maze(name, value, maze)}
    return None


def _changed_maze(name: str, value: str, maze: Maze) -> Maze:
    if name == "walls":
        return replace(maze, thin=_choice(name, value, ("thin", "thick")) == "thin")
    if name == "entrance":
        return replace(maze, start=_block(maze, value))
    return replace(maze, exits=tuple(_block(maze, part) for part in value.split() or [""]))


def _setting(header: Header, field: _Field) -> Any:
    if header.word:
        words = tuple(filter(None, (header.off_word, header.word)))
        return _choice(header.name, field.value, words) == header.word
    return _number(field, 1, header.most)


def _number(field: _Field, least: int, most: int) -> int:
    if field.value.isdecimal() and len(field.value) < 10 and least <= int(field.value) <= most:
        return int(field.value)
    message = _("{name} must be a whole number from {least} to {most}, not {value!r}")
    raise UserError(message.format(name=field.name, least=least, most=most, value=field.value[:40]))


def _choice(name: str, value: str, choices: tuple[str, ...]) -> str:
    if value.lower() in choices:
        return value.lower()
    message = _("{name} must be one of {choices}, not {value!r}")
    raise UserError(message.format(name=name, choices=", ".join(choices), value=value[:40]))


def _solvers(value: str) -> tuple[str, ...]:
    from game.solvers import SOLVERS  # Only lessons need them.

    return tuple(_choice("solver", name, tuple(SOLVERS)) for name in value.replace(",", " ").split())


def _block(maze: Maze, value: str) -> int:
    if not (position := _POSITION.fullmatch(value)):
        raise UserError(_("a position must read row,col, not {value!r}", value=value[:40]))
    return maze.block((int(position[1]), int(position[2])))
