"""Ricochet's tomes and power-ups, rendered as stickers."""

from pathlib import Path

import numpy as np
from PIL import Image

from models.courtyard.tokens import POWER_UPS
from models.kit import Shape

from .pixels import Pixels, blur, over, rgb, to_image
from .studio import Lighting, Sun, photograph
from .tomes import tomes

SUPERSAMPLING = 3
INK, RIM = "#10122b", "#e8f4ff"
LIGHTING = Lighting(
    "#a4a8c8",
    [
        Sun((-0.5, 0.7, 1), "#ffffff", 2.3),
        Sun((1, -0.2, -0.2), "#ff3fa4", 1.5),
        Sun((-1, 0.3, -0.4), "#35e6ff", 2),
    ],
)


def _edged(picture: Pixels, colour: str, width: float) -> Pixels:
    edge = np.clip(blur(picture[..., 3], width) * 14 - 0.4, 0, 1)
    return np.dstack([over(rgb(colour), picture), edge])


def _sticker(subject: Shape, pixels: int) -> Image.Image:
    """The pale rim keeps the ink line from sinking into a dark card."""
    side = pixels * SUPERSAMPLING
    picture = photograph(subject, (side, side), subject.centre, max(subject.size[:2]) * 1.14, LIGHTING)
    edged = _edged(_edged(picture, INK, side / 85), RIM, side / 130)
    small = to_image(edged).resize((pixels, pixels), Image.Resampling.LANCZOS)
    return small.quantize(256, Image.Quantize.FASTOCTREE)


def write_pictures(ui: Path) -> None:
    folder = ui / "ricochet"
    folder.mkdir(parents=True, exist_ok=True)
    for name, tome in tomes().items():
        _sticker(tome, 192).save(folder / f"{name}.png", optimize=True)
    for name, emblem in POWER_UPS.items():
        _sticker(emblem().rotate(x=8, y=-14), 96).save(folder / f"{name}.png", optimize=True)
