"""Shapes with one face, for large things on floors and ceilings that must cost few vertices."""

from collections.abc import Sequence

import numpy as np

from models.house.carving import rectangle, skin
from models.kit import Point, Point2, Shape, circle, decal, in_space, patch, sweep

# From the edge of a room to well behind its cornice.
INSET = 0.16


def face_up(shape: Shape) -> Shape:
    """Lays what was drawn facing +Z on the floor."""
    return shape.rotate(x=-90)


def face_down(shape: Shape) -> Shape:
    """Turns what was drawn facing +Z to face the floor. Its Y becomes Z."""
    return shape.rotate(x=90)


def layer(outline: Sequence[Point2], colour: str, lift: float) -> Shape:
    return patch(outline, colour, (0, 0, lift))


def hoop(inner: float, outer: float, colour: str, lift: float, steps: int = 32) -> Shape:
    rings = [circle(radius, steps) for radius in (outer, inner)]
    return skin([in_space([*ring, ring[0]], lift) for ring in rings], colour)


def lining(width: float, depth: float, material: str) -> Shape:
    """Hides the coffers of a room of this size."""
    x, z = width / 2 - INSET, depth / 2 - INSET
    return face_down(decal(rectangle(-x, -z, x, z), material, (0, 0, 0.012)))


def underside(rows: Sequence[Sequence[Point]], colour: str) -> Shape:
    """A surface that shows from below, whichever way its rows run."""
    shape = skin(rows, colour)
    (piece,) = shape.pieces
    corners = [piece.points[list(face)] for face in piece.faces]
    upward = sum(np.cross(points, np.roll(points, -1, axis=0))[:, 1].sum() for points in corners)
    return shape.inside_out() if upward > 0 else shape


def rib(path: Sequence[Point], width: float, colour: str, closed: bool = False) -> Shape:
    """A ridge that hangs from a path."""
    section = [(-width / 2, 0), (width / 2, 0), (0, width * 0.8)]
    return sweep(path, section, colour, closed=closed, up=(0, -1, 0)).smooth()
