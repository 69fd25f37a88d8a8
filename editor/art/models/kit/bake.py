"""Turns a model's pieces into triangles, with normals and with shading baked into their palette UVs."""

import math
from dataclasses import dataclass, field

import bmesh
import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from .assembly import Model, Part
from .curves import Point
from .palette import SWATCHES, swatch_uv
from .piece import Piece

RAY_COUNT = 16
RAY_LENGTH = 0.25
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
# Spread about +Z, denser where light counts for more.
RAYS = [
    Vector((r * math.cos(n * GOLDEN_ANGLE), r * math.sin(n * GOLDEN_ANGLE), math.sqrt(1 - r * r)))
    for n in range(RAY_COUNT)
    for r in [math.sqrt((n + 0.5) / RAY_COUNT)]
]


@dataclass
class Primitive:
    """The triangles of one part that share a material. Positions are relative to the part's pivot."""

    positions: list[Point] = field(default_factory=list)
    normals: list[Point] = field(default_factory=list)
    uvs: list[Point] = field(default_factory=list)
    triangles: list[list[int]] = field(default_factory=list)


def bake(model: Model, part: Part) -> dict[str, Primitive]:
    """One primitive for each material that the part uses."""
    shader = _Shader(model, part)
    primitives: dict[str, Primitive] = {}
    for piece in part.shape.pieces:
        _add_piece(primitives.setdefault(piece.material, Primitive()), piece, Vector(part.pivot), shader)
    return primitives


class _Shader:
    """Decides how far up its gradient each vertex sits."""

    def __init__(self, model: Model, part: Part) -> None:
        self.strength = model.occlusion
        self.foot, self.height = model.shape.low[1], max(model.shape.size[1], 0.01)
        # A part that moves would leave its shadow behind, so it shades only itself.
        still = [other.shape for other in model.parts if not other.motions]
        jointed = any(other.parent for other in model.parts)
        casters = [part.shape] if part.motions or jointed else still
        points: list[Point] = []
        faces: list[list[int]] = []
        for piece in (piece for shape in casters for piece in shape.pieces):
            faces += [[len(points) + corner for corner in face] for face in piece.faces]
            points += piece.points.tolist()
        self.tree = BVHTree.FromPolygons(points, faces)

    def brightness(self, piece: Piece, probe: Vector, normal: Vector, y: float, local_height: float) -> float:
        value = 0.46 + 0.18 * (y - self.foot) / self.height + 0.2 * local_height + 0.08 * normal.y
        if piece.material == "palette" and self.strength and not SWATCHES[piece.colour].emission:
            value -= 0.6 * self.strength * self._occlusion(probe, normal)
        return min(max(value + piece.shade, 0.0), 1.0)

    def _occlusion(self, point: Vector, normal: Vector) -> float:
        turn, start = normal.to_track_quat("Z", "Y"), point + normal * 0.003
        total = 0.0
        for ray in RAYS:
            direction = turn @ ray
            _, facing, _, distance = self.tree.ray_cast(start, direction, RAY_LENGTH)
            if distance is not None:
                # A buried vertex sees back faces. Black there would smear over the face's visible part.
                total += 0.55 if facing.dot(direction) > 0 else 1 - (distance / RAY_LENGTH) ** 2
        return total / RAY_COUNT


def _add_piece(primitive: Primitive, piece: Piece, pivot: Vector, shader: _Shader) -> None:
    foot, height = piece.points[:, 1].min(), np.ptp(piece.points[:, 1])
    threshold = math.cos(math.radians(piece.smooth_angle)) - 1e-6
    indices: dict[tuple[int, tuple[int, ...]], int] = {}

    def vertex_index(corner: bmesh.types.BMLoop) -> int:
        vertex = corner.vert
        faces = [face for face in vertex.link_faces if face.normal.dot(corner.face.normal) >= threshold]
        # Weighting by area keeps broad faces flat and lets their bevels do the turning.
        normal = sum((face.normal * face.calc_area() for face in faces), Vector()).normalized()
        normal = normal if normal.length > 0.5 else corner.face.normal.copy()
        key = vertex.index, tuple(round(value * 8) for value in normal)
        if key not in indices:
            indices[key] = len(primitive.positions)
            primitive.positions.append((vertex.co - pivot)[:])
            primitive.normals.append(normal[:])
            if piece.uvs is not None:
                primitive.uvs.append(piece.uvs[vertex.index].tolist())
            else:
                broadest = max(faces or [corner.face], key=lambda face: face.calc_area())
                probe = vertex.co.lerp(broadest.calc_center_median(), 0.15)
                local_height = (vertex.co.y - foot) / height if height > 1e-4 else 0.5
                brightness = shader.brightness(piece, probe, normal, vertex.co.y, local_height)
                primitive.uvs.append(swatch_uv(piece.colour, brightness))
        return indices[key]

    with piece.editable() as mesh:
        for corners in mesh.calc_loop_triangles():
            a, b, c = (corner.vert.co for corner in corners)
            if (b - a).cross(c - a).length > 1e-10:
                primitive.triangles.append([vertex_index(corner) for corner in corners])
