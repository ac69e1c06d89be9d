"""Choosing a program, and the word to run it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game import formats
from game.i18n import N_, _
from game.level import Level
from game.progress import Progress
from game.scenes.core import launch
from game.scenes.core.frames import Page
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs import fields
from game.scenes.dialogs.browser import BrowserPage
from game.scenes.dialogs.choices import ChoiceDialog, tell
from game.scenes.programs import starting
from game.scenes.programs.layout_dialog import CodeDialog, LayoutDialog, sample_lines
from game.storage import files
from game.teaching.homework.expect import Expect
from game.teaching.programs import starters
from game.teaching.programs.layout import Layout
from game.teaching.programs.process.child import Program
from game.teaching.programs.process.command import command_for, resolve
from game.teaching.programs.record import TIMEOUTS_S, ProgramKind
from game.teaching.programs.watched import Task
from game.ui.kit.layout import cut_bottom, cut_right, cut_top, grid, middle
from game.ui.kit.style import BODY, SMALL, STRONG
from game.ui.kit.widgets import Button, Label, Painting

_KINDS = {
    ProgramKind.SOLVER: (
        N_("A maze solver"),
        N_("It reads a maze and prints a path. Its push, pop and visit lines move the rat."),
    ),
    ProgramKind.MOUSE: (
        N_("A micromouse"),
        N_("A program for the mms simulator, unchanged. It feels its way to the centre."),
    ),
}
_EXAMPLES: dict[ProgramKind, dict[str, tuple[tuple[str, str], ...]]] = {
    ProgramKind.SOLVER: {
        N_("It reads"): (
            ("2 2", N_("rows, columns")),
            ("0 0", N_("1 is wall")),
            ("1 0", ""),
            ("1 1 2 2", N_("entrance, exit")),
        ),
        N_("It prints"): (
            ("push 1 1", N_("its steps, if you like")),
            ("push 1 2", ""),
            ("push 2 2", ""),
            ("(1,1) (1,2) (2,2)", N_("the path")),
        ),
    },
    ProgramKind.MOUSE: {
        N_("It prints"): (("mazeWidth", ""), ("wallFront", ""), ("moveForward", ""), ("turnRight", "")),
        N_("It reads"): (
            ("16", N_("cells")),
            ("false", N_("no wall ahead")),
            ("ack", N_("it has moved")),
            ("ack", N_("it has turned")),
        ),
    },
}
_EXPECTS = {
    Expect.PATH: N_("Any path"),
    Expect.SHORTEST: N_("A shortest path"),
    Expect.STACK: N_("The stack's path"),
    Expect.ALL: N_("Every path"),
    Expect.LENGTH: N_("The fewest moves"),
}
_LANGUAGES = {"python": "Python", "c": "C", "cpp": "C++", "java": "Java"}


class ProgramsPage(Page):
    title = N_("Your program")

    def __init__(
        self, shell: Shell, level: Level | None = None, kind: ProgramKind = ProgramKind.SOLVER
    ) -> None:
        super().__init__(shell)
        self._level, self._kind, self._expect = level, kind, Expect.PATH

    @property
    def _mouse(self) -> bool:
        return self._kind is ProgramKind.MOUSE

    @property
    def _command(self) -> str:
        return self.shell.settings.mouse_program if self._mouse else self.shell.settings.program

    def footnote(self) -> str:
        return _("It runs with your own rights and is not sandboxed. Run only programs that you trust.")

    def fill(self, room: pygame.Rect) -> None:
        style = self.style
        unit, gap = min(style.px(46), room.height // 10), style.px(8)
        kinds = [
            Button(_(name), partial(setattr, self, "_kind", kind), detail=_(words), chosen=kind is self._kind)
            for kind, (name, words) in _KINDS.items()
        ]
        self.add_row(kinds, cut_top(room, unit * 9 // 5, gap))
        actions = cut_bottom(room, unit * 9 // 5, gap)
        marking = None if self._mouse else cut_bottom(room, unit, gap)
        maze_row, command_row = cut_bottom(room, unit, gap), cut_bottom(room, unit, 2 * gap)
        self.add(Painting(self._draw_example), room)
        typing = Button(self._command or _("Type the command that runs it…"), self._type, "pencil")
        self._add_field(command_row, _("Command"), typing, self._use_file)
        self._add_field(maze_row, _("Maze"), self._maze_button(), self._read_maze)
        if marking:
            choose = partial(setattr, self, "_expect")
            arrange = partial(self.shell.stack.push, LayoutDialog(self.shell))
            self.add(Button(_("Its input…"), arrange, "pencil"), cut_right(marking, style.px(140), gap))
            self.add(fields.choice(_("It must print"), self._expect, _EXPECTS, choose), marking)
        self.add_row(self._actions(), actions)

    def _draw_example(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, colours, example = self.style, self.style.colours, _EXAMPLES[self._kind]
        if not self._mouse and (layout := starting.remembered_layout(self.shell)) != Layout():
            example = example | {"It reads": tuple((line, "") for line in sample_lines(layout))}
        for (heading, lines), box in zip(example.items(), grid(rect, 2, gap=style.px(8)), strict=True):
            style.box(surface, box, colours.back)
            room = style.inset(box, 20, 6)
            title, *rows = grid(middle(room, room.width, style.px(150)), 1, 1 + len(lines))
            style.write(surface, _(heading), title, STRONG, colours.accent)
            for (line, meaning), row in zip(lines, rows, strict=True):
                style.write(surface, line.replace(" ", "  "), row, BODY)  # Or digits run together.
                style.write(surface, _(meaning), row, SMALL, colours.soft, "right")

    def _maze_button(self) -> Button:
        if self._level is None:
            return Button(_("A new maze each time"), partial(self._browse, self._read_maze), "maze")
        forget = partial(setattr, self, "_level", None)
        return Button(self._level.name or _("This maze"), forget, "maze", aside=_("Use a new maze"))

    def _actions(self) -> list[Button]:
        watch, hunt = (self._watch, self._hunt) if self._command else (None, None)
        buttons = [
            Button(_("Run it and watch"), watch, "play", _("With rewind, and what it prints")),
            Button(_("Try to break it"), hunt, "bulb", _("Finds the smallest maze on which it fails")),
            Button(_("Begin from a starter"), self._choose_starter, "file", _("In Python, C, C++ or Java")),
        ]
        return buttons[:1] if self._mouse else buttons

    def _add_field(self, row: pygame.Rect, name: str, value: Button, use: Callable[[Path], object]) -> None:
        style = self.style
        browse = cut_right(row, style.px(140), style.px(8))
        self.add(value, cut_right(row, row.width - style.px(110)))
        self.add(Label(name), style.inset(row, 12, 0))
        self.add(Button(_("Browse…"), partial(self._browse, use), "folder"), browse)

    def _browse(self, use: Callable[[Path], object]) -> None:
        def chosen(path: Path) -> None:
            self.shell.stack.pop_to(self)
            use(path)

        self.shell.stack.push(BrowserPage(self.shell, chosen))

    def _type(self) -> None:
        note = _(
            "Such as: python solver.py. Put quotes round a path with spaces. {file} is the maze as a file.",
            file="{file}",
        )
        self.shell.stack.push(CodeDialog(self.shell, _("Command"), self._command, self._use, note))

    def _use_file(self, path: Path) -> None:
        self._use(command_for(path))

    def _use(self, command: str) -> None:
        resolve(command)
        starting.remember(self.shell, self._kind, command)

    def _read_maze(self, path: Path) -> None:
        def read(progress: Progress) -> formats.Reading:
            return formats.read_file(path, progress=progress)

        def take(reading: formats.Reading) -> None:
            self._level = replace(reading.level, name=reading.level.name or path.stem)
            for note in reading.notes:
                self.shell.warn(note)

        work(self.shell, _("Reading"), read, take)

    def _task(self) -> Task:
        layout = starting.remembered_layout(self.shell)
        return Task(Program(self._command, TIMEOUTS_S[self._kind], layout=layout), self._kind, self._expect)

    def _watch(self) -> None:
        task = self._task()
        source = launch.given(self._level) if self._level else starting.new_maze(self.shell, task)
        starting.watch(self.shell, task, source)

    def _hunt(self) -> None:
        starting.find_failure(self.shell, self._task(), self.shell.settings.allowed_moves)

    def _choose_starter(self) -> None:
        choices = [
            Button(name, partial(self._write_starter, key), "file") for key, name in _LANGUAGES.items()
        ]
        self.shell.stack.push(ChoiceDialog(self.shell, _("Begin from a starter"), choices))

    def _write_starter(self, language: str) -> None:
        path = files.exports_folder() / starters.FILES[language]

        def write(progress: Progress) -> bool:
            if new := not files.exists(path):  # One that is there may hold hours of work.
                files.write_whole(path, starters.starter(language).encode())
            return new

        def written(new: bool) -> None:
            if not self._command and path.suffix in (".py", ".java"):
                self.shell.profile.change(program=command_for(path))
            message = (
                _(
                    "It is saved as {path}. Write the search in it; its first lines say how to run it.",
                    path=path,
                )
                if new
                else _("{path} is there already, and was left as it is.", path=path)
            )
            tell(self.shell, _("Begin from a starter"), message)

        work(self.shell, _("Saving"), write, written, writes=True)
