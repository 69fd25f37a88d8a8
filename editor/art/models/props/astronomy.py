"""The observatory's brass."""

import math
import random

from models.kit import (
    Model,
    Shape,
    arc,
    circle,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    star,
    symmetric,
    torus,
    tube,
)


def _cog(radius: float, teeth: int) -> Shape:
    """Faces +Z."""
    rim = [
        (x * k, y * k) for n, (x, y) in enumerate(circle(radius, teeth * 3)) for k in [1 if n % 3 else 0.84]
    ]
    return extrude(rim, 0.05, "copper", bevel=0).smooth(100)


def _planet(radius: float, colour: str, ringed: bool = False) -> Shape:
    ball = ellipsoid(radius, colour, segments=8).shade(0.15)
    ring = lathe([(radius * 1.3, 0), (radius * 1.9, 0), (radius * 1.3, 0.015), (radius * 1.3, 0)], "cream")
    return ball + ring.rotate(x=20, z=18) if ringed else ball


@model()
def great_telescope(m: Model) -> None:
    """It looks up towards +Z."""
    pier = [(0.85, 0), (0.85, 0.14), (0.6, 0.2), (0.32, 0.45), (0.26, 1.0), (0.6, 1.13), (0.6, 1.25)]
    barrel = join(
        lathe([(0.27, -1.0), (0.34, 0.3), (0.42, 1.5)], "cream", segments=12).shade(0.15),
        lathe([(0.44, 1.35), (0.52, 1.85), (0.45, 1.85), (0.43, 1.72)], "gold", segments=12),
        patch(circle(0.44, 12), "ghost_blue").rotate(x=-90).move(y=1.75).material("glowing_palette"),
        lathe([(0.37, -0.18), (0.385, 0.18)], "gold", segments=12),
        lathe([(0.075, -1.75), (0.05, -1.55), (0.13, -1.5), (0.14, -1.2), (0.3, -1.08), (0.3, -0.9)], "gold"),
        tube([(0.2, -0.8, -0.44), (0.2, 0.3, -0.5)], [0.04, 0.08], "brass"),
        tube([(0.1, -0.5, -0.2), (0.2, -0.5, -0.45)], 0.025, "iron", 4).row(2, (0, 0.5, -0.02)),
        extrude(star(0.17, 0.07), 0.03, "blue", bevel=0).rotate(y=90).move(0.38, 0.8).mirrored(),
    )
    cheek = extrude(symmetric([(0.3, 1.15), (0.16, 2.1), (0, 2.2)]), 0.09, "teal", bevel=0.02)
    m.add(
        lathe(pier, "verdigris", segments=8),
        torus(0.3, 0.045, "gold", (0, 0.75, 0), 8, 4),
        cheek.rotate(y=90).move(x=0.43).mirrored(),
        _cog(0.36, 9).rotate(y=90).move(0.51, 2.0).mirrored(),
        tube([(-0.6, 2.0, 0), (0.6, 2.0, 0)], 0.08, "gold"),
        barrel.rotate(x=60).move(y=2.0),
    )
    m.collider((0, 1.2, 0), (1.5, 2.4, 1.5))
    m.collider((0, 0.9, -1.1), (0.5, 1.8, 0.8))
    m.light((-1.7, 2.6, 0.3), "#ffe2b0", 6.0, 1.3)


@model()
def orrery(m: Model) -> None:
    stand = [(0.5, 0), (0.46, 0.1), (0.14, 0.25), (0.22, 0.55), (0.12, 0.7), (0.62, 0.86), (0.62, 0.95)]
    planets = [
        (0.36, 200, 0.07, "terracotta"),
        (0.52, 60, 0.1, "sky"),
        (0.68, 290, 0.085, "red"),
        (0.84, 120, 0.13, "orange"),
        (0.9, 340, 0.11, "lavender"),
    ]
    m.add(
        lathe(stand, "mahogany", segments=10),
        patch(circle(0.55, 10), "velvet_blue").rotate(x=-90, y=18).move(y=0.955),
        _cog(0.36, 8).rotate(x=-90).move(y=0.99),
        tube([(0, 1.0, 0), (0, 1.6, 0)], 0.035, "brass", 5),
        ellipsoid(0.22, "flame", (0, 1.75, 0)),
        tube(in_space(circle(0.66, 16)), 0.018, "gold", 3, closed=True).move(y=1.64),
    )
    for n, (reach, turn, radius, colour) in enumerate(planets):
        low, high = 1.36 - 0.07 * n, 1.6 + 0.12 * (n % 3)
        arm = tube([(0, low, 0), (0, low, reach), (0, high, reach)], 0.016, "brass", 4)
        m.add((arm + _planet(radius, colour, n == 3).move(0, high, reach)).rotate(y=turn))
    m.collider((0, 0.9, 0), (1.3, 1.8, 1.3))
    m.light((0, 2.3, 0.2), "#ffc95e", 5.5, 1.0)


@model()
def star_ceiling(m: Model) -> None:
    """A painted sky, hung from the origin. It fits between the beams of a room 12 m wide."""
    chance = random.Random(4)
    places = [
        (0.5 * math.sqrt(n) * math.cos(n * 2.4), 0.5 * math.sqrt(n) * math.sin(n * 2.4)) for n in range(2, 25)
    ]
    sizes = [chance.uniform(0.1, 0.22) for _ in places]
    sky = join(
        patch(circle(2.7, 24), "velvet_blue").shade(-0.55).material("glowing_palette"),
        (
            patch(star(size, size * 0.4, 4), "flame" if n % 3 else "ectoplasm", (x, y, 0.02))
            for n, ((x, y), size) in enumerate(zip(places, sizes, strict=True))
        ),
        (tube(in_space(places[n::8], 0.005), 0.01, "lamp_shade", 3) for n in (0, 2, 5, 6)),
        tube(in_space(circle(2.7, 24)), 0.09, "gold", 4, closed=True),
    )
    moon = tube(in_space(arc(0.32, 70, 330, 10)), [0, 0.1, 0.13, 0.1, 0], "flame", 5).rotate(y=90)
    hung = [
        (moon, 0, -1.0, 0, 0.3),
        (_planet(0.22, "rose", True), 1.5, -0.95, 1.1, 0),
        (_planet(0.17, "teal"), -1.3, -0.8, 1.4, 0),
        (_planet(0.24, "orange"), -0.9, -0.9, -1.7, 0),
    ]
    m.occlusion = 0
    m.add(sky.rotate(x=90).move(y=-0.08))
    for body, x, y, z, hook in hung:
        m.add(body.move(x, y, z), tube([(x, -0.08, z), (x, y + hook, z)], 0.008, "gold", 3))
    m.light((0, -1.7, 0), "#9db8ff", 8.0, 1.0)
