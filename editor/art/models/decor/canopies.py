"""Striped cloth like a circus tent's. Each hangs from the middle of a room of the size in its name."""

from itertools import pairwise

from models.kit import Model, Point, Shape, arc, join, lathe, model, patch, tube

from .flats import underside

# Just below the beams, and clear of the cornice.
PEAK, HEM, STANDOFF = -0.28, -0.3, 0.39


def _canopy(size: float, stripes: int, colours: tuple[str, str]) -> Shape:
    edge = size / 2 - STANDOFF
    width = 2 * edge / stripes
    seams = [width * n - edge for n in range(stripes + 1)]
    side = Shape()
    for n, (left, right) in enumerate(pairwise(seams)):
        rows = [
            [(x * reach, y, -edge * reach) for x in (left, right)]
            for reach, y in ((0, PEAK), (0.55, HEM - 0.1), (1, HEM))
        ]
        scallop = [(x * width / 2, y * 0.28) for x, y in arc(1, 180, 360, 4)]
        side += underside(rows, colours[n % 2]) + patch(
            scallop, colours[n % 2], ((left + right) / 2, HEM, -edge)
        )
    return side.ring(4)


def _festoon(end: Point, bulbs: int) -> Shape:
    """A string of lamps from the middle of the tent."""
    shares = [n / (bulbs + 1) for n in range(bulbs + 2)]
    wire = [(end[0] * k, PEAK + (end[1] - PEAK) * k - 1.7 * k * (1 - k), end[2] * k) for k in shares]
    glows = ("flame", "lamp_rose", "flame", "ectoplasm")
    bulb = lathe([(0, -0.17), (0.065, -0.1), (0, 0)], "flame", segments=4).smooth()
    lamps = (bulb.paint(glows[n % 4]).at(point) for n, point in enumerate(wire[1:-1]))
    return join(tube(wire, 0.012, "black", 3).smooth(), lamps)


@model("Fairground Canopy")
def fair_canopy_10x10(m: Model) -> None:
    m.occlusion = 0
    m.add(_canopy(10, 10, ("velvet_red", "cream")))
    m.add(_festoon((4.6, HEM, 4.6), 10).ring(4), _festoon((4.6, HEM, 0), 7).ring(4))
    m.light((0, -1.6, 0), "#ffc884", radius=11.0, intensity=1.0)


@model("Nursery Canopy")
def nursery_canopy_8x8(m: Model) -> None:
    m.occlusion = 0
    m.add(_canopy(8, 8, ("rose", "linen")))
