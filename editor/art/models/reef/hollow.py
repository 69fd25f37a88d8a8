"""Surfaces without the end caps that nobody sees, which would cost triangles and bend the normals."""

from collections.abc import Sequence
from dataclasses import replace

from models.kit import Point, Point2, Shape, circle, loft, tube


def turned(profile: Sequence[Point2], colour: str, segments: int) -> Shape:
    """Like `lathe`, left open at both ends and shaded smoothly."""
    rings = [[(x, y, z) for x, z in circle(radius, segments)] for radius, y in profile]
    return loft(rings, colour, caps=False).smooth()


def sleeve(path: Sequence[Point], radii: Sequence[float], colour: str, sides: int) -> Shape:
    """Like `tube`, left open at both ends and shaded smoothly."""
    piece = tube(path, radii, colour, sides).pieces[0]
    return Shape((replace(piece, faces=piece.faces[: (len(path) - 1) * sides]),)).smooth()
