"""What the map tells of the chosen level."""

import pygame

from game.i18n import _
from game.scenes.core.shell import Shell
from game.storage import campaign
from game.storage.campaign import Stage
from game.storage.records import Records
from game.storage.summary import miniature
from game.ui.board.miniatures import picture_of
from game.ui.kit import shapes
from game.ui.kit.sprites import blit_centred


def way_in(records: Records, stage: Stage) -> str:
    """How to open a level that is shut."""
    room = stage.room
    if room.door is None or campaign.is_unlocked(records, room):
        return _("Finish or skip one of the two levels before this one.")
    before = campaign.stages_opening(room.door)[0]
    return _("The way in is through {room}, level {number}.", room=_(before.room.name), number=before.label)


def stars_elsewhere(records: Records) -> str:
    """So that a player of the old house does not think them lost."""
    if records.opened and (count := sum(map(records.stars, campaign.longer_mazes()))):
        return _("Stars under Open a maze: {count}", count=count)
    return ""


def draw_preview(
    shell: Shell, stage: Stage, is_open: bool, surface: pygame.Surface, rect: pygame.Rect
) -> None:
    level, size = stage.level, (max(1, rect.width), max(1, rect.height))
    if is_open:
        image = picture_of(miniature(level.maze), shell.appearance.palette(level.place))(size)
    else:
        image = shapes.icon("lock", min(size) // 2, shell.appearance.style.colours.edge)
    blit_centred(surface, image, rect.center)
