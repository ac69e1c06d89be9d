"""The items as small line drawings for a printed page, each told by its shape.

Each is drawn round the origin, in a block 20 units wide.
"""

from typing import NamedTuple

from game.i18n import N_
from game.maze import (
    CAT,
    CHEESE,
    CRATE,
    DOORS,
    DRAINS,
    ENTRANCE_SYMBOL,
    EXIT_SYMBOL,
    GATES,
    ICE,
    KEYS,
    MUD,
    PEG,
    PLATES,
    SCISSORS,
    TRAP,
)

SIZE = 20


class Glyph(NamedTuple):
    name: str  # For the legend; glyphs of one name share an entry.
    shape: str


def _dots(*dots: tuple[float, float, float]) -> str:
    return "".join(
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="#000" stroke="none"/>' for x, y, radius in dots
    )


# A key's bow has the shape of its door's lock.
_LOCKS = ('<circle r="3.4"/>', '<path d="M-3-3h6v6h-6z"/>', '<path d="M0-3.8 3.8 3h-7.6z"/>')
_DOOR = '<rect x="-8" y="-8" width="16" height="16" rx="2" fill="#555"/>'
# A plate has the shape of its gate's badge.
_BADGES = (
    '<path d="M0-4.2 4.2 0 0 4.2-4.2 0z" fill="#000"/>',
    '<path d="M-1-4h2v3h3v2h-3v3h-2v-3h-3v-2h3z" fill="#000"/>',
)
_PLATE = '<rect x="-7" y="-7" width="14" height="14" rx="3.5" fill="#ddd"/>'
_GATE = '<path d="M-8-8V8M-4-8V8M0-8V8M4-8V8M8-8V8M-8-6H8M-8 6H8" fill="none"/><circle r="5.6" fill="#fff"/>'
_EARS = '<circle cx="-4.6" cy="-4" r="3.4"/><circle cx="4.6" cy="-4" r="3.4"/>'
_RAT = _EARS + '<path d="M-5-1Q0-6.5 5-1 3.5 4.5 0 7.5-3.5 4.5-5-1z"/>'
_CAT = '<path d="M-6.5-7.5-2.5-4h5l4-3.5V1Q6.5 7 0 7T-6.5 1z" fill="#000"/>'
_CAT_EYES = '<path d="M-3 0v1.5M3 0v1.5" stroke="#fff" stroke-width="1.8"/>'

GLYPHS = {
    ENTRANCE_SYMBOL: Glyph(N_("entrance"), _RAT + _dots((-1.9, 0.6, 0.8), (1.9, 0.6, 0.8), (0, 6.8, 1.3))),
    EXIT_SYMBOL: Glyph(N_("exit"), '<path d="M-5 7V-1a5 5.5 0 0 1 10 0V7z" fill="#000"/><path d="M-8 7H8"/>'),
    CHEESE: Glyph(
        N_("cheese"), '<path d="M-7.5-.5 3-6l4.5 5.5v6.5h-15zh15"/>' + _dots((-3.5, 3, 1.1), (2.5, 2.6, 1.4))
    ),
    MUD: Glyph(
        N_("mud"),
        '<path d="M-7-3q1.75-3 3.5 0t3.5 0 3.5 0 3.5 0M-7 3q1.75-3 3.5 0t3.5 0 3.5 0 3.5 0" fill="none"/>',
    ),
    ICE: Glyph(N_("ice"), '<path d="M0-6V6M-5.2-3 5.2 3M-5.2 3 5.2-3" stroke="#777"/>'),
    PEG: Glyph(N_("pegs"), '<circle r="5.5"/>' + _dots((0, 0, 2.4))),
    **{plate: Glyph(N_("plates"), _PLATE + badge) for plate, badge in zip(PLATES, _BADGES, strict=True)},
    **{gate: Glyph(N_("gates"), _GATE + badge) for gate, badge in zip(GATES, _BADGES, strict=True)},
    CRATE: Glyph(N_("crates"), '<path d="M-7.5-7.5h15v15h-15z"/><path d="M-5-5H5V5H-5zL5 5M5-5-5 5"/>'),
    SCISSORS: Glyph(
        N_("scissors"),
        '<path d="M-4.5-8 2.6 2.6M4.5-8-2.6 2.6"/>'
        '<circle cx="-4" cy="5" r="2.8"/><circle cx="4" cy="5" r="2.8"/>',
    ),
    TRAP: Glyph(
        N_("traps"), '<path d="M0-8 8.5 7h-17z"/><path d="M0-2.5V2" stroke-width="1.8"/>' + _dots((0, 4.7, 1))
    ),
    CAT: Glyph(N_("cats"), _CAT + _CAT_EYES),
    **{
        key: Glyph(
            N_("keys"),
            f'<path d="M-3 0H8v3.5M4.5 0v3" fill="none"/><g transform="translate(-4.5)">{lock}</g>',
        )
        for key, lock in zip(KEYS, _LOCKS, strict=True)
    },
    **{door: Glyph(N_("doors"), _DOOR + lock) for door, lock in zip(DOORS, _LOCKS, strict=True)},
    **{
        drain: Glyph(
            N_("drains"),
            f'<path d="M-5 0 0-5 5 0M-5 5.5l5-5 5 5" fill="none" transform="rotate({45 * way})"/>',
        )
        for drain, way in DRAINS.items()
    },
}
