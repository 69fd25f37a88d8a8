"""Fat capitals for the nursery."""

from models.kit import Point2, Shape, arc, in_space, join, tube

# Each runs from y=-1 to y=1.
STROKES: dict[str, list[list[Point2]]] = {
    "A": [[(-0.75, -1.1), (0, 0.95), (0.75, -1.1)], [(-0.5, -0.45), (0.5, -0.45)]],
    "B": [
        [(-0.5, -1.15), (-0.5, 1.15)],
        [(-0.5, 0.95), *arc(0.45, 90, -90, 4, (0.05, 0.5)), (-0.5, 0.05)],
        [(-0.5, 0.05), *arc(0.5, 90, -90, 4, (0.15, -0.45)), (-0.5, -0.95)],
    ],
    "C": [[(x * 0.8, y) for x, y in arc(0.95, 45, 315, 8)]],
    "I": [[(0, -1.15), (0, 1.15)]],
    "O": [[(x * 0.72, y) for x, y in arc(0.95, 90, 480, 13)]],
    "P": [[(-0.5, -1.15), (-0.5, 1.15)], [(-0.5, 0.95), *arc(0.55, 90, -90, 5, (0.05, 0.4)), (-0.5, -0.15)]],
}


def capital(letter: str, height: float, colour: str) -> Shape:
    """Centred on the origin, facing +Z."""
    strokes = join(tube(in_space(stroke), 0.26, colour, 6) for stroke in STROKES[letter])
    return strokes.scale(1, 1, 0.6).scale(height / 2.3).shade(0.2)
