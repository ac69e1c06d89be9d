"""How the mechanics are seen and heard. What lies still needs only its row in `board.tiles`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.i18n import N_
from game.rules.mechanics import cats, cheese, crates, floors, gates, hole, keys, pouch, scissors, twins, yarn
from game.rules.mechanics.base import Mechanic
from game.rules.play import PlayRun
from game.rules.state import CAUGHT, ESCAPED, Bump
from game.ui.board.mechanics.cats import CatsView
from game.ui.board.mechanics.crates import CratesView
from game.ui.board.mechanics.gates import GatesView
from game.ui.board.mechanics.hole import HoleView
from game.ui.board.mechanics.keys import KeysView
from game.ui.board.mechanics.pouch import PouchView
from game.ui.board.mechanics.scissors import ScissorsView
from game.ui.board.mechanics.twins import TwinsView
from game.ui.board.mechanics.yarn import YarnView
from game.ui.board.state import MechanicView

# Within a layer, they are drawn in this order.
VIEWS: dict[type[Mechanic], Callable[[Any, PlayRun], MechanicView]] = {
    hole.Hole: HoleView,
    yarn.Yarn: YarnView,
    scissors.Scissors: ScissorsView,
    keys.Keys: KeysView,
    pouch.Pouch: PouchView,
    gates.Gates: GatesView,
    crates.Crates: CratesView,
    twins.Twins: TwinsView,
    cats.Cats: CatsView,
}


class Effect(NamedTuple):
    sound: str = ""
    burst: str = ""  # Of particles, where the rat stands.


# A move shows all its bursts, but makes only the first of its sounds, over the yarn's note.
EFFECTS = {
    CAUGHT: Effect("caught", "dust"),
    ESCAPED: Effect(burst="confetti"),
    hole.HOLE_OPENED: Effect("hole"),
    cheese.CHEESE_TAKEN: Effect("cheese", "crumbs"),
    keys.KEY_TAKEN: Effect("key", "sparkle"),
    pouch.KEY_USED: Effect("door", "sparkle"),
    yarn.TIED: Effect("tie", "sparkle"),
    scissors.CUT: Effect("snip", "fluff"),
    twins.SWAPPED: Effect("swap", "dust"),
    gates.GATE_OPENED: Effect("gate"),
    gates.GATE_CLOSED: Effect("gate-shut"),
    gates.PLATE_DOWN: Effect("plate"),
    crates.SHOVED: Effect("shove"),
    crates.PULLED: Effect("pull"),
    yarn.PULLED_TAUT: Effect("taut"),
    keys.IN_DOORWAY: Effect("door"),
    floors.SLID: Effect("slide"),
    floors.WADED: Effect("mud", "splash"),
}


class Excuse(NamedTuple):
    remark: str  # What the rat says.
    sound: str = "bump"


# For a bump whose cause is not plain to see.
EXCUSES: dict[Bump | None, Excuse] = {
    yarn.OUT_OF_YARN: Excuse(N_("I'm out of yarn!"), "taut"),
    yarn.CROSSING: Excuse(N_("I can't cross my yarn"), "taut"),
    yarn.NO_WAY_BACK: Excuse(N_("Loose yarn won't wind up")),
    hole.SHUT_HOLE: Excuse(N_("All the cheese first!")),
    crates.STUCK_CRATE: Excuse(N_("It only moves onto bare floor")),
    gates.SHUT_GATE: Excuse(N_("Its plates must be pressed")),
    pouch.WRONG_KEY: Excuse(N_("Its key isn't on top")),
    keys.NO_KEY: Excuse(N_("I need its key")),
}
