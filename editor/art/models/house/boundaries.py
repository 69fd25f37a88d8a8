"""Hedges and railings. They are centred on the boundary, and seen from both sides."""

import math
from collections.abc import Sequence

from models.kit import (
    Model,
    Point,
    Point2,
    Shape,
    arc,
    board,
    box,
    circle,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    loft,
    model,
    tube,
)

from .carving import lozenge, scroll
from .foliage import leafy_ball, leaves
from .styles import DOOR_HALF_WIDTH

HEIGHT = 2.3
THICKNESS = 0.44
# The hoops spring from here, so that the whole opening is clear.
GATE_HEIGHT = 2.65
KERB = 0.32
# Half the thickness of a hedge, without its leaves.
CORE = 0.17


@model()
def hedge(m: Model) -> None:
    side = [(0.8, 0), (1, 0.35), (1, 0.8), (1, 1.25), (1, 1.7), (1, 2.1), (0.55, HEIGHT - 0.04)]
    section = [*side, *((-z, y) for z, y in reversed(side))]

    def lumpy(x: float, y: float, z: float) -> Point:
        """Repeats every two metres, so that lengths join."""
        swell = math.sin(2 * math.pi * x + 4 * y) * math.cos(math.pi * x - 3 * y)
        return x, y * (1 + 0.016 * math.sin(3 * math.pi * x)), z * CORE * (0.94 + 0.1 * swell)

    rings = [[lumpy(n / 3 - 1, y, z) for z, y in section] for n in range(7)]
    m.add(_clipped(rings, 250))
    m.warp(lambda x, y, z: (x, min(y, HEIGHT), z))
    _block_off(m, -1, 1)


@model()
def hedge_door(m: Model) -> None:
    def ring(inner: Point2, outer: Point2) -> list[Point]:
        side = [(0, 0.6), (0.2, 1), (0.85, 1), (1, 0.8)]
        return [
            (inner[0] + (outer[0] - inner[0]) * out, inner[1] + (outer[1] - inner[1]) * out, z * CORE)
            for out, z in [*side, *((out, -z) for out, z in reversed(side))]
        ]

    hoop = [
        ring((x * DOOR_HALF_WIDTH, GATE_HEIGHT + y * 0.25), (x, GATE_HEIGHT + y * 0.65))
        for x, y in arc(1, 0, 180, 8)
    ]
    right, left = ([ring((side * DOOR_HALF_WIDTH, y), (side, y)) for y in (0, 0.9, 1.8)] for side in (1, -1))
    m.add(_clipped([*right, *hoop, *reversed(left)], 230))
    m.warp(lambda x, y, z: (math.copysign(max(abs(x), DOOR_HALF_WIDTH), x) if y < GATE_HEIGHT else x, y, z))
    _block_off_sides(m)


@model()
def hedge_corner_post(m: Model) -> None:
    plan = [(0.3, -0.22), (0.3, 0.22), (0.22, 0.3), (-0.22, 0.3)]
    plan += [(-x, -z) for x, z in plan]
    levels = ((0.92, 0), (1, 0.5), (0.95, 1.1), (1, 1.7), (1, 2.32), (0.7, 2.46))
    column = loft([[(x * size, y, z * size) for x, z in plan] for size, y in levels], "dark_leaf")
    m.add(
        column.flat().shade(-0.16),
        join(leaves(column, 210, 0.25)),
        leafy_ball((0.27, 0.26, 0.27), (0.02, 2.68, 0), 40),
    )
    m.warp(lambda x, y, z: (x, max(y, 0), z))


@model()
def railing(m: Model) -> None:
    m.add(_kerb(-1, 0.1), _kerb(0.1, 1).shade(-0.1), _rails(-1, 1))
    for place in range(8):
        bar = _spear(HEIGHT - 0.14 * (place % 2))
        m.add(bar.lean(0.022 * math.sin(place * 2.4)).move(place / 4 - 0.875))
    m.add(
        tube(in_space(circle(0.095, 8)), 0.024, "iron", 3, closed=True).move(-0.75, 1.73).row(4, (0.5, 0, 0))
    )
    _block_off(m, -1, 1)


@model()
def railing_door(m: Model) -> None:
    post = DOOR_HALF_WIDTH + 0.06
    side = join(
        _kerb(DOOR_HALF_WIDTH, 1),
        _rails(post, 1),
        _spear(HEIGHT).move(0.92),
        board((DOOR_HALF_WIDTH, KERB, -0.06), (post + 0.06, GATE_HEIGHT + 0.06, 0.06), "iron", bevel=0),
        ellipsoid(0.085, "brass", (post + 0.02, GATE_HEIGHT + 0.1, 0), 5),
        scroll(0.17, 0.032, "iron").move(0.24, GATE_HEIGHT + 0.22),
    )
    hoop = [(x * post, GATE_HEIGHT + y * 0.55) for x, y in arc(1, 0, 180, 8)]
    m.add(
        side.mirrored(),
        tube(in_space(hoop), 0.055, "iron", 4),
        board((-post, GATE_HEIGHT, -0.025), (post, GATE_HEIGHT + 0.05, 0.025), "iron", bevel=0),
        _spear(1.2).move(y=GATE_HEIGHT - KERB + 0.02),
    )
    _block_off_sides(m)


@model()
def railing_corner_post(m: Model) -> None:
    m.add(box((0.7, 0.4, 0.7), "dark_stone", (0, 0.2, 0), 0.04))
    for course, (turn, shade) in enumerate(((3, -0.1), (-4, 0.05), (2, -0.16), (-2, 0))):
        stone = box((0.58, 0.48, 0.58), "stone", (0, 0.64 + 0.48 * course, 0), 0.04)
        m.add(stone.rotate(y=turn).shade(shade))
    m.add(
        box((0.72, 0.15, 0.72), "dark_stone", (0, 2.38, 0), 0.04).shade(0.1),
        lathe([(0.26, 2.45), (0.1, 2.55), (0.1, 2.62)], "stone", segments=8),
        ellipsoid(0.2, "stone", (0.015, 2.77, 0)),
        lozenge(0.18, 0.26, "verdigris").move(y=2.08, z=0.285).ring(4).rotate(y=-2),
    )


def _clipped(rings: Sequence[Sequence[Point]], leaf_count: int) -> Shape:
    """A leafy mass, trimmed to the module."""
    foliage = leaves(loft(rings, "dark_leaf", caps=False), leaf_count, 0.32)
    half = THICKNESS / 2
    return join(loft(rings, "dark_leaf").flat().shade(-0.16), foliage).warp(
        lambda x, y, z: (min(max(x, -1), 1), max(y, 0), min(max(z, -half), half))
    )


def _kerb(left: float, right: float) -> Shape:
    return board((left, 0, -THICKNESS / 2), (right, KERB, THICKNESS / 2), "stone", bevel=0.035)


def _rails(left: float, right: float) -> Shape:
    return join(
        board((left, y - 0.03, -0.05), (right, y + 0.03, 0.05), "iron", 0) for y in (0.52, 1.61, 1.85)
    )


def _spear(top: float) -> Shape:
    head = extrude([(0, -0.24), (0.06, -0.15), (0, 0), (-0.06, -0.15)], 0.085, "brass", bevel=0)
    return tube([(0, KERB - 0.01, 0), (0, top - 0.17, 0)], 0.04, "iron", 4) + head.move(y=top)


def _block_off(m: Model, left: float, right: float) -> None:
    m.collider(((left + right) / 2, HEIGHT / 2, 0), (right - left, HEIGHT, THICKNESS))


def _block_off_sides(m: Model) -> None:
    _block_off(m, -1, -DOOR_HALF_WIDTH)
    _block_off(m, DOOR_HALF_WIDTH, 1)
