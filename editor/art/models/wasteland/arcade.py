"""What still stands of the colony's cloisters. Everyone walks through it, so it is thin and open."""

import math

from models.dungeon.stonework import stone
from models.house.carving import rectangle
from models.kit import Model, Shape, arc, join, model, patch, sweep
from models.reef.hollow import sleeve, turned

from .growth import turf
from .ruins import ASHLAR, rubble

SPAN, SPRING = 2.6, 1.8


def _shaft(height: float) -> Shape:
    foot = [(0.38, 0), (0.36, 0.16), (0.2, 0.3)]
    return turned([*foot, (0.17, height)], ASHLAR, 6).shade(0.3)


def _pier() -> Shape:
    capital = turned([(0.2, -0.32), (0.42, -0.1), (0.42, 0.04), (0, 0.04)], ASHLAR, 4)
    return _shaft(SPRING - 0.2) + capital.smooth(40).rotate(y=45).move(y=SPRING).shade(0.25)


def _rib(stones: int) -> Shape:
    """Up to five make the right half of a pointed arch."""
    radius = SPAN * 0.72
    step = math.degrees(math.acos(1 - SPAN / 2 / radius)) / 5
    return join(
        sweep([(x, y, 0) for x, y in span], rectangle(-half, -half, half, half), ASHLAR).shade(
            0.3 - 0.2 * (n % 2)
        )
        for n in range(stones)
        for half in [0.17 + 0.03 * (n % 2)]
        for span in [arc(radius, step * n, step * (n + 1.06), 1, (SPAN / 2 - radius, SPRING))]
    )


def _ivy(height: float) -> Shape:
    stem = [(0.23 * math.cos(n * 1.3), height * n / 7, 0.23 * math.sin(n * 1.3)) for n in range(8)]
    leaf = patch([(0, 0), (0.17, 0.14), (0, 0.36), (-0.17, 0.14)], "leaf").rotate(x=-105).shade(-0.2)
    leaves = (leaf.rotate(y=-90 - 74 * n).at(point) for n, point in enumerate(stem) if n)
    return join(sleeve(stem, [0.04], "dark_leaf", 3), leaves)


@model()
def cloister_arch(m: Model) -> None:
    m.occlusion = 0.3
    m.add(
        (_pier().move(x=SPAN / 2) + _rib(5)).mirrored(),
        _ivy(1.9).move(x=-SPAN / 2),
        turf(0.6, 3).move(-SPAN / 2, 0, 0.2),
        stone((0.55, 0.22, 0.34), ASHLAR, (2.2, -0.02, 0.5), 3, 12).shade(-0.2),
        rubble(4, 1.9, 7),
    )
