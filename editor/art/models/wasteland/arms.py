"""Swords and shields."""

from models.kit import Model, Shape, extrude, join, lathe, model, patch, star, symmetric, tube
from models.reef.hollow import sleeve

HEATER = symmetric([(0, -0.5), (0.27, -0.28), (0.38, 0.05), (0.38, 0.38), (0, 0.46)])


def sword(steel: str = "china", hilt: str = "yellow", grip: str = "blue") -> Shape:
    """1.3 m long and centred, with its point up and its flat towards +Z."""
    blade = lathe([(0.09, -0.3), (0.125, 0.4), (0, 0.65)], steel, segments=4).scale(1, 1, 0.35).flat()
    quillons = [(-0.28, -0.23, 0), (-0.15, -0.32, 0), (0.15, -0.32, 0), (0.28, -0.23, 0)]
    return join(
        blade.shade(0.25),
        tube(quillons, [0.03, 0.06, 0.06, 0.03], hilt, 4).shade(0.2),
        sleeve([(0, -0.54, 0), (0, -0.32, 0)], [0.04], grip, 4),
        lathe([(0, -0.65), (0.08, -0.57), (0, -0.49)], hilt, segments=4).shade(0.3),
    )


def shield(rim: str, field: str, charge: str) -> Shape:
    """About a metre tall and centred, facing +Z."""
    return join(
        extrude(HEATER, 0.1, rim, bevel=0.03).shade(0.15),
        patch(HEATER, field).scale(0.76).move(z=0.058),
        patch(star(0.27, 0.09, 4), charge, (0, 0.02, 0.07)).shade(0.3),
    )


@model()
def longsword(m: Model) -> None:
    m.occlusion = 0
    fuller = patch([(0, -0.27), (0.035, -0.2), (0, 0.42), (-0.035, -0.2)], "ghost_blue", (0, 0, -0.048))
    m.add((sword("eye_white", "flame") + fuller.inside_out()).rotate(x=90))
