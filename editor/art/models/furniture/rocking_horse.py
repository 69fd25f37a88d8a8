"""A dappled rocking horse with a wild eye, seen side-on from the front."""

import math

from models.kit import (
    Model,
    Shape,
    arc,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    star,
    torus,
    tube,
)

from .hardware import rivet
from .joinery import scroll
from .trinkets import eye

ROCKER_RADIUS, MAT, SWING = 1.2, 0.025, 13
HUB = (0, ROCKER_RADIUS + MAT, 0)


def _rockers() -> Shape:
    outline = [*arc(ROCKER_RADIUS, 235, 305, 8, HUB), *arc(ROCKER_RADIUS - 0.08, 305, 235, 8, HUB)]
    tip = scroll(0.07, "gold").rotate(z=35).move(0.64, 0.32, 0)
    stars = (
        patch(star(0.028, 0.012), "yellow", (0, 0.04 - ROCKER_RADIUS, 0.028))
        .ring(5, "z", 48)
        .rotate(z=-24)
        .at(HUB)
    )
    rocker = join(extrude(outline, 0.05, "red"), tip.mirrored(), stars)
    return (
        rocker.move(z=0.21).mirrored("z")
        + box((0.13, 0.035, 0.46), "pine").rotate(z=22).move(0.43, 0.195, 0).mirrored()
    )


def _head() -> Shape:
    """Looks towards +X from the top of the neck."""
    skull = tube(
        [(-0.1, 0.03, 0), (-0.05, 0.02, 0), (0.06, -0.02, 0), (0.2, -0.1, 0)],
        [0.05, 0.115, 0.11, 0.075],
        "white",
        sides=8,
    )
    muzzle = ellipsoid((0.1, 0.085, 0.088), "rose", (0.23, -0.115, 0), 8)
    grin = box((0.04, 0.06, 0.04), "white", (0.285, -0.185, 0.022)).mirrored("z").shade(0.4)
    ear = ellipsoid((0.03, 0.075, 0.022), "white", (-0.05, 0.16, 0.06), 6)
    nostril = rivet(0.02, "mouth").rotate(y=45).move(0.29, -0.09, 0.05)
    rein = tube(
        [(0.17, -0.12, 0.09), (0, -0.24, 0.14), (-0.22, -0.24, 0.1), (-0.27, -0.2, 0)],
        0.011,
        "red",
        4,
        smooth=2,
    )
    bridle = torus(0.088, 0.014, "red", segments=8, sides=4).aim((1, -0.55, 0)).move(0.15, -0.07, 0)
    side = join(
        ear,
        nostril,
        rein,
        eye(0.045).rotate(y=20).move(0.04, 0.035, 0.08),
        rivet(0.028, "gold").move(0.155, -0.1, 0.095),
    )
    return join(skull, muzzle, grin, bridle, side.mirrored("z"))


def _horse() -> Shape:
    body = ellipsoid((0.39, 0.19, 0.18), "white", (0, 0.66, 0), 12)
    neck = tube([(0.2, 0.68, 0), (0.3, 0.88, 0), (0.33, 1.08, 0)], [0.15, 0.11, 0.09], "white", sides=8)
    leg = tube([(0.24, 0.6, 0.1), (0.36, 0.44, 0.13), (0.42, 0.26, 0.16)], [0.08, 0.052, 0.042], "white")
    haunch = ellipsoid((0.13, 0.15, 0.1), "white", (0.24, 0.63, 0.095), 8) + patch(
        star(0.045, 0.02), "sky", (0.245, 0.63, 0.197)
    )
    hoof = cylinder(0.065, 0.075, "ebony", top=0.048, segments=7).rotate(z=22).move(0.43, 0.205, 0.16)
    lock = tube([(0, 0, 0), (-0.08, 0.04, 0), (-0.17, -0.02, 0)], [0.045, 0.055, 0], "orange", sides=5)
    mane = join(
        lock.rotate(y=14 * (-1) ** n, z=n * 9 - 35).move(0.35 - n * 0.03, 1.2 - n * 0.075, 0)
        for n in range(5)
    )
    tail = tube(
        [(-0.36, 0.72, 0), (-0.5, 0.8, 0), (-0.6, 0.62, 0), (-0.68, 0.46, 0)],
        [0.03, 0.08, 0.06, 0],
        "orange",
        smooth=2,
    )
    return join(
        (body + neck).shade(0.1),
        (leg + hoof).mirrored().mirrored("z"),
        mane,
        tail,
        haunch.mirrored().mirrored("z"),
        _head().move(0.36, 1.1, 0),
    )


def _saddle() -> Shape:
    def drape(radius: float, length: float, reach: float, colour: str) -> Shape:
        outline = [*arc(radius, 90 - reach, 90 + reach, 8), *arc(0.15, 90 + reach, 90 - reach, 2)]
        return extrude(outline, length, colour).rotate(y=90).move(-0.03, 0.66, 0)

    seat = extrude(
        [(-0.17, 0.84), (0.11, 0.84), (0.13, 0.95), (0.06, 0.9), (-0.08, 0.89), (-0.18, 0.98)],
        0.2,
        "red",
        bevel=0.02,
    )
    stirrup = tube(
        [(-0.03, 0.87, 0.09), (-0.03, 0.76, 0.195), (-0.03, 0.56, 0.215)], 0.012, "leather", 4
    ) + tube(in_space(circle(0.04, 6, (-0.03, 0.52)), 0.215), 0.009, "gold", 4, closed=True)
    return join(
        drape(0.196, 0.33, 100, "gold"), drape(0.203, 0.28, 92, "velvet_blue"), seat, stirrup.mirrored("z")
    )


@model()
def rocking_horse(m: Model) -> None:
    for radius, colour, rise in ((0.74, "teal", 0.015), (0.64, "cream", 0.02), (0.56, "teal", MAT)):
        m.add(lathe([(radius, 0), (radius - 0.015, rise)], colour, segments=18).scale(1, 1, 0.55))
    # Turning about the rockers' centre while sliding by the arc's length is rolling.
    roll = -ROCKER_RADIUS * math.radians(SWING)
    m.part("Horse", HUB, _rockers(), _horse(), _saddle()).wobbles(rotation=(0, 0, SWING), offset=(roll, 0, 0))
    m.collider((0, 0.6, 0), (1.36, 1.2, 0.5))
    m.emerge = (0, 1.05, 0.1)
