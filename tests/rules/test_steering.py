from game.directions import Direction, Moves
from game.rules.play import PlayRun
from game.rules.steering import Steering, route_towards
from tests.harness import level_of

N, E, S, W = Direction.N, Direction.E, Direction.S, Direction.W


class Hands:
    def __init__(self, picture, rule="4"):
        self.run = PlayRun(level_of(picture, moves=Moves.parse(rule)))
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
    maze = hands.run.level.maze
    assert route_towards(hands.run.player, maze.block((1, 10))) == [E] * 9
    assert route_towards(hands.run.player, maze.block((3, 1))) == []
    assert route_towards(hands.run.player, maze.block((2, 4))) == [E] * 3
