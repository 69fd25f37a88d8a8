"""The deep snow that slows whoever wades in."""

import math
import random

from models.courtyard.runes import laid
from models.dungeon.stonework import rock
from models.kit import Model, Point, Point2, Shape, circle, join, loft, model, patch
from models.mire.plants import tuft
from models.wasteland.arms import sword

from .armour import helm
from .snow import GRASS, SNOW

RADIUS = 2.5
STEP = 0.047


def _billows(radius: float, count: int, seed: int) -> list[Point2]:
    """A cloud's outline, whose tips touch the circle."""

    def dip(turn: float) -> float:
        return 1 - abs(math.sin(count / 2 * turn + 0.6 * math.sin(3 * turn + seed)))

    return [(x * k, y * k) for x, y in circle(1, count * 6) for k in [radius - 0.24 * dip(math.atan2(y, x))]]


def _layer(edge: list[Point2], level: int) -> Shape:
    """Flat on top, because the swatch is glossy and a gentle slope would glint like china."""

    def ring(inset: float, y: float) -> list[Point]:
        return [(x * k, y, z * k) for x, z in edge for k in [1 - inset / math.hypot(x, z)]]

    foot, top = 0.005 + STEP * level, 0.005 + STEP * (level + 1)
    # Painted blue, since so low a step casts no shadow.
    riser = loft([ring(0, foot), ring(0.13, top)], "sky", caps=False).smooth().shade(-0.42 + 0.08 * level)
    crust = laid(patch([(x, -z) for x, _, z in ring(0.13, 0)], SNOW), top).shade(-0.2 + 0.14 * level)
    return riser + crust


def _bootprint() -> Shape:
    hole = laid(patch(circle(0.12, 8, height=0.2), "blue"), 0).shade(-0.2)
    return hole + laid(patch(circle(0.08, 6, (0, 0.035), 0.14), "velvet_blue"), 0.004).shade(-0.4)


@model()
def snow_drift(m: Model) -> None:
    m.occlusion = 0
    m.add(
        # The dark shadow is exactly the ground that slows.
        laid(patch(circle(RADIUS, 32), "blue"), 0.012).shade(-0.36),
        _layer(_billows(2.45, 13, 0), 0),
        _layer(_billows(1.92, 9, 2), 1).scale(1, 1, 0.92).move(0.1, 0, -0.1),
        _layer(_billows(1.0, 6, 4), 2).scale(1.2, 1, 0.7).rotate(y=12).move(0.05, 0, -0.88),
        _layer(_billows(0.75, 5, 1), 2).scale(1.25, 1, 0.62).rotate(y=12).move(0.45, 0, 0.9),
    )
    # The tracks end at a helmet, which tells how deep it is.
    m.add(
        join(
            _bootprint()
            .rotate(y=100)
            .move(0.46 * n - 1.4, 2 * STEP + 0.014, 0.3 - 0.08 * n + 0.13 * (-1) ** n)
            for n in range(7)
        ),
        helm().rotate(y=70, z=12).move(2.0, 0.02, -0.35),
    )
    uniform = random.Random(2).uniform
    for n, yaw in enumerate((28, 48, 72, 98, 118, 170, 190, 252, 275, 298)):
        size = uniform(0.6, 0.8) if n % 3 != 1 else 0.95
        heap = rock((size * 0.8, size * 0.36, size * 1.15), SNOW, (0, 0, 0), n, 7).smooth(45)
        m.add(heap.move(x=RADIUS - size * 0.46).rotate(y=yaw).shade(0.1))
    hilt = sword("stone", "brass", "velvet_red").rotate(z=180)
    m.add(hilt.rotate(x=-25, z=25).move(-1.3, 0.05, 1.65))
    for n, yaw in enumerate((-32, 60, 145)):
        m.add(tuft(0.45, 6, GRASS, n).move(2.2, 0.05, 0).rotate(y=yaw).shade(-0.1))
