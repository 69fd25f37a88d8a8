"""The backdrop of PathLight's final score: the runner under an arch, among gems."""

import math
import tempfile
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector
from PIL import Image, ImageFilter

from models.dungeon.bones import skull
from models.dungeon.cuts import CUTS
from models.dungeon.gems import crystal, faceted, jewel
from models.dungeon.runner import FIRE
from models.dungeon.stonework import facing, gravel, stack, stone, voussoirs
from models.kit import Model, Point, Shape, arc, join
from models.kit.registry import build, find
from models.kit.stage import place

from .files import write_jpeg
from .pixels import Pixels, coordinates, distance, rgb, to_image

SIZE = (1280, 720)
SAMPLES = 64
HERO_TURN = 16
# Where the flame falls in the picture, from the top left.
FLAME_IN_PICTURE = (0.095, 0.33)
# The colour of each floating glyph, and where it hangs.
GLYPHS = {
    "red": ("#ff3b3b", (-0.02, 2.62, 0.2)),
    "yellow": ("#ffe62e", (0.62, 2.38, 0.3)),
    "blue": ("#2f7bff", (0.82, 1.72, 0.4)),
}
CRYSTALS = [
    ("#b44dff", (-1.05, 0, 0.6), 0.75),
    ("#2fd65a", (1.3, 0, 0.5), 0.62),
    ("#ff8a14", (0.75, 0, 1.3), 0.36),
]


def _masonry() -> Shape:
    jamb = stack(
        [(0.75, 0.45, 0.9), (0.58, 0.7, 0.7), (0.58, 0.7, 0.7), (0.75, 0.28, 0.85)], ["stone"], (1.5, 0, 0)
    )
    levels = [0.6 * course for course in range(9)]
    # The arch's ring hides the stepped edge of the doorway.
    doorway = [1.4, 1.4, 1.4, 1.4, 1.2, 0.8]
    wall = join(
        facing(left, right, levels[n : n + 2], 1.0 + 0.17 * (n % 2), "stone", n)
        for n, half in enumerate(doorway)
        for left, right in ((-4, -half), (half, 11))
    ) + facing(-4, 11, levels[6:], 1.1, "stone", 9)
    ring = voussoirs(arc(1.22, 0, 180, 9, (0, 2.0)), 0.62, 0.7, ["stone"])
    flags = [
        stone(
            (1.25, 0.3, 0.95),
            "stone",
            (column * 1.25 + row % 2 * 0.6, -0.3, row * 0.95),
            row * 13 + column,
            1,
        )
        for row in range(-4, 5)
        for column in range(-3, 9)
    ]
    return join(
        join(wall.move(z=-0.15), ring, jamb.mirrored()).move(z=-1.3),
        join(flags).shade(-0.2),
        gravel(14, (2.5, 1.6), "stone", 2, 0.3).move(1, 0, 1),
        skull(0.4).rotate(y=25).move(-0.62, 0, 1.45),
    )


def _dress(item: bpy.types.Object, tint: str, glow: float) -> None:
    """Tints a part and makes it glow, as the game does."""
    material = item.data.materials[0] = item.data.materials[0].copy()
    tree = material.node_tree
    shader, product = tree.nodes["Principled BSDF"], tree.nodes.new("ShaderNodeMixRGB")
    product.blend_type, product.inputs["Fac"].default_value = "MULTIPLY", 1
    product.inputs["Color2"].default_value = (*rgb(tint) ** 2.2, 1)
    tree.links.new(tree.nodes["Image Texture"].outputs["Color"], product.inputs["Color1"])
    for socket in ("Base Color", "Emission"):
        tree.links.new(product.outputs["Color"], shader.inputs[socket])
    shader.inputs["Emission Strength"].default_value, shader.inputs["Specular"].default_value = glow, 0.1
    # Lamps stand in for the light that it gives, with far less noise.
    material.cycles.sample_as_light = False
    item.visible_diffuse = item.visible_glossy = False
    item.cycles.shadow_terminator_geometry_offset = 0.6
    item.visible_shadow = glow < 0.3


def _stage(shape: Shape, tint: str = "#ffffff", glow: float = 0) -> None:
    model = Model("Subject", occlusion=0)
    model.add(shape)
    root = place(model)
    # `place` stands the model on Blender's Z; undoing that keeps everything in game space.
    root.rotation_euler.x = 0
    _dress(root.children[0], tint, glow)


def _link(data: bpy.types.ID, position: Point) -> bpy.types.Object:
    item = bpy.data.objects.new(data.name, data)
    bpy.context.scene.collection.objects.link(item)
    item.location = position
    return item


def _lamp(position: Point, colour: str, watts: float) -> None:
    lamp = bpy.data.lights.new("Lamp", "POINT")
    lamp.color, lamp.energy, lamp.shadow_soft_size = rgb(colour) ** 2.2, watts, 0.06
    _link(lamp, position)


def _hero() -> None:
    looks = {"Hood": ("#ff4a3b", 0.03), "Cloak": ("#ff4a3b", 0.05), "Flame": ("#ffd0a0", 1.2)}
    for part in build(find(["dungeon/runner"])[0]).parts:
        shape = (
            part.shape.rotate(x=-30, y=-25, z=22, about=part.pivot) if part.name == "Cloak" else part.shape
        )
        _stage(shape.rotate(y=HERO_TURN), *looks.get(part.name, ("#ffffff", 0.05)))
    _lamp((FIRE[0] + 0.1, FIRE[1] + 0.3, FIRE[2] + 1.0), "#ffb478", 150)


def _gems() -> None:
    for name, (colour, position) in GLYPHS.items():
        _stage(jewel(CUTS[name]).scale(0.52).rotate(x=12, y=-20, z=-10).at(position), colour, 0.5)
    for colour, (x, y, z), size in CRYSTALS:
        points = crystal(0.2, 1.1) + crystal(0.15, 0.7).rotate(z=32).move(-0.1).ring(3)
        _stage(faceted(points).scale(size).move(x, y, z), colour, 0.6)
        _lamp((x, size * 0.7, z + 0.2), colour, 14 * size)


def _render() -> Pixels:
    scene = bpy.context.scene
    scene.world = bpy.data.worlds.new("Dark")
    scene.world.color = (0.01, 0.008, 0.02)
    lens = bpy.data.cameras.new("Camera")
    # Shifting the lens, and not turning it, puts the hero on the left without stretching him.
    lens.sensor_fit, lens.angle_y, lens.shift_x = "VERTICAL", math.radians(30), 0.57
    scene.camera = _link(lens, (0.4, 2.2, 9.3))
    scene.camera.rotation_euler = Vector((-math.radians(4), math.radians(2.5), 0))
    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = SIZE
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = SAMPLES, 0, False
    scene.view_settings.view_transform = "Standard"
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = str(Path(folder) / "render.png")
        bpy.ops.render.render(write_still=True)
        return np.asarray(Image.open(scene.render.filepath).convert("RGB")) / 255


def backdrop() -> Image.Image:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    _stage(_masonry())
    _hero()
    _gems()
    _lamp((2.6, 2.6, 2.6), "#7c88ff", 45)
    _lamp((0.3, 1.6, -2.4), "#6a5cff", 40)
    picture = _render()
    bright = to_image(picture * np.clip(picture.max(axis=2, keepdims=True) * 4 - 3, 0, 1))
    bloom = np.asarray(bright.filter(ImageFilter.GaussianBlur(18))) / 255
    halo = np.exp(-distance(SIZE, *FLAME_IN_PICTURE) * 9)[..., None] * rgb("#ffae42")
    # The score is written over the right two thirds.
    calm = np.interp(coordinates(SIZE)[0], (0.3, 0.46, 1), (1, 0.42, 0.3))[..., None]
    return to_image((picture + bloom * 0.4 + halo * 0.4) * calm + rgb("#07040d"))


def write_pictures(ui: Path) -> None:
    (ui / "pathlight").mkdir(parents=True, exist_ok=True)
    write_jpeg(backdrop(), ui / "pathlight" / "backdrop.jpg")
