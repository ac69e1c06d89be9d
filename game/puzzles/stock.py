"""One puzzle of each kind and difficulty, as the generator made it."""

from dataclasses import replace
from functools import partial

from game.directions import Moves
from game.maze import Maze

_drawn = partial(Maze.drawn, shut_hole=True)


def _clockwork(picture: str, lay: int, order: str = "") -> Maze:
    return replace(_drawn(picture), lay=lay, order=Moves.parse("4", order))


STOCK = {
    "yarn": (
        _drawn("...E .### .oS*", yarn=6),
        _drawn("S..* .#.# .#o. .*#E", yarn=4),
        _drawn("*o.*. #.#.# #.#.. E.... #S#*.", yarn=5),
        _drawn("##S..#* Eo##... #...o#* ...#### #.*####", yarn=4),
        _drawn("##.S.. .#.##. .o.#*. #....* ..o#.# E#..*#", yarn=4),
    ),
    "gates": (
        _drawn("#.q# .S.# ..Q. ##E#", yarn=7),
        _drawn("*#.#E ....Q #.Sq# #....", yarn=4),
        _drawn("#E## oQ## q.#* #... S.*.", yarn=5),
        _drawn("###S.. ###.#* ....## .*#.q# ..o.QE", yarn=5),
        _drawn("#.q.#.. ..o#S*. Q#.#.E# *#...##", yarn=6),
    ),
    "pouch": (
        _drawn(".... E##B ##a. #bS#", pouch=True),
        _drawn("c..#*# .aCABE bS##.# .#####", pouch=True),
        _drawn("##.E# #..#. .B#.* a#bS# ....#", pouch=True),
        _drawn("###E## #.cB.# ##b#a* #aA..# .S*###", pouch=True),
        _drawn("..B..# b#a..S c.#..# #.#C.b ##EA##", pouch=True),
    ),
    "crates": (
        _drawn("E&... #..## #.S.#", yarn=6),
        _drawn("..#.# S.... #&### #E###", yarn=4),
        _drawn("##*### #E&### ...o.# ##.o.. ##.##S", yarn=3),
        _drawn("###*. ##.#. #..#o #E.S& ....o", yarn=4),
        _drawn("##.## ##..# #.... E&&S.", yarn=5),
    ),
    "scissors": (
        _drawn("#S..# ....# x.#.# #...E", yarn=3),
        _drawn("...x#. ..#... *..E.# #...S#", yarn=4),
        _drawn(".x... .#.#S E*.#* ##*##", yarn=6),
        _drawn("*ox.o# .#.#.* .#.#E# #..S## .*####", yarn=4),
        _drawn("..o.x. ####.# EP.... #op##. *..##S", yarn=6),
    ),
    "twins": (
        _drawn("#.## qS.Q ###E", yarn=4, twins=True),
        _drawn("S.q## .Q### #..## ....E", yarn=6, twins=True),
        _drawn("#.#.# ....S .###. ....P p.##E", yarn=6, twins=True),
        _drawn("#.S.. ..##* .#.*# ..QE# #..q#", yarn=4, twins=True),
        _drawn("#pp##.S ......# .#.#### P.E*### ....###", yarn=5, twins=True),
    ),
    "cats": (
        _drawn("###.. #..@# ...*. ..S.E"),
        _drawn("##..@ E.... ...*. .S..."),
        _drawn("###S. ##... ...## ..... E#@.."),
        _drawn("*...*. E..... .@S.#. ..*... ..####"),
        _drawn(".*.*..# #...### ..#E..# ....@.. *.S#..#"),
    ),
    "ice": (
        _drawn("#==S .=== .#.. .E#*"),
        _drawn("...S# *=.=* .E.=# ..#=*"),
        _drawn("===#* S#.=. =#=E= *#.== ...=#"),
        _drawn(".*.#... .#..#S# ###==== E====== #=====#"),
        _drawn("=*#E== =#==== =##=*# ..#=#. #..=.. ...=#S"),
    ),
    "mixed": (
        _drawn("..*.# E=o.S #.#.* #*##.", yarn=5),
        _drawn("#===#. ====.. .@#.#. S..##E"),
        _drawn("##==S #..=# ..#== .#*=. E#.@."),
        _drawn("*..... ==..## ##@.E# ....S# ...=.."),
        _drawn("..##.. ..#*.. .=#.S# .=.==# #E=#.# .=*@.#"),
    ),
    "clockwork": (
        _clockwork("*#E.. .#... ..S..", 1),
        _clockwork("S...* #...# #*..E", 2),
        _clockwork("....E S..!. ..... #*..#", 2),
        _clockwork(".#.*# .E..# *..S* ..... .....", 3, "W,N,S,E"),
        _clockwork(".#..S* ..**.. !..... ##..E#", 4, "S,W,N,E"),
    ),
}
