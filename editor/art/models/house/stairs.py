"""Stairs that climb one storey. The origin is the middle of the bottom step's front edge."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from models.kit import (
    Model,
    Point,
    Point2,
    Shape,
    board,
    box,
    ellipsoid,
    extrude,
    join,
    lathe,
    loft,
    model,
    register,
    symmetric,
    tube,
)

from .carving import raised_panel, rectangle
from .styles import STOREY
from .wells import HANDRAIL, RAIL_HEIGHT, SHOE, SHOE_HEIGHT, baluster

STEPS = 20
RISE = STOREY / STEPS
GOING = 0.3
# From an outer edge to the middle of its balustrade.
INSET = 0.07
SIDE = 1 - INSET
WALL = 0.04
NEWEL_RADIUS = 0.22
# Each layer of the runner: its half width, how far it stands off the wood, and its colour.
RUNNER = ((0.6, 0.005, "gold"), (0.55, 0.01, "velvet_red"))
PANEL_TIERS = ((0.3, 1.1), (1.25, 2.7), (2.85, 4.2))
STRING = symmetric([(0.062, -0.2), *SHOE[1:3]])


@model()
def stairs_straight(m: Model) -> None:
    line = _pitch_line(STEPS, -SIDE)
    end = STEPS * GOING - INSET
    side = join(_side(line), _post(line[0]), _post(line[-1]))
    m.add(flight(STEPS), side.mirrored(), _closed_end((-SIDE, end), (SIDE, end)))


def turning(m: Model, hand: int) -> None:
    count, landing = STEPS // 2, STOREY / 2
    near, far = count * GOING, 5 - INSET

    def come_back(x: float, y: float, z: float) -> Point:
        return 2 - x, landing + y, near - z

    first = _pitch_line(count, -SIDE)
    second, shared = ([come_back(*point) for point in _pitch_line(count, x)] for x in (-SIDE, 1))
    corners = [first[-1], (-SIDE, landing, far), (2 + SIDE, landing, far), (2 + SIDE, landing, second[0][2])]
    stairs = join(
        flight(count, right=1),
        flight(count, right=1).warp(come_back),
        _landing(near, far).move(y=landing),
        (_side(line) for line in (first, second, shared[::-1])),
        (_side(_bays(start, end)) for start, end in pairwise(corners)),
        _run(_pitch_line(count, 1), STRING, "dark_wood"),
        (_post(point) for point in (first[0], *corners[:3], second[0], second[-1], shared[0], shared[-1])),
        _closed_end((2 + SIDE, INSET), (1, INSET)),
    )
    m.add(stairs.scale(hand, 1))


def spiral(m: Model, hand: int) -> None:
    def wind(x: float, y: float, z: float) -> Point:
        angle = 1.5 * math.pi * z / (STEPS * GOING)
        return 1 - (1 - x) * math.cos(angle), y, (1 - x) * math.sin(angle)

    line = [wind(*point) for point in _pitch_line(STEPS, -SIDE, stride=1, margin=0.047)]
    rope = [wind(x, y + RAIL_HEIGHT - 0.04, z) for x, y, z in _pitch_line(STEPS, 0.745, stride=1, margin=0.2)]
    top = STOREY + RAIL_HEIGHT + 0.1
    cap = [(0.18, top), (NEWEL_RADIUS, top + 0.03), (NEWEL_RADIUS, top + 0.1), (0.07, top + 0.18)]
    stairs = join(
        flight(STEPS, right=0.85, middle=-0.12).warp(wind),
        _side(line),
        _post(line[0]),
        _post(line[-1]),
        _closed_end((1 + INSET, line[-1][2]), (1 + INSET, -0.15)),
        lathe([(NEWEL_RADIUS, 0), (NEWEL_RADIUS, top)], "walnut", (1, 0, 0), 16, flutes=0.1),
        lathe(cap, "dark_wood", (1, 0, 0)),
        ellipsoid(0.14, "brass", (1, top + 0.29, 0), 8),
        tube(rope, 0.04, "brass"),
    )
    m.add(stairs.scale(hand, 1))


def flight(count: int, right: float = SIDE, middle: float = 0) -> Shape:
    """Treads and risers only, with the runner centred on `middle`. The sides and the end hide the rest."""

    def steps(start: float, end: float, colour: str) -> Shape:
        nosing = [(0.05, 0), (0.05, RISE - 0.11), (0.01, RISE - 0.05), (0.01, RISE - 0.018), (0.03, RISE)]
        step = extrude([*nosing, (GOING + 0.05, RISE), (GOING + 0.05, 0)], end - start, colour, bevel=0)
        row = step.rotate(y=-90).move((start + end) / 2).row(count, (0, RISE, GOING))
        return row.warp(lambda x, y, z: (x, y, min(z, count * GOING))).smooth(30)

    def runner(half: float, lift: float, colour: str) -> Shape:
        return steps(middle - half, middle + half, colour).move(y=lift, z=-lift)

    return join(steps(-SIDE, right, "walnut").shade(0.1), (runner(*layer) for layer in RUNNER))


def _landing(near: float, far: float) -> Shape:
    """With its top at y=0."""

    def runner(half: float, lift: float, colour: str) -> Shape:
        start, inner, outer = near - 0.02, near + 1 - half, near + 1 + half
        outline = symmetric(
            [(0, inner), (1 - half, inner), (1 - half, start), (1 + half, start), (1 + half, outer)]
        )
        return extrude(outline, 2 * lift, colour, bevel=0).rotate(x=90).move(1)

    floor = board((-SIDE, -RISE, near), (2 + SIDE, 0, far), "walnut", bevel=0)
    sill = board((1, -RISE, near - 0.06), (2 + SIDE, 0, near), "walnut", bevel=0)
    return join((floor + sill).shade(0.1), (runner(*layer) for layer in RUNNER))


def _pitch_line(count: int, x: float, stride: int = 2, margin: float = INSET) -> list[Point]:
    """Over the nosings of a flight, levelling off at the top. It starts and ends in the middle of a post."""
    return [
        (x, min(step + 1, count) * RISE, min(max(step * GOING, margin), count * GOING - margin))
        for step in range(0, count + 1, stride)
    ]


def _bays(start: Point, end: Point) -> list[Point]:
    return list(np.linspace(start, end, round(math.dist(start, end) / (2 * GOING)) + 1).tolist())


def _run(line: Sequence[Point], section: Sequence[Point2], colour: str) -> Shape:
    """Carries a section along a line, keeping it upright where a sweep would tip it with the slope."""
    headings = np.gradient(np.array(line)[:, ::2], axis=0)
    headings /= np.linalg.norm(headings, axis=1, keepdims=True)
    rings = [
        [(x - along_z * across, max(y + up, 0), z + along_x * across) for across, up in section]
        for (x, y, z), (along_x, along_z) in zip(line, headings.tolist(), strict=True)
    ]
    return loft(rings, colour).smooth(40)


def _side(line: Sequence[Point]) -> Shape:
    """A balustrade on a panelled wall."""
    balusters = []
    for start, end in pairwise(line):
        count = round(math.dist(start[::2], end[::2]) / GOING)
        balusters += np.linspace(start, end, 2 * count + 1)[1::2].tolist()
    return join(
        _panelled_wall(line),
        _run(line, STRING, "dark_wood").shade(0.1),
        _run(line, HANDRAIL, "mahogany"),
        (baluster().crooked(1.2, seed).at(point) for seed, point in enumerate(balusters)),
    )


def _closed_end(start: Point2, end: Point2) -> Shape:
    top = STOREY - 0.05
    return _panelled_wall(_bays((start[0], top, start[1]), (end[0], top, end[1])))


def _panelled_wall(line: Sequence[Point]) -> Shape:
    """From the line down to the floor. A line that runs towards +X has its panels facing +Z."""
    skirting = symmetric([(0.058, 0), (0.058, 0.15), (WALL, 0.19)])
    return join(
        _run(line, rectangle(-WALL, -STOREY, WALL, 0), "walnut").shade(-0.05),
        _run([(x, 0, z) for x, _, z in line], skirting, "dark_wood"),
        (_panels(start, end) for start, end in pairwise(line)),
    )


def _panels(start: Point, end: Point) -> Shape:
    """One bay's panels. The highest is cut to the slope."""
    width = math.dist(start[::2], end[::2])
    panels = []
    for foot, top in PANEL_TIERS:
        left, right = (min(top, point[1] - 0.3) for point in (start, end))
        if min(left, right) - foot > 0.22:
            outline = [(0.06, foot), (width - 0.06, foot), (width - 0.06, right), (0.06, left)]
            panels.append(raised_panel(outline, 0, "walnut", "brass"))
    turn = math.degrees(math.atan2(start[2] - end[2], end[0] - start[0]))
    return join(panels).scale(1, 1, 0.65).move(z=WALL).rotate(y=turn).move(start[0], 0, start[2])


def _post(point: Point) -> Shape:
    """From the floor to just above the handrail."""
    x, y, z = point
    top = y + RAIL_HEIGHT + SHOE_HEIGHT
    shaft = box((2 * INSET, top, 2 * INSET), "dark_wood", (x, top / 2, z)).shade(0.1)
    return shaft + ellipsoid(INSET, "brass", (x, top + 0.055, z), 6)


for kind, builder in (("turning", turning), ("spiral", spiral)):
    for way, sign in (("left", 1), ("right", -1)):
        name = f"stairs_{kind}_{way}"
        register(name, name.replace("_", " ").title(), partial(builder, hand=sign))
