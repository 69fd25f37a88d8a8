"""The furnishings of a scholar."""

import random

from models.kit import (
    Model,
    Shape,
    box,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    spline,
    symmetric,
    torus,
    tube,
)

from .books import book_row, book_stack, letter, open_book, quill_and_ink
from .joinery import panel, table
from .tableware import jar


def _skull() -> Shape:
    return join(
        ellipsoid((0.11, 0.1, 0.11), "cream", (0, 0.14, 0), 8).shade(0.3),
        box((0.12, 0.08, 0.11), "cream", (0, 0.04, 0.035)).shade(0.3),
        ellipsoid(0.028, "ectoplasm", (0.045, 0.13, 0.085), 6).mirrored(),
    )


@model()
def tall_shelves(m: Model) -> None:
    chance = random.Random(11)
    crest = symmetric(spline([(0.95, 0), (0.85, 0.1), (0.45, 0.12), (0.2, 0.27), (0, 0.3)], 2))
    case = join(
        box((0.11, 2.85, 0.44), "walnut", (0.93, 1.425, 0), 0.025).mirrored(),
        box((1.8, 2.8, 0.02), "dark_wood", (0, 1.4, -0.21), 0).shade(-0.2),
        box((1.98, 0.56, 0.46), "walnut", (0, 0.28, 0.01)),
        panel(0.82, 0.4, "walnut", (0.45, 0.29, 0.23), (-0.3, 0, 0)).mirrored(),
        box((2.0, 0.16, 0.5), "walnut", (0, 2.9, 0.03), 0.04),
        extrude(crest, 0.08, "walnut", (0, 2.97, 0.2), 0.02),
        ellipsoid((0.09, 0.09, 0.04), "gold", (0, 3.11, 0.24), 8),
    )
    curios = {1: (0.62, book_stack(3, 3)), 2: (-0.66, _skull()), 3: (0.66, jar("lamp_green", 0.26))}
    for level in range(5):
        shelf = box((1.8, 0.055, 0.42), "oak", (0, -0.027, 0))
        left, right = -0.86, 0.86
        if level in curios:
            x, curio = curios[level]
            shelf += curio.move(x, 0, 0.05)
            left, right = (left, x - 0.22) if x > 0 else (x + 0.18, right)
        shelf += book_row(left, right, 0.36, chance).move(z=0.18)
        case += shelf.rotate(z=1.2 * (-1) ** level if level else 0).move(y=0.6 + 0.45 * level)
    m.add(case)
    m.snug_collider()


@model("Library Ladder")
def ladder(m: Model) -> None:
    """Leans back by its own depth, so it rests on whatever stands directly behind it."""
    hook = tube([(0, 2.68, 0), (0, 2.8, -0.02), (0, 2.8, -0.1), (0, 2.72, -0.12)], 0.02, "brass", 5)
    wheel = cylinder(0.07, 0.05, "brass", segments=8).rotate(z=90).move(0.08, 0.07)
    rail = join(box((0.06, 2.66, 0.09), "oak", (0, 1.38, 0)), hook, wheel).move(0.26)
    rungs = (box((0.54, 0.045, 0.1), "pine", (0, 0.32 + 0.31 * n, 0)).crooked(4, n) for n in range(8))
    m.add(join(rail.mirrored(), rungs).taper(0.82).lean(z=-0.42).move(z=0.21))
    m.collider((0, 1.35, 0.03), (0.62, 2.7, 0.5))


@model()
def reading_table(m: Model) -> None:
    m.add(
        table(1.8, 0.8, 0.9, "walnut", 0.095),
        panel(0.55, 0.12, "walnut", (0.36, 0.645, 0.37)).mirrored().mirrored("z"),
    )
    m.snug_collider()
    lamp = join(
        lathe(
            [(0.11, 0), (0.09, 0.03), (0.025, 0.06), (0.045, 0.15), (0.018, 0.22), (0.018, 0.42)],
            "brass",
            segments=8,
        ),
        lathe([(0.21, 0.36), (0.19, 0.45), (0.11, 0.53), (0.03, 0.55)], "lamp_green"),
        torus(0.21, 0.012, "brass", (0, 0.36, 0), sides=4),
        ellipsoid(0.03, "brass", (0, 0.57, 0), 6),
    )
    dressing = join(
        box((1.56, 0.008, 0.68), "velvet_green", bevel=0),
        lamp.lean(0.03).move(0.5, 0, -0.18),
        open_book().rotate(y=8).move(-0.05, 0, 0.14),
        book_stack(4, 6).move(-0.6, 0, -0.12),
        _skull().scale(0.8).rotate(y=20).move(-0.2, 0, -0.24),
        letter(0.02).rotate(y=-25).move(0.48, 0.008, 0.2),
        quill_and_ink().move(0.7, 0, 0.1),
    )
    m.add(dressing.move(y=0.8))
    m.light((0.4, 1.45, 0), "#f0f0a0", 6.0, 1.5)


@model()
def telescope(m: Model) -> None:
    leg = tube([(0, 1.15, 0.05), (0, 0.5, 0.24), (0, 0.04, 0.42)], [0.05, 0.04, 0.028], "walnut")
    leg += ellipsoid(0.045, "brass", (0, 0.045, 0.42), 6) + tube(
        [(0, 0.55, 0), (0, 0.5, 0.24)], 0.014, "brass", 4
    )
    m.add(leg.ring(3), lathe([(0.11, 1.08), (0.12, 1.16), (0.05, 1.2), (0.05, 1.32)], "brass", segments=8))
    m.collider((0, 0.8, 0.08), (0.76, 1.6, 0.7))
    barrel = join(
        lathe(
            [(0.045, -0.62), (0.028, -0.56), (0.03, -0.45), (0.06, -0.44), (0.065, -0.2)],
            "brass",
            segments=10,
        ),
        cylinder(0.09, 0.62, "velvet_blue", (0, -0.22, 0), top=0.125),
        lathe([(0.13, 0.36), (0.16, 0.4), (0.17, 0.58), (0.14, 0.58), (0.135, 0.52)], "brass"),
        ellipsoid((0.137, 0.04, 0.137), "glass", (0, 0.53, 0)).shade(0.4),
        torus(0.095, 0.02, "brass", (0, -0.2, 0), sides=4)
        + torus(0.11, 0.02, "brass", (0, 0.08, 0), sides=4),
        cylinder(0.025, 0.3, "copper", (0, -0.15, -0.135), segments=6),
    )
    dial = cylinder(0.09, 0.26, "gold", (0, -0.13, 0), segments=10, bevel=0.02).rotate(z=90)
    m.add((barrel.rotate(x=55) + dial).move(y=1.38))
