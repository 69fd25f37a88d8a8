"""The wasteland's two grounds and its lava. Each covers 6 x 6 m, with nothing that shows the repeat."""

import numpy as np

from surfaces.paving import Paving, chisel, nearest
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import stroke
from surfaces.toolkit.sheet import Sheet
from surfaces.weathering import brushwork, cracks, gouge

SIZE = 512


def cells(sheet: Sheet, across: int, scatter: float) -> Field:
    """Labels for cells of about one size, in staggered rows."""
    rows, columns = np.indices((across, across)).reshape(2, -1)
    centres = np.stack([columns + rows % 2 / 2, rows], -1) + sheet.random.uniform(
        -scatter, scatter, (across**2, 2)
    )
    return nearest(sheet, centres * SIZE / across)


def _plates() -> Field:
    """From a sheet of their own, so that the basalt and its cracks get the same ones."""
    sheet = Sheet("basalt plates", SIZE, SIZE, tiling=True)
    return Paving(sheet, cells(sheet, 6, 0.42), 2.2).labels


def moss(sheet: Sheet) -> None:
    flags = Paving(sheet, cells(sheet, 8, 0.33), 1.2)
    sheet.fill(flags.tones("#565c4a", "#5f6650", "#585f54", "#686a52"))
    chisel(flags)
    gouge(sheet, cracks(sheet, 8, 6), 0.25)
    joints = flags.point("#2f4029", 1.3, 5, 4)
    growth = (
        sheet.blur(joints, 6) * 3.5
        + sheet.noise(34, roughness=2.3) * 0.7
        + sheet.noise(4, roughness=2.5) * 0.14
    )
    turf = fade(growth, 0.4, 0.6)
    sheet.shadow(turf, 1.5, 0.25)
    sheet.relief *= 1 - 0.85 * turf
    sheet.paint(
        turf, ramp(fade(sheet.noise(26, roughness=2.6), -2.2, 2.2), "#3e5c32", "#4d6b3c", "#5c7a40"), 0.92, 1
    )
    blade = stroke([(0, 0), (1, -4), (3, -8)], 1.8, 0)
    tuft = blade + blade.at(-2, 0, 0.8, -35) + blade.at(2, 0, 0.8, 30)
    sheet.paint(sheet.mask(sheet.scatter(tuft, 220)) * turf, "#76944e", 0.6, 0.4)
    brushwork(sheet, 0.02)


def basalt(sheet: Sheet) -> None:
    plates = Paving(sheet, _plates(), 0)
    sheet.fill(plates.tones("#383440", "#443e4c", "#3c394a", "#4c4350"))
    chisel(plates)
    sheet.relief += sheet.blur(plates.cut_from(sheet.noise(120, roughness=4)), 1.5) * 1.6
    gouge(sheet, cracks(sheet, 16, 6), 0.45)
    joints = plates.point("#1c1018", 1.5, 6, 2.5)
    # The shader lights only the heart of a drift, so the joints are painted smouldering everywhere.
    heat = fade(sheet.noise(60, roughness=3), -0.1, 1.5)
    sheet.paint(sheet.blur(joints, 5), "#80281c", 0.25 + heat * 1.3)
    sheet.paint(sheet.blur(joints, 0.8), "#cc441a", heat * 0.85)
    brushwork(sheet, 0.025)


def glowing_joints(sheet: Sheet, plates: Field, seed: str) -> None:
    """White where the shader may light the joints between `plates`."""
    tiled = Sheet(seed, SIZE, SIZE, tiling=True)
    depth = tiled.depth((plates == np.roll(plates, 1, 0)) & (plates == np.roll(plates, 1, 1)))
    heat = 0.75 + 0.25 * fade(tiled.noise(40, roughness=3), -1.2, 0.6)
    glow = np.maximum(fade(depth, 3.6, 1.6), 0.46 * fade(tiled.blur(depth, 1), 12, 0) ** 2)
    # A few steps of grey make a far smaller file, and the mipmaps smooth them out.
    sheet.fill(ramp(np.round(glow * heat * 8) / 8, "#000000", "#ffffff"))


def basalt_cracks(sheet: Sheet) -> None:
    glowing_joints(sheet, _plates(), "basalt heat")


PICTURES = {
    "ground/moss.jpg": Picture(moss, SIZE, SIZE, tiling=True),
    "ground/basalt.jpg": Picture(basalt, SIZE, SIZE, tiling=True),
    # It tiles, but needs no normal map.
    "ground/basalt_cracks.png": Picture(basalt_cracks, SIZE, SIZE),
}
