"""A globe of an unknown world, with a moon that races round it."""

import math
import random

from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    circle,
    ellipsoid,
    in_space,
    join,
    lathe,
    loft,
    model,
    patch,
    star,
    tube,
)

from .joinery import baluster, finial
from .trinkets import crescent

RADIUS = 0.38
CENTRE = (0, 1.08, 0)
# The latitude, longitude, size in degrees and colour of each continent.
LANDS = (
    (32, -20, 27, "lime"),
    (-22, 8, 20, "pine"),
    (30, 62, 24, "orange"),
    (-25, 100, 17, "lime"),
    (20, 160, 32, "pine"),
    (10, 250, 27, "lime"),
    (-20, -62, 12, "rose"),
    (90, 0, 17, "white"),
)


def _continent(size: float, colour: str, seed: int) -> Shape:
    """A plateau with a ragged coast, centred on +Z."""
    chance = random.Random(seed)
    coast = [
        (x * reach, y * reach)
        for x, y in circle(math.radians(size), 18)
        for reach in [chance.uniform(0.6, 1.3)]
    ]

    def on_sphere(east: float, north: float, height: float) -> Point:
        r = RADIUS + height
        return r * math.sin(east) * math.cos(north), r * math.sin(north), r * math.cos(east) * math.cos(north)

    contours = ((1.06, -0.012), (0.96, 0.012), (0.5, 0.016), (0, 0.016))
    return loft(
        [[on_sphere(x * k, y * k, height) for x, y in coast] for k, height in contours], colour, caps=False
    )


def _world() -> Shape:
    lands = (
        _continent(size, colour, seed).rotate(-latitude, longitude)
        for seed, (latitude, longitude, size, colour) in enumerate(LANDS)
    )
    cross = (
        tube([(-0.025, -0.025, 0), (0.025, 0.025, 0)], 0.008, "red", 4)
        .mirrored()
        .move(z=RADIUS + 0.018)
        .rotate(-30, -20)
    )
    return join(ellipsoid(RADIUS, "teal", segments=18), lands, cross).shade(0.05)


def _flat_ring(inner: float, outer: float, thickness: float, colour: str) -> Shape:
    y = thickness / 2
    return lathe([(inner, -y), (outer, -y), (outer, y), (inner, y), (inner, -y)], colour, segments=20)


def _stand() -> Shape:
    leg = tube(
        [(0, 0.34, 0.03), (0, 0.3, 0.2), (0, 0.1, 0.3), (0, 0.04, 0.42)],
        [0.055, 0.045, 0.03],
        "mahogany",
        smooth=2,
    )
    foot = ellipsoid((0.05, 0.04, 0.065), "brass", (0, 0.04, 0.42), 7)
    cradle = (
        tube([(x, y, 0) for x, y in arc(0.49, -90, -14, 5, at=CENTRE)], [0.04, 0.024], "mahogany")
        .ring(4)
        .rotate(y=45)
    )
    marks = patch(star(0.028, 0.012, 4), "dark_wood", (0, 0.485, 0.026)).rotate(x=-90).ring(12)
    horizon = join(
        _flat_ring(0.43, 0.54, 0.04, "mahogany"), _flat_ring(0.45, 0.52, 0.047, "paper"), marks
    ).move(y=CENTRE[1] - 0.11)
    return join(
        (leg + foot).ring(3).rotate(y=60),
        baluster(0.42, 0.1, "mahogany").move(y=0.2),
        finial(0.12, "brass").flipped("y").move(y=0.21),
        cradle,
        horizon,
    )


def _moon() -> Shape:
    arm = tube(in_space(arc(0.5, 90, 42, 4)), 0.009, "brass", sides=4)
    return arm + crescent(0.1, "flame").rotate(z=200).move(0.44, 0.38, 0)


@model()
def globe(m: Model) -> None:
    meridian = _flat_ring(0.405, 0.445, 0.025, "gold").rotate(x=90, y=-18) + finial(0.2, "gold").move(y=0.43)
    m.add(_stand(), meridian.at(CENTRE))
    m.part("World", CENTRE, _world().at(CENTRE)).spins(rotation=(0, 1080, 0))
    m.part("Moon", CENTRE, _moon().at(CENTRE)).spins(rotation=(0, -720, 0))
    m.collider((0, 0.75, 0), (0.92, 1.5, 0.92))
    m.emerge = (0, 1.3, 0.2)
