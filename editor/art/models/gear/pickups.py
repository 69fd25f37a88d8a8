"""Small things that spin in the air, each with its origin at its centre."""

import math

from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    sheet,
    torus,
)

LIGHTNING = [(-0.2, 1), (-0.55, -0.15), (-0.05, -0.15), (-0.3, -1), (0.55, 0.25), (0.08, 0.25), (0.4, 1)]


def _ghost_emblem(size: float, colour: str, eyes: str, depth: float) -> Shape:
    left_arm = [(-0.56, 0.12), (-0.95, 0.28), (-0.92, -0.02), (-0.52, -0.28)]
    tail = [(-0.32, -0.7), (0.1, -0.98), (0.55, -0.95), (0.82, -0.62), (0.5, -0.68), (0.36, -0.52)]
    outline = [*arc(0.56, 0, 180, 8, (0, 0.45)), *left_arm, *tail, *((-x, y) for x, y in reversed(left_arm))]
    features = [circle(0.11, 6, at, 0.17) for at in ((-0.22, 0.48), (0.22, 0.48), (0, 0.02))]
    face = join(extrude(feature, depth / size + 0.03, eyes, bevel=0) for feature in features)
    return (extrude(outline, depth / size, colour, bevel=0.03) + face).scale(size)


@model()
def plate(m: Model) -> None:
    dish = [
        (0.085, -0.02),
        (0.11, -0.012),
        (0.168, 0.012),
        (0.168, 0.02),
        (0.115, 0.004),
        (0.1, -0.008),
        (0, -0.008),
    ]
    petal = extrude(circle(0.014, 6, (0, 0.042), 0.028), 0.004, "china_blue", bevel=0).rotate(x=90)
    dot = ellipsoid((0.011, 0.009, 0.011), "china_blue", (0, 0.007, 0.142), 5)
    m.occlusion = 0.3
    m.add(lathe(dish, "china", segments=20).shade(0.2), petal.ring(6).move(y=-0.007), dot.ring(10))
    m.add(
        torus(0.166, 0.009, "china_blue", (0, 0.016, 0), 20, 4),
        torus(0.09, 0.006, "gold", (0, -0.018, 0), 14, 4),
    )


@model()
def battery(m: Model) -> None:
    cap = lathe([(0.078, 0.085), (0.084, 0.09), (0.084, 0.112), (0.074, 0.122)], "copper", segments=16)
    bolt = extrude([(x * 0.07, y * 0.07) for x, y in LIGHTNING], 0.024, "flame", (0, 0, 0.074), 0.004)
    m.occlusion = 0.4
    m.add(
        cylinder(0.077, 0.18, "teal", (0, -0.09, 0), segments=16).shade(0.15),
        cap.mirrored("y"),
        torus(0.078, 0.006, "ectoplasm", (0, 0.08, 0), 16, 4).mirrored("y"),
        cylinder(0.03, 0.03, "gold", (0, 0.12, 0), bevel=0.008),
        bolt.ring(2),
    )
    m.warp(lambda x, y, z: (x, y - 0.014, z))


@model()
def coin(m: Model) -> None:
    half = [(0, 0.01), (0.108, 0.01), (0.118, 0.021), (0.137, 0.021), (0.145, 0.011)]
    disc = lathe([*((r, -y) for r, y in half), *reversed(half)], "gold", segments=20).smooth(30)
    m.occlusion = 0.6
    m.add(disc.rotate(x=90).shade(0.1), _ghost_emblem(0.092, "eye_white", "dark_wood", 0.038))


@model()
def page(m: Model) -> None:
    def torn(u: float, v: float) -> Point:
        rip = 0.012 * (round(v * 10) % 2) * (u == 0)
        return (u - 0.5) * 0.23 + rip, (v - 0.5) * 0.3, 0

    lengths = (0.16, 0.14, 0.16, 0.09)
    writing = join(
        box((length, 0.007, 0.006), "dark_wood", (length / 2 - 0.075, -0.035 - 0.026 * n, 0), bevel=0)
        for n, length in enumerate(lengths)
    )
    seal = cylinder(0.022, 0.014, "red", (0, -0.007, 0), segments=9).rotate(x=90).move(0.07, -0.118)
    sketch = _ghost_emblem(0.062, "plum", "ectoplasm", 0.008).move(0.005, 0.06)
    m.occlusion = 0
    m.add(sheet(torn, 2, 10, "paper").shade(0.3), writing, seal, sketch.sliced(4))
    m.warp(lambda x, y, z: (x, y, z + 0.018 * math.sin(y * 17) + 0.1 * x * y))
