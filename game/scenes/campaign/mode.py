"""Playing a level of the campaign."""

from dataclasses import replace
from pathlib import Path

from game.i18n import _
from game.rules.manual import ManualRun
from game.rules.run import Run
from game.scenes.core import saving
from game.scenes.core.requests import Goto
from game.scenes.core.shell import Shell
from game.scenes.dialogs.choices import confirm
from game.scenes.run.mode import Mode
from game.storage import campaign, saves
from game.storage.campaign import Introduction, Stage


def play_stage(shell: Shell, stage: Stage) -> None:
    level = replace(stage.level, moves=campaign.moves_for(stage, shell.settings.campaign_moves))
    saving.resume_or_play(shell, level, stage.id)


class CampaignMode(Mode[ManualRun]):
    is_level = True

    @classmethod
    def claims(cls, shell: Shell, run: Run) -> bool:
        return isinstance(run, ManualRun) and campaign.find(run.stage) is not None

    @property
    def onward(self) -> str:
        return _("Next level") if self._passed else _("Skip this level")

    @property
    def _passed(self) -> bool:
        return self.run.stage in self.shell.records.passed

    def go_on_by_key(self) -> None:
        if self._passed:
            self.go_on()
        else:
            words = _("You can come back to it from the map.")
            confirm(self.shell, _("Skip this level?"), words, _("Skip"), self.go_on)

    def go_on(self) -> None:
        self.note_escape()
        following = campaign.after(self.shell.records, self.run.stage)
        if isinstance(following, Stage | Introduction):
            play_stage(self.shell, following if isinstance(following, Stage) else following.stage)
        else:
            self.shell.stack.pop_to(self.shell.stack.scenes[0])
            self.shell.go(Goto.CAMPAIGN)

    def autosaves(self) -> list[Path]:
        return [*super().autosaves(), saves.level_path(self.run.stage)]

    def note_escape(self) -> None:
        stage = self.run.stage
        self.shell.profile.record(lambda records: records.with_passed(stage))
