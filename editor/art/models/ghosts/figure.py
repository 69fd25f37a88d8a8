"""A ghost's body: one skin from crown to tail tip, which clothes and faces can be laid on."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from mathutils import Quaternion, Vector

from models.kit import Point, Point2, Shape, loft, sheet, spline, tube

DOWN = Vector((0, -1, 0))
# Slices from one section to the next; a curl needs more to look round.
TRUNK_STEPS, TAIL_STEPS = 2, 3
# Scales the radius, given a height and an angle in degrees from the front.
Relief = Callable[[float, float], float]


class Section(NamedTuple):
    """A level oval slice through the head or trunk; `width` and `depth` are its radii."""

    y: float
    width: float
    depth: float
    z: float = 0.0


class Figure:
    """`sections` run downwards from a dome that peaks at `crown`; `tail` goes on as (x, y, z, radius)."""

    def __init__(
        self,
        crown: float,
        sections: Sequence[Section],
        tail: Sequence[Point],
        relief: Relief = lambda y, angle: 1.0,
    ) -> None:
        brow = sections[0]
        dome = [
            Section(brow.y + (crown - brow.y) * math.cos(a), brow.width * k, brow.depth * k, brow.z)
            for a in np.radians([0, 45])
            for k in [math.sin(a)]
        ]
        trunk = [(0, s.y, s.z, s.width, s.depth) for s in (*dome, *sections)]
        self._knots = [*trunk, *((x, y, z, radius, radius) for x, y, z, radius in tail)]
        self._hip = len(trunk) - 1
        self._relief = relief
        self._profile = np.array(spline(self._knots, 8)[: (self._hip + 1) * 8])[::-1]

    def skin(self, colour: str, sides: int = 18) -> Shape:
        trunk = spline(self._knots, TRUNK_STEPS)[: self._hip * TRUNK_STEPS]
        slices = trunk + spline(self._knots, TAIL_STEPS)[self._hip * TAIL_STEPS :]
        centres = [Vector(values[:3]) for values in slices]
        angles = np.linspace(0, 360, sides, endpoint=False)
        turn, rings = Quaternion(), []
        for index, (_, y, _, width, depth) in enumerate(slices):
            if index > len(trunk):
                # The trunk's slices stay level; the tail's swing round to follow its curl.
                heading = centres[min(index + 1, len(slices) - 1)] - centres[index - 1]
                swing = (turn @ DOWN).rotation_difference(heading)
                turn = Quaternion().slerp(swing, min((index - len(trunk)) * 0.15, 1)) @ turn
            rings.append([(centres[index] + turn @ self._spoke(y, a, width, depth))[:] for a in angles])
        return loft(rings, colour).smooth()

    def point(self, y: float, angle: float, lift: float = 0.0) -> Point:
        """The point `lift` above the skin, `angle` degrees round from the front towards +X."""
        here = self._surface(y, angle)
        across = self._surface(y, angle + 1) - self._surface(y, angle - 1)
        upward = self._surface(y + 0.02, angle) - self._surface(y - 0.02, angle)
        return (here + across.cross(upward).normalized() * lift)[:]

    def front(self, x: float, y: float, lift: float = 0.0) -> Point:
        """The point on the skin that is seen at (x, y) from straight ahead."""
        sine = np.clip(x / self._slice(y)[1], -0.99, 0.99)
        return self.point(y, math.degrees(math.asin(sine)), lift)

    def garment(
        self, edge: Sequence[Point2], colour: str, lift: float = 0.015, back: bool = True, columns: int = 14
    ) -> Shape:
        """Cloth over the back, or the front, as far as an `edge` of (angle, y) points from hem to top."""

        def cloth(u: float, v: float) -> Point:
            angle, y = edge[round(v * (len(edge) - 1))]
            start, end = (angle, 360 - angle) if back else (-angle, angle)
            return self.point(y, start + (end - start) * u, lift)

        return sheet(cloth, columns, len(edge) - 1, colour, two_sided=False)

    def piping(self, path: Sequence[Point2], radius: float, colour: str, lift: float = 0.015) -> Shape:
        """A cord laid along (angle, y) points."""
        return tube([self.point(y, angle, lift) for angle, y in path], radius, colour, sides=4).smooth()

    def belt(self, y: float, radius: float, colour: str, lift: float = 0.01) -> Shape:
        loop = [self.point(y, angle, lift) for angle in range(0, 360, 24)]
        return tube(loop, radius, colour, sides=4, closed=True).smooth()

    def frill(self, y: float, drop: float, flare: float, colour: str, pleats: int = 9) -> Shape:
        """A pleated skirt that hangs from height `y`."""

        def cloth(u: float, v: float) -> Point:
            fall, wave = 1 - v, math.cos(u * pleats * math.tau)
            x, _, z = self.point(y, u * 360, 0.004)
            reach = flare * fall**0.7 * (1 + 0.25 * wave)
            height = y - drop * fall * (1 - 0.18 * wave)
            return x + reach * math.sin(u * math.tau), height, z + reach * math.cos(u * math.tau)

        return sheet(cloth, pleats * 4, 2, colour, two_sided=False)

    def _slice(self, y: float) -> tuple[float, float, float]:
        z, width, depth = (float(np.interp(y, self._profile[:, 1], self._profile[:, n])) for n in (2, 3, 4))
        return z, width, depth

    def _surface(self, y: float, angle: float) -> Vector:
        z, width, depth = self._slice(y)
        return Vector((0, y, z)) + self._spoke(y, angle, width, depth)

    def _spoke(self, y: float, angle: float, width: float, depth: float) -> Vector:
        turn = math.radians(angle)
        return Vector((width * math.sin(turn), 0, depth * math.cos(turn))) * self._relief(y, angle)
