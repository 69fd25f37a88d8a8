"""The architect's sheet, on which the game draws the floor map."""

import numpy as np

from interface.album import aged
from interface.kit import rim
from interface.lettering import glyph
from surfaces.toolkit.shapes import box, diamond, polygon, ring, star, union
from surfaces.toolkit.sheet import Sheet

DRAFTING_INK = "#3a3048"
ROSE = (444, 296)


def compass_rose(sheet: Sheet) -> None:
    dial = ring(40, 1.4) + ring(34, 0.8) + box(-0.4, 34, 0.4, 40).around(32)
    sheet.paint(dial.at(*ROSE), DRAFTING_INK, 0.8)
    for reach, turn in ((33, 45), (54, 0)):
        points = star(4, reach, reach / 4.5).at(*ROSE, turn=turn)
        shaded = polygon([(0, 0), (0, -reach), (reach * 0.157, -reach * 0.157)]).around(4)
        sheet.paint(sheet.grow(points, 1.1), DRAFTING_INK)
        sheet.paint(points, "#f0dfb4")
        sheet.paint(shaded.at(*ROSE, turn=turn), DRAFTING_INK)
    sheet.paint(glyph(sheet, "N", 24, ROSE[0], ROSE[1] - 61), DRAFTING_INK)


def plan(sheet: Sheet) -> None:
    sheet.fill(aged(sheet, np.minimum(550 - np.abs(sheet.x), 400 - np.abs(sheet.y)), 70))
    grid = union(box(x - 0.5, 0, x + 0.5, 368) for x in range(25, 518, 50)) + union(
        box(0, y - 0.5, 518, y + 0.5) for y in range(25, 368, 50)
    )
    sheet.paint(grid.quartered(), "#1f5560", 0.1)
    for fold in (sheet.x, sheet.y):
        sheet.shade(-np.sign(fold) * np.exp(-np.abs(fold) / 7) * 0.035)
    sheet.paint(rim(sheet, box(-528, -378, 528, 378), 3), DRAFTING_INK, 0.85)
    sheet.paint(rim(sheet, box(-519, -369, 519, 369), 1.2), DRAFTING_INK, 0.85)
    bars = union(box(x, 369, x + 50, 375) for x in range(25, 500, 100)) + union(
        box(519, y, 525, y + 50) for y in range(25, 300, 100)
    )
    sheet.paint(bars.quartered(), DRAFTING_INK, 0.6)
    sheet.paint(box(512, 362, 535, 385).quartered(), DRAFTING_INK)
    sheet.paint(diamond(8, 8).at(523.5, 373.5).quartered(), "#e0c690")
    compass_rose(sheet)
