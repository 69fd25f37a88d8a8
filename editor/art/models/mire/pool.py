"""The bog that slows whoever wades in."""

import math

from models.courtyard.runes import hoop, laid
from models.dungeon.bones import skull
from models.kit import Model, Shape, circle, model, patch, sheet
from models.reef.hollow import turned

from .plants import lily, reed_clump, tuft

RADIUS = 2.5
SURFACE = 0.05


def swirl(inner: float, outer: float, sweep: float, width: float, colour: str) -> Shape:
    """A flat streak, pointed at both ends, that winds inwards through `sweep` degrees."""

    def surface(u: float, v: float) -> tuple[float, float, float]:
        reach = outer + (inner - outer) * u + (v - 0.5) * width * math.sin(math.pi * u)
        angle = math.radians(sweep) * u
        return reach * math.sin(angle), reach * math.cos(angle), 0

    return laid(sheet(surface, 10, 1, colour, two_sided=False), 0)


def _bubble(radius: float) -> Shape:
    dome = turned([(radius, 0), (radius * 0.7, 0.05), (0, 0.07)], "lamp_green", 7).shade(0.2)
    return dome + laid(hoop(radius * 1.6, 0.035, "lime", 10), 0.004).shade(-0.2)


@model()
def bog_pool(m: Model) -> None:
    m.occlusion = 0
    lip = turned([(RADIUS, 0), (2.42, 0.12), (2.3, 0.13), (2.2, 0.04)], "soil", 24)
    m.add(
        lip.shade(-0.05),
        laid(patch(circle(2.3, 24), "lamp_green"), SURFACE - 0.02).shade(-1),
    )
    # Darker towards the middle, which reads as depth. The wavy shores let the glow show in tongues.
    for n, (radius, colour, shade) in enumerate(
        ((2.1, "leaf", -0.2), (1.75, "leaf", -0.36), (1.25, "dark_leaf", -0.2), (0.7, "dark_leaf", -0.45))
    ):
        shore = [
            (x * k, y * k)
            for i, (x, y) in enumerate(circle(radius, 28))
            for k in [
                1 + 0.035 * math.sin(i * math.tau / 4 + n) + 0.02 * math.sin(i * math.tau * 3 / 28 + n * 2)
            ]
        ]
        m.add(laid(patch(shore, colour), SURFACE - 0.01 + 0.008 * n).shade(shade))
    m.add(swirl(0.35, 1.85, 170, 0.13, "lime").ring(3).move(y=SURFACE + 0.022).shade(-0.25))
    for x, z, radius in (
        (0.9, 0.5, 0.2),
        (-0.7, -0.9, 0.16),
        (-1.2, 0.7, 0.12),
        (0.5, -1.3, 0.1),
        (0.1, 1.5, 0.11),
    ):
        m.add(_bubble(radius).move(x, SURFACE + 0.027, z))
    for n, (x, z, radius) in enumerate(
        ((1.65, -0.8, 0.3), (1.3, -1.3, 0.2), (-1.7, -0.5, 0.26), (-0.9, 1.6, 0.28))
    ):
        m.add(lily(radius, n).move(x, SURFACE + 0.035, z))
    m.add(skull(0.4).rotate(x=-25, y=30).move(1.3, -0.04, 1.7).shade(-0.2))
    for n, yaw in enumerate((10, 130, 150, 255)):
        m.add(reed_clump(0.75 - 0.12 * (n % 2), n + 10).move(2.4, 0.05, 0).rotate(y=yaw))
    for n, yaw in enumerate((28, 80, 205, 290)):
        m.add(tuft(0.4, 5, "dark_leaf", n).move(2.42, 0.08, 0).rotate(y=yaw))
