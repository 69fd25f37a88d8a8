"""The twins' beds."""

import math

from models.furniture.trinkets import crescent
from models.kit import Model, Point, Shape, arch, board, box, ellipsoid, extrude, join, model, sheet, star
from models.wedding.trimmings import bow

from .joinery import cushion, turned_leg
from .laundry import SOCK
from .lettering import capital

HALF_WIDTH, HALF_LENGTH, MATTRESS = 0.47, 0.69, 0.46
APART = 0.665


def _end(height: float, colour: str) -> Shape:
    post = turned_leg(height - 0.1, 0.05, "cream") + ellipsoid(0.06, colour, (0, height - 0.06, 0), 8)
    return post.move(HALF_WIDTH).mirrored() + extrude(
        arch(2 * HALF_WIDTH, height - 0.12, 0.2), 0.05, colour, (0, 0.2, 0), 0.015
    )


def _bed(name: str, colour: str, tilts: tuple[float, float, float]) -> Shape:
    """All but the foot and the bedclothes."""
    letters = (
        capital(letter, 0.27, "eye_white").rotate(z=tilt).move(0.23 * (n - 1), 0.96, 0.035)
        for n, (letter, tilt) in enumerate(zip(name, tilts, strict=True))
    )
    return join(
        join(_end(1.16, colour), letters).move(z=-HALF_LENGTH),
        board((-HALF_WIDTH, 0.2, -HALF_LENGTH), (HALF_WIDTH, 0.31, HALF_LENGTH), "cream"),
        box((0.88, 0.18, 1.32), "white", (0, MATTRESS - 0.09, 0), 0.05),
    )


def _pillow() -> Shape:
    return cushion((0.56, 0.15, 0.3), "white").shade(0.2)


def _kicked_off(u: float, v: float) -> Point:
    """Heaped at the foot of the bed, and sliding down between the two."""
    x = -0.36 + 1.25 * u
    over = max(x - 0.44, 0)
    heaps = 0.14 * (1 + math.sin(u * 9 + v * 5) * math.cos(v * 8 - u * 3)) * math.sin(math.pi * v) ** 0.5
    edge = min(u * 6, 1)
    return (
        min(x, 0.44) + min(over, 0.07) + over * (0.15 + heaps),
        MATTRESS + 0.015 + heaps * edge * (1 - over * 2) - over,
        0.6 - v * (0.45 + 0.45 * u) + 0.04 * math.sin(u * 11) * v,
    )


def _pips() -> Shape:
    def stripe(n: int) -> Shape:
        return sheet(lambda u, v: _kicked_off((n + u) / 6, v), 3, 10, ("teal", "yellow")[n % 2])

    feather = ellipsoid((0.022, 0.008, 0.07), "white", segments=5).shade(0.3)
    feathers = (
        feather.rotate(x=-20, y=83 * n).move(0.3 * math.sin(n * 2.4), MATTRESS + 0.03, -0.55 + 0.06 * n)
        for n in range(9)
    )
    sock = extrude(SOCK, 0.04, "lime").scale(0.7).rotate(z=8).move(-HALF_WIDTH + 0.1, 0.66, 0.725)
    foot = _end(0.56, "red") + extrude(star(0.11, 0.05), 0.07, "yellow", (0, 0.42, 0))
    return join(
        _bed("PIP", "red", (14, -12, -24)),
        foot.rotate(z=-9).move(-0.02, 0.07, HALF_LENGTH),
        (stripe(n) for n in range(6)),
        _pillow().rotate(x=35, y=40, z=18).move(-0.16, MATTRESS + 0.1, -0.3),
        feathers,
        sock,
    )


def _pops() -> Shape:
    return join(
        _bed("POP", "blue", (0, 0, 0)),
        (_end(0.56, "blue") + crescent(0.1, "yellow").move(0, 0.42, 0.025)).move(z=HALF_LENGTH),
        box((0.93, 0.2, 0.92), "sky", (0, MATTRESS - 0.07, 0.2), 0.04),
        box((0.945, 0.21, 0.17), "white", (0, MATTRESS - 0.065, -0.22), 0.04).shade(0.2),
        _pillow().move(0, MATTRESS + 0.06, -0.5),
        # The shop's ribbon is still on it.
        box((0.94, 0.21, 0.07), "yellow", (0, MATTRESS - 0.07, 0.22), 0.04),
        bow(0.3, "yellow").rotate(x=-65).move(0, MATTRESS + 0.13, 0.2),
    )


@model()
def twin_beds(m: Model) -> None:
    for bed, x in ((_pips(), -APART), (_pops(), APART)):
        m.add(bed.move(x))
        m.collider((x, 0.3, 0), (1.06, 0.6, 1.5))
