"""Pieces that several relics share. Each stands upright and faces +Z."""

from collections.abc import Sequence

import numpy as np

from models.kit import (
    Point2,
    Shape,
    arc,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    loft,
    spline,
    star,
    symmetric,
    torus,
    tube,
)

HEART = symmetric([(0, -0.5), (0.2, -0.33), *arc(0.27, -35, 145, 10, (0.24, 0.15)), (0, 0.27)])
TONGUES = [
    *spline([(0, 0), (0.27, 0.09), (0.38, 0.36), (0.35, 0.7)]),
    *spline([(0.29, 0.6), (0.21, 0.55), (0.11, 0.78), (0.1, 1.05)]),
    *spline([(-0.02, 0.94), (-0.14, 0.72), (-0.19, 0.5), (-0.27, 0.56), (-0.33, 0.68)]),
    *spline([(-0.38, 0.5), (-0.37, 0.27), (-0.25, 0.08), (-0.08, 0.01)]),
]


def glowing(shape: Shape) -> Shape:
    return shape.material("ghost_face")


def pillow(outline: Sequence[Point2], depth: float, colour: str) -> Shape:
    """An outline that swells towards its middle."""
    middle = np.mean(outline, axis=0)
    rings = [
        in_space((middle + (np.array(outline) - middle) * size).tolist(), z * depth / 2)
        for size, z in arc(1, -84, 84, 10)
    ]
    return loft(rings, colour).smooth(70)


def stem(path: Sequence[Point2], radii: Sequence[float], colour: str) -> Shape:
    return tube(in_space(path), radii, colour, sides=10, smooth=5)


def blade(profile: Sequence[Point2], colour: str = "silver") -> Shape:
    """A ridged blade through (half width, y) points."""
    rings = [[(w, y, 0), (0, y, w * 0.55), (-w, y, 0), (0, y, -w * 0.55)] for w, y in profile]
    return loft(rings, colour).flat().shade(0.1)


def gem(radius: float, colour: str) -> Shape:
    cut = lathe([(radius, 0), (radius * 0.55, radius * 0.6)], colour, segments=6)
    return glowing(cut.rotate(x=90).flat().shade(-0.15))


def grip(length: float, radius: float, colour: str) -> Shape:
    turns = round(length / radius / 1.1)
    return torus(radius * 0.55, radius * 0.6, colour).row(turns, (0, length / turns, 0))


def sword(length: float, width: float, fittings: str = "gold") -> Shape:
    """The guard is at the origin."""
    reach = width + 0.14
    return join(
        blade([(width * 0.9, 0), (width, length - width * 2), (0, length)]),
        stem([(-reach, 0.05), (-reach / 2, 0), (0, 0), (reach / 2, 0), (reach, 0.05)], [0.05], fittings),
        ellipsoid(0.062, fittings, (reach, 0.05, 0)).mirrored(),
        grip(0.24, 0.045, "velvet_red").move(y=-0.26),
        ellipsoid(0.075, fittings, (0, -0.32, 0)),
    )


def haft(length: float, radius: float = 0.05) -> Shape:
    """Hangs from the origin."""
    return join(
        cylinder(radius, length, "oak"),
        grip(0.28, radius * 1.15, "mahogany").move(y=0.06),
        ellipsoid(radius * 1.6, "silver"),
    ).move(y=-length)


def leaf(length: float, width: float, colour: str) -> Shape:
    half = spline([(0, 0), (width * 0.8, length * 0.22), (width * 0.9, length * 0.55), (0, length)])
    rib = tube([(0, 0, width * 0.1), (0, length * 0.4, width * 0.3), (0, length * 0.8, 0.02)], 0.013, "lime")
    return pillow(symmetric(half), width * 0.6, colour) + rib


def flame() -> Shape:
    layers = ((1, "ember", -0.25), (0.74, "orange", 0), (0.48, "flame", 0.2))
    return glowing(
        join(
            pillow(TONGUES, 0.16, colour).scale(size).move(0, 0.03 * n, 0.08 * n).shade(shade)
            for n, (size, colour, shade) in enumerate(layers)
        )
    )


def drop(colour: str = "red") -> Shape:
    """One metre tall, with the middle of its belly at the origin."""
    return lathe([*arc(0.36, -90, 28, 8), (0.13, 0.45), (0, 0.68)], colour, segments=20).smooth()


def glint(x: float, y: float, z: float, size: float) -> Shape:
    """A painted highlight, since the studio has nothing to reflect."""
    return glowing(ellipsoid((size * 0.5, size, size * 0.3), "eye_white").rotate(z=-25).move(x, y, z))


def sparkle(x: float, y: float, size: float, colour: str = "flame") -> Shape:
    return glowing(extrude(star(size, size * 0.32, 4), 0.03, colour, (x, y, 0.4), bevel=0))
