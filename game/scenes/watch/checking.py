"""Checking one answer: it is pasted, typed or dropped, and the rat walks it up to its mistake."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import formats
from game.devices import clipboard
from game.errors import UserError
from game.formats.decoding import decode
from game.i18n import N_, _
from game.level import Level
from game.progress import Progress
from game.scenes.core.frames import Dialog
from game.scenes.core.requests import ShowRun
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name
from game.scenes.core.working import work
from game.scenes.dialogs import fields
from game.scenes.dialogs.browser import BrowserPage
from game.scenes.dialogs.choices import tell
from game.scenes.dialogs.typing_dialog import TypingDialog
from game.storage import files
from game.teaching.homework.expect import Expect, Form, Style
from game.teaching.homework.marking import MAX_ANSWER_BYTES, Grade, Marker, Verdict
from game.teaching.programs.judging import record_walk
from game.teaching.programs.watched import ProgramRun
from game.ui.kit.layout import cut_top
from game.ui.kit.style import SMALL
from game.ui.kit.widgets import Button, Label

_EXPECTATIONS = {
    Expect.PATH.value: N_("Any path"),
    Expect.SHORTEST.value: N_("A shortest path"),
    Expect.STACK.value: N_("The stack's path"),
    Expect.ALL.value: N_("Every path"),
    Expect.LENGTH.value: N_("The fewest moves"),
}
_FORMS = {
    None: N_("Any form"),
    Form.POSITIONS: N_("Positions"),
    Form.TRIPLES: N_("Triples"),
    Form.DIRECTIONS: N_("Directions"),
    Form.GRID: N_("A marked grid"),
    Form.TRACE: N_("Pushes and pops"),
}
_WALK_MS = 250
_PASTE_BUTTON = 4

Otherwise = Callable[[], object]


def ask(shell: Shell, level: Level | None = None) -> None:
    shell.stack.push(CheckDialog(shell, level))


def pasted(shell: Shell, otherwise: Otherwise) -> None:
    text = clipboard.paste()
    _offer(shell, "", lambda: text.encode(errors="replace"), otherwise)


def dropped(shell: Shell, path: Path, otherwise: Otherwise) -> None:
    _offer(shell, path.stem, partial(_contents, path), otherwise)


def _contents(path: Path) -> bytes:
    try:
        return files.read_whole(path, MAX_ANSWER_BYTES)
    except (OSError, ValueError) as error:
        raise files.unreadable(path.name, error) from error


def _offer(shell: Shell, name: str, data: Callable[[], bytes], otherwise: Otherwise) -> None:
    """Over a run, what arrives may be an answer for it or another maze."""
    top, page = shell.stack.top, shell.stack.page
    if isinstance(top, CheckDialog):
        top.take(name, data)
    elif page.open_run:
        _check(shell, page.open_run.level, name, data, Style(), otherwise)
    else:
        otherwise()


def _check(
    shell: Shell,
    level: Level,
    name: str,
    data: Callable[[], bytes],
    written: Style,
    otherwise: Otherwise | None = None,
) -> None:
    settings = shell.settings
    moves = level.moves or settings.allowed_moves

    def mark(progress: Progress) -> tuple[ProgramRun, Grade] | None:
        try:
            if len(content := data()) > MAX_ANSWER_BYTES:
                raise files.too_large(MAX_ANSWER_BYTES)
            grade = Marker(level.maze, moves, Expect(settings.expect), written).mark(decode(content))
        except UserError:
            if otherwise:
                return None
            raise
        if otherwise and _is_another_maze(grade, content, progress):
            return None
        if grade.verdict is Verdict.UNREADABLE:
            raise UserError(grade.reason)
        record = record_walk(name or _("The answer"), level.maze, grade)
        return ProgramRun(replace(level, moves=moves, solvers=()), record, (), _WALK_MS, progress), grade

    def show(marked: tuple[ProgramRun, Grade] | None) -> None:
        if marked:
            shell.go(ShowRun(marked[0]))
            shell.toasts.show(_("Read as {reading}", reading=marked[1].reading))
        elif otherwise:
            otherwise()

    work(shell, _("Marking"), mark, show, partial(tell, shell, _("No answer can be read")))


def _is_another_maze(grade: Grade, content: bytes, progress: Progress) -> bool:
    """A maze's file may well hold a few numbers or letters, but they do not set out from our entrance."""
    if not grade.reading:
        return True
    if len(grade.walk) != 1 and grade.reading != _("a length"):
        return False
    try:
        return formats.read(content, progress=progress).level.maze.area > 6
    except UserError:
        return False


class CheckDialog(Dialog):
    """With no maze yet, what is pasted or dropped is the maze."""

    def __init__(self, shell: Shell, level: Level | None) -> None:
        super().__init__(shell)
        self._level, self._written = level, Style()
        self.focus = _PASTE_BUTTON if level else 0

    def compose(self) -> None:
        shell, style, level = self.shell, self.style, self._level
        room = self.frame(_("Check an answer"), 560, style.px(346))
        if level:
            words = _(
                "Paste, drop or type an answer: positions, triples, directions or a marked grid. "
                "The rat walks it, up to its first mistake."
            )
        else:
            words = _("First the maze: choose its file, drop it here, or paste it.")
        self.add(Label(words, SMALL, style.colours.soft), cut_top(room, style.px(56), style.px(4)))
        chosen = (
            f"{level_name(level)} · {level.maze.rows}×{level.maze.cols}" if level else _("Choose the maze…")
        )
        self.add(
            Button(chosen, partial(self._browse, self._take_maze), "maze"),
            cut_top(room, style.px(44), style.px(10)),
        )
        expect = fields.choice(
            _("It should be"),
            shell.settings.expect,
            _EXPECTATIONS,
            lambda kind: shell.profile.change(expect=kind),
        )
        written = self._written
        form = fields.choice(
            _("It is written as"), written.form, _FORMS, lambda form: self._say(replace(written, form=form))
        )
        columns = fields.switch(
            _("Columns first"),
            written.columns_first,
            lambda on: self._say(replace(written, columns_first=on)),
        )
        for field, gap in (expect, 6), (form, 6), (columns, 18):
            self.add(field, cut_top(room, style.px(44), style.px(gap)))
        typing = TypingDialog(
            shell, _("The answer"), "", lambda text: self.take("", text.encode), "(1,1) (1,2) … / EESS"
        )
        sources = [
            Button(_("Paste"), partial(pasted, shell, self.back), "paste"),
            Button(_("A file…"), partial(self._browse, self.take) if level else None, "folder"),
            Button(_("Type…"), partial(shell.stack.push, typing) if level else None, "keys"),
        ]
        self.add_row(sources, cut_top(room, style.px(48)))

    def _say(self, written: Style) -> None:
        self._written = written

    def take(self, name: str, data: Callable[[], bytes]) -> None:
        if self._level:
            _check(self.shell, self._level, name, data, self._written)
        else:
            self._take_maze(name, data)

    def _take_maze(self, name: str, data: Callable[[], bytes]) -> None:
        def read(progress: Progress) -> formats.Reading:
            return formats.read(data(), progress=progress)

        def keep(reading: formats.Reading) -> None:
            self._level = replace(reading.level, name=reading.level.name or name)
            for note in reading.notes:
                self.shell.warn(note)

        work(
            self.shell,
            _("Reading the maze"),
            read,
            keep,
            partial(tell, self.shell, _("This cannot be opened")),
        )

    def _browse(self, then: Callable[[str, Callable[[], bytes]], None]) -> None:
        def chosen(path: Path) -> None:
            self.shell.stack.pop_to(self)
            then(path.stem, partial(_contents, path))

        self.shell.stack.push(BrowserPage(self.shell, chosen))
