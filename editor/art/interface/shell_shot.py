"""Shell Shot's title: pearly and coral letters before a scallop, with a pearl for the O."""

import numpy as np

from interface.lettering import advance, glyph
from interface.logo import Letter, extrude
from interface.materials import WHITE, Material, cast
from surfaces.toolkit import motifs
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import arc, disc, oval, polygon, ring, star, union
from surfaces.toolkit.sheet import Sheet

NAVY = "#14203c"
PEARL: Material = ("#6a5a9c", "#c0aedc", "#f4e4ee", "#fff6ee", WHITE)
CORAL: Material = ("#8a2040", "#e04650", "#ff6f61", "#ffa684", "#fff0dc")
LAGOON: Material = ("#0c4868", "#12809c", "#19a7b8", "#6ee0dc", "#e0fff8")
STARFISH: Material = ("#9a4410", "#e88c20", "#ffc23c", "#ffe384", "#fffdea")
RIB_TONES: tuple[Material, Material] = (
    ("#2c1458", "#58288c", "#7c3aa8", "#a468d4", "#e0c8ff"),
    ("#44287c", "#8058c8", "#b388ff", "#d0b4ff", "#f8f0ff"),
)
SHELL: list[Letter] = [
    ("S", 166, 0, -8),
    ("H", 152, -2, -4),
    ("E", 148, -8, 1),
    ("L", 152, -4, 3),
    ("L", 158, 6, 7),
]
SHOT: list[Letter] = [("S", 172, 2, -5), ("H", 168, -2, 2), ("O", 176, 0, 0), ("T", 170, 4, 5)]
UPPER_BASELINE, LOWER_BASELINE = -4, 140
PEARL_RADIUS = 68


def _line(sheet: Sheet, letters: list[Letter], baseline: float) -> tuple[Field, Field]:
    """The line's mask and each letter's middle. The O is left as a gap for the pearl."""
    widths = np.array([advance(character, size) + 4 for character, size, _, _ in letters])
    middles = np.cumsum(widths) - widths / 2 - widths.sum() / 2
    masks = [
        glyph(sheet, character, size, x, baseline + shift, turn)
        for (character, size, shift, turn), x in zip(letters, middles, strict=True)
        if character != "O"
    ]
    # Blurring and sharpening again rounds off the font's thorns.
    return fade(sheet.blur(sheet.grow(np.maximum.reduce(masks), 6), 3), 0.42, 0.58), middles


def _raised(sheet: Sheet, mask: Field, material: Material, baseline: float) -> None:
    sides = extrude(sheet, mask, 10)
    sheet.paint(sheet.grow(sides, 4), NAVY)
    sheet.paint(sides, material[0])
    cast(sheet, mask, material, 9, 0, fade(sheet.y, baseline + 15, baseline - 120) * 0.34 - 0.1)


def _scallop(sheet: Sheet) -> None:
    rib = polygon(np.r_[[(0, 0)], arc(46, -190, 10) + (0, -290)])
    ribs = [(n, rib.at(turn=17 * n).stretched(1.14, 1).at(0, 152)) for n in (-4, 4, -3, 3, -2, 2, -1, 1, 0)]
    whole = sheet.mask(union(shape for _, shape in ribs))
    sheet.paint(sheet.grow(whole, 10), NAVY)
    sheet.paint(sheet.grow(whole, 6), PEARL[3])
    for n, shape in ribs:
        cast(sheet, shape, RIB_TONES[n % 2], 24, 0)


def _pearl(sheet: Sheet, x: float, y: float) -> None:
    sheet.paint(disc(PEARL_RADIUS + 4, x + 2, y + 6) + disc(PEARL_RADIUS + 4, x, y), NAVY)
    from_light = np.hypot(sheet.x - x + 22, sheet.y - y + 26) / (PEARL_RADIUS * 1.5)
    lustre = ramp(from_light, WHITE, "#fff6ee", "#f8e4ec", "#d4bce4", "#a89cd8", "#b4f0f0")
    sheet.paint(disc(PEARL_RADIUS, x, y), lustre)
    sheet.paint(oval(18, 10).at(x - 27, y - 33, turn=-40), WHITE)


def _bubble(sheet: Sheet, x: float, y: float, radius: float) -> None:
    sheet.paint(disc(radius + 3, x, y), NAVY)
    sheet.paint(disc(radius, x, y), LAGOON[2])
    sheet.paint(ring(radius - 2, 4).at(x, y), LAGOON[4])
    sheet.paint(disc(radius * 0.24, x - radius * 0.3, y - radius * 0.3), WHITE)


def logo(sheet: Sheet) -> None:
    upper, _ = _line(sheet, SHELL, UPPER_BASELINE)
    lower, middles = _line(sheet, SHOT, LOWER_BASELINE)
    pearl_x, pearl_y = middles[2], LOWER_BASELINE - 62
    solid = np.maximum.reduce([upper, lower, sheet.mask(disc(PEARL_RADIUS, pearl_x, pearl_y))])
    # Growing too far and shrinking back closes the gaps between the letters.
    backing = sheet.grow(sheet.grow(extrude(sheet, solid, 10), 36), -26)

    _scallop(sheet)
    sheet.paint(sheet.grow(backing, 8), NAVY)
    sheet.paint(sheet.grow(backing, 4.5), LAGOON[3])
    sheet.paint(backing, NAVY)
    _raised(sheet, upper, PEARL, UPPER_BASELINE)
    _raised(sheet, lower, CORAL, LOWER_BASELINE)
    _pearl(sheet, pearl_x, pearl_y)
    cast(sheet, sheet.grow(star(5, 44, 15).at(-306, 128, turn=-14), 8), STARFISH, 14, 4)
    for bubble in ((392, 40, 24), (420, -18, 14), (398, -62, 9), (-396, -20, 18), (-418, -68, 10)):
        _bubble(sheet, *bubble)
    sheet.paint(motifs.twinkle().at(pearl_x + 48, pearl_y - 48, 34), WHITE)


PICTURES = {"shell_shot/logo.png": Picture(logo, 900, 400)}
