"""PathLight's jewels, their socket, and its small signs."""

from functools import partial

import numpy as np

from interface.materials import BRASS, GOLD, INK, WALNUT, WHITE, cast, outline, recess
from interface.pathlight_logo import IRON, STONE, fire, logo
from models.dungeon.cuts import CUTS
from surfaces.toolkit import motifs
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import Field, fade, mix, ramp, rgb
from surfaces.toolkit.shapes import arc, box, disc, polygon, ring, stroke
from surfaces.toolkit.sheet import Sheet

COLOURS = {
    "red": "#ff3b3b",
    "yellow": "#ffe62e",
    "blue": "#2f7bff",
    "orange": "#ff8a14",
    "green": "#2fd65a",
    "purple": "#b44dff",
}
RAINBOW = ("#ffc9d6", "#fff2bd", "#ccffdc", "#c8e4ff", "#ecd0ff", "#ffc9d6")
JEWEL_PIXELS = 138
TOWARDS_LIGHT = np.array([-0.5, -0.86])


def _body_colour(sheet: Sheet, name: str) -> Field:
    if name in COLOURS:
        return rgb(COLOURS[name])
    return mix(
        WHITE, ramp(np.arctan2(sheet.y, sheet.x) / (2 * np.pi) + 0.5, *RAINBOW), fade(sheet.radius, 5, 45)
    )


def jewel(sheet: Sheet, name: str) -> None:
    girdle, table = (
        np.array(r) * (JEWEL_PIXELS, -JEWEL_PIXELS) for r in (CUTS[name].girdle, CUTS[name].table)
    )
    colour = _body_colour(sheet, name)
    shadow = colour * rgb("#9c6470" if name in ("yellow", "orange") else "#7468a0")
    outline(sheet, polygon(girdle), 8)
    sheet.paint(polygon(girdle), colour)
    for index in range(len(girdle)):
        start, end = girdle[index - 1], girdle[index]
        outward = (end - start)[::-1] * (-1, 1) / np.linalg.norm(end - start)
        lit = float(outward @ TOWARDS_LIGHT) + 0.12 * (-1) ** index
        facet = polygon([start, end, table[index], table[index - 1]])
        sheet.paint(facet, mix(colour, WHITE, lit * 0.5) if lit > 0 else mix(colour, shadow, -lit * 0.75))
    face = sheet.mask(polygon(table))
    sheet.paint(face * fade(sheet.x * 0.6 + sheet.y, 2, 0), WHITE, 0.18)
    sheet.paint(face * (1 - sheet.grow(face, -1.6)), WHITE, 0.5)
    x, y = table[np.argmax(table @ TOWARDS_LIGHT)]
    sheet.paint(motifs.twinkle().at(x, y, 13), WHITE)


def slot(sheet: Sheet) -> None:
    outline(sheet, disc(93), 5)
    for turn in range(0, 360, 45):
        wedge = polygon(np.r_[arc(94, turn + 1, turn + 44, 12), arc(70, turn + 44, turn + 1, 12)])
        cast(sheet, wedge, STONE, 5, 1.2, sheet.random.uniform(-0.1, 0.05))
    recess(sheet, disc(72), "#2a2338", 12)
    cast(sheet, ring(73, 8), IRON, 4, 1.5, 0.1)
    cast(sheet, box(-9, -97, 9, -69, 4).at(turn=45).around(4), IRON, 4, 2, 0.08)
    cast(sheet, disc(4.5, 0, -84).at(turn=45).around(4), BRASS, 4, 1)


def arrow(sheet: Sheet) -> None:
    half = polygon([(0, -37), (14, -37), (12, -4), (36, -7), (0, 38)])
    cast(sheet, sheet.grow(half.mirrored(), 3), GOLD, 8, 4.5, 0.05)


def torch(sheet: Sheet) -> None:
    place = (2, 4, 1, 14)
    cast(sheet, stroke([(0, 10), (0, 40), (0, 68)], 24, 14).at(*place), WALNUT, 8, 5, 0.25)
    fire(sheet, 4, -4, 68, 5)
    cast(sheet, polygon([(-25, -4), (25, -4), (13, 24), (-13, 24)]).at(*place), BRASS, 7, 4)
    cast(sheet, box(-29, -8, 29, 3, 5).at(*place), GOLD, 5, 3)
    sheet.paint(stroke([(-9, 42), (9, 38)], 3).at(*place) + stroke([(-8, 51), (8, 47)], 3).at(*place), INK)


PICTURES = {
    **{f"pathlight/{name}.png": Picture(partial(jewel, name=name), 160, 160, density=3) for name in CUTS},
    "pathlight/slot.png": Picture(slot, 200, 200, density=3),
    "pathlight/arrow.png": Picture(arrow, 96, 96, density=4),
    "pathlight/torch.png": Picture(torch, 160, 160, density=3),
    "pathlight/logo.png": Picture(logo, 1000, 380),
}
