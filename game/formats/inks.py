"""What a pixel of a maze picture can be, and its colour in the pictures that we write."""

FLOOR, WALL, ENTRANCE, EXIT, ROUTE = range(5)

PALETTE: tuple[tuple[int, int, int], ...] = (
    (255, 255, 255),
    (0, 0, 0),
    (44, 188, 92),
    (236, 60, 44),
    (124, 180, 252),
)
