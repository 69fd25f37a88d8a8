"""PathLight's title: carved letters on a piece of wall, lit by a torch that stands in for the i."""

import numpy as np

from interface.lettering import advance, glyph
from interface.logo import Letter, extrude
from interface.materials import BRASS, GOLD, INK, WALNUT, WHITE, cast, outline
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import box, curve, diamond, polygon, stroke, union
from surfaces.toolkit.sheet import Sheet

STONE = ("#221c30", "#48425c", "#77728a", "#a6a0ae", "#e6dcd0")
IRON = ("#120e1a", "#2c2a3c", "#4d5066", "#7c8098", "#c4c8dc")
FIRELIT = ("#4a2a30", "#96643f", "#dcb07c", "#fbe4b4", "#fffbea")
TITLE: list[Letter] = [
    ("P", 226, 8, -5),
    ("a", 178, 0, 3),
    ("t", 184, -4, -3),
    ("h", 180, 0, 2),
    ("L", 220, 6, -3),
    ("i", 200, 0, 0),
    ("g", 174, -10, 3),
    ("h", 180, -2, -2),
    ("t", 190, 4, 5),
]
BASELINE = 92
TRACKING = -5


def fire(sheet: Sheet, x: float, y: float, height: float, edge: float) -> None:
    """A flame of three tongues that stands on (x, y)."""
    edges = [
        curve((0, 0.08), (-0.34, -0.08), (-0.42, -0.34), (-0.33, -0.64)),
        curve((-0.33, -0.64), (-0.27, -0.52), (-0.19, -0.47)),
        curve((-0.19, -0.47), (-0.13, -0.78), (0.14, -1)),
        curve((0.14, -1), (0.13, -0.76), (0.25, -0.52)),
        curve((0.25, -0.52), (0.34, -0.58), (0.38, -0.68)),
        curve((0.38, -0.68), (0.44, -0.34), (0.33, -0.07), (0, 0.08)),
    ]
    tongues = polygon(np.concatenate(edges))
    outline(sheet, tongues.at(x, y, height), edge)
    for size, colour in ((1, "#ff5f1f"), (0.76, "#ffae42"), (0.48, "#fff3c0")):
        sheet.paint(tongues.at(x, y, height * size), colour)


def _wall(sheet: Sheet, torch_x: float) -> None:
    glow = fade(np.hypot((sheet.x - torch_x) * 0.55, sheet.y + 60), 300, 0)
    courses = [(-112, -330, 350, 5), (-44, -462, 466, 7), (24, -480, 478, 6), (92, -410, 420, 6)]
    for top, left, right, count in courses:
        joints = np.linspace(left, right, count + 1) + sheet.random.uniform(-10, 10, count + 1)
        for start, end in zip(joints, joints[1:], strict=False):
            half = (end - start) / 2 - 2
            block = box(-half, -32, half, 32, 9).at(start + half, top + 34, turn=sheet.random.uniform(-2, 2))
            mask = sheet.mask(block)
            sheet.paint(
                box(-half - 7, -39, half + 7, 39, 14).at(start + half, top + 34), INK, 1 - sheet.alpha
            )
            tone = sheet.random.uniform(0.1, 0.25) + np.round(glow * 7) * 0.09
            lip = mask * (1 - sheet.shift(mask, 2, 5)) * 0.2
            sheet.paint(mask, ramp(tone + lip, "#1e1630", "#382a48", "#5e3c48", "#96583c", "#d08440"))


def _letters(sheet: Sheet, middles: Field) -> Field:
    masks = [
        glyph(sheet, character, size, x, BASELINE + shift, turn)
        for (character, size, shift, turn), x in zip(TITLE, middles, strict=True)
        if character != "i"
    ]
    return sheet.grow(np.maximum.reduce(masks), 2.5)


def logo(sheet: Sheet) -> None:
    widths = np.array([advance(character, size) + TRACKING for character, size, _, _ in TITLE])
    middles = np.cumsum(widths) - widths / 2 - widths.sum() / 2
    torch_x = middles[5] - 4
    _wall(sheet, torch_x)

    letters = _letters(sheet, middles)
    sides = extrude(sheet, letters, 12)
    outline(sheet, sides, 5)
    sheet.paint(sides, "#5a2a18")
    sheen = fade(sheet.y, BASELINE + 20, BASELINE - 150) * 0.4 - 0.15
    path = sheet.x < (middles[3] + middles[4]) / 2 - 4
    cast(sheet, letters * path, FIRELIT, 7, 0, sheen)
    cast(sheet, letters * ~path, GOLD, 7, 0, sheen)

    cast(sheet, stroke([(torch_x, -20), (torch_x - 3, BASELINE + 12)], 40, 24), WALNUT, 10, 5, 0.35)
    cast(sheet, box(-18, 40, 15, 56, 5).at(torch_x), GOLD, 5, 3)
    fire(sheet, torch_x, -46, 132, 5)
    cast(sheet, polygon([(-35, -44), (35, -44), (20, -4), (-20, -4)]).at(torch_x), BRASS, 9, 4, 0.15)
    cast(sheet, box(-41, -52, 41, -37, 7).at(torch_x), GOLD, 6, 3.5, 0.1)
    sparks = ((-78, -140, 1), (84, -128, 0.8), (66, -168, 0.6), (-46, -172, 0.55))
    sheet.paint(union(diamond(6, 10).at(torch_x + x, y, size, x / 4) for x, y, size in sparks), "#ffc95e")
    sheet.paint(motifs.twinkle().at(middles[0] - 44, -66, 24), WHITE)
