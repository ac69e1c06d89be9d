"""How a maze is written for a program to read. Each course has its own way."""

import re
from dataclasses import dataclass

from game import numbering
from game.errors import UserError
from game.i18n import _
from game.maze import WALL, Maze

_FIELDS = ("rows", "cols", "grid", "start_row", "start_col", "exit_row", "exit_col")
_FIELD = re.compile(r"\{(\w+)\}")  # Any other brace is text, as in JSON.
_WALL_OR_FLOOR = bytes(0 if tile == WALL else 1 for tile in range(256))


@dataclass(frozen=True)
class Layout:
    template: str = r"{rows} {cols}\n{grid}\n{start_row} {start_col} {exit_row} {exit_col}\n"
    symbols: str = "10"  # Wall and floor, and then perhaps entrance and exit.
    separator: str = " "

    def __post_init__(self) -> None:
        if unknown := [name for name in _FIELD.findall(self.template) if name not in _FIELDS]:
            known = " ".join(f"{{{name}}}" for name in _FIELDS)
            raise UserError(_("the input has no field {name}; it has {known}", name=unknown[0], known=known))
        if not self._has("grid"):
            raise UserError(_("the input must hold the maze, as {field}", field="{grid}"))
        if len(self.symbols) not in (2, 4) or self.symbols[0] in self.symbols[1:]:
            raise UserError(_("give symbols for wall and floor, and perhaps entrance and exit: 10 or #.SE"))

    def write(self, maze: Maze) -> bytes:
        blocks = bytearray(maze.tiles.translate(_WALL_OR_FLOOR))  # Each is a place in `symbols`.
        if len(self.symbols) == 4:
            blocks[maze.exits[0]], blocks[maze.start] = 3, 2
        symbols, separator = dict(enumerate(self.symbols)), _unescaped(self.separator)
        grid = "\n".join(separator.join(row.decode().translate(symbols)) for row in maze.unfenced(blocks))
        start, exit = (numbering.shown(maze.position(end)) for end in (maze.start, maze.exits[0]))
        values = dict(zip(_FIELDS, (maze.rows, maze.cols, grid, *start, *exit), strict=True))
        text = _FIELD.sub(lambda field: str(values[field[1]]), _unescaped(self.template))
        return text.encode(errors="replace")

    @property
    def gives_entrance(self) -> bool:
        return self._has("start_row", "start_col") or self.symbols[2:3] not in ("", self.symbols[1])

    @property
    def gives_exit(self) -> bool:
        return self._has("exit_row", "exit_col") or self.symbols[3:] not in ("", self.symbols[1])

    @property
    def gives_ends(self) -> bool:
        return self.gives_entrance and self.gives_exit

    @property
    def gives_shape(self) -> bool:
        return self._has("rows", "cols")

    def leaves_out(self, maze: Maze) -> str:
        """What a program is not told of this maze, if it takes the rest to be square and corner to corner."""
        if not self.gives_entrance and maze.position(maze.start) != (1, 1):
            return _("the input does not say that the entrance is at {at}", at=maze.label(maze.start))
        if not self.gives_exit and maze.position(maze.exits[0]) != (maze.rows, maze.cols):
            return _("the input does not say that the exit is at {at}", at=maze.label(maze.exits[0]))
        if not self.gives_shape and maze.rows != maze.cols:
            return _("the input does not say that the maze is {rows}x{cols}", rows=maze.rows, cols=maze.cols)
        return ""

    def _has(self, *fields: str) -> bool:
        return all(f"{{{name}}}" in self.template for name in fields)


def _unescaped(typed: str) -> str:
    return typed.replace(r"\n", "\n").replace(r"\r", "\r").replace(r"\t", "\t")
