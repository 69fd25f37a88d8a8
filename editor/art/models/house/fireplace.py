"""A stone fireplace with a crooked hood that reaches the ceiling."""

import numpy as np

from models.kit import (
    Model,
    Shape,
    arc,
    board,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    loft,
    model,
    spline,
    symmetric,
    tube,
)

from .carving import block, lozenge, rectangle, relief, rosette, scroll, shell
from .fittings import candle, flame
from .styles import HEIGHT

MANTEL = 1.62
FACE = 0.52
HEARTH = 0.08
# The right half of the opening: a wide, flattened arch.
OPENING = [(0.68, HEARTH), *((x, 0.86 + y * 0.5) for x, y in arc(0.68, 0, 90, 5))]
PROUD_STONES = [
    (-0.56, 1.82), (-0.24, 1.82), (-0.42, 1.98), (0.52, 1.84), (0.38, 2.0), (0.06, 1.9),
    (0.33, 3.32), (0.01, 3.32), (0.2, 3.16), (-0.34, 3.14),
]  # fmt: skip


@model()
def fireplace(m: Model) -> None:
    m.add(_surround(), _firebox(), _fire(), _hood(), _andiron().mirrored())
    for seed, (x, height) in enumerate([(-1.0, 0.3), (-0.88, 0.18), (0.86, 0.14), (0.98, 0.34), (1.07, 0.2)]):
        m.add(candle(height, 0.038, seed).move(x, MANTEL, 0.56 - 0.07 * (seed % 2)))
    m.collider((0, 1.0, 0.36), (2.2, 2.0, 0.72))
    m.light((0, 0.85, 1.05), "#ff9444", radius=8.0, intensity=2.2)


def _surround() -> Shape:
    half = [(1.04, HEARTH), (1.04, 1.5), (0, 1.5), *reversed(OPENING)]
    leg = spline([(0.6, 0.3), (0.57, 0.6), (0.6, 0.95), (0.7, 1.22), (0.68, 1.44)], steps=2)
    console = extrude([(0.45, 0.3), *leg, (0.45, 1.44)], 0.22, "marble", bevel=0.025).rotate(y=-90)
    side = join(
        extrude(half, FACE, "stone", (0, 0, FACE / 2), bevel=0),
        console.move(0.89),
        board((0.73, HEARTH, 0), (1.08, 0.32, 0.66), "dark_stone", bevel=0.03),
        rosette(0.085, "brass").move(0.89, 1.3, 0.695),
        scroll(0.09, 0.026, "brass").rotate(z=-60).move(0.58, 1.3, FACE + 0.01),
    )
    rim = [*OPENING, *((-x, y) for x, y in reversed(OPENING[:-1]))]
    return join(
        side.mirrored(),
        tube(in_space(rim, FACE), 0.05, "marble"),
        shell(0.24, "gold").move(y=1.17, z=FACE + 0.07),
        board((-1.12, 0, 0), (1.12, HEARTH, 0.86), "dark_stone", bevel=0.025),
        board((-1.08, 1.43, 0), (1.08, 1.52, 0.68), "dark_stone", bevel=0.025),
        board((-1.17, 1.51, 0), (1.17, MANTEL, 0.76), "marble", bevel=0.03),
    )


def _firebox() -> Shape:
    """Stands clear of the wainscot behind it."""
    bricks = [
        block(rectangle(0.01, 0.01, 0.31, 0.17), 0.11, 0.14, "brick", bevel=0.015)
        .move(-0.8 + 0.32 * column - 0.16 * (course % 2), HEARTH + 0.18 * course)
        .shade(-0.09 * course - 0.08 * ((column + course) % 3))
        for course in range(5)
        for column in range(5 + course % 2)
    ]
    return join(board((-0.7, 0, 0), (0.7, 1.3, 0.12), "black", bevel=0), bricks)


def _fire() -> Shape:
    log = cylinder(0.075, 0.8, "soil", (0, -0.4, 0), top=0.06, segments=7, bevel=0.015).rotate(z=90)
    logs = join(
        log.move(y=0.24, z=0.54),
        log.rotate(y=12, z=14).move(y=0.3, z=0.42),
        log.rotate(y=-9, z=-17).move(y=0.3, z=0.3),
    )
    coals = [
        ellipsoid(
            (0.09, 0.06, 0.08), "soil" if index % 3 == 0 else "ember", (x, HEARTH + 0.02, z), segments=5
        )
        for index, (x, z) in enumerate(circle(0.46, 14, (0, 0.42), height=0.2))
    ]
    tongues = [
        (-0.3, 0.5, -0.3),
        (-0.14, 0.74, 0.2),
        (0.04, 0.92, -0.18),
        (0.2, 0.66, 0.28),
        (0.34, 0.44, 0.35),
    ]
    flames = [
        flame(height, "ember", curl).scale(0.85, 1, 0.45).move(x, 0.16, 0.36)
        + flame(height * 0.6, "flame", -curl).scale(0.9, 1, 0.5).move(x * 0.9, 0.22, 0.45)
        for x, height, curl in tongues
    ]
    return join(logs, coals, flames, ellipsoid((0.45, 0.07, 0.2), "ember", (0, HEARTH, 0.42), segments=8))


def _andiron() -> Shape:
    post = lathe([(0.04, 0.12), (0.02, 0.2), (0.035, 0.28), (0.018, 0.36)], "iron", segments=6)
    feet = tube(in_space(arc(0.1, 0, 180, 4, (0, 0.02))), 0.022, "iron", sides=4)
    return (post + feet + ellipsoid(0.05, "brass", (0, 0.4, 0), segments=6)).move(0.44, HEARTH, 0.68)


def _hood() -> Shape:
    def course(half: float, y: float, depth: float) -> list[tuple[float, float, float]]:
        plan = [(half, 0), (half, depth - 0.05), (half - 0.05, depth)]
        return [(x, y, z) for x, z in [*plan, *((-x, z) for x, z in reversed(plan))]]

    flue = [(0.82, MANTEL, 0.46), (0.8, 1.9, 0.45), (0.66, 2.6, 0.4), (0.56, 3.2, 0.36), (0.6, HEIGHT, 0.36)]
    _, heights, depths = zip(*flue, strict=True)
    stones = [
        block(rectangle(-0.15, -0.07, 0.15, 0.07), -0.02, 0.03, "stone", bevel=0.02)
        .move(x, y, float(np.interp(y, heights, depths)))
        .shade(0.08 - 0.12 * (index % 3))
        for index, (x, y) in enumerate(PROUD_STONES)
    ]
    hood = join(
        loft([course(*level) for level in flue], "stone").shade(-0.08),
        board((-0.86, MANTEL, 0), (0.86, 1.7, 0.49), "dark_stone", bevel=0.02),
        board((-0.64, 3.46, 0), (0.64, 3.58, 0.42), "marble", bevel=0.025),
        board((-0.72, 3.8, 0), (0.72, HEIGHT, 0.48), "dark_stone", bevel=0.04),
        lozenge(0.24, 0.13, "brass").move(-0.34, 3.69, 0.36).row(3, (0.34, 0, 0)),
        stones,
        _crest().rotate(x=-4, z=-4).move(y=2.5, z=0.41),
    )
    return hood.warp(lambda x, y, z: (x + 0.02 * (y - MANTEL) ** 2, y, z))


def _crest() -> Shape:
    """The family arms: a crescent moon, between scrolls."""
    outline = symmetric([(0, -0.42), (0.2, -0.28), (0.3, -0.05), (0.32, 0.3), (0.14, 0.29), (0, 0.37)])
    moon = tube(in_space(arc(0.15, 70, 330, 8), 0.06), [0, 0.05, 0.06, 0.05, 0], "gold", sides=5)
    curls = scroll(0.13, 0.034, "brass").move(0.4, 0.18, 0.02) + scroll(0.1, 0.03, "brass").flipped("y").move(
        0.36, -0.24, 0.02
    )
    return join(
        relief(outline, [(0, -0.02), (0, 0.06), (0.03, 0.08), (0.055, 0.04)], "brass", filled=False),
        relief(outline, [(0.05, 0.04), (0.12, 0.06)], "velvet_blue"),
        moon,
        curls.mirrored(),
        shell(0.2, "brass").move(y=0.34, z=0.04),
    )
