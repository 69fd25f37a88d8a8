"""The bog that slows whoever wades in."""

import math
import random

from models.courtyard.runes import hoop, laid
from models.dungeon.bones import skull
from models.dungeon.stonework import rock
from models.kit import Model, Point2, Shape, circle, model, patch, sheet
from models.reef.hollow import turned

from .plants import lily, reed_clump, tuft

RADIUS = 2.5
SURFACE = 0.05


def _swirl(inner: float, outer: float, sweep: float, width: float, colour: str) -> Shape:
    """A flat streak, pointed at both ends, that winds inwards through `sweep` degrees."""

    def surface(u: float, v: float) -> tuple[float, float, float]:
        reach = outer + (inner - outer) * u + (v - 0.5) * width * math.sin(math.pi * u)
        angle = math.radians(sweep) * u
        return reach * math.sin(angle), reach * math.cos(angle), 0

    return laid(sheet(surface, 10, 1, colour, two_sided=False), 0)


def _bubble(radius: float) -> Shape:
    dome = turned([(radius, 0), (radius * 0.7, 0.05), (0, 0.07)], "leaf", 9).shade(-0.12)
    return dome + laid(hoop(radius * 1.5, 0.03, "lamp_green", 12), 0.004).shade(-1)


def _shore(radius: float, seed: int) -> list[Point2]:
    def swell(turn: float) -> float:
        return 1 + 0.04 * math.sin(7 * turn + seed * 2) + 0.035 * math.sin(3 * turn + seed * 5)

    return [(x * k, y * k) for x, y in circle(radius, 35) for k in [swell(math.atan2(y, x))]]


@model()
def bog_pool(m: Model) -> None:
    m.occlusion = 0
    m.add(
        turned([(RADIUS, 0), (2.42, 0.07), (2.28, 0.07), (2.2, 0.02)], "soil", 24).shade(-0.4),
        laid(patch(circle(2.3, 24), "lamp_green"), SURFACE - 0.02).shade(-1),
    )
    # Darker than a goblin, and deepest in the middle. The wavy shores let the glow show in tongues.
    depths = (
        (2.06, "leaf", -0.3),
        (1.7, "dark_leaf", -0.08),
        (1.25, "dark_leaf", -0.27),
        (0.72, "dark_leaf", -0.48),
    )
    for n, (radius, colour, shade) in enumerate(depths):
        m.add(laid(patch(_shore(radius, n), colour), SURFACE - 0.01 + 0.008 * n).shade(shade))
    for n, (inner, outer, sweep) in enumerate(
        ((0.4, 0.95, 200), (1.0, 1.45, 110), (1.5, 1.8, 70), (1.3, 1.7, 85))
    ):
        m.add(_swirl(inner, outer, sweep, 0.11, "leaf").rotate(y=115 * n).move(y=SURFACE + 0.022).shade(-0.1))
    for x, z, radius in (
        (0.9, 0.5, 0.24),
        (-0.7, -0.9, 0.19),
        (-1.2, 0.7, 0.13),
        (0.5, -1.3, 0.12),
        (0.1, 1.5, 0.14),
    ):
        m.add(_bubble(radius).move(x, SURFACE + 0.027, z))
    for n, (x, z, radius) in enumerate(
        ((1.75, -0.8, 0.32), (1.4, -1.35, 0.22), (-1.85, -0.5, 0.3), (-0.9, 1.75, 0.3))
    ):
        m.add(lily(radius, n).move(x, SURFACE + 0.035, z).shade(-0.1))
    uniform = random.Random(6).uniform
    for n in range(13):
        size = uniform(0.3, 0.5)
        clod = rock((size, size * 0.45, size * 1.7), "dark_stone" if n % 3 == 0 else "soil", (0, 0, 0), n, 5)
        m.add(clod.smooth(70).move(x=RADIUS - size / 2).rotate(y=n * 27.7 + uniform(-8, 8)).shade(-0.25))
    m.add(skull(0.4).rotate(x=-25, y=30).move(1.2, -0.04, 1.65).shade(-0.2))
    for n, yaw in enumerate((10, 130, 150, 255)):
        m.add(reed_clump(0.7 - 0.12 * (n % 2), n + 10).move(2.3, 0.05, 0).rotate(y=yaw))
    for n, yaw in enumerate((32, 80, 205, 290)):
        m.add(tuft(0.4, 5, "dark_leaf", n).move(2.35, 0.08, 0).rotate(y=yaw))
