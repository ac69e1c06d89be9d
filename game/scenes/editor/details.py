"""The level's size and details."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.i18n import N_, _, ngettext
from game.level import MAX_FOG, MAX_TIME_LIMIT
from game.maze import MAX_SIDE
from game.rules.mechanics.base import Header
from game.rules.mechanics.clockwork import CLOCKWORK_SOLVERS
from game.rules.mechanics.table import HEADERS
from game.rules.sketch import Sketch, resized, with_field
from game.scenes.core.frames import Dialog
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs import fields, pickers
from game.scenes.dialogs.typing_dialog import TypingDialog
from game.solvers import SOLVERS
from game.storage.campaign import PLACES
from game.ui.kit.style import STRONG
from game.ui.kit.widgets import Stepper, Widget


class DetailsDialog(Dialog):
    def __init__(self, shell: Shell, sketch: Sketch) -> None:
        super().__init__(shell)
        self._sketch = sketch
        self._whole = sketch.level.maze  # Resizing starts from this, so growing undoes shrinking.

    def _set(self, name: str, value: Any) -> None:
        self._sketch.change(replace(self._sketch.level, **{name: value}))

    def _set_trait(self, name: str, value: Any) -> None:
        self._whole = with_field(self._whole, name, value)
        self._set("maze", with_field(self._sketch.level.maze, name, value))

    def _mechanic(self, header: Header) -> Widget:
        value, change = getattr(self._sketch.level.maze, header.field), partial(self._set_trait, header.field)
        if header.word:
            return fields.switch(_(header.title), value, change)
        shown = "" if value else _("Off")
        return fields.number(self.shell, _(header.title), value, (0, header.most), change, shown=shown)

    def _resize(self, rows: int, cols: int) -> None:
        work(
            self.shell,
            _("Building the maze"),
            partial(resized, self._whole, rows, cols),
            partial(self._set, "maze"),
        )

    def _words(self, label: str, name: str) -> Stepper:
        value = getattr(self._sketch.level, name)
        ask = partial(TypingDialog, self.shell, label, value, partial(self._set, name))
        first, *rest = self.style.lines(value or "…", self.style.px(170), STRONG) or ("…",)
        return fields.asked(label, f"{first}…" if rest else first, lambda: self.shell.stack.push(ask()))

    def compose(self) -> None:
        level, maze = self._sketch.level, self._sketch.level.maze
        number = partial(fields.number, self.shell)
        places = {"": N_("Plain"), **PLACES}
        rows: list[Widget] = [
            self._words(_("Name"), "name"),
            self._words(_("Tip for the player"), "text"),
            number(_("Rows"), maze.rows, (1, MAX_SIDE), partial(self._resize, cols=maze.cols)),
            number(_("Columns"), maze.cols, (1, MAX_SIDE), partial(self._resize, maze.rows)),
            fields.choice(
                _("Place"), level.place if level.place in places else "", places, partial(self._set, "place")
            ),
            *map(self._mechanic, HEADERS.values()),
            fields.switch(
                _("The hole waits for the cheese"), maze.shut_hole, partial(self._set_trait, "shut_hole")
            ),
            *([self._words(_("Hint"), "hint")] if maze.shut_hole else []),
            fields.switch(_("Thin walls"), maze.thin, partial(self._set_trait, "thin")),
            *(self._clockwork_rows() if maze.lay else self._steering_rows()),
        ]
        self.add_list(rows, self.frame(_("Size and rules"), 500, self.style.px(40) * len(rows)), 38, gap=2)

    def _clockwork_rows(self) -> list[Widget]:
        maze = self._sketch.level.maze
        searches = {name: SOLVERS[name].structure for name in CLOCKWORK_SOLVERS}
        reorder = partial(pickers.choose_order, self.shell, maze.order, partial(self._set_trait, "order"))
        return [
            fields.choice(
                _("The clockwork rat keeps a"), maze.solver, searches, partial(self._set_trait, "solver")
            ),
            fields.asked(_("Its order"), maze.order.order_arrows, reorder),
        ]

    def _steering_rows(self) -> list[Widget]:
        level, number = self._sketch.level, partial(fields.number, self.shell)
        fog = ngettext("See {count} block", "See {count} blocks", level.fog) if level.fog else _("Off")
        limit = _("{value} s", value=level.time_limit) if level.time_limit else _("Off")
        return [
            number(_("Fog"), level.fog, (0, MAX_FOG), partial(self._set, "fog"), shown=fog),
            number(
                _("Time limit"),
                level.time_limit,
                (0, MAX_TIME_LIMIT),
                partial(self._set, "time_limit"),
                stride=5,
                shown=limit,
            ),
        ]
