"""Plaster and timber ceilings. Each hangs from the middle of a room of the size in its name."""

import random
from functools import partial

from models.house.carving import rectangle, relief
from models.kit import Model, Shape, circle, join, register, sweep

from .flats import INSET, face_down, layer, lining

# Roomy enough to hide the beams that every room has, across its shorter side at the quarters.
PLASTER_BEAM = [(-0.3, 0), (-0.2, -0.08), (-0.19, -0.29), (0.19, -0.29), (0.2, -0.08), (0.3, 0)]
OAK_BEAM = [(-0.21, 0), (-0.21, -0.31), (-0.15, -0.37), (0.15, -0.37), (0.21, -0.31), (0.21, 0)]


def plaster_beam(length: float) -> Shape:
    """Runs along X, with a gilt stripe beneath."""
    x = length / 2 - INSET
    beam = sweep([(-x, 0, 0), (x, 0, 0)], PLASTER_BEAM, "cream", up=(0, 1, 0)).flat()
    return beam + face_down(layer(rectangle(-x, -0.06, x, 0.06), "brass", 0.295))


def medallion(radius: float, colour: str) -> Shape:
    """A gilt wreath round a painted field, for a chandelier to hang from."""
    lobes = [(x * k, y * k) for (x, y), k in zip(circle(radius, 24), (1, 0.9) * 12, strict=True)]
    wreath = relief(lobes, [(0, 0.012), (0.08, 0.09), (0.2, 0.02)], "gold", filled=False).smooth()
    return face_down(wreath + layer(circle(radius * 0.88, 12), colour, 0.022))


def plaster(m: Model, width: int, depth: int) -> None:
    m.occlusion = 0
    m.add(lining(width, depth, "ceiling/plaster"), plaster_beam(width).move(z=depth / 4).mirrored("z"))


def rafters(m: Model, width: int, depth: int) -> None:
    chance = random.Random(width * depth)
    x, z = width / 2 - INSET, depth / 2 - INSET
    count = round(width / 0.9)
    section = rectangle(-0.07, -0.17, 0.07, 0)
    joists = join(
        sweep([(0, 0, -z), (chance.uniform(-0.12, 0.12), 0, z)], section, "dark_wood", up=(0, 1, 0))
        .move(width * ((n + 0.5) / count - 0.5))
        .shade(chance.uniform(-0.1, 0.15))
        for n in range(count)
    )
    beam = sweep([(-x, 0, 0), (x, 0, 0)], OAK_BEAM, "walnut", up=(0, 1, 0))
    knee = [(x + 0.05, -0.85, 0), (x - 0.35, -0.5, 0), (x - 1.0, -0.25, 0)]
    brace = sweep(knee, rectangle(-0.09, -0.11, 0.09, 0.11), "walnut").shade(0.1)
    m.occlusion = 0
    m.add(lining(width, depth, "floor/planks"), joists.smooth())
    m.add((beam + brace.mirrored()).smooth(100).move(z=depth / 4).mirrored("z"))


for builder, sizes in ((plaster, [(8, 8), (10, 10)]), (rafters, [(6, 8), (8, 8), (8, 10), (10, 10)])):
    for across, along in sizes:
        register(
            f"{builder.__name__}_{across}x{along}",
            builder.__name__.title(),
            partial(builder, width=across, depth=along),
        )
