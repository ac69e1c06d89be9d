import pygame
import pytest

from game.maze import Maze
from game.resources import ASSETS
from game.ui.anim.particles import Particles
from game.ui.board.camera import Camera
from game.ui.board.miniatures import picture_of
from game.ui.board.palettes import NIGHT, PALETTES
from game.ui.board.rat import draw_rat, load_place
from game.ui.board.state import Coat, Pose, RatFigure
from game.ui.kit.sprites import sprite

WARM = PALETTES["warm"]
TEXTURES = ("wall-", "floor-", "patch-", "decor-", "prop-")
SPRITES = sorted(path.stem for path in (ASSETS / "art").glob("*.svg") if not path.stem.startswith(TEXTURES))


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


def count(image, colour):
    return pygame.mask.from_threshold(image, colour, (12, 12, 12)).count()


def thumbnail(rows, size, palette):
    return picture_of(rows, palette)(size)


def rat(size=60, **figure):
    sheet = pygame.Surface((200, 200), pygame.SRCALPHA)
    draw_rat(sheet, (100, 100), size, RatFigure((0, 0), **{"heading": 0, **figure}), WARM)
    return sheet


@pytest.mark.parametrize("name", SPRITES)
def test_a_sprite_is_square_and_cut_out(name):
    image = sprite(name, 37)
    assert image.size == (37, 37)
    assert 100 < pygame.mask.from_surface(image).count() < 37 * 37


def test_sprites_turn_clockwise():
    quarter = sprite("key-a", 64, 90).get_bounding_rect(128)
    assert quarter == pygame.transform.rotate(sprite("key-a", 64), -90).get_bounding_rect(128)


def test_keys_differ_in_shape():
    outlines = {pixels(pygame.mask.from_surface(sprite(f"key-{key}", 24)).to_surface()) for key in "abc"}
    assert len(outlines) == 3


def test_every_pose_and_coat_looks_different_and_moves():
    frames = [
        rat(pose=pose, coat=coat, phase=phase) for pose in Pose for coat in Coat for phase in (0.1, 0.3)
    ]
    assert len(set(map(pixels, frames))) == len(frames)


@pytest.mark.parametrize("heading", [0, 90, 135, 250])
def test_the_tail_trails_behind(heading):
    tip = pygame.mask.from_surface(rat(heading=heading))
    tip.erase(pygame.mask.from_surface(rat(heading=heading, tied=True)), (0, 0))  # A tied tail is shorter.
    assert (pygame.Vector2(tip.centroid()) - (100, 100)).dot(pygame.Vector2(0, -1).rotate(heading)) < -20


def test_each_of_the_eight_directions_looks_different():
    assert len({pixels(rat(heading=45 * eighth)) for eighth in range(8)}) == 8


@pytest.mark.parametrize("heading", range(0, 360, 45))
def test_the_ball_rides_on_the_rat(heading):
    place = load_place(RatFigure((0, 0), heading)) * 0.6 + (100, 100)
    assert (
        rat(heading=heading)
        .subsurface(pygame.Rect(0, 0, 16, 16).move_to(center=place))
        .get_bounding_rect(255)
    )


def test_a_squashed_rat_is_shorter_and_wider():
    usual, squashed = rat().get_bounding_rect(128), rat(squash=1).get_bounding_rect(128)
    assert squashed.width > usual.width
    assert squashed.height < usual.height


@pytest.mark.parametrize("kind", ["crumbs", "dust", "sparkle", "splash", "confetti"])
def test_particles_appear_within_the_view_and_die_away(kind):
    camera, particles = Camera(), Particles()
    camera.frame(Maze.drawn("S.. ... ..E"), pygame.Rect(50, 50, 200, 200))
    sheet = pygame.Surface((300, 300), pygame.SRCALPHA)
    particles.burst(kind, (1, 1))
    particles.update(200)
    particles.draw(sheet, camera)
    assert sheet.get_bounding_rect()
    assert camera.rect.contains(sheet.get_bounding_rect())
    particles.update(3000)
    assert not particles.active


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (3, 90), (160, 100)])
@pytest.mark.parametrize("rows", [[], [""], ["S"], ["S.o?", "R"], ["#." * 32] * 64])
def test_a_thumbnail_has_the_size_asked_for(rows, size):
    assert thumbnail(rows, size, WARM).size == size


def test_a_thumbnail_shows_the_trail_and_hides_the_unseen():
    plain, walked, dark = (
        thumbnail(["S....", row, "....E"], (140, 100), WARM) for row in (".....", "ooooo", "?????")
    )
    assert count(walked, WARM.thread) > 100
    assert count(plain, WARM.thread) == 0
    assert dark.get_at((70, 50))[:3] == pytest.approx(NIGHT, abs=3)
