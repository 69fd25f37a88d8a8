"""The mire's two grounds and the glow in its mud. Each covers 6 x 6 m, as the wasteland's do."""

from surfaces.paving import Paving
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import Field, dome, fade, ramp
from surfaces.toolkit.shapes import disc, stroke
from surfaces.toolkit.sheet import Sheet
from surfaces.wasteland import SIZE, cells, glowing_joints
from surfaces.weathering import brushwork, cracks, gouge


def _cakes() -> Field:
    """From a sheet of their own, so that the mud and its cracks get the same ones."""
    sheet = Sheet("mud cakes", SIZE, SIZE, tiling=True)
    return sheet.warp(cells(sheet, 8, 0.45), *(sheet.noise(45, roughness=3.4) * 7 for _ in range(2)))


def peat(sheet: Sheet) -> None:
    sheet.fill(ramp(fade(sheet.noise(30, roughness=2.4), -2, 2), "#2a2b2a", "#30322b", "#37382d"))
    sheet.relief += sheet.noise(16, roughness=2.8) * 0.7
    straw = stroke([(0, 0), (9, 1), (19, -1)], 1.2, 1.8, 0)
    sheet.paint(sheet.scatter(straw, 170), "#54533a", 0.55, 0.5)
    growth = sheet.noise(30, roughness=2.8) + sheet.noise(5, roughness=3) * 0.28
    for level, colours in ((-0.25, ("#263d35", "#2b4638")), (0.75, ("#2f4c3a", "#38553b"))):
        cushion = fade(growth, level, level + 0.14)
        sheet.shadow(cushion, 1.6, 0.25)
        sheet.paint(cushion, ramp(fade(sheet.noise(22, roughness=2.6), -1.5, 1.5), *colours), 0.95, 1.4)
    blade = stroke([(0, 0), (1, -5), (4, -11)], 2, 0)
    tuft = blade + blade.at(-2, 0, 0.8, -40) + blade.at(2, 0, 0.8, 35)
    sheet.paint(sheet.mask(sheet.scatter(tuft, 200)) * fade(growth, -0.4, 0), "#4c6841", 0.65, 0.5)
    duckweed = disc(2.2) + disc(1.7, 5, 2) + disc(1.5, 1, 5)
    sheet.paint(sheet.scatter(duckweed, 60), "#47705a", 0.5, 0.4)
    brushwork(sheet, 0.02)


def mud(sheet: Sheet) -> None:
    cakes = Paving(sheet, _cakes(), 0)
    sheet.fill(cakes.tones("#2f2a3a", "#342e3f", "#312e3d", "#38303f"))
    gouge(sheet, cracks(sheet, 22, 4), 0.3)
    joints = cakes.point("#1f1a2b", 0.9, 7, 4)
    sheet.paint(
        fade(sheet.blur(joints, 4) * 5 + sheet.noise(40, roughness=2.4), 1.7, 2.1), "#2b4038", 0.7, 0.5
    )
    blisters = sheet.mask(sheet.scatter(disc(4.5), 50, 0.4))
    sheet.relief += dome(sheet.depth(blisters), 4) * 0.5
    sheet.paint(blisters, "#443c52", 0.5)
    brushwork(sheet, 0.025)


def mud_cracks(sheet: Sheet) -> None:
    glowing_joints(sheet, _cakes(), "mud glow")


PICTURES = {
    "ground/peat.jpg": Picture(peat, SIZE, SIZE, tiling=True),
    "ground/mud.jpg": Picture(mud, SIZE, SIZE, tiling=True),
    "ground/mud_cracks.png": Picture(mud_cracks, SIZE, SIZE, indexed=True),
}
