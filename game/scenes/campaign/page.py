"""The level map: five places, one yarn through them all."""

from dataclasses import dataclass
from functools import partial

import pygame

from game.directions import Moves
from game.i18n import N_, _
from game.scenes.campaign.mode import play_stage
from game.scenes.core.frames import Page
from game.scenes.core.scoring import best_text
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name, level_text
from game.scenes.dialogs import fields
from game.storage import campaign, library
from game.storage.library import PLACES, Stage
from game.storage.records import Record, record_key
from game.storage.summary import miniature
from game.ui.board.miniatures import picture_of
from game.ui.kit import shapes, text
from game.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, grid, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import BODY, HEADING, SMALL, Style
from game.ui.kit.widgets import Control, Painting


@dataclass
class Stop(Control):
    """A level on the map."""

    record: Record | None
    open: bool

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours = style.colours
        radius = max(2, min(self.rect.width * 36 // 100, self.rect.height * 30 // 100))
        centre = self.rect.centerx, self.rect.top + self.rect.height * 2 // 5
        rim = colours.ink if focused else colours.accent if self.open else colours.raised
        fill = colours.accent if focused else colours.edge if self.record else colours.back
        blit_centred(surface, shapes.disc(radius + style.px(4 if focused else 2), rim), centre)
        blit_centred(surface, shapes.disc(radius, fill), centre)
        ink = colours.back if focused else colours.ink if self.open else colours.edge
        if self.open:
            style.write(surface, self.text, self.rect.move_to(center=centre), HEADING, ink, "centre")
        else:
            style.icon(surface, "lock", centre, ink, 18)
        size = max(1, radius * 4 // 5)
        for index in range(3 if self.open else 0):
            earned = self.record is not None and index < self.record.stars
            spot = (
                centre[0] + (index - 1) * size * 0.95,
                centre[1] + radius + size * (0.45 if index == 1 else 0.2),
            )
            blit_centred(surface, sprite("star" if earned else "star-empty", size), spot)
        if self.record and self.record.hinted:
            corner = centre[0] + radius, centre[1] - radius * 0.7
            blit_centred(surface, shapes.disc(style.px(10), colours.back), corner)
            style.icon(surface, "bulb", corner, colours.path, 15)


class CampaignPage(Page):
    title = N_("Campaign")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._stages = library.campaign()
        self._miniatures = [miniature(stage.level.maze) for stage in self._stages]
        self.uncover()

    def uncover(self) -> None:
        passed = self.shell.records.passed
        self.focus = next(
            (index for index, stage in enumerate(self._stages) if stage.id not in passed), self.focus
        )

    def _record(self, stage: Stage) -> Record | None:
        return self.shell.records.bests.get(
            record_key(stage.id, Moves.parse(self.shell.settings.campaign_moves))
        )

    def _is_open(self, index: int) -> bool:
        passed = self.shell.records.passed
        return index == 0 or any(stage.id in passed for stage in self._stages[index - 1 : index + 1])

    def fill(self, room: pygame.Rect) -> None:
        style, shell = self.style, self.shell
        side = cut_right(room, room.width * 32 // 100, style.px(16))
        for place, row in zip(PLACES, grid(room, 1, len(PLACES), style.px(6)), strict=True):
            indexes = [index for index, stage in enumerate(self._stages) if stage.level.place == place]
            whole = row.copy()
            cut_left(row, row.width * 22 // 100)
            cells = grid(row, len(indexes))
            reached = [cell for index, cell in zip(indexes, cells, strict=True) if self._is_open(index)]
            self.add(Painting(partial(self._draw_place, place, cells, reached)), whole)
            for index, cell in zip(indexes, cells, strict=True):
                stop = Stop(
                    str(index + 1),
                    partial(self._play, index),
                    self._record(self._stages[index]),
                    self._is_open(index),
                )
                self.add(stop, cell)
        rule = fields.choice(
            _("Directions"), shell.settings.campaign_moves, fields.MOVE_RULES, self._set_rule
        )
        self.add(rule, cut_bottom(side, style.px(38), style.px(6)))
        self.add(Painting(self._draw_details), side)

    def _set_rule(self, rule: str) -> None:
        self.shell.profile.change(campaign_moves=rule)

    def _play(self, index: int) -> None:
        if self._is_open(index):
            stage = campaign.find(self._stages[index].id)
            assert stage
            play_stage(self.shell, stage)
        else:
            self.shell.warn(_("Finish or skip the level before this one first."))

    def _draw_place(
        self,
        place: str,
        cells: list[pygame.Rect],
        reached: list[pygame.Rect],
        surface: pygame.Surface,
        rect: pygame.Rect,
    ) -> None:
        style, colours, palette = self.style, self.style.colours, self.shell.appearance.palette(place)
        tint = pygame.Color(colours.back).lerp(palette.wall, 0.22)
        style.box(surface, rect, (tint.r, tint.g, tint.b), radius=12)
        badge = style.inset(cut_left(rect.copy(), rect.width * 22 // 100), 4)
        style.write(
            surface,
            _(PLACES[place]),
            cut_bottom(badge, style.px(22)),
            HEADING._replace(points=16),
            align="centre",
        )
        blit_centred(surface, sprite(f"place-{place}", max(1, min(badge.size))), badge.center)
        for along, colour in ((cells, colours.raised), (reached, palette.thread)):
            if along:
                y = rect.top + rect.height * 2 // 5 - style.px(2)
                surface.fill(colour, (along[0].centerx, y, along[-1].centerx - along[0].centerx, style.px(4)))

    def _draw_details(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, colours = self.style, self.style.colours
        index = min(self.focus, len(self._stages) - 1)
        level, record = self._stages[index].level, self._record(self._stages[index])
        style.box(surface, rect, self.shell.appearance.palette(level.place).backdrop, radius=12)
        room = style.inset(rect, 14, 10)
        total = cut_bottom(room, style.px(32), style.px(4))
        stars = (
            f"{sum(each.stars for each in map(self._record, self._stages) if each)} / {3 * len(self._stages)}"
        )
        total = middle(total, style.width(stars, HEADING) + style.px(36), total.height)
        blit_centred(surface, sprite("star", style.px(28)), cut_left(total, style.px(30), style.px(5)).center)
        style.write(surface, stars, total, HEADING)
        style.write(
            surface,
            level_name(level),
            cut_top(room, style.px(32), style.px(4)),
            HEADING,
            colours.accent,
            "centre",
        )
        frame = cut_top(room, room.height * 48 // 100, style.px(6))
        if self._is_open(index) and not (level.fog and not record):
            picture = picture_of(self._miniatures[index], self.shell.appearance.palette(level.place))
            blit_centred(surface, picture((max(1, frame.width), max(1, frame.height))), frame.center)
        else:
            blit_centred(surface, sprite(f"place-{level.place}", max(1, min(frame.size))), frame.center)
        if record:
            moves = best_text(record.moves, str(record.moves.value))
            time = best_text(record.time_ms, text.clock(record.time_ms.value, tenths=True))
            bests = _("Fewest moves: {moves}\nBest time: {time}", moves=moves, time=time)
            style.paragraph(surface, bests, cut_bottom(room, style.px(42)), SMALL, colours.soft, "centre")
        style.paragraph(surface, level_text(level), room, BODY, align="centre")
