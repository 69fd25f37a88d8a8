"""Floors, ceilings and what holds them apart."""

import random

from models.kit import Model, board, box, extrude, lathe, model, quad

from .carving import lozenge, scroll
from .styles import HEIGHT

# The top of a pillar's capital, where arches may spring.
IMPOST = 3.1


@model()
def floor(m: Model) -> None:
    m.add(quad(2, 2, "floor").rotate(x=-90))


@model()
def ceiling(m: Model) -> None:
    m.add(quad(2, 2, "ceiling").rotate(x=90))


@model()
def beam(m: Model) -> None:
    """The same section all along, because the game stretches it."""
    side = [(0.18, 0), (0.18, -0.04), (0.13, -0.08), (0.13, -0.2), (0.09, -0.25)]
    section = [*side, *((-z, y) for z, y in reversed(side))]
    inlay = board((-1, -0.262, -0.025), (1, -0.24, 0.025), "brass", bevel=0)
    m.add(extrude(section, 2, "dark_wood", bevel=0).rotate(y=90).shade(0.1), inlay)


@model()
def corner_post(m: Model) -> None:
    """Only the quarter that stands inside the room shows, so it is stouter than it looks in place."""
    blocks = [(0.46, 0, 0.27), (0.38, 0.27, 1.0), (0.46, 1.0, 1.14), (0.42, 3.42, 3.8), (0.6, 3.8, HEIGHT)]
    shaft = lathe([(0.2, 1.14), (0.15, 1.28), (0.18, 2.0), (0.14, 3.26), (0.2, 3.42)], "walnut")
    collar = lathe([(0.14, -0.05), (0.195, 0), (0.14, 0.05)], "brass")
    for width, foot, top in blocks:
        m.add(box((width, top - foot, width), "dark_wood", (0, (foot + top) / 2, 0), bevel=0.03).shade(0.1))
    m.add(shaft, collar.move(y=1.3), collar.move(y=3.24))


@model()
def stone_corner_post(m: Model) -> None:
    chance = random.Random(2)
    count = 9
    rise = HEIGHT / count
    for course in range(count):
        width = 0.6 if course == count - 1 else 0.46 - 0.1 * (course % 2)
        stone = box((width, rise, width), "stone", (0, (course + 0.5) * rise, 0), bevel=0.035)
        m.add(stone.rotate(y=chance.uniform(-6, 6)).shade(chance.uniform(-0.18, 0.08)))


@model()
def pillar(m: Model) -> None:
    base = [(0.3, 0.5), (0.32, 0.56), (0.25, 0.62), (0.27, 0.68), (0.22, 0.73)]
    shaft = [(0.23, 0.72), (0.255, 1.3), (0.24, 1.9), (0.19, 2.6)]
    bell = [(0.18, 2.54), (0.23, 2.58), (0.18, 2.64), (0.22, 2.82), (0.32, 2.98)]
    volute = scroll(0.12, 0.04, "gold").flipped("y").flipped("x").move(0.2, 2.86, 0.27).mirrored()
    m.add(
        box((0.7, 0.14, 0.7), "dark_stone", (0, 0.07, 0), bevel=0.03),
        box((0.62, 0.38, 0.62), "marble", (0, 0.32, 0), bevel=0.03),
        lozenge(0.3, 0.2, "brass").move(y=0.32, z=0.31).ring(4),
        lathe(base, "brass"),
        lathe(shaft, "marble", segments=24, flutes=0.12).sliced(6).twist(70),
        lathe(bell, "brass"),
        volute.ring(4),
        box((0.74, 0.14, 0.74), "marble", (0, IMPOST - 0.06, 0), bevel=0.04),
        board((-0.26, IMPOST, -0.26), (0.26, HEIGHT, 0.26), "cream", bevel=0),
    )
    m.collider((0, HEIGHT / 2, 0), (0.64, HEIGHT, 0.64))
