"""Shards, the elites' crown, the coin and the power-ups. Each is one glowing part about the origin."""

from collections.abc import Callable
from functools import partial

from models.kit import (
    Model,
    Point,
    Shape,
    circle,
    extrude,
    join,
    lathe,
    loft,
    model,
    patch,
    register,
    star,
    symmetric,
)
from models.reef.hollow import turned

LIGHTNING = [
    (0.24, 0.45),
    (-0.1, 0.45),
    (-0.3, -0.07),
    (-0.04, -0.07),
    (-0.17, -0.47),
    (0.32, 0.15),
    (0.06, 0.15),
]
SHIELD = symmetric([(0, -0.45), (0.24, -0.28), (0.37, -0.02), (0.39, 0.33), (0.18, 0.35), (0, 0.45)])
FLAME = [
    (0, -0.45), (0.25, -0.38), (0.4, -0.16), (0.4, 0.08), (0.33, 0.33), (0.21, 0.18), (0.06, 0.5),
    (-0.08, 0.34), (-0.14, 0.17), (-0.31, 0.34), (-0.41, 0.04), (-0.39, -0.18), (-0.24, -0.38),
]  # fmt: skip


def _add(m: Model, shape: Shape) -> None:
    m.occlusion = 0
    m.part("Gem", (0, 0, 0), shape)


@model()
def shard(m: Model) -> None:
    _add(m, lathe([(0, -0.15), (0.07, -0.04), (0, 0.15)], "white", segments=3).flat().shade(0.3))


def coronet() -> Shape:
    def rim(radius: float, low: float, high: float) -> list[Point]:
        return [
            (x * k, y, z * k)
            for n, (x, z) in enumerate(circle(radius, 10))
            for k, y in [(0.8, low) if n % 2 else (1, high)]
        ]

    foot = [(x, -0.15, z) for x, z in circle(0.22, 10)]
    hollow = [(x, -0.1, z) for x, z in circle(0.15, 10)]
    band = loft([foot, rim(0.31, 0, 0.17), hollow], "yellow", caps=False).smooth(60).shade(0.15)
    return band + lathe([(0.17, -0.1), (0, 0)], "velvet_red", segments=5)


@model()
def crown(m: Model) -> None:
    _add(m, coronet())


def gold_coin(segments: int) -> Shape:
    """Faces +Z, with a star on each side."""
    rim = turned([(0.18, -0.03), (0.25, -0.045), (0.25, 0.045), (0.18, 0.03)], "flame", segments).rotate(x=90)
    face = patch(circle(0.185, segments), "gold", (0, 0, 0.03)).shade(-0.08)
    stamp = patch(star(0.15, 0.07), "flame", (0, 0, 0.04)).shade(1)
    return rim.smooth(40).shade(0.1) + (face + stamp).mirrored("z")


@model()
def coin(m: Model) -> None:
    _power_up(m, partial(gold_coin, 10))


def lightning() -> Shape:
    return extrude(LIGHTNING, 0.18, "yellow", bevel=0.045).smooth(30).shade(0.2)


def shield() -> Shape:
    rim = extrude(SHIELD, 0.14, "ghost_blue", bevel=0.035).shade(0.3)
    field = extrude(SHIELD, 0.24, "blue", bevel=0).scale(0.76).shade(0.25)
    return join(rim, field, extrude(star(0.25, 0.09, 4), 0.23, "eye_white", bevel=0))


def flaming_star() -> Shape:
    blaze = extrude(FLAME, 0.12, "ember", bevel=0.035).shade(-0.2)
    return blaze + extrude(star(0.3, 0.14), 0.2, "flame", (0, -0.1, 0), bevel=0.035).shade(0.4)


def _power_up(m: Model, emblem: Callable[[], Shape]) -> None:
    """Leans back to face the camera."""
    _add(m, emblem().rotate(x=-50))


POWER_UPS = {"haste": lightning, "ward": shield, "fury": flaming_star}
for _name, _emblem in POWER_UPS.items():
    register(_name, _name.title(), partial(_power_up, emblem=_emblem))
