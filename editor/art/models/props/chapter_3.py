"""Props for the puzzles of the Story's third chapter."""

from collections.abc import Sequence

from models.kit import Model, Point2, Shape, arc, box, in_space, join, model, tube

_RING = [(x * 0.6, y) for x, y in arc(1, 90, 450, 10)]
# Each runs from y=-1 to y=1.
_CHALK_STROKES: dict[str, Sequence[Sequence[Point2]]] = {
    " ": [],
    "A": [[(-0.6, -1), (0, 1)], [(0, 1), (0.6, -1)], [(-0.4, -0.4), (0.4, -0.4)]],
    "C": [[(x * 0.65, y) for x, y in arc(1, 45, 315, 7)]],
    "E": [[(-0.5, -1), (-0.5, 1)], *([(-0.5, y), (0.5, y)] for y in (-1, 0, 1))],
    "F": [[(-0.5, -1), (-0.5, 1)], *([(-0.5, y), (0.5, y)] for y in (0, 1))],
    "H": [[(-0.5, -1), (-0.5, 1)], [(0.5, -1), (0.5, 1)], [(-0.5, 0), (0.5, 0)]],
    "I": [[(0, -1), (0, 1)]],
    "K": [[(-0.5, -1), (-0.5, 1)], [(0.5, 1), (-0.5, -0.1)], [(-0.3, 0.1), (0.55, -1)]],
    "L": [[(-0.5, -1), (-0.5, 1)], [(-0.5, -1), (0.5, -1)]],
    "M": [[(-0.6, -1), (-0.6, 1)], [(-0.6, 1), (0, -0.3)], [(0, -0.3), (0.6, 1)], [(0.6, -1), (0.6, 1)]],
    "N": [[(-0.5, -1), (-0.5, 1)], [(-0.5, 1), (0.5, -1)], [(0.5, -1), (0.5, 1)]],
    "O": [_RING],
    "S": [[*arc(0.5, 20, 250, 5, (0, 0.5)), *arc(0.5, 70, -160, 5, (0, -0.5))]],
    "T": [[(0, -1), (0, 1)], [(-0.6, 1), (0.6, 1)]],
    "U": [[(-0.5, 1), *arc(0.5, 180, 360, 4, (0, -0.5)), (0.5, 1)]],
}


def _backwards(text: str, height: float) -> Shape:
    """A line of chalk capitals that reads properly in a mirror, centred on the origin and facing +Z."""
    letters = (
        tube(in_space([(-x, y) for x, y in stroke]), 0.17, "white", 4)
        .rotate(z=(place * 5 % 3 - 1) * 4)
        .move(((len(text) - 1) / 2 - place) * 1.65)
        for place, letter in enumerate(text)
        for stroke in _CHALK_STROKES[letter]
    )
    return join(letters).scale(1, 1, 0.3).scale(height / 2).shade(0.4)


@model("Blackboard")
def backward_blackboard(m: Model) -> None:
    m.add(
        box((1.8, 1.1, 0.04), "pine", (0, 0.55, 0)),
        box((1.68, 0.98, 0.04), "black", (0, 0.55, 0.012), bevel=0),
        box((1.8, 0.04, 0.12), "pine", (0, 0.02, 0.04)),
    )
    for text, y, height in [("I MUST NOT", 0.87, 0.18), ("FLASH THE", 0.59, 0.19), ("CUCKOO", 0.27, 0.26)]:
        m.add(_backwards(text, height).move(0, y, 0.036))
