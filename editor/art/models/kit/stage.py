"""Puts models into the Blender scene, baked as they are for export, for previews and renders."""

import math

import bpy
from mathutils import Euler, Vector

from .assembly import Model, Part
from .bake import Primitive, bake
from .registry import DATA

PALETTE_MATERIALS = ("palette", "ghost", "ghost_face")


def place(model: Model, opened: bool = False) -> bpy.types.Object:
    """Returns an empty that holds the parts, turned so that the model stands on Z and faces -Y."""
    root = _link(model.title, None)
    root.rotation_euler.x = math.pi / 2
    for part in model.parts:
        for material, primitive in bake(model, part).items():
            child = _link(part.name, _mesh(primitive, material))
            child.parent, child.location = root, part.pivot
            if opened:
                _pose(child, part)
    return root


def _link(name: str, mesh: bpy.types.Mesh | None) -> bpy.types.Object:
    item = bpy.data.objects.new(name, mesh)
    bpy.context.scene.collection.objects.link(item)
    return item


def _pose(item: bpy.types.Object, part: Part) -> None:
    for motion in part.motions:
        item.rotation_euler.rotate(Euler([math.radians(angle) for angle in motion.rotation]))
        item.location += Vector(motion.offset)


def _mesh(primitive: Primitive, material: str) -> bpy.types.Mesh:
    mesh = bpy.data.meshes.new(material)
    mesh.from_pydata(primitive.positions, [], primitive.triangles)
    uvs = [primitive.uvs[corner] for triangle in primitive.triangles for corner in triangle]
    mesh.uv_layers.new().data.foreach_set("uv", [value for u, v in uvs for value in (u, 1 - v)])
    mesh.polygons.foreach_set("use_smooth", [True] * len(mesh.polygons))
    mesh.use_auto_smooth = True
    mesh.normals_split_custom_set_from_vertices(primitive.normals)
    mesh.materials.append(bpy.data.materials.get(material) or _material(material))
    return mesh


def _material(name: str) -> bpy.types.Material:
    """Uses the texture of the same name if there is one, and otherwise a plain plum."""
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.diffuse_color = (0.16, 0.09, 0.22, 1)
    stem = "palette" if name in PALETTE_MATERIALS else name
    files = [file for file in (DATA / "textures").glob(f"{stem}.*") if file.suffix in (".png", ".jpg")]
    if files:
        tree = material.node_tree
        texture = tree.nodes.new("ShaderNodeTexImage")
        texture.image = bpy.data.images.load(str(files[0]), check_existing=True)
        tree.links.new(texture.outputs["Color"], tree.nodes["Principled BSDF"].inputs["Base Color"])
    return material
