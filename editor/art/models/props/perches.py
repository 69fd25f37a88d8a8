"""High places to be stuck in."""

from models.kit import Model, Point, Shape, board, box, ellipsoid, extrude, join, lathe, model, torus, tube

from .laundry import SOCK
from .tableware import fruit

LADDER_HEIGHT = 4.0
RUNGS = 11
WALL = -0.35


def _rail(height: float) -> Point:
    """The right rail, which flares at the foot. `height` runs from 0 to 1."""
    return 0.15 + 0.2 * (1 - height) + 0.14 * (1 - height) ** 4, height * 3.9, 0.42 - 0.33 * height


@model()
def orchard_ladder(m: Model) -> None:
    rail = tube([_rail(n / 8) for n in range(9)], [0.055, 0.042], "oak")
    prop = tube([(0, 0, -0.5), (0.02, 2, -0.33), (0, 3.9, -0.1)], [0.055, 0.042], "oak")
    m.add((rail.mirrored() + prop).warp(lambda x, y, z: (x, max(y, 0), z)))
    for n in range(RUNGS):
        x, y, z = _rail((n + 1) / (RUNGS + 1))
        rung = box((2 * x + 0.14, 0.05, 0.12), "teal" if n == 6 else "pine", (0, y, z))
        m.add(rung.crooked(3, n))
    m.add(tube([_rail(0.25), (0.2, 0.85, 0), (0, 1, -0.42)], 0.014, "burlap", 4, 2).mirrored())
    mat = join(
        box((0.56, 0.036, 0.42), "burlap", (0, -0.02, 0), 0.01),
        box((0.46, 0.02, 0.32), "velvet_red", (0, -0.011, 0), 0),
        box((0.38, 0.02, 0.24), "wicker", (0, -0.01, 0), 0),
        box((0.025, 0.09, 0.015), "wicker", (-0.25, -0.06, 0.225), 0).row(11, (0.05, 0, 0)).mirrored("z"),
    )
    m.add(board((-0.31, 3.88, -0.21), (0.31, 3.965, 0.21), "oak"), mat.move(y=LADDER_HEIGHT))
    pail = lathe([(0.1, -0.36), (0.14, -0.16), (0.12, -0.17)], "wicker", segments=12, flutes=0.08)
    handle = tube([(0, -0.17, -0.13), (-0.06, 0, 0), (0, -0.17, 0.13)], 0.012, "wicker", 4, 3)
    apples = fruit("red", (0.055, -0.14, 0)).ring(3)
    m.add(join(pail, handle, apples).move(0.38, 2.3, 0.22))
    m.collider((0, 0.55, 0), (0.9, 1.1, 0.9))


def _gargoyle() -> Shape:
    """Holds up the ledge on both hands, and has seen the drop."""
    half = join(
        ellipsoid(0.07, "marble", (0.095, -0.43, 0.25), 8).shade(0.2),
        ellipsoid(0.028, "pupil", (0.085, -0.455, 0.305), 6),
        tube([(0.02, -0.33, 0.27), (0.1, -0.345, 0.28), (0.19, -0.41, 0.22)], 0.028, "dark_stone", 5),
        tube([(0.17, -0.45, 0.1), (0.3, -0.4, 0.1), (0.36, -0.3, 0.08)], [0.07, 0.055, 0], "stone", 5),
        ellipsoid(0.02, "black", (0.04, -0.545, 0.36), 5),
        tube([(0.085, -0.7, 0.28), (0.1, -0.59, 0.325)], [0.028, 0], "marble", 5),
        tube([(0.15, -0.62, -0.15), (0.46, -0.55, 0), (0.48, -0.24, 0.08)], [0.1, 0.07, 0.06], "stone", 6, 2),
        ellipsoid((0.032, 0.04, 0.13), "stone", (0.42, -0.21, 0.13), 6).row(3, (0.06, 0, 0)),
        tube([(0.1, -0.9, -0.25), (0.24, -0.84, 0), (0.17, -1.08, -0.22)], [0.1, 0.08, 0.05], "stone", 6, 2),
        ellipsoid((0.07, 0.05, 0.11), "stone", (0.17, -1.11, -0.2), 6),
    )
    wing = [(0.1, -0.5), (0.5, -0.24), (0.84, -0.42), (0.68, -0.5), (0.66, -0.7), (0.48, -0.68), (0.38, -0.9)]
    return join(
        (
            half + extrude([*wing, (0.1, -0.85)], 0.07, "dark_stone", (0, 0, WALL + 0.035)).shade(0.3)
        ).mirrored(),
        ellipsoid((0.23, 0.36, 0.2), "stone", (0, -0.68, -0.15)),
        ellipsoid((0.22, 0.2, 0.2), "stone", (0, -0.48, 0.08), 12),
        ellipsoid((0.12, 0.065, 0.12), "stone", (0, -0.55, 0.25), 8),
        ellipsoid((0.12, 0.07, 0.1), "mouth", (0, -0.63, 0.2), 8),
        ellipsoid((0.15, 0.05, 0.15), "stone", (0, -0.7, 0.18), 8),
    ).shade(0.1)


def _knotted_sheets() -> Shape:
    """Hangs 2 m from the origin. The linen ran out, so the last length is a sock."""
    lengths = []
    for n, colour in enumerate(("white", "rose", "sky", "white")):
        twist = lathe(
            [(0.025, -0.44), (0.06, -0.3), (0.065, -0.16), (0.025, 0)], colour, segments=10, flutes=0.3
        )
        ear = tube([(0, 0, 0), (0.08, 0.02, 0.02), (0.16, -0.05, 0.03)], [0.02, 0.042, 0], colour, 4)
        knot = ellipsoid((0.065, 0.055, 0.06), colour, segments=7) + ear + ear.rotate(y=160, z=-25)
        lengths.append((twist.twist(100) + knot.rotate(y=25 * n)).move(y=-0.43 * n))
    sock = extrude(SOCK, 0.06, "yellow").scale(0.6) + ellipsoid(0.045, "yellow", segments=6)
    rope = join(lengths, sock.move(y=-1.724)).shade(0.25)
    return rope.warp(lambda x, y, z: (x + 0.02 * y * y, y, z))


@model()
def tower_ledge(m: Model) -> None:
    parts = (
        box((0.6, 0.12, 0.7), "stone", (-0.6, -0.06, 0), 0.025).row(3, (0.6, 0, 0)),
        board((-0.82, -0.19, WALL), (0.82, -0.11, 0.27), "dark_stone", 0.025).shade(0.2),
        board((-0.2, -0.45, WALL), (0.2, -0.18, 0.05), "dark_stone"),
        _gargoyle(),
        torus(0.06, 0.018, "iron", sides=4).rotate(x=90).move(0.72, -0.08, 0.365),
        _knotted_sheets().move(0.72, -0.15, 0.39),
    )
    # The editor hangs a piece on a wall if nothing of it is behind its origin.
    m.add(*(part.move(z=-WALL) for part in parts))
