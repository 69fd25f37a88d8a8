"""The temple's architecture. Each module runs along X, and faces the corridor with its foot on z=0."""

from collections.abc import Sequence

from models.house.carving import rectangle
from models.kit import Model, Point, Shape, arc, board, extrude, join, lathe, model, patch, symmetric, tube

from .stonework import AISLE, BACK, DOWN, facing, gravel, splayed, stone, voussoirs, without

SAND, PALE = "sandstone", "cream"
MIDDLE = -0.65
SPRING = 1.95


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
    collar = lathe([(0.52, 1.14), (0.56, 1.2), (0.5, 1.3)], "driftwood", segments=8).smooth()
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
    return join(plate.smooth().shade(-0.2), eye.mirrored(), mouth).scale(size)


def _arch(seed: int) -> list[Shape]:
    curve = [(x, SPRING + y * 0.8) for x, y in arc(1.9, 0, 180, 9)]
    return [each.move(z=MIDDLE) for each in voussoirs(curve, 0.48, 0.6, [PALE, SAND], seed)]


@model()
def temple_arcade(m: Model) -> None:
    m.occlusion = 0.5
    columns = _column(1).move(-2.3, 0, MIDDLE) + _column(5).move(2.3, 0, MIDDLE)
    creeper = root(
        [
            (0.9, 3.9, -0.8),
            (1.5, 3.1, -0.25),
            (2.1, 2.2, -0.1),
            (1.75, 1.2, -0.3),
            (2.1, 0.35, -0.05),
            (1.2, 0.03, -0.2),
        ],
        0.15,
    )
    m.add(splayed(join(columns, _arch(10), _mask(0.6).move(0, 3.75, MIDDLE + 0.44), creeper)))


@model()
def temple_ruin(m: Model) -> None:
    """One column is a stump, and has brought the arch down."""
    m.occlusion = 0.5
    stump = (_base(3) + drum(0.8).warp(lambda x, y, z: (x, y * (1 + x * 0.6), z)).move(y=0.28)).move(
        2.3, 0, MIDDLE
    )
    standing = join(_column(8).move(-2.3, 0, MIDDLE), _arch(20)[-4:], stump)
    fallen = [
        drum(1.1).rotate(z=90).rotate(y=-30).move(1.3, 0.48, -0.95),
        stone((0.8, 0.5, 0.65), PALE, (0, 0, 0), 2, 12).rotate(y=30).move(-0.7, -0.05, -0.7).shade(-0.15),
    ]
    creeper = root(
        [
            (-1.3, 3.6, -0.7),
            (-2.0, 2.7, -0.3),
            (-2.5, 1.9, -0.05),
            (-2.0, 1.0, -0.15),
            (-1.5, 0.1, -0.3),
            (-0.6, 0.03, -0.15),
        ],
        0.16,
    )
    m.add(splayed(standing + creeper), join(fallen), gravel(6, (1.5, 0.6), SAND, 6).move(z=-1))


@model()
def temple_parapet(m: Model) -> None:
    """Low, so that what stands behind it can be seen."""
    m.occlusion = 0.5
    baluster = lathe([(0.2, 0), (0.12, 0.12), (0.24, 0.36), (0.11, 0.8)], SAND, segments=6).smooth()
    bud = lathe([(0.2, 0), (0.36, 0.24), (0.26, 0.5), (0, 0.72)], SAND, segments=7).smooth()
    post = join(
        stone((0.9, 1.0, 0.9), SAND, (0, 0, 0), 1),
        stone((1.1, 0.24, 1.1), PALE, (0, 0.97, 0), 2),
        bud.move(y=1.18),
    )
    rails = stone((2.3, 0.22, 0.5), PALE, (-0.9, 0.78, 0), 3).shade(-0.15) + stone(
        (0.9, 0.22, 0.5), PALE, (1.6, 0.78, 0), 4
    ).shade(-0.15)
    balusters = join(baluster.move(x) for x in (-1.5, -0.75, 0, 1.5))
    m.add(
        join(post.move(2.42).mirrored(), rails, balusters).move(z=-0.58),
        gravel(4, (0.6, 0.4), SAND, 2, 0.6).move(0.7, 0, -0.6),
    )


@model()
def temple_aisle(m: Model) -> None:
    """Twelve metres of back wall, and a corbelled gate across the aisle that faces the camera."""
    m.occlusion = 0.5
    merlons = [stone((1.2, 0.5, 0.8), PALE, (n * 2 - 5, 2.15, -0.2), n, 3).shade(-0.15) for n in range(6)]
    wall = join(
        facing(-6, 6, (0, 0.9, 1.7), 2.0, SAND, 4),
        without(board((-6, 0, -0.6), (6, 2.18, -0.02), SAND, bevel=0), DOWN).shade(-0.3),
        without(board((-5.75, 1.78, 0), (-5.25, 2.1, 0.14), PALE, bevel=0), BACK).row(12, (1, 0, 0)),
        merlons,
        root(
            [(-3, 2.5, -0.3), (-3.2, 2.1, 0.25), (-2.6, 1.1, 0.3), (-3.1, 0.15, 0.5), (-3.9, 0.03, 1.5)], 0.22
        ),
        root([(4, 2.5, -0.3), (3.9, 2.1, 0.25), (4.4, 1.2, 0.3), (3.8, 0.15, 0.5), (3.4, 0.03, 1.3)], 0.2),
    )
    courses = [(0.7, 1.0, 1.5, 0), (0.62, 0.95, 1.5, 0.97), (1.0, 0.45, 1.35, 1.9), (1.15, 0.45, 1.0, 2.32)]
    side = join(stone((w, h, 0.65), SAND, (x, y, 0), n) for n, (w, h, x, y) in enumerate(courses))
    gate = join(
        side.mirrored(),
        stone((2.2, 0.6, 0.75), PALE, (0, 2.74, 0), 7),
        _mask(0.62).move(0, 3.05, 0.4).mirrored("z"),
    )
    m.add(splayed(wall.move(z=-AISLE) + gate.rotate(y=90).move(z=-3.15)))
