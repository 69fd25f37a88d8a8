"""The widget kit. Nine-slices keep ornament inside their corners and plain mouldings between them."""

import numpy as np

from interface.carving import GILT, LACQUER, acanthus, carve, curtain, jewel, petals
from interface.materials import (
    AMETHYST,
    BRASS,
    GOLD,
    INK,
    IVORY,
    PEWTER,
    PLUM,
    WHITE,
    cast,
    outline,
    recess,
)
from surfaces.toolkit import motifs, shapes
from surfaces.toolkit.fields import Field, fade, mix, ramp
from surfaces.toolkit.shapes import Shape, box, curve, diamond, disc, polygon, stroke, union
from surfaces.toolkit.sheet import Sheet

# From the middle of the panel's picture to its frame.
FACE = 77


def square(half: float, rounding: float = 0) -> Shape:
    return box(-half, -half, half, half, rounding)


def chamfered(half: float, cut: float) -> Shape:
    return polygon([(-1, -1), (half, -1), (half, half - cut), (half - cut, half), (-1, half)]).quartered()


def rim(sheet: Sheet, shape: Shape, width: float) -> Field:
    return sheet.mask(shape) * (1 - sheet.grow(shape, -width))


def in_corners(half_ornament: Shape, distance: float) -> Shape:
    """Mirrors an ornament about the top left diagonal and sets it in every corner."""
    whole = half_ornament + half_ornament.stretched(1, -1).at(turn=90)
    return whole.at(-distance, -distance).quartered()


def _corner_carving() -> list[Shape]:
    """Hindmost first. It ends short of the slices' seams, which are 48 from the middle."""
    along_rails = [in_corners(leaf.at(8, -3, turn=90), 96) for leaf in acanthus(39)]
    inward = [leaf.at(-90, -90, turn=135).quartered() for leaf in acanthus(44)]
    volutes = in_corners(motifs.scroll((-16, -20), (6, -25), (24, -24), (30, -17), weight=8), 96)
    rosette = [ring.at(-97, -97).quartered() for ring in petals(27)]
    return [*inward, volutes, *along_rails, *rosette]


def _inner_shadow(sheet: Sheet) -> Field:
    return 1 - sheet.blur(sheet.shift(square(FACE - 3), 1, 5), 7)


def panel(sheet: Sheet) -> None:
    sheet.shadow(square(121, 12), 3, 0.75)
    sheet.paint(square(FACE + 4), ramp(curtain(sheet, FACE), "#170c26", PLUM, "#42285e"))
    sheet.paint(sheet.mask(square(FACE + 4)) * _inner_shadow(sheet), "#0a0412", 0.85)
    # Stretched along a rail, these become the long gleams of uneven gold leaf.
    gleam = 0.075 * (np.cos(sheet.x / 6.5 + 1) + np.cos(sheet.y / 8 - 2)) * fade(sheet.radius, 135, 110)
    cast(sheet, rim(sheet, square(116, 8), 32), LACQUER, 15, sheen=gleam * 0.6 - 0.03)
    carve(sheet, rim(sheet, square(122, 12), 11), 5.5, sheen=gleam)
    carve(sheet, rim(sheet, square(FACE + 13, 6), 13), 6.5, sheen=gleam + 0.03)
    inlay = stroke(curve((-44, 100.5), (0, 100.5), (44, 100.5)), 1.5, 3, 3, 3, 7, 3, 3, 3, 1.5)
    cast(sheet, inlay.around(4), GILT, 2, 0.8, gleam)
    for piece in _corner_carving():
        carve(sheet, piece, 5.5)
    jewel(sheet, disc(10.5, 97, 97).quartered(), 10.5)


def wash(sheet: Sheet) -> None:
    """The panel's face alone, for a game to tint. It is thinnest where the light on the panel is."""
    light = curtain(sheet, FACE)
    shade = (0.55 + 0.6 * light) * (1 - 0.7 * _inner_shadow(sheet))
    sheet.paint(square(FACE - 1), ramp(shade, "#000000", WHITE), 0.92 - 0.45 * fade(light, 0.25, 1))
    sheet.erase(sheet.grow(union(_corner_carving()), 1))


def _plaque_carving() -> list[Shape]:
    return [
        *(leaf.at(-50, -50, turn=135).quartered() for leaf in acanthus(19)),
        disc(6.5, 51, 51).quartered(),
    ]


def plaque_wash(sheet: Sheet) -> None:
    face = sheet.mask(square(51.5) - disc(21.5, 62, 62).quartered()) * (
        1 - sheet.grow(union(_plaque_carving()), 1)
    )
    sheet.paint(face, "#8c8c8c")
    sheet.paint(sheet.blur(sheet.grow(face, -4), 2) * sheet.mask(face), WHITE)


def plaque(sheet: Sheet) -> None:
    plate = square(61) - disc(12, 62, 62).quartered()
    sheet.shadow(plate, 1.5, 0.6)
    recess(sheet, plate, ramp(fade(sheet.y, -40, 44), "#4a2a26", "#2c171c"), 9)
    carve(sheet, rim(sheet, plate, 8.5), 4.2, BRASS, 0.05 * np.cos(sheet.x / 7) - 0.04)
    for piece in _plaque_carving():
        carve(sheet, piece, 4)


def button(sheet: Sheet) -> None:
    """Its rim is brass, which leaves gold to the button that has the focus."""
    plate = square(56, 18)
    sheet.shadow(plate, 3.5, 0.8)
    cast(sheet, plate, BRASS, 4.5, 2, 0.04 * np.cos(sheet.x / 8) - 0.13)
    enamel = ("#140a20", "#261638", "#3a2452", "#543874", "#7c58a0")
    gloss = fade(sheet.y, 2, -6) * 0.06 - sheet.y / 260 - fade(np.abs(sheet.x), 4, 40) * 0.08
    cast(sheet, square(47.5, 11), enamel, 9, 1.6, gloss)
    cast(sheet, disc(4.5, 47, 47).quartered(), BRASS, 4.5, 1)


def button_focus(sheet: Sheet) -> None:
    plate = chamfered(56, 15)
    sheet.paint(sheet.blur(plate, 3), "#ffb65c", 1.7)
    cast(sheet, plate, GOLD, 4.5, 1.2, 0.06)
    cast(
        sheet,
        chamfered(47, 11),
        ("#2a1044", "#461e6c", "#602c8e", "#8848b8", "#c088e8"),
        9,
        sheen=-sheet.y / 240 - 0.04,
    )
    barbs = in_corners(polygon([(0, 0), (19, 4), (34, 2), (27, 13), (16, 16)]), 61)
    cast(sheet, sheet.blur(barbs, 0.5), GOLD, 5, 1.4, 0.12)
    cast(sheet, diamond(6.5, 6.5).at(50, 50).quartered(), AMETHYST, 4)


def keycap(sheet: Sheet) -> None:
    cast(sheet, square(45, 15), IVORY, 6, 2.4, -0.14 - fade(sheet.y, 24, 40) * 0.14)
    cast(sheet, box(-38, -41, 38, 31, 11), IVORY, 4, 0, 0.16)


def paper(sheet: Sheet) -> None:
    """The mottling fades out towards the middle, where stretching would smear it."""
    edge = sheet.blur(square(120, 8), 3) + sheet.noise(16, roughness=1.9) * 0.075
    nick = polygon([(0, -4), (17, 1), (0, 3)])
    page = fade(edge, 0.46, 0.54) * (
        1
        - sheet.mask(nick.at(-124, -84, turn=12) + nick.at(88, 124, turn=-105) + nick.at(124, -92, 0.8, 170))
    )
    depth = sheet.depth(page)
    sheet.shadow(page, 3, 0.6)
    scorch = fade(depth, 44, 0) ** 2 * (0.5 + sheet.noise(24) * 0.08) + fade(depth, 6, 0) * 0.4
    sheet.paint(page, ramp(scorch, "#f0dfb4", "#dcbc80", "#b07c44", "#5e361e"))
    sheet.shade(sheet.noise(3) * 0.014 * fade(depth, 56, 20))
    curls = motifs.scroll((3, 3), (16, -1), (29, 2), (30, 10), (23, 9), weight=2.6)
    rules = box(-66, 100, 66, 101.2).around(4)
    sheet.paint(
        in_corners(curls, 101) + motifs.leaf(20, 0).at(-98, -98, turn=135).quartered() + rules, "#6e4426", 0.7
    )


def divider(sheet: Sheet) -> None:
    rule = stroke(curve((84, 0), (160, 0), (250, 0)), 6, 4, 1) + diamond(8, 6).at(128, 0) + disc(4, 148, 0)
    curl = motifs.scroll((104, 0), (78, -3), (60, -13), (49, -10), (54, -4), weight=4.2)
    cast(sheet, rule.mirrored() + curl.quartered(), BRASS, 2.6, 1.3, 0.1)
    cast(sheet, motifs.bat().at(0, -1, 41), BRASS, 4, 1.3, 0.12)


def star_mask(sheet: Sheet) -> Field:
    return sheet.grow(shapes.star(5, 40, 19.5).at(0, 3), 3.5)


def star(sheet: Sheet) -> None:
    facet = polygon([(0, 0), (0, -40), (11.5, -15.8)]).around(5).at(0, 3)
    cast(sheet, star_mask(sheet), GOLD, 5, 3, -sheet.y / 260 + 0.08)
    sheet.paint(facet, GOLD[1], 0.45)
    sheet.paint(motifs.twinkle().at(-12, -9, 12), WHITE)


def star_empty(sheet: Sheet) -> None:
    mask = star_mask(sheet)
    outline(sheet, mask, 3)
    cast(sheet, mask, PEWTER, 2.5, 0)
    recess(sheet, sheet.grow(mask, -4.5), mix(PLUM, INK, 0.1), 3)


def medal(sheet: Sheet) -> None:
    """Pale, for the game to tint."""
    rosette = sheet.grow(shapes.star(12, 42, 37), 2.5)
    cast(sheet, rosette, PEWTER, 4, 2.5, 0.25)
    sheet.paint(disc(32), WHITE, 0.85)


def vignette(sheet: Sheet) -> None:
    # A rounded square reaches the whole edge at once, where a circle would fill the corners first.
    distance = (np.abs(sheet.x) ** 2.5 + np.abs(sheet.y) ** 2.5) ** (1 / 2.5)
    sheet.paint(np.clip((distance - 100) / 155, 0, 1) ** 2.4, WHITE)
