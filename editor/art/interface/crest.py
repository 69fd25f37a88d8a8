"""The crest on a sheet's top edge: a camera between two bats. The frame's middle passes 150 pixels down."""

from interface.carving import GILT, LACQUER, acanthus, carve, jewel
from interface.materials import AMETHYST, ECTOPLASM, INK, IVORY, MINT, PEWTER, WHITE, cast, recess
from surfaces.toolkit import motifs
from surfaces.toolkit.shapes import Shape, blob, box, curve, disc, oval, polygon, ring, stroke, union
from surfaces.toolkit.sheet import Sheet

LEATHER = ("#0c0614", "#1c1028", "#33204a", "#52386e", "#8a6cb0")


def _pediment(sheet: Sheet) -> None:
    slope = curve((0, -44), (70, -30), (130, 10), (200, 32), (276, 44))
    board = polygon([*slope, (276, 62), (0, 62)]).mirrored()
    sheet.shadow(board, 5, 0.6)
    cast(sheet, board, LACQUER, 14, 1.5, -0.08)
    carve(sheet, box(-286, 55, 286, 69, 6), 6)
    for leaf in acanthus(44):
        carve(sheet, leaf.at(272, 56, turn=90).mirrored(), 5)
    vine = motifs.scroll(
        (66, 52), (110, 44), (150, 46), (158, 32), (142, 26), (138, 35), weight=8, leaves=3, side=-1
    )
    carve(sheet, vine.mirrored(), 4)
    rail = curve((60, -34), (130, 10), (200, 32), (252, 46), (276, 34), (268, 16), (252, 21), (256, 30))
    carve(sheet, (stroke(rail, 17, 14, 12, 12, 9, 7) + disc(8, 257, 28)).mirrored(), 7)


def _bats(sheet: Sheet) -> None:
    def perched(shape: Shape) -> Shape:
        return shape.at(176, -22, 76, 14).mirrored()

    ribs = union(stroke([(0.44, -0.4), tip], 0.05, 0.015) for tip in ((0.66, 0.16), (0.37, 0.24)))
    carve(sheet, sheet.grow(perched(motifs.bat() + oval(0.17, 0.29)), 4), 3)
    cast(sheet, perched(motifs.bat() + oval(0.17, 0.29)), AMETHYST, 7, 1)
    sheet.paint(perched(ribs.mirrored()), AMETHYST[0], 0.8)
    cast(sheet, perched(oval(0.18, 0.27).at(0, 0.02)), AMETHYST, 12, 0.8, 0.06)
    sheet.paint(perched(oval(0.062, 0.044).at(0.08, -0.07, turn=-28).mirrored()), MINT)
    sheet.paint(perched(polygon([(0.02, 0.06), (0.09, 0.05), (0.06, 0.16)]).mirrored()), WHITE)


def _cartouche(sheet: Sheet) -> None:
    for turn in (70, 56, 42, 28, 14, 0):
        plume = motifs.leaf(70 - 12 * (turn % 28 > 0), 0, 0.42).at(0, -36).stretched(1, 1 + turn / 900)
        carve(sheet, plume.at(0, 10, turn=turn).mirrored(), 9)
    shield = blob((0, -58), (58, -48), (82, 0), (62, 56), (0, 84), (-62, 56), (-82, 0), (-58, -48))
    carve(sheet, shield, 7)
    recess(sheet, sheet.grow(shield, -11), "#1f5560", 7)
    jewel(sheet, disc(8, 0, 80), 8)


def _camera(sheet: Sheet) -> None:
    carve(sheet, box(-48, -30, -30, -16, 3), 3, LACQUER, 0.15)
    carve(sheet, polygon([(-22, -18), (-14, -37), (14, -37), (22, -18)]), 4)
    carve(sheet, box(-56, -22, 56, 46, 11), 5)
    cast(sheet, box(-52, -4, 52, 38, 4), LEATHER, 4)
    cast(sheet, box(31, -17, 49, -8, 2), IVORY, 2, sheen=0.2)
    carve(sheet, disc(33, 0, 13), 5, GILT, 0.1)
    cast(sheet, disc(26, 0, 13), PEWTER, 3, sheen=-0.25)
    cast(sheet, disc(21, 0, 13), ECTOPLASM, 20)
    sheet.paint(disc(9, 0, 13) + ring(15, 1).at(0, 13), INK, 0.8)
    sheet.paint(motifs.twinkle().at(-8, 4, 11), WHITE)


def crest(sheet: Sheet) -> None:
    _pediment(sheet)
    _bats(sheet)
    _cartouche(sheet)
    _camera(sheet)
