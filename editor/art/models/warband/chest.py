"""The treasure chest."""

from models.kit import Model, Shape, arc, board, box, cylinder, ellipsoid, extrude, join, model, symmetric
from models.reef.hollow import turned

RIM = 0.48


def _vault(radius: float, length: float, colour: str, x: float = 0) -> Shape:
    """A slice across the lid."""
    outline = [(z, y * 0.82) for z, y in arc(radius, 0, 180, 6)]
    return extrude(outline, length, colour, bevel=0.015).rotate(y=90).move(x, RIM, 0).smooth(25)


@model()
def chest(m: Model) -> None:
    m.occlusion = 0.4
    planks = board((-0.55, 0.06, -0.36), (0.55, 0.25, 0.36), "mahogany", 0.025).row(2, (0, 0.18, 0))
    corner = board((0.45, 0, 0.27), (0.6, RIM - 0.04, 0.41), "gold", 0.025).mirrored().mirrored("z")
    lip = board((-0.6, RIM - 0.08, -0.41), (0.6, RIM, 0.41), "gold", 0.02)
    m.add(planks.shade(0.1), (corner + lip).shade(0.3))
    coins = join(
        cylinder(0.075, 0.025, "gold", segments=6).rotate(x=35, y=25 * n - 60).move(0.15 * n - 0.37, y, z)
        for n, (y, z) in enumerate(
            ((0.09, 0.13), (0.16, 0.06), (0.1, 0.22), (0.19, 0.08), (0.1, 0.19), (0.12, 0.06))
        )
    )
    hoard = turned([(1, 0), (0.6, 0.12), (0, 0.19)], "flame", 8).scale(0.5, 1, 0.33) + coins.shade(-0.1)
    m.part("Gem", (0, 0, 0), hoard.move(y=RIM))
    plate = symmetric([(0, -0.2), (0.13, -0.1), (0.14, 0.1)])
    bands = _vault(0.42, 0.14, "gold", 0.53).mirrored() + _vault(0.415, 0.17, "gold")
    rivets = join(
        turned([(0.04, 0), (0, 0.035)], "eye_white", 4).aim((0, y, z)).move(0.53, RIM + y * 0.82, z)
        for z, y in arc(0.415, 30, 150, 2)
    )
    seams = join(
        box((1.0, 0.02, 0.02), "dark_wood", (0, RIM + y * 0.82, z), 0) for z, y in arc(0.376, 30, 150, 4)
    )
    lid = join(
        seams,
        _vault(0.38, 1.08, "mahogany").shade(0.15),
        (bands + extrude(plate, 0.06, "gold", (0, RIM, 0.43), 0.015)).shade(0.3),
        box((0.05, 0.11, 0.02), "pupil", (0, RIM - 0.06, 0.462), 0),
        ellipsoid((0.05, 0.05, 0.015), "pupil", (0, RIM, 0.462), 6),
        turned([(0.12, 0), (0.07, 0.07), (0, 0.07)], "ectoplasm", 6).flat().move(y=RIM + 0.32),
        rivets.mirrored(),
    )
    m.part("Lid", (0, RIM, -0.4), lid).opens(rotation=(-100, 0, 0))
