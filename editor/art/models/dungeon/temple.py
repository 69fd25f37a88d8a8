"""The temple's architecture. Each module runs along X, and faces the corridor, whose edge is z=0."""

import math
import random
from collections.abc import Sequence

from models.house.carving import rectangle
from models.kit import (
    Model,
    Point,
    Point2,
    Shape,
    arc,
    board,
    extrude,
    join,
    lathe,
    model,
    patch,
    symmetric,
    tube,
)

from .overlay import overlay
from .stonework import AISLE, BACK, DOWN, facing, splayed, stone, voussoirs, without

SAND, PALE = "sandstone", "cream"
TOP = 3.1


def root(path: Sequence[Point], thickness: float) -> Shape:
    return (
        tube(path, [thickness, thickness * 0.75, thickness * 0.55, 0.02], "soil", 4, 2).smooth().shade(0.35)
    )


def drum(height: float) -> Shape:
    """A length of fluted shaft, standing on the origin."""
    return lathe([(0.54, 0), (0.5, height)], SAND, segments=16, flutes=0.14).smooth(80).shade(0.1)


def _base(seed: int) -> Shape:
    return stone((1.3, 0.32, 1.3), SAND, (0, 0, 0), seed, 1)


def _column(seed: int) -> Shape:
    collar = lathe([(0.52, 1.14), (0.56, 1.2), (0.5, 1.3)], "brass", segments=8).smooth()
    bell = lathe([(0.44, 1.28), (0.5, 1.5), (0.7, 1.72)], PALE, segments=8).shade(-0.15)
    abacus = stone((1.2, 0.28, 1.2), SAND, (0, 1.7, 0), seed + 1)
    return join(_base(seed), without(join(drum(0.88).move(y=0.28), collar, bell), DOWN, 0.95), abacus)


def _mask(size: float) -> Shape:
    """A gilded face. Scenery keeps clear of suns, stars and the other glyphs."""
    plate = extrude(
        symmetric([(0.25, -0.55), (0.42, -0.1), (0.42, 0.3), (0.55, 0.5)]), 0.16, "brass", bevel=0.05
    )
    eye = patch(rectangle(0.08, 0.05, 0.3, 0.2), "black", (0, 0, 0.09))
    mouth = patch(rectangle(-0.16, -0.36, 0.16, -0.22), "black", (0, 0, 0.09))
    return join(plate.smooth().shade(0.1), eye.mirrored(), mouth).scale(size)


def _ivy(x: float, drop: float, seed: int) -> Shape:
    """Hangs from the top of the wall, narrowing as it falls."""
    chance = random.Random(seed)
    leaf = patch([(0, 0.12), (-0.2, -0.05), (0, -0.34), (0.2, -0.05)], "dark_leaf")
    return join(
        leaf.rotate(x=-25, z=chance.uniform(-40, 40))
        .shade(chance.uniform(-0.3, 0.05))
        .move(x + chance.uniform(-0.75, 0.75) * (1 - fall), TOP + 0.3 - drop * fall, 0.5 - 0.12 * fall)
        for fall in ((n / 22) ** 1.5 for n in range(22))
    )


def _wall(seed: int, *details: Shape) -> Shape:
    """Six metres of wall, green where the water has stood, under a gilded frieze."""
    tide = facing(-3, 3, (0, 0.8), 2.0, "dark_leaf", seed).shade(-0.2)
    courses = facing(-3, 3, (0.8, 1.65, 2.5), 2.0, "verdigris", seed + 1).shade(-0.2)
    core = without(board((-3, 0, -3), (3, TOP, -0.02), "black", bevel=0), DOWN)
    frieze = patch(rectangle(-3, 2.5, 3, TOP), "teal", (0, 0, 0.1)).shade(-0.45)
    steps = [
        (-0.4, 0),
        (0.4, 0),
        (0.4, 0.15),
        (0.2, 0.15),
        (0.2, 0.36),
        (-0.2, 0.36),
        (-0.2, 0.15),
        (-0.4, 0.15),
    ]
    teeth = patch(steps, "brass", (-2.5, 2.6, 0.13)).shade(0.2).row(6, (1, 0, 0))
    fillet = without(board((-3, 2.44, 0), (3, 2.56, 0.26), "brass", bevel=0), BACK)
    coping = [stone((2.0, 0.26, 0.8), SAND, (x, TOP, -0.1), seed + x, 0.6).shade(-0.15) for x in (-2, 0, 2)]
    return splayed(join(tide, courses, core, frieze, teeth, fillet, coping, *details).move(z=-AISLE))


@model()
def temple_arcade(m: Model) -> None:
    """A flooded doorway."""
    m.occlusion = 0.5
    curve = arc(0.9, 0, 180, 7, (0, 1.2))
    ring = join(voussoirs(curve, 0.36, 0.3, [PALE, SAND], 10))
    jamb = stone((0.38, 1.22, 0.32), SAND, (1.08, 0, 0), 1, 0.5)
    hollow = patch([(0.92, 0), *curve, (-0.92, 0)], "black").shade(-1)
    door = (without(ring + jamb.mirrored(), BACK).shade(-0.15) + hollow).move(z=0.28)
    m.add(_wall(1, door, _mask(0.7).move(0, 2.6, 0.55), _ivy(2.1, 2.4, 1)))


@model()
def temple_ruin(m: Model) -> None:
    """Roots have come through, and a column lies in the water."""
    m.occlusion = 0.5
    creeper = root(
        [(-1, 3.4, -0.2), (-1.2, 2.9, 0.45), (-0.6, 1.5, 0.35), (-1.1, 0.3, 0.5), (-1.9, 0, 1.3)], 0.22
    )
    fallen = drum(1.3).rotate(z=80).rotate(y=-25).move(2.5, 0.12, -1.3)
    m.add(_wall(4, creeper, _ivy(-1.9, 2.0, 2), _ivy(0.9, 2.7, 3)), fallen)


@model()
def temple_parapet(m: Model) -> None:
    """Two gilded faces look over a broken balustrade."""
    m.occlusion = 0.5
    baluster = lathe([(0.17, 0), (0.1, 0.1), (0.2, 0.26), (0.1, 0.55)], SAND, segments=6).smooth()
    rail = stone((2.3, 0.16, 0.4), SAND, (-0.9, 0.54, 0), 3, 1)
    balusters = join(baluster.move(x) for x in (-1.7, -0.9, -0.1, 1.5))
    m.add(_wall(7, _mask(1.15).move(1.5, 1.55, 0.3).mirrored(), _ivy(0, 1.9, 4)))
    m.add((rail + balusters).shade(-0.1).move(0, 0.15, -0.3))


@model()
def temple_aisle(m: Model) -> None:
    """Twelve metres of kerb, and a corbelled gate across the aisle that faces the camera."""
    m.occlusion = 0.5
    kerb = [
        stone((1.5, 0.2, 0.5), SAND, (n * 1.5 - 5.25, -0.02, -0.3), n, 1.5).shade(-0.25) for n in range(8)
    ]
    courses = [(0.6, 1.0, 1.1, 0), (0.54, 0.95, 1.1, 0.97), (0.9, 0.45, 0.98, 1.9)]
    side = join(stone((w, h, 0.65), SAND, (x, y, 0), n, 1) for n, (w, h, x, y) in enumerate(courses))
    gate = join(
        side.mirrored().shade(-0.1),
        stone((2.5, 0.6, 0.75), SAND, (0, 2.32, 0), 7, 1),
        stone((2.7, 0.14, 0.9), "brass", (0, 2.9, 0), 8, 0),
        _mask(0.7).move(0, 2.55, 0.42).mirrored("z"),
    )
    pad = patch([(0, 0), *arc(0.3, 20, 340, 6)], "dark_leaf").rotate(x=-90)
    spots = (
        (-5.2, -1.2, 1.1),
        (-4.7, -1.7, 0.8),
        (-1.3, -1, 1),
        (1.1, -1.2, 1.2),
        (1.6, -0.9, 0.7),
        (4.4, -1, 1),
    )
    pads = [pad.scale(size).rotate(y=x * 90).move(x, 0.03, z) for x, z, size in spots]
    column = _column(1).scale(0.8, 1, 0.8).move(5.5, 0, -0.6)
    m.add(join(kerb, pads), splayed(gate.rotate(y=90).move(z=-1.5) + column))


@model()
def temple_flood(m: Model) -> None:
    """Covers a whole piece. Its ends are alike, either way round, so that the shores meet."""

    def wash(x: float, z: float) -> Point2:
        inlets = 1.5 * math.sin(z * math.tau / 12) + (1.0 if x < 0 else 0.5) * math.sin(
            z * math.tau / 24 + math.pi / 2
        )
        shore = 4.2 - inlets * (1 if x < 0 else 0.7) + 0.5 * math.sin(z * math.tau / 4)
        return 0.45 + (abs(x) - shore) * 0.17, 0

    m.add(overlay(18, 12, 1.2, "temple", wash))
