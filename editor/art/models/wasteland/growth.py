"""Moss, ferns and mushrooms, in duller colours than any enemy wears."""

import random

from models.courtyard.growth import moss_patch
from models.courtyard.runes import laid
from models.dungeon.stonework import rock
from models.kit import Model, Shape, circle, join, model, patch
from models.reef.hollow import turned


def turf(radius: float, seed: int) -> Shape:
    return moss_patch(radius, seed).paint("leaf").shade(0.08).move(y=0.02)


def fern(radius: float, seed: int, fronds: int = 6) -> Shape:
    """Each frond is a chain of arrowheads that arches over."""
    chance = random.Random(seed)
    leaflets = join(
        patch([(-width, foot), (0, foot + 0.05), (width, foot), (0, foot + 0.42)], "dark_leaf").move(
            z=0.01 * n
        )
        for n, (width, foot) in enumerate(((0.17, 0.12), (0.19, 0.36), (0.13, 0.6)))
    )
    frond = leaflets.warp(lambda x, y, z: (x, z + 1.15 * y - 0.85 * y * y, -y))
    return join(
        frond.scale(radius * chance.uniform(0.8, 1.1))
        .rotate(y=seed * 37 + 360 * n / fronds)
        .shade(chance.uniform(-0.05, 0.3))
        for n in range(fronds)
    ).move(y=0.05)


@model()
def moss_mound(m: Model) -> None:
    m.occlusion = 0.4
    m.add(
        turf(1.3, 1).scale(1, 1.6, 1),
        turf(0.7, 2).move(1.4, 0, 0.6),
        rock((0.9, 0.42, 0.7), "dark_stone", (0.45, 0, -0.4), 3),
        rock((0.45, 0.3, 0.4), "dark_stone", (1.0, 0, -0.05), 4),
        fern(0.9, 1, 7).move(-0.5, 0.08, 0.1),
        fern(0.6, 2).move(1.3, 0.05, 0.7),
    )


@model()
def ferns(m: Model) -> None:
    m.occlusion = 0
    m.add(fern(0.95, 3, 7), fern(0.65, 4).move(1.1, 0, 0.5), fern(0.55, 5, 5).move(-0.8, 0, 0.8))


@model()
def toadstools(m: Model) -> None:
    m.occlusion = 0.3
    stalk = turned([(0.09, 0), (0.06, 0.24)], "linen", 5).shade(-0.2)
    cap = turned([(0, 0.2), (0.27, 0.19), (0.2, 0.3), (0, 0.35)], "walnut", 8).shade(0.1)
    spot = laid(patch(circle(0.036, 4), "lamp_shade"), 0).rotate(x=14).move(0, 0.33, 0.12).ring(3)
    m.add(turf(0.9, 12))
    places = ((0, 0, 1.3), (0.52, 0.25, 0.9), (-0.42, 0.35, 0.75), (0.35, -0.48, 0.7), (-0.6, -0.25, 0.55))
    for n, (x, z, size) in enumerate(places):
        m.add(join(stalk, cap, spot).scale(size).rotate(y=50 * n).crooked(10, n).move(x, 0.02, z))
