"""Hollows and heaps, skinned over contour lines whose shades blend into each other."""

import math
from collections.abc import Sequence

import numpy as np

from models.kit import Point2, Shape, circle
from models.kit.palette import swatch_uv
from models.kit.piece import Piece

# An outline in x and z, its height (or one for each point), and its place on the swatch from 0 to 1.
Contour = tuple[Sequence[Point2], float | Sequence[float], float]


def slope(colour: str, *contours: Contour) -> Shape:
    """Faces upwards. The outlines come outermost first, and have the same number of points."""
    first = np.array(contours[0][0])
    sides = len(first)
    points = np.concatenate(
        [np.insert(np.array(plan, float), 1, np.broadcast_to(y, sides), axis=1) for plan, y, _ in contours]
    )
    faces = [
        (ring + side, ring + (side + 1) % sides, ring + sides + (side + 1) % sides, ring + sides + side)
        for ring in range(0, len(points) - sides, sides)
        for side in range(sides)
    ]
    uvs = np.repeat([swatch_uv(colour, light) for _, _, light in contours], sides, axis=0)
    skin = Shape((Piece(points, faces, colour, uvs=uvs),)).smooth()
    area = first[:, 0] @ np.roll(first[:, 1], -1) - first[:, 1] @ np.roll(first[:, 0], -1)
    return skin.inside_out() if area > 0 else skin


def lobed(radius: float, steps: int, seed: int, depth: float = 0.1) -> list[Point2]:
    """A circle with bays and headlands, `depth` of its radius deep."""

    def swell(turn: float) -> float:
        waves = ((2, 0.35), (3, 0.5), (5, 0.45), (8, 0.2))
        return 1 + depth * sum(size * math.sin(count * turn + seed * count**2) for count, size in waves)

    return [(x * k, z * k) for x, z in circle(radius, steps) for k in [swell(math.atan2(z, x))]]


def scaled(plan: Sequence[Point2], factor: float) -> list[Point2]:
    return [(x * factor, z * factor) for x, z in plan]
