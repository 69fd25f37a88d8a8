"""Soft, clay-like shapes that the kit's lathes and boards cannot make."""

from collections.abc import Sequence

import bpy
import numpy as np

from models.kit import Point, Shape, ellipsoid, tube
from models.kit.piece import Piece


def sausage(path: Sequence[Point], radii: Sequence[float], colour: str = "white") -> Shape:
    """A dense, round-ended tube, as raw material for `melt`."""
    start, end = ellipsoid(radii[0], colour, path[0], 14), ellipsoid(radii[-1], colour, path[-1], 14)
    return start + tube(path, radii, colour, sides=14, smooth=5) + end


def melt(shape: Shape, colour: str, triangles: int, grain: float = 0.008) -> Shape:
    """Fuses overlapping solids into one skin, so that no inner walls show through a translucent body."""
    points: list[Point] = []
    faces: list[list[int]] = []
    for piece in shape.pieces:
        faces += [[len(points) + corner for corner in face] for face in piece.faces]
        points += piece.points.tolist()
    mesh = bpy.data.meshes.new("Clay")
    mesh.from_pydata(points, [], faces)
    clay = bpy.data.objects.new("Clay", mesh)
    bpy.context.scene.collection.objects.link(clay)
    clay.modifiers.new("Fuse", "REMESH").voxel_size = grain
    clay.modifiers.new("Soften", "SMOOTH").iterations = 8
    quads = len(_evaluated(clay).polygons)
    clay.modifiers.new("Simplify", "DECIMATE").ratio = triangles / (2 * quads)
    result = _evaluated(clay)
    # Drawn in this order, nearer fingers hide farther ones when the ghost faces the player.
    front_to_back = sorted(result.polygons, key=lambda polygon: -polygon.center.z)
    skin = Piece(
        np.array([vertex.co[:] for vertex in result.vertices]),
        [polygon.vertices[:] for polygon in front_to_back],
        colour,
    )
    bpy.data.objects.remove(clay)
    bpy.data.meshes.remove(mesh)
    return Shape((skin,)).smooth()


def _evaluated(item: bpy.types.Object) -> bpy.types.Mesh:
    return item.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
