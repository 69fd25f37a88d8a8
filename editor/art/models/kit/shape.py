"""An immutable group of pieces, with chainable ways to place, repeat, deform and finish it."""

import math
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np
from mathutils import Euler, Vector, noise

from .curves import ORIGIN, Point
from .piece import Piece

Warp = Callable[[float, float, float], Point]
AXES = {"x": 0, "y": 1, "z": 2}


def rotation_matrix(degrees: Point) -> np.ndarray:
    return np.array(Euler([math.radians(angle) for angle in degrees]).to_matrix())


@dataclass(frozen=True)
class Shape:
    pieces: tuple[Piece, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.pieces + other.pieces)

    @property
    def low(self) -> Point:
        return tuple(np.min([piece.points.min(axis=0) for piece in self.pieces], axis=0).tolist())

    @property
    def high(self) -> Point:
        return tuple(np.max([piece.points.max(axis=0) for piece in self.pieces], axis=0).tolist())

    @property
    def centre(self) -> Point:
        return tuple((np.add(self.low, self.high) / 2).tolist())

    @property
    def size(self) -> Point:
        return tuple(np.subtract(self.high, self.low).tolist())

    # Placing

    def move(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return self._each(lambda piece: replace(piece, points=piece.points + (x, y, z)))

    def at(self, point: Point) -> "Shape":
        """Moves the shape's origin to `point`."""
        return self.move(*point)

    def rotate(self, x: float = 0, y: float = 0, z: float = 0, about: Point = ORIGIN) -> "Shape":
        return self._transform(rotation_matrix((x, y, z)), about)

    def scale(
        self, x: float, y: float | None = None, z: float | None = None, about: Point = ORIGIN
    ) -> "Shape":
        """Scales evenly, given one factor; otherwise an axis that is left out keeps its size."""
        if y is None and z is None:
            y = z = x
        return self._transform(np.diag([x, 1 if y is None else y, 1 if z is None else z]), about)

    def aim(self, direction: Point) -> "Shape":
        """Turns the shape so that its +Y points along `direction`."""
        turn = Vector((0, 1, 0)).rotation_difference(Vector(direction))
        return self._transform(np.array(turn.to_matrix()), ORIGIN)

    # Repeating

    def flipped(self, axis: str = "x") -> "Shape":
        return self._transform(np.diag([-1 if name == axis else 1 for name in AXES]), ORIGIN)

    def mirrored(self, axis: str = "x") -> "Shape":
        return self + self.flipped(axis)

    def ring(self, count: int, axis: str = "y", arc: float = 360) -> "Shape":
        """Copies around an axis through the origin. A partial arc has a copy at each end."""
        step = arc / (count if arc == 360 else max(count - 1, 1))
        turn = np.eye(3)[AXES[axis]] * step
        return join(self.rotate(*(turn * n)) for n in range(count))

    def row(self, count: int, step: Point) -> "Shape":
        return join(self.move(*np.multiply(step, n)) for n in range(count))

    # Deforming

    def warp(self, function: Warp) -> "Shape":
        def warped(piece: Piece) -> Piece:
            return replace(piece, points=np.array([function(*p) for p in piece.points.tolist()], dtype=float))

        return self._each(warped)

    def taper(self, top: float, foot: float = 1.0) -> "Shape":
        """Scales width and depth about the shape's own centre, from `foot` to `top`."""
        return self._widen(lambda height: foot + (top - foot) * height)

    def bulge(self, amount: float) -> "Shape":
        """Swells the middle by a fraction, or pinches it if that is negative."""
        return self._widen(lambda height: 1 + amount * math.sin(math.pi * height))

    def lean(self, x: float = 0, z: float = 0) -> "Shape":
        """Shears the top sideways by so many metres."""
        height = self._height_fraction()
        return self.warp(lambda px, py, pz: (px + x * height(py), py, pz + z * height(py)))

    def twist(self, degrees: float) -> "Shape":
        height = self._height_fraction()
        return self.warp(lambda x, y, z: tuple(rotation_matrix((0, degrees * height(y), 0)) @ (x, y, z)))

    def bend(self, degrees: float, towards: str = "z") -> "Shape":
        """Curls an upright shape towards +X or +Z, keeping its foot in place."""
        if degrees == 0:
            return self
        axis, foot = AXES[towards], self.low[1]
        radius = self.size[1] / math.radians(degrees)
        pivot = self.centre[axis] + radius

        def curl(x: float, y: float, z: float) -> Point:
            point = [x, y, z]
            angle, reach = (y - foot) / radius, pivot - point[axis]
            point[axis], point[1] = pivot - reach * math.cos(angle), foot + reach * math.sin(angle)
            return point

        return self.warp(curl)

    def jitter(self, amount: float, seed: int = 0, frequency: float = 4.0) -> "Shape":
        """Dents the shape with smooth noise, so that pieces which touch stay touching."""

        def dent(x: float, y: float, z: float) -> Point:
            sample = Vector((x, y, z)) * frequency + Vector((seed * 7.31, 0.37, 0.71))
            push = [noise.noise(sample + Vector((0, 19.1 * axis, 0))) for axis in range(3)]
            return x + push[0] * amount, y + push[1] * amount, z + push[2] * amount

        return self.warp(dent)

    def crooked(self, degrees: float = 2.0, seed: int = 0) -> "Shape":
        """Tilts the shape a little at random about its own centre."""
        chance = random.Random(seed)
        x, y, z = (chance.uniform(-degrees, degrees) for _ in AXES)
        return self.rotate(x, y, z, about=self.centre)

    def sliced(self, count: int, axis: str = "y") -> "Shape":
        """Cuts the shape into `count` even slices."""
        index = AXES[axis]
        cuts = np.linspace(self.low[index], self.high[index], count + 1)[1:-1].tolist()
        return self._each(lambda piece: piece.sliced(index, cuts))

    # Finishing

    def paint(self, colour: str) -> "Shape":
        return self._each(lambda piece: replace(piece, colour=colour))

    def material(self, name: str) -> "Shape":
        return self._each(lambda piece: replace(piece, material=name))

    def shade(self, amount: float) -> "Shape":
        """Slides the colour along its gradient: -1 is all the way to the dark foot."""
        return self._each(lambda piece: replace(piece, shade=piece.shade + amount))

    def smooth(self, angle: float = 180) -> "Shape":
        """Shades smoothly across edges that fold by less than `angle`; shapes start at 50."""
        return self._each(lambda piece: replace(piece, smooth_angle=angle))

    def flat(self) -> "Shape":
        return self.smooth(1)

    def inside_out(self) -> "Shape":
        return self._each(Piece.inside_out)

    def _each(self, change: Callable[[Piece], Piece]) -> "Shape":
        return Shape(tuple(change(piece) for piece in self.pieces))

    def _transform(self, matrix: np.ndarray, about: Point) -> "Shape":
        moved = self._each(lambda piece: replace(piece, points=(piece.points - about) @ matrix.T + about))
        return moved.inside_out() if np.linalg.det(matrix) < 0 else moved

    def _height_fraction(self) -> Callable[[float], float]:
        foot, height = self.low[1], max(self.size[1], 1e-6)
        return lambda y: (y - foot) / height

    def _widen(self, factor: Callable[[float], float]) -> "Shape":
        height = self._height_fraction()
        middle_x, _, middle_z = self.centre

        def widen(x: float, y: float, z: float) -> Point:
            scale = factor(height(y))
            return middle_x + (x - middle_x) * scale, y, middle_z + (z - middle_z) * scale

        return self.warp(widen)


def join(*shapes: Shape | Iterable[Shape]) -> Shape:
    """Combines shapes, given one by one or in iterables."""
    groups = ([item] if isinstance(item, Shape) else item for item in shapes)
    return Shape(tuple(piece for group in groups for shape in group for piece in shape.pieces))
