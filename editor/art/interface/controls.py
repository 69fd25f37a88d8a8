"""Pieces of the settings screens, the dance mat and the touch controls."""

from interface.materials import AMETHYST, BRASS, GOLD, INK, MINT, PLUM, WHITE, cast, outline, recess
from surfaces.toolkit.fields import fade, ramp
from surfaces.toolkit.shapes import box, diamond, disc, polygon, ring, stroke
from surfaces.toolkit.sheet import Sheet

PEARL = ("#6a6478", "#a8a2b8", "#dcd8e8", "#f4f2fa", "#ffffff")


def mat_arrow(sheet: Sheet, turn: float) -> None:
    """Pale, so that the game can tint it."""
    half = polygon([(-1, -88), (78, -8), (56, 14), (27, -12), (27, 84), (-1, 62)])
    arrow = sheet.grow(half.mirrored().at(turn=turn), 5)
    outline(sheet, arrow, 6)
    cast(sheet, arrow, PEARL, 12, 0)
    sheet.paint(sheet.grow(arrow, -13) * (1 - sheet.grow(arrow, -17)), PEARL[1], 0.8)


def chevron(sheet: Sheet, turn: float) -> None:
    head = polygon([(-20, -34), (26, 0), (-20, 34), (-8, 0)]).at(turn=turn)
    cast(sheet, sheet.grow(head, 4), GOLD, 6, 3, 0.05)


def knob(sheet: Sheet) -> None:
    sheet.shadow(disc(40), 3, 0.7)
    cast(sheet, disc(40), BRASS, 8, 2.5, 0.05)
    cast(sheet, disc(24), AMETHYST, 24)


def tick(sheet: Sheet) -> None:
    outline(sheet, sheet.mask(disc(40)), 4)
    sheet.paint(disc(40), MINT)
    sheet.paint(stroke([(-20, 2), (-6, 17), (21, -16)], 12, 12, 12), INK)


def warning(sheet: Sheet) -> None:
    sign = sheet.grow(polygon([(0, -34), (36, 30), (-36, 30)]), 6)
    outline(sheet, sign, 4)
    sheet.paint(sign, "#ff625a")
    sheet.paint(box(-5, -16, 5, 11, 4) + disc(6, 0, 22), INK)


def chosen(sheet: Sheet) -> None:
    """A nine-slice: the lit plate behind a chosen tab."""
    cast(sheet, box(-55, -55, 55, 55, 18), GOLD, 7, 2, 0.12 - sheet.y / 600)


def highlight(sheet: Sheet) -> None:
    """A nine-slice: the outline around whatever has the focus and is no button."""
    edge = box(-55, -55, 55, 55, 18) - box(-48, -48, 48, 48, 12)
    sheet.paint(box(-52, -52, 52, 52, 15), "#8848b8", 0.45)
    sheet.paint(sheet.blur(edge, 3), "#ffb65c", 1.2)
    cast(sheet, edge, GOLD, 3.5, 0, 0.1)
    cast(sheet, diamond(10, 10).at(48, 48).quartered(), AMETHYST, 5, 1.5)


def round_button(sheet: Sheet) -> None:
    sheet.paint(disc(150), ramp(fade(sheet.y, 150, -150), INK, "#543874"), 0.8)
    cast(sheet, ring(148, 14), BRASS, 7, 2.5, 0.04)
    sheet.paint(ring(130, 2.5), WHITE, 0.18)


def stick_well(sheet: Sheet) -> None:
    sheet.paint(disc(150), PLUM, 0.45)
    cast(sheet, ring(150, 8), BRASS, 4, 2)
    cast(sheet, polygon([(0, -134), (17, -108), (-17, -108)]).around(4), BRASS, 4, 1.5)


def groove(sheet: Sheet) -> None:
    """A nine-slice: the track of a slider or a progress bar."""
    cast(sheet, box(-22, -22, 22, 22, 12), BRASS, 3, 1.5)
    recess(sheet, box(-17, -17, 17, 17, 8), INK, 4)
