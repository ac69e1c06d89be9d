"""What a player sees of the rules: each test plays a small level and reads the board's state or pixels."""

from functools import partial

import pygame
import pytest

from game.directions import Direction
from game.level import Level
from game.maze import Maze
from game.rules.play import PlayRun
from game.ui.anim.play_animator import PlayAnimator
from game.ui.board.mechanics import cats
from game.ui.board.mechanics.gates import GatesView
from game.ui.board.mechanics.pouch import PouchView
from game.ui.board.mechanics.yarn import YarnView
from game.ui.board.palettes import CREAM, PALETTES
from game.ui.board.pane import Pane
from game.ui.board.state import BlockCue, Cue, Pose

WARM = PALETTES["warm"]
CHEESE_COLOUR, CAT_COLOUR, HINT_COLOUR = (246, 180, 38), (246, 160, 74), (255, 216, 76)


class Play:
    def __init__(self, picture, fog=0, **rules):
        pygame.font.init()
        self.maze = Maze.drawn(picture, **rules)
        self.run = PlayRun(Level(self.maze, fog=fog))
        self.animator, self.pane = PlayAnimator(self.run), Pane()

    def go(self, ways, ms=1000):
        """The last move is shown for `ms`."""
        for count, way in enumerate(ways, 1):
            before = self.run.player.state.rat
            if turn := self.run.move(Direction[way]):
                self.animator.show_turn(0, before, turn, 100, bursts=False)
            else:
                self.animator.show_bump(0, Direction[way], bursts=False)
            for _ in range((ms if count == len(ways) else 1000) // 10):
                self.animator.update(10, instant=False)
        return self

    @property
    def board(self):
        return self.animator.picture(still=True)

    def view(self, kind):
        return next(view for view in self.board.mechanics if isinstance(view, kind))

    @property
    def tether(self):
        return self.view(YarnView).tether(0, self.board.rats[0])

    @property
    def yarn_cols(self):
        return [self.maze.position(block)[1] for block in self.tether.blocks]

    def moved(self, kind=GatesView):
        """How far each tile has sunk, risen or swung open, by its column."""
        return {self.maze.position(block)[1]: share for block, share in self.view(kind).shares.items()}

    def picture(self):
        surface = pygame.Surface((480, 240), 0, 32)
        self.pane.place(self.maze, surface.get_rect())
        self.pane.draw(surface, self.board, WARM)
        return surface

    def mask(self, colour, position=None, reach=0.5):
        surface = self.picture()
        if position:
            side = 2 * reach * self.pane.camera.zoom
            surface = surface.subsurface(
                pygame.Rect(0, 0, side, side).move_to(center=self.pane.camera.to_screen(position))
            )
        return pygame.mask.from_threshold(surface, colour, (3, 3, 3))


def test_the_ball_shrinks_on_a_push_and_grows_on_a_pop():
    play = Play("S.....E", yarn=4)
    sizes = [
        (play.go(way).tether.left, play.mask(WARM.thread, play.board.rats[0].at).count()) for way in "EEEW"
    ]
    assert [left for left, _pixels in sizes] == [3, 2, 1, 2]
    assert sizes[0][1] > sizes[1][1] > sizes[2][1]


def test_yarn_is_wavy_until_it_pulls_taut():
    def thickness(yarn):
        return Play("S....E", yarn=yarn).go("EEEE").mask(WARM.thread, (1, 2.5)).get_bounding_rects()[0].height

    assert thickness(4) < thickness(9)


def test_on_ice_the_yarn_never_runs_ahead_of_the_rat():
    play = Play("S====.E", yarn=9).go("E", ms=50)
    assert play.yarn_cols == [1, 2, 3]
    assert 3 < play.board.rats[0].at[1] < 4


def test_a_tie_winds_the_old_yarn_in():
    play = Play("S...o.E", yarn=4).go("EEEE", ms=250)
    assert play.tether.knot == play.maze.block((1, 5))
    assert 1 < play.yarn_cols[0] < 5
    assert (play.go("N").yarn_cols, play.tether.left) == ([5], 4)
    assert not play.animator.moving


def test_plates_sink_and_a_gate_counts_them_until_it_rises():
    play = Play("SppPE", yarn=4)
    label = partial(play.view(GatesView).label, play.maze.block((1, 4)))
    assert (play.go("E").moved(), label()) == ({2: 1, 3: 0, 4: 0}, "1/2")
    assert 0 < play.go("E", ms=100).moved()[4] < 1
    assert (play.go("N").moved()[4], label()) == (1, "")
    assert (play.go("W").moved()[4], label()) == (0, "1/2")


def test_undo_puts_everything_back():
    play = Play("SapoAPE", yarn=4, pouch=True)
    before = pygame.image.tobytes(play.go("EE").picture(), "RGB")
    play.go("EE")
    for _ in range(2):
        play.run.undo()
    play.animator.show_undo()
    play.animator.update(1000, instant=False)
    assert pygame.image.tobytes(play.picture(), "RGB") == before


def test_a_key_from_the_pouch_opens_one_door():
    play = Play("SaaAA.E", pouch=True).go("EEE")
    assert play.moved(PouchView) == {4: 1}
    assert play.mask(CREAM, (0.64, 4.34), reach=0.2).count()  # The badge of the key that is left.
    assert not play.go("E").mask(CREAM, (0.64, 5.34), reach=0.2).count()


@pytest.mark.parametrize(
    ("picture", "rules", "ways", "remark", "cue"),
    [
        ("S..E", {"yarn": 1}, "EE", "out of yarn", None),
        ("S.. ..E", {"yarn": 9}, "ESWN", "cross", ((1, 1), Cue.BLOCKED)),
        ("pSPE", {"yarn": 9}, "E", "plates", ((1, 1), Cue.WANTED)),
        ("SabAE", {"pouch": True}, "EEE", "on top", None),
        ("SAE", {}, "E", "need its key", None),
    ],
)
def test_a_bump_says_why_for_a_while(picture, rules, ways, remark, cue):
    play = Play(picture, **rules).go(ways, ms=200)
    assert remark in play.board.remark
    assert list(play.board.cues) == ([BlockCue(play.maze.block(cue[0]), cue[1])] if cue else [])
    play.animator.update(2000, instant=False)
    assert not (play.board.remark or play.board.cues or play.animator.moving)


def test_a_wall_needs_no_remark():
    assert not Play("S#E", yarn=3).go("E", ms=50).board.remark


def test_a_gate_does_not_point_to_a_plate_in_the_fog():
    play = Play("p....SPE", fog=1, yarn=9).go("E", ms=50)
    assert play.board.remark and not play.board.cues


def test_the_cat_that_catches_the_rat_is_pleased_and_on_top(monkeypatch):
    play, drawn, sprite = Play("S...@ ####. E....").go("EE"), [], cats.zoomed_sprite
    monkeypatch.setattr(cats, "zoomed_sprite", lambda *args: drawn.append(args[1]) or sprite(*args))
    play.picture()
    assert drawn == ["cat-pleased"]
    under_the_cat = play.mask(WARM.fur).count()
    assert play.mask(CAT_COLOUR, play.board.rats[0].at).count()
    monkeypatch.setattr(cats, "zoomed_sprite", lambda *args: pygame.Surface((0, 0)))
    assert 0 < under_the_cat < play.mask(WARM.fur).count()


def test_the_rat_goes_into_its_hole():
    play = Play("S.E")
    outside = play.go("E").mask(WARM.fur).count()
    assert 0 < play.go("E").mask(WARM.fur, (1, 3), reach=0.4).count() == play.mask(WARM.fur).count() < outside


def test_hint_marks_cover_neither_each_other_nor_the_cheese():
    play = Play("S.*#E")
    cheese = play.mask(CHEESE_COLOUR, (1, 3)).count()
    play.animator.hint = [play.maze.block((1, col)) for col in (2, 3, 2, 1)]
    assert len(play.mask(HINT_COLOUR).connected_components(20)) == 4
    assert play.mask(CHEESE_COLOUR, (1, 3)).count() >= cheese * 0.95 > 0


@pytest.mark.parametrize(
    ("picture", "heading"), [("S.E", 90), ("*S.E", 270), ("E.S", 270), ("S# .# E#", 180)]
)
def test_the_rat_starts_with_its_tail_over_nothing_that_matters(picture, heading):
    assert Play(picture).board.rats[0].heading == heading


def pose_of(play):
    return play.animator.picture(still=False).rats[0].pose


@pytest.mark.parametrize(("ways", "pose"), [("E", Pose.GLAD), ("EEE", Pose.STRAIN), ("EE", Pose.STAND)])
def test_the_rat_is_glad_of_cheese_and_strains_at_taut_yarn_for_a_moment(ways, pose):
    play = Play("S*...E", yarn=2).go(ways, ms=300)
    assert pose_of(play) is pose
    play.animator.update(1000, instant=False)
    assert pose_of(play) is Pose.STAND


@pytest.mark.parametrize("ways", ["E", "EEE"])
def test_reduced_motion_leaves_out_the_acting(ways):
    play = Play("S*...E", yarn=2).go(ways, ms=0)
    play.animator.update(10, instant=True)
    assert play.board.rats[0].pose is Pose.STAND


@pytest.mark.parametrize(("instant", "stirs"), [(False, {Pose.SNIFF}), (True, set())])
def test_a_rat_left_alone_stirs_only_to_sniff_now_and_then(instant, stirs):
    play, lively = Play("S.E"), []
    play.animator.update(5000, instant)
    for _ in range(600):
        play.animator.update(100, instant)
        if play.animator.lively:
            lively.append(pose_of(play))
    assert set(lively) == stirs
    assert len(lively) < 100
