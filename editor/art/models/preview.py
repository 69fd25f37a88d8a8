"""Renders a contact sheet of models straight from their sources, each scaled to fill its tile.

xvfb-run -a blender -b --python models/preview.py -- sheet.png [group | name ...] [--open] [--yaw 30]
"""

import argparse
import math
import sys
from pathlib import Path

import bpy
import numpy as np
from mathutils import Matrix, Vector
from PIL import Image, ImageDraw

# Blender does not put the script's package on the path.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from models.ghosts.face import showing
from models.kit import Model
from models.kit.registry import build, find
from models.kit.stage import place

SHEET_WIDTH = 1800
LARGEST_TILE = 800


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="preview.py", description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("targets", nargs="*")
    parser.add_argument("--open", action="store_true", help="show every motion at its full extent")
    parser.add_argument("--face", default="FaceIdle", help="the face that ghosts wear")
    parser.add_argument("--guard", action="store_true", help="show what ghosts guard themselves with")
    parser.add_argument("--yaw", type=float, default=25, help="degrees to walk round to the model's +X side")
    parser.add_argument("--pitch", type=float, default=15, help="degrees to look down")
    parser.add_argument("--columns", type=int)
    parser.add_argument("--tile", type=int, help="pixels")
    return parser.parse_args(sys.argv[sys.argv.index("--") + 1 :])


def as_seen(model: Model, face: str, guard: bool) -> Model:
    """Leaves out the parts of a ghost that the game would hide."""
    seen = Model(model.title, occlusion=model.occlusion)
    for part in showing(model, face, guard):
        seen.part(part.name, part.pivot, part.shape).motions = part.motions
    return seen


def fit_in_tile(root: bpy.types.Object, view: Matrix, column: int, row: int) -> None:
    """The camera looks down -Z, so game space needs only the view's turn."""
    corners = np.array(
        [view @ child.matrix_basis @ vertex.co for child in root.children for vertex in child.data.vertices]
    )
    low, high = corners.min(axis=0), corners.max(axis=0)
    scale = 0.9 / max((high - low)[:2])
    centred = Matrix.Scale(scale, 4) @ Matrix.Translation(-Vector((low + high) / 2)) @ view
    root.matrix_basis = Matrix.Translation((column + 0.5, -row - 0.52, 0)) @ centred


def render(path: Path, columns: int, rows: int, tile: int) -> None:
    scene = bpy.context.scene
    scene.camera = bpy.data.objects.new("Camera", bpy.data.cameras.new("Camera"))
    scene.collection.objects.link(scene.camera)
    scene.camera.location = (columns / 2, -rows / 2, 10)
    scene.camera.data.type, scene.camera.data.ortho_scale = "ORTHO", max(columns, rows)
    scene.world = bpy.data.worlds.new("Backdrop")
    scene.world.color = (0.02, 0.016, 0.035)
    scene.view_settings.view_transform, scene.view_settings.exposure = "Standard", 0.8
    scene.display.shading.color_type = "TEXTURE"
    scene.display.shading.show_backface_culling = True
    scene.display.render_aa = "FXAA"
    scene.render.engine, scene.render.filepath = "BLENDER_WORKBENCH", str(path)
    scene.render.resolution_x, scene.render.resolution_y = columns * tile, rows * tile
    bpy.ops.render.render(write_still=True)


def write_labels(path: Path, labels: list[str], columns: int, tile: int) -> None:
    image = Image.open(path).convert("RGB")
    for index, label in enumerate(labels):
        row, column = divmod(index, columns)
        ImageDraw.Draw(image).text((column * tile + 4, row * tile + 2), label, fill="white")
    image.save(path)


def main() -> None:
    options = parse_arguments()
    recipes = find(options.targets)
    columns = options.columns or min(len(recipes), math.ceil(math.sqrt(len(recipes) * 1.5)))
    tile = options.tile or min(SHEET_WIDTH // columns, LARGEST_TILE)
    pitch, yaw = math.radians(options.pitch), math.radians(options.yaw)
    view = Matrix.Rotation(pitch, 4, "X") @ Matrix.Rotation(-yaw, 4, "Y")
    bpy.ops.wm.read_factory_settings(use_empty=True)
    labels = []
    for index, recipe in enumerate(recipes):
        model = as_seen(build(recipe), options.face, options.guard)
        root = place(model, options.open)
        fit_in_tile(root, view, index % columns, index // columns)
        size = " x ".join(f"{side:.2f}" for side in model.shape.size)
        labels.append(f"{recipe.name} {size} m, {sum(len(c.data.polygons) for c in root.children)} tris")
    output = options.output.resolve()
    render(output, columns, math.ceil(len(recipes) / columns), tile)
    write_labels(output, labels, columns, tile)


if __name__ == "__main__":
    main()
