"""The bog that slows whoever wades in. Its bank wanders about the circle that slows."""

import math
import random

from models.courtyard.runes import hoop, laid
from models.dungeon.bones import skull
from models.dungeon.stonework import rock
from models.kit import Model, Shape, circle, join, model, patch
from models.reef.hollow import sleeve, turned
from models.wasteland.contours import lobed, scaled, slope

from .plants import blot, lily, reed_clump, tuft

RADIUS = 2.5
SURFACE = 0.04
SHORE = lobed(RADIUS - 0.2, 36, 2, 0.1)


def _water() -> Shape:
    """It glows in the shallows, which marks the edge even under a crowd."""
    shelf, deep = lobed(1.88, 36, 2, 0.13), lobed(1.2, 36, 5, 0.2)
    return join(
        slope("lamp_green", (SHORE, SURFACE, 0.2), (scaled(SHORE, 0.94), SURFACE, 0)),
        slope("verdigris", (scaled(SHORE, 0.94), SURFACE, 0.75), (shelf, SURFACE, 0.3)),
        slope("teal", (shelf, SURFACE, 0.42), (deep, SURFACE, 0.04), (scaled(deep, 0.001), SURFACE, 0)),
    )


def _bank() -> Shape:
    crest = [0.2 + 0.07 * math.sin(n * 1.1) + 0.04 * math.sin(n * 2.7) for n in range(len(SHORE))]
    return join(
        slope("dark_leaf", (scaled(SHORE, 1.2), -0.01, 0.05), (scaled(SHORE, 1.06), crest, 0.5)),
        slope("soil", (scaled(SHORE, 1.06), crest, 0.7), (scaled(SHORE, 0.99), SURFACE - 0.01, 0.1)),
    )


def _bubble(radius: float) -> Shape:
    dome = turned([(radius, 0), (radius * 0.75, radius * 0.65), (0, radius * 0.9)], "lamp_green", 7)
    return dome.shade(-0.3) + laid(hoop(radius * 1.9, 0.035, "verdigris", 10), 0.012)


def _log() -> Shape:
    """Sinks towards +X."""
    trunk = sleeve(
        [(-1.1, 0.3, 0), (-1, 0.26, 0), (0, 0.08, 0.08), (0.9, -0.2, 0)], [0, 0.24, 0.21, 0.2], "walnut", 6
    )
    snag = sleeve([(-0.3, 0.15, 0), (-0.1, 0.5, -0.25), (0.2, 0.62, -0.3)], [0.1, 0.06, 0], "walnut", 4)
    return (trunk + snag).shade(-0.2)


def _bloom() -> Shape:
    petal = patch([(0, 0), (0.07, 0.12), (0, 0.25), (-0.07, 0.12)], "lavender").rotate(x=-58).shade(0.2)
    return petal.ring(6) + laid(patch(circle(0.06, 5), "flame"), 0.07)


@model()
def bog_pool(m: Model) -> None:
    m.occlusion = 0
    m.add(_bank(), _water(), _log().rotate(y=-35).move(-1.3, 0, -0.95))
    for x, z, radius in ((0.5, 0.3, 0.2), (0.05, -0.35, 0.11), (-0.6, 0.6, 0.13)):
        m.add(_bubble(radius).move(x, SURFACE, z))
    for n, (x, z, radius) in enumerate(((0.5, -1.5, 0.5), (-1.5, 0.75, 0.42), (1.2, 1.25, 0.3))):
        m.add(laid(patch(blot(radius, n, 12), "lime"), SURFACE + 0.012).move(x, 0, z).shade(-0.35))
    pads = ((1.45, -0.6, 0.4), (1.05, -1.1, 0.27), (1.6, 0.1, 0.24), (-0.7, 1.45, 0.38), (-0.05, 1.55, 0.25))
    for n, (x, z, radius) in enumerate(pads):
        m.add(lily(radius, n).paint("leaf").move(x, SURFACE + 0.026, z).shade(-0.05 * n))
    m.add(*(_bloom().move(x, SURFACE + 0.03, z) for x, z, _ in pads[::3]))
    m.add(skull(0.45).rotate(x=-25, y=30).move(0.85, -0.06, 1.0).shade(-0.35))
    uniform = random.Random(6).uniform
    for n in (2, 3, 11, 20, 21, 30):
        size, (x, z) = uniform(0.4, 0.7), SHORE[n]
        m.add(rock((size, size * 0.6, size), "dark_stone", (x * 1.05, 0, z * 1.05), n, 5).smooth(70))
    for n in (6, 14, 16, 26, 34):
        m.add(reed_clump(0.8 + 0.15 * (n % 3), n).move(SHORE[n][0], 0.05, SHORE[n][1]))
    for n in (0, 9, 18, 23, 28):
        m.add(tuft(0.5, 5, "leaf", n).move(SHORE[n][0] * 1.08, 0.15, SHORE[n][1] * 1.08).shade(-0.2))
