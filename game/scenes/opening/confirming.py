"""“Is this your maze?”: a reading that is in doubt, beside its file, and the means to put it right."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import pygame

from game.devices.actions import DIRECTIONS, Action, Gesture, Pointer, Press
from game.formats import Hints, Note, Question, Reading, Refusal
from game.i18n import _
from game.maze import WALL, Maze, Position
from game.progress import Progress
from game.scenes.core.frames import Page
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.opening import source_view
from game.ui.board.pane import Pane
from game.ui.board.state import BoardState
from game.ui.kit import text
from game.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, middle
from game.ui.kit.sprites import blit_centred
from game.ui.kit.style import BODY, SMALL_BOLD
from game.ui.kit.widgets import Button, Label, Painting

Reader = Callable[[Hints, Progress], Reading]

_MOST_GUESSES = 5
_EMOJI = re.compile("[\u2500-\u2bff\U0001f000-\U0001faff]")  # The fonts have none, so they are named.


class Attempt(NamedTuple):
    hints: Hints
    reading: Reading
    fault: str = ""  # Why the file was refused. The reading is then the best that could be made of it.
    question: Question | None = None  # The reading is then that of its first choice.

    @property
    def guesses(self) -> list[str]:
        asked = [self.question.cause] if self.question else []
        return asked + [note.text for note in self.reading.notes if isinstance(note, Note)]


def attempt(read: Reader, hints: Hints, progress: Progress) -> Attempt:
    try:
        found = Attempt(hints, read(hints, progress))
    except Question as question:
        return attempt(read, question.choices[0].hints, progress)._replace(question=question)
    except Refusal as refusal:
        found = Attempt(hints, refusal.attempt, refusal.cause)
    found.reading.level.maze.survey()
    return found


class _End(Enum):
    ENTRANCE = auto()
    EXIT = auto()


class ConfirmingPage(Page):
    def __init__(
        self, shell: Shell, read: Reader, first: Attempt, accept: Callable[[Reading], object]
    ) -> None:
        super().__init__(shell)
        self.title = _("Is this your maze?")
        self._read, self._shown, self._accept = read, first, accept
        self._wall = "" if first.question else first.hints.wall  # An answer holds for one maze alone.
        self.panes = [Pane()]
        self._held: _End | None = None  # The end that is being moved,
        self._cursor: Position = (1, 1)  # and where it would go.

    @property
    def maze(self) -> Maze:
        return self._shown.reading.level.maze

    def footnote(self) -> str:
        if self._held:
            move = self.keys_for(Prompt("", (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)))
            return _(
                "Click a block, or go there with {move} and press {key}.",
                move=move,
                key=self.key_for(Action.CONFIRM),
            )
        return _("A click on the floor moves the nearer end there.")

    def fill(self, room: pygame.Rect) -> None:
        style, maze, reading = self.style, self.maze, self._shown.reading
        buttons = cut_bottom(room, style.px(42), style.px(8))
        fault = [self._shown.fault] if self._shown.fault else []
        guesses = [*fault, *self._shown.guesses][:_MOST_GUESSES]
        words = "\n".join(map(text.capitalised, guesses)) or _("Nothing is left to guess.")
        words = _EMOJI.sub(lambda found: unicodedata.name(found[0], "?").lower(), words)
        colour = style.colours.bad if fault else style.colours.ink if guesses else style.colours.good
        said = cut_bottom(room, max(3, len(guesses)) * style.line_height(BODY), style.px(6))
        self.add_row(self._choices(), buttons)
        for button in self._others():
            spot = cut_right(said, style.px(180), style.px(12))
            self.add(button, middle(spot, spot.width, style.px(42)))
        if style.height(words, said.width) > said.height:
            words = words.replace("\n", " · ")
        self.add(Label(words, BODY, colour), said)

        source = cut_left(room, room.width * 9 // 20, style.px(12))
        ends = {"start": maze.label(maze.start), "exit": maze.label(maze.exits[0])}
        size = _("{rows}×{cols}, from {start} to {exit}", rows=maze.rows, cols=maze.cols, **ends)
        for panel, caption, paint in (
            (source, f"{_('In the file')} · {_(reading.format)}", self._paint_source),
            (room, f"{_('As it was read')} · {size}", self._paint_reading),
        ):
            self.add(
                Label(caption, SMALL_BOLD, style.colours.soft), cut_top(panel, style.px(20), style.px(4))
            )
            self.add(Painting(paint), panel)

    def _others(self) -> Iterator[Button]:
        """Buttons that step through the file's mazes, and through the readings of this one."""
        hints, cases, question = self._shown.hints, self._shown.reading.cases, self._shown.question
        if cases > 1:
            following = replace(
                hints, start=None, exit=None, wall=self._wall, case=(hints.case or 1) % cases + 1
            )
            label = _("Maze {case} of {count}", case=hints.case or 1, count=cases)
            yield Button(label, partial(self._reread, following), "right")
        if question and len(choices := [choice.hints for choice in question.choices]) > 1:
            number = choices.index(hints) + 1
            label = _("Reading {number} of {count}", number=number, count=len(choices))
            yield Button(label, partial(self._reread, choices[number % len(choices)], question), "right")

    def _choices(self) -> list[Button]:
        wall = self._shown.reading.swapped
        swap = partial(self._reread, replace(self._shown.hints, start=None, exit=None, wall=wall))
        movers = ((_("Move entrance"), _End.ENTRANCE, "flag"), (_("Move exit"), _End.EXIT, "door"))
        return [
            Button(_("Use it anyway") if self._shown.fault else _("Yes, use it"), self._confirm, "check"),
            Button(_("Swap wall and floor"), swap if wall else None, "retry"),
            *(
                Button(label, partial(self._hold, end), icon, chosen=self._held is end)
                for label, end, icon in movers
            ),
        ]

    def _paint_source(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style = self.style
        style.box(surface, rect, style.colours.back, radius=12)
        room = style.inset(rect, 10).size
        if source := self._shown.reading.source:
            blit_centred(
                surface, source_view.render(source, room, style.px(34), style.colours.ink), rect.center
            )

    def _paint_reading(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, pane, palette = self.style, self.panes[0], self.shell.appearance.palette()
        style.box(surface, rect, palette.backdrop, radius=12)
        pane.place(self.maze, style.inset(rect, 8))
        pane.draw(surface, BoardState(self.maze), palette)
        if self._held:
            row, col = self._cursor
            (left, top), (right, _bottom) = (pane.camera.to_screen((row + d, col + d)) for d in (-0.5, 0.5))
            ring = pygame.Rect(left, top, right - left, right - left).inflate(style.px(6), style.px(6))
            free = self.maze.tiles[self.maze.block(self._cursor)] != WALL
            for colour, width in (
                (style.colours.back, 5),
                (style.colours.accent if free else style.colours.soft, 3),
            ):
                pygame.draw.rect(surface, colour, ring, style.px(width), style.px(6))

    def _confirm(self) -> None:
        self.shell.stack.pop(self)
        self._accept(self._shown.reading)

    def _hold(self, end: _End) -> None:
        self._held = None if self._held is end else end
        self._cursor = self.maze.position(self.maze.start if end is _End.ENTRANCE else self.maze.exits[0])

    def _put(self, end: _End, at: Position) -> None:
        if self.maze.tiles[self.maze.block(at)] == WALL:
            self.shell.toasts.show(_("That is wall. Choose a block of floor."))
            return
        self._held, hints = None, self._shown.hints
        self._reread(replace(hints, start=at) if end is _End.ENTRANCE else replace(hints, exit=at))

    def _reread(self, hints: Hints, question: Question | None = None) -> None:
        def show(found: Attempt) -> None:
            self._shown, self._held = found._replace(question=question or found.question), None
            self.shell.invalidate()

        work(self.shell, _("Reading the maze"), partial(attempt, self._read, hints), show)

    def back(self) -> None:
        if self._held:
            self._held = None
        else:
            super().back()

    def press(self, press: Press) -> None:
        if self._held and press.action in DIRECTIONS:
            down, right = DIRECTIONS[press.action].delta
            if self.maze.contains(moved := (self._cursor[0] + down, self._cursor[1] + right)):
                self._cursor = moved
        elif self._held and press.action is Action.CONFIRM:
            self._put(self._held, self._cursor)
        else:
            super().press(press)

    def point(self, pointer: Pointer) -> None:
        block = self.panes[0].block_at(pointer.at)
        if block is None or not pointer.main or not self.maze.contains(at := self.maze.position(block)):
            super().point(pointer)
            return
        self._cursor = at
        if pointer.gesture is Gesture.DOWN:
            self._put(self._held or self._nearer_end(at), at)
        elif self._held:
            self.shell.invalidate()

    def _nearer_end(self, at: Position) -> _End:
        ends = map(self.maze.position, (self.maze.start, *self.maze.exits))
        to_entrance, *to_exits = (abs(row - at[0]) + abs(col - at[1]) for row, col in ends)
        return _End.ENTRANCE if to_entrance < min(to_exits) else _End.EXIT

    def animate(self, ms: int) -> None:
        if self.panes[0].view.busy:
            self.shell.invalidate()
