"""Paints flat marks onto curved surfaces."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from models.kit import Point, Point2, Shape, circle, join, patch
from models.kit.piece import Piece
from models.reef.hollow import turned

# Any less would flicker at the distance of the game's camera.
GAP = 0.012


def _depth(tree: BVHTree, x: float, y: float) -> float:
    hit = tree.ray_cast(Vector((x, y, 50)), Vector((0, 0, -1)))[0]
    if hit is None:
        # Past the outline, a mark keeps to the depth of the nearest edge.
        hits = (tree.find_nearest(Vector((x, y, z / 10))) for z in range(-20, 21))
        hit = min(hits, key=lambda found: found[3])[0]
    return float(hit.z)


def _tree(surface: Shape) -> BVHTree:
    points: list[Point] = []
    faces: list[list[int]] = []
    for piece in surface.pieces:
        faces += [[len(points) + corner for corner in face] for face in piece.faces]
        points += piece.points.tolist()
    return BVHTree.FromPolygons(points, faces)


def _pressed(piece: Piece, tree: BVHTree, gap: float) -> Piece:
    with piece.editable() as mesh:
        faces = [[corner.vert.index for corner in corners] for corners in mesh.calc_loop_triangles()]
    points = np.array([(x, y, _depth(tree, x, y)) for x, y, _ in piece.points.tolist()])
    # A flat triangle cuts through a bulge, so its corners rise until it clears.
    rise = np.zeros(len(points))
    for face in faces:
        for corners in (face, *map(list, combinations(face, 2))):
            x, y, z = points[corners].mean(axis=0)
            rise[corners] = np.maximum(rise[corners], _depth(tree, x, y) - z)
    points[:, 2] += rise + gap
    return replace(piece, points=points, faces=faces, smooth_angle=180)


def pressed(mark: Shape, surface: Shape, gap: float = GAP) -> Shape:
    """Projects a mark onto the side of `surface` that faces +Z."""
    tree = _tree(surface)
    return Shape(tuple(_pressed(piece, tree, gap) for piece in mark.pieces))


def layered(surface: Shape, *marks: Shape) -> Shape:
    """`surface`, with each mark pressed over the last."""
    for mark in marks:
        surface += pressed(mark, surface)
    return surface


def from_above(mark: Shape, surface: Shape) -> Shape:
    """Projects downwards, with the top of the mark towards -Z."""
    return pressed(mark, surface.rotate(x=90)).rotate(x=-90)


def oval(at: Point2, width: float, height: float, colour: str, steps: int = 8) -> Shape:
    return patch(circle(width, steps, at, height), colour)


def stroke(path: Sequence[Point2], width: float, colour: str) -> Shape:
    """A line that comes to a point at both ends, like a crack or a brush mark."""
    points = np.array(path, dtype=float)
    along = points[2:] - points[:-2]
    aside = along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1, keepdims=True) * width / 2
    outline = [points[0], *(points[1:-1] - aside), points[-1], *(points[1:-1] + aside)[::-1]]
    return patch([point.tolist() for point in outline], colour)


def studs(places: Sequence[Point], radius: float, colour: str, height: float = 0.5) -> Shape:
    """Low bumps that face away from the origin: warts, or the spots of a toadstool."""
    bump = turned([(radius, -radius * 0.15), (0, radius * height)], colour, 6)
    return join(bump.scale(1 - 0.17 * (n % 3)).aim(place).at(place) for n, place in enumerate(places))
