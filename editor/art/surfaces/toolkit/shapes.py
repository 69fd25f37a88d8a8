"""Flat shapes made of polygons. Y points down and angles are degrees, clockwise."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import CubicSpline

from surfaces.toolkit.fields import Field

Point = tuple[float, float]
Points = Sequence[Point] | Field


@dataclass(frozen=True)
class Shape:
    """Polygons in drawing order, each either inked (True) or erased (False)."""

    parts: tuple[tuple[Field, bool], ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.parts + other.parts)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(self.parts + tuple((points, not inked) for points, inked in other.parts))

    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> "Shape":
        cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
        matrix = np.array([[cos, sin], [-sin, cos]]) * scale
        return Shape(tuple((points @ matrix + (x, y), inked) for points, inked in self.parts))

    def stretched(self, x: float, y: float) -> "Shape":
        return Shape(tuple((points * (x, y), inked) for points, inked in self.parts))

    def mirrored(self) -> "Shape":
        return self + self.stretched(-1, 1)

    def quartered(self) -> "Shape":
        """Mirrored in both axes, which puts a corner ornament in all four corners."""
        return self.mirrored() + self.mirrored().stretched(1, -1)

    def around(self, count: int) -> "Shape":
        return union(self.at(turn=360 * step / count) for step in range(count))


def union(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(part for shape in shapes for part in shape.parts))


def polygon(points: Points) -> Shape:
    return Shape(((np.array(points, float), True),))


def arc(radius: float | Field, start: float = 0, end: float = 360, steps: int = 96) -> Field:
    """Points round the origin. One radius for each step makes a spiral or a star."""
    angles = np.radians(np.linspace(start, end, steps))
    return np.stack([np.cos(angles) * radius, np.sin(angles) * radius], -1)


def curve(*points: Point, closed: bool = False) -> Field:
    """A smooth line through the points."""
    knots = np.array([*points, points[0]] if closed else points, float)
    times = np.r_[0, np.cumsum(np.linalg.norm(np.diff(knots, axis=0), axis=1) ** 0.5)]
    spline = CubicSpline(times, knots, bc_type="periodic" if closed else "natural")
    return spline(np.linspace(0, times[-1], 14 * len(knots)))


def blob(*points: Point) -> Shape:
    return polygon(curve(*points, closed=True))


def disc(radius: float, x: float = 0, y: float = 0) -> Shape:
    return polygon(arc(radius, steps=int(32 + radius * 2))).at(x, y)


def oval(half_width: float, half_height: float) -> Shape:
    return polygon(arc(1) * (half_width, half_height))


def ring(radius: float, width: float) -> Shape:
    return polygon(np.r_[arc(radius + width / 2, steps=240), arc(radius - width / 2, 360, 0, 240)])


def box(left: float, top: float, right: float, bottom: float, rounding: float = 0) -> Shape:
    near_x, near_y, far_x, far_y = left + rounding, top + rounding, right - rounding, bottom - rounding
    centres = [(far_x, far_y), (near_x, far_y), (near_x, near_y), (far_x, near_y)]
    corners = [arc(rounding, 90 * turn, 90 * turn + 90, 16) + centre for turn, centre in enumerate(centres)]
    return polygon(np.concatenate(corners))


def diamond(half_width: float, half_height: float) -> Shape:
    return polygon([(0, -half_height), (half_width, 0), (0, half_height), (-half_width, 0)])


def star(tips: int, outer: float, inner: float) -> Shape:
    return polygon(arc(np.resize([outer, inner], 2 * tips + 1), -90, 270, 2 * tips + 1))


def stroke(points: Points, *widths: float) -> Shape:
    """A brush stroke whose width passes evenly through `widths`."""
    line = np.array(points, float)
    heading = np.gradient(line, axis=0)
    side = heading[:, ::-1] * (1, -1) / np.linalg.norm(heading, axis=1, keepdims=True)
    pressure = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(widths)), widths)
    reach = side * pressure[:, None] / 2
    return polygon(np.r_[line + reach, (line - reach)[::-1]])
