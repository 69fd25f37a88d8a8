"""The mire's two grounds and the glow in its mud. Each covers 6 x 6 m, as the wasteland's do."""

from surfaces.paving import Paving
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import arc, disc, polygon, ring, stroke
from surfaces.toolkit.sheet import Sheet
from surfaces.wasteland import SIZE, cells, glowing_joints
from surfaces.weathering import brushwork, cracks, gouge


def _cakes() -> Field:
    """From a sheet of their own, so that the mud and its cracks get the same ones."""
    sheet = Sheet("mud cakes", SIZE, SIZE, tiling=True)
    return sheet.warp(cells(sheet, 4, 0.48), *(sheet.noise(48, roughness=3.4) * 13 for _ in range(2)))


def peat(sheet: Sheet) -> None:
    sheet.fill(ramp(fade(sheet.noise(40, roughness=2.6), -2, 2), "#2b2e2e", "#2f3431", "#343a33"))
    sheet.relief += sheet.noise(18, roughness=3) * 0.8
    cushion = fade(sheet.noise(44, roughness=3) + sheet.noise(5, roughness=3.4) * 0.16, 0.1, 0.22)
    sheet.shadow(cushion, 1.8, 0.25)
    sheet.paint(
        cushion, ramp(fade(sheet.noise(30, roughness=2.8), -1.5, 1.5), "#283c39", "#2e463e"), 0.95, 1.6
    )
    # Dead reeds, flattened in fans by the floods.
    straw = stroke([(0, 0), (10, 1), (24, -2)], 1.4, 2.2, 0)
    fan = straw + straw.at(1, 2, 0.8, 22) + straw.at(0, -2, 0.7, -20)
    fallen = sheet.mask(sheet.scatter(fan, 70)) * (1 - cushion)
    sheet.shadow(fallen, 1, 0.3)
    sheet.paint(fallen, "#57583f", 0.7, 0.6)
    blade = stroke([(0, 0), (1, -5), (4, -11)], 2, 0)
    tuft = blade + blade.at(-2, 0, 0.8, -40) + blade.at(2, 0, 0.8, 35)
    sheet.paint(sheet.mask(sheet.scatter(tuft, 260)) * cushion, "#48664c", 0.8, 0.5)
    bloom = disc(2.2) + disc(1.8, 6, 2) + disc(1.6, 1, 6)
    sheet.paint(sheet.mask(sheet.scatter(bloom, 46)) * cushion, "#5a4c7c", 0.8, 0.6)
    brushwork(sheet, 0.016)


def mud(sheet: Sheet) -> None:
    """Half under water, so that it is not taken for the wasteland's dry plates."""
    cakes = Paving(sheet, _cakes(), 0)
    sheet.fill(cakes.tones("#2a273b", "#2d293e", "#2a2a3d"))
    sheet.relief += sheet.noise(22, roughness=3.2) * 0.9
    gouge(sheet, cracks(sheet, 14, 5), 0.2)
    joints = cakes.point("#201c31", 0.6, 4, 3)
    # The shader lights only the heart of a drift, so the joints are painted glimmering everywhere.
    sheet.paint(
        sheet.blur(joints, 3.5),
        "#7440b8",
        3.2 * fade(sheet.blur(sheet.shift(joints, 90, 40), 26), 0.005, 0.035),
    )
    level = sheet.noise(58, roughness=3.6) + sheet.blur(joints, 9) * 5
    water = fade(level, 0.42, 0.5)
    sheet.relief = sheet.relief * (1 - sheet.blur(water, 1.5)) - sheet.blur(water, 2.5) * 2
    sheet.paint(water, ramp(fade(level, 0.5, 1.5), "#202c41", "#1b2239"), 0.94)
    sheet.paint(fade(abs(level - 0.52), 0.06, 0.02), "#3a4a62", 0.5)
    ripple = ring(6, 1.2) + ring(12, 1)
    sheet.paint(sheet.mask(sheet.scatter(ripple, 26)) * water, "#35475f", 0.55)
    pad = polygon([(0, 0), *arc(9, 20, 340, 16)])
    duckweed = disc(2.2) + disc(1.7, 5, 2) + disc(1.5, 1, 5)
    afloat = sheet.mask(sheet.scatter(pad, 26, 0.5) + sheet.scatter(duckweed, 90)) * water
    sheet.paint(afloat, "#2d4d45", 0.9, 0.5)
    brushwork(sheet, 0.012)


def mud_cracks(sheet: Sheet) -> None:
    glowing_joints(sheet, _cakes(), "mud glow")


PICTURES = {
    "ground/peat.jpg": Picture(peat, SIZE, SIZE, tiling=True),
    "ground/mud.jpg": Picture(mud, SIZE, SIZE, tiling=True),
    "ground/mud_cracks.png": Picture(mud_cracks, SIZE, SIZE),
}
