"""The table of tiles, the places, their props, routes and the column of supplies."""

import pygame
import pytest

from game import maze as symbols
from game import numbering
from game.directions import Direction, Moves
from game.level import PLACES, Level
from game.maze import Maze
from game.rules.engine import Rules
from game.rules.play import PlayRun
from game.rules.state import State
from game.storage import campaign
from game.storage.summary import miniature
from game.ui.anim.play_animator import PlayAnimator
from game.ui.board.layers import Layers
from game.ui.board.miniatures import picture_of
from game.ui.board.near.props import furnished
from game.ui.board.overlays import rulers
from game.ui.board.palettes import PALETTES
from game.ui.board.pane import Pane
from game.ui.board.state import BlockCue, BoardState, Cue, RouteLine
from game.ui.board.tiles import TILE_ART
from game.ui.hud.supplies import Supplies
from game.ui.kit.sprites import sprite
from game.ui.kit.style import Style

WARM = PALETTES["warm"]


@pytest.fixture(autouse=True)
def video():
    pygame.display.init()
    pygame.font.init()


def drawn(board, palette=WARM, size=(320, 160)):
    surface, pane = pygame.Surface(size, 0, 32), Pane()
    pane.place(board.maze, surface.get_rect())
    pane.draw(surface, board, palette)
    return surface


def pixels(image):
    return pygame.image.tobytes(image, "RGB")


def patches(image, colour):
    return pygame.mask.from_threshold(image, colour, (3, 3, 3)).get_bounding_rects()


def test_every_symbol_has_a_row():
    assert set(TILE_ART) == set(symbols.TILES + b"SE")


def test_every_tile_looks_like_no_other_on_the_board_and_in_a_miniature():
    mazes = [Maze.drawn(f"S.{chr(symbol)}.E") for symbol in symbols.TILES]
    assert len({pixels(drawn(BoardState(maze))) for maze in mazes}) == len(mazes)
    assert len({pixels(picture_of(miniature(maze), WARM)((120, 50))) for maze in mazes}) == len(mazes)


@pytest.mark.parametrize("symbol", [symbol for symbol, tile in TILE_ART.items() if tile.far], ids=chr)
def test_a_tile_has_its_colour_from_afar(symbol):
    maze = Maze.from_rows([b"S" + bytes([symbol]) * 148 + b"E"] * 70)
    assert drawn(BoardState(maze)).get_at((160, 80))[:3] == TILE_ART[symbol].far


def test_a_peg_in_a_miniature_is_no_trail():
    assert not patches(picture_of(miniature(Maze.drawn("S.o.E")), WARM)((160, 70)), WARM.thread)


def test_every_place_has_its_own_art():
    maze = Maze.drawn("S.#.E")
    assert len({pixels(drawn(BoardState(maze), PALETTES[place])) for place in PLACES}) == len(PLACES)
    assert len({pixels(sprite(f"place-{place}", 20)) for place in PLACES}) == len(PLACES)


@pytest.mark.parametrize(
    ("stage", "prop", "count"),
    [
        ("cellar.two-barrels", "barrel", 2),
        ("cellar.wine-racks", "wine-rack", 12),
        ("cellar.round-trip", "cask", 6),
        ("pantry.jam-jars", "jam-jar", 6),
        ("attic.the-hatbox", "hatbox", 1),
        ("laboratory.wet-floor", "bench", 4),
    ],
)
def test_what_a_level_names_is_drawn_but_not_in_fog(stage, prop, count):
    level = campaign.longer_mazes()[stage]
    layers = Layers.of(BoardState(level.maze))
    assert [found.name for found in furnished(layers, level.place)[1]] == [prop] * count
    assert not furnished(layers._replace(seen=b"\1" * len(layers.tiles)), level.place)[1]


def test_a_prop_goes_when_its_shape_does():
    maze, cellar = Maze.drawn("S... .##. .##. .##. ...E"), PALETTES["cellar"]
    fogless, walled = BoardState(maze), BoardState(Maze.drawn("S... .### .##. .##. ...E"))
    bottle = (60, 132, 80)
    assert patches(drawn(fogless, cellar, (300, 300)), bottle)
    assert not patches(drawn(walled, cellar, (300, 300)), bottle)


def test_a_route_goes_and_comes_back_in_two_lanes_and_marks_one_move():
    maze = Maze.drawn("S...E")
    ways = [Direction[way] for way in "EEEWWW"]

    def route(*marking):
        return drawn(
            BoardState(maze, route=RouteLine.of(Rules(maze, Moves()), ways, *marking)), size=(700, 300)
        )

    across = (290, 0, 4, 300)
    assert len(patches(route().subsurface(across), WARM.path)) == 2
    (wasted,) = patches(route(3), (214, 36, 48))
    assert wasted.left < 400 < wasted.right
    assert not patches(route(3, True), (214, 36, 48))


@pytest.mark.parametrize(("base", "shown"), [(1, ["1", "3", "1"]), (0, ["0", "2", "0"])])
def test_rulers_count_as_the_user_does_and_leave_a_cue_free(monkeypatch, base, shown):
    written, haloed = [], rulers.text.haloed
    monkeypatch.setattr(numbering, "_base", base)
    monkeypatch.setattr(rulers.text, "haloed", lambda *args: written.append(args[0]) or haloed(*args))
    drawn(BoardState(Maze.drawn("S.E"), cues=[BlockCue(2, Cue.BLOCKED)], rulers=True))
    assert written == shown


def cards(left, length, pouch):
    run = PlayRun(Level(Maze.drawn("S.E", length, pouch is not None)))
    state = State(0, yarn=(0,) * (length + 1 - (left or 0)), pouch=pouch)
    return tuple(view.card(state) for view in PlayAnimator(run).picture(still=True).mechanics)


def test_supplies_show_every_difference_within_their_column():
    cases = [(3, 8, None), (2, 8, None), (0, 8, None), (None, 0, b""), (None, 0, b"ab"), (None, 0, b"ba")]
    cases += [(3, 8, b"a" * 20), (3, 8, b"a" * 21)]
    style, pictures = Style.fitting((800, 600), 100, False), set()
    for case in cases:
        surface = pygame.Surface((80, 480))
        Supplies(WARM, cards(*case), rect=surface.get_rect()).draw(surface, style, False)
        pictures.add(pixels(surface))
    assert len(pictures) == len(cases)
