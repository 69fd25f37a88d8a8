"""The floors."""

import numpy as np

from surfaces.paving import Paving, chisel, courses, marble_veins, nearest, wood_grain
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Field, fade, mix, rgb
from surfaces.toolkit.shapes import arc, box, diamond, disc, oval, polygon, ring, union
from surfaces.toolkit.sheet import Sheet
from surfaces.weathering import age_floor, cracks, emboss, gouge


def marble_checker(sheet: Sheet) -> None:
    slab = diamond(64.5, 64.5)
    slabs = Paving(sheet, sheet.labels(sheet.repeat(slab, 4, 4) + sheet.repeat(slab, 4, 4, True)), 0.35)
    pale = slabs.labels < 16
    sheet.fill(mix(slabs.tones("#3a2c58", "#4a3868"), slabs.tones("#cdbfb2", "#e0d3bf"), pale))
    sheet.paint(slabs.cut_from(marble_veins(sheet)), mix("#9682b4", "#8c7a92", pale), 0.6)
    gouge(sheet, cracks(sheet, 5), 0.5)
    slabs.point("#2a1e32", 0.4, 2.6, 1.2)
    age_floor(sheet)


def parquet(sheet: Sheet) -> None:
    """Herringbone, from boards four times as long as they are wide."""
    pair = (box(0, 0, 4, 1) + box(0, 1, 1, 5)).at(scale=sheet.width / 12 / np.sqrt(2), turn=45)
    boards = Paving(sheet, sheet.labels(sheet.repeat(pair, 3, 12)), 0.3)
    sheet.fill(boards.tones("#8a4e2a", "#a86634", "#bd7c40"))
    rising, falling = (boards.cut_from(wood_grain(sheet, turn)) for turn in (-45, 45))
    grain = np.where(boards.labels % 2, rising, falling)
    sheet.shade(grain * 0.8 - boards.labels % 2 * 0.08)
    sheet.relief += grain
    boards.point("#40221a", 0.3, 2.2)
    age_floor(sheet)


def floorboards(sheet: Sheet, rows: int, *tones: str) -> None:
    boards = Paving(sheet, courses(sheet, rows, 2, 0.37, 0.12), 0.35)
    sheet.fill(boards.tones(*tones))
    knots = sheet.blur(sheet.scatter(oval(11, 5), 9, tilt=8), 3.5)
    grain = boards.cut_from(wood_grain(sheet)) * (1 - fade(knots, 0, 0.2)) - knots * (
        0.4 + 0.2 * np.sin(knots * 22)
    )
    sheet.shade(grain)
    sheet.relief += grain * 2
    gouge(sheet, sheet.scatter(motifs.leaf(70, 0.02, 0.025).at(turn=90), 14, 0.4, 1.5), 0.5)
    boards.point("#26141a", 0.7, 3.2, 1.4)
    # Two nails just inside each end of every board.
    ends = np.roll(boards.labels, 1, 1) != boards.labels
    rise = sheet.height / rows
    nails = union(
        (disc(2.4, 10, rise * 0.24).quartered()).at(x, sheet.y[row, 0])
        for row in ((np.arange(rows) + 0.5) * rise * sheet.density).astype(int)
        for x in sheet.x[row, ends[row]]
    )
    sheet.paint(sheet.blur(nails, 3), "#26141a", 0.9)
    emboss(sheet, nails, "#57505c")
    age_floor(sheet)


def planks(sheet: Sheet) -> None:
    floorboards(sheet, 8, "#9c6a42", "#b4804e", "#c2925c")


def dark_planks(sheet: Sheet) -> None:
    floorboards(sheet, 10, "#684034", "#805038", "#936040")


def terracotta(sheet: Sheet) -> None:
    """Buff and green-glazed, since red clay would hide the marks of attacks."""
    keystones = sheet.repeat(diamond(27, 27), 4, 4)
    tiles = Paving(sheet, sheet.labels(sheet.repeat(box(0, 0, 128, 128), 4, 4) + keystones), 0.9)
    glazed = sheet.repeat(box(0, 0, 128, 128) + box(128, 128, 256, 256), 2, 2)
    sheet.fill(tiles.tones("#a89c7c", "#bab08c", "#c4b890"))
    sheet.paint(glazed, tiles.tones("#3c7468", "#4a8474", "#42787c"))
    sheet.shade(tiles.cut_from(sheet.noise(50, roughness=1.9)) * 0.06)
    sheet.paint(fade(sheet.noise(4, roughness=2.6), 2.5, 2.9), "#5a281e", 0.4, -0.7)
    sheet.paint(tiles.labels >= 16, tiles.tones("#24386a", "#2e4880"))
    emboss(sheet, sheet.repeat(motifs.rosette(4).at(scale=17), 4, 4), "#e0cfa0", 0.5)
    gouge(sheet, cracks(sheet, 7, 8))
    tiles.point("#4a463c", 1.2, 5, 2.2)
    age_floor(sheet)


def flagstones(sheet: Sheet) -> None:
    staggered = np.array([(column + row % 2 / 2, row) for row in range(4) for column in range(4)])
    centres = (staggered + sheet.random.uniform(-0.33, 0.33, staggered.shape)) * sheet.width / 4
    stones = Paving(sheet, nearest(sheet, centres), 1.6)
    sheet.fill(stones.tones("#5e6c8e", "#8490a8", "#8e80a0", "#6c9094"))
    chisel(stones)
    gouge(sheet, cracks(sheet, 8))
    joints = stones.point("#2a2836", 1.8, 10, 4)
    sheet.paint(
        fade(sheet.blur(joints, 5) * (2.2 + sheet.noise(70, roughness=1.9) * 1.5), 1, 1.5), "#4c7a4a", 0.65
    )
    age_floor(sheet)


def ballroom_inlay(sheet: Sheet) -> None:
    """A compass rose in marble and lapis, with a smaller one where four panels meet."""
    sectors = polygon([(0, 0), (-256, -256), (0, -256)]) + polygon([(0, 0), (0, -256), (256, -256)])
    panel = Paving(sheet, sheet.labels(sectors.around(4)), 0)
    sheet.fill(panel.tones("#2c3a74", "#364684"))
    panel.point("#1c2450", 0, 1.2, 0.5)
    garland = motifs.leaf(24, 0.2, 0.4).at(0, -197, turn=62) + motifs.leaf(24, -0.2, 0.4).at(
        0, -197, turn=118
    )
    long_facet = polygon([(0, 0), (0, -170), (25, -60)])
    short_facet = polygon([(0, 0), (0, -125), (22, -53)]).at(turn=22.5)
    corner_facet = long_facet.at(scale=0.42).around(8)
    for piece, colour in (
        (disc(218) + disc(92, 256, 256), "#a88858"),
        (disc(177), "#d8ccb4"),
        (disc(112), "#8fa0c4"),
        (
            ring(218, 4) + ring(177, 4) + ring(112, 4) + ring(92, 4).at(256, 256) + garland.around(36),
            "#e6bd6a",
        ),
        (short_facet.around(8), "#4a62a8"),
        (short_facet.stretched(-1, 1).around(8), "#2c3a74"),
        (long_facet.around(8) + corner_facet.at(256, 256), "#efd59c"),
        (long_facet.stretched(-1, 1).around(8) + corner_facet.stretched(-1, 1).at(256, 256), "#b08040"),
        (disc(30), "#2f4478"),
        (motifs.rosette().at(scale=24) + ring(30, 3), "#e6bd6a"),
    ):
        sheet.paint(sheet.blur(piece, 1), "#301818", 0.9)
        sheet.paint(piece, colour, lift=0.35)
    sheet.paint(marble_veins(sheet), "#8c84a4", 0.3)
    age_floor(sheet)


def green_mosaic(sheet: Sheet) -> None:
    """Tesserae set in rings, as a mosaicist would follow the outline of the flower."""
    pitch = 14.6

    def rings(count: int) -> Field:
        sizes = [max(1, round(step * 2 * np.pi / 8) * 8) for step in range(count)]
        return np.concatenate([arc(step * pitch, 0, 360, size + 1)[:-1] for step, size in enumerate(sizes)])

    flower, corner = rings(18), rings(13) + 256
    clear_of_flower = np.linalg.norm((corner + 256) % 512 - 256, axis=1) > 17.8 * pitch
    centres = np.r_[flower, corner[clear_of_flower]]
    course = np.rint(np.linalg.norm(np.r_[flower, corner[clear_of_flower] - 256], axis=1) / pitch).astype(int)
    in_flower = np.arange(len(centres)) < len(flower)
    off_axis = np.abs(np.degrees(np.arctan2(centres[:, 1], centres[:, 0]) + np.pi / 8) % 45 - 22.5)
    petal_reach = np.interp(off_axis, (0, 5, 12, 19, 22.5), (13.5, 12.4, 10.6, 8.2, 4))
    colours = np.tile(rgb("#37906a"), (len(centres), 1))
    for chosen, colour in (
        (in_flower & (course < 14), "#1f6450"),
        (in_flower & (course < petal_reach), "#bcd6a4"),
        (in_flower & (course < petal_reach - 3.2) & (off_axis < 12), "#58ac7c"),
        (course < 3, "#dcae4c"),
        (course == 3, "#1b5248"),
        (in_flower & (course == 14), "#c9a650"),
        (in_flower & (course == 17), "#1f6450"),
        (~in_flower & (course == 5), "#c9d8a8"),
        (~in_flower & (course > 6), "#217474"),
    ):
        colours[chosen] = rgb(colour)
    tesserae = Paving(sheet, nearest(sheet, centres + sheet.random.normal(0, 0.5, centres.shape)), 0.3)
    sheet.fill(colours[tesserae.labels])
    sheet.shade(tesserae.each(-0.05, 0.22))
    tesserae.point("#2a4238", 0.2, 1.8, 0.8)
    age_floor(sheet)
