"""A tune for each room. A line is a bar: its chord, then the tune as note:beats. `-` is a rest."""

from typing import NamedTuple

from assets.sounds.instruments import Instrument, bell, clarinet, flute, marimba, pluck, tine

CHORDS = {  # The bass, and three notes above it.
    "F": "F3 C4 F4 A4",
    "F/A": "A2 F3 C4 F4",
    "F/C": "C3 A3 F4 A4",
    "Gm": "G2 G3 Bb3 D4",
    "Am": "A2 E3 C4 E4",
    "Bb": "Bb2 F3 D4 F4",
    "C": "C3 G3 E4 G4",
    "C7": "C3 Bb3 E4 G4",
    "Dm": "D3 A3 D4 F4",
}

# Accompaniments: for each half beat, which of the chord's notes are played. 0 is the bass.
WALTZ = "0 1 23 - 23 -"
HARP = "0 1 2 3 2 1"
MARCH = "0 - 23 - 1 - 23 -"
TIPTOE = "0 - - 2 1 - 3 -"
TICKING = "0 2 1 2 3 2 1 2"
ROCKING = "0 - 1 2 3 - 2 -"


class Score(NamedTuple):
    beat: float  # In seconds.
    voice: Instrument
    band: Instrument
    accompaniment: str
    bars: str
    echo: float = 0.14  # How large the room sounds.


_HOUSE = """
F   A5:1 C6:.5 A5:.5 F5:1
Dm  D5:1 F5:.5 G5:.5 A5:1
Bb  Bb5:1.5 A5:.5 F5:1
C   G5:2 C5:1
F   A5:1 C6:.5 A5:.5 F5:1
Am  E5:1 A5:.5 G5:.5 C6:1
Gm  D6:1.5 Bb5:.5 G5:1
C   E5:1 G5:2
Bb  D6:1 C6:.5 Bb5:.5 F5:1
F/A C6:1 Bb5:.5 A5:.5 F5:1
Gm  Bb5:1 A5:.5 G5:.5 D5:1
Dm  F5:1 A5:2
Bb  D5:.5 F5:.5 Bb5:1 D6:1
F/C C6:1.5 A5:.5 F5:1
C7  G5:1 Bb5:.5 G5:.5 E5:1
F   F5:2 C5:1
"""

_SEWING = """
F   C5:1 F5:1 G5:1
F   A5:2 G5:.5 F5:.5
Bb  D5:1 F5:1 Bb5:1
F/A A5:3
Gm  G5:1 Bb5:1 A5:.5 G5:.5
Dm  F5:2 D5:1
Bb  D5:1 G5:1 F5:1
C   E5:2 -:1
F   C5:1 F5:1 G5:1
Dm  A5:2 C6:1
Bb  D6:1.5 C6:.5 Bb5:1
F/A C6:2 A5:1
Gm  Bb5:1 G5:1 D5:1
F/C C5:1 F5:1 A5:1
C7  G5:2 E5:1
F   F5:2 -:1
"""

_WORKSHOP = """
F   F5:.5 F5:.5 C5:1 A5:1 F5:1
Bb  G5:.5 F5:.5 D5:1 F5:1 -:1
F   F5:.5 F5:.5 C5:1 A5:1 C6:1
C   G5:2 -:2
Dm  A5:.5 A5:.5 F5:1 D5:1 F5:1
Gm  G5:.5 A5:.5 Bb5:1 D5:1 -:1
C7  C5:1 E5:.5 G5:.5 Bb5:1 E5:1
F   F5:2 -:2
Bb  D6:1 Bb5:.5 Bb5:.5 F5:1 Bb5:1
F/A C6:1 A5:.5 A5:.5 F5:2
Gm  Bb5:1 G5:.5 G5:.5 D5:1 G5:1
C   E5:1 G5:1 C6:1 -:1
F   A5:.5 A5:.5 F5:1 C5:1 F5:1
Bb  D5:.5 F5:.5 Bb5:1 A5:1 G5:1
C7  E5:1 C5:1 D5:1 E5:1
F   F5:1 -:3
"""

_CELLAR = """
Dm  D4:1 -:.5 F4:.5 A4:1 -:1
Dm  G4:.5 F4:.5 E4:1 D4:1 -:1
Gm  G4:1 -:.5 Bb4:.5 D5:1 -:1
Am  C5:.5 Bb4:.5 A4:2 -:1
Bb  Bb4:1 A4:.5 G4:.5 F4:1 D4:1
F   C4:1 F4:1 A4:1 -:1
Gm  G4:1 F4:1 E4:1 D4:1
Am  E4:3 -:1
Dm  D5:1 -:.5 A4:.5 F4:1 A4:1
C   G4:1 -:.5 E4:.5 C4:2
Bb  D4:1 F4:1 Bb4:1 D5:1
F/A C5:3 -:1
Gm  Bb4:1 -:.5 G4:.5 D4:1 G4:1
Dm  A4:1 -:.5 F4:.5 D4:2
Am  E4:1 A4:1 G4:1 E4:1
Dm  D4:2 -:2
"""

_PANTRY = """
F   C6:.5 A5:.5 -:.5 A5:.5 F5:1 G5:.5 A5:.5
Gm  Bb5:1 G5:1 -:2
C   Bb5:.5 G5:.5 -:.5 G5:.5 E5:1 F5:.5 G5:.5
F   A5:1 F5:1 -:2
Dm  D6:.5 A5:.5 -:.5 A5:.5 F5:1 A5:1
Bb  Bb5:1 D6:1 F5:2
Gm  G5:.5 A5:.5 Bb5:1 A5:1 G5:1
C   C6:2 -:2
Am  E5:1 A5:1 C6:1.5 A5:.5
Dm  F5:1 A5:1 D6:2
Gm  D5:1 G5:1 Bb5:1.5 G5:.5
C7  E5:1 G5:1 Bb5:2
F   C6:.5 A5:.5 -:.5 A5:.5 F5:1 A5:1
Bb  D6:1 Bb5:1 G5:1 F5:1
C7  E5:.5 F5:.5 G5:1 C5:1 E5:1
F   F5:2 -:2
"""

_GREENHOUSE = """
Bb  F5:2 A5:1
F/A C6:3
Gm  Bb5:1 A5:1 F5:1
C   G5:2 -:1
Bb  F5:2 A5:1
Dm  D6:2 C6:1
Gm  Bb5:1 D6:1 G5:1
Am  A5:2 -:1
Dm  A5:1.5 G5:.5 F5:1
Am  E5:2 C5:1
Bb  D5:1 F5:1 C6:1
F   A5:2 -:1
Gm  G5:1.5 A5:.5 Bb5:1
F/C A5:2 F5:1
C   G5:2 E5:1
F   F5:2 -:1
"""

_ATTIC = """
Dm  A4:.5 -:.5 D5:.5 -:.5 F5:.5 E5:.5 D5:1
Am  E5:.5 -:.5 A4:.5 -:2.5
Dm  A4:.5 -:.5 D5:.5 -:.5 F5:.5 G5:.5 A5:1
Gm  Bb5:1.5 G5:.5 -:2
Bb  F5:.5 -:.5 D5:.5 -:.5 Bb4:1 D5:1
F/A C5:.5 -:.5 F5:.5 -:.5 A5:2
Gm  G5:.5 F5:.5 E5:.5 D5:.5 Bb4:1 D5:1
Am  E5:2 -:2
Gm  D5:1 G5:1 Bb5:.5 A5:.5 G5:1
Dm  A5:1.5 F5:.5 D5:1 -:1
Bb  D5:1 F5:1 Bb5:.5 A5:.5 F5:1
C   G5:1.5 E5:.5 C5:1 -:1
Dm  A4:.5 -:.5 D5:.5 -:.5 F5:.5 E5:.5 D5:1
Gm  G5:.5 -:.5 Bb4:.5 -:.5 D5:2
Am  C5:.5 -:.5 A4:.5 -:.5 E5:1 C5:1
Dm  D5:1 -:3
"""

_SEWER = """
Dm  A5:1 D5:2
Dm  -:1 A4:1 D4:1
Bb  F5:1 Bb4:2
Bb  -:1 F4:1 D4:1
F   C6:1 A5:1 F5:1
F   -:1 A4:1 F4:1
C   G5:1 E5:2
Am  -:1 E4:1 A4:1
Gm  Bb5:1 G5:1 D5:1
Gm  -:1 G4:1 D4:1
Dm  A5:1.5 G5:.5 F5:1
Dm  -:1 F4:1 A4:1
Bb  D5:1 F5:1 G5:1
Am  E5:2 C5:1
Dm  D5:3
Dm  -:1 A4:1 D4:1
"""

_LABORATORY = """
F   F5:.5 G5:.5 A5:.5 C6:.5 A5:.5 G5:.5 F5:1
Dm  D5:.5 F5:.5 G5:.5 A5:.5 G5:.5 F5:.5 D5:1
Bb  Bb4:.5 D5:.5 F5:.5 D5:.5 F5:.5 Bb5:.5 D6:1
C   C6:1 G5:1 -:2
F   F5:.5 G5:.5 A5:.5 C6:.5 D6:.5 C6:.5 A5:1
Am  E5:.5 A5:.5 C6:.5 A5:.5 E5:1 -:1
Gm  G5:.5 Bb5:.5 D6:.5 Bb5:.5 G5:1 D5:1
C   E5:1 C5:1 -:2
Dm  A5:1 -:.5 A5:.5 D6:1 A5:1
Bb  F5:1 -:.5 F5:.5 Bb5:1 F5:1
Gm  D5:1 -:.5 D5:.5 G5:1 Bb5:1
C7  G5:.5 E5:.5 C5:1 -:2
F   F5:.5 G5:.5 A5:.5 C6:.5 A5:.5 G5:.5 F5:1
Bb  D5:.5 F5:.5 Bb5:.5 D6:.5 Bb5:1 F5:1
C7  C6:.5 Bb5:.5 G5:.5 E5:.5 C5:1 E5:1
F   F5:1 -:3
"""

_GARDEN = """
F   C5:1 F5:1.5 G5:.5 A5:1
Bb  Bb5:2 A5:1 F5:1
F/A A5:1.5 G5:.5 F5:1 C5:1
C   G5:3 -:1
F   C5:1 F5:1.5 G5:.5 A5:1
Dm  D6:2 C6:1 A5:1
Gm  Bb5:1.5 A5:.5 G5:1 F5:1
C   G5:3 -:1
Bb  F5:1 Bb5:1 D6:2
Am  C6:1.5 A5:.5 E5:2
Gm  D5:1 G5:1 Bb5:2
Dm  A5:1.5 F5:.5 D5:1 -:1
Bb  D5:1 F5:1 Bb5:1 D6:1
F/C C6:2 A5:1 F5:1
C7  G5:1.5 A5:.5 G5:1 E5:1
F   F5:3 -:1
"""

# By the name of the place. "house" plays wherever there is none.
SCORES = {
    "house": Score(0.75, tine, pluck, WALTZ, _HOUSE),
    "workroom": Score(0.8, tine, pluck, HARP, _SEWING),
    "workshop": Score(0.6, marimba, pluck, MARCH, _WORKSHOP, echo=0.08),
    "cellar": Score(0.72, clarinet, pluck, TIPTOE, _CELLAR, echo=0.2),
    "pantry": Score(0.58, pluck, marimba, MARCH, _PANTRY, echo=0.08),
    "greenhouse": Score(0.9, flute, tine, HARP, _GREENHOUSE),
    "attic": Score(0.66, clarinet, marimba, TIPTOE, _ATTIC),
    "sewer": Score(0.88, marimba, bell, WALTZ, _SEWER, echo=0.3),
    "laboratory": Score(0.58, tine, marimba, TICKING, _LABORATORY, echo=0.1),
    "garden": Score(0.7, flute, pluck, ROCKING, _GARDEN),
    # Each hard room is a slower variation on a room of the main line.
    "cupboard": Score(0.95, flute, marimba, WALTZ, _SEWING, echo=0.06),
    "tower": Score(0.74, bell, marimba, TICKING, _WORKSHOP, echo=0.24),
    "treehouse": Score(0.76, pluck, tine, TIPTOE, _GARDEN),
}
