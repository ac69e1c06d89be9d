"""A micromouse's maze: cells and thin walls on a dark table, for which its program's colours were chosen."""

from enum import Enum
from functools import lru_cache
from itertools import pairwise

import pygame

from game.i18n import N_, _
from game.maze import WALL
from game.teaching.programs.mouse.arena import cell_of
from game.teaching.programs.mouse.drawing import CELL_COLOURS, COLOUR, KNOWN, TEXT, WALLS
from game.teaching.programs.mouse.playback import MousePlayback
from game.ui.board.camera import Camera
from game.ui.board.palettes import Palette
from game.ui.board.rat import draw_rat
from game.ui.board.state import RatFigure
from game.ui.kit import shapes, text
from game.ui.kit.layout import cut_left, grid
from game.ui.kit.sprites import Colour, blit_centred, mix, sprite
from game.ui.kit.style import SMALL, SMALL_BOLD, Colours, Style

MOST_BLOCKS = 70 * 70  # More in view would take too long to paint at every step.

Spot = tuple[int, int]
Stretch = tuple[Colour, int, int]  # Of the trail, from one block to another.

_TRAIL_STEPS = 300
_PATCHED_STEPS = 20  # After more, it is quicker to paint everything than to find what has changed.
_LEAST_TEXT = 6  # Pixels.
_TEXT_ROW = 5


class Wall(Enum):
    """Each differs in shape as well as in colour."""

    SENSED = N_("sensed")
    UNKNOWN = N_("not known")
    MARKED = N_("marked by it")
    IMAGINED = N_("marked wrongly")


@lru_cache(maxsize=32)
def _wall_image(colours: Colours, kind: Wall, length: int, thickness: int, upright: bool) -> pygame.Surface:
    if upright:
        return pygame.transform.rotate(_wall_image(colours, kind, length, thickness, False), 90)
    cross = max(8, length // 2)
    height = {Wall.IMAGINED: cross, Wall.MARKED: thickness + max(2, thickness // 4 * 2)}.get(kind, thickness)
    image = pygame.Surface((length, height), pygame.SRCALPHA)
    if kind in (Wall.SENSED, Wall.MARKED):
        image.fill(colours.ink if kind is Wall.SENSED else colours.accent)
        return image
    colour = mix(colours.edge, colours.soft, 0.2) if kind is Wall.UNKNOWN else colours.bad
    dash = pygame.Rect(0, 0, max(1, length // 7), max(1, thickness // 2))
    for tenths in range(1, 10, 2):
        image.fill(colour, dash.move_to(center=(length * tenths // 10, height // 2)))
    if kind is Wall.IMAGINED:
        blit_centred(image, shapes.icon("cross", cross, colour), image.get_rect().center)
    return image


@lru_cache(maxsize=1024)
def _text_image(colours: Colours, words: str, zoom: int, floor: Colour) -> pygame.Surface:
    """Two rows of five, as large as they fit, on a patch of floor that hides the trail."""
    rows = [words[:_TEXT_ROW], words[_TEXT_ROW:]] if len(words) > _TEXT_ROW else [words]
    size = round(zoom * min(0.95, 3 / len(rows[0])))
    if size < _LEAST_TEXT:
        return pygame.Surface((0, 0))
    ink = colours.ink if pygame.Color(floor).grayscale().r < 125 else colours.back
    lines = [text.render(row, SMALL_BOLD.face, size, ink) for row in rows]
    width, height = min(zoom * 7 // 4, max(line.width for line in lines)), size * 11 // 10
    image = shapes.opaque((width, height * len(lines)), floor)
    for index, line in enumerate(lines):
        blit_centred(image, line, (width / 2, height * (index + 0.5)))
    return image


def draw_legend(surface: pygame.Surface, style: Style, rect: pygame.Rect) -> None:
    for kind, cell in zip(Wall, grid(rect, 2, 2), strict=True):
        sample = cut_left(cell, style.px(24), style.px(6))
        blit_centred(
            surface, _wall_image(style.colours, kind, sample.width, style.px(4), False), sample.center
        )
        style.write(surface, _(kind.value), cell, SMALL, style.colours.soft)


def _thickness(camera: Camera) -> int:
    return max(2, round(camera.zoom / 4))


def _blit_all(surface: pygame.Surface, pieces: list[tuple[pygame.Surface, Spot]]) -> None:
    surface.fblits([(image, (x - image.width // 2, y - image.height // 2)) for image, (x, y) in pieces])


class MouseBoard:
    """It keeps its picture, and after a step paints only the part that has changed."""

    def __init__(self, mouse: MousePlayback) -> None:
        self._mouse, self._maze = mouse, mouse.maze
        self._image = pygame.Surface((0, 0))
        self._view: object = None
        self._step = 0
        self._trail: set[Stretch] = set()

    def fits(self, camera: Camera) -> bool:
        return camera.visible().width * camera.visible().height <= MOST_BLOCKS

    def draw(
        self, surface: pygame.Surface, style: Style, camera: Camera, rat: RatFigure, palette: Palette
    ) -> None:
        mouse, place = self._mouse, camera.to_screen(rat.at)
        self._bring_up_to_date(style.colours, camera, palette)
        surface.set_clip(camera.rect)
        surface.blit(self._image)
        self._paint_axes(surface, style, camera, palette)
        if 0 < mouse.step < mouse.length and mouse.now.command != "ackReset":
            behind = camera.to_screen(self._maze.position(mouse.moments[mouse.step - 1].block))
            pygame.draw.line(surface, palette.thread, behind, place, _thickness(camera))
        # A halo, so that it is found among the colours.
        blit_centred(surface, shapes.disc(round(camera.zoom * 0.8), style.colours.ink), place)
        draw_rat(surface, place, camera.zoom * 1.5, rat, palette)
        surface.set_clip(None)

    def _bring_up_to_date(self, colours: Colours, camera: Camera, palette: Palette) -> None:
        mouse, view = self._mouse, (tuple(camera.rect), camera.origin, camera.zoom, colours, palette)
        if (view, mouse.step) == (self._view, self._step):
            return
        if self._image.size != camera.rect.bottomright:
            self._image = shapes.opaque(camera.rect.bottomright, palette.backdrop)
        trail, area, clip = self._stretches(palette), camera.visible(), camera.rect
        if view == self._view and abs(mouse.step - self._step) <= _PATCHED_STEPS:
            ends = {block for _colour, *blocks in trail ^ self._trail for block in blocks}
            area, clip = self._around(mouse.changed_since(self._step) | ends, camera)
        self._view, self._step, self._trail = view, mouse.step, trail
        self._image.set_clip(clip)
        self._paint(colours, camera, area.inflate(2, 2), palette)

    def _around(self, blocks: set[int], camera: Camera) -> tuple[pygame.Rect, pygame.Rect]:
        """The box round these, with room for what overhangs a block: in blocks, and in pixels."""
        boxes = [pygame.Rect(col - 2, row - 2, 5, 5) for row, col in map(self._maze.position, blocks)]
        area = boxes[0].unionall(boxes) if boxes else pygame.Rect()
        size = (area.width - 1) * camera.zoom, (area.height - 1) * camera.zoom
        clip = pygame.Rect(camera.to_screen((area.top, area.left)), size)
        return area.clip(camera.visible()), clip.clip(camera.rect)

    def _stretches(self, palette: Palette) -> set[Stretch]:
        """Its way since it last left the start or the goal; at the end, its best run."""
        mouse, maze = self._mouse, self._maze
        blocks, colour = mouse.path(), palette.path
        if not blocks and mouse.now.command != "ackReset":
            colour, end = palette.thread, mouse.step + (mouse.step == mouse.length)
            for moment in reversed(mouse.moments[max(0, end - _TRAIL_STEPS) : end]):
                blocks.append(moment.block)
                if moment.block == maze.start or moment.block in maze.exits:
                    break
        return {(colour, here, there) for here, there in pairwise(blocks) if here != there}

    def _blocks(
        self, camera: Camera, area: pygame.Rect, odd_row: bool, odd_col: bool
    ) -> list[tuple[int, Spot]]:
        """With their pixels. Cells are in even rows and columns, and posts in odd ones."""
        maze, (x, y), zoom = self._maze, camera.origin, camera.zoom
        rows = [row for row in range(max(1, area.top), min(maze.rows + 1, area.bottom)) if row % 2 == odd_row]
        cols = [col for col in range(max(1, area.left), min(maze.cols + 1, area.right)) if col % 2 == odd_col]
        downs = [(row * maze.stride, round(y + row * zoom)) for row in rows]
        acrosses = [(col, round(x + col * zoom)) for col in cols]
        return [(first + col, (across, down)) for first, down in downs for col, across in acrosses]

    def _paint(self, colours: Colours, camera: Camera, area: pygame.Rect, palette: Palette) -> None:
        image, texts, zoom = self._image, self._mouse.drawn[TEXT], round(camera.zoom)
        cells = self._blocks(camera, area, False, False)
        image.fill(palette.backdrop)
        floors = self._paint_floor(colours, camera, cells)
        for colour, *ends in self._trail:
            here, there = (camera.to_screen(self._maze.position(block)) for block in ends)
            pygame.draw.line(image, colour, here, there, _thickness(camera))
            pygame.draw.circle(image, colour, here, _thickness(camera) / 2)
        written = [
            (_text_image(colours, texts[block], zoom, floors.get(block, colours.panel)), spot)
            for block, spot in cells
            if texts.get(block)
        ]
        _blit_all(image, written + self._walls(colours, camera, area))

    def _paint_floor(
        self, colours: Colours, camera: Camera, cells: list[tuple[int, Spot]]
    ) -> dict[int, Colour]:
        """Returns the colours of the cells that are not bare."""
        image, drawn, maze = self._image, self._mouse.drawn, self._maze
        side, floors = round(2 * camera.zoom), {}
        table = pygame.Rect(camera.to_screen((1, 1)), (side * (maze.cols // 2), side * (maze.rows // 2)))
        image.fill(colours.panel, table.clip(camera.rect))
        trodden = mix(colours.panel, colours.raised, 0.8)
        for block, spot in cells:
            if (letter := drawn[COLOUR].get(block, "")) or drawn[KNOWN].get(block):
                floors[block] = CELL_COLOURS.get(letter, trodden)
                image.fill(
                    floors[block], pygame.Rect(0, 0, side, side).move_to(center=spot).clip(camera.rect)
                )
            if block in maze.exits:
                pygame.draw.aacircle(image, colours.accent, spot, camera.zoom * 0.76, max(1, side // 24))
                if not drawn[TEXT].get(block):
                    blit_centred(image, sprite("cheese", round(camera.zoom * 1.1)), spot)
        return floors

    def _walls(
        self, colours: Colours, camera: Camera, area: pygame.Rect
    ) -> list[tuple[pygame.Surface, Spot]]:
        """And posts."""
        tiles, marked, known = self._maze.tiles, self._mouse.drawn[WALLS], self._mouse.drawn[KNOWN]
        thickness, length = _thickness(camera), round(2 * camera.zoom)
        pieces = []
        for upright in False, True:
            sensed, unknown, right, wrong = (
                _wall_image(colours, kind, length, thickness, upright) for kind in Wall
            )
            for block, spot in self._blocks(camera, area, not upright, upright):
                if marked.get(block):
                    pieces.append((right if tiles[block] == WALL else wrong, spot))
                elif tiles[block] == WALL:
                    pieces.append((sensed if known.get(block) else unknown, spot))
        post = shapes.disc(max(1, thickness * 3 // 4), colours.edge)
        return pieces + [(post, spot) for _block, spot in self._blocks(camera, area, True, True)]

    def _paint_axes(self, surface: pygame.Surface, style: Style, camera: Camera, palette: Palette) -> None:
        """x along the bottom and y up the left, which stay in view when the maze scrolls."""
        maze, view, size = self._maze, camera.rect, round(min(style.px(14), max(8, camera.zoom * 1.1)))
        left, bottom = camera.to_screen((maze.rows, 1))
        left, bottom = max(left - size, view.left + size * 0.8), min(bottom + size, view.bottom - size * 0.7)
        here = cell_of(maze, self._mouse.position)
        for axis, count in enumerate((maze.cols // 2, maze.rows // 2)):
            for number in range(count):
                x, y = camera.to_screen((maze.rows - 1 - 2 * number, 2 * number + 2))
                centre = (left, y) if axis else (x, bottom)
                if view.collidepoint(centre):
                    colour = style.colours.accent if number == here[axis] else style.colours.soft
                    image = text.render(str(number), SMALL_BOLD.face, size, colour)
                    surface.fill(palette.backdrop, image.get_rect(center=centre))
                    blit_centred(surface, image, centre)
