"""A great china urn. The cobra inside wears its lid as a hat."""

import math

import numpy as np

from models.kit import (
    Model,
    Point,
    Shape,
    circle,
    cylinder,
    ellipsoid,
    join,
    lathe,
    model,
    patch,
    spline,
    torus,
    tube,
)

from .joinery import cornice, finial, moulding, panel, plinth, rectangle, scroll
from .trinkets import bat_crest, eye

PEDESTAL, MOUTH, RISE = 0.46, 0.92, 0.47
BELLY = spline([(0.09, 0.12), (0.24, 0.28), (0.35, 0.5), (0.31, 0.68), (0.17, 0.8)], 2)


def _glazed(flat: Shape) -> Shape:
    """Wraps a flat pattern round the belly; its x is measured in metres at the widest point."""
    radii, heights = np.array(BELLY).T

    def wrap(x: float, y: float, z: float) -> Point:
        radius = float(np.interp(y, heights, radii)) + 0.004 + z
        return radius * math.sin(x / 0.35), y, radius * math.cos(x / 0.35)

    return flat.warp(wrap).shade(0.15)


def _vase() -> Shape:
    body = lathe([*BELLY, (0.17, 0.85), (0.22, MOUTH - 0.01)], "china", segments=16).shade(0.1)
    foot = lathe([(0.2, 0), (0.2, 0.03), (0.11, 0.07), (0.085, 0.13), (0.15, 0.17)], "china_blue")
    gilding = join(
        torus(radius, 0.018, "gold", (0, y, 0), 16, 4)
        for radius, y in ((0.22, MOUTH - 0.01), (0.18, 0.79), (0.15, 0.18))
    )
    collar = lathe([(0.318, 0.675), (0.25, 0.748), (0.18, 0.8)], "china_blue", segments=16)
    petals = patch(circle(0.026, 6, (0, 0.058), height=0.045), "china_blue").ring(6, "z")
    flower = (petals + patch(circle(0.024, 6), "gold", (0, 0, 0.004))).move(y=0.51)
    spear = patch(circle(0.05, 6, (0, 0.3), height=0.075), "china_blue", (0, 0, 0.002))
    handle = tube(
        [(0.33, 0.56, 0), (0.45, 0.68, 0), (0.45, 0.82, 0), (0.36, 0.88, 0)],
        [0.03, 0.02],
        "gold",
        5,
        smooth=2,
    ) + scroll(0.075, "gold").rotate(z=180).move(0.34, 0.805, 0)
    darkness = cylinder(0.2, 0.004, "black", (0, MOUTH - 0.008, 0))
    return join(
        body,
        foot,
        gilding,
        collar,
        _glazed(flower).ring(6),
        _glazed(spear).ring(12),
        handle.mirrored(),
        darkness,
    )


def _cobra() -> Shape:
    """Modelled where it ends up, with the urn's mouth at y=0."""
    body = tube(
        [(0, -0.1, 0), (0.04, 0.06, 0.02), (-0.02, 0.2, -0.04), (0, 0.36, -0.02)],
        0.055,
        "leaf",
        sides=7,
        smooth=2,
    )
    hood = ellipsoid((0.14, 0.15, 0.04), "dark_leaf", (0, 0.25, -0.05), 8)
    scales = ellipsoid((0.05, 0.018, 0.025), "yellow", (-0.01, 0.17, 0.005), 6).row(3, (0.002, 0.042, 0))
    head = ellipsoid((0.085, 0.055, 0.11), "leaf", (0, 0.365, 0.03), 8)
    fang = cylinder(0.012, 0.05, "white", top=0, segments=4).flipped("y").move(0.035, 0.34, 0.1)
    fork = tube([(0, 0.345, 0.12), (0, 0.32, 0.16), (0.02, 0.29, 0.17)], [0.008, 0.003], "red", 3)
    return join(
        body, hood, scales, head, join(eye(0.032, "yellow").move(0.045, 0.4, 0.085), fang, fork).mirrored()
    ).shade(0.2)


@model()
def urn(m: Model) -> None:
    block = moulding(0.46, 0.46, [(0, 0.1), (-0.01, PEDESTAL - 0.08)], "marble")
    m.add(
        plinth(0.46, 0.46, 0.13, "dark_stone"),
        block,
        cornice(0.44, 0.44, 0.1, "dark_stone").move(y=PEDESTAL - 0.1),
    )
    m.add(
        panel(rectangle(0.33, 0.17), "plum").move(0, 0.245, 0.222).ring(4),
        bat_crest(0.25).move(0, 0.24, 0.24),
        _vase().move(y=PEDESTAL),
    )
    seat = (0, PEDESTAL + MOUTH, 0)
    lid = lathe([(0.2, 0), (0.19, 0.03), (0.12, 0.09), (0.03, 0.12)], "china_blue", segments=16) + finial(
        0.16, "gold"
    ).move(y=0.11)
    m.part("Lid", seat, lid.at(seat)).opens(rotation=(-18, 0, 0), offset=(0, 0.42, -0.03))
    m.part("Cobra", seat, _cobra().at(seat).move(y=-RISE)).opens(offset=(0, RISE, 0))
    m.collider((0, 0.75, 0), (0.72, 1.5, 0.68))
    m.emerge = (0, 1.55, 0.1)
