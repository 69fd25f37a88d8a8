"""Outlines and paths, as plain lists of tuples."""

import math
from collections.abc import Sequence

import numpy as np

# Sequences rather than fixed tuples, so that computed points need no casts.
Point = Sequence[float]
Point2 = Sequence[float]
ORIGIN = (0.0, 0.0, 0.0)


def spiral(
    start_radius: float, end_radius: float, start: float, end: float, steps: int = 12, at: Point2 = (0, 0)
) -> list[Point2]:
    """Winds from angle `start` to `end`, anticlockwise from +X."""
    radii = np.linspace(start_radius, end_radius, steps + 1)
    angles = np.radians(np.linspace(start, end, steps + 1))
    return [(at[0] + r * math.cos(a), at[1] + r * math.sin(a)) for r, a in zip(radii, angles, strict=True)]


def arc(radius: float, start: float, end: float, steps: int = 8, at: Point2 = (0, 0)) -> list[Point2]:
    return spiral(radius, radius, start, end, steps, at)


def circle(radius: float, steps: int = 12, at: Point2 = (0, 0), height: float | None = None) -> list[Point2]:
    """A circle, or an oval whose vertical radius is `height`."""
    tall = radius if height is None else height
    return [(at[0] + x * radius, at[1] + y * tall) for x, y in arc(1, 0, 360, steps)[:-1]]


def arch(width: float, height: float, rise: float | None = None, steps: int = 8) -> list[Point2]:
    """A round-topped panel standing on y=0. The curve takes up the top `rise` of its height."""
    half = width / 2
    rise = half if rise is None else rise
    return [(-half, 0), (half, 0), *((x * half, height - rise + y * rise) for x, y in arc(1, 0, 180, steps))]


def star(outer: float, inner: float, points: int = 5) -> list[Point2]:
    tips = arc(1, 90, 450, points * 2)[:-1]
    return [(x * r, y * r) for (x, y), r in zip(tips, [outer, inner] * points, strict=True)]


def symmetric(right_half: Sequence[Point2]) -> list[Point2]:
    """Completes an outline whose right half is given from foot to top."""
    return [*right_half, *((-x, y) for x, y in reversed(right_half) if abs(x) > 1e-6)]


def in_space(outline: Sequence[Point2], z: float = 0.0) -> list[Point]:
    """Stands an outline up facing +Z, as a path for `tube` or `sweep`."""
    return [(x, y, z) for x, y in outline]


def spline(points: Sequence[Point], steps: int = 3, closed: bool = False) -> list[Point]:
    """A Catmull-Rom curve through points of any dimension, with `steps` steps in each span."""
    knots = np.array(points, dtype=float)
    if closed:
        padded = np.vstack([knots[-1], knots, knots[:2]])
    else:
        padded = np.vstack([2 * knots[0] - knots[1], knots, 2 * knots[-1] - knots[-2]])
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = np.vander(np.arange(steps) / steps, 4, increasing=True) @ basis
    curve = np.vstack([weights @ padded[span : span + 4] for span in range(len(padded) - 3)])
    return [tuple(point) for point in (curve if closed else np.vstack([curve, knots[-1]])).tolist()]
