import pytest

from game.directions import Direction, Moves
from game.level import Level
from game.maze import Maze
from game.rules.clicking import way_to
from game.rules.play import PlayRun
from game.rules.steering import Steering

N, E, S, W = Direction.N, Direction.E, Direction.S, Direction.W


class Hands:
    def __init__(self, picture, rule="4", **rules):
        self.run = PlayRun(Level(Maze.drawn(picture, **rules), moves=Moves.parse(rule)))
        self.steering = Steering(self.run.player)

    def wait(self, ms):
        for _ in range(ms // 10):
            if (intent := self.steering.tick(10)) and (turn := self.run.move(intent.direction)):
                self.steering.moved(turn)

    def press(self, direction, **options):
        self.steering.press(direction.name, direction, **options)

    def release(self, direction):
        self.steering.release(direction.name)

    def tap(self, direction, ms=0):
        self.press(direction)
        self.wait(ms)
        self.release(direction)

    def way_to(self, position):
        return way_to(self.run.rules, self.run.player.state, self.run.level.maze.block(position))

    @property
    def rat(self):
        return self.run.level.maze.position(self.run.player.state.rat)


LONG = "S" + "." * 60 + "E"


def test_a_tap_is_one_move_however_short_or_slow():
    hands = Hands(LONG)
    for ms in (0, 0, 10, 30, 120, 170):
        hands.tap(E, ms)
    hands.wait(1000)
    assert hands.rat == (1, 7)


def test_a_held_key_runs_at_eight_to_ten_blocks_a_second():
    hands = Hands(LONG)
    hands.press(E)
    hands.wait(5000)
    assert 40 <= len(hands.run.player.moves) <= 50


def test_reversing_is_instant():
    hands = Hands(LONG)
    hands.press(E)
    hands.wait(530)
    col = hands.rat[1]
    hands.press(W)
    hands.wait(10)
    assert hands.rat == (1, col - 1)


def test_a_turn_pressed_early_is_taken_at_the_next_opening():
    hands = Hands("S........ #####.### #####E###")
    hands.press(E)
    while hands.rat != (1, 5):
        hands.wait(10)
    hands.wait(80)
    hands.tap(S)
    hands.release(E)
    hands.wait(1000)
    assert hands.rat == (2, 6)


def test_a_turn_pressed_far_too_early_is_forgotten():
    hands = Hands("S........ #######.# #######E#")
    hands.press(E)
    hands.wait(300)
    hands.tap(S)
    hands.wait(2000)
    assert hands.rat == (1, 9)


def test_a_dash_follows_bends_and_stops_at_the_junction():
    hands = Hands("S..### ##.#.# ##...E")
    hands.press(E, dash=True)
    hands.wait(2000)
    assert hands.rat == (3, 5)


def test_two_arrows_together_are_one_diagonal_move():
    hands = Hands("S... .... ...E", "8")
    hands.press(E)
    hands.wait(20)
    hands.press(S)
    hands.wait(60)
    hands.release(E)
    hands.release(S)
    hands.wait(500)
    assert (hands.rat, len(hands.run.player.moves)) == ((2, 2), 1)


def test_two_quick_taps_stay_two_moves_with_eight_directions():
    hands = Hands("S... .... ...E", "8")
    hands.tap(E, 10)
    hands.tap(S, 10)
    hands.wait(500)
    assert [move.direction for move in hands.run.player.moves] == [E, S]


def test_mud_takes_three_times_as_long():
    hands = Hands("S" + "~" * 30 + "E")
    hands.press(E)
    hands.wait(3300)
    assert len(hands.run.player.moves) == 10


def test_a_click_goes_straight_any_distance_but_only_a_little_way_round_corners():
    hands = Hands("S......... #########. E.........")
    assert hands.way_to((1, 10)).moves == [E] * 9
    assert hands.way_to((3, 1)).moves == []
    assert hands.way_to((2, 4)).moves == [E] * 3


@pytest.mark.parametrize(("held_ms", "moves"), [(200, 1), (300, 1), (400, 2)])
def test_in_a_level_a_key_is_held_for_longer_before_it_repeats(held_ms, moves):
    hands = Hands("S.o...E", yarn=4)
    hands.tap(E, held_ms)
    hands.wait(1000)
    assert len(hands.run.player.moves) == moves


FINAL = {
    "peg": ("S..o..#E", {"yarn": 9}),
    "scissors": ("S..x..#E", {"yarn": 9}),
    "a key for the pouch": ("S..a..#E", {"pouch": True}),
    "a one-way drain": ("S..>..#E", {}),
    "the hole, with cheese left": ("S..E..#*", {}),
}


@pytest.mark.parametrize(("picture", "rules"), FINAL.values(), ids=FINAL)
def test_a_click_or_a_dash_stops_before_what_cannot_be_walked_back(picture, rules):
    hands = Hands(picture, **rules)
    way = hands.way_to((1, 6))
    assert way.moves == [E, E]
    hands.press(E, dash=True)
    hands.wait(2000)
    assert hands.rat == (1, 3)


def test_a_click_on_the_peg_itself_goes_there_and_cheese_stops_nobody():
    assert Hands("S*.o.E", yarn=9).way_to((1, 4)).moves == [E] * 3


def test_a_click_round_a_corner_stops_before_the_peg():
    hands = Hands("S.## #o.. ###E", yarn=9)
    way = hands.way_to((2, 4))
    assert (way.moves, hands.run.level.maze.position(way.stops_before)) == ([E], (2, 2))
