"""Builds models into data/models and their manifests into editor/art/manifests.

blender -b --python-exit-code 1 --python models/build.py -- [group | name | group/name ...]
"""

import sys
from pathlib import Path

# Blender does not put the script's package on the path.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from models.kit.export import write_glb, write_manifest
from models.kit.palette import write_textures
from models.kit.registry import ART, DATA, build, find


def main(targets: list[str]) -> None:
    write_textures(DATA / "textures")
    for recipe in find(targets):
        model = build(recipe)
        path = DATA / "models" / recipe.group / f"{recipe.name}.glb"
        triangles = write_glb(model, path)
        write_manifest(model, ART / "manifests" / recipe.group / f"{recipe.name}.json")
        print(f"{recipe.group}/{recipe.name}: {triangles} triangles, {path.stat().st_size // 1024} KiB")


if __name__ == "__main__":
    main(sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else [])
