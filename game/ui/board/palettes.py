"""The colours and textures of each theme and place."""

from dataclasses import dataclass

from game.ui.kit.sprites import Colour

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
INK = (51, 32, 28)  # Outlines and writing.
CREAM = (255, 244, 220)
GOLD = (255, 200, 61)
NIGHT = (13, 10, 16)  # What the lantern has never reached.
MUD_COLOUR = (150, 106, 62)
ICE_COLOUR = (176, 228, 246)


@dataclass(frozen=True)
class Palette:
    art: str  # Names the textures `wall-ART` and `floor-ART`, and the scraps in `decor-ART`.
    floor: Colour
    wall: Colour
    backdrop: Colour = (36, 26, 22)
    thread: Colour = (226, 52, 72)
    path: Colour = (36, 116, 240)
    chalk: Colour = WHITE
    writing: Colour = INK
    fur: Colour = (158, 152, 168)
    visited: Colour = (72, 178, 140)
    visited_back: Colour = (176, 116, 214)
    frontier: Colour = (255, 150, 28)
    frontier_back: Colour = (226, 70, 170)
    filled: Colour = (96, 80, 84)
    room_veil: float = 0  # How much of the backdrop lies over the room round a board.


PALETTES = {
    "warm": Palette("warm", floor=(238, 210, 160), wall=(192, 108, 74)),
    "classic": Palette(
        "plain",
        floor=(252, 226, 92),
        wall=(44, 62, 164),
        thread=(24, 140, 72),
        path=(20, 150, 255),
        chalk=(92, 60, 24),
        fur=(232, 60, 52),
        visited=(120, 200, 170),
    ),
    "contrast": Palette(
        "plain",
        floor=(10, 10, 12),
        wall=WHITE,
        backdrop=BLACK,
        thread=(255, 214, 0),
        path=(48, 150, 255),
        writing=WHITE,
        fur=(240, 240, 244),
        visited=(0, 190, 110),
        filled=(150, 150, 150),
        room_veil=0.72,
    ),
    # From Okabe and Ito's set, whose colours stay apart in every common kind of colour blindness.
    "colour-safe": Palette(
        "warm",
        floor=(238, 232, 216),
        wall=(104, 98, 104),
        thread=(213, 94, 0),
        path=(0, 114, 178),
        chalk=(60, 54, 58),
        visited=(86, 180, 233),
        visited_back=(204, 121, 167),
        frontier=(230, 159, 0),
        frontier_back=(0, 158, 115),
    ),
    "cellar": Palette("cellar", floor=(212, 186, 150), wall=(142, 126, 146), backdrop=(30, 24, 28)),
    "pantry": Palette("pantry", floor=(246, 234, 204), wall=(204, 134, 66), backdrop=(42, 28, 20)),
    "sewer": Palette("sewer", floor=(184, 192, 166), wall=(84, 134, 112), backdrop=(18, 28, 26)),
    "attic": Palette("attic", floor=(222, 178, 128), wall=(156, 98, 122), backdrop=(34, 24, 32)),
    "laboratory": Palette("laboratory", floor=(232, 228, 216), wall=(96, 140, 156), backdrop=(20, 27, 33)),
    "workroom": Palette("workroom", floor=(246, 232, 208), wall=(88, 122, 168), backdrop=(24, 26, 40)),
    "workshop": Palette("workshop", floor=(218, 212, 200), wall=(168, 112, 62), backdrop=(32, 26, 22)),
    "greenhouse": Palette("greenhouse", floor=(236, 196, 160), wall=(108, 80, 56), backdrop=(20, 34, 30)),
    "garden": Palette("garden", floor=(196, 222, 140), wall=(58, 132, 72), backdrop=(22, 44, 40)),
    "cupboard": Palette("workroom", floor=(248, 240, 228), wall=(190, 112, 140), backdrop=(34, 26, 40)),
    "tower": Palette("cellar", floor=(232, 216, 180), wall=(78, 140, 146), backdrop=(22, 28, 38)),
    "treehouse": Palette("workshop", floor=(240, 220, 178), wall=(192, 92, 68), backdrop=(22, 44, 40)),
}
