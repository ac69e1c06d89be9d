"""The campaign's map: the house, cut away, with a yarn through the rooms that are open."""

from functools import partial

import pygame

from game.devices.actions import Action
from game.i18n import _
from game.scenes.campaign import details
from game.scenes.campaign.marks import Sign, Stop
from game.scenes.campaign.mode import enter, play_stage
from game.scenes.campaign.scenery import WHOLE, Point, View, picture, plan_of
from game.scenes.core import saving
from game.scenes.core.frames import Framed
from game.scenes.core.scoring import bests
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name, level_text
from game.storage import campaign
from game.storage.campaign import ROOMS, Room, Sight, Stage
from game.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import HEADING, SMALL, TITLE
from game.ui.kit.widgets import Button, Fill, Label, Painting

# In the picture's units.
_STOP_SIDE = 34
_SIGN_HEIGHT = 22

_LEAST_SIGN_HEIGHT = 19  # Pixels, for Chinese to be legible.


class CampaignPage(Framed):
    """Its first controls are the levels, in the order of `campaign.stages`."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._stages = campaign.stages()
        self._half_done: set[str] = set()
        self._passed = shell.records.passed
        self._select(campaign.suggested(shell.records))
        self.uncover()

    def uncover(self) -> None:
        shell, passed = self.shell, self.shell.records.passed
        if since := [stage for stage in self._stages if stage.id in passed - self._passed]:
            self._select(campaign.suggested(shell.records, since[-1].room))
        self._passed = passed
        saving.find_half_done(shell, self._mark_half_done)

    def _mark_half_done(self, stage_ids: set[str]) -> None:
        self._half_done = stage_ids
        self.shell.invalidate()

    def _is_open(self, stage: Stage) -> bool:
        """A level that was begun in the old house may lie in a room that is still shut."""
        return stage.id in self._half_done or campaign.is_open(self.shell.records, stage)

    def _select(self, stage: Stage) -> None:
        self._selected, self.focus = stage, self._stages.index(stage)

    def build(self) -> None:
        style, shell = self.style, self.shell
        if self.focus < len(self._stages):
            self._selected = self._stages[self.focus]
        scene = style.screen
        bar = cut_bottom(scene, style.px(112))
        view = View.fitting(WHOLE, style.inset(scene, 2))
        unlocked = {room: campaign.is_unlocked(shell.records, room) for room in ROOMS}
        states = tuple((room.id, "unlocked" if unlocked[room] else "locked") for room in ROOMS)
        self.add(Painting(lambda surface, at: surface.blit(picture("house", view, at.size, states))), scene)
        for room in filter(campaign.stages_in, ROOMS):
            self._add_sign(room, unlocked[room], view)
        for room in ROOMS:
            stages = campaign.stages_in(room)
            for stage, stop in zip(stages, plan_of(room.id).stops(len(stages)), strict=True):
                self._add_stop(stage, stop, view)
        self._add_bar(bar)
        sky = style.inset(scene, 14, 10)
        self._add_header(cut_top(sky, style.px(38), style.px(4)))
        self.add(
            Label(details.stars_elsewhere(shell.records), SMALL, align="right"), cut_top(sky, style.px(20))
        )

    def _add_sign(self, room: Room, unlocked: bool, view: View) -> None:
        height = max(_SIGN_HEIGHT * view.zoom, _LEAST_SIGN_HEIGHT)
        spot = pygame.Rect(0, 0, 1, height).move_to(center=view.pixel(plan_of(room.id).sign))
        self.add(Sign(_(room.name), unlocked), spot)

    def _add_stop(self, stage: Stage, point: Point, view: View) -> None:
        records, side = self.shell.records, _STOP_SIDE * view.zoom
        record = records.starriest(stage.id)
        stop = Stop(
            level_name(stage.level),
            partial(self._play, stage),
            stage.label,
            open=self._is_open(stage),
            stars=record.stars if record else 0,
            hinted=bool(record and record.hinted),
            half_done=stage.id in self._half_done,
        )
        self.add(stop, pygame.Rect(0, 0, side, side).move_to(center=view.pixel(point)))

    def _add_header(self, row: pygame.Rect) -> None:
        style = self.style
        back = Button(_("Back"), self.back, "left", aside=self.key_for(Action.BACK))
        self.add(back, cut_right(row, style.px(130), style.px(8)))
        self.add(Painting(self._draw_stars), cut_right(row, style.px(140)))
        self.add(Label(_("Campaign"), TITLE, style.colours.accent), row)

    def _draw_stars(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style = self.style
        style.box(surface, rect, style.colours.panel)
        room = style.inset(rect, 8, 0)
        blit_centred(surface, sprite("star", style.px(26)), cut_left(room, style.px(26), style.px(4)).center)
        tally = f"{campaign.total_stars(self.shell.records)} / {campaign.most_stars()}"
        style.write(surface, tally, room, HEADING, align="centre")

    def _add_bar(self, bar: pygame.Rect) -> None:
        style, shell, stage = self.style, self.shell, self._selected
        self.add(Fill(style.colours.panel), bar)
        room = middle(style.inset(bar, 12, 8), style.px(1100), bar.height)
        is_open = self._is_open(stage)
        preview = Painting(partial(details.draw_preview, shell, stage, is_open))
        self.add(preview, cut_left(room, style.px(132), style.px(14)))
        side = cut_right(room, style.px(200), style.px(10))
        title = f"{stage.label}. {level_name(stage.level)}"
        if stage.id in self._half_done:
            title += " · " + _("Left half done")
        self.add(Label(title, HEADING, style.colours.accent), cut_top(room, style.px(28)))
        words = level_text(stage.level) or _(stage.room.story)
        self.add(Label(words if is_open else details.way_in(shell.records, stage)), room)
        if campaign.has_seen_ending(shell.records):
            ending = Button(_("The ending"), partial(enter, shell, Sight.ENDING), "door")
            self.add(ending, cut_bottom(side, style.px(34)))
        record = bests(shell.records.starriest(stage.id), clockwork=bool(stage.level.maze.lay))
        self.add(Label(record, SMALL, style.colours.soft), side)

    def _play(self, stage: Stage) -> None:
        if not self._is_open(stage):
            self.shell.warn(details.way_in(self.shell.records, stage))
        elif stage.id in self._half_done:
            play_stage(self.shell, stage)
        else:
            enter(self.shell, campaign.way_into(self.shell.records, stage))
