"""The heroes, bosses, enemies and finds of Last Survivors, rendered as stickers."""

from dataclasses import replace
from pathlib import Path

from models.kit import Shape
from models.kit.registry import build, find

from .stickers import sticker
from .studio import Lighting, Sun
from .wasteland import STYLE

LIGHTING = Lighting(
    "#a8a8bc",
    [
        Sun((-0.5, 0.7, 1), "#fff8ec", 2.7),
        Sun((1, 0.1, -0.5), "#ffb65c", 2.4),
        Sun((-1, 0.3, -0.5), "#58c7ff", 2.4),
    ],
)
HEROES = ("wasteland/knight", "warband/huntress", "warband/witch", "warband/friar")
BOSSES = ("warband/cinder_tyrant", "warband/bog_mother", "warband/rime_king")
WASTELAND = ("goblin", "stone_golem", "bronze_golem", "lizard", "white_lizard", "spider")
WARBAND = ("skeleton", "toad", "mire_bat", "hag", "frostling", "yeti", "ice_knight", "wraith")
ENEMIES = (*(f"wasteland/{name}" for name in WASTELAND), *(f"warband/{name}" for name in WARBAND))
# Pixels, and degrees to look down, since the heads are tipped back for the game's camera.
FRAMING = (
    dict.fromkeys(HEROES, (256, 20)) | dict.fromkeys(BOSSES, (192, 22)) | dict.fromkeys(ENEMIES, (128, 26))
)
# Its wings are level, and show only from above.
FRAMING["warband/mire_bat"] = (128, 48)
TURN = 22
# These sit among the upgrades' icons. Each has its degrees to look down.
FINDS = {"chest": 20, "shrine": 16, "cage": 14, "altar": 20, "squire": 24}


def _posed(target: str, pitch: float) -> Shape:
    """Part of the way through a stride, with the `Gem` alight as it is in the game."""
    figure = Shape()
    for part in build(find([target])[0]).parts:
        shape = part.shape.material("ghost_face") if part.name == "Gem" else part.shape
        for motion in part.motions:
            x, y, z = (angle * 0.4 for angle in motion.rotation)
            shape = shape.rotate(x, y, z, about=part.pivot)
        figure += shape
    return figure.rotate(y=-TURN).rotate(x=pitch)


def write_finds(folder: Path) -> None:
    for name, pitch in FINDS.items():
        sticker(_posed(f"warband/{name}", pitch), 128, STYLE).save(folder / f"{name}.png", optimize=True)


def write_pictures(ui: Path) -> None:
    folder = ui / "survivors" / "portraits"
    folder.mkdir(parents=True, exist_ok=True)
    style = replace(STYLE, lighting=LIGHTING)
    for target, (pixels, pitch) in FRAMING.items():
        name = target.partition("/")[2]
        sticker(_posed(target, pitch), pixels, style).save(folder / f"{name}.png", optimize=True)
    write_finds(folder.parent)
