"""The walls of tile, stone and brick, and the ceilings."""

import numpy as np

from surfaces.paving import Paving, chisel, courses, wood_grain
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Field, dome, fade, mix, ramp
from surfaces.toolkit.shapes import Shape, box, curve, disc, ring, stroke, union
from surfaces.toolkit.sheet import Sheet
from surfaces.weathering import brushwork, cracks, emboss, gouge, stains

LEAVES_PER_LAYER = 85


def kitchen_tiles(sheet: Sheet) -> None:
    tiles = Paving(sheet, courses(sheet, 8, 8, bond=0))
    sheet.fill(tiles.tones("#cfc7a0", "#e0dab8", "#c2cdb2"))
    glazed = box(0, 0, 64, 64) + box(64, 64, 128, 128)
    sheet.paint(sheet.repeat(glazed, 4, 4), tiles.tones("#4c94a0", "#62aaa8", "#5c9cb4"))
    emboss(
        sheet,
        sheet.repeat(motifs.rosette().at(32, 32, 20) + motifs.rosette(4).at(96, 96, 20), 4, 4),
        "#a5d2c8",
        0.6,
    )
    corners = motifs.palmette(11).at(28, 28, turn=-45).around(4) + ring(22, 1.3)
    delft = sheet.repeat(corners.at(96, 32) + corners.at(32, 96), 4, 4)
    subjects = (motifs.ghost(), motifs.fleur(), motifs.bat().at(scale=1.25), motifs.spider())
    for index, subject in enumerate(subjects):
        x, y = index % 2 * 128, index // 2 * 128
        delft += sheet.repeat(subject.at(x + 96, y + 32, 15) + subject.at(160 - x, 224 - y, 15), 2, 2)
    sheet.paint(delft, "#35589e", 0.85)
    gouge(sheet, cracks(sheet, 9, 6), 0.45)
    tiles.point("#5e5648", 1, 3.5, 1.6)
    brushwork(sheet, 0.02)
    stains(sheet, "#7a5420", 0.25)


def cellar_stone(sheet: Sheet) -> None:
    stones = Paving(sheet, courses(sheet, 7, 4, 0.43, 0.24), 1.5)
    sheet.fill(stones.tones("#5a6a96", "#7c8ab0", "#887ca8", "#668e9c", "#9c96a8"))
    chisel(stones)
    gouge(sheet, cracks(sheet, 7, 7))
    joints = stones.point("#2c2a42", 1.6, 10, 4.5)
    moss = sheet.blur(joints, 6) * 3 + sheet.noise(60, roughness=1.35) * 0.8
    sheet.paint(fade(moss, 1.6, 2), "#4f8452", 0.6, 0.6)
    brushwork(sheet)
    stains(sheet, "#1c3038")


def ivy_brick(sheet: Sheet) -> None:
    bricks = Paving(sheet, courses(sheet, 14, 6, unevenness=0.05), 0.9)
    sheet.fill(bricks.tones("#7e4444", "#a05844", "#ae6a50", "#94504a", "#b88062"))
    chisel(bricks)
    bricks.point("#6e6058", 1.2, 4, 2)
    stains(sheet, "#2c4a2c", 0.35)
    along = np.linspace(-0.5, 0.5, 120)
    stems: list[Field] = []
    for x, phase in ((-150, 0.0), (90, 2.2)):
        sway = 34 * np.sin(along * 2 * np.pi + phase) + 12 * np.sin(along * 6 * np.pi)
        trunk = np.stack([x + sway, along * sheet.height], -1)
        stems.append(trunk)
        for index, root in enumerate(trunk[8::24]):
            reach = sheet.random.uniform(0.6, 1.15) * (-1) ** index
            stems.append(curve((0, 0), (34, -26), (66, -30), (92, -58)) * (reach, abs(reach)) + root)
    emboss(sheet, union(stroke(stem, 3.5) for stem in stems), "#4a3424", 2)
    for colour in ("#22603c", "#38863f", "#68ac4a"):
        ivy_layer(sheet, np.concatenate(stems), colour)
    brushwork(sheet, 0.03)


def ivy_layer(sheet: Sheet, stems: Field, colour: str) -> None:
    veins = union(stroke([(0, 0), tip], 0.06, 0.01) for tip in ((0, -0.8), (0.42, -0.42), (-0.42, -0.42)))
    blades, ribs = Shape(), Shape()
    for x, y in sheet.random.permutation(stems)[:LEAVES_PER_LAYER] + sheet.random.normal(
        0, 9, (LEAVES_PER_LAYER, 2)
    ):
        size, turn = sheet.random.uniform(17, 28), sheet.random.normal(180, 50)
        blades += motifs.ivy_leaf().at(x, y, size, turn)
        ribs += veins.at(x, y, size, turn)
    cover = sheet.grow(blades, 1.2)
    sheet.shadow(cover, 4, 0.55)
    sheet.relief += (7 + dome(sheet.depth(cover), 3) * 0.6 - sheet.relief) * sheet.blur(cover, 0.8)
    emboss(sheet, cover, colour, 0)
    sheet.paint(ribs, "#c2e08a", 0.4, -0.4)


def coffered(sheet: Sheet) -> None:
    """Four coffers, one metre each."""
    across, down = (np.abs(axis % 256 - 128) for axis in (sheet.x, sheet.y))
    from_beam = 128 - np.maximum(across, down)
    grain = np.where(across > down, wood_grain(sheet, 90), wood_grain(sheet))
    sheet.fill(ramp(fade(from_beam, 36, 100), "#43305e", "#63498a"))
    sheet.paint(fade(from_beam, 40.5, 39.5), mix("#8a5836", "#6a4029", fade(from_beam, 19, 21)))
    sheet.shade(grain * (from_beam < 40))
    moulding = np.interp(from_beam, (0, 17, 20, 23, 26, 30, 36, 38, 41), (14, 14, 10, 11, 9, 5, 3, 4, 0))
    sheet.relief += sheet.blur(moulding, 0.8)
    sheet.shade((moulding - sheet.blur(moulding, 4)) * 0.17)
    beads = union(disc(3.1, x, 97) for x in np.linspace(-97, 97, 21)[1:]).around(4)
    spandrel = motifs.palmette(46).at(79, 79, turn=-45).around(4)
    emboss(sheet, sheet.repeat(spandrel + ring(46, 3), 2, 2, True), "#8d72ae", 2)
    gilding = sheet.repeat(beads + motifs.rosette(10).at(scale=38), 2, 2, True) + sheet.repeat(
        motifs.rosette().at(scale=15), 2, 2
    )
    emboss(sheet, gilding, "#cf9e50", 2.5)
    gouge(sheet, cracks(sheet, 6) * (from_beam > 42), 0.4)
    brushwork(sheet)
    stains(sheet)


def plaster(sheet: Sheet) -> None:
    """Quatrefoils of white moulding on a blue-grey ground."""

    def quatrefoil(lobe: float) -> Field:
        return sheet.mask(disc(lobe, 128, 0).around(4) + disc(128))

    sheet.fill(mix("#9c94a8", "#66749c", quatrefoil(112)))
    ribs = quatrefoil(122) - quatrefoil(102)
    flowers = motifs.palmette(120).at(0, -52).around(4) + motifs.rosette().at(256, 256, 62)
    sheet.relief += sheet.blur(ribs, 4) * 6
    emboss(sheet, ribs, "#d4c8b8", 1)
    emboss(sheet, flowers, "#c4bcb8", 2)
    emboss(sheet, motifs.rosette(10).at(scale=40), "#cf9e50", 2)
    stains(sheet)
