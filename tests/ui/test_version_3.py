"""How the shut hole, crates, loose yarn and twins are seen."""

import pytest

from game.directions import Direction
from game.ui.board.mechanics.hole import HoleView
from game.ui.board.mechanics.scissors import ScissorsView
from game.ui.board.overlays import routes
from game.ui.board.state import BlockCue, Cue, RouteLine
from tests.ui.test_play_animator import CHEESE_COLOUR, WARM, Play

PLATE, DOOR = (63, 143, 232), (63, 127, 104)


def playing(picture, yarn=4, **rules):
    return Play(picture, yarn=yarn, shut_hole=True, **rules)


def test_the_hole_points_at_the_cheese_then_opens_and_an_undo_shuts_it():
    play = playing("*SE").go("E", 100)
    assert play.board.cues == [BlockCue(play.maze.block((1, 1)), Cue.WANTED)]
    assert play.mask(DOOR, (1, 3), 0.25).count()
    assert 0 < play.go("W", 200).moved(HoleView)[3] < 1
    assert not play.go("E").mask(DOOR, (1, 3), 0.25).count()
    play.run.undo()
    play.run.undo()
    play.animator.show_undo()
    play.animator.update(1000, instant=False)
    assert play.moved(HoleView) == {3: 0}


@pytest.mark.parametrize(("ways", "hooked"), [("", False), ("E", True), ("ES", False)])
def test_yarn_hooks_the_crate_that_a_pop_would_pull(ways, hooked):
    assert bool(playing("S.&. E...").go(ways).mask(WARM.thread, (1, 3), 0.4).count()) == hooked


def test_the_frayed_end_slides_with_the_rat():
    play = playing("Sx...E", 2).go("EEE", 50)
    assert play.view(ScissorsView).trailing(play.board.rats[0].at) == [(1, pytest.approx(1.5)), (1, 2)]
    assert play.tether.knot is None


@pytest.mark.parametrize(("picture", "ways"), [("S.p.E", "EE"), ("S.p.E", "EEE"), ("S&p.E", "E")])
def test_a_covered_plate_is_shown_in_its_corner(picture, ways):
    corner = 1.33, 3.33
    assert playing(picture).go(ways).mask(PLATE, corner, 0.15).count() > 20
    assert not playing(picture.replace("p", ".")).go(ways).mask(PLATE, corner, 0.15).count()


def test_a_remark_keeps_off_the_cheese():
    play = playing("... .*. .S. .E.")
    whole = play.mask(CHEESE_COLOUR, (2, 2), 0.3).count()
    assert play.go("S", 500).board.remark
    assert play.mask(CHEESE_COLOUR, (2, 2), 0.3).count() >= 0.8 * whole > 0


def test_the_reach_tints_the_floor_and_not_the_cheese():
    play = playing("S.*.E")
    plain, surface = play.picture(), play.picture()
    play.pane.draw(surface, play.animator.picture(still=True, with_reach=True), WARM)
    floor, cheese = (play.pane.camera.to_screen(at) for at in ((1, 2), (1.1, 2.97)))
    assert surface.get_at(floor) != plain.get_at(floor)
    assert surface.get_at(cheese) == plain.get_at(cheese)


def test_a_route_is_not_joined_across_a_swap():
    play = playing("E.S..", twins=True)
    line = RouteLine.of(play.run.rules, [Direction.E, Direction.E, None, Direction.W])
    assert all(
        stroke.joint.distance_to(stroke.end) < 1.5 for stroke in routes._strokes(line, play.maze.stride)
    )


@pytest.mark.parametrize("between", ["&", "Q"])
def test_a_wire_runs_over_what_stands_between_its_ends(between):
    wired, bare = (playing(f"S.... {plate}{between}P.E") for plate in "p.")
    over_it = (1.7, 2), 0.2
    assert wired.mask(PLATE, *over_it).count() > 0 == bare.mask(PLATE, *over_it).count()


@pytest.mark.parametrize(("picture", "threatened"), [("ES.@", True), ("ES...@", False)])
def test_paw_prints_under_the_rat_are_shown_in_its_corner(picture, threatened):
    assert (playing(picture).mask((193, 39, 45), (1.33, 1.67), 0.12).count() > 20) == threatened
