"""The lightning rod and the door's lever."""

import math
import random

from models.decor.flats import face_up, hoop
from models.furniture.hardware import rivet
from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    box,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    torus,
    tube,
)

from .emblems import glowing, rune

PLATE_RADIUS, PLATE_TOP = 0.8, 0.035
# At the back of the plate, out of the way of whoever stands on it.
SPIKE = (0, 0, -0.72)
GLOBE_HEIGHT, GLOBE_RADIUS = 2.0, 0.15
LEVER_PIVOT = (0, 1.6, 0.14)


def _coil(thickness: float, colour: str) -> Shape:
    turns = [(0.2 - 0.0012 * n, n * math.tau / 10) for n in range(61)]
    path = [(r * math.sin(a), 0.85 + a * 0.018, r * math.cos(a)) for r, a in turns]
    return tube([(0, 0.8, 0), *path, (0, 1.6, 0)], thickness, colour, 6)


def _insulator(y: float, colour: str) -> Shape:
    skirt = lathe([(0.05, 0), (0.13, 0.01), (0.11, 0.05), (0.05, 0.085)], colour, (0, y, 0), 10)
    return skirt.smooth(70).row(3, (0, 0.08, 0)).shade(0.25)


@model()
def lightning_rod(m: Model) -> None:
    plate = cylinder(PLATE_RADIUS, PLATE_TOP, "copper", segments=28, bevel=0.015).shade(0.2)
    bolt = rune("gold").material("palette").scale(0.8, 0.8, 0.06).move(z=PLATE_TOP)
    studs = ellipsoid((0.028, 0.012, 0.028), "brass", (0, PLATE_TOP, 0.73), 6).ring(14)
    m.add(plate, studs, face_up(hoop(0.58, 0.65, "verdigris", PLATE_TOP + 0.004, 28) + bolt).shade(0.3))
    prong = tube([(0, 2.17, 0), (0.11, 2.22, 0), (0.16, 2.4, 0)], [0.02, 0.018, 0], "copper", 5, 2)
    spike = join(
        lathe([(0.17, 0), (0.16, 0.08), (0.07, 0.16), (0.05, 0.3)], "verdigris", segments=10),
        lathe([(0.042, 0.2), (0.03, 2.28), (0.055, 2.33), (0, 2.6)], "copper", segments=8),
        _insulator(0.36, "bottle_green") + _insulator(1.6, "glass").scale(0.8, 1, 0.8),
        _coil(0.022, "copper").shade(0.15),
        ellipsoid(GLOBE_RADIUS, "glass", (0, GLOBE_HEIGHT, 0), 12),
        prong.ring(4),
    )
    m.add(spike.at(SPIKE))


def _spark(start: Point, end: Point, seed: int) -> Shape:
    chance = random.Random(seed)
    kinks = [
        [a + (b - a) * n / 6 + chance.uniform(-0.09, 0.09) for a, b in zip(start, end, strict=True)]
        for n in range(1, 6)
    ]
    return tube([start, *kinks, end], [0.012, 0.022, 0.004], "ghost_blue", 4)


@model()
def lightning_rod_lit(m: Model) -> None:
    """Each part is a little fatter than the one that it covers."""
    m.occlusion = 0
    globe = (0, GLOBE_HEIGHT, 0)
    ends = ((0.65, 2.4, 0.1), (-0.6, 2.5, 0), (0.6, 1.55, 0.15), (-0.68, 1.7, 0.1))
    sparks = join(
        (_spark(globe, end, n) for n, end in enumerate(ends)),
        _spark((0.18, 0.95, 0), (0.62, 0.04, 0.35), 5),
        _spark((-0.18, 1.1, 0), (-0.62, 0.04, 0.35), 6),
    )
    spike = join(_coil(0.031, "ghost_blue"), ellipsoid(GLOBE_RADIUS + 0.015, "china", globe, 12), sparks)
    ring = torus(0.615, 0.04, "ghost_blue", segments=28).scale(1, 0.35).move(y=PLATE_TOP)
    m.add(glowing(spike.at(SPIKE), ring).shade(0.4))


def _pointing_hand() -> Shape:
    """A printer's fist, pointing towards +X."""

    def finger(left: float, right: float, y: float) -> Shape:
        return extrude(
            [(left, y + 0.028), (left, y - 0.028), *arc(0.028, -90, 90, 4, (right, y))], 0.03, "white"
        )

    return join(
        box((0.19, 0.22, 0.026), "white", (-0.05, -0.018, 0), 0.03),
        finger(0, 0.27, 0.065),
        (finger(0, 0.1 - 0.012 * n, 0.003 - 0.06 * n) for n in range(3)),
        finger(0, 0.11, 0).rotate(z=50).move(-0.08, 0.06, 0.004),
        box((0.08, 0.25, 0.04), "red", (-0.19, -0.018, 0)),
    )


@model()
def door_bolt_stand(m: Model) -> None:
    """The knob, the arm and the hand glow, to be made out through a keyhole."""
    post = lathe([(0.28, 0), (0.27, 0.06), (0.11, 0.16), (0.06, 0.4), (0.06, 1.5)], "iron", segments=10)
    collars = torus(0.065, 0.024, "brass", (0, 0.42, 0), 10, 4).row(2, (0, 0.7, 0))
    dial = cylinder(0.24, 0.14, "iron", segments=16, bevel=0.025) + torus(
        0.22, 0.02, "brass", (0, 0.14, 0), 16
    )
    face = dial.rotate(x=90).move(z=-0.07) + rivet(0.022).move(0, 0.16, 0.07).ring(8, "z")
    bracket = tube([(0, 1.7, -0.03), (-0.08, 1.98, -0.03), (-0.24, 2.08, -0.03)], 0.026, "iron", 6, 2)
    sign = join(
        box((0.66, 0.46, 0.03), "brass", bevel=0.02),
        box((0.6, 0.4, 0.04), "black"),
        glowing(_pointing_hand().scale(1.02).move(-0.03, -0.005, 0.025).shade(0.2)),
    )
    m.add((post + face.move(y=1.6)).shade(0.2), collars, bracket, sign.rotate(z=-7).move(-0.25, 2.14, 0.02))
    arm = join(
        lathe([(0.05, -0.14), (0.05, 0), (0.032, 0.44), (0.055, 0.47)], "brass", segments=8),
        cylinder(0.09, 0.11, "brass", (0, -0.07, 0), bevel=0.02).rotate(x=90),
        ellipsoid(0.125, "red", (0, 0.56, 0), 12),
    )
    m.part("Lever", LEVER_PIVOT, glowing(arm.rotate(z=-36).at(LEVER_PIVOT)))
