"""Moss, ferns and mushrooms, in duller colours than any enemy wears."""

import random

from models.courtyard.runes import laid
from models.dungeon.bones import bone
from models.dungeon.stonework import gravel, rock
from models.kit import Model, Shape, circle, join, model, patch
from models.mire.plants import tuft
from models.reef.hollow import turned


def turf(radius: float, seed: int) -> Shape:
    """Overlapping cushions of moss."""
    uniform = random.Random(seed).uniform
    cushion = turned([(1, 0), (0.7, 0.13), (0, 0.2)], "leaf", 7)
    places = [(0.0, 0.0), *circle(radius * 0.6, 5 if radius > 0.75 else 3)]
    return join(
        cushion.scale(size, min(size * 1.6, 1), size)
        .rotate(y=uniform(0, 60))
        .move(x, 0.02, z)
        .shade(uniform(-0.5, -0.3))
        for x, z in places
        for size in [radius * uniform(0.32, 0.58)]
    ).rotate(y=seed * 50)


def fern(radius: float, seed: int, fronds: int = 6) -> Shape:
    """Each frond is a row of paired leaflets that arches over."""
    chance = random.Random(seed)
    pairs = ((0.15, 0.16), (0.2, 0.32), (0.18, 0.48), (0.13, 0.64))
    leaflets = join(
        patch([(0, foot), (width, foot + 0.19), (0, foot + 0.19)], "dark_leaf") for width, foot in pairs
    )
    tip = patch([(0.06, 0.83), (0, 1), (-0.06, 0.83)], "dark_leaf")
    blade = join(leaflets, leaflets.flipped().shade(-0.15), tip)
    frond = blade.warp(lambda x, y, z: (x, 1.2 * y - 0.9 * y * y, 0.1 - y)).smooth()
    return join(
        frond.scale(radius * chance.uniform(0.85, 1.15))
        .rotate(y=seed * 37 + 360 * n / fronds)
        .shade(chance.uniform(-0.12, 0.12))
        for n in range(fronds)
    )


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


@model()
def heath(m: Model) -> None:
    """Cheap cover for the ground between the landmarks."""
    m.occlusion = 0
    places = ((0, 0, 0.62), (0.55, 0.4, 0.42), (-1.3, 0.8, 0.5), (1.4, -0.9, 0.48), (-0.6, -1.3, 0.38))
    for n, (x, z, height) in enumerate(places):
        m.add(tuft(height, 6, "burlap" if n % 2 else "wicker", n).shade(-0.25).move(x, 0, z))
    m.add(bone(0.8).paint("cream").rotate(y=40).move(-0.7, 0.02, 0.1).shade(-0.25))
    m.add(gravel(3, (1.5, 1.5), "stone", 3, 0.4))
