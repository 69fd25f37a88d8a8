"""One connected mesh in one colour, and the Blender mesh operations that the kit borrows."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import bmesh
import numpy as np

from .palette import SWATCHES

Faces = Sequence[Sequence[int]]


@dataclass(frozen=True, eq=False)
class Piece:
    points: np.ndarray
    faces: Faces
    colour: str
    material: str = "palette"
    # One per point, for pictures. Without them, export maps the piece onto its swatch.
    uvs: np.ndarray | None = None
    smooth_angle: float = 50.0
    shade: float = 0.0

    def __post_init__(self) -> None:
        if self.colour not in SWATCHES:
            raise ValueError(f"no swatch is called {self.colour!r}; there are: {', '.join(SWATCHES)}")

    def inside_out(self) -> "Piece":
        return replace(self, faces=[face[::-1] for face in self.faces])

    def facing_out(self) -> "Piece":
        """Turns a closed surface the right way out, whichever way its outline was wound."""
        points = self.points - self.points.mean(axis=0)
        fans = [(face[0], face[n], face[n + 1]) for face in self.faces for n in range(1, len(face) - 1)]
        return self if np.linalg.det(points[np.array(fans)]).sum() >= 0 else self.inside_out()

    def welded(self) -> "Piece":
        """Merges coincident points, such as a lathe's poles, so that shading is smooth across them."""
        points, merged = np.unique(self.points.round(6) + 0.0, axis=0, return_inverse=True)
        index = merged.ravel().tolist()
        faces = [tuple(dict.fromkeys(index[corner] for corner in face)) for face in self.faces]
        return replace(self, points=points, faces=[face for face in faces if len(face) > 2])

    def bevelled(self, width: float) -> "Piece":
        with self.editable() as mesh:
            bmesh.ops.bevel(mesh, geom=mesh.edges[:], offset=width, segments=1, affect="EDGES", profile=0.5)
            return self._read_back(mesh)

    def sliced(self, axis: int, positions: Sequence[float]) -> "Piece":
        if self.uvs is not None:
            return self
        normal = np.eye(3)[axis]
        with self.editable() as mesh:
            for position in positions:
                everything = [*mesh.verts, *mesh.edges, *mesh.faces]
                bmesh.ops.bisect_plane(
                    mesh, geom=everything, dist=1e-4, plane_co=normal * position, plane_no=normal
                )
            return self._read_back(mesh)

    @contextmanager
    def editable(self) -> Iterator[bmesh.types.BMesh]:
        mesh = bmesh.new()
        vertices = [mesh.verts.new(point) for point in self.points.tolist()]
        # Welding can leave two faces on the same points, which Blender refuses.
        for face in {frozenset(face): face for face in self.faces}.values():
            mesh.faces.new([vertices[corner] for corner in face])
        mesh.verts.index_update()
        mesh.faces.index_update()
        mesh.normal_update()
        try:
            yield mesh
        finally:
            mesh.free()

    def _read_back(self, mesh: bmesh.types.BMesh) -> "Piece":
        mesh.verts.index_update()
        points = np.array([vertex.co[:] for vertex in mesh.verts])
        return replace(self, points=points, faces=[[v.index for v in face.verts] for face in mesh.faces])
