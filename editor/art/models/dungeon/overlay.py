"""Sheets of an arena's own ground that carry water, light and shade. They cost a merged level no draw."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from models.kit import Point2, Shape, sheet

# From x and z to the depth of water, 0 to 1, and the light, where -1 is deep shade.
Wash = Callable[[float, float], Point2]
# Clear of the ground, and under everything that lies on it.
LIFT = 0.008


def washed(shape: Shape, ground: str, wash: Wash) -> Shape:
    """`diorama.shader` reads the wash from the UVs. A U of -1 or less tells them from ordinary ones."""

    def uvs(points: np.ndarray) -> np.ndarray:
        washes = np.array([wash(x, z) for x, _, z in points.tolist()], dtype=float)
        return np.stack([-1 - washes[:, 0].clip(0, 1), washes[:, 1]], axis=1)

    pieces = tuple(replace(piece, uvs=uvs(piece.points)) for piece in shape.pieces)
    return Shape(pieces).material(f"ground/{ground}")


def overlay(width: float, length: float, cell: float, ground: str, wash: Wash) -> Shape:
    """A rectangle about the origin."""
    columns, rows = round(width / cell), round(length / cell)
    grid = sheet(lambda u, v: ((u - 0.5) * width, LIFT, (0.5 - v) * length), columns, rows, "stone", False)
    return washed(grid, ground, wash)
