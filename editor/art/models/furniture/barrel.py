"""A wine barrel whose lid is lifted by whatever has been drinking from it."""

import math
import random

import numpy as np

from models.kit import (
    Model,
    Shape,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    loft,
    model,
    patch,
    spline,
    torus,
    tube,
)

from .hardware import rivet
from .trinkets import eye

HEIGHT, STAVES = 1.05, 14
LID = HEIGHT - 0.03
REACH = 0.6


def _radius(y: float) -> float:
    return 0.35 + 0.1 * math.sin(math.pi * y / HEIGHT)


def _stave(height: float) -> Shape:
    half = math.pi / STAVES
    section = [(-1, -0.045), (-0.98, -0.012), (-0.8, 0), (0.8, 0), (0.98, -0.012), (1, -0.045)]
    rings = [
        [
            ((_radius(y) + out) * math.sin(side * half), y, (_radius(y) + out) * math.cos(side * half))
            for side, out in section
        ]
        for y in np.linspace(0, height, 6).tolist()
    ]
    return loft(rings, "oak")


def _hoop(y: float) -> Shape:
    low, high = y - 0.04, y + 0.04
    band = lathe(
        [
            (_radius(low) - 0.02, low),
            (_radius(low) + 0.016, low),
            (_radius(high) + 0.016, high),
            (_radius(high) - 0.02, high),
            (_radius(low) - 0.02, low),
        ],
        "iron",
        segments=STAVES,
    )
    return band.rotate(y=180 / STAVES).shade(0.2) + rivet(0.018).move(0, y, _radius(y) + 0.005).ring(7)


def _tap() -> Shape:
    spout = tube([(0, 0, -0.02), (0, 0, 0.11), (0, -0.03, 0.15), (0, -0.08, 0.155)], [0.036, 0.024], "brass")
    key = cylinder(0.012, 0.07, "brass", (0, 0, 0.08), segments=5) + box(
        (0.1, 0.03, 0.025), "red", (0, 0.08, 0.08)
    )
    return join(
        spout, key, lathe([(0, -0.15), (0.018, -0.13), (0, -0.08)], "velvet_red", (0, 0, 0.155), 5).smooth()
    )


def _brand() -> Shape:
    """A painted bunch of grapes."""
    berries = (
        patch(circle(0.021, 6), "plum", ((n - row / 2) * 0.04, row * 0.035, 0))
        for row in range(3)
        for n in range(row + 1)
    )
    return join(berries, patch(circle(0.035, 4, height=0.018), "leaf", (0.015, 0.105, 0)))


def _lid() -> Shape:
    disc = cylinder(0.31, 0.045, "pine", segments=STAVES, bevel=0.01)
    battens = box((0.5, 0.03, 0.07), "walnut", (0, 0.055, 0.13)).mirrored("z")
    seams = extrude(circle(0.004, 4), 0.56, "dark_wood", (-0.1, 0.045, 0), bevel=0).mirrored()
    return join(
        disc, battens, seams, torus(0.055, 0.013, "iron", segments=8, sides=4).rotate(x=60).move(y=0.08)
    )


def _lodger() -> Shape:
    """Modelled where it ends up, with the waterline at y=0."""
    head = (
        ellipsoid((0.18, 0.24, 0.16), "velvet_purple", (0, 0.1, 0.03))
        + eye(0.06, "yellow").move(0.07, 0.19, 0.15).mirrored()
    )
    path = spline(
        [
            (0.17, -0.1, -0.05),
            (0.21, 0.2, -0.04),
            (0.1, 0.43, 0),
            (0.03, 0.55, 0.02),
            (0.12, 0.6, 0.04),
            (0.17, 0.55, 0.04),
        ],
        2,
    )
    curl = spline(
        [
            (-0.17, -0.1, 0),
            (-0.22, 0.15, 0.02),
            (-0.17, 0.34, 0.04),
            (-0.23, 0.43, 0.05),
            (-0.27, 0.37, 0.05),
        ],
        2,
    )
    arms = tube(path, [0.07, 0.05, 0.012], "velvet_purple") + tube(curl, [0.06, 0.04, 0.01], "velvet_purple")
    suckers = join(
        rivet(0.024, "rose").at(point).move(z=0.05 - n * 0.003)
        for limb in (path, curl)
        for n, point in enumerate(limb[2:8])
    )
    return join(head, arms, suckers).shade(0.2)


@model()
def barrel(m: Model) -> None:
    chance = random.Random(4)
    for index in range(STAVES):
        m.add(
            _stave(HEIGHT + chance.uniform(-0.012, 0.025))
            .rotate(y=index * 360 / STAVES)
            .shade(chance.uniform(-0.18, 0.12))
        )
    m.add(
        *(_hoop(y) for y in (0.08, 0.3, 0.76, 0.96)),
        _tap().move(0, 0.42, 0.43),
        _brand().move(0, 0.54, 0.446),
    )
    m.add(cylinder(0.33, 0.01, "velvet_red", (0, LID - 0.04, 0), segments=STAVES).shade(0.3))
    m.part("Lid", (0, LID, 0), _lid().move(y=LID)).opens(rotation=(0, 0, 14), offset=(0.05, REACH - 0.03, 0))
    m.part("Lodger", (0, 0.4, 0), _lodger().move(y=LID - 0.02 - REACH)).opens(offset=(0, REACH, 0))
    m.collider((0, HEIGHT / 2, 0), (0.86, HEIGHT, 0.86))
    m.emerge = (0, 1.25, 0)
