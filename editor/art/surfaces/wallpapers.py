"""The stripes, lattices and sprigged papers of the smaller rooms."""

import numpy as np

from surfaces.toolkit import motifs
from surfaces.toolkit.fields import fade, mix, ramp
from surfaces.toolkit.shapes import Shape, arc, box, curve, diamond, disc, oval, polygon, star, stroke, union
from surfaces.toolkit.sheet import Sheet
from surfaces.weathering import age_paper, brushwork, emboss


def roses(sheet: Sheet, places: list[tuple[float, float, float]], grid: tuple[int, int], *tones: str) -> None:
    """Blooms at (x, y, radius) in each repeat, as three whorls of petals in three tones."""
    for whorl, tone in enumerate(tones):
        petals = disc(0.46, 0, -0.56).around(5) + disc(0.6)
        blooms = union(petals.at(x, y, radius * (1 - 0.3 * whorl), 36 * whorl + x) for x, y, radius in places)
        emboss(sheet, sheet.repeat(blooms, *grid), tone, 0.6)
    heart = stroke(arc(np.linspace(0.02, 0.3, 40), 0, 560, 40), 0.07)
    sheet.paint(sheet.repeat(union(heart.at(*place) for place in places), *grid), tones[0])


def lattice(half_width: float, half_height: float, weight: float) -> Shape:
    return stroke([(-half_width, -half_height), (half_width, half_height)], weight).mirrored()


def rose_stripes(sheet: Sheet) -> None:
    """Dark, because the Wallflower is pink and has to stand out against it."""
    sheet.fill("#5a2850")
    sheet.paint(sheet.repeat(box(-31, -64, 31, 64), 4, 4), "#2f5562", lift=0.5)
    lace = disc(4.5, 31, 0).mirrored() - disc(1.6, 32, 0).mirrored()
    sheet.paint(sheet.repeat(lace, 4, 48), "#2f5562")
    sheet.paint(sheet.repeat((box(41, -64, 44, 64) + box(25, -64, 26, 64)).mirrored(), 4, 4), "#9a7444")
    vine = curve((0, -64), (8, -32), (0, 0), (-8, 32), (0, 64))
    greenery = stroke(vine, 2) + motifs.sprout(vine, motifs.leaf(19, 0.2, 0.5), 4, 50, 0)
    greenery += motifs.sprout(vine[5:], motifs.leaf(17, -0.2, 0.5), 4, -55, 0)
    emboss(sheet, sheet.repeat(greenery, 4, 4), "#47775f")
    roses(sheet, [(0, 0, 18), (0, 64, 9)], (4, 4), "#701c38", "#a52f48", "#d05c66")
    trinkets = (
        motifs.skull().at(0, 0, 11) + motifs.fleur().at(0, 64, 14) + diamond(3, 6).at(0, 30).quartered()
    )
    emboss(sheet, sheet.repeat(trinkets, 4, 4, True), "#8c4c7c")
    age_paper(sheet)


def green_trellis(sheet: Sheet) -> None:
    sheet.fill("#276649")
    sheet.paint(sheet.blur(sheet.repeat(diamond(44, 44), 4, 4), 9), "#38825a")
    wreath = motifs.sprig(40, 3).at(0, -2).around(4) + disc(3.5)
    emboss(sheet, sheet.repeat(wreath, 4, 4), "#74b273")
    emboss(sheet, sheet.repeat(motifs.fleur().at(0, 0, 27), 4, 4, True), "#184a3c")
    laths = sheet.mask(sheet.repeat(lattice(64, 64, 9).at(64, 0), 4, 4))
    sheet.shadow(laths, 4, 0.4)
    emboss(sheet, laths, "#8fa858", 1.8)
    sheet.paint(sheet.repeat(lattice(64, 64, 1.8).at(64, 0), 4, 4), "#4d7442", lift=-0.6)
    emboss(
        sheet,
        sheet.repeat(motifs.rosette(6).at(64, 0, 13) + motifs.rosette(6).at(0, 64, 13), 4, 4),
        "#e0bd66",
    )
    age_paper(sheet)


def teal_diamonds(sheet: Sheet) -> None:
    columns, rows = 5, 3
    half_width, half_height = sheet.width / columns / 2, sheet.height / rows / 2
    sheet.fill("#1b5c6c")
    sheet.paint(sheet.repeat(diamond(half_width, half_height), columns, rows), "#2c8c94", lift=0.7)
    inset = diamond(half_width - 10, half_height - 17) - diamond(half_width - 12, half_height - 20)
    emboss(sheet, sheet.repeat(inset + motifs.fleur().at(0, -2, 27), columns, rows), "#63bcb4")
    lashes = union(motifs.leaf(12, 0, 0.25).at(0, -15).at(turn=turn) for turn in (-40, -20, 0, 20, 40))
    eye = motifs.leaf(50, 0, 0.48).at(-26, 0, turn=90) - disc(9.5) + disc(5.5) - oval(1.8, 5)
    watcher = eye + lashes + lashes.at(turn=180) + diamond(4, 9).at(0, 42).quartered()
    emboss(sheet, sheet.repeat(watcher, columns, rows, True), "#36949a")
    emboss(
        sheet, sheet.repeat(lattice(half_width, half_height, 2.4).at(half_width), columns, rows), "#cfae62"
    )
    studs = motifs.twinkle().at(half_width, 0, 12) + motifs.twinkle().at(0, half_height, 12)
    emboss(sheet, sheet.repeat(studs, columns, rows), "#edcb7c")
    age_paper(sheet)


def amber_fans(sheet: Sheet) -> None:
    radius = sheet.width / 8
    flank = arc(radius, 270, 360) + (-radius, radius)
    outline = np.r_[arc(radius, 180, 360), (flank * (-1, 1))[1:], flank[::-1][1:]]
    ribs = union(
        stroke(curve((0, 58), (x * 0.3, 8), (x, y)), 0.5, 1.4, 3) + disc(2.8, x, y)
        for x, y in arc(44, 205, 335, 7)
    )
    sheet.fill("#7c4420")
    for drop, tones in (
        (False, ("#d9993c", "#b8702a", "#74401e")),
        (True, ("#c47c2c", "#a05822", "#66341c")),
    ):
        height_in_fan = (sheet.y / radius + (0 if drop else 1)) % 2 / 2
        sheet.paint(sheet.repeat(polygon(outline), 4, 4, drop), ramp(height_in_fan, *tones))
        emboss(sheet, sheet.repeat(ribs, 4, 4, drop), "#7a3c1c" if not drop else "#e6b257")
    for width, inset, colour in ((6, 2, "#66301c"), (2.4, 8, "#f2c86e")):
        rim = stroke(arc(radius - inset, 186, 354), width * 0.6, width, width * 0.6)
        emboss(sheet, sheet.repeat(rim, 4, 4) + sheet.repeat(rim, 4, 4, True), colour, 1.4)
    age_paper(sheet)


def lavender_floral(sheet: Sheet) -> None:
    sheet.fill(mix("#8670b8", "#937dc4", fade(np.sin(sheet.x * np.pi * 2 * 24 / sheet.width), -0.3, 0.3)))
    dots = union(disc(1.8, x, y) for x, y in arc(70, 0, 352.5, 48) * (1, 1.2))
    emboss(sheet, sheet.repeat(dots, 3, 2), "#c9b8e6", 0.5)
    greenery = union(
        motifs.sprig(size).at(turn=turn)
        for size, turn in ((68, -12), (56, 55), (58, 120), (68, 172), (54, 240), (56, 295))
    )
    emboss(sheet, sheet.repeat(greenery, 3, 2), "#38626c")
    roses(sheet, [(-21, 17, 21), (23, 20, 17), (3, -16, 28)], (3, 2), "#9a4d9e", "#d395cf", "#f3d3e8")
    wing = motifs.leaf(36, 0.25, 0.6).at(2, 0, turn=52) + motifs.leaf(27, 0, 0.62).at(2, 2, turn=128)
    wing = wing - disc(4, 20, -11) + stroke(curve((1, -10), (4, -21), (11, -25)), 1.5)
    emboss(sheet, sheet.repeat(wing.mirrored() + oval(4, 15), 3, 2, True), "#d3c2ea")
    sprays = motifs.scroll((0, 62), (16, 40), (36, 30), (46, 38), (39, 44), weight=3).quartered()
    sprays += motifs.palmette(34).at(0, -58).around(2)
    emboss(sheet, sheet.repeat(sprays + motifs.rosette(6).at(sheet.width / 6, 0, 13), 3, 2, True), "#634c9c")
    age_paper(sheet)


def nursery_stars(sheet: Sheet) -> None:
    sheet.fill("#4f86ba")
    sheet.paint(sheet.repeat(box(-16, -64, 16, 64), 8, 4), "#5c96c6")
    sheet.paint(sheet.scatter(disc(2), 170), "#cfe6f2", 0.7)
    cloud = box(-36, 0, 36, 16, 8) + disc(15, -14, 0) + disc(19, 8, -3)
    emboss(sheet, sheet.repeat(cloud.at(14, 40) + cloud.at(128, -14, 0.75), 2, 2), "#b3d5ea")
    emboss(sheet, sheet.repeat(motifs.crescent().at(0, 0, 40, -20), 2, 2), "#f6dc8a")
    sleeping = stroke(arc(5, 20, 160), 1.8).at(-26, 0) + stroke(arc(7, 40, 130), 1.8).at(-15, 16)
    sheet.paint(sheet.repeat(sleeping, 2, 2), "#96602e")
    emboss(
        sheet, sheet.repeat(motifs.ghost().at(0, 0, 30, 12) - oval(3.5, 5).at(-1, 5), 2, 2, True), "#dcf2ee"
    )
    for colour, places in (
        ("#f7cf62", [(70, 62, 19), (-58, -62, 21), (64, -70, 14), (-2, 124, 22), (128, 44, 12)]),
        ("#f2a3b4", [(-66, 66, 15), (24, -8, 9), (8, -78, 10), (-62, 140, 10), (128, -62, 11), (62, 128, 9)]),
    ):
        stars = union(star(5, 1, 0.5).at(x, y, size, x + y) for x, y, size in places)
        emboss(sheet, sheet.grow(sheet.repeat(stars, 2, 2), 1.5), colour)
    age_paper(sheet)


def moths(sheet: Sheet) -> None:
    """A designer's home-made paper: stamped from one block, and never quite straight."""
    sheet.fill("#143c30")
    sheet.paint(sheet.repeat(box(-32, -64, 32, 64), 4, 4), "#184636")
    sprigs = motifs.sprig(52).at(0, -12).around(2).at(turn=25)
    for x, y in ((128, 0), (0, 128)):
        sheet.paint(sheet.repeat(sprigs.at(x, y), 2, 2), "#3a7552")
        sheet.paint(sheet.repeat(motifs.crescent().at(x, y, 10, -20), 2, 2), "#cdb66a")
    fore = polygon(curve((3, -8), (34, -32), (70, -34), (62, -4), (36, 8), (3, 4)))
    hind = polygon(curve((3, 2), (32, 10), (46, 24), (32, 44), (14, 36), (3, 14)))
    marks = disc(9, 44, -15) - disc(5.5, 44, -15) + disc(3, 44, -15) + disc(4.5, 28, 26)
    marks += stroke(curve((25, -24), (28, -10), (22, 4)), 1, 3, 1)
    feeler = motifs.leaf(28, 0.4, 0.22).at(2, -18, turn=18)
    body = oval(7, 23).at(0, 7) + disc(7, 0, -15)
    places = [
        (128 * column, 128 * row, sheet.random.uniform(0.85, 1.05), sheet.random.uniform(-18, 18))
        for row in range(4)
        for column in range(row % 2, 4, 2)
    ]
    for half, colour in (
        (hind, "#b4cba6"),
        (fore, "#e6e6c6"),
        (marks, "#6f9478"),
        (feeler + body, "#cdb98a"),
    ):
        stamps = union(half.mirrored().at(x - 256, y - 256, size, turn) for x, y, size, turn in places)
        emboss(sheet, stamps, colour)
    brushwork(sheet)
