"""Household things that throw a flash back."""

import math

import numpy as np

from models.house.carving import scroll, shell
from models.kit import (
    Model,
    Point,
    Shape,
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
    sheet,
    star,
    torus,
    tube,
)
from models.wedding.trimmings import bow

from .emblems import glowing
from .joinery import turned_leg


def tripod_foot(height: float, reach: float, colour: str) -> Shape:
    """A turned column on three toes."""
    path = [(0, 0.26, 0.02), (0, 0.2, reach * 0.5), (0, 0.05, reach * 0.8), (0, 0.035, reach)]
    toe = tube(path, [0.04, 0.028, 0.035], colour, smooth=2)
    return toe.ring(3) + turned_leg(height - 0.16, 0.06, colour).move(y=0.16)


def glints(size: float) -> Shape:
    """What says that a flat colour is a mirror. Centred on the origin, facing +Z."""
    broad = patch([(-0.4, -0.16), (-0.3, -0.32), (0.34, 0.32), (0.18, 0.42)], "eye_white")
    narrow = patch([(-0.18, -0.38), (-0.12, -0.41), (0.42, 0.13), (0.39, 0.19)], "eye_white")
    return glowing(broad, narrow).scale(size)


def _stretched(u: float, v: float) -> Point:
    """Pulled taut from its corners, and showing the dummy's figure."""
    across, up = 2 * u - 1, 2 * v - 1
    girth = float(np.interp(v, (0, 0.2, 0.42, 0.6, 0.7, 0.76, 0.86), (0.6, 0.68, 0.32, 0.66, 0.68, 0.2, 0.1)))
    torso = 0.2 * girth * max(1 - (across / girth) ** 2, 0) ** 0.6 * min(v * 6, 1, (1 - v) * 6)
    creases = 0.012 * math.sin(math.atan2(up, across) * 14) * min(math.hypot(across, up), 1)
    hem = (1 - v) ** 3 * math.sin(across * 9)
    return (
        across * (0.41 + 0.07 * up**2),
        0.42 + v * 1.6 - 0.07 * v**4 * (1 - across**2) + 0.03 * hem,
        0.15 + torso + creases + 0.03 * hem - 0.06 * v**3,
    )


@model()
def dust_sheet_stand(m: Model) -> None:
    figure = [(0.24, 0.8), (0.22, 0.98), (0.13, 1.15), (0.22, 1.38), (0.23, 1.5), (0.06, 1.6), (0.06, 1.68)]
    dummy = join(
        tripod_foot(0.82, 0.34, "walnut").rotate(y=60),
        lathe(figure, "rose").scale(1, z=0.7).smooth(70),
        torus(0.135, 0.016, "yellow", (0, 1.15, 0), sides=4).scale(1, z=0.75),
    )
    pole = tube([(0, 1.65, -0.04), (0, 2.06, 0.06)], 0.024, "oak")
    bar = tube([(-0.5, 2.03, 0.08), (0.5, 2.03, 0.08)], 0.022, "oak")
    peg = box((0.04, 0.14, 0.07), "red", bevel=0.01).rotate(z=-12).move(0.44, 2.02, 0.09)
    guy = tube([_stretched(1, 0), (0.29, 0.05, 0.12)], 0.009, "burlap", 4)
    m.add(dummy.move(z=-0.04), pole, bar, ellipsoid(0.04, "brass", (0, 2.06, 0.06), 8))
    m.add(join(peg, guy, ellipsoid(0.034, "brass", (0.5, 2.03, 0.08), 6)).mirrored())
    m.add(glowing(sheet(_stretched, 24, 26, "china").shade(0.05)))


def _hand_mirror() -> Shape:
    """Stands on the end of its handle."""
    rim = circle(0.22, 18, height=0.27)
    head = join(
        extrude(rim, 0.04, "silver"),
        tube(in_space(rim), 0.034, "silver", closed=True),
        (ellipsoid(0.019, "white", (x * 1.16, y * 1.13, 0), 5) for x, y in rim),
        shell(0.13, "silver").move(y=0.27),
        scroll(0.055, 0.018, "silver").rotate(z=60).move(0.1, -0.32).mirrored(),
        glowing(patch(rim, "sky", (0, 0, 0.023)).shade(0.1)),
        glints(0.36).move(z=0.026),
        glowing(extrude(star(0.09, 0.02, 4), 0.01, "eye_white", (0.15, 0.19, 0.045), 0)),
    )
    handle = turned_leg(0.33, 0.036, "silver") + bow(0.16, "rose").move(0, 0.2, 0.04)
    return (handle + head.move(y=0.58)).shade(0.15)


@model()
def hand_mirror_stand(m: Model) -> None:
    top = cylinder(0.34, 0.06, "mahogany", (0, 0.84, 0), segments=16, bevel=0.02)
    doily = lathe([(0.26, 0.9), (0.26, 0.905)], "white", segments=24, flutes=0.12)
    holder = lathe([(0.11, 0.9), (0.1, 0.925), (0.04, 0.95), (0.045, 1)], "brass", segments=10)
    m.add(tripod_foot(0.85, 0.32, "mahogany"), top)
    m.snug_collider(top, inset=0.03)
    m.add(doily.shade(0.2), holder, _hand_mirror().rotate(z=-4).move(y=0.93))
