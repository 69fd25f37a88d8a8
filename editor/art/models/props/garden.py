"""Plants and water."""

import math
import random

from models.kit import (
    Model,
    Point,
    Shape,
    box,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    sheet,
    spline,
    star,
    torus,
    tube,
)

from .tableware import toadstools


def _leaf(length: float, width: float, droop: float, colour: str, notched: bool = False) -> Shape:
    """Rises from the origin and arches over towards +Z by `droop` degrees."""
    steps = 12 if notched else 5

    def surface(u: float, v: float) -> Point:
        notch = 0.45 if notched and round(v * steps) % 2 else 1
        half = width / 2 * math.sin(math.pi * (0.02 + 0.98 * v) ** 1.2) * notch
        angle, radius = math.radians(droop) * v, length / math.radians(droop)
        fold = radius - abs(u - 0.5) * half * 0.9
        return (u - 0.5) * 2 * half, fold * math.sin(angle), radius - fold * math.cos(angle)

    return sheet(surface, 2, steps, colour)


@model()
def potted_palm(m: Model) -> None:
    pot = [
        (0.2, 0),
        (0.17, 0.06),
        (0.28, 0.22),
        (0.3, 0.4),
        (0.25, 0.5),
        (0.3, 0.56),
        (0.24, 0.56),
        (0.23, 0.5),
    ]
    m.add(
        lathe(pot, "china_blue"),
        torus(0.295, 0.018, "gold", (0, 0.36, 0), sides=4),
        cylinder(0.24, 0.02, "soil", (0, 0.5, 0)),
    )
    m.collider((0, 0.8, 0), (0.6, 1.6, 0.6))
    for n in range(6):
        m.add(
            cylinder(0.055, 0.21, "leather", top=0.09 - 0.003 * n, segments=7)
            .rotate(x=2 * n)
            .move(0, 0.5 + 0.19 * n, 0.004 * n * n)
        )
    chance = random.Random(2)
    for n in range(11):
        frond = _leaf(
            chance.uniform(0.85, 1.0), 0.34, 70 + 9 * n, ("leaf", "dark_leaf", "leaf", "lime")[n % 4], True
        )
        m.add(frond.rotate(x=2 * n).rotate(y=137.5 * n).move(0, 1.6, 0.11))


def _bloom(height: float, colour: str) -> Shape:
    stem = tube([(0, 0, 0), (0.03, height * 0.6, -0.02), (0, height, 0.06)], 0.014, "leaf", 4, 2)
    petals = extrude(star(0.13, 0.07, 6), 0.02, colour, bevel=0).shade(0.2)
    return stem + (petals + ellipsoid(0.04, "flame", (0, 0, 0.01), 6)).rotate(x=-25).move(0, height, 0.075)


@model()
def planter(m: Model) -> None:
    m.add(
        box((1.5, 0.42, 0.52), "terracotta", (0, 0.27, 0), 0.03).taper(1.02, 0.9),
        box((0.2, 0.08, 0.5), "dark_stone", (0.5, 0.04, 0)).mirrored(),
    )
    m.add(box((1.6, 0.1, 0.6), "terracotta", (0, 0.5, 0), 0.03))
    m.snug_collider()
    m.add(box((1.46, 0.04, 0.46), "soil", (0, 0.545, 0)))
    swag = tube(
        [(-0.2, 0.4, 0.265), (0, 0.27, 0.255), (0.2, 0.4, 0.265)], [0.015, 0.035, 0.015], "sandstone", 5, 2
    )
    m.add(swag.move(-0.42).row(3, (0.42, 0, 0)).mirrored("z"))
    chance = random.Random(7)
    for clump, x in enumerate((-0.5, 0.0, 0.5)):
        for n in range(7):
            leaf = _leaf(
                chance.uniform(0.45, 0.75), 0.2, 45 + 14 * n, ("dark_leaf", "leaf", "teal")[(n + clump) % 3]
            )
            m.add(leaf.rotate(y=137.5 * n + 40 * clump).move(x, 0.55))
    for n, colour in enumerate(("rose", "lavender", "red", "rose", "white")):
        m.add(
            _bloom(chance.uniform(0.5, 0.85), colour)
            .rotate(y=chance.uniform(-45, 45), z=6 * (2 - n))
            .move(0.28 * n - 0.56, 0.55, 0.03)
        )
    m.add(toadstools(0.17).move(0.26, 0.55, 0.17))


@model()
def flower_bed(m: Model) -> None:
    chance = random.Random(4)
    kerbs = [((0.4, 0.2, 0.13), (0.4 * n, 0.1, z)) for n in range(-2, 3) for z in (-0.385, 0.385)]
    kerbs += [((0.13, 0.2, 0.32), (x, 0.1, z)) for x in (-0.935, 0.935) for z in (-0.16, 0.16)]
    for size, at in kerbs:
        stone = box(size, "stone", at, 0.03).scale(1, chance.uniform(0.85, 1.2))
        m.add(stone.shade(chance.uniform(-0.18, 0.08)))
    m.add(box((1.8, 0.14, 0.7), "soil", (0, 0.07, 0), bevel=0))
    m.collider((0, 0.3, 0), (2, 0.6, 0.9))
    for n, colour in enumerate(("rose", "lavender", "white", "red", "lavender", "yellow", "rose", "white")):
        back = n % 2
        blades = (
            _leaf(
                chance.uniform(0.3, 0.4), 0.17, 60 + 14 * turn, ("dark_leaf", "leaf", "teal")[(turn + n) % 3]
            ).rotate(y=90 * turn + 40 * n)
            for turn in range(4)
        )
        bloom = _bloom(chance.uniform(0.3, 0.42) + 0.25 * back, colour).rotate(y=chance.uniform(-50, 50))
        m.add(join(blades, bloom).move(0.2 * n - 0.7, 0.13, 0.12 - 0.26 * back))


def _spouting_fish() -> Shape:
    """Stands on its tail at the origin with its mouth 0.75 m up."""
    spine = [(-0.3, 0.3, 0), (-0.2, 0.08, 0), (0.04, 0.15, 0), (0.05, 0.45, 0), (0, 0.7, 0)]
    fin = ellipsoid((0.14, 0.04, 0.07), "verdigris", (0.11, 0, 0), 6)
    eye = ellipsoid(0.055, "eye_white", (0.02, 0.56, 0.11), 7) + ellipsoid(
        0.027, "pupil", (0.02, 0.57, 0.155), 6
    )
    return join(
        tube(spine, [0.03, 0.06, 0.13, 0.18, 0.16, 0.07], "verdigris", 10, 3),
        extrude([(0, -0.05), (0.15, 0.2), (0, 0.12), (-0.15, 0.2)], 0.04, "gold", (-0.3, 0.3, 0)),
        torus(0.07, 0.032, "gold", (0, 0.71, 0), 8),
        (eye + fin.rotate(y=-70, z=-25).move(0.05, 0.4, 0.11)).mirrored("z"),
        extrude(star(0.17, 0.12, 7), 0.03, "gold", (0.12, 0.38, 0)),
    )


@model()
def fountain(m: Model) -> None:
    basin = [
        (1.1, 0),
        (1.1, 0.1),
        (1.0, 0.15),
        (1.03, 0.4),
        (1.12, 0.44),
        (1.12, 0.53),
        (0.92, 0.55),
        (0.88, 0.3),
    ]
    m.add(lathe(basin, "stone", segments=8).rotate(y=22.5).smooth(30))
    # Two crossed boxes follow the octagon more closely than one.
    m.collider((0, 0.6, 0), (2.06, 1.2, 1.3))
    m.collider((0, 0.6, 0), (1.3, 1.2, 2.06))
    m.add(cylinder(0.93, 0.02, "teal", (0, 0.41, 0), segments=8).rotate(y=22.5).shade(0.25))
    m.add(ellipsoid((0.11, 0.09, 0.04), "verdigris", (0, 0.28, 0.94), 6).ring(8))
    m.add(lathe([(0.28, 0.4), (0.14, 0.55), (0.2, 0.75), (0.11, 0.95), (0.18, 1.02)], "stone", segments=10))
    m.add(
        lathe(
            [(0.15, 1.0), (0.45, 1.08), (0.6, 1.25), (0.53, 1.25), (0.45, 1.18)],
            "marble",
            segments=20,
            flutes=0.08,
        )
    )
    m.add(cylinder(0.49, 0.02, "ectoplasm", (0, 1.2, 0)), _spouting_fish().scale(1.1).move(y=1.2))
    jet = spline([(0, 1.95, 0), (0, 2.25, 0.1), (0, 2.1, 0.32), (0, 1.22, 0.43)], 3)
    fall = tube([(0, 1.25, 0.52), (0, 1.15, 0.66), (0, 0.42, 0.72)], [0.03, 0.018], "ectoplasm", 4, 2)
    m.add(tube(jet, [0.028, 0.01], "ectoplasm", 4).ring(3).rotate(y=60))
    m.add((fall + torus(0.09, 0.014, "ectoplasm", (0, 0.435, 0.72), 8, 3)).ring(5))
    pad = lathe([(0.13, 0.435), (0.13, 0.445)], "leaf", segments=7, arc=310)
    m.add((pad + cylinder(0.02, 0.07, "rose", (0, 0.445, 0), top=0.06, segments=5)).move(z=-0.66).ring(5))
    m.light((0, 1.6, 0.7), "#8dffd8", 5.5, 0.9)
