"""A gramophone with a horn like a great flower."""

import math

from models.kit import (
    Model,
    Point,
    Shape,
    board,
    box,
    circle,
    cylinder,
    ellipsoid,
    join,
    lathe,
    loft,
    model,
    patch,
    spline,
    star,
    tube,
)

from .hardware import knob
from .joinery import at_corners, cabriole_leg, cornice, panel, plinth, rectangle
from .trinkets import BINDINGS

TABLE, DECK = 0.72, 0.98
BRACKET = (0, DECK, -0.22)


def _bell() -> Shape:
    """Opens towards +Y."""
    outside = [(0.055, 0), (0.085, 0.15), (0.15, 0.29), (0.26, 0.4), (0.39, 0.45)]
    inside = [(0.385, 0.465), (0.25, 0.42), (0.135, 0.3), (0.06, 0.15)]

    def scallop(x: float, y: float, z: float) -> Point:
        petal = 1 + 0.07 * math.cos(10 * math.atan2(x, z)) * (y / 0.45) ** 2
        return x * petal, y, z * petal

    shell = lathe([*outside, *inside, outside[0]], "gold", segments=20)
    funnel = [(0.01, 0.17), (0.131, 0.306), (0.246, 0.426), (0.35, 0.46)]
    lining = loft([[(x, y, z) for x, z in circle(r, 20)] for r, y in funnel], "velvet_red", caps=False)
    ribs = tube([(0, y + 0.006, r * 1.03) for r, y in inside[:3]], [0.014, 0.005], "gold", sides=3).ring(10)
    return (shell + lining.inside_out().shade(0.2)).warp(scallop) + ribs.shade(0.25)


def _horn() -> Shape:
    throat = (0, 0.43, 0.0)
    neck = tube(
        spline([(0, 0, 0), (0, 0.15, -0.06), (0, 0.32, -0.09), throat], 3),
        [0.03, 0.04, 0.06],
        "brass",
        sides=8,
    )
    return join(
        neck, _bell().rotate(x=62).at(throat).move(0, -0.015, -0.025), ellipsoid(0.066, "brass", throat, 8)
    ).rotate(y=-12)


def _record() -> Shape:
    label = patch(circle(0.065, 10), "red") + patch(star(0.05, 0.02), "cream", (0, 0, 0.002))
    glint = patch([(0.08, -0.01), (0.185, -0.035), (0.185, 0.035), (0.08, 0.01)], "dark_stone").ring(2, "z")
    return cylinder(0.2, 0.02, "black", segments=16) + (label + glint).rotate(x=-90).move(y=0.023)


def _stand() -> Shape:
    top = cornice(0.56, 0.52, 0.09, "dark_wood").move(y=TABLE - 0.09)
    shelf = box((0.48, 0.035, 0.44), "dark_wood", (0, 0.24, 0))
    sleeves = join(
        box((0.3, 0.022, 0.3), colour, (0, 0.27 + n * 0.024, 0), 0).rotate(y=n * 23).shade(0.2)
        for n, colour in enumerate(BINDINGS[:5])
    )
    return join(at_corners(cabriole_leg(TABLE - 0.06, 0.048, "dark_wood"), 0.23, 0.21), top, shelf, sleeves)


@model()
def gramophone(m: Model) -> None:
    m.add(
        _stand(),
        board((-0.23, TABLE, -0.23), (0.23, DECK - 0.02, 0.23), "mahogany"),
        plinth(0.46, 0.46, 0.05, "mahogany").move(y=TABLE),
    )
    plaque = panel(rectangle(0.32, 0.1), "velvet_green", "gold") + patch(
        star(0.04, 0.016, 4), "gold", (0, 0, 0.021)
    )
    m.add(
        cornice(0.46, 0.46, 0.05, "mahogany").move(y=DECK - 0.05),
        plaque.move(0, 0.85, 0.228).ring(2, arc=-90),
    )
    arm = tube(
        [(0.2, DECK, -0.19), (0.2, DECK + 0.09, -0.16), (0.19, DECK + 0.09, 0.02), (0.12, DECK + 0.08, 0.1)],
        0.014,
        "silver",
        5,
        smooth=2,
    )
    m.add(
        arm,
        knob(0.035, "silver").move(0.12, DECK + 0.065, 0.08),
        cylinder(0.05, 0.04, "brass", BRACKET, top=0.035, segments=8),
    )
    m.part("Horn", BRACKET, _horn().at(BRACKET)).wobbles(rotation=(0, 24, 0))
    m.part("Record", (0, DECK, 0.03), _record().move(0, DECK, 0.03)).spins(rotation=(0, -1440, 0))
    crank = tube([(0, 0, 0), (0.12, 0, 0), (0.12, 0.08, 0.04), (0.16, 0.08, 0.04)], 0.012, "brass", 5) + knob(
        0.03, "cream"
    ).rotate(y=90).move(0.15, 0.08, 0.04)
    m.part("Crank", (0.23, 0.86, 0), crank.move(0.23, 0.86, 0)).spins(rotation=(1080, 0, 0))
    m.collider((0, 0.85, 0), (0.68, 1.7, 0.64))
    m.emerge = (-0.08, 1.65, 0.3)
