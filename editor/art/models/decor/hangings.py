"""What dangles from the ceiling."""

import random
from dataclasses import replace

import numpy as np

from models.house.fittings import chain
from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    quad,
    sheet,
    spline,
    star,
    symmetric,
    tube,
)

# Far enough out to hang in front of the frieze and the corner post.
WEB_STANDOFF = 0.16


@model()
def cobweb(m: Model) -> None:
    """The origin is a room's top corner. One web spreads along +X and a smaller one along +Z."""

    def web(size: float) -> Shape:
        (picture,) = quad(size, size, "cobweb", (size / 2, -size / 2, 0)).pieces
        # Stops short of the texture's edges, where the anchor threads would wrap round to the far side.
        return Shape((replace(picture, uvs=np.clip(np.asarray(picture.uvs), 0.012, 0.988)),))

    corner = (WEB_STANDOFF, -0.17, WEB_STANDOFF)
    m.add(web(1.2).at(corner), web(1.0).flipped().rotate(y=90).at(corner))


def _thread(start: Point, end: Point, colour: str = "linen") -> Shape:
    return tube([start, end], 0.007, colour, sides=3)


def _frond(reach: float, rise: float, droop: float, colour: str) -> Shape:
    """Arches out along +Z. Its width comes and goes from row to row, which cuts the leaflets."""
    spine = spline([(0, 0.03), (rise, reach * 0.4), (rise * 0.7, reach * 0.8), (-droop, reach)], steps=6)
    rows = len(spine) - 1

    def blade(u: float, v: float) -> Point:
        row = round(v * rows)
        y, z = spine[row]
        width = 0.5 * v**0.7 * (1 - v) ** 0.7 * (1 if row % 2 else 0.35)
        return (u - 0.5) * width, y - abs(u - 0.5) * width * 0.4, z

    return sheet(blade, 2, rows, colour)


@model()
def hanging_fern(m: Model) -> None:
    chance = random.Random(8)
    rim = -0.95
    pot = [(0, -0.29), (0.05, -0.25), (0.17, -0.19), (0.22, -0.06), (0.25, -0.05), (0.25, 0), (0.2, 0)]
    m.add(
        cylinder(0.05, 0.05, "iron", (0, -0.05, 0), top=0.1, segments=8),
        chain([(0, -0.04, 0), (0, -0.3, 0)], 0.085, "iron"),
        _thread((0, -0.3, 0), (0, rim, 0.23), "burlap").ring(3),
        lathe(pot, "terracotta", (0, rim, 0), segments=10),
    )
    for count, reach, rise, droop, colour in (
        (7, 0.58, 0.13, 0.36, "dark_leaf"),
        (5, 0.46, 0.34, -0.1, "leaf"),
    ):
        for index in range(count):
            frond = _frond(reach * chance.uniform(0.85, 1.1), rise, droop * chance.uniform(0.6, 1.2), colour)
            m.add(frond.rotate(y=360 * index / count + chance.uniform(-14, 14)).move(y=rim).shade(0.15))


@model()
def mobile(m: Model) -> None:
    wing = [(0, -0.07), (0.05, -0.02), (0.09, -0.06), (0.13, -0.01), (0.2, -0.03), (0.14, 0.08), (0.04, 0.03)]
    bat = extrude(symmetric([*wing, (0.035, 0.1), (0, 0.06)]), 0.025, "plum", bevel=0)
    eyes = ellipsoid(0.011, "flame", (0.016, 0.025, 0.012), segments=4).mirrored().mirrored("z")
    moon = tube(in_space(arc(0.13, 80, 320, 8)), [0, 0.045, 0.06, 0.045, 0], "lamp_shade")
    cloud = join(
        ellipsoid((r, r, r * 0.7), "white", (x, r - 0.05, 0), 6)
        for x, r in ((-0.08, 0.05), (0, 0.075), (0.08, 0.055))
    )
    charms = [
        (0.34, extrude(star(0.12, 0.06), 0.04, "yellow", bevel=0.012)),
        (0.55, bat + eyes),
        (0.28, extrude(star(0.1, 0.05), 0.04, "rose", bevel=0.012)),
        (0.46, cloud),
    ]
    hub, tip = -0.5, -0.6
    arm = tube([(0, hub, 0), (0, hub, 0.2), (0, tip, 0.4)], 0.016, "sky", sides=5, smooth=2)
    m.add(
        cylinder(0.03, 0.05, "cream", (0, -0.05, 0), top=0.09, segments=8),
        _thread((0, 0, 0), (0, -0.98, 0)),
        ellipsoid(0.05, "red", (0, hub, 0), segments=6),
        (arm + ellipsoid(0.03, "yellow", (0, tip, 0.4), segments=5)).ring(4),
        moon.rotate(y=30).move(y=-1.1),
    )
    for index, (drop, charm) in enumerate(charms):
        hung = _thread((0, 0, 0), (0, -drop, 0)) + charm.rotate(y=25 - 55 * index).move(y=-drop)
        m.add(hung.move(0, tip, 0.4).rotate(y=90 * index))
