"""Writes a model as binary glTF. Blender's exporter would reorder nodes and convert the axes."""

import json
import struct
from pathlib import Path

import numpy as np

from .assembly import Model, Part
from .bake import Primitive, bake
from .prune import pruned

FLOAT, UNSIGNED_BYTE, UNSIGNED_SHORT, UNSIGNED_INT = 5126, 5121, 5123, 5125
COMPONENTS = {FLOAT: "<f4", UNSIGNED_BYTE: "u1", UNSIGNED_SHORT: "<u2", UNSIGNED_INT: "<u4"}

Json = dict[str, object]


class _Buffer:
    def __init__(self) -> None:
        self.data = b""
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def add_primitive(self, primitive: Primitive, material: int) -> Json:
        positions = np.array(primitive.positions, dtype="<f4")
        attributes = {"POSITION": self._add(positions, FLOAT)}
        self.accessors[-1] |= {"min": _brief(positions.min(axis=0)), "max": _brief(positions.max(axis=0))}
        attributes["NORMAL"] = self._add(np.array(primitive.normals), FLOAT)
        attributes["TEXCOORD_0"] = self._add_uvs(np.array(primitive.uvs, dtype="<f4"))
        count = len(positions)
        index_type = UNSIGNED_BYTE if count < 0xFF else UNSIGNED_SHORT if count < 0xFFFF else UNSIGNED_INT
        indices = self._add(np.array(primitive.triangles).ravel(), index_type)
        return {"attributes": attributes, "indices": indices, "material": material}

    def _add_uvs(self, uvs: np.ndarray) -> int:
        """In half the room, unless they tile."""
        if uvs.min() < 0 or uvs.max() > 1:
            return self._add(uvs, FLOAT)
        index = self._add(np.round(uvs * 0xFFFF), UNSIGNED_SHORT)
        self.accessors[-1]["normalized"] = True
        return index

    def _add(self, values: np.ndarray, component: int) -> int:
        raw = values.astype(COMPONENTS[component]).tobytes()
        kind = "SCALAR" if values.ndim == 1 else f"VEC{values.shape[1]}"
        index = len(self.views)
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(raw)})
        self.accessors.append(
            {"bufferView": index, "componentType": component, "count": len(values), "type": kind}
        )
        self.data += _padded(raw, b"\0")
        return index


def _brief(values: np.ndarray) -> list[float]:
    """With no more digits than single precision has."""
    return [float(str(value)) for value in values]


def _padded(raw: bytes, filler: bytes) -> bytes:
    return raw + filler * (-len(raw) % 4)


def _chunk(kind: bytes, raw: bytes) -> bytes:
    return struct.pack("<I", len(raw)) + kind + raw


def _children(model: Model, parent: Part | None) -> list[int]:
    return [index for index, part in enumerate(model.parts) if part.parent is parent]


def _node(model: Model, part: Part, mesh: int) -> Json:
    offset = np.subtract(part.pivot, part.parent.pivot) if part.parent else part.pivot
    node: Json = {"name": part.name, "mesh": mesh, "translation": [float(value) for value in offset]}
    if children := _children(model, part):
        node["children"] = children
    return node


def write_glb(model: Model, path: Path) -> int:
    """Writes one node and one mesh for each part, in the same order. Returns the number of triangles."""
    baked = [pruned(part, bake(model, part)) for part in model.parts]
    materials = sorted({material for primitives in baked for material in primitives})
    buffer = _Buffer()
    meshes = [
        {
            "name": part.name,
            "primitives": [buffer.add_primitive(p, materials.index(name)) for name, p in primitives.items()],
        }
        for part, primitives in zip(model.parts, baked, strict=True)
    ]
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": _children(model, None)}],
        "nodes": [_node(model, part, index) for index, part in enumerate(model.parts)],
        "meshes": meshes,
        "materials": [{"name": name} for name in materials],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = _padded(json.dumps(document, separators=(",", ":")).encode(), b" ")
    chunks = _chunk(b"JSON", text) + _chunk(b"BIN\0", buffer.data)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"glTF" + struct.pack("<II", 2, 12 + len(chunks)) + chunks)
    return sum(len(primitive.triangles) for primitives in baked for primitive in primitives.values())


def write_manifest(model: Model, path: Path) -> None:
    fields = ",\n".join(
        f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in model.manifest().items()
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{{\n{fields}\n}}\n")
