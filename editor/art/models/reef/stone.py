"""Chunky rocks, and finding the top of one."""

import math
import random

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from models.kit import Point2, Shape, loft


def _outline(corners: int, chance: random.Random) -> list[Point2]:
    """An uneven polygon about 1 across, with its corners cut off."""
    start = chance.uniform(0, math.tau)
    tips = [
        Vector((math.cos(angle), math.sin(angle))) * chance.uniform(0.47, 0.57)
        for n in range(corners)
        for angle in [start + math.tau * (n + chance.uniform(-0.2, 0.2)) / corners]
    ]
    sides = zip(tips, [*tips[1:], tips[0]], strict=True)
    return [a.lerp(b, along)[:] for a, b in sides for along in (0.15, 0.85)]


def rock(
    width: float, height: float, depth: float, colour: str, seed: int, moss: str = "", taper: float = 0.84
) -> Shape:
    """A bevelled block with a tilted top, over which `moss` drips."""
    chance = random.Random(seed)
    outline = _outline(6, chance)
    tilt_x, tilt_z = chance.uniform(-0.25, 0.25), chance.uniform(-0.25, 0.05)
    bevel = min(0.16 * min(width, depth), height * 0.3, 0.3) / height

    def ring(size: float, level: float, drip: float = 0) -> list[tuple[float, float, float]]:
        return [
            (
                x * size * width,
                (level - drip * chance.choice((0, 0.3, 1))) * height * (1 + tilt_x * x + tilt_z * z),
                z * size * depth,
            )
            for x, z in outline
        ]

    foot = ring(1.03, -0.02)
    if not moss:
        return _peaked([foot, ring(taper + 0.04, 1 - bevel), ring(taper - 0.2, 1)], colour, height).smooth()
    turf = [ring(taper + 0.1, 1 - bevel * 0.8, 0.16), ring(taper - 0.14, 1.02)]
    return (
        loft([foot, ring(taper, 0.92 - bevel)], colour, caps=False)
        + _peaked(turf, moss, height).shade(chance.uniform(-0.3, -0.1))
    ).smooth()


def _peaked(rings: list[list[tuple[float, float, float]]], colour: str, height: float) -> Shape:
    """Closes the top on a middle point, which keeps it from shading as one flat plate."""
    x, y, z = (sum(axis) / len(axis) for axis in zip(*rings[-1], strict=True))
    return loft([*rings, [(x, y + 0.06 + 0.08 * height, z)] * len(rings[0])], colour, caps=False)


def pebble(radius: float, colour: str, seed: int) -> Shape:
    chance = random.Random(seed)
    spokes = [(math.tau * n / 6, radius * chance.uniform(0.8, 1.15)) for n in range(6)]
    rings = [
        [
            (size * reach * math.cos(angle), level * radius, size * reach * math.sin(angle) * 0.8)
            for angle, reach in spokes
        ]
        for size, level in ((1, 0), (0.8, 0.45), (0, 0.65))
    ]
    return loft(rings, colour, caps=False).smooth().rotate(y=chance.uniform(0, 360))


def top_of(shape: Shape, x: float, z: float) -> float:
    """The height of `shape` over a point, or of the sand if it is not there."""
    heights = [0.0]
    for piece in shape.pieces:
        tree = BVHTree.FromPolygons(piece.points.tolist(), [list(face) for face in piece.faces])
        hit = tree.ray_cast(Vector((x, 50, z)), Vector((0, -1, 0)))[0]
        if hit is not None:
            heights.append(hit.y)
    return max(heights)


def planted(base: Shape, *growths: tuple[Shape, float, float]) -> Shape:
    """`base`, with each growth rooted on it at its x and z."""
    result = base
    for growth, x, z in growths:
        result += growth.move(x, max(top_of(base, x, z) - 0.05, 0), z)
    return result
