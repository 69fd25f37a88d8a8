"""Closed solids: boxes, extrusions and everything turned on a lathe."""

import math
from collections.abc import Sequence

import numpy as np

from . import curves
from .curves import ORIGIN, Point, Point2, in_space
from .shape import Shape
from .skins import loft

DEFAULT_BEVEL = 0.015


def box(size: Point, colour: str, at: Point = ORIGIN, bevel: float = DEFAULT_BEVEL) -> Shape:
    """A box centred on `at`. The bevel shrinks to suit a thin one."""
    x, y = size[0] / 2, size[1] / 2
    sharp = extrude([(-x, -y), (x, -y), (x, y), (-x, y)], size[2], colour, at, bevel=0)
    width = min(bevel, min(size) * 0.3)
    return Shape((sharp.pieces[0].bevelled(width),)) if width > 0 else sharp


def board(corner: Point, opposite: Point, colour: str, bevel: float = DEFAULT_BEVEL) -> Shape:
    size, centre = np.abs(np.subtract(opposite, corner)), np.add(corner, opposite) / 2
    return box(size.tolist(), colour, centre.tolist(), bevel)


def extrude(
    outline: Sequence[Point2], depth: float, colour: str, at: Point = ORIGIN, bevel: float = 0.008
) -> Shape:
    """Gives an outline thickness along Z, and chamfers both faces."""
    half, width = depth / 2, min(bevel, depth * 0.4)
    edge = [p for p, q in zip(outline, [*outline[1:], outline[0]], strict=True) if math.dist(p, q) > 1e-6]
    rings = [in_space(edge, width - half), in_space(edge, half - width)]
    if width > 0:
        face = _inset(edge, width)
        rings = [in_space(face, -half), *rings, in_space(face, half)]
    return loft(rings, colour).at(at)


def _inset(outline: Sequence[Point2], distance: float) -> list[Point2]:
    points = np.array(outline, dtype=float)
    spans = np.roll(points, -1, axis=0) - points
    left = spans[:, ::-1] * (-1, 1) / np.linalg.norm(spans, axis=1, keepdims=True)
    inward = left * -np.sign((points * left).sum(axis=1) @ np.linalg.norm(spans, axis=1))
    previous = np.roll(inward, 1, axis=0)
    # The floor keeps a sharp tip from shooting across the outline.
    mitre = (inward + previous) / np.maximum(1 + (inward * previous).sum(axis=1, keepdims=True), 0.4)
    return list((points + mitre * distance).tolist())


def lathe(
    profile: Sequence[Point2],
    colour: str,
    at: Point = ORIGIN,
    segments: int = 12,
    arc: float = 360,
    flutes: float = 0.0,
) -> Shape:
    """Turns (radius, y) points about Y.

    A partial `arc` is centred on +Z. `flutes` sinks every other segment by that fraction of the radius.
    """
    angles = np.radians(np.linspace(-arc / 2, arc / 2, segments + 1)).tolist()
    spokes = [(math.sin(a), math.cos(a), 1 - flutes * (n % 2)) for n, a in enumerate(angles)]
    closed = math.dist(profile[0], profile[-1]) < 1e-6
    if arc == 360:
        rings = [[(r * x * k, y, r * z * k) for x, z, k in spokes[:-1]] for r, y in profile]
        return loft(rings, colour, caps=not closed).at(at)
    section = profile[:-1] if closed else [(0, profile[0][1]), *profile, (0, profile[-1][1])]
    return loft([[(r * x * k, y, r * z * k) for r, y in section] for x, z, k in spokes], colour).at(at)


def cylinder(
    radius: float,
    height: float,
    colour: str,
    at: Point = ORIGIN,
    top: float | None = None,
    segments: int = 12,
    bevel: float = 0.0,
) -> Shape:
    """Stands on `at`; `top` is the radius at the top."""
    top = radius if top is None else top
    edge = min(bevel, height * 0.4, radius * 0.4)
    profile = [(radius - edge, 0), (radius, edge), (top, height - edge), (max(top - edge, 0), height)]
    return lathe(profile, colour, at, segments).smooth(65 if segments > 5 else 50)


def ellipsoid(radii: float | Point, colour: str, at: Point = ORIGIN, segments: int = 10) -> Shape:
    x, y, z = radii if isinstance(radii, Sequence) else (radii, radii, radii)
    ball = lathe(curves.arc(1, -90, 90, max(round(segments * 0.6), 3)), colour, segments=segments)
    return ball.scale(x, y, z).at(at).smooth()


def torus(
    radius: float, thickness: float, colour: str, at: Point = ORIGIN, segments: int = 12, sides: int = 6
) -> Shape:
    return lathe(curves.arc(thickness, 0, 360, sides, (radius, 0)), colour, at, segments).smooth()
