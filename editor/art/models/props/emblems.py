"""The games' emblems, for crests and keepsakes. Most are a metre tall and stand on the origin."""

import math

from models.furniture.trinkets import skull
from models.house.carving import lozenge
from models.house.fittings import flame
from models.kit import (
    Point,
    Shape,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    loft,
    sheet,
    symmetric,
    torus,
    tube,
)

GEM_COLOURS = ("red", "orange", "yellow", "leaf", "blue", "velvet_purple")


def glowing(*shapes: Shape) -> Shape:
    """Outside a ghost, this material makes any swatch give light."""
    return join(shapes).material("ghost_face")


def scallop(colour: str, ribs: int = 7) -> Shape:
    """A ribbed dish that fans upwards from its hinge and is hollow towards +Z."""

    def dish(u: float, v: float) -> Point:
        rib = round(u * ribs * 2) % 2
        angle = math.radians(128 * (u - 0.5))
        reach = v * (0.9 + 0.1 * rib) * (1 - 0.3 * (2 * u - 1) ** 2)
        hollow = 0.2 * math.sin(math.pi * v * 0.85) * math.cos(angle)
        return reach * math.sin(angle), reach * math.cos(angle), -hollow - 0.09 * rib * v

    return sheet(dish, ribs * 2, 3, colour).smooth(38)


def claw(colour: str) -> Shape:
    """Opens upwards, with its thumb towards -X."""
    finger = [(0.02, 0), (0.2, 0.28), (0.23, 0.6), (0.12, 0.86), (-0.06, 1)]
    thumb = [(0.1, 0.3), (-0.17, 0.48), (-0.22, 0.78)]
    return join(
        tube(in_space(finger), [0.08, 0.24, 0.17, 0.1, 0], colour),
        tube(in_space(thumb), [0.16, 0.11, 0], colour, sides=5),
    ).smooth()


def pearl(radius: float, at: Point) -> Shape:
    return glowing(ellipsoid(radius, "china", at, 14).shade(0.1))


def gem(colour: str, sides: int = 5) -> Shape:
    return glowing(lathe([(0, 0), (0.52, 0.68), (0.3, 1)], colour, segments=sides).flat())


def fire() -> Shape:
    tongue = flame(0.62, "ember", -0.3).rotate(z=-24).move(0.08, 0, -0.03)
    return join(flame(1, "ember"), tongue.mirrored(), flame(0.66).move(z=0.14))


def torch() -> Shape:
    stave = lathe([(0.035, 0), (0.06, 0.36)], "oak", segments=6)
    cup = lathe([(0.06, 0.3), (0.09, 0.33), (0.07, 0.36), (0.19, 0.52)], "gold", segments=8)
    return join(stave, cup, fire().scale(0.56).move(y=0.45))


def rune(colour: str) -> Shape:
    """A bolt's zigzag, centred on the origin."""
    bolt = [(-0.1, 0.5), (-0.3, -0.08), (-0.03, -0.08), (-0.15, -0.5), (0.3, 0.13), (0.04, 0.13), (0.2, 0.5)]
    return glowing(extrude(bolt, 0.1, colour, bevel=0))


def rune_orb() -> Shape:
    ring = torus(0.47, 0.028, "gold", segments=16, sides=3).rotate(x=-55)
    return join(
        glowing(ellipsoid(0.34, "teal", segments=14).shade(0.45)),
        rune("eye_white").scale(0.44).move(z=0.33),
        ring.rotate(z=35).shade(0.2),
        glowing(ring.rotate(z=-35).paint("tongue")),
    ).move(y=0.44)


def crystal(colour: str = "sky") -> Shape:
    return glowing(lathe([(0.11, 0), (0.19, 0.7), (0, 1)], colour, segments=5).flat())


def sword() -> Shape:
    """Stands on its point."""
    rings = [
        [(w, y, 0), (0, y, w * 0.4), (-w, y, 0), (0, y, -w * 0.4)]
        for w, y in ((0, 0), (0.065, 0.12), (0.075, 0.7))
    ]
    guard = symmetric([(0, 0.65), (0.14, 0.69), (0.24, 0.64), (0.22, 0.74), (0, 0.76)])
    return join(
        loft(rings, "silver").flat().shade(0.2),
        extrude(guard, 0.07, "gold", bevel=0),
        lathe([(0.035, 0.75), (0.028, 0.92)], "velvet_red", segments=5),
        ellipsoid(0.052, "gold", (0, 0.95, 0), 5),
        lozenge(0.08, 0.09, "ember").move(0, 0.71, 0.036),
    )


def slain_skull() -> Shape:
    return skull(0.5) + sword().scale(0.85).rotate(z=-7).move(0, 0.17, -0.02)
