"""Every mechanic. The engine, the level file, the editor and the printed sheet all go by this table."""

from game.rules.mechanics.base import Mechanic
from game.rules.mechanics.cats import Cats
from game.rules.mechanics.cheese import Cheese
from game.rules.mechanics.clockwork import Clockwork
from game.rules.mechanics.crates import Crates
from game.rules.mechanics.floors import Drains, Ice, Mud
from game.rules.mechanics.gates import Gates
from game.rules.mechanics.hole import Hole
from game.rules.mechanics.keys import Keys
from game.rules.mechanics.pouch import Pouch
from game.rules.mechanics.scissors import Scissors
from game.rules.mechanics.twins import Twins
from game.rules.mechanics.yarn import Yarn

# They are asked in this order: a drain is named before the end of the yarn, and cats move once it is laid
# and the crates have moved.
MECHANICS: tuple[type[Mechanic], ...] = (
    Drains, Yarn, Scissors, Crates, Twins, Gates, Ice, Mud, Cats, Clockwork, Cheese, Hole, Pouch, Keys,
)  # fmt: skip

HEADERS = {kind.header.name: kind.header for kind in MECHANICS if kind.header}
