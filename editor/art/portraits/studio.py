"""Photographs kit shapes with Cycles, which needs no display. Positions are in game space."""

import math
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector
from PIL import Image

from models.kit import Model, Point, Shape
from models.kit.stage import place

from .pixels import Pixels, Size, rgb

SAMPLES = 20


@dataclass(frozen=True)
class Sun:
    comes_from: Point
    colour: str
    strength: float


@dataclass(frozen=True)
class Lighting:
    ambient: str
    suns: Sequence[Sun] = ()


def photograph(subject: Shape, size: Size, centre: Point, height: float, lighting: Lighting) -> Pixels:
    """An RGBA view from +Z without perspective, `height` metres tall. Faces and flames glow."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    model = Model("Subject", occlusion=0)
    model.add(subject)
    # `place` stands the model on Blender's Z; undoing that keeps everything in game space.
    place(model).rotation_euler.x = 0
    for material in bpy.data.materials:
        _finish(material, glow=0.55 if material.name == "ghost_face" else 0.0)
    _light(lighting)

    scene = bpy.context.scene
    lens = bpy.data.cameras.new("Camera")
    lens.type, lens.sensor_fit, lens.ortho_scale = "ORTHO", "VERTICAL", height
    scene.camera = _link(lens)
    scene.camera.location = (centre[0], centre[1], 30)
    scene.render.engine, scene.render.film_transparent = "CYCLES", True
    scene.render.resolution_x, scene.render.resolution_y = size
    scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = SAMPLES, 2, False
    scene.view_settings.view_transform = "Standard"
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = str(Path(folder) / "render.png")
        bpy.ops.render.render(write_still=True)
        return np.asarray(Image.open(scene.render.filepath)) / 255


def _link(data: bpy.types.ID) -> bpy.types.Object:
    item = bpy.data.objects.new(data.name, data)
    bpy.context.scene.collection.objects.link(item)
    return item


def _finish(material: bpy.types.Material, glow: float) -> None:
    tree = material.node_tree
    shader = tree.nodes["Principled BSDF"]
    tree.links.new(tree.nodes["Image Texture"].outputs["Color"], shader.inputs["Emission"])
    shader.inputs["Emission Strength"].default_value = glow
    shader.inputs["Specular"].default_value = 0.0 if glow else 0.25


def _light(lighting: Lighting) -> None:
    world = bpy.context.scene.world = bpy.data.worlds.new("Ambient")
    world.color = rgb(lighting.ambient) ** 2.2
    for sun in lighting.suns:
        lamp = bpy.data.lights.new("Sun", "SUN")
        lamp.color, lamp.energy, lamp.angle = rgb(sun.colour) ** 2.2, sun.strength, math.radians(25)
        _link(lamp).rotation_euler = Vector(sun.comes_from).to_track_quat("Z", "Y").to_euler()
