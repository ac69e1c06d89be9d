import math
import random
from dataclasses import replace

import pygame
import pytest

from game.devices.fonts import Face, font
from game.directions import Direction, Moves
from game.generators import Recipe, generate
from game.level import Level
from game.maze import CHEESE, WALL, Maze
from game.rules.play import PlayRun
from game.solvers import SOLVERS, marks
from game.ui.anim.play_animator import PlayAnimator
from game.ui.board.near import canvas
from game.ui.board.overlays import rulers
from game.ui.board.palettes import PALETTES
from game.ui.board.state import BlockCue, BoardState, Coat, Cue, Pose, RatFigure, RouteLine
from game.ui.board.view import BoardView

WARM = PALETTES["warm"]
VIEW = pygame.Rect(10, 20, 400, 300)
ITEMS = Maze.drawn("S.*a#A.. .#~~.=@. ..>b#=B. c.C....E")


@pytest.fixture(autouse=True)
def video():
    pygame.display.init()
    pygame.font.init()


class Screen:
    def __init__(self, least_zoom=0, rect=VIEW):
        self.view, self.rect, self.least_zoom = BoardView(), rect, least_zoom
        self.camera = self.view.camera
        self.surface = pygame.Surface((420, 340), 0, 32)

    def draw(self, picture, palette=WARM):
        self.camera.frame(picture.maze, self.rect, self.least_zoom)
        self.camera.update(16, None)
        self.view.draw(self.surface, self.rect, picture, palette)
        return self

    def show(self, picture, palette=WARM):
        for _ in range(5000):
            if not self.draw(picture, palette).view.busy:
                return self
        raise AssertionError("the view never came to rest")

    def at(self, point):
        return self.surface.get_at([math.floor(along) for along in self.camera.to_screen(point)])[:3]

    def count(self, colour, rect):
        return pygame.mask.from_threshold(self.surface.subsurface(rect), colour, (2, 2, 2)).count()

    @property
    def pixels(self):
        return pygame.image.tobytes(self.surface, "RGB")


def room(side):
    return Maze.from_rows([b"." * side] * side)


def path_along(maze, row):
    marked = bytearray(len(maze.tiles))
    first = maze.block((row, 1))
    marked[first : first + maze.cols] = bytes([marks.PATH | 1 + Direction.W]) * maze.cols
    return marked


def cat_at(maze, position):
    """It is put down by its tile, and hunts a rat at the entrance."""
    block = min(position[0], maze.rows) * maze.stride + position[1]
    hunted = replace(maze, tiles=maze.tiles[:block] + b"@" + maze.tiles[block + 1 :])
    return PlayAnimator(PlayRun(Level(hunted))).picture(still=True).mechanics


def everything(maze):
    seen = bytearray(b"\1" * len(maze.tiles))
    seen[-2 * maze.stride :] = bytes(2 * maze.stride)
    return BoardState(
        maze,
        marks=path_along(maze, 1),
        label=str,
        loose_yarn=(maze.start, maze.start + 1),
        seen=seen,
        lantern=3,
        rats=[RatFigure((1, 1.5), 50, pose, 0.3, 0.5, coat) for pose in Pose for coat in Coat],
        mechanics=cat_at(maze, (2, 1)),
        cues=[BlockCue(maze.start, cue) for cue in Cue],
        hint=[maze.start, maze.start + 1, maze.start],
        route=RouteLine(
            ((maze.start + 1,), (), (maze.start,)), (maze.start, maze.start + 1, maze.start + 1), 2
        ),
        remark="Oh",
        rulers=True,
    )


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (0, 50), (3, 200), (200, 2), (40, 40), (400, 300)])
@pytest.mark.parametrize("least_zoom", [0, 30])
def test_it_fills_its_rect_and_nothing_else(size, least_zoom):
    for maze in ITEMS, room(150), Maze.from_rows([b"." * 900]):
        screen = Screen(least_zoom, pygame.Rect((10, 20), size))
        screen.surface.fill("magenta")
        screen.show(everything(maze))
        assert screen.count("magenta", screen.rect) == 0
        assert screen.count("magenta", screen.surface.get_rect()) == 420 * 340 - size[0] * size[1]


def test_a_rect_squeezed_inside_out_draws_nothing():
    assert not any(Screen(rect=pygame.Rect(100, 100, -5, 50)).show(everything(ITEMS)).pixels)


@pytest.mark.parametrize("name", PALETTES)
def test_every_palette_tells_wall_from_floor_and_has_a_blue_path(name):
    maze, palette = Maze.drawn("S.... .###. .###. .###. ....E"), PALETTES[name]
    screen = Screen().show(BoardState(maze, marks=path_along(maze, 1)), palette)
    wall, floor = screen.at((3.1, 3.1)), screen.at((5.1, 2.1))
    assert math.dist(wall, palette.wall) < math.dist(wall, palette.floor)
    assert math.dist(floor, palette.floor) < math.dist(floor, palette.wall)
    red, green, blue = screen.at((1, 3))
    assert (red, green, blue) == palette.path
    assert blue > green > red


def test_walls_join_at_their_sides_but_not_at_their_corners():
    screen = Screen().show(BoardState(Maze.drawn("S..... .##... ...#.. .....E")))
    assert math.dist(screen.at((2, 2.5)), WARM.wall) < 60
    assert math.dist(screen.at((2.5, 3.5)), WARM.wall) > 60


def test_thin_walls_leave_most_of_their_block_as_floor():
    maze = Maze.drawn("S.#.. ..#.. ..#.E")
    thick, thin = (Screen().show(BoardState(replace(maze, thin=thin))) for thin in (False, True))
    assert math.dist(thin.at((2, 3)), WARM.wall) < 40
    assert math.dist(thin.at((2.1, 2.7)), WARM.floor) < 40 < math.dist(thick.at((2.1, 2.7)), WARM.floor)


@pytest.mark.parametrize("least_zoom", [2.3, 3, 8, 17, 40])
@pytest.mark.parametrize("name", ["stack", "bidirectional"])
def test_a_view_that_has_been_through_a_lot_equals_a_fresh_one(name, least_zoom):
    maze, chance = generate(Recipe(40, 140, "blocks", seed=5, mud=10)), random.Random(1)
    solver, tiles = SOLVERS[name](maze, Moves.parse("8")), bytearray(maze.tiles)
    seen = bytearray(chance.random() < 0.9 for _ in tiles)
    used, picture = Screen(least_zoom), BoardState(maze, tiles=tiles, marks=solver.marks, seen=seen)
    for picture.revision in range(60):
        solver.advance(chance.randrange(9))
        solver.rewind(chance.randrange(4))
        block = maze.block((chance.randint(1, 9), chance.randint(1, 12)))
        tiles[block], seen[block] = chance.choice(b"#.*=A"), chance.randrange(2)
        used.draw(picture).camera.pan(chance.randint(-30, 30), chance.randint(-30, 30))
    used.show(picture)
    fresh = Screen(least_zoom).draw(picture)
    fresh.camera.look_at(used.camera.point_at(VIEW.center))
    assert fresh.show(picture).pixels == used.pixels


@pytest.mark.parametrize("least_zoom", [24, 70, 130])
@pytest.mark.parametrize("name", ["stack", "bidirectional", "dead-end-fill"])
def test_a_patched_canvas_equals_painting_straight_to_the_screen(monkeypatch, name, least_zoom):
    maze = generate(Recipe(9, 15, "blocks", seed=5))
    solver, patched, straight = SOLVERS[name](maze, Moves.parse("8")), Screen(least_zoom), Screen(least_zoom)
    picture = BoardState(maze, marks=solver.marks)
    for steps in [1] * 40 + [-1] * 40:
        solver.advance(steps) if steps > 0 else solver.rewind(-steps)
        picture.revision += 1
        for screen, few in (patched, 0), (straight, math.inf):
            monkeypatch.setattr(canvas, "_FEW_BLOCKS", few)
            if steps < 0:
                screen.camera.look_at(maze.position(solver.position))
            screen.show(picture)
        assert patched.pixels == straight.pixels


def test_the_minimap_catches_up_with_a_rat_that_hardly_moves():
    maze = room(1300)
    marked, screen = bytearray(len(maze.tiles)), Screen(30)
    picture = BoardState(maze, marks=marked, rats=[RatFigure((1, 1), 0)])
    screen.show(picture)
    marked[:] = path_along(maze, 20)
    for picture.revision in range(1, 40):
        screen.draw(picture)
    assert screen.count(WARM.path, screen.view.minimap.rect)


@pytest.mark.parametrize("side", [9, 301])
def test_nothing_survives_a_new_maze_or_palette(side):
    old, new = (generate(Recipe(side, side, seed=seed)) for seed in (1, 2))
    screen = Screen().show(BoardState(old, marks=path_along(old, 3)))
    assert screen.draw(BoardState(new)).pixels == Screen().show(BoardState(new)).pixels
    attic = PALETTES["attic"]
    assert screen.draw(BoardState(new), attic).pixels == Screen().show(BoardState(new), attic).pixels


@pytest.mark.parametrize("zoom", [100, 233])
def test_art_ends_up_sharp_after_a_zoom(zoom):
    zoomed = Screen().show(BoardState(ITEMS))
    zoomed.camera.zoom_by(zoom / zoomed.camera.zoom)
    zoomed.show(BoardState(ITEMS))
    direct = Screen(zoom).show(BoardState(ITEMS))
    for screen in zoomed, direct:
        screen.show(BoardState(ITEMS)).camera.look_at((2, 3))
    assert zoomed.show(BoardState(ITEMS)).pixels == direct.show(BoardState(ITEMS)).pixels


@pytest.mark.parametrize("least_zoom", [0, 0.3, 0.7, 1, 1.4, 5, 9, 30])
@pytest.mark.parametrize("row", [640, 767])
def test_a_path_one_block_wide_shows_at_every_zoom_and_on_the_minimap(least_zoom, row):
    maze = room(1300)
    picture = BoardState(maze, marks=path_along(maze, row))
    screen = Screen(least_zoom).draw(picture)
    screen.camera.look_at((row, 650))
    screen.show(picture)
    x, y = screen.camera.to_screen((row, 650))
    assert all(screen.count(WARM.path, (x + along, y - 6, 1, 12)) for along in range(-100, 100))
    assert (screen.view.minimap.rect is None) == (least_zoom == 0)
    if screen.view.minimap.rect:
        assert screen.count(WARM.path, screen.view.minimap.rect) > 3


def test_a_change_far_from_the_rat_reaches_the_overview():
    maze = room(1300)
    screen = Screen().show(BoardState(maze, marks=(marked := path_along(maze, 1000))))
    assert screen.count(WARM.path, VIEW)
    marked[:] = bytes(len(marked))
    assert not screen.show(BoardState(maze, revision=1, marks=marked)).count(WARM.path, VIEW)


@pytest.mark.parametrize("side", [90, 257, 700])
def test_an_overview_kept_up_to_date_is_the_same_as_a_new_one(side):
    maze, dice, screen = room(side), random.Random(side), Screen()
    marked = bytearray(len(maze.tiles))
    for revision in range(8):
        for _ in range(5):
            marked[maze.block((dice.randint(1, side), dice.randint(1, side)))] = marks.PATH
        screen.draw(picture := BoardState(maze, revision, marks=marked))
    assert screen.show(picture).pixels == Screen().show(picture).pixels


def test_the_minimap_maps_pixels_to_the_maze():
    view = Screen(30).show(BoardState(room(100))).view
    assert VIEW.contains(view.minimap.rect)
    assert view.minimap.point_at(view.minimap.rect.center) == pytest.approx((50.5, 50.5), abs=1.5)


@pytest.mark.parametrize("col", [50, 100])
def test_the_minimap_leaves_the_rulers_free(col):
    screen = Screen(60)
    picture = BoardState(room(100), rats=[RatFigure((1, col), 0)], rulers=True)
    screen.draw(picture).camera.update(16, (1, col))
    frame = screen.show(picture).view.minimap.rect.inflate(14, 14)
    width, height = font(Face.BOLD, max(rulers._SIZES)).size("100")
    assert frame.top >= VIEW.top + height + 2 and frame.left >= VIEW.left + width + 8


def test_the_minimap_steps_aside_for_the_rat():
    picture = BoardState(room(100), rats=[RatFigure((1, 100), 0)])
    screen = Screen(30).draw(picture)
    screen.camera.update(16, (1, 100))
    assert not screen.show(picture).view.minimap.rect.collidepoint(screen.camera.to_screen((1, 100)))


def fogged(maze, **rest):
    """The rat is at (2,2), and has seen the first seven columns."""
    seen = bytes(block % maze.stride <= 7 for block in range(len(maze.tiles)))
    return BoardState(maze, seen=seen, lantern=2, rats=[RatFigure((2, 2), 0)], **rest)


def test_fog_is_bright_by_the_lantern_dim_where_seen_and_dark_beyond():
    screen = Screen().show(fogged(room(12)))
    lit, remembered, unseen = (sum(screen.at((2.2, col))) for col in (3.1, 6.1, 10.1))
    assert lit > 1.5 * remembered > 6 * unseen


@pytest.mark.parametrize("least_zoom", [0, 40])
@pytest.mark.parametrize("side", [12, 100])
def test_fog_gives_nothing_away(side, least_zoom):
    maze = room(side)
    tiles = bytearray(maze.tiles)
    tiles[maze.block((2, 8))], tiles[maze.block((3, 10))] = CHEESE, WALL
    secrets = fogged(maze.with_ends(exit=(4, 9)), tiles=tiles, mechanics=cat_at(maze, (2, 6)))
    assert Screen(least_zoom).show(secrets).pixels == Screen(least_zoom).show(fogged(maze)).pixels


def test_two_lanterns_light_what_each_would_alone():
    maze, spots = room(16), [(3.1, 2.6), (13.1, 3.6), (8.1, 3.1)]
    rats = [RatFigure((2, 2), 0), RatFigure((14, 3), 0, coat=Coat.FRIEND)]
    both, *alone = (Screen().show(replace(fogged(maze), rats=some)) for some in (rats, rats[:1], rats[1:]))
    for spot in spots:
        assert both.at(spot) == pytest.approx(max(screen.at(spot) for screen in alone), abs=6)


def test_loose_yarn_ends_at_the_rat():
    maze = room(5)
    here, there = maze.block((3, 2)), maze.block((3, 3))
    marked = bytearray(len(maze.tiles))
    marked[here], marked[there] = marks.THREAD, marks.THREAD | 1 + Direction.W
    picture = BoardState(maze, marks=marked, rats=[RatFigure((3, 2.05), 0)])
    assert Screen().show(picture).at((3, 3)) == WARM.thread
    assert Screen().show(replace(picture, loose_yarn=(here, there))).at((3, 3)) != WARM.thread


def test_the_rat_can_be_found_from_afar():
    maze = room(1300)
    screen = Screen().show(BoardState(maze, rats=[RatFigure((600, 600), 0)]))
    assert screen.at((600, 660)) != Screen().show(BoardState(maze)).at((600, 660))
