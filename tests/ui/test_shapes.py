import pygame
from hypothesis import given
from hypothesis import strategies as st

from game.ui.kit import shapes

places, lengths = st.integers(-5, 22), st.integers(-2, 12)


@given(st.builds(pygame.Rect, places, places, lengths, lengths))
def test_fill_covers_just_the_pixels_within_both_its_rectangle_and_the_clip(rect):
    surface, clip = shapes.opaque((20, 20)), pygame.Rect(2, 0, 18, 17)
    surface.set_clip(clip)
    shapes.fill(surface, rect, (1, 2, 3))
    pixels = [(x, y) for x in range(20) for y in range(20)]
    inside = [(x, y) for x, y in pixels if rect.left <= x < rect.right and rect.top <= y < rect.bottom]
    assert [at for at in pixels if surface.get_at(at)[:3] == (1, 2, 3)] == list(
        filter(clip.collidepoint, inside)
    )
