"""The shelf of longer mazes. They were levels of the old house, and keep their rules, stars and bests."""

from collections.abc import Set
from dataclasses import dataclass, replace
from functools import partial

import pygame

from game.directions import Moves
from game.i18n import _
from game.level import Level
from game.rules.purpose import ModeName, Purpose
from game.scenes.core import saving
from game.scenes.core.scoring import bests
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name, level_text
from game.scenes.dialogs import fields
from game.storage import campaign
from game.storage.records import record_key
from game.storage.summary import miniature
from game.ui.board.miniatures import picture_of
from game.ui.kit.layout import cut_right, cut_top
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import Style
from game.ui.kit.widgets import Card, Widget


@dataclass
class StarredCard(Card):
    stars: int = 0

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        super().draw(surface, style, focused)
        side = style.px(20)
        row = cut_top(style.inset(self.rect, 9), side)
        for number in 3, 2, 1:
            star = sprite("star" if number <= self.stars else "star-empty", side)
            blit_centred(surface, star, cut_right(row, side).center)


def directions(shell: Shell) -> Widget:
    def choose(rule: str) -> None:
        shell.profile.change(campaign_moves=rule)

    return fields.choice(_("Directions"), shell.settings.campaign_moves, fields.MOVE_RULES, choose)


def cards(shell: Shell, half_done: Set[str]) -> list[StarredCard]:
    return [
        _card(shell, stage_id, level, stage_id in half_done)
        for stage_id, level in campaign.longer_mazes().items()
    ]


def play(shell: Shell, stage_id: str) -> None:
    level = campaign.longer_mazes()[stage_id]
    purpose = Purpose(ModeName.CAMPAIGN, stage_id)
    saving.resume_or_play(shell, replace(level, moves=_moves(shell, level)), purpose)


def _moves(shell: Shell, level: Level) -> Moves:
    return level.maze.allowed(Moves.parse(shell.settings.campaign_moves))


def _card(shell: Shell, stage_id: str, level: Level, half_done: bool) -> StarredCard:
    """Its stars are its most under any directions, and its bests are for those that are chosen."""
    stars, moves = shell.records.stars(stage_id), _moves(shell, level)
    facts = (
        _("Left half done") * half_done,
        _("Always four directions") * (moves.rule != shell.settings.campaign_moves),
        *bests(shell.records.bests.get(record_key(stage_id, moves))).splitlines(),
    )

    def picture(size: tuple[int, int]) -> pygame.Surface:
        if level.fog and not stars:  # It would give away what is in the dark.
            return sprite(f"place-{level.place}", min(size))
        return picture_of(miniature(level.maze), shell.appearance.palette(level.place))(size)

    detail = " · ".join(filter(None, facts)) or level_text(level)
    return StarredCard(level_name(level), partial(play, shell, stage_id), picture, detail, stars=stars)
