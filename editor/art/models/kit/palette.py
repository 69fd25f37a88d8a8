"""The 64 gradient swatches that nearly every model is painted with, and the two textures that hold them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

GRID = 8
CELL_PIXELS = 64
# The gradient stops short of the cell's edges, so that mipmaps do not blend in the neighbours.
MARGIN = 0.2


@dataclass(frozen=True)
class Swatch:
    """A colour at mid-height; the foot and the top are derived from it."""

    colour: str
    roughness: float = 0.7
    metallic: float = 0.0
    emission: float = 0.0
    contrast: float = 1.0


def _metal(colour: str, roughness: float = 0.35) -> Swatch:
    # With no reflections to show, full metal would render black.
    return Swatch(colour, roughness, metallic=0.4)


def _cloth(colour: str) -> Swatch:
    return Swatch(colour, roughness=0.95)


def _glow(colour: str, emission: float = 1.0) -> Swatch:
    return Swatch(colour, emission=emission, contrast=0.4)


def _spectral(colour: str) -> Swatch:
    return Swatch(colour, roughness=0.5, contrast=0.6)


SWATCHES = {
    # Woods
    "walnut": Swatch("#84502f", 0.55),
    "dark_wood": Swatch("#573325", 0.55),
    "mahogany": Swatch("#963f2b", 0.45),
    "oak": Swatch("#b57a3e", 0.6),
    "pine": Swatch("#d9a866"),
    "ebony": Swatch("#473863", 0.3),
    "driftwood": Swatch("#8c7a6c", 0.85),
    "wicker": Swatch("#c9a04e", 0.85),
    # Paints
    "cream": Swatch("#e6d5ae", 0.6),
    "white": Swatch("#eeeae4", 0.6, contrast=0.8),
    "black": Swatch("#18131f", 0.6),
    "red": Swatch("#d23a35", 0.5),
    "blue": Swatch("#3c72cf", 0.5),
    "yellow": Swatch("#f2c23a", 0.5),
    "teal": Swatch("#2a9296", 0.5),
    "plum": Swatch("#69397f", 0.55),
    # Stone and pottery
    "stone": Swatch("#8f8d9c", 0.9),
    "dark_stone": Swatch("#59586e", 0.9),
    "sandstone": Swatch("#bfa47e", 0.9),
    "marble": Swatch("#d9d8e4", 0.3),
    "brick": Swatch("#a54d3a", 0.9),
    "terracotta": Swatch("#cf6e3f", 0.85),
    "china": Swatch("#e9f0f5", 0.2, contrast=0.8),
    "china_blue": Swatch("#3558c0", 0.2),
    # Metal and glass
    "brass": _metal("#d29d3e"),
    "gold": _metal("#eeac32", 0.3),
    "copper": _metal("#d9743f"),
    "iron": _metal("#4d5066", 0.5),
    "silver": _metal("#bcc8dc", 0.3),
    "verdigris": _metal("#55ad98", 0.6),
    "glass": Swatch("#8fc6d9", 0.1),
    "bottle_green": Swatch("#257a4b", 0.15),
    # Cloth
    "velvet_red": _cloth("#ad2242"),
    "velvet_green": _cloth("#267e57"),
    "velvet_blue": _cloth("#33479f"),
    "velvet_purple": _cloth("#7c3aa8"),
    "rose": _cloth("#e283a0"),
    "lavender": _cloth("#ab92d9"),
    "linen": _cloth("#dcd6cf"),
    "burlap": _cloth("#b08f5f"),
    # Plants, books and paper
    "leaf": Swatch("#4fa83d", 0.55),
    "dark_leaf": Swatch("#27713f", 0.55),
    "lime": Swatch("#a5cf45", 0.55),
    "soil": Swatch("#46302a", 1.0),
    "leather": Swatch("#a05a2c", 0.6),
    "orange": Swatch("#ee8429", 0.6),
    "paper": Swatch("#eddcb0", 0.9, contrast=0.8),
    "sky": Swatch("#7db9e8", 0.6),
    # Things that give light
    "flame": _glow("#ffc95e"),
    "ember": _glow("#ff5f1f"),
    "lamp_shade": _glow("#ffb65c", 0.7),
    "lamp_green": _glow("#4fdc8b", 0.6),
    "lamp_rose": _glow("#ff8f9e", 0.6),
    "ectoplasm": _glow("#8dffd8"),
    # Ghosts and their faces
    "ghost_blue": _spectral("#86d3ff"),
    "ghost_amber": _spectral("#ffb347"),
    "ghost_pink": _spectral("#ff9ad0"),
    "ghost_violet": _spectral("#b388ff"),
    "ghost_mint": _spectral("#8dffd8"),
    "ghost_lime": _spectral("#cdeb55"),
    "eye_white": Swatch("#fffbe8", 0.3, contrast=0.15),
    "pupil": Swatch("#150c26", 0.3, contrast=0.15),
    "mouth": Swatch("#47103a", contrast=0.5),
    "tongue": Swatch("#ff5c83", 0.4, contrast=0.5),
}
_CELLS = {name: divmod(index, GRID) for index, name in enumerate(SWATCHES)}


def swatch_uv(name: str, brightness: float) -> tuple[float, float]:
    """Where a swatch is `brightness` (0 at the foot, 1 at the top) bright; V runs down, as in glTF."""
    row, column = _CELLS[name]
    return (column + 0.5) / GRID, (row + MARGIN + (1 - brightness) * (1 - 2 * MARGIN)) / GRID


def _gradient(swatch: Swatch) -> np.ndarray:
    """One column of pixels. Shadows lean to plum and highlights to candlelight, which keeps both rich."""
    middle = np.array(list(bytes.fromhex(swatch.colour[1:]))) / 255
    foot = middle * (0.42, 0.34, 0.46) + (0.02, 0.0, 0.04)
    top = np.minimum(middle * 1.2 + (0.09, 0.08, 0.04), 1)
    stops = middle + (np.array([top, middle, foot]) - middle) * swatch.contrast
    rows = (np.arange(CELL_PIXELS) + 0.5) / CELL_PIXELS
    heights = (MARGIN, MARGIN + 0.4 * (1 - 2 * MARGIN), 1 - MARGIN)
    return np.stack([np.interp(rows, heights, channel) for channel in stops.T], axis=1)


def write_textures(folder: Path) -> None:
    """Writes the colours, and their finish: metallic in red, roughness in green, emission in blue."""
    colours = np.zeros((GRID, CELL_PIXELS, GRID, CELL_PIXELS, 3))
    finish = np.zeros_like(colours)
    for name, swatch in SWATCHES.items():
        row, column = _CELLS[name]
        colours[row, :, column] = _gradient(swatch)[:, None]
        finish[row, :, column] = (swatch.metallic, swatch.roughness, swatch.emission)
    folder.mkdir(parents=True, exist_ok=True)
    for file, pixels in (("palette.png", colours), ("palette_finish.png", finish)):
        square = (pixels.reshape(GRID * CELL_PIXELS, -1, 3) * 255).round().astype(np.uint8)
        # Every build comes through here, and a needless write would make the editor reload the texture.
        if not (folder / file).exists() or not np.array_equal(np.asarray(Image.open(folder / file)), square):
            Image.fromarray(square).save(folder / file)
