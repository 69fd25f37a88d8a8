"""The HUD's brass instruments: the ghost radar's rim and the flash battery."""

import numpy as np

from interface.lettering import arched
from interface.materials import AMETHYST, BRASS, GOLD, INK, MINT, WALNUT, WHITE, cast, recess, screw
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import fade, ramp
from surfaces.toolkit.shapes import arc, box, disc, polygon, ring, stroke, union
from surfaces.toolkit.sheet import Sheet

HOLE_RADIUS = 250


def meter_bezel(sheet: Sheet) -> None:
    sheen = np.cos(2 * np.arctan2(sheet.y, sheet.x) - 1.7) * 0.09 + sheet.noise(30) * 0.015
    # The four lugs hide the corners of the square radar picture behind the rim.
    lugs = disc(56, 234, 234).quartered()
    curls = motifs.scroll((132, -288), (104, -308), (84, -332), (62, -334), (58, -318), (70, -315), weight=12)
    cast(sheet, curls.mirrored().at(turn=45).around(4), BRASS, 6, 2.5, sheen)
    cast(sheet, lugs, BRASS, 9, 3, sheen)
    cast(sheet, disc(44, 234, 234).quartered(), WALNUT, 6)
    for x, y in arc(346, 45, 315, 4):
        screw(sheet, x, y, 15)
    cast(sheet, disc(6, 0, -310).around(96) + disc(312), BRASS, 5, 2.5, sheen - 0.08)
    cast(sheet, disc(311), BRASS, 7, 1, sheen)
    recess(sheet, disc(304), "#3a2250", 3)
    sheet.paint(
        sheet.grow(arched(sheet, "PARAN-O-METER", 43, 266.5, 9), 0.9),
        ramp(fade(sheet.radius, 264, 302), GOLD[2], GOLD[4]),
    )
    scale = union(
        box(-1.5, 272, 1.5, 284 if step % 12 else 296).at(turn=step)
        for step in range(-108, 109, 3)
        if abs(step) > 11
    )
    sheet.paint(scale, BRASS[3])
    cast(sheet, disc(11, 0, -283).at(turn=62).mirrored(), AMETHYST, 11, 1.5)
    sheet.paint(motifs.ghost().at(0, 283, 19), MINT)
    cast(sheet, ring(255, 13), BRASS, 6.5, 1.5, sheen + 0.05)
    sheet.erase(disc(HOLE_RADIUS - 0.8))
    glass = sheet.mask(disc(HOLE_RADIUS))
    sheet.paint(glass * fade(sheet.radius, 228, 252), INK, 0.4)
    sheet.paint(glass * (1 - sheet.blur(disc(300, 70, 110), 3)), WHITE, 0.07)
    sheet.paint(
        sheet.blur(stroke(arc(222, 200, 255), 0, 13, 13, 0) + stroke(arc(226, 25, 55), 0, 6, 0), 2),
        WHITE,
        0.24,
    )


def battery(sheet: Sheet) -> None:
    """The window is x 40..340 and y 36..140 from the top left."""
    window = box(-160, -52, 140, 52, 6)
    barrel = -sheet.y / 520
    cast(sheet, box(150, -32, 194, 32, 10), BRASS, 10, 3, barrel * 2)
    cast(sheet, box(-184, -76, 164, 76, 14), WALNUT, 12, 3, sheet.noise(3, 25) * 0.05 + 0.06)
    cast(sheet, box(-195, -83, -160, 83, 12) + box(140, -83, 174, 83, 12), BRASS, 11, 3, barrel)
    cast(sheet, box(-168, -60, 148, 60, 12), BRASS, 4, 1.6, 0.05)
    for x in (-178, 157):
        for y in (-68, 68):
            screw(sheet, x, y, 6.5)
    sheet.paint(box(-162, -54, 142, 54, 8), INK)
    sheet.erase(window)
    sheet.paint(
        union(box(x - 1, 38, x + 1, 52) + box(x - 1, -52, x + 1, -38) for x in (-85, -10, 65)), INK, 0.6
    )
    sheet.paint(
        polygon([(-128, -52), (-96, -52), (-128, 52), (-160, 52)]) + stroke([(-83, -52), (-115, 52)], 8),
        WHITE,
        0.1,
    )


def battery_fill(sheet: Sheet) -> None:
    """The same all along, so that the game may either crop it or stretch it."""
    sheet.fill(
        ramp(sheet.y / sheet.height + 0.5, "#d0d0d0", "#f2f2f2", "#ececec", "#d6d6d6", "#bcbcbc", "#dedede")
    )
    sheet.paint(fade(np.abs(sheet.y + 28), 11, 7), WHITE)
