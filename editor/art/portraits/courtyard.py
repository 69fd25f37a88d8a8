"""Ricochet's tomes, tokens and portraits, rendered as stickers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from models.courtyard.tokens import POWER_UPS, gold_coin
from models.kit import Shape

from .courtyard_cast import SITTERS, sitter
from .relics.tokens import padlock
from .stickers import Style, sticker
from .studio import Lighting, Sun
from .tomes import tomes

LIGHTING = Lighting(
    "#a4a8c8",
    [
        Sun((-0.5, 0.7, 1), "#ffffff", 2.3),
        Sun((1, -0.2, -0.2), "#ff3fa4", 1.5),
        Sun((-1, 0.3, -0.4), "#35e6ff", 2),
    ],
)
STYLE = Style(LIGHTING, ink="#10122b", rim="#e8f4ff")
TOKENS: dict[str, Callable[[], Shape]] = {**POWER_UPS, "coin": partial(gold_coin, 32), "padlock": padlock}


def write_pictures(ui: Path) -> None:
    folder = ui / "ricochet"
    (folder / "portraits").mkdir(parents=True, exist_ok=True)
    for name, tome in tomes().items():
        sticker(tome, 192, STYLE).save(folder / f"{name}.png", optimize=True)
    for name, emblem in TOKENS.items():
        sticker(emblem().rotate(x=8, y=-14), 96, STYLE).save(folder / f"{name}.png", optimize=True)
    for name in SITTERS:
        sticker(sitter(name), 256, STYLE).save(folder / "portraits" / f"{name}.png", optimize=True)
