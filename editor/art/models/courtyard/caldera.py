"""The caldera: columns of basalt over fire. The floor's embers are thin, since red ground means danger."""

import itertools
import math
import random

import numpy as np

from models.dungeon.gems import faceted
from models.dungeon.stonework import pebble
from models.kit import Model, Point2, Shape, box, circle, join, lathe, model, patch, torus, tube
from models.reef.hollow import sleeve

from .faces import glare
from .fixtures import DEPTH, PILLAR_RADIUS, RIM_RADIUS, add_collider, band, plinth, pool, shaft
from .runes import hoop, laid, line, rune
from .tiling import (
    APRON_RADIUS,
    HALF,
    TILE,
    Plan,
    aprons,
    bed,
    clipped,
    drift,
    from_wells,
    middle,
    paver,
    stone_ring,
    wrapped,
)

BASALT = "iron"
COLUMNS, ROWS = 17, 20
SEAL_RADIUS = 3.6


def _cells() -> list[Plan]:
    """The Voronoi cells of a shaken honeycomb, which repeats with the tile."""
    shake = np.random.default_rng(2).uniform(-0.24, 0.24, (COLUMNS * ROWS, 2))
    grid = np.array([(column + row % 2 / 2, row) for column in range(COLUMNS) for row in range(ROWS)])
    seeds = (grid + shake) * (TILE / COLUMNS, TILE / ROWS) - HALF
    cells = []
    for seed in seeds:
        offsets = (seeds - seed + HALF) % TILE - HALF
        cell: Plan = circle(3, 4, seed.tolist())
        for offset in offsets[np.argsort(np.linalg.norm(offsets, axis=1))[1:13]]:
            cell = clipped(cell, (seed + offset * 0.49).tolist(), offset.tolist())
        cells.append(cell)
    return cells


def _seam(start: Point2, end: Point2) -> Shape:
    """A sliver of fire in the joint along a cell's edge."""
    sliver = patch([(0, 0), (0.5, -0.036), (1, 0), (0.5, 0.008)], "ember").scale(math.dist(start, end), 1, 1)
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return laid(sliver.rotate(z=heading).move(*start), -0.025).shade(-1)


def _causeway() -> Shape:
    chance = random.Random(6)
    stones = []
    for cell in _cells():
        centre = middle(cell)
        if math.hypot(*centre) < SEAL_RADIUS - 1.3:
            continue
        is_clear = from_wells(centre) > APRON_RADIUS + 1.2 and math.hypot(*centre) > SEAL_RADIUS + 1.2
        top = 0.035 if is_clear and drift(centre) > 0.25 else 0
        stones.append(paver(cell, BASALT, top, 0.1).shade(-0.62 + top + chance.uniform(-0.05, 0.05)))
        if is_clear and drift(centre) < -0.52:
            edges = itertools.pairwise([*cell, cell[0]])
            stones += [_seam(start, end) for start, end in edges if chance.random() < 0.3]
        elif is_clear and not top and chance.random() < 0.2:
            chips = (pebble(0.22 + 0.1 * n, BASALT, 0.32 * n - 0.3, 0.3 * (n % 2), n, 0.04) for n in range(3))
            stones.append(
                join(chips).rotate(y=chance.uniform(0, 360)).move(centre[0], 0, -centre[1]).shade(-0.25)
            )
    return wrapped(join(stones))


def _seal() -> Shape:
    ray = patch([(-0.3, 1.25), (0.3, 1.25), (0.22, 1.8), (-0.1, 2.45), (-0.08, 1.8)], "soil").ring(10, "z")
    signs = (rune(n, 0.36, 0.05, "copper").move(y=3.15).rotate(z=30 * n) for n in range(12))
    return join(
        stone_ring(2.7, SEAL_RADIUS, 12, BASALT, 0.03).shade(-0.54),
        laid(patch(circle(2.8, 24), BASALT), 0.012).shade(-0.62),
        laid(ray + patch(circle(0.85, 16), "soil"), 0.022).shade(-0.25),
        laid(join(signs, hoop(1.05, 0.06, "copper", 24)), 0.038).shade(-0.58),
    )


@model()
def caldera_floor(m: Model) -> None:
    m.occlusion = 0
    m.add(bed("black"), _causeway(), aprons(BASALT).shade(-0.54), _seal())


def _prism(radius: float, foot: float, top: float, seed: int) -> Shape:
    column = lathe([(radius, foot), (radius, top - 0.06), (radius - 0.05, top)], BASALT, segments=6)
    return column.flat().rotate(y=seed * 23).shade(random.Random(seed).uniform(-0.18, 0.05))


def _fire(size: float) -> Shape:
    spine = [(0, 0, 0), (0.06, 0.3, 0), (-0.06, 0.62, 0), (0.08, 1, 0)]
    tongue = tube(spine, [0.2, 0.3, 0.15, 0], "flame", 6, smooth=2)
    lick = tongue.paint("ember").scale(0.66).rotate(x=14).move(z=0.22)
    return (tongue + lick.ring(5).rotate(y=36)).scale(size)


@model()
def caldera_well(m: Model) -> None:
    m.occlusion = 0
    chance = random.Random(1)
    rim = (
        _prism(0.29, -0.1, chance.uniform(0.2, 0.55), n).move(z=2.02).rotate(y=360 * n / 26)
        for n in range(26)
    )
    crust = (
        pebble(0.45 + 0.14 * (n % 3), "black", 0, 0.85 + 0.3 * (n % 3), n).rotate(y=83 * n) for n in range(9)
    )
    m.add(join(rim), shaft(BASALT, "brick"), pool("ember", "flame"), join(crust).move(y=0.06 - DEPTH))
    m.add(torus(1.8, 0.035, "ember", (0, 0.02, 0), 26, 4))
    add_collider(m, RIM_RADIUS)


@model()
def caldera_pillar(m: Model) -> None:
    """A sheaf of basalt columns, with fire between them."""
    tops = (2.3, 2.75, 3.15, 3.3, 2.9, 2.05)
    sheaf = (_prism(0.24, 0.5, top, n).move(z=0.46).rotate(y=60 * n + 30) for n, top in enumerate(tops))
    core = lathe([(0.44, 1.2), (0.42, 2.2), (0.3, 2.9)], "ember", segments=6)
    spire = faceted(lathe([(0.24, 2.4), (0.3, 3.2), (0, 3.75)], "ember", segments=5)).shade(0.3)
    m.add(plinth(PILLAR_RADIUS, BASALT, 12).shade(-0.1), band("copper").shade(0.15), join(sheaf), core, spire)
    add_collider(m, PILLAR_RADIUS)


@model()
def caldera_pillar_2(m: Model) -> None:
    """A carved post under a brazier."""
    post = lathe([(0.62, 1.2), (0.5, 2.35)], BASALT, segments=8).flat().rotate(y=22.5)
    signs = (
        rune(n, 0.5, 0.07, "ember").rotate(x=-5.5).move(0, 1.75, 0.535).rotate(y=90 * n) for n in range(4)
    )
    bowl = lathe(
        [(0.45, 2.3), (0.74, 2.62), (0.76, 2.8), (0.62, 2.8), (0.55, 2.66)], BASALT, segments=12
    ).smooth(30)
    prong = sleeve([(0, 2.5, 0.6), (0, 2.85, 0.72), (0, 3.15, 0.6)], [0.09, 0.08, 0], "copper", 4).ring(6)
    coals = laid(patch(circle(0.58, 12), "ember"), 2.72).shade(-1)
    m.add(plinth(PILLAR_RADIUS, BASALT, 12).shade(-0.1), band("copper").shade(0.15), post, join(signs))
    m.add(bowl, prong, coals, _fire(1).move(y=2.7))
    add_collider(m, PILLAR_RADIUS)


def _idol() -> Shape:
    """A horned head about the origin, whose mouth is a furnace."""
    skull = box((1.9, 2.0, 1.6), "dark_stone", bevel=0.28).taper(0.92)
    brow = box((0.9, 0.26, 0.4), BASALT, bevel=0.07).rotate(z=18).move(0.43, 0.62, 0.76)
    nose = box((0.4, 0.6, 0.4), "dark_stone", (0, 0.1, 0.82), 0.08).taper(0.5)
    horn = tube(
        [(0.7, 0.6, 0), (1.2, 0.85, 0.05), (1.3, 1.35, 0.2), (1.0, 1.85, 0.35)],
        [0.32, 0.24, 0.16, 0],
        "copper",
        6,
        2,
    )
    maw = box((1.3, 0.56, 0.1), "ember", (0, -0.52, 0.78), 0.03) + box(
        (0.8, 0.22, 0.1), "flame", (0, -0.6, 0.8), 0.03
    )
    jaw = box((1.7, 0.34, 0.8), BASALT, (0, -0.92, 0.7), 0.1)
    tusk = lathe([(0.14, 0), (0, 0.6)], "cream", (0.6, -0.78, 0.95), 5)
    tooth = box((0.2, 0.2, 0.12), "cream", (0.13, -0.3, 0.85), 0.03).row(2, (0.25, 0, 0))
    crack = line([(0.8, -0.1), (0.62, -0.02), (0.5, -0.14)], 0.04, "ember").move(z=0.79)
    crater = lathe([(0.66, 0.95), (0.6, 1.2), (0.48, 1.2), (0.45, 1.05)], BASALT, segments=8).flat()
    side = join(brow, horn, tusk, tooth, crack, glare(0.24, "flame").move(0.44, 0.3, 0.79))
    return join(skull, nose.shade(0.15), maw, jaw, crater, side.mirrored())


@model()
def caldera_monument(m: Model) -> None:
    """The mountain's idol, on a stack of basalt."""
    stack = (_prism(0.34, 0, 0.7 + 0.2 * (n * 5 % 4), n).move(z=1.16).rotate(y=30 * n) for n in range(12))
    core = lathe([(1.12, 0), (1.05, 0.75)], "ember", segments=12) + _prism(0.95, 0.7, 2, 0)
    m.add(join(stack), core, _idol().rotate(x=-18).move(0, 2.45, 0.05), _fire(1.5).move(0, 3.5, -0.3))
    add_collider(m, 1.5)
