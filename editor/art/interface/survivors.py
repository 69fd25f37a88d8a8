"""The marks in the HUD of Last Survivors. They are white, so that the game can tint them."""

import numpy as np

from interface.materials import WHITE, outline
from interface.neon import posterise
from interface.survivors_logo import INK, logo
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import fade
from surfaces.toolkit.shapes import curve, diamond, polygon, stroke, union
from surfaces.toolkit.sheet import Sheet

# Where each swipe enters the picture, and the way it points.
SWIPES = ((-150, -92, 38), (158, -78, 140), (-162, 66, -24), (140, 94, -136))


def arrow(sheet: Sheet) -> None:
    head = polygon([(25, 0), (-21, -22), (-10, 0), (-21, 22)])
    outline(sheet, head, 4, INK)
    sheet.paint(head, WHITE)
    sheet.paint(polygon([(25, 0), (-10, 0), (-21, 22)]), "#d0d0d0")


def pip(sheet: Sheet) -> None:
    outline(sheet, diamond(12, 12), 2.6, INK)
    for turn, colour in ((0, "#dcdcdc"), (90, "#969696"), (180, "#bebebe"), (270, WHITE)):
        sheet.paint(polygon([(0, 0), (0, -12), (12, 0)]).at(turn=turn), colour)
    sheet.paint(diamond(6.5, 6.5), "#f4f4f4")


def hurt(sheet: Sheet) -> None:
    reach = (np.abs(sheet.x / 160) ** 3 + np.abs(sheet.y / 90) ** 3) ** (1 / 3)
    uniform = sheet.random.uniform
    tears = []
    for angle in np.linspace(0, 2 * np.pi, 70, endpoint=False):
        way = np.array([np.cos(angle), np.sin(angle)])
        edge = way / (np.abs(way) ** 4).sum() ** 0.25 * (160, 90)
        tears.append(stroke([edge * 1.2, edge * uniform(0.72, 0.92) + uniform(-4, 4, 2)], uniform(12, 26), 0))
    claws = union(
        stroke(curve((-8, side), (length / 2, side - 4), (length, side + 3)), 7, 9, 0).at(x, y, turn=turn)
        for x, y, turn in SWIPES
        for side, length in ((-15, 62), (0, 78), (15, 66))
    )
    sheet.paint(fade(reach, 0.6, 1.2), WHITE, 0.85)
    sheet.paint(sheet.blur(union(tears), 0.6) * fade(reach, 0.6, 1.1), WHITE, 0.7)
    sheet.paint(sheet.blur(claws, 0.5) * fade(reach, 0.45, 0.9), WHITE, 0.85)
    posterise(sheet)


PICTURES = {
    "survivors/logo.png": Picture(logo, 1000, 400),
    "survivors/arrow.png": Picture(arrow, 64, 64, density=4),
    "survivors/pip.png": Picture(pip, 32, 32, density=4),
    "survivors/hurt.png": Picture(hurt, 320, 180),
}
