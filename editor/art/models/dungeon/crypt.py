"""The crypt's architecture. Each module runs along X, and faces the corridor with its foot on z=0."""

from models.house.fittings import chain
from models.kit import Model, Point2, Shape, arc, arch, board, join, lathe, model, patch, spline

from .bones import skull
from .stonework import AISLE, BACK, DOWN, facing, gravel, splayed, stack, stone, voussoirs, without

MIDDLE = -0.42
SPRING = 1.75


def _pointed(half_span: float, rise: float, steps: int) -> list[Point2]:
    """The underside of a pointed arch, with a short span at the top for the keystone."""
    curve = arc(1, 0, 62, steps)
    inset, top = 1 - curve[-1][0], curve[-1][1]
    right = [(half_span - (1 - x) / inset * (half_span - 0.13), SPRING + y / top * rise) for x, y in curve]
    return [*right, *((-x, y) for x, y in reversed(right))]


def _pier(x: float, seed: int, courses: int = 4) -> Shape:
    sizes = [(0.7, 0.4, 0.9), (0.56, 0.62, 0.7), (0.56, 0.6, 0.7), (0.7, 0.26, 0.86)]
    return stack(sizes[:courses], ["dark_stone", "stone", "stone", "stone"], (x, 0, MIDDLE), seed)


def _column() -> Shape:
    shaft = lathe([(0.36, 0.28), (0.25, 0.45), (0.22, 1.25), (0.28, 1.3), (0.4, 1.56)], "marble", segments=8)
    blocks = stone((0.8, 0.3, 0.8), "stone", (0, 0, 0), 3) + stone((0.9, 0.24, 0.8), "stone", (0, 1.54, 0), 4)
    return (shaft.shade(-0.2) + blocks).move(z=MIDDLE)


def _arch(x: float, seed: int) -> list[Shape]:
    return [
        each.move(x, 0, MIDDLE) for each in voussoirs(_pointed(1.06, 1.35, 3), 0.44, 0.56, ["stone"], seed)
    ]


@model()
def crypt_arcade(m: Model) -> None:
    m.occlusion = 0.5
    guard = stone((0.6, 0.55, 0.5), "stone", (0, 2.15, MIDDLE), 8) + skull(0.55).move(0, 2.68, MIDDLE + 0.05)
    m.add(splayed(join(_pier(-2.7, 1), _pier(2.7, 11), _column(), _arch(-1.4, 20), _arch(1.4, 30), guard)))


@model()
def crypt_ruin(m: Model) -> None:
    """One arch has fallen, which lets the camera and the torch into the aisle."""
    m.occlusion = 0.5
    standing = join(_pier(-2.7, 41), _pier(2.7, 51, 3), _column(), _arch(-1.4, 60), _arch(1.4, 70)[-2:])
    fallen = [
        stone((0.7, 0.4, 0.5), "stone", (0, 0, 0), 5, 12).rotate(y=turn).move(x, y, z)
        for x, y, z, turn in ((1.0, -0.04, -0.6, 25), (1.85, -0.04, -0.9, -35), (1.45, 0.28, -0.75, 70))
    ]
    links = chain(spline([(-2.45, 1.5, MIDDLE), (-1.4, 0.85, MIDDLE), (-0.3, 1.4, MIDDLE)]), 0.36, "iron")
    m.add(
        splayed(standing + links.shade(0.3)), join(fallen), gravel(5, (1.2, 0.6), "stone", 3).move(1.4, 0, -1)
    )


@model()
def crypt_parapet(m: Model) -> None:
    """Low, so that what stands behind it can be seen. The railings throw stripes of shadow."""
    m.occlusion = 0.5
    kerb = [
        stone((1.6, 0.4, 0.55), "dark_stone", (x, 0, MIDDLE), n).shade(0.2)
        for n, x in enumerate((-1.6, 0, 1.6))
    ]
    spear = lathe([(0.045, 0.3), (0.045, 1.15), (0.1, 1.2), (0, 1.48)], "iron", segments=4).smooth()
    bars = [spear.crooked(5, n).move(n * 0.52 - 2.08, 0, MIDDLE) for n in range(9) if n != 5]
    rail = board((-2.5, 0.92, MIDDLE - 0.04), (2.5, 1.02, MIDDLE + 0.04), "iron", bevel=0)
    finial = skull(0.5).move(2.7, 1.75, MIDDLE)
    m.add(splayed(join(kerb, join(bars, rail).shade(0.3), _pier(-2.7, 61, 3), _pier(2.7, 71), finial)))


def _niche(seed: int) -> Shape:
    ring = voussoirs(arc(0.62, 0, 180, 5, (0, 1.45)), 0.3, 0.5, ["stone"], seed)
    jamb = stone((0.3, 0.8, 0.5), "stone", (0.77, 0.68, 0), seed)
    return join(
        without(join(ring, jamb.mirrored(), stone((1.9, 0.7, 0.7), "stone", (0, 0, 0.05), seed)), BACK).move(
            z=0.15
        ),
        patch(arch(1.3, 1.45), "black", (0, 0.65, 0.22)),
        skull(0.5).rotate(y=seed * 9 - 30).move(0, 0.68, 0.34),
    )


@model()
def crypt_aisle(m: Model) -> None:
    """Twelve metres of back wall, and an arch across the aisle that faces the camera."""
    m.occlusion = 0.5
    coping = [stone((1.5, 0.3, 0.9), "stone", (x * 1.5 - 5.25, 2.3, -0.25), x, 4) for x in range(8)]
    wall = join(
        facing(-6, 6, (0, 0.8, 1.6, 2.32), 1.7, "stone", 1).shade(-0.12),
        without(board((-6, 0, -0.6), (6, 2.35, -0.02), "dark_stone", bevel=0), DOWN),
        coping,
        _niche(1).move(-3),
        _niche(6).move(3),
    )
    across = join(voussoirs(_pointed(1.45, 1.6, 4), 0.42, 0.55, ["stone"], 80))
    posts = _pier(0, 90).move(z=-MIDDLE).rotate(y=90).move(1.72).mirrored()
    m.add(splayed(wall.move(z=-AISLE) + (across + posts).rotate(y=90).move(z=-3.0)))
