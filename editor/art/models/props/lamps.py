"""Standing lights."""

from models.kit import Model, Shape, cylinder, ellipsoid, join, lathe, model, torus, tube

from .books import book_stack
from .joinery import panel, table
from .tableware import candle_branches


def _fringed_shade(radius: float, colour: str) -> Shape:
    bell = [
        (radius, 0),
        (radius * 0.72, radius * 0.4),
        (radius * 0.5, radius * 0.9),
        (radius * 0.42, radius * 1.15),
    ]
    tassel = cylinder(0.008, 0.07, "gold", (0, -0.08, radius * 0.97), top=0.02, segments=4)
    return join(
        lathe(bell, colour, segments=16, flutes=0.08),
        torus(radius * 0.97, 0.016, "velvet_red", segments=16, sides=4),
        torus(radius * 0.42, 0.014, "velvet_red", (0, radius * 1.15, 0), 8, 4),
        tassel.ring(16),
    )


@model()
def floor_lamp(m: Model) -> None:
    foot = lathe([(0.21, 0), (0.21, 0.04), (0.08, 0.1), (0.04, 0.2), (0.075, 0.28), (0.025, 0.38)], "brass")
    stem = tube([(0, 0.35, 0), (-0.03, 0.8, 0), (0, 1.25, 0), (0.04, 1.6, 0)], 0.026, "brass", smooth=2)
    m.add(foot, stem, ellipsoid(0.055, "brass", (-0.028, 0.9, 0), 8))
    m.add(_fringed_shade(0.32, "lamp_shade").rotate(z=-9).move(0.04, 1.52))
    m.collider((0, 0.95, 0), (0.42, 1.9, 0.42))
    m.light((0.04, 1.45, 0.12), radius=6.0, intensity=1.7)


@model()
def candelabra(m: Model) -> None:
    stem = [
        (0.03, 0.16),
        (0.08, 0.28),
        (0.03, 0.4),
        (0.022, 0.78),
        (0.06, 0.85),
        (0.022, 0.92),
        (0.028, 1.25),
        (0.06, 1.33),
        (0.02, 1.42),
    ]
    toe = tube(
        [(0, 0.28, 0.02), (0, 0.2, 0.13), (0, 0.04, 0.17), (0, 0.04, 0.24)],
        [0.03, 0.022, 0.036],
        "brass",
        smooth=2,
    )
    m.add((lathe(stem, "brass", segments=8) + candle_branches(0.27, 4).move(y=1.38)).lean(0.04), toe.ring(3))
    m.collider((0, 0.9, 0), (0.44, 1.8, 0.44))
    m.light((0, 1.95, 0.1), radius=6.0, intensity=1.8)


@model()
def side_table(m: Model) -> None:
    top = table(0.6, 0.74, 0.52, "walnut", 0.045)
    m.add(top, panel(0.34, 0.12, "walnut", (0, 0.585, 0.18)))
    m.snug_collider()
    vase = lathe(
        [(0.07, 0), (0.04, 0.03), (0.1, 0.12), (0.085, 0.2), (0.02, 0.27), (0.02, 0.4)], "teal", segments=10
    )
    m.add((vase + _fringed_shade(0.21, "lamp_rose").rotate(z=7).move(y=0.37)).move(-0.1, 0.74, -0.06))
    m.add(book_stack(2, 2, 0.22).move(0.16, 0.74, 0.1))
    m.light((-0.1, 1.2, 0.15), "#ffb080", 5.0, 1.4)
