"""Where the lava breaks through. The rock is heaved up round it, and lit red from within."""

import math
import random
from collections.abc import Callable, Sequence

from models.dungeon.stonework import gravel, pebble
from models.kit import Model, Point2, Shape, join, model
from models.reef.hollow import turned

from .contours import lobed, scaled, slope

BASALT = "dark_stone"
RIFT = [
    (-2.7, 0.1), (-2.2, -0.1), (-1.8, -0.25), (-1.3, 0.15), (-0.9, 0.05), (-0.5, -0.2), (0.1, 0.22),
    (0.5, 0.12), (0.9, -0.14), (1.5, 0.2), (2.0, 0.06), (2.7, -0.25),
]  # fmt: skip
BRANCH = [(0, 0), (0.4, 0.14), (0.8, -0.1), (1.2, 0.12), (1.5, -0.02), (1.9, 0.15)]


def _seam(spine: Sequence[Point2], half: float) -> list[Point2]:
    """The outline of a jagged strip along X that is pointed at both ends."""
    swell = [half * math.sin(math.pi * (n + 0.2) / (len(spine) - 0.6)) ** 0.8 for n in range(len(spine))]
    sides = [[(x, z + side * k) for (x, z), k in zip(spine, swell, strict=True)] for side in (-1, 1)]
    return [*sides[0], *reversed(sides[1])]


def _crater(outline: Callable[[float], list[Point2]], crest: Sequence[float], level: float) -> Shape:
    """`outline` gives the shore at 1 and the middle at 0. `crest` has the rim's height at each point."""
    return join(
        slope(BASALT, (outline(1.75), -0.01, 0.22), (outline(1.22), crest, 0.7)).smooth(25),
        slope("red", (outline(1.22), crest, 0.3), (outline(0.96), level, 0.8)),
        slope("ember", (outline(1), level, 0), (outline(0.24), level, 0.8)),
        slope("flame", (outline(0.24), level, 0), (outline(0.01), level, 0.3)),
    )


def _vein(spine: Sequence[Point2], half: float) -> Shape:
    return join(
        slope("mahogany", (_seam(spine, half * 3), 0.012, 0.15), (_seam(spine, half), 0.024, 0.7)),
        slope("ember", (_seam(spine, half), 0.024, 0), (_seam(spine, 0.002), 0.024, 0.3)),
    )


def _veins(reach: float, headings: Sequence[float]) -> Shape:
    return join(
        _vein(BRANCH, 0.045).scale(0.62 + 0.19 * (n % 3), 1, (-1) ** n).move(x=reach).rotate(y=heading)
        for n, heading in enumerate(headings)
    )


def _bubble(radius: float) -> Shape:
    return turned([(radius, 0), (radius * 0.75, radius * 0.7), (0, radius)], "flame", 6).shade(-0.2)


@model()
def lava_fissure(m: Model) -> None:
    m.occlusion = 0
    uniform = random.Random(2).uniform
    crest = [0.07 + uniform(0.08, 0.36) * math.cos(x * 0.56) for x, _ in _seam(RIFT, 1)]
    m.add(_crater(lambda k: _seam(RIFT, 0.36 * k + 0.3 * max(k - 1, 0)), crest, 0.05))
    for x, heading in ((-1.4, 115), (-0.4, -70), (0.5, 62), (1.4, -48)):
        m.add(_veins(0.45, [heading]).scale(1.3, 1, 1.3).move(x=x))
    m.add(gravel(6, (2.2, 1.2), BASALT, 4))


@model()
def lava_pool(m: Model) -> None:
    m.occlusion = 0
    uniform = random.Random(3).uniform
    shore = lobed(1.1, 18, 3, 0.2)
    m.add(
        _crater(lambda k: scaled(shore, min(k, 0.45 + 0.62 * k)), [uniform(0.2, 0.48) for _ in shore], 0.06)
    )
    crust = ((-0.55, -0.3, 0.6), (0.25, -0.62, 0.36), (0.62, 0.25, 0.5), (-0.3, 0.62, 0.36))
    m.add(*(pebble(size, BASALT, x, z, n, 0.14).shade(-0.2) for n, (x, z, size) in enumerate(crust)))
    m.add(
        *(
            _bubble(size).move(x, 0.05, z)
            for x, z, size in ((0.1, 0, 0.2), (-0.7, 0.25, 0.1), (0.2, 0.6, 0.12))
        )
    )
    m.add(_veins(1.4, (10, 85, 160, 215, 290)))


@model()
def lava_vent(m: Model) -> None:
    """A spatter cone, knee high to the hero."""
    m.occlusion = 0
    uniform = random.Random(5).uniform
    shore = lobed(0.34, 11, 1, 0.2)
    crest = [uniform(0.5, 0.72) for _ in shore]
    m.add(_crater(lambda k: scaled(shore, k + 2.2 * max(k - 1.22, 0)), crest, 0.46))
    m.add(_bubble(0.13).move(y=0.46), _veins(0.7, (30, 140, 250)), gravel(5, (1.4, 1.3), BASALT, 2))
