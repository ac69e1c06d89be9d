"""The room round a level: its picture, its thing, and the board's rim."""

import pygame
import pytest

from game.level import PLACES, Level
from game.maze import WALL, Maze
from game.storage import campaign
from game.storage.summary import miniature
from game.ui.board import room
from game.ui.board.layers import Layers
from game.ui.board.miniatures import picture_of
from game.ui.board.near.rim import RIM, rimmed
from game.ui.board.palettes import PALETTES
from game.ui.board.pane import Pane
from game.ui.board.state import BoardState
from game.ui.kit.sprites import parts
from tests.harness import Game

MAZE = Maze.drawn("S..## .#.## ....E")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def placed(level, size):
    pane = Pane(level)
    pane.place(level.maze, pygame.Rect((0, 0), size))
    return pane


def drawn(pane, board, palette, under="black"):
    surface = pygame.Surface(pane.rect.size, 0, 32)
    surface.fill(under)
    pane.draw(surface, board, palette)
    return surface


def picture(level, size=(400, 250), theme=""):
    return drawn(placed(level, size), BoardState(level.maze), PALETTES[theme or level.place])


def test_every_place_has_a_room_of_its_own():
    rooms = {pixels(picture(Level(MAZE, name="Snail", place=place), theme="warm")) for place in PLACES}
    assert len(rooms) == len(PLACES)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("size", [(300, 200), (560, 140), (150, 300)])
def test_a_room_fills_a_view_of_any_shape(place, size):
    image = room.painted(room.Look(place, "snail", PALETTES[place], size, 40)).image
    assert not pygame.mask.from_threshold(image, "black", (8, 8, 8)).count()


@pytest.mark.parametrize(
    ("name", "word"), [("The old apple tree", "tree"), ("Pincers", "pincers"), ("Spinning", "garden")]
)
def test_a_whole_word_of_the_name_chooses_the_thing_or_else_the_place_does(name, word):
    assert word in room.thing_for(Level(MAZE, name=name, place="garden")).split("-")


def test_no_word_calls_for_two_things():
    words = [word for thing in parts("rooms/things") for word in thing.split("-")]
    assert len(words) == len(set(words))


@pytest.mark.parametrize("place", PLACES)
def test_the_thing_is_drawn(place):
    assert pixels(picture(Level(MAZE, "Snail", place=place))) != pixels(picture(Level(MAZE, place=place)))


def test_fog_and_large_mazes_have_no_room():
    assert room.has_room(Level(MAZE, place="attic"))
    assert not room.has_room(Level(MAZE))
    assert not room.has_room(Level(MAZE, place="attic", fog=2))
    assert not room.has_room(Level(Maze.drawn("S" + "." * 40 + "E"), place="attic"))


def test_the_room_takes_the_solid_wall_outside_but_no_island_or_partition():
    maze = Maze.drawn("S.....## .##.#.## .##.#..E ....#...")
    tiles = rimmed(Layers.of(BoardState(maze))).tiles.translate(bytes.maketrans(bytes([RIM, WALL]), b"_#"))
    rows = [tiles[at : at + maze.stride].decode() for at in range(0, len(tiles), maze.stride)]
    assert rows == ["_" * 10, "_......___", "_.##.#.___", "_.##.#..._", "_....#..._", "_" * 10]


@pytest.mark.parametrize("size", [(800, 470), (1920, 980), (3440, 1300), (900, 1500)])
def test_every_level_of_the_house_is_whole_in_view_and_clear_of_the_cards(size):
    view = pygame.Rect((0, 0), size)
    free = view.clip(view.move(84, 0))
    for stage in campaign.stages():
        pane, maze = Pane(stage.level), stage.level.maze
        pane.place(maze, free, around=view)
        corners = (0.1, 0.1), (maze.rows + 0.9, maze.cols + 0.9)
        assert all(free.collidepoint(pane.camera.to_screen(corner)) for corner in corners), stage.id
        assert pane.camera.fits


def test_a_job_paints_a_large_room_and_after_resizing_the_last_size():
    with Game((1500, 900)) as game:
        game.settles = False
        game.play(Level(MAZE, place="pantry"))
        pane = game.top.panes[0]
        assert pane.room.wanted
        for size in (1000, 700), (820, 610):
            game.resize(size)
        game.settles = True
        game.wait(400)
        assert not pane.room.wanted
        assert not game.shell.jobs.pending
        wall = pygame.Rect(0, 0, pane.rect.width, 100)
        sharp = picture(game.run.level, pane.rect.size).subsurface(wall)
        assert pixels(game.surface.subsurface(wall.move(pane.rect.topleft))) == pixels(sharp)


def test_what_was_kept_from_earlier_frames_is_as_if_painted_afresh():
    level, palette = Level(MAZE, place="cellar"), PALETTES["cellar"]
    muddy = BoardState(MAZE, tiles=MAZE.tiles.replace(b".", b"~", 1))
    kept, fresh = placed(level, (400, 250)), placed(level, (400, 250))
    drawn(kept, BoardState(MAZE), palette)
    assert pixels(drawn(kept, muddy, palette)) == pixels(drawn(fresh, muddy, palette, under="red"))


def test_the_room_gives_way_to_a_close_view_and_comes_back():
    pane, shown = placed(Level(MAZE, place="cellar"), (400, 250)), []
    for _press in range(3):
        shown.append(drawn(pane, BoardState(MAZE), PALETTES["cellar"]))
        pane.camera.fit()
        pane.follow(0, None, instant=True)
    assert pixels(shown[0]) == pixels(shown[2]) != pixels(shown[1])


@pytest.mark.parametrize("place", PLACES)
def test_in_high_contrast_the_room_stays_dark(place):
    above_the_board = picture(Level(MAZE, place=place), theme="contrast").subsurface(0, 0, 400, 60)
    assert max(pixels(above_the_board)) < 80


def test_a_miniature_shows_a_hole_shut_while_it_waits_for_cheese():
    shut, always_open = (miniature(Maze.drawn("S*E", shut_hole=shut)) for shut in (True, False))
    assert (shut, always_open) == (["S*e"], ["S*E"])
    assert len({pixels(picture_of(rows, PALETTES["warm"])((120, 80))) for rows in (shut, always_open)}) == 2
