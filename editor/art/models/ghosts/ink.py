"""Flat drawing for faces: regions that clip one another, and brush strokes, laid on a curved surface."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from models.kit import Point, Point2, Shape, sheet

Curve = Callable[[float], float]
# Layers are this far apart: too close to see, too far to flicker across a room.
LAYER_GAP = 0.003
FIRST_LAYER = 0.008
# Longer edges would cut into the head they lie on.
LONGEST_EDGE = 0.06


@dataclass(frozen=True)
class Region:
    """The area between two curves y(x)."""

    left: float
    right: float
    lower: Curve
    upper: Curve

    def __and__(self, other: "Region") -> "Region":
        def lower(x: float) -> float:
            return max(self.lower(x), other.lower(x))

        def upper(x: float) -> float:
            return min(self.upper(x), other.upper(x))

        span = np.linspace(max(self.left, other.left), min(self.right, other.right), 200).tolist()
        inside = [x for x in span if upper(x) >= lower(x) and span[0] < span[-1]] or [span[0]]
        return Region(inside[0], inside[-1], lower, upper)

    def below(self, curve: Curve) -> "Region":
        return self & replace(self, upper=curve)

    def above(self, curve: Curve) -> "Region":
        return self & replace(self, lower=curve)

    def point(self, u: float, v: float) -> Point2:
        # Columns crowd towards the ends, where a rounded outline turns fastest.
        x = self.left + (self.right - self.left) * (1 - math.cos(u * math.pi)) / 2
        return x, self.lower(x) + (self.upper(x) - self.lower(x)) * v

    def edge(self, v: float, columns: int) -> list[Point2]:
        return [self.point(column / columns, v) for column in range(columns + 1)]


def oval(x: float, y: float, width: float, height: float, power: float = 0.5) -> Region:
    """`width` and `height` are radii. A `power` below 0.5 squares it off; above, it sharpens the ends."""

    def half(at: float) -> float:
        return height * max(1 - ((at - x) / width) ** 2, 0) ** power

    return Region(x - width, x + width, lambda at: y - half(at), lambda at: y + half(at))


@dataclass(frozen=True)
class Canvas:
    """`surface` turns (x, y, height above the skin) into a point in space."""

    surface: Callable[[float, float, float], Point]

    def fill(self, region: Region, colour: str, layer: int, columns: int = 8) -> Shape:
        if region.right - region.left < 1e-3:
            return Shape()
        height = max(region.upper(x) - region.lower(x) for x, _ in region.edge(0, columns))
        rows = max(math.ceil(height / LONGEST_EDGE), 1)
        return self._grid(region.point, columns, rows, colour, layer)

    def stroke(self, path: Sequence[Point2], widths: Sequence[float], colour: str, layer: int) -> Shape:
        """A brush line whose half-widths are spread evenly along it."""
        points = np.array(path)
        heading = np.gradient(points, axis=0)
        left = heading[:, ::-1] * (-1, 1) / np.linalg.norm(heading, axis=1, keepdims=True)
        left *= np.interp(np.linspace(0, 1, len(path)), np.linspace(0, 1, len(widths)), widths)[:, None]

        def ribbon(u: float, v: float) -> Point2:
            index = round(u * (len(path) - 1))
            return (points[index] + left[index] * (2 * v - 1)).tolist()

        return self._grid(ribbon, len(path) - 1, 1, colour, layer)

    def outline(self, region: Region, width: float, colour: str, layer: int, columns: int = 8) -> Shape:
        loop = [*region.edge(0, columns), *region.edge(1, columns)[-2::-1]]
        return self.stroke([*loop, loop[1]], [width], colour, layer)

    def domed(self, over: Point2, radii: Point2, height: float) -> "Canvas":
        """The same canvas with a blister, so that an eye still shows in profile."""

        def surface(x: float, y: float, lift: float) -> Point:
            distance = ((x - over[0]) / radii[0]) ** 2 + ((y - over[1]) / radii[1]) ** 2
            return self.surface(x, y, lift + height * max(1 - distance, 0))

        return Canvas(surface)

    def _grid(
        self, flat: Callable[[float, float], Point2], columns: int, rows: int, colour: str, layer: int
    ) -> Shape:
        def laid(u: float, v: float) -> Point:
            x, y = flat(u, v)
            return self.surface(x, y, FIRST_LAYER + layer * LAYER_GAP)

        # One-sided, so that a face does not show through the back of a translucent head.
        return sheet(laid, columns, rows, colour, two_sided=False).smooth()
