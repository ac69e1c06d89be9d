"""Playing a level of the campaign."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from game.directions import Moves
from game.i18n import _
from game.rules.play import PlayRun
from game.rules.purpose import ModeName, Purpose
from game.scenes.campaign.story import EndingPage, IntroductionPage
from game.scenes.core import saving
from game.scenes.core.requests import Goto, PlayLongerMaze
from game.scenes.core.shell import Shell
from game.scenes.dialogs.choices import confirm
from game.scenes.run.mode import Mode
from game.storage import campaign
from game.storage.campaign import Introduction, Sight, Stage


def play_stage(shell: Shell, stage: Stage) -> None:
    level = replace(stage.level, moves=stage.level.moves or Moves())
    saving.resume_or_play(shell, level, Purpose(ModeName.CAMPAIGN, stage.id))


def enter(shell: Shell, destination: Stage | Introduction | Sight) -> None:
    match destination:
        case Stage():
            play_stage(shell, destination)
        case Introduction(stage):
            shell.stack.push(IntroductionPage(shell, stage.room, partial(play_stage, shell, stage)))
        case Sight.ENDING:
            shell.stack.push(EndingPage(shell))
        case Sight.MAP:
            shell.go(Goto.CAMPAIGN)


def enter_laboratory(shell: Shell) -> None:
    """From Learn, even while its door in the house is shut."""
    records, stages = shell.records, campaign.stages_in(campaign.ROOM_BY_ID["laboratory"])
    stage = min(stages, key=lambda stage: (stage.id in records.passed, records.stars(stage.id) == 3))
    enter(shell, campaign.way_into(records, stage))


class CampaignMode(Mode[PlayRun]):
    """A level of the house, or one of the longer mazes, which has no stage."""

    is_level = True

    def __init__(self, shell: Shell, run: PlayRun) -> None:
        super().__init__(shell, run)
        self._stage = campaign.find(run.stage)
        self._locked = [room for room in campaign.ROOMS if not campaign.is_unlocked(shell.records, room)]

    @property
    def onward(self) -> str:
        if not self._stage:
            return _("Next maze") if self._next_longer_maze else ""
        if not self._passed:
            return _("Skip this level")
        following = campaign.after(self.shell.records, self._stage)
        if isinstance(following, Introduction):
            return _("Next room")
        if isinstance(following, Stage):
            return _("Next level")
        return _("Go home") if following is Sight.ENDING else _("The house")

    @property
    def _next_longer_maze(self) -> str:
        return dict(pairwise(campaign.longer_mazes())).get(self.run.stage, "")

    @property
    def _passed(self) -> bool:
        return self.run.stage in self.shell.records.passed

    def go_on_by_key(self) -> None:
        if self._passed or not self._stage:
            self.go_on()
        else:
            words = _("You can come back to it from the map.")
            confirm(self.shell, _("Skip this level?"), words, _("Skip"), self.go_on)

    def go_on(self) -> None:
        shell = self.shell
        if not self._stage:
            if self._next_longer_maze:
                shell.go(PlayLongerMaze(self._next_longer_maze))
            return
        self.note_escape()
        following = campaign.after(shell.records, self._stage)
        if not isinstance(following, Stage):
            shell.stack.pop(shell.stack.run_scene)
        enter(shell, following)

    def remark(self) -> str:
        """Names the rooms that this escape has opened."""
        opened = [_(room.name) for room in self._locked if campaign.is_unlocked(self.shell.records, room)]
        return " ".join(_("Now open: {room}.", room=name) for name in opened)

    def note_escape(self) -> None:
        stage = self.run.stage
        self.shell.profile.record(lambda records: records.with_passed(stage))
