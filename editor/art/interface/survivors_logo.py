"""The title of Last Survivors: cracked stone letters over lava, and a longsword behind the first line."""

import numpy as np
from scipy import ndimage

from interface.lettering import advance, glyph
from interface.logo import extrude
from interface.materials import GOLD, WHITE, Material, cast, outline
from interface.neon import back_with, posterise
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import Shape, box, diamond, disc, polygon, stroke, union
from surfaces.toolkit.sheet import Sheet

INK, BASALT, MOSS = "#17141c", "#2c2a33", "#6f9a48"
STONE: Material = ("#2c2a33", "#605c6c", "#a09eac", "#d4d4dc", WHITE)
LAVA: Material = ("#5a1010", "#b82410", "#ff5a1f", "#ffa030", "#ffe890")
CRYSTAL: Material = ("#10386c", "#2480d0", "#58c7ff", "#b4ecff", WHITE)
LEATHER: Material = ("#2c0810", "#641420", "#a02430", "#d04848", "#f09080")


def _line(sheet: Sheet, text: str, size: float, baseline: float, tracking: float, tilt: float) -> Field:
    widths = np.array([advance(character, size) + tracking for character in text])
    middles = np.cumsum(widths) - widths / 2 - widths.sum() / 2
    return np.maximum.reduce(
        [
            glyph(sheet, character, size, x, baseline, tilt * (-1) ** index)
            for index, (character, x) in enumerate(zip(text, middles, strict=True))
        ]
    )


def _cracks(sheet: Sheet, baseline: float, height: float) -> Shape:
    """Forked lines that narrow as they rise from the baseline."""
    uniform = sheet.random.uniform
    cracks = []
    for x in np.arange(-470, 470, 52):
        steps = np.stack([uniform(-15, 15, 6), -uniform(0.08, 0.2, 6) * height], -1)
        path = np.cumsum(steps, 0) + (x, baseline + 18)
        fork = path[2] + np.array([(0, 0), (14, -5), (22, -19)]) * (sheet.random.choice([-1, 1]), 1)
        cracks += [stroke(path, 5.5, 3.5, 0.5), stroke(fork, 3, 0.5)]
    return union(cracks)


def _carved(sheet: Sheet, letters: Field, baseline: float, height: float) -> None:
    sides = extrude(sheet, letters, 10)
    outline(sheet, sides, 4, INK)
    sheet.paint(sides, LAVA[0])
    cast(sheet, letters, STONE, 5, 0, fade(sheet.y, baseline, baseline - height) * 0.36 - 0.1)
    heat = np.round(fade(sheet.y, baseline - height * 0.45, baseline + 14) * 6) / 6
    sheet.paint(letters, ramp(heat, LAVA[4], LAVA[3], LAVA[2]), heat * 0.85)
    tops = letters * (sheet.y + sheet.noise(7, roughness=3) * 6 < baseline - height + 7)
    sheet.paint(tops, MOSS)
    cracks = _cracks(sheet, baseline, height)
    sheet.paint(sheet.grow(cracks, 1.2) * letters, "#3c1414")
    sheet.paint(sheet.grow(cracks, -0.6) * letters, LAVA[2])


def _sword(sheet: Sheet, y: float) -> None:
    upper = polygon([(-330, 0), (-330, -24), (410, -20), (478, 0)])
    outline(sheet, (upper + upper.stretched(1, -1)).at(0, y), 4, INK)
    sheet.paint(upper.at(0, y), "#e4f0fa")
    sheet.paint(upper.stretched(1, -1).at(0, y), "#8898b8")
    sheet.paint(stroke([(-330, y), (380, y)], 10, 3), CRYSTAL[1])
    for x in range(-436, -350, 18):
        cast(sheet, box(0, -14, 20, 14, 6).at(x, y), LEATHER, 7, 2.5)
    quillon = polygon([(-15, 0), (-11, -44), (6, -74), (24, -62), (11, -42), (15, 0)])
    cast(sheet, (quillon + quillon.stretched(1, -1)).at(-338, y), GOLD, 8, 4)
    cast(sheet, disc(23, -452, y), GOLD, 12, 4)
    cast(sheet, diamond(19, 24).at(-338, y), CRYSTAL, 12, 3, 0.1)
    sheet.paint(motifs.twinkle().at(412, y - 18, 26), WHITE)


def logo(sheet: Sheet) -> None:
    first = sheet.grow(_line(sheet, "LAST", 148, 6, 12, 2), 4.5)
    second = sheet.grow(_line(sheet, "SURVIVORS", 138, 144, 3, -1.5), 4.5)
    colony = sheet.grow(_line(sheet, "FORSAKEN COLONY", 40, -150, 5, 0), 0.8)

    slab = sheet.grow(sheet.grow(extrude(sheet, np.maximum(first, second), 10), 34), -22)
    slab = np.maximum(slab, sheet.mask(box(-190, -112, 200, 60)))
    slab = np.maximum(slab, ndimage.binary_fill_holes(slab > 0.99))
    rough = sheet.noise(14, 3, 90, 3) * 0.07
    glow = sheet.blur(slab, 9) + rough * fade(sheet.blur(slab, 9), 0, 0.15)
    for level, colour in ((0.07, LAVA[1]), (0.17, LAVA[2]), (0.34, LAVA[3])):
        sheet.paint(fade(glow, level, level + 0.01), colour)
    _sword(sheet, -52)
    sheet.paint(slab, BASALT)
    _carved(sheet, first, 6, 114)
    _carved(sheet, second, 144, 106)
    sheet.paint(box(-268, -187, 268, -142, 12), INK)
    sheet.paint(colony, CRYSTAL[3])
    sheet.paint(diamond(13, 7).at(290, -165).mirrored(), LAVA[2])
    back_with(sheet, INK, 3)
    posterise(sheet)
