"""The cloister: cool stone under moss and ivy."""

import itertools
import math
import random

from models.house.carving import rectangle
from models.kit import (
    Model,
    Shape,
    arc,
    circle,
    ellipsoid,
    join,
    lathe,
    model,
    patch,
    symmetric,
    torus,
    tube,
)

from .fixtures import DEPTH, PILLAR_RADIUS, RIM_RADIUS, add_collider, band, coping, plinth, pool, shaft
from .growth import moss_patch
from .runes import crescent, hoop, laid
from .tiling import (
    APRON_RADIUS,
    HALF,
    TILE,
    aprons,
    bed,
    drift,
    from_wells,
    middle,
    paver,
    slab,
    stone_ring,
    wrapped,
)

SLATE = "verdigris"
CELLS = 24
IVY = symmetric([(0, -0.5), (0.25, -0.15), (0.52, 0), (0.38, 0.4), (0, 0.3)])


def _flagstones() -> Shape:
    """Random ashlar, which leaves room for two walks that cross at the middle."""
    chance, side = random.Random(3), TILE / CELLS
    lanes = [n for n in range(CELLS) if n not in (CELLS // 2 - 1, CELLS // 2)]
    free = set(itertools.product(lanes, lanes))
    stones = []
    for column, row in sorted(free):
        for wide, deep in [*chance.sample([(2, 1), (1, 2), (2, 2), (1, 1)], 2), (1, 1)]:
            cells = set(itertools.product(range(column, column + wide), range(row, row + deep)))
            if cells <= free:
                free -= cells
                x, y = column * side - HALF, row * side - HALF
                plan = rectangle(x + 0.02, y + 0.02, x + wide * side - 0.02, y + deep * side - 0.02)
                worn = [(u + chance.uniform(-0.03, 0.03), v + chance.uniform(-0.03, 0.03)) for u, v in plan]
                shade = -0.74 + 0.035 * drift(middle(plan)) + chance.uniform(-0.025, 0.025)
                stones.append(paver(worn, SLATE).shade(shade))
    return join(stones)


def _walks() -> Shape:
    half = TILE / CELLS
    stones = []
    for n in range(6):
        near = 4 + 2 * n
        kerb = slab(rectangle(1, near, half, near + 2), "iron", 0.035, 0.05).shade(-0.38)
        corner = slab([(0, near), (1, near), (1, near + 1)], SLATE, 0.015).shade(-0.79)
        corners = corner + corner.rotate(y=180, about=(0.5, 0, -near - 1)).flipped().move(x=1)
        diamond = slab([(0, near), (1, near + 1), (0, near + 2), (-1, near + 1)], "iron", 0.015)
        stones += [(kerb + corners).mirrored(), diamond.shade(-0.42)]
    return join(stones).ring(4)


def _rose() -> Shape:
    """A rose window in stone, where the walks meet."""
    petal = patch([(0, 0.95), *arc(0.62, -25, 205, 7, (0, 2.45))], "teal").ring(8, "z")
    return join(
        stone_ring(3.5, 4.5, 20, "iron", 0.036).shade(-0.4),
        laid(patch(circle(3.6, 32), SLATE), 0.02).shade(-0.76),
        laid(petal, 0.028).shade(-0.64),
        laid(hoop(0.8, 0.1, SLATE, 20) + crescent(0.5, SLATE) + hoop(3.28, 0.07, SLATE), 0.028).shade(-0.5),
    )


def _overgrowth() -> Shape:
    chance = random.Random(8)
    growth = []
    for n in range(420):
        x, y = chance.uniform(-HALF, HALF), chance.uniform(-HALF, HALF)
        radius = chance.uniform(0.25, 0.85)
        if drift((x, y), 1) < 0.42 or from_wells((x, y)) < APRON_RADIUS or math.hypot(x, y) < 5:
            continue
        cushion = moss_patch(radius, n).scale(1, 0.22 + 0.1 * chance.random(), 1).shade(-0.18)
        leaf = laid(patch(IVY, "teal").scale(0.26).move(y=-0.17), 0.04).ring(3).shade(-0.5)
        growth.append((cushion if n % 3 else cushion + leaf).rotate(y=n * 47).move(x, 0, -y))
    return join(growth)


@model()
def cloister_floor(m: Model) -> None:
    m.occlusion = 0
    m.add(bed("dark_leaf").shade(-1), aprons("iron").shade(-0.4), _walks(), _rose())
    m.add(wrapped(_flagstones() + _overgrowth()))


def _ivy(radius: float, foot: float, top: float, turns: float, seed: int) -> Shape:
    """Winds up a column."""
    chance, count = random.Random(seed), 16
    places = [
        (foot + (top - foot) * n / count, seed * 70 + 360 * turns * n / count) for n in range(count + 1)
    ]
    stem = [
        (radius * math.sin(math.radians(turn)), y, radius * math.cos(math.radians(turn)))
        for y, turn in places
    ]
    leaves = (
        patch(IVY, "dark_leaf")
        .scale(chance.uniform(0.28, 0.4))
        .rotate(z=chance.uniform(-50, 50))
        .rotate(x=-32)
        .move(0, y + chance.uniform(-0.1, 0.1), radius + 0.07)
        .rotate(y=turn)
        .shade(chance.uniform(0, 0.35))
        for y, turn in places
    )
    return join(tube(stem, 0.035, "dark_leaf", 3), leaves)


def _moss(radius: float, seed: int) -> Shape:
    return moss_patch(radius, seed).shade(0.3)


@model()
def cloister_well(m: Model) -> None:
    m.occlusion = 0
    pad = laid(patch([(0, 0), *arc(0.3, 20, 340, 7)], "dark_leaf"), 0.1 - DEPTH)
    m.add(coping("stone", 12, 0.38).shade(-0.25), shaft("dark_stone", "teal"), pool("teal", "ectoplasm"))
    m.add(*(pad.move(z=0.8 + 0.25 * (n % 3)).rotate(y=77 * n) for n in range(5)))
    for n, turn in enumerate((20, 130, 175, 265)):
        trail = (
            patch(IVY, "dark_leaf")
            .scale(0.36 - 0.04 * k)
            .rotate(x=-25, y=180)
            .move(0.1 * (-1) ** k, 0.25 - 0.26 * k, 1.7)
            for k in range(3 + n % 3)
        )
        m.add(join(_moss(0.24, n).scale(2, 0.8, 1).move(0, 0.36, 2.04), trail).rotate(y=turn))
    add_collider(m, RIM_RADIUS)


@model()
def cloister_pillar(m: Model) -> None:
    """It is whole, and carries a basin of moonlit water."""
    column = lathe([(0.62, 1.2), (0.53, 2.8)], "stone", segments=24, flutes=0.14).smooth(25)
    bell = [(0.6, 2.72), (0.62, 2.82), (0.54, 2.9), (0.78, 3.25), (0.78, 3.42), (0.6, 3.42), (0.54, 3.3)]
    leaf = ellipsoid((0.17, 0.26, 0.08), "stone", segments=6).rotate(x=30).move(0, 3.05, 0.63).ring(8)
    water = laid(patch(circle(0.58, 12), "teal"), 0.01).shade(-0.3) + laid(crescent(0.3, "ectoplasm"), 0.02)
    m.add(
        plinth(PILLAR_RADIUS, "dark_stone", 12), band("silver"), column.shade(-0.1), leaf, water.move(y=3.33)
    )
    m.add(lathe(bell, "stone", segments=16).smooth(30).shade(-0.1), _ivy(0.59, 1.35, 2.75, 1.2, 1))
    m.add(_moss(0.2, 4).scale(1.6, 1, 0.7).move(0, 3.41, 0.64).rotate(y=-50))
    add_collider(m, PILLAR_RADIUS)


@model()
def cloister_pillar_2(m: Model) -> None:
    """It is broken, and toadstools have taken the break."""
    drums = (
        lathe(
            [(0.56, y), (0.62, y + 0.06), (0.62, y + 0.56), (0.56, y + 0.62)], "stone", segments=12
        ).crooked(2.5, n)
        for n, y in enumerate((1.2, 1.82))
    )
    jags = (
        lathe([(0.6, 2.42), (0.58, top)], "stone", segments=spread // 30, arc=spread).rotate(y=turn)
        for top, spread, turn in ((2.75, 210, 170), (3.15, 120, 200))
    )
    cap = lathe([(0.05, 0), (0.05, 0.26), (0.24, 0.24), (0.17, 0.38), (0, 0.43)], "ectoplasm", segments=8)
    caps = ((0.22, 2.45, 0.28, 1.1), (-0.25, 2.45, 0.36, 0.7), (-0.3, 2.72, -0.02, 0.6))
    m.add(plinth(PILLAR_RADIUS, "dark_stone", 12), band("silver"), join(drums, jags).smooth(25).shade(-0.12))
    m.add(
        _moss(0.52, 2).move(0, 2.45, 0.08),
        _moss(0.26, 5).move(-0.1, 3.14, -0.3),
        _ivy(0.62, 1.35, 2.4, 0.8, 4),
    )
    m.add(
        *(cap.scale(size).crooked(14, n).move(x, y, z).shade(-0.5) for n, (x, y, z, size) in enumerate(caps))
    )
    add_collider(m, PILLAR_RADIUS)


def _owl() -> Shape:
    """Stands on the origin, and looks up at the camera."""
    eye = join(
        ellipsoid((0.4, 0.4, 0.12), "marble", segments=12),
        torus(0.25, 0.035, "dark_stone", segments=12, sides=4).rotate(x=90).move(z=0.11),
        patch(circle(0.24, 12), "ectoplasm", (0, 0, 0.13)),
        patch(circle(0.12, 10), "pupil", (-0.02, 0, 0.14)),
    )
    brow = tube(
        [(0, 0.12, 0.76), (0.35, 0.42, 0.6), (0.7, 0.6, 0.3), (0.95, 0.95, 0.1)],
        [0.06, 0.13, 0.17, 0],
        "stone",
    )
    beak = lathe([(0.14, 0), (0, 0.42)], "brass", segments=4).rotate(x=140).move(0, -0.02, 0.68)
    head = join(
        ellipsoid((0.88, 0.68, 0.72), "stone", segments=14),
        (eye.rotate(y=18).move(0.36, 0, 0.6) + brow).mirrored(),
        beak,
    )
    feather = ellipsoid((0.16, 0.22, 0.06), "marble", segments=6).rotate(x=-18)
    breast = (
        feather.move(0, y, reach).ring(count, arc=20 * (count - 1)).rotate(y=-10 * (count - 1))
        for y, reach, count in ((0.65, 0.86, 3), (0.95, 0.92, 4), (1.25, 0.87, 3))
    )
    wing = join(
        ellipsoid((0.24, 0.95 - 0.12 * n, 0.36), "dark_stone", (0.86, 0.95 + 0.1 * n, 0.26 * n - 0.38), 8)
        for n in range(3)
    )
    talons = ellipsoid((0.09, 0.1, 0.24), "brass", (0.2, 0.08, 0.62), 6).row(3, (0.16, 0, 0))
    return join(
        ellipsoid((0.95, 1.12, 0.88), "stone", (0, 1.0, 0), 14),
        breast,
        (wing.shade(0.25) + talons).mirrored(),
        head.rotate(x=-24).move(0, 2.2, 0.08),
    )


@model()
def cloister_monument(m: Model) -> None:
    """The owl that keeps the cloister."""
    drum = lathe(
        [(1.15, 0.6), (1.1, 1.45), (1.3, 1.6), (1.3, 1.78), (1.2, 1.85)], "stone", segments=16
    ).smooth(20)
    moon = crescent(0.24, "ectoplasm").move(0, 1.02, 1.15).ring(8)
    m.add(
        plinth(1.5, "dark_stone", 16),
        drum.shade(-0.2),
        moon,
        _owl().move(y=1.82),
        _ivy(1.18, 0.7, 1.6, 0.4, 1),
    )
    m.add(
        _moss(0.36, 1).move(-0.8, 1.84, 0.45),
        _moss(0.3, 2).move(0.85, 1.84, -0.4),
        _moss(0.3, 7).move(0.1, 4.64, -0.1),
    )
    add_collider(m, 1.5)
