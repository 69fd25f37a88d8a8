"""Stones, arches and rocks that cost few vertices, for all three themes."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from mathutils import geometry

from models.house.carving import block, rectangle
from models.kit import Point, Point2, Shape, box, circle, join, loft

DOWN, BACK = (0, -1, 0), (0, 0, -1)
# Walls lean away from the corridor by this much for each metre of height, to show the camera their faces.
SPLAY = 0.17
# From the corridor's edge to the face of the wall that closes the aisle. Further out, the HUD hides it.
AISLE = 2.7


def without(shape: Shape, direction: Point, tolerance: float = 0.55) -> Shape:
    """Leaves out the faces that look in a direction from which nobody does."""

    def seen(corners: np.ndarray) -> bool:
        return bool(geometry.normal(corners.tolist()).dot(direction) < tolerance)

    trimmed = (replace(p, faces=[f for f in p.faces if seen(p.points[list(f)])]) for p in shape.pieces)
    return Shape(tuple(piece for piece in trimmed if piece.faces))


def trodden(shape: Shape) -> Shape:
    """Presses litter flat enough to run over, and for blocks to slide across."""
    return shape.scale(1, min(0.11 / shape.high[1], 1), 1)


def splayed(shape: Shape) -> Shape:
    return shape.warp(lambda x, y, z: (x, y, z - SPLAY * y))


def weathered(shape: Shape, seed: int, tilt: float = 2.0) -> Shape:
    return shape.crooked(tilt, seed).shade(random.Random(seed + 99).uniform(-0.14, 0.2))


def stone(size: Point, colour: str, at: Point, seed: int = 0, tilt: float = 2.0) -> Shape:
    """A bevelled block standing on `at`."""
    dressed = without(box(size, colour, (0, size[1] / 2, 0), bevel=0.075), DOWN).smooth()
    return weathered(dressed, seed, tilt).at(at)


def stack(sizes: Sequence[Point], colours: Sequence[str], at: Point, seed: int = 0) -> Shape:
    """Blocks piled from the ground up; the colours repeat."""
    feet = np.cumsum([0, *(size[1] - 0.03 for size in sizes)]).tolist()
    return join(
        stone(size, colours[n % len(colours)], (0, feet[n], 0), seed + n, 2.5) for n, size in enumerate(sizes)
    ).at(at)


def voussoirs(
    curve: Sequence[Point2], rise: float, depth: float, colours: Sequence[str], seed: int = 0
) -> list[Shape]:
    """One wedge for each span of an arch's underside, which is given from right to left."""
    points = np.array(curve, dtype=float)
    heading = np.gradient(points, axis=0)
    outward = heading[:, ::-1] * (1, -1) / np.linalg.norm(heading, axis=1, keepdims=True)

    def wedge(index: int) -> Shape:
        length = float(np.linalg.norm(points[index + 1] - points[index]))
        keystone = len(curve) % 2 == 0 and index == len(curve) // 2 - 1
        swell = 1.35 if keystone else 1 + 0.14 * (index % 2)

        def fit(x: float, y: float, z: float) -> Point:
            along, lift = 0.5 - x / length, (y + rise / 2) * swell
            ends = points[index : index + 2] + outward[index : index + 2] * lift
            return (*(ends[0] + (ends[1] - ends[0]) * along), z * swell)

        blank = box((length, rise, depth), colours[index % len(colours)], bevel=0.07).smooth()
        return weathered(blank.warp(fit), seed + index, 1.5)

    return [wedge(index) for index in range(len(curve) - 1)]


def facing(
    left: float, right: float, levels: Sequence[float], length: float, colour: str, seed: int
) -> Shape:
    """Courses of backless stones that stand out from z=0."""
    chance = random.Random(seed)
    count = max(round((right - left) / length), 1)
    stones = []
    for course, (foot, top) in enumerate(pairwise(levels)):
        steps = np.arange(count - 1 + course % 2) + 1 - 0.5 * (course % 2)
        joints = [left + (step + chance.uniform(-0.15, 0.15)) * (right - left) / count for step in steps]
        for start, end in pairwise([left, *joints, right]):
            face = block(rectangle(start, foot, end, top), -0.1, chance.uniform(0.08, 0.2), colour, 0.08)
            stones.append(face.smooth().shade(chance.uniform(-0.2, 0.2)))
    return join(stones)


def rock(size: Point, colour: str, at: Point, seed: int = 0, sides: int = 6) -> Shape:
    """A hewn lump standing on `at`."""
    chance = random.Random(seed)
    rings = [
        [
            (
                x * chance.uniform(0.82, 1.1),
                y + chance.uniform(-0.1, 0.1) * (y > 0),
                z * chance.uniform(0.82, 1.1),
            )
            for x, z in circle(radius, sides)
        ]
        for radius, y in ((0.48, 0), (0.52, 0.62), (0.3, 0.95))
    ]
    lump = (
        without(loft(rings, colour), DOWN, 0.95)
        .rotate(y=chance.uniform(0, 360))
        .scale(size[0], size[1], size[2])
    )
    return lump.smooth(38).shade(chance.uniform(-0.15, 0.18)).at(at)


def pebble(size: float, colour: str, x: float, z: float, seed: int = 0, height: float = 0.1) -> Shape:
    """A flat stone or a chip, low enough to run over."""
    chance = random.Random(seed)
    plan = [(u * chance.uniform(0.7, 1.1), v * chance.uniform(0.7, 1.1)) for u, v in circle(size / 2, 5)]
    inset = 1 - min(0.12 / size, 0.45)
    rings = [[(u * k, y, v * k) for u, v in plan] for k, y in ((1, 0), (inset, height))]
    chip = without(loft(rings, colour), DOWN, 0.95).smooth()
    return chip.rotate(y=chance.uniform(0, 360)).shade(chance.uniform(-0.35, -0.1)).move(x, 0, z)


def gravel(count: int, reach: Point2, colour: str, seed: int, largest: float = 0.45) -> Shape:
    uniform = random.Random(seed).uniform
    return join(
        pebble(uniform(0.16, largest), colour, uniform(-1, 1) * reach[0], uniform(-1, 1) * reach[1], seed + n)
        for n in range(count)
    )
