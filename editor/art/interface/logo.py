"""The title: two crooked lines, with a camera's iris for the O and a ghost slipping out behind them."""

import numpy as np

from interface.lettering import advance, glyph
from interface.materials import AMETHYST, BRASS, ECTOPLASM, GOLD, INK, IVORY, MINT, WHITE, Material, cast
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import Shape, arc, blob, curve, disc, oval, polygon, ring, stroke, union
from surfaces.toolkit.sheet import Sheet

# A letter is (character, size, baseline shift, turn).
Letter = tuple[str, float, float, float]
SHUTTER: list[Letter] = [
    ("S", 250, 8, -7),
    ("H", 190, -2, -3),
    ("U", 184, -12, 3),
    ("T", 192, -12, -4),
    ("T", 180, -8, 3),
    ("E", 186, -6, -2),
    ("R", 204, 4, 5),
]
MANOR: list[Letter] = [
    ("M", 250, 12, -4),
    ("A", 222, -2, 2),
    ("N", 216, -6, -3),
    ("O", 244, 0, 0),
    ("R", 232, 8, 5),
]
IRIS_RADIUS = 106
BLADES = 7
# The arms of a T overhang its advance, and would touch its neighbours once the letters are fattened.
SPACING = {"T": 30, "O": 16}
UPPER_BASELINE, LOWER_BASELINE = -34, 196


def set_line(sheet: Sheet, letters: list[Letter], centre: float, baseline: float) -> tuple[Field, Field]:
    """The line's mask and each letter's middle. The O is left as a gap for the iris."""
    widths = np.array(
        [advance(character, size) + SPACING.get(character, 10) for character, size, _, _ in letters]
    )
    middles = centre + np.cumsum(widths) - widths / 2 - widths.sum() / 2
    masks = [
        glyph(sheet, character, size, x, baseline + shift, turn)
        for (character, size, shift, turn), x in zip(letters, middles, strict=True)
        if character != "O"
    ]
    return sheet.grow(np.maximum.reduce(masks), 6), middles


def extrude(sheet: Sheet, mask: Field, depth: int) -> Field:
    return np.maximum.reduce([sheet.shift(mask, step * 0.35, step) for step in range(0, depth + 1, 2)])


def raised_letters(sheet: Sheet, mask: Field, material: Material, baseline: float) -> None:
    sides = extrude(sheet, mask, 12)
    sheet.paint(sheet.grow(sides, 4), INK)
    sheet.paint(sides, material[0])
    cast(sheet, mask, material, 8, 0, fade(sheet.y, baseline + 20, baseline - 170) * 0.44 - 0.17)


def iris(sheet: Sheet, x: float, y: float) -> None:
    cast(sheet, disc(IRIS_RADIUS, x + 4, y + 10), BRASS, 4, 4, -0.35)
    cast(sheet, disc(IRIS_RADIUS, x, y), BRASS, 10, 2, 0.12)
    inside = sheet.mask(disc(IRIS_RADIUS - 19, x, y))
    from_centre = np.hypot(sheet.x - x, sheet.y - y)
    sheet.paint(inside, ramp(from_centre / 60, WHITE, WHITE, MINT, "#30b0a0"))
    # Each blade's edge carries on from one side of the opening out to the rim.
    opening = arc(40, 0, 360, BLADES + 1)
    heading, next_heading = np.diff(opening[:3], axis=0)
    blade = polygon([opening[1], opening[1] + heading * 4, opening[1] + next_heading * 5])
    for index in range(BLADES):
        turn = 360 * index / BLADES
        mask = sheet.mask(blade.at(x, y, turn=turn)) * inside
        tone = 0.55 - 0.25 * np.cos(np.radians(turn + 70)) + fade(from_centre, 90, 35) * 0.2
        sheet.paint(mask, ramp(tone, "#16404c", "#1f7078", "#3cc0ac", "#a0ffdc"))
    seams = stroke([opening[0], opening[1] + heading * 4], 4.5).around(BLADES).at(x, y)
    sheet.paint(sheet.mask(seams) * inside, INK)
    sheet.paint(ring(IRIS_RADIUS - 19, 5).at(x, y), INK)
    sheet.paint(oval(6.5, 11).at(11, -2).mirrored().at(x, y, turn=-6), INK)


def mascot() -> Shape:
    tail = [(52, 70), (10, 128), (-60, 158), (-126, 150), (-70, 122), (-52, 70)]
    arms = oval(36, 16).at(-70, 6, turn=35) + oval(36, 16).at(72, 4, turn=-42)
    return blob((0, -84), (52, -60), (66, 0), *tail, (-62, 0), (-50, -60)) + arms


def dangle_spider(sheet: Sheet, x: float, y: float) -> None:
    thread = stroke([(x, y - 260), (x, y)], 3)
    cast(sheet, thread, IVORY, 1.5, 1.5)
    cast(sheet, sheet.grow(motifs.spider().at(x, y, 50, 180), 1.5), AMETHYST, 12, 3.5, 0.08)
    sheet.paint(disc(6.5, 7, 12).mirrored().at(x, y), WHITE)
    sheet.paint(disc(3, 6, 13).mirrored().at(x, y), INK)


def logo(sheet: Sheet) -> None:
    upper, _ = set_line(sheet, SHUTTER, -20, UPPER_BASELINE)
    lower, middles = set_line(sheet, MANOR, -20, LOWER_BASELINE)
    iris_x, iris_y = middles[3], 108
    ghost_place = (588, 76, 0.92, 10)
    ghost = mascot().at(*ghost_place)
    bats = motifs.bat().at(626, -178, 58, 14) + motifs.bat().at(-642, -30, 40, -20)
    solid = np.maximum.reduce([upper, lower, sheet.mask(disc(IRIS_RADIUS, iris_x, iris_y) + oval(480, 130))])
    backing = sheet.grow(sheet.grow(extrude(sheet, solid, 12), 44), -26)

    dangle_spider(sheet, -584, 200)
    sheet.paint(sheet.blur(ghost, 11), MINT, 0.8)
    cast(sheet, ghost, ("#3c7c98", "#84c8d4", "#d4fbf2", "#f2fffc", WHITE), 34, 5, 0.05)
    grin = polygon(
        np.r_[curve((-28, 2), (0, 9), (28, 0)), curve((28, 0), (18, 30), (0, 39), (-18, 30), (-28, 2))]
    )
    sheet.paint((oval(10, 16).at(21, -26).mirrored() + grin).at(*ghost_place), INK)
    sheet.paint(oval(13, 8).at(2, 29).at(*ghost_place), "#ff7ca8")
    sheet.paint((disc(4, -24, -32) + disc(4, 18, -32)).at(*ghost_place), WHITE)
    cast(sheet, bats, AMETHYST, 5, 3.5, 0.06)

    sheet.shadow(backing, 7, 0.6)
    cast(sheet, sheet.grow(backing, 5), BRASS, 3, 3, 0.05)
    sheet.paint(backing, ramp(sheet.y / sheet.height + 0.5, "#4a2670", "#341a52", "#22123a"))
    raised_letters(sheet, upper, GOLD, UPPER_BASELINE)
    raised_letters(sheet, lower, ECTOPLASM, LOWER_BASELINE)
    iris(sheet, iris_x, iris_y)
    glints = union(
        motifs.twinkle().at(*place) for place in ((iris_x + 72, iris_y - 76, 46), (-520, -176, 26))
    )
    sheet.paint(sheet.blur(glints, 7), WHITE, 0.9)
    sheet.paint(glints, WHITE)
