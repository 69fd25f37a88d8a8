"""What is left of `stairs_straight` after it falls."""

import random

from models.kit import Model, Shape, box, ellipsoid, extrude, model, sheet, spline

from .stairs import GOING, INSET, RISE, RUNNER, SIDE, flight
from .wells import HANDRAIL, baluster

# The height of the heap at each metre along it.
HEAP = (0.0, 0.45, 0.62, 0.85, 0.7, 0.36, 0.05)


def _snapped(length: float, width: float, colour: str) -> Shape:
    """A board lying along X, with one splintered end."""
    x, z = length / 2, width / 2
    teeth = [(x - 0.12, -z), (x, -z * 0.5), (x - 0.15, -z * 0.1), (x - 0.03, z * 0.4), (x - 0.2, z)]
    return extrude([(-x, -z), *teeth, (-x, z)], 0.06, colour, bevel=0).rotate(x=90).flat()


def _height(x: float, z: float) -> float:
    along = spline([(height,) for height in HEAP], 10)[round(min(max(z, 0), 6) * 10)][0]
    return max(along * (1 - (x / 0.98) ** 2), 0)


def _settled(shape: Shape, x: float, z: float) -> Shape:
    """Lays a piece on the heap, inside the footprint and above the floor."""
    shape = shape.move(x, _height(x, z) + 0.06, z)
    (left, foot, _), (right, top, far) = shape.low, shape.high
    return shape.move(
        max(-1 - left, 0) - max(right - 1, 0), max(-foot, 0) - max(top - 1.3, 0), min(6 - far, 0)
    )


@model()
def stairs_wreck(m: Model) -> None:
    chance = random.Random(7)
    post = box((2 * INSET, 1.15, 2 * INSET), "dark_wood", (0, 0.575, 0)).shade(0.1)
    post += ellipsoid(INSET, "brass", (0, 1.2, 0), 6)
    stump = _snapped(0.6, 0.14, "dark_wood").scale(1, 2.3).rotate(x=90).rotate(z=90).move(SIDE, 0.3, INSET)
    m.add(flight(3), post.rotate(x=9).move(-SIDE, 0.012, INSET), stump)
    m.add(baluster().scale(1, 0.8).rotate(x=14).move(-SIDE, RISE, 0.45))
    for step in (1, 2):
        size = (2 * SIDE - 0.02, step * RISE, GOING)
        m.add(box(size, "dark_wood", (0, step * RISE / 2, (step + 0.5) * GOING), 0))
    rubble = sheet(
        lambda u, v: (0.98 - 1.96 * u, _height(0.98 - 1.96 * u, 0.9 + 5 * v), 0.9 + 5 * v),
        6,
        12,
        "soil",
        False,
    )
    m.add(rubble.scale(0.88, 1).jitter(0.12, 2, 1.7).warp(lambda x, y, z: (x, max(y - 0.06, 0), z)).flat())
    for n in range(46):
        board = _snapped(
            chance.uniform(0.7, 1.4), GOING * chance.uniform(0.6, 1), ("walnut", "walnut", "oak")[n % 3]
        )
        if n % 4 == 0:
            board += box((0.42, 0.075, 0.3), "velvet_red", (-0.1, 0, 0), 0)
            board += box((0.05, 0.08, 0.305), "gold", (-0.33, 0, 0), 0)
        x = chance.uniform(-0.65, 0.65)
        board = board.rotate(x=chance.uniform(-25, 25), y=chance.uniform(0, 360))
        board = board.rotate(z=-x * 50 + chance.uniform(-14, 14)).shade(chance.uniform(0, 0.25))
        m.add(_settled(board, x, 1.4 + 4.2 * n / 45))
    for n in range(14):
        # Boards that slid down the flanks, and cover them.
        side = (-1) ** n
        board = _snapped(chance.uniform(0.8, 1.1), 0.3, ("walnut", "oak", "walnut")[n % 3])
        board = board.rotate(y=90 + chance.uniform(-30, 30)).rotate(z=-side * 48).move(y=-0.14)
        m.add(_settled(board, side * 0.76, 1.3 + 0.31 * n))
    for n in range(16):
        spindle = baluster().move(y=-0.35).rotate(x=chance.uniform(35, 85), y=chance.uniform(0, 360))
        m.add(_settled(spindle.move(y=0.06).shade(0.15), chance.uniform(-0.45, 0.45), 1.4 + 0.28 * n))
    for x, z, pitch, turn in ((-0.55, 2.0, -20, 10), (0.5, 4.3, 18, -14)):
        rail = extrude(HANDRAIL, 2.0, "mahogany", (0, -0.7, 0), 0).rotate(x=pitch, y=turn)
        m.add(_settled(rail.shade(0.15), x, z))
    m.add(_settled(post.rotate(x=62, y=30), 0.1, 2.9))
    fall = spline([(3 * RISE + 0.01, 0.88), (0.62, 1.1), (0.8, 1.5), (0.78, 1.8), (0.98, 2.2)], 2)
    half = RUNNER[1][0]

    def carpet(u: float, v: float) -> tuple[float, float, float]:
        y, z = fall[round(v * (len(fall) - 1))]
        torn = 0.25 * (round(u * 6) % 2) * (v == 1)
        return half * (1 - 2 * u) * (1 - 0.3 * v) + 0.15 * v, y - 0.5 * v * (u - 0.5) ** 2, z - torn

    m.add(sheet(carpet, 6, len(fall) - 1, "velvet_red").shade(0.1))
