"""What the map tells of the chosen level."""

import pygame

from game.i18n import _, ngettext
from game.scenes.core.scoring import best_moves, best_time
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_text
from game.storage import campaign
from game.storage.campaign import ROOM_BY_ID, Stage
from game.storage.records import Records, record_key
from game.storage.summary import miniature
from game.ui.board.miniatures import picture_of
from game.ui.kit import shapes
from game.ui.kit.sprites import blit_centred, sprite


def describe(records: Records, stage: Stage) -> str:
    """Its tip, or how to open it."""
    room = stage.room
    if campaign.is_open(records, stage):
        return level_text(stage.level)
    if campaign.is_unlocked(records, room):
        return _("Finish or skip one of the two levels before this one.")
    if room.price:
        missing = room.price - campaign.total_stars(records)
        return ngettext(
            "This room opens with {count} star. Still to earn: {missing}.",
            "This room opens with {count} stars. Still to earn: {missing}.",
            room.price,
            missing=missing,
        )
    door = room.doors[0]
    return _(
        "The way in is through {room}, level {number}.",
        room=_(ROOM_BY_ID[door.room].name),
        number=door.number,
    )


def figures(shell: Shell, stage: Stage) -> str:
    """The bests under the chosen rule of moves, and whether the level keeps to another."""
    rule = shell.settings.campaign_moves
    moves = campaign.moves_for(stage, rule)
    lines = []
    if record := shell.records.bests.get(record_key(stage.id, moves)):
        fewest, time = best_moves(record), best_time(record)
        lines.append(_("Fewest moves: {moves}\nBest time: {time}", moves=fewest, time=time))
    if moves.rule != rule:
        lines.append(_("Always four directions"))
    return "\n".join(lines)


def draw_preview(shell: Shell, stage: Stage, surface: pygame.Surface, rect: pygame.Rect) -> None:
    """It gives away neither a level that is shut nor one that is played in the dark."""
    level, size = stage.level, (max(1, rect.width), max(1, rect.height))
    if not campaign.is_open(shell.records, stage):
        image = shapes.icon("lock", min(size) // 2, shell.appearance.style.colours.edge)
    elif level.fog and not campaign.stars(shell.records, stage):
        image = sprite(f"place-{level.place}", min(size))
    else:
        image = picture_of(miniature(level.maze), shell.appearance.palette(level.place))(size)
    blit_centred(surface, image, rect.center)
