"""A micromouse's maze: cells and thin walls on a dark table, for which its program's colours were chosen."""

from collections.abc import Iterator
from enum import Enum

import pygame

from game.i18n import N_, _
from game.maze import WALL
from game.programs.mouse.arena import cell_of
from game.programs.mouse.drawing import COLOUR, COLOURS, TEXT, WALLS
from game.programs.mouse.replay import MouseReplay
from game.ui.board.camera import Camera, Pixel
from game.ui.board.palettes import Palette
from game.ui.board.rat import draw_rat
from game.ui.board.state import RatFigure
from game.ui.kit import shapes, text
from game.ui.kit.layout import cut_left, grid
from game.ui.kit.sprites import Colour, blit_centred, mix, sprite
from game.ui.kit.style import SMALL, SMALL_BOLD, Style

_MOST_BLOCKS = 70 * 70  # More in view would take too long to paint at every step.
_TRAIL_STEPS = 300
_LEAST_TEXT = 8  # Pixels.
_TEXT_ROW = 5


class Wall(Enum):
    """Each differs in shape as well as in colour."""

    SENSED = N_("sensed")
    UNKNOWN = N_("not known")
    MARKED = N_("marked by it")
    IMAGINED = N_("marked wrongly")


def _draw_wall(surface: pygame.Surface, style: Style, kind: Wall, rect: pygame.Rect) -> None:
    colours, across = style.colours, rect.width > rect.height
    thickness, length = min(rect.size), max(rect.size)
    if kind in (Wall.SENSED, Wall.MARKED):
        surface.fill(colours.ink, rect)
        if kind is Wall.MARKED:
            grown = max(2, thickness // 2) // 2 * 2
            pygame.draw.rect(surface, colours.accent, rect.inflate(grown, grown), border_radius=thickness)
        return
    colour = mix(colours.edge, colours.soft, 0.2) if kind is Wall.UNKNOWN else colours.bad
    size = max(1, length // 7), max(1, thickness // 2)
    for dash in -2, -1, 0, 1, 2:
        offset = dash * length // 5
        centre = (rect.centerx + offset, rect.centery) if across else (rect.centerx, rect.centery + offset)
        surface.fill(colour, pygame.Rect((0, 0), size if across else size[::-1]).move_to(center=centre))
    if kind is Wall.IMAGINED:
        blit_centred(surface, shapes.icon("cross", max(8, length // 2), colour), rect.center)


def draw_legend(surface: pygame.Surface, style: Style, rect: pygame.Rect) -> None:
    for kind, cell in zip(Wall, grid(rect, 2, 2), strict=True):
        sample = cut_left(cell, style.px(24), style.px(6))
        _draw_wall(surface, style, kind, sample.inflate(0, style.px(4) - sample.height))
        style.write(surface, _(kind.value), cell, SMALL, style.colours.soft)


class MouseBoard:
    def __init__(self, mouse: MouseReplay) -> None:
        self._mouse, self._maze = mouse, mouse.maze
        self._image = pygame.Surface((0, 0))
        self._painted: object = None

    def fits(self, camera: Camera) -> bool:
        return camera.visible().width * camera.visible().height <= _MOST_BLOCKS

    def draw(
        self, surface: pygame.Surface, style: Style, camera: Camera, rat: RatFigure, palette: Palette
    ) -> None:
        view = camera.rect
        wanted = self._mouse.step, tuple(view), camera.origin, camera.zoom, style, palette
        surface.set_clip(view)
        if wanted == self._painted:
            surface.blit(self._image, view)
        else:
            self._paint(surface, style, camera, palette)
            self._image, self._painted = surface.subsurface(surface.get_clip()).copy(), wanted
        mouse = self._mouse
        if 0 < mouse.step < mouse.length and mouse.now.command != "ackReset":
            behind = camera.to_screen(self._maze.position(mouse.moments[mouse.step - 1].block))
            pygame.draw.line(surface, palette.thread, behind, camera.to_screen(rat.at), _thickness(camera))
        halo = round(camera.zoom * 0.8)  # So that it is found among the colours.
        blit_centred(surface, shapes.disc(halo, style.colours.ink), camera.to_screen(rat.at))
        draw_rat(surface, camera.to_screen(rat.at), camera.zoom * 1.5, rat, palette)
        surface.set_clip(None)

    def _blocks(
        self, camera: Camera, row_parity: int, col_parity: int
    ) -> Iterator[tuple[int, tuple[int, int]]]:
        """Those in view, and their pixels. Cells are in even rows and columns, and posts in odd ones."""
        area, maze = camera.visible().inflate(2, 2), self._maze
        for row in range(max(1, area.top), min(maze.rows + 1, area.bottom)):
            if row % 2 == row_parity:
                left = max(1, area.left)
                for col in range(left + (left + col_parity) % 2, min(maze.cols + 1, area.right), 2):
                    x, y = camera.to_screen((row, col))
                    yield row * maze.stride + col, (round(x), round(y))

    def _paint(self, surface: pygame.Surface, style: Style, camera: Camera, palette: Palette) -> None:
        surface.fill(palette.backdrop, camera.rect)
        floors = self._paint_floor(surface, style, camera)
        self._paint_trail(surface, camera, palette)
        self._paint_walls(surface, style, camera)
        for block, centre in self._blocks(camera, 0, 0):
            if words := self._mouse.drawn[TEXT].get(block):
                _write(surface, style, words, centre, camera.zoom, floors[block])
        self._paint_axes(surface, style, camera, palette)

    def _paint_floor(self, surface: pygame.Surface, style: Style, camera: Camera) -> dict[int, Colour]:
        mouse, colours, side, floors = self._mouse, style.colours, round(2 * camera.zoom), {}
        for block, centre in self._blocks(camera, 0, 0):
            plain = mix(colours.panel, colours.raised, 0.8) if mouse.knows(block) else colours.panel
            floors[block] = COLOURS.get(mouse.drawn[COLOUR].get(block, ""), plain)
            cell = pygame.Rect(0, 0, side - 1, side - 1).move_to(center=centre)
            surface.fill(floors[block], cell.clip(camera.rect))
            if block in self._maze.exits:
                pygame.draw.aacircle(surface, colours.accent, centre, camera.zoom * 0.72, max(1, side // 24))
                if not mouse.drawn[TEXT].get(block):
                    blit_centred(surface, sprite("cheese", round(camera.zoom * 1.1)), centre)
        return floors

    def _paint_trail(self, surface: pygame.Surface, camera: Camera, palette: Palette) -> None:
        """Its way since it last left the start or the goal; at the end, its best run."""
        mouse, maze = self._mouse, self._maze
        blocks, colour = mouse.path(), palette.path
        if not blocks:
            colour = palette.thread
            for moment in reversed(mouse.moments[max(0, mouse.step - _TRAIL_STEPS) : mouse.step]):
                blocks.append(moment.block)
                if moment.block == maze.start or moment.block in maze.exits:
                    break
        points = [camera.to_screen(maze.position(block)) for block in blocks]
        if len(points) > 1 and mouse.now.command != "ackReset":
            pygame.draw.lines(surface, colour, False, points, _thickness(camera))

    def _paint_walls(self, surface: pygame.Surface, style: Style, camera: Camera) -> None:
        thickness, length = _thickness(camera), round(2 * camera.zoom)
        for parity, size in (1, (length, thickness)), (0, (thickness, length)):
            for block, centre in self._blocks(camera, parity, 1 - parity):
                if kind := self._wall_at(block):
                    _draw_wall(surface, style, kind, pygame.Rect((0, 0), size).move_to(center=centre))
        post = shapes.disc(max(1, thickness * 3 // 4), style.colours.edge)
        for _block, centre in self._blocks(camera, 1, 1):
            blit_centred(surface, post, centre)

    def _wall_at(self, block: int) -> Wall | None:
        real = self._maze.tiles[block] == WALL
        if self._mouse.drawn[WALLS].get(block):
            return Wall.MARKED if real else Wall.IMAGINED
        return (Wall.SENSED if self._mouse.knows(block) else Wall.UNKNOWN) if real else None

    def _paint_axes(self, surface: pygame.Surface, style: Style, camera: Camera, palette: Palette) -> None:
        """x along the bottom and y up the left, which stay in view when the maze scrolls."""
        maze, size = self._maze, round(min(style.px(14), max(_LEAST_TEXT, camera.zoom * 1.1)))
        left, bottom = camera.to_screen((maze.rows, 1))
        left, bottom = (
            max(left - size, camera.rect.left + size * 0.7),
            min(bottom + size, camera.rect.bottom - size * 0.7),
        )
        here = cell_of(maze, self._mouse.position)
        for axis, count in enumerate((maze.cols // 2, maze.rows // 2)):
            for number in range(count):
                x, y = camera.to_screen((maze.rows - 1 - 2 * number, 2 * number + 2))
                centre = (left, y) if axis else (x, bottom)
                if camera.rect.collidepoint(centre):
                    colour = style.colours.accent if number == here[axis] else style.colours.soft
                    image = text.render(str(number), SMALL_BOLD.face, size, colour)
                    surface.fill(palette.backdrop, image.get_rect(center=centre))
                    blit_centred(surface, image, centre)


def _thickness(camera: Camera) -> int:
    return max(2, round(camera.zoom / 4))


def _write(
    surface: pygame.Surface, style: Style, words: str, centre: Pixel, zoom: float, floor: Colour
) -> None:
    """Two rows of five, as large as they fit, on a patch of floor that hides the trail."""
    rows = [words[:_TEXT_ROW], words[_TEXT_ROW:]] if len(words) > _TEXT_ROW else [words]
    size = round(zoom * min(0.95, 3 / len(rows[0])))
    ink = style.colours.ink if pygame.Color(floor).grayscale().r < 125 else style.colours.back
    for index, row in enumerate(rows if size >= _LEAST_TEXT - 2 else ()):
        image = text.render(row, SMALL_BOLD.face, size, ink)
        spot = image.get_rect(center=(centre[0], centre[1] + (index - (len(rows) - 1) / 2) * size))
        surface.fill(floor, spot.inflate(0, size - spot.height).clip(surface.get_clip()))
        surface.blit(image, spot)
