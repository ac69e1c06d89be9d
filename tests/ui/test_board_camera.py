import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze import Maze
from game.ui.board.camera import MOST_ZOOM, Camera

VIEW = pygame.Rect(30, 50, 800, 500)


def room(rows, cols):
    return Maze.from_rows([b"." * cols] * rows)


def framed(rows, cols, least_zoom=0):
    camera = Camera()
    camera.frame(room(rows, cols), VIEW, least_zoom)
    return camera


def settle(camera, target=None):
    for _ in range(200):
        camera.update(16, target)
    assert not camera.moving


@given(st.integers(1, 900), st.integers(1, 900))
def test_a_new_maze_fits_with_its_fence(rows, cols):
    camera = framed(rows, cols)
    assert camera.fits
    assert VIEW.collidepoint(camera.to_screen((-0.5, -0.5)))
    assert VIEW.collidepoint(camera.to_screen((rows + 1.5, cols + 1.5)))


@given(st.integers(1, 60), st.integers(1, 90), st.floats(1, 40))
def test_pixels_and_blocks_round_trip(row, col, factor):
    camera = framed(60, 90)
    camera.zoom_by(factor)
    settle(camera, (row, col))
    pixel = camera.to_screen((row, col))
    assert camera.point_at(pixel) == pytest.approx((row, col))
    assert camera.block_at(pixel) == room(60, 90).block((row, col))


@pytest.mark.parametrize("size", [(1, 1), (1, 300), (2, 3), (300, 1)])
@pytest.mark.parametrize("drag", [-900, 900])
def test_even_a_sliver_of_a_view_shows_some_of_the_maze(size, drag):
    camera = Camera()
    camera.frame(room(9, 300), pygame.Rect((5, 5), size))
    camera.zoom_by(20)
    settle(camera)
    camera.pan(drag, drag)
    assert camera.visible()
    assert pygame.Rect(0, 0, 302, 11).contains(camera.visible())


def test_there_is_no_block_on_the_fence_or_outside_the_view():
    assert framed(9, 9).block_at(framed(9, 9).to_screen((0, 4))) is None
    camera = framed(200, 200, least_zoom=30)
    assert camera.block_at(camera.to_screen((100, 100))) is None


def test_a_maze_too_large_for_the_least_zoom_scrolls_to_the_target_at_once():
    camera = framed(200, 200, least_zoom=30)
    camera.update(16, (120, 77))
    assert (camera.zoom, camera.fits) == (30, False)
    assert camera.to_screen((120, 77)) == VIEW.center


@given(st.lists(st.tuples(st.integers(1, 300), st.integers(1, 300)), min_size=2, max_size=8))
def test_the_target_is_never_lost(targets):
    camera = framed(300, 300, least_zoom=40)
    camera.zoom_by(5)
    for target in targets:
        camera.update(1, target)
        assert VIEW.collidepoint(camera.to_screen(target))


def test_zoom_eases_between_its_limits():
    camera = framed(300, 300)
    whole = camera.zoom
    camera.zoom_by(1e6)
    camera.update(16, None)
    assert whole < camera.zoom < MOST_ZOOM
    camera.update(16, None, instant=True)
    assert camera.zoom == MOST_ZOOM
    camera.zoom_by(1e-6)
    settle(camera)
    assert camera.zoom == pytest.approx(whole)


def test_zooming_in_far_from_the_target_keeps_the_anchor_in_place():
    camera = framed(300, 300, least_zoom=10)
    camera.update(16, (150, 150))
    anchor = (700, 120)
    point = camera.point_at(anchor)
    camera.zoom_by(4, anchor)
    settle(camera, (150, 150))
    assert camera.to_screen(point) == pytest.approx(anchor, abs=3)
    assert not camera.following


def test_fit_goes_back_and_forth():
    camera = framed(300, 300, least_zoom=30)
    for fits in True, False, True:
        camera.fit()
        settle(camera, (9, 9))
        assert camera.fits == fits


def test_panning_drags_the_maze_and_stops_following():
    camera = framed(300, 300, least_zoom=30)
    camera.update(16, (150, 150))
    camera.pan(40, -25)
    settle(camera, (150, 150))
    assert camera.to_screen((150, 150)) == (VIEW.centerx + 40, VIEW.centery - 25)


def test_the_users_view_survives_an_edit_and_a_resize_but_not_a_new_size():
    camera = framed(50, 50)
    camera.zoom_by(6)
    settle(camera)
    camera.look_at((20, 30))
    zoom, smaller = camera.zoom, VIEW.inflate(-100, -100)
    camera.frame(room(50, 50).with_ends(start=(4, 4)), smaller)
    assert (camera.zoom, camera.to_screen((20, 30))) == (zoom, smaller.center)
    camera.frame(room(51, 50), smaller)
    assert camera.fits
