"""Fallen masonry. Everyone walks through it, so it is low, and duller than any enemy."""

import random

from models.courtyard.paving import flag
from models.courtyard.runes import laid, line
from models.dungeon.stonework import DOWN, gravel, stone, without
from models.house.carving import rectangle
from models.kit import Model, Shape, arch, box, ellipsoid, extrude, join, lathe, model, patch
from models.reef.hollow import turned

from .growth import fern, turf

ASHLAR = "driftwood"


def sunk(shape: Shape) -> Shape:
    """Drops what would be underground."""
    return without(shape.warp(lambda x, y, z: (x, max(y, -0.02), z)), DOWN, 0.98)


def rubble(count: int, reach: float, seed: int) -> Shape:
    return gravel(count, (reach, reach * 0.6), ASHLAR, seed, 0.5)


@model()
def ruin_wall(m: Model) -> None:
    m.occlusion = 0.8
    for n, x in enumerate((-1.4, -0.46, 0.48, 1.42)):
        m.add(stone((0.92, 0.27, 0.6), ASHLAR, (x, -0.02, 0), n, 3).shade(-0.12))
    for n, (x, length) in enumerate(((-1.58, 0.52), (-0.86, 0.88), (0.9, 0.7))):
        m.add(stone((length, 0.25, 0.54), ASHLAR, (x, 0.23, 0), n + 5, 5))
    m.add(
        stone((0.6, 0.27, 0.9), ASHLAR, (-1.55, -0.02, 0.77), 9, 3).shade(-0.1),
        stone((0.7, 0.22, 0.5), ASHLAR, (0, -0.03, 0), 11, 9).rotate(y=35).move(0.5, 0, 0.9),
        rubble(5, 1.9, 3),
        turf(0.7, 4).move(-0.7, 0, 0.55),
        fern(0.55, 3, 5).move(1.7, 0, -0.45),
    )


@model()
def flagstones(m: Model) -> None:
    m.occlusion = 0
    chance = random.Random(7)
    rows = (" ## ", "### ", "####", " # #")
    for row, marks in enumerate(rows):
        for column in (n for n, mark in enumerate(marks) if mark == "#"):
            slab = flag(rectangle(-0.5, -0.45, 0.5, 0.45), row * 4 + column, 0.06).paint(ASHLAR).shade(-0.04)
            x, z = (column - 1.7 + 0.4 * (row % 2)) * 1.06, (row - 1.5) * 0.96
            m.add(slab.rotate(y=chance.uniform(-5, 5)).move(x, 0.02, z))
    crack = line([(-0.4, 0.3), (-0.1, 0.1), (0, -0.15), (0.3, -0.35)], 0.035, "black")
    m.add(laid(crack, 0.09).move(-0.2, 0, -0.48), laid(crack, 0.09).rotate(y=80).move(1.38, 0, 0.48))
    m.add(rubble(4, 2.2, 8), turf(0.5, 2).move(0.7, 0, 1.3), turf(0.4, 5).move(-1.5, 0, -1))


@model()
def fallen_column(m: Model) -> None:
    m.occlusion = 0.8

    def drum(length: float) -> Shape:
        half = length / 2
        profile = [(0.36, -half), (0.43, 0.06 - half), (0.43, half - 0.06), (0.36, half)]
        return sunk(lathe(profile, ASHLAR, segments=20, flutes=0.18).rotate(z=90).move(y=0.06)).smooth(45)

    m.add(
        drum(1.6).move(x=-1.0),
        drum(0.9).rotate(y=-20).move(0.42, 0, 0.15),
        stone((0.42, 0.5, 1.1), ASHLAR, (0, -0.04, 0), 4, 6).rotate(y=18).move(1.4, 0, 0.2),
        rubble(5, 1.8, 5),
        turf(0.7, 8).move(-0.9, 0, 0.5),
    )


@model()
def column_stump(m: Model) -> None:
    m.occlusion = 0.7
    shaft = lathe([(0.45, 0.2), (0.43, 0.5), (0, 0.5)], ASHLAR, segments=20, flutes=0.18)
    broken = shaft.warp(lambda x, y, z: (x, y + (0.3 * x if y > 0.4 else 0), z)).jitter(0.06, 2, 6)
    m.add(
        stone((1.25, 0.17, 1.25), ASHLAR, (0, -0.02, 0), 1, 1).shade(-0.15),
        turned([(0.58, 0.14), (0.57, 0.23), (0.4, 0.27)], ASHLAR, 12).shade(-0.1),
        without(broken, DOWN).smooth(40),
        turf(0.5, 3).move(-0.6, 0, 0.55),
        rubble(3, 1.1, 6),
    )


@model()
def statue_head(m: Model) -> None:
    """A king, staring at the sky."""
    m.occlusion = 0.8
    brow = box((0.44, 0.13, 0.2), ASHLAR, bevel=0.04).rotate(z=-10).move(0.27, 0.24, 0.52).smooth()
    eye = ellipsoid((0.17, 0.08, 0.05), "black", (0.28, 0.08, 0.55), 6).shade(-0.3)
    nose = (
        box((0.26, 0.42, 0.22), ASHLAR, (0, -0.03, 0.64), bevel=0.05)
        .taper(0.5)
        .rotate(x=-14, about=(0, 0, 0.6))
    )
    mouth = patch([(-0.26, -0.05), (0, 0), (0.26, -0.05), (0, 0.07)], "black", (0, -0.38, 0.6))
    point = lathe([(0.17, 0.6), (0, 1.1)], "brass", segments=4).move(z=0.55).ring(5, arc=170).rotate(y=-85)
    head = join(
        box((1.3, 1.45, 1.14), ASHLAR, bevel=0.24).taper(1, 0.8).smooth(),
        (brow.shade(0.15) + eye).mirrored(),
        nose.smooth().shade(0.2),
        mouth.move(z=-0.03),
        (turned([(0.68, 0.44), (0.76, 0.48), (0.74, 0.66), (0.5, 0.68)], "brass", 10) + point).shade(-0.45),
    )
    m.add(
        sunk(head.scale(1.25, 1.25, 1).rotate(x=-86, z=7).move(y=-0.16)),
        turf(0.8, 6).move(0.8, 0, 0.5),
        fern(0.6, 8, 5).move(-0.95, 0, 0.5),
    )


@model()
def graves(m: Model) -> None:
    m.occlusion = 0.7
    cross = line([(0, 0.15), (0, 0.5)], 0.06, "black") + line([(-0.1, 0.38), (0.1, 0.38)], 0.06, "black")
    tablet = extrude(arch(0.66, 0.62, steps=5), 0.16, "stone", bevel=0.035).smooth(60).shade(0.15)
    headstone = tablet + cross.move(z=0.085).mirrored("z")
    rood = box((0.17, 0.76, 0.15), "stone", (0, 0.38, 0), 0.03) + box(
        (0.58, 0.17, 0.14), "stone", (0, 0.5, 0), 0.03
    )
    kerb = flag(rectangle(-0.43, -0.65, 0.43, 0.65), 1, 0.06).paint(ASHLAR).move(y=0.02)
    plots = (
        (headstone, -1.15, 0.1, 8),
        (rood.smooth().shade(0.15), 0, -0.15, -3),
        (headstone, 1.2, 0.15, -12),
    )
    for n, (marker, x, z, yaw) in enumerate(plots):
        plot = stone((0.56, 0.13, 1.0), "soil", (0, 0, 0), n).shade(0.15) + kerb
        leaning = marker.scale(1.1, 1.4, 1).rotate(x=-12 - 7 * n, z=7 - 7 * n).move(0, -0.03, -0.52)
        m.add((plot.move(z=0.2) + leaning).rotate(y=yaw).move(x, 0, z))
    m.add(turf(0.55, 9).move(0.6, 0, -0.75), fern(0.5, 6, 5).move(-0.6, 0, -0.7), rubble(4, 1.5, 2))
