"""What the garrison carried."""

from models.kit import Shape
from models.reef.hollow import sleeve, turned


def helm() -> Shape:
    dome = turned([(0.24, 0), (0.22, 0.18), (0.12, 0.3), (0, 0.36)], "iron", 6).shade(0.2)
    horn = sleeve([(0.18, 0.16, 0), (0.36, 0.22, 0), (0.4, 0.44, 0)], [0.07, 0.055, 0], "sandstone", 4)
    return dome + horn.mirrored()


def spear(length: float) -> Shape:
    shaft = turned([(0.04, 0), (0.035, length)], "walnut", 4)
    return shaft + turned([(0, -0.05), (0.085, 0.06), (0, 0.34)], "brass", 4).move(y=length)
