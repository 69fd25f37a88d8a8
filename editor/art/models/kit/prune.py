"""Keeps models small: drops the triangles that a part's own solids hide, and welds near-equal vertices."""

import math
from collections import Counter
from dataclasses import replace

import numpy as np
from mathutils.bvhtree import BVHTree

from .assembly import Part
from .bake import Primitive
from .curves import Point
from .palette import GRID, MARGIN
from .piece import Piece

# The others are translucent, cut out or bent by their shaders, so what lies inside them may show.
OPAQUE_MATERIALS = ("palette", "glowing_palette")
# Metres. Well above rounding error, and well below a pixel.
TOLERANCE = 5e-5
# A fainter crease does not read as an edge.
WELD_COSINE = math.cos(math.radians(10))
# A twentieth of a swatch's gradient.
WELD_UV = (1 - 2 * MARGIN) / GRID / 20


def pruned(part: Part, primitives: dict[str, Primitive]) -> dict[str, Primitive]:
    """Other parts hide nothing, because the game may move or remove them."""
    solids = [
        _triangles(piece) - part.pivot
        for piece in part.shape.pieces
        if piece.material in OPAQUE_MATERIALS and _is_closed(piece)
    ]
    return {
        material: _welded(_without_buried(primitive, solids)) if material in OPAQUE_MATERIALS else primitive
        for material, primitive in primitives.items()
    }


def _is_closed(piece: Piece) -> bool:
    edges = Counter((face[n - 1], face[n]) for face in piece.faces for n in range(len(face)))
    return all(edges[end, start] == count for (start, end), count in edges.items())


def _triangles(piece: Piece) -> np.ndarray:
    """Cut as `bake` cuts them, which matters where a face is not flat."""
    with piece.editable() as mesh:
        return np.array([[corner.vert.co[:] for corner in corners] for corners in mesh.calc_loop_triangles()])


def _without_buried(primitive: Primitive, solids: list[np.ndarray]) -> Primitive:
    triangles = np.array(primitive.triangles)
    probes = _probes(np.array(primitive.positions)[triangles])
    low, high = probes.min(axis=1), probes.max(axis=1)
    buried = np.zeros(len(triangles), dtype=bool)
    for solid in solids:
        in_bounds = (low > solid.min(axis=(0, 1))) & (high < solid.max(axis=(0, 1)))
        near = np.flatnonzero(in_bounds.all(axis=1) & ~buried)
        if len(near):
            buried[near] = _inside(probes[near], solid)
    # Prefabs give materials to primitives by their order, so none may vanish.
    return primitive if buried.all() else replace(primitive, triangles=triangles[~buried].tolist())


def _welded(primitive: Primitive) -> Primitive:
    """Merges vertices that differ only slightly in shading, and drops those that no triangle uses."""
    triangles, normals, uvs = map(np.array, (primitive.triangles, primitive.normals, primitive.uvs))
    areas = np.linalg.norm(_perpendiculars(np.array(primitive.positions)[triangles]), axis=1)
    weights = np.bincount(triangles.ravel(), np.repeat(areas, 3))
    kept: dict[Point, list[int]] = {}
    target = np.arange(len(weights))

    def alike(one: int, other: int) -> bool:
        return bool(
            normals[one] @ normals[other] > WELD_COSINE and np.abs(uvs[one] - uvs[other]).max() < WELD_UV
        )

    # The vertex with the most surface survives, so that broad faces keep their shading.
    for index in sorted(np.unique(triangles).tolist(), key=lambda index: -weights[index]):
        rivals = kept.setdefault(primitive.positions[index], [])
        target[index] = next((rival for rival in rivals if alike(index, rival)), index)
        if target[index] == index:
            rivals.append(index)
    used, renumbered = np.unique(target[triangles], return_inverse=True)
    return Primitive(
        [primitive.positions[index] for index in used],
        [primitive.normals[index] for index in used],
        [primitive.uvs[index] for index in used],
        renumbered.reshape(-1, 3).tolist(),
    )


def _perpendiculars(corners: np.ndarray) -> np.ndarray:
    return np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])


def _probes(corners: np.ndarray) -> np.ndarray:
    """Lifted and shrunk a little, so that a face pressed against a solid is inside, but a decal is not."""
    normals = _unit(_perpendiculars(corners))
    inward = _unit(corners.mean(axis=1, keepdims=True) - corners)
    return corners + (normals[:, None] + inward) * TOLERANCE


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-20)


def _inside(triangles: np.ndarray, solid: np.ndarray) -> np.ndarray:
    """A triangle that does not cross the surface is wholly on the same side as its centre."""
    inside = _winding(triangles.mean(axis=1), solid) > 0.5
    inside[[index for index, _ in _tree(triangles).overlap(_tree(solid))]] = False
    return inside


def _tree(triangles: np.ndarray) -> BVHTree:
    faces = np.arange(3 * len(triangles)).reshape(-1, 3)
    return BVHTree.FromPolygons(triangles.reshape(-1, 3).tolist(), faces.tolist(), all_triangles=True)


def _winding(points: np.ndarray, solid: np.ndarray) -> np.ndarray:
    """The solid angle that the surface fills from each point, in spheres: 1 inside and 0 outside."""
    a, b, c = (_unit(solid[:, corner] - points[:, None]) for corner in range(3))
    halves = np.arctan2((a * np.cross(b, c)).sum(axis=-1), 1 + (a * b + b * c + c * a).sum(axis=-1))
    return halves.sum(axis=1) / (2 * np.pi)
