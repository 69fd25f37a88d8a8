"""Small marks for the album, the map and the lexicon."""

import numpy as np

from interface.lettering import glyph
from interface.materials import BRASS, CREAM, GOLD, INK, PEWTER, WALNUT, WHITE, Material, cast, outline
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import fade
from surfaces.toolkit.shapes import arc, box, curve, disc, oval, polygon, ring, star, stroke
from surfaces.toolkit.sheet import Sheet

SILVER: Material = ("#3c3c54", "#7c8098", "#c0c6d8", "#e8eef8", "#ffffff")
BRONZE: Material = ("#3c160c", "#823c1c", "#c87440", "#eaa470", "#ffe0c0")
CRIMSON: Material = ("#3c0818", "#8c1430", "#d82c48", "#ff6c78", "#ffe0d8")
WAX: Material = ("#2c0610", "#640e20", "#a01c2c", "#d04444", "#ffb8a0")
SAPPHIRE: Material = ("#10143c", "#1c3080", "#3058c0", "#6890e8", "#d0e4ff")
EMERALD: Material = ("#08241c", "#14503c", "#24845c", "#58b884", "#d0ffe0")
TEAL: Material = ("#0a2430", "#1f5560", "#2a9296", "#62ccc4", "#dcfff4")
# Each place's metal and ribbon.
PRIZES = {1: (GOLD, CRIMSON), 2: (SILVER, SAPPHIRE), 3: (BRONZE, EMERALD)}


def rosette(sheet: Sheet, place: int) -> None:
    metal, ribbon = PRIZES[place]
    tail = polygon([(-9, 0), (9, 0), (9, 54), (0, 46), (-9, 54)]).at(3, -8, turn=-20)
    cast(sheet, tail.mirrored(), ribbon, 3, 2.2)
    pleats = np.cos(np.arctan2(sheet.y + 10, sheet.x) * 16) * 0.13
    cast(sheet, (disc(6.5, 0, 28).around(16) + disc(29)).at(0, -10), metal, 3, 2.2, pleats - 0.06)
    cast(sheet, disc(25, 0, -10), ribbon, 2, 1)
    cast(sheet, disc(21.5, 0, -10), metal, 3, 1, 0.12 - (sheet.y + 10) / 200)
    sheet.paint(sheet.grow(glyph(sheet, str(place), 38, -0.5, 4.5), 0.7), INK)


def heart(sheet: Sheet) -> None:
    half = curve((0, -13), (7, -22), (19, -23), (27, -11), (21, 6), (0, 26))
    cast(sheet, polygon(half).mirrored(), CRIMSON, 11, 2.6, 0.05)
    sheet.paint(motifs.twinkle().at(-14, -12, 7.5), WHITE)


def you(sheet: Sheet) -> None:
    """Red inside cream inside ink, which shows on paper and on any room's colour."""
    dart = polygon([(0, -23), (18, 22), (0, 12), (-18, 22)])
    outline(sheet, dart, 6.5)
    outline(sheet, dart, 3.8, CREAM)
    cast(sheet, dart, CRIMSON, 3, 0.8, 0.1 - fade(sheet.x, -0.4, 0.4) * 0.2)


def hourglass(sheet: Sheet) -> None:
    bulb = polygon([(0, 0), *curve((2.5, 0), (7, 6), (13, 14), (12, 24)), (0, 24)]).quartered()
    outline(sheet, bulb, 2.2)
    cast(sheet, bulb, ("#1f5560", "#58a0a8", "#a8dcdc", "#dcf8f4", WHITE), 4, 0)
    level = fade(sheet.y, -12.5, -11.5) * fade(sheet.y, 1, 0) + fade(sheet.y - np.abs(sheet.x) * 0.55, 11, 12)
    sand = np.maximum(sheet.grow(bulb, -1.5) * level, sheet.mask(box(-0.9, -2, 0.9, 14)))
    sheet.paint(sand, GOLD[1])
    sheet.paint(stroke(curve((-9, -20), (-9, -15), (-5, -9)), 2.4, 0.6), WHITE)
    cast(sheet, box(16.5, -24, 20, 24).mirrored(), BRASS, 1.8, 1.5, 0.1)
    cast(sheet, box(-23, 22.5, 23, 29.5, 3).quartered(), WALNUT, 3, 1.8, 0.2)
    sheet.paint(box(-20, 22.5, 20, 24).quartered(), BRASS[3])


def seal(sheet: Sheet) -> None:
    turn = np.linspace(0, 2 * np.pi, 200)
    spread = 78 + 3 * np.sin(5 * turn + 1) + 2.5 * np.sin(8 * turn) + 2.5 * np.sin(3 * turn + 2)
    puddle = polygon(arc(spread, steps=200)).at(0, -2)
    sheet.shadow(puddle, 3.5, 0.6)
    cast(sheet, puddle, WAX, 14, 2, sheet.noise(30) * 0.02)
    cast(sheet, disc(66, 0, -2), WAX, 7, 0, 0.04)
    die = sheet.mask(disc(57, 0, -2))
    sheet.paint(die, "#7c1424")
    sheet.paint(die * (1 - sheet.blur(sheet.shift(die, 3, 4), 2.5)), WAX[0], 0.9)
    sheet.paint(ring(57.5, 1.6).at(0, -2), WAX[3], fade(sheet.x + sheet.y, 10, 70))
    cast(sheet, disc(2.2, 0, 49).around(28).at(0, -2), WAX, 2.2, 0, 0.1)
    query = sheet.grow(glyph(sheet, "?", 94, 0, 33), 1)
    sheet.shadow(query, 2.5, 0.9, WAX[0])
    cast(sheet, query, GOLD, 4, 0.8, 0.02)


def guard(sheet: Sheet) -> None:
    top, flank = curve((0, -57), (22, -47), (48, -45)), curve((48, -45), (48, -4), (32, 34), (0, 58))
    shield = polygon(np.r_[top, flank, flank[::-1] * (-1, 1), top[::-1] * (-1, 1)])
    cast(sheet, shield, GOLD, 6, 3.2)
    cast(sheet, sheet.grow(shield, -10), SAPPHIRE, 9, 1.4, 0.1 - fade(sheet.x, -0.5, 0.5) * 0.16)
    emblem = motifs.fleur().at(0, -1, 29)
    sheet.shadow(emblem, 2.5, 0.8)
    cast(sheet, emblem, SILVER, 3.5, 1.2, 0.2)
    sheet.paint(motifs.twinkle().at(-38, -40, 15), WHITE)


def spare(sheet: Sheet) -> None:
    turn = 14
    bolt = polygon([(-3, -20), (-12, 4), (-2, 4), (-6, 21), (12, -5), (2, -5), (9, -20)])
    cast(sheet, box(-8, -43, 8, -30, 3).at(turn=turn), GOLD, 4, 2.6)
    cast(sheet, box(-22, -28, 22, 34, 3).at(turn=turn), TEAL, 16, 2.8)
    caps = box(-24, -35, 24, -22, 4) + box(-24, 27, 24, 39, 4)
    cast(sheet, caps.at(turn=turn), BRONZE, 5, 2.4, 0.08)
    cast(sheet, bolt.at(0, 2).at(turn=turn), GOLD, 2, 1.6, 0.2)


def goal(sheet: Sheet) -> None:
    """Edged like `you`, so that it shows on any room's colour."""
    top, foot = (
        curve((-24, -33), (-4, -37), (18, -30), (40, -33)),
        curve((40, 11), (18, 14), (-4, 7), (-24, 11)),
    )
    flag = polygon(np.r_[top, [(30, -10)], foot])
    pole, stand, knob = box(-31, -34, -24, 36, 2), oval(13, 5).at(-27.5, 35), disc(6, -27.5, -35)
    outline(sheet, flag + pole + stand + knob, 6)
    outline(sheet, flag + pole + stand + knob, 3.6, CREAM)
    cast(sheet, flag, EMERALD, 3, 1.2, np.sin(sheet.x / 7) * 0.07 - 0.08)
    cast(sheet, star(5, 19, 8.5).at(2, -11), GOLD, 3, 1.2, 0.2)
    cast(sheet, stand, PEWTER, 3)
    cast(sheet, pole, WALNUT, 3, sheen=0.2)
    cast(sheet, knob, GOLD, 5)
