"""Ricochet's title: neon letters before a rune circle, and a bolt that glances off them."""

import numpy as np

from interface.lettering import advance, glyph
from interface.logo import Letter, extrude
from interface.materials import WHITE, cast
from interface.neon import CYAN, GOLD, INK, MAGENTA, back_with, bolt, posterise
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import fade
from surfaces.toolkit.shapes import diamond, disc, ring, star
from surfaces.toolkit.sheet import Sheet

TITLE: list[Letter] = [
    ("R", 226, 10, -6),
    ("i", 178, 0, 3),
    ("c", 184, -2, -3),
    ("o", 184, 4, 2),
    ("c", 184, -2, -2),
    ("h", 178, 2, 3),
    ("e", 184, -2, -4),
    ("t", 194, 4, 5),
]
BASELINE = 106
TRACKING = 0
STRIKE = (-14, -24)


def _rune_circle(sheet: Sheet) -> None:
    sheet.paint(disc(186), "#1c1e4c")
    sheet.paint(ring(183, 6) + ring(146, 4) + diamond(7, 12).at(0, -164).around(20), "#4a48b0")
    sheet.paint(star(8, 142, 78), "#2c2c74")


def logo(sheet: Sheet) -> None:
    widths = np.array([advance(character, size) + TRACKING for character, size, _, _ in TITLE])
    middles = np.cumsum(widths) - widths / 2 - widths.sum() / 2
    masks = [
        glyph(sheet, character, size, x - 2, BASELINE + shift, turn)
        for (character, size, shift, turn), x in zip(TITLE, middles, strict=True)
    ]
    letters = sheet.grow(np.maximum.reduce(masks), 4)
    sides = extrude(sheet, letters, 12)
    # Growing too far and shrinking back closes the gaps between the letters.
    backing = sheet.grow(sheet.grow(sides, 30), -20)

    _rune_circle(sheet)
    for width, colour in ((12, INK), (8, MAGENTA[2]), (4.5, MAGENTA[3]), (3, MAGENTA[2])):
        sheet.paint(sheet.grow(backing, width), colour)
    sheet.paint(backing, INK)
    sheet.paint(sides, MAGENTA[1])
    cast(sheet, letters, CYAN, 7, 0, fade(sheet.y, BASELINE + 10, BASELINE - 150) * 0.42 - 0.12)

    bolt(sheet, (-330, -176), STRIKE, 9, GOLD)
    bolt(sheet, STRIKE, (330, -152), 27, GOLD, 5)
    sheet.paint(star(8, 58, 22).at(*STRIKE, turn=12), INK)
    sheet.paint(star(8, 47, 17).at(*STRIKE, turn=12), GOLD[2])
    sheet.paint(star(8, 28, 11).at(*STRIKE, turn=12), WHITE)
    for x, y, size, colour in (
        (392, -166, 18, CYAN[2]),
        (384, -112, 13, MAGENTA[2]),
        (-388, -140, 16, CYAN[2]),
    ):
        sheet.paint(motifs.twinkle().at(x, y, size), colour)
    back_with(sheet, INK, 4)
    posterise(sheet)
