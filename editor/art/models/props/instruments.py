"""What the orchestra left behind."""

import numpy as np

from models.kit import (
    Model,
    Shape,
    box,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    spiral,
    spline,
    symmetric,
    tube,
)


@model()
def harp(m: Model) -> None:
    column = [
        (0.09, 0.1),
        (0.1, 0.2),
        (0.05, 0.3),
        (0.045, 1.5),
        (0.08, 1.6),
        (0.05, 1.66),
        (0.11, 1.82),
        (0.06, 1.88),
        (0, 1.98),
    ]
    neck = spline([(-0.38, 1.72), (-0.15, 1.74), (0.1, 1.48), (0.33, 1.5), (0.48, 1.42)], 3)
    m.add(box((0.62, 0.13, 0.44), "mahogany", (-0.18, 0.065, 0), 0.04))
    m.add(
        lathe(column, "gold", (-0.38, 0, 0), 12, flutes=0.15),
        tube(in_space(neck), [0.075, 0.05, 0.06], "gold", 8),
    )
    m.add(tube([(-0.16, 0.12, 0), (0.16, 0.77, 0), (0.48, 1.42, 0)], [0.16, 0.12, 0.06], "mahogany", 8))
    m.add(
        ellipsoid(0.09, "gold", (0.48, 1.43, 0), 8),
        box((0.05, 0.025, 0.6), "brass", (-0.3, 0.05, 0)).row(3, (0.12, 0, 0)),
    )
    m.snug_collider()
    neck_x, neck_y = np.array(neck).T
    for n in range(8):
        x = -0.24 + 0.075 * n
        foot, top = max(0.12 + (x + 0.16) * 2.03, 0.12), float(np.interp(x, neck_x, neck_y))
        m.add(tube([(x, foot, 0), (x, top, 0)], 0.007, "red" if n % 4 == 1 else "cream", 4).shade(0.3))
    snapped = spiral(0.11, 0.03, 180, 560, 10, (0.16, 1.42))
    m.add(tube([(x, y, 0.06 + 0.012 * n) for n, (x, y) in enumerate(snapped)], 0.006, "cream", 4))


def bare_cello() -> Shape:
    """Upright, with the foot of its body on the origin."""
    half = [
        (0, 0),
        (0.2, 0.04),
        (0.3, 0.2),
        (0.26, 0.4),
        (0.16, 0.48),
        (0.17, 0.6),
        (0.23, 0.68),
        (0.2, 0.86),
        (0, 0.94),
    ]
    outline = symmetric(spline(half, 2))
    sound_hole = tube(
        [(0.16, 0.28, 0.1), (0.11, 0.31, 0.1), (0.1, 0.48, 0.1), (0.07, 0.52, 0.1)], 0.014, "black", 4, 2
    )
    peg = tube([(0, 1.4, 0.07), (0.1, 1.4, 0.07)], [0.008, 0.024], "ebony", 5).row(2, (0, 0.06, 0))
    scroll = [(0, y, z) for z, y in spiral(0.075, 0.015, 180, -270, 10, (0.135, 1.52))]
    return join(
        extrude(outline, 0.2, "mahogany", bevel=0.025).shade(0.15),
        (sound_hole + peg).mirrored(),
        box((0.065, 0.65, 0.07), "mahogany", (0, 1.2, 0.065)),
        box((0.09, 0.78, 0.03), "ebony", (0, 0.97, 0.115)).taper(0.7),
        box((0.1, 0.22, 0.03), "ebony", (0, 0.17, 0.115)).taper(1.1, 0.4),
        box((0.13, 0.02, 0.08), "pine", (0, 0.4, 0.13)),
        tube(scroll, [0.034, 0.028], "mahogany"),
        (
            tube([(x, 0.26, 0.135), (x * 1.4, 0.4, 0.175), (x * 0.7, 1.36, 0.135)], 0.004, "cream", 3)
            for x in (-0.025, 0, 0.025)
        ),
        cylinder(0.012, 0.18, "silver", (0, -0.17, 0), segments=5),
    )


@model()
def cello(m: Model) -> None:
    m.add(bare_cello().rotate(x=-11, z=3).move(0, 0.17, 0.12))
    m.add(
        tube(
            [(0, 0.85, -0.1), (0.22, 0.02, -0.22), (0.24, 0.02, 0.2), (0.2, 0.2, 0.22)], 0.02, "brass", 5
        ).mirrored()
    )
    m.snug_collider()
    m.add(
        tube([(0.33, 0, 0.2), (0.24, 0.9, 0.02)], 0.012, "walnut", 4),
        tube([(0.35, 0.06, 0.2), (0.27, 0.87, 0.02)], 0.006, "white", 4),
    )
