"""Surfaces stretched over paths, rings and grids, and flat pictures."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from mathutils import Vector

from .curves import ORIGIN, Point, Point2, circle, in_space, spline
from .piece import Piece
from .shape import Shape


def loft(rings: Sequence[Sequence[Point]], colour: str, caps: bool = True) -> Shape:
    """Skins closed rings that have the same number of points."""
    count, sides = len(rings), len(rings[0])
    walls = [
        (ring + side, ring + (side + 1) % sides, ring + sides + (side + 1) % sides, ring + sides + side)
        for ring in range(0, (count - 1) * sides, sides)
        for side in range(sides)
    ]
    ends = [tuple(reversed(range(sides))), tuple(range((count - 1) * sides, count * sides))]
    # The caps are needed to tell inside from outside, even when they are not kept.
    solid = Piece(np.array(rings, dtype=float).reshape(-1, 3), [*walls, *ends], colour).facing_out()
    return Shape(((solid if caps else replace(solid, faces=solid.faces[:-2])).welded(),))


def sweep(
    path: Sequence[Point],
    outline: Sequence[Point2],
    colour: str,
    scales: Sequence[float] = (1.0,),
    closed: bool = False,
    up: Point = (0, 0, 1),
) -> Shape:
    """Carries an outline along a path, mitring the corners. `scales` are spread evenly along the path."""
    points = [Vector(point) for point in path]
    spans = [(b - a).normalized() for a, b in zip(points, [*points[1:], points[0]], strict=True)]
    before = [spans[-1] if closed else spans[0], *spans[:-1]]
    after = spans if closed else [*spans[:-1], spans[-2]]
    sizes = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(scales)), scales).tolist()
    normal = Vector(up)
    rings = []
    for point, arriving, leaving, size in zip(points, before, after, sizes, strict=True):
        tangent = (arriving + leaving).normalized()
        normal = normal - normal.project(tangent)
        normal = (normal if normal.length > 1e-3 else tangent.orthogonal()).normalized()
        across, corner = normal.cross(tangent), (leaving - arriving).normalized()
        mitre = 1 / max(tangent.dot(leaving), 0.5) - 1
        offsets = [(across * x + normal * y) * size for x, y in outline]
        rings.append([(point + offset + corner * offset.dot(corner) * mitre)[:] for offset in offsets])
    return loft([*rings, rings[0]] if closed else rings, colour, caps=not closed)


def tube(
    path: Sequence[Point],
    radius: float | Sequence[float],
    colour: str,
    sides: int = 6,
    smooth: int = 0,
    closed: bool = False,
) -> Shape:
    """A round rod along a path. Several radii are spread evenly along it; end on 0 for a point."""
    radii = radius if isinstance(radius, Sequence) else [radius]
    curve = spline(path, smooth, closed) if smooth else path
    return sweep(curve, circle(1, sides), colour, radii, closed).smooth(max(360 / sides + 15, 60))


def sheet(
    surface: Callable[[float, float], Point], columns: int, rows: int, colour: str, two_sided: bool = True
) -> Shape:
    """A grid whose front faces the viewer when u runs to the right and v runs up."""
    points = [surface(u / columns, v / rows) for v in range(rows + 1) for u in range(columns + 1)]
    corners = [v * (columns + 1) + u for v in range(rows) for u in range(columns)]
    faces = [(corner, corner + 1, corner + columns + 2, corner + columns + 1) for corner in corners]
    front = Shape((Piece(np.array(points, dtype=float), faces, colour).welded(),)).smooth(80)
    return front + front.inside_out() if two_sided else front


def decal(
    outline: Sequence[Point2], material: str, at: Point = ORIGIN, cell: int = 0, grid: int = 1
) -> Shape:
    """A flat outline facing +Z, whose bounds span one cell of a `grid` by `grid` atlas."""
    flat = np.array(outline, dtype=float)
    across, upward = ((flat - flat.min(axis=0)) / np.ptp(flat, axis=0)).T
    row, column = divmod(cell, grid)
    uvs = np.stack([column + across, row + 1 - upward], axis=1) / grid
    piece = Piece(np.array(in_space(outline), dtype=float), [range(len(flat))], "white", material, uvs)
    anticlockwise = np.dot(across, np.roll(upward, -1)) > np.dot(upward, np.roll(across, -1))
    return Shape((piece if anticlockwise else piece.inside_out(),)).at(at)


def quad(
    width: float, height: float, material: str, at: Point = ORIGIN, cell: int = 0, grid: int = 1
) -> Shape:
    """A rectangular picture centred on `at`, facing +Z."""
    x, y = width / 2, height / 2
    return decal([(-x, -y), (x, -y), (x, y), (-x, y)], material, at, cell, grid)


def patch(outline: Sequence[Point2], colour: str, at: Point = ORIGIN) -> Shape:
    """A single painted face towards +Z: the cheapest way to put a mark on something."""
    return Shape((replace(decal(outline, "palette", at).pieces[0], colour=colour, uvs=None),))
