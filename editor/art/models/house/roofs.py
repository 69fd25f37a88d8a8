"""A mansard roof in lengths, and the turret that hides its corners."""

import math
import random
from itertools import pairwise

from models.kit import Model, Shape, arch, box, ellipsoid, in_space, join, lathe, model, patch, tube

from .carving import relief, skin, solid_run

OVERHANG = 0.45
RIDGE = (-1.0, 2.2)
# The (z, y) of each course of slates' lower edge, from the flared foot to the ridge.
SLOPE = [
    (0.4, 0.14),
    (0.17, 0.42),
    (0.02, 0.76),
    (-0.1, 1.11),
    (-0.21, 1.46),
    (-0.32, 1.8),
    (-0.66, 2.0),
    (-0.9, 2.1),
]
SLATES_IN_A_COURSE = 6
TURRET_RADIUS = 1.12
TURRET_WALL = 2.7


@model()
def eaves(m: Model) -> None:
    back, top = RIDGE
    gutter = [(0.3, 0), (0.4, 0), (OVERHANG, 0.06), (OVERHANG, 0.14), (0.3, 0.14)]
    ridge = [(back, top - 0.1), (back + 0.14, top - 0.1), (back + 0.08, top), (back, top)]
    m.add(
        solid_run([(back, 0), (0.3, 0), (0.3, 0.14), *SLOPE, (back, top - 0.1)], "ebony").flat(),
        solid_run(gutter, "verdigris").flat().shade(-0.2),
        solid_run(ridge, "verdigris").flat().shade(-0.2),
    )
    chance = random.Random(4)
    width = 2 / SLATES_IN_A_COURSE
    for course, ((z, y), (next_z, next_y)) in enumerate(pairwise(SLOPE)):
        length = math.hypot(next_z - z, next_y - y)
        pitch = math.degrees(math.atan2(next_z - z, next_y - y))
        for place in range(SLATES_IN_A_COURSE + course % 2):
            x = (place + 0.5 * (1 - course % 2)) * width - 1
            slate = _slate(width, length, chance.choice(("dark_stone", "dark_stone", "dark_stone", "ebony")))
            # A slate that the next module completes must match it.
            if abs(x) < 0.99:
                slate = slate.rotate(z=chance.uniform(-4, 4)).shade(chance.uniform(-0.22, 0.08))
            else:
                slate = slate.paint("dark_stone").shade(-0.07)
            m.add(slate.rotate(x=pitch).move(x, y, z))
    m.warp(lambda x, y, z: (min(max(x, -1), 1), min(y, top), min(z, OVERHANG)))


@model()
def roof_turret(m: Model) -> None:
    radius = TURRET_RADIUS
    foot = [(radius + 0.05, 0), (radius + 0.05, 0.3), (radius - 0.04, 0.42)]
    collar = [(radius - 0.1, TURRET_WALL - 0.3), (radius, TURRET_WALL - 0.2), (radius, TURRET_WALL)]
    cap = [(1.2, 0), (0.86, 0.3), (0.6, 0.68), (0.39, 1.08), (0.22, 1.48), (0.06, 1.86)]
    tiers = (
        lathe([(wide, low), (narrow * 0.86, high + 0.03)], "dark_stone", segments=16, flutes=0.05)
        .rotate(y=22.5 * tier)
        .flat()
        .shade(-0.12 * (tier % 2))
        for tier, ((wide, low), (narrow, high)) in enumerate(pairwise(cap))
    )
    finial = ellipsoid(0.12, "verdigris", (0, 1.9, 0), 6) + tube(
        [(0, 1.9, 0), (0, 2.35, 0)], [0.05, 0], "verdigris", 4
    )
    hat = join(tiers, finial).warp(lambda x, y, z: (x + 0.075 * y**3 - 0.1 * y, y, z)).rotate(z=3)
    m.add(
        lathe(foot, "stone").smooth(25),
        lathe([(radius, 0.3), (radius - 0.08, TURRET_WALL - 0.1)], "brick").smooth(25).shade(-0.1),
        lathe(collar, "stone").smooth(25),
        _turret_window().move(y=1.15, z=radius - 0.06).ring(4).rotate(y=45),
        hat.move(y=TURRET_WALL - 0.08),
    )


def _slate(width: float, length: float, colour: str) -> Shape:
    """Its clipped tail lies at the origin, lifted over the course below."""
    half = width / 2 - 0.006
    tail = [
        (-half, length),
        (-half, 0.06),
        (-half * 0.5, -0.03),
        (half * 0.5, -0.03),
        (half, 0.06),
        (half, length),
    ]

    def lift(y: float) -> float:
        return 0.055 - 0.05 * y / length

    edge = skin([in_space(tail), [(x, y, lift(y)) for x, y in tail]], colour).shade(-0.25)
    return (edge + patch(tail, colour).warp(lambda x, y, z: (x, y, lift(y)))).flat()


def _turret_window() -> Shape:
    outline = arch(0.42, 0.95, steps=4)
    return join(
        patch(outline, "lamp_shade").material("glowing_palette"),
        relief(outline, [(-0.09, -0.08), (-0.07, 0.06), (0, 0)], "stone", filled=False),
        box((0.04, 0.95, 0.03), "dark_wood", (0, 0.475, 0.01), bevel=0),
        box((0.42, 0.04, 0.02), "dark_wood", (0, 0.55, 0.01), bevel=0),
    )
