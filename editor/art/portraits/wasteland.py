"""The upgrades, spells, abilities and counters of Last Survivors, rendered as stickers."""

from pathlib import Path

from .relics import (
    abilities,
    arms,
    charms,
    choices,
    counters,
    elements,
    fires,
    frosts,
    fusions,
    gear,
    remedies,
    spirits,
    storms,
    tokens,
    weapons,
)
from .stickers import Style, sticker
from .studio import Lighting, Sun

LIGHTING = Lighting(
    "#a0a0b4",
    [
        Sun((-0.6, 0.7, 0.9), "#fff8ec", 2.7),
        Sun((1, -0.5, -0.15), "#ff5a1f", 2),
        Sun((-1, 0.3, -0.4), "#58c7ff", 2),
    ],
)
STYLE = Style(LIGHTING, ink="#17141c", rim="#e6d8bc")
UPGRADES = [*weapons.ICONS, *elements.ICONS, *gear.ICONS, *remedies.ICONS, *charms.ICONS]
SPELLS = [*storms.ICONS, *fires.ICONS, *frosts.ICONS, *spirits.ICONS, *fusions.ICONS]
LARGE = [*UPGRADES, *SPELLS, *abilities.ICONS, *arms.ICONS, *tokens.ICONS, *choices.ICONS]
SIZES = dict.fromkeys(LARGE, 128) | dict.fromkeys(counters.ICONS, 64)


def write_pictures(ui: Path) -> None:
    folder = ui / "survivors"
    folder.mkdir(parents=True, exist_ok=True)
    for subject, pixels in SIZES.items():
        sticker(subject(), pixels, STYLE).save(folder / f"{subject.__name__}.png", optimize=True)
