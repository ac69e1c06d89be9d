"""Work that the player waits for. A short job ends before its bar is ever seen."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.devices.actions import Action
from game.i18n import _
from game.jobs import Failed, Job
from game.progress import Progress
from game.scenes.core.frames import Dialog
from game.scenes.core.shell import Shell
from game.ui.kit.layout import cut_top
from game.ui.kit.widgets import Button, ProgressBar

T = TypeVar("T")

_UNSEEN_MS = 250


def work(
    shell: Shell,
    title: str,
    task: Callable[[Progress], T],
    then: Callable[[T], object],
    failed: Failed | None = None,
    *,
    writes: bool = False,
) -> None:
    """Do `task` as a job, or in the writer's turn if it `writes`, and offer to cancel it."""
    dialog = WorkingDialog(shell, title)
    start = shell.writer.write if writes else shell.jobs.start
    dialog.job = start(task, dialog.closing(then), dialog.closing(failed or shell.warn))
    shell.stack.push(dialog)


class WorkingDialog(Dialog):
    takes_any_key = True
    job: Job[Any]

    def __init__(self, shell: Shell, title: str) -> None:
        super().__init__(shell)
        self.holds_input = True
        self._title = title
        self._age_ms = 0
        self._share = 0.0

    def compose(self) -> None:
        style = self.style
        room = self.frame(self._title, 420, style.px(76), closer=False)
        self.add(ProgressBar(self._share), cut_top(room, style.px(18), style.px(18)))
        self.add(Button(_("Cancel"), self.back, "cross", aside=self.key_for(Action.BACK)), room)

    def animate(self, ms: int) -> None:
        self._age_ms += ms
        if self._age_ms < _UNSEEN_MS:
            return
        if self.holds_input:
            self.shell.stack.scenes[-2].cover()  # Until now it has missed no input, so a held key runs on.
        # Drawing in every frame would take the processor from the job.
        if (share := round(self.job.share, 2)) != self._share or self.holds_input:
            self.holds_input, self._share = False, share
            self.shell.invalidate()

    def close(self) -> None:
        super().close()
        self.job.cancel()
