"""The deep snow that slows whoever wades in. It is soft and low, so that nobody takes it for an obstacle."""

import math

from models.courtyard.runes import laid
from models.kit import Model, Point2, Shape, circle, join, model, patch
from models.mire.plants import tuft
from models.wasteland.arms import sword
from models.wasteland.contours import lobed, scaled, slope

from .armour import helm
from .snow import GRASS, SNOW

RADIUS = 2.5
DEPTH = 0.2


def _billows(radius: float, count: int, seed: int) -> list[Point2]:
    """A cloud's outline."""

    def dip(turn: float) -> float:
        return 1 - abs(math.sin(count / 2 * turn + 0.8 * math.sin(3 * turn + seed)))

    plan = lobed(radius, count * 5, seed, 0.06)
    return [(x * k, z * k) for x, z in plan for k in [1.03 - 0.1 * dip(math.atan2(z, x))]]


def _dune(length: float, height: float) -> Shape:
    """A crescent along X, gentle to windward and steep in the lee."""
    spine = [length * (n / 8 - 0.5) for n in range(9)]

    def outline(spread: float) -> list[Point2]:
        def bank(x: float, reach: float) -> Point2:
            along = (2 * x / length) ** 2
            return x, length * (0.2 * along + reach * spread * (1.01 - along))

        return [*(bank(x, -0.3) for x in spine), *(bank(x, 0.11) for x in reversed(spine))]

    crest = [height * (1 - (2 * x / length) ** 2) for x, _ in outline(0)]
    return slope(SNOW, (outline(1), -0.01, 0.66), (outline(0.002), crest, 1))


def _bootprint() -> Shape:
    return laid(patch(circle(0.1, 6, height=0.18), "sky"), 0).shade(-0.25)


@model()
def snow_drift(m: Model) -> None:
    m.occlusion = 0
    edge = _billows(RADIUS, 11, 1)
    m.add(
        # Painted blue, since so low a bank casts little shadow.
        slope("sky", (scaled(edge, 1.04), -0.01, 0), (scaled(edge, 0.97), DEPTH * 0.55, 0.6)),
        slope(
            SNOW,
            (scaled(edge, 0.97), DEPTH * 0.55, 0.55),
            (scaled(edge, 0.88), DEPTH, 0.72),
            (scaled(edge, 0.001), DEPTH, 0.6),
        ),
    )
    for x, z, length, height in ((-0.3, -1.05, 2.7, 0.36), (0.55, 1.0, 2.2, 0.3), (-1.25, 0.85, 1.2, 0.2)):
        m.add(_dune(length, height).rotate(y=12).move(x, DEPTH, z))
    # The tracks end at a helmet, which tells how deep it is.
    m.add(
        join(
            _bootprint().rotate(y=100).move(0.46 * n - 1.8, DEPTH + 0.015, 0.2 - 0.08 * n + 0.12 * (-1) ** n)
            for n in range(7)
        ),
        helm().rotate(y=70, z=12).move(1.6, DEPTH - 0.06, -0.4),
        sword("stone", "brass", "velvet_red").rotate(z=180).rotate(x=-25, z=25).move(-0.7, 0.3, 1.7),
    )
    for n, yaw in enumerate((-32, 60, 145)):
        m.add(tuft(0.5, 6, GRASS, n).move(2.25, 0.1, 0).rotate(y=yaw).shade(-0.1))
