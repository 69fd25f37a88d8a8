"""The hero: a small adventurer in a big hood, with a torch held high."""

import math

from models.house.fittings import flame
from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    box,
    cylinder,
    ellipsoid,
    in_space,
    join,
    lathe,
    loft,
    model,
    sheet,
    torus,
    tube,
)

NECK = (0, 1.1, 0)
HEAD = (0, 1.44, 0.04)
HIP = (0.15, 0.56, 0)
SHOULDER = (0.26, 1.0, 0)
FIST = (-0.64, 1.36, 0.26)
FIRE = (-0.73, 1.9, 0.33)
SKIN = "cream"


def _body() -> Shape:
    tunic = lathe([(0.33, 0.48), (0.25, 0.7), (0.28, 0.92), (0.16, 1.12)], "burlap", segments=10)
    belt = lathe([(0.285, 0.64), (0.275, 0.76)], "dark_wood", segments=10)
    buckle = box((0.15, 0.14, 0.05), "gold", (0, 0.7, 0.25), bevel=0)
    scarf = torus(0.22, 0.085, "cream", (0, 1.09, 0.03), segments=10, sides=5)
    knot = tube([(0.1, 1.08, 0.27), (0.17, 0.96, 0.3), (0.24, 0.84, 0.27)], [0.06, 0.08, 0], "cream", 4)
    return join((tunic + belt).scale(1, 1, 0.88), buckle, scarf, knot, _pack())


def _pack() -> Shape:
    """Worn over the cloak, high enough to leave most of it showing."""
    bag = box((0.44, 0.36, 0.26), "burlap", (0, 0, 0), bevel=0.07).smooth()
    flap = box((0.47, 0.17, 0.3), "oak", (0, 0.11, 0), bevel=0.04).smooth()
    clasp = box((0.09, 0.12, 0.04), "gold", (0, 0.02, -0.15), bevel=0)
    roll = cylinder(0.1, 0.7, "cream", (0, -0.35, 0), segments=7)
    straps = cylinder(0.11, 0.05, "dark_wood", (0, 0.16, 0), segments=7).mirrored("y")
    return (
        join(bag, flap, clasp, (roll + straps).rotate(z=90).move(0, -0.22, -0.07))
        .rotate(x=38)
        .move(0, 1.0, -0.5)
    )


def _head() -> Shape:
    eye = join(
        ellipsoid((0.085, 0.105, 0.04), "eye_white", segments=8),
        ellipsoid((0.064, 0.084, 0.03), "pupil", (-0.008, 0, 0.022), segments=8),
        ellipsoid(0.024, "eye_white", (0.008, 0.035, 0.046), segments=4),
        box((0.12, 0.03, 0.04), "dark_wood", bevel=0).rotate(z=-6).move(0, 0.14, -0.025),
    )
    smile = tube(in_space(arc(0.12, 220, 335, 4, (0, -0.06))), [0.008, 0.022, 0.01], "mouth", 4)
    fringe = [
        tube(
            [
                (x * 0.8, 0.22 - abs(x) * 0.2, 0.14),
                (x + 0.03, 0.24 - abs(x) * 0.2, 0.25),
                (x + 0.1, 0.17, 0.3 - abs(x) * 0.3),
            ],
            [0.11, 0.1, 0],
            "dark_wood",
            5,
        )
        for x in (-0.19, -0.06, 0.08)
    ]
    return join(
        ellipsoid((0.34, 0.32, 0.32), SKIN, segments=14).shade(0.1),
        eye.move(z=0.295).rotate(y=24).mirrored(),
        ellipsoid((0.055, 0.045, 0.05), "rose", (0, -0.07, 0.32), segments=6).shade(0.35),
        smile.warp(lambda x, y, z: (x, y, z + math.sqrt(0.32**2 - x * x - y * y))),
        fringe,
    ).at(HEAD)


def _hood() -> Shape:
    """Rings from inside the brim, round it, and back to a floppy tip."""
    # Radius, height and depth of each ring.
    rings = [
        (0.3, 0, 0.08), (0.35, 0, 0.24), (0.41, 0.01, 0.26), (0.45, 0.01, 0.17), (0.42, 0.01, 0.11),
        (0.43, 0.02, -0.08), (0.35, 0.06, -0.28), (0.21, 0.19, -0.42), (0.12, 0.29, -0.54),
        (0.07, 0.3, -0.66), (0.03, 0.22, -0.75),
    ]  # fmt: skip

    def ring(radius: float, lift: float, depth: float) -> list[Point]:
        sway = max(-depth - 0.3, 0) ** 2 * 2
        return [
            (x + sway, lift + y * 0.92 + (0.14 * radius if abs(x) < 1e-3 < y else 0), depth + y * 0.16)
            for x, y in arc(radius, 90, 450, 12)[:-1]
        ]

    bobble = ellipsoid(0.075, "white", (0.43, 0.19, -0.75), segments=6)
    return (loft([ring(*each) for each in rings], "white").smooth(70) + bobble).at(HEAD).shade(0.12)


def _cloak() -> Shape:
    def cloth(u: float, v: float) -> Point:
        across, fold = 2 * u - 1, math.cos(u * math.tau * 3)
        trail = v * (1.28 + 0.13 * fold * v - 0.2 * across**2)
        width = 0.24 + 0.5 * v**0.7
        droop = 0.62 * v**0.75 - 0.2 * v**4 + 0.13 * across**2 * v**0.5
        return across * width, 1.1 - droop + 0.075 * fold * v, -0.2 - trail + 0.2 * across**2 * (1 - v)

    return sheet(cloth, 12, 6, "white").shade(0.1)


def _leg() -> Shape:
    return join(
        tube([(0, 0.6, 0), (0, 0.25, 0)], [0.11, 0.08], "dark_stone"),
        lathe([(0.095, 0.08), (0.1, 0.24), (0.135, 0.25), (0.14, 0.34)], "leather", segments=7),
        ellipsoid((0.125, 0.1, 0.21), "walnut", (0, 0.1, 0.07), segments=8),
    ).move(HIP[0])


def _arm(path: list[Point]) -> Shape:
    return tube(path, [0.1, 0.085, 0.1], "burlap") + ellipsoid(0.115, "leather", path[-1], segments=7)


def _torch() -> Shape:
    axis = [top - grip for top, grip in zip(FIRE, FIST, strict=True)]
    stick = cylinder(0.045, 0.56, "oak", (0, -0.12, 0), top=0.06, segments=6)
    cup = lathe([(0.06, 0.34), (0.13, 0.44), (0.12, 0.52), (0.17, 0.58), (0, 0.55)], "brass", segments=7)
    return (stick + cup).aim(axis).at(FIST)


def _fire() -> Shape:
    """The ember tongues are on the far side from the camera, where they frame the bright core."""
    tongues = [(0.5, 0.1, 0.02, 0.45), (0.38, -0.11, 0.02, -0.5), (0.78, 0, 0.05, -0.2)]
    licks = join(
        flame(height, "ember", curl).scale(1, 1, 0.7).move(x, 0, z) for height, x, z, curl in tongues
    )
    heart = flame(0.42, "flame", 0.2).move(z=0.12)
    return join(flame(0.64, "flame", 0.25).move(z=-0.03), licks, heart).move(y=-0.03).at(FIRE)


@model()
def runner(m: Model) -> None:
    m.occlusion = 0.45
    right_shoulder = (-SHOULDER[0], SHOULDER[1], 0)
    m.add(_body())
    m.part("Head", NECK, _head())
    m.part("Hood", NECK, _hood())
    m.part("Cloak", NECK, _cloak())
    m.part("LegLeft", HIP, _leg())
    m.part("LegRight", (-HIP[0], HIP[1], 0), _leg().flipped())
    m.part("ArmLeft", SHOULDER, _arm([SHOULDER, (0.45, 0.82, 0), (0.5, 0.74, 0.22)]))
    m.part("ArmRight", right_shoulder, _arm([right_shoulder, (-0.54, 1.08, 0.1), FIST]), _torch())
    m.part("Flame", FIRE, _fire())
