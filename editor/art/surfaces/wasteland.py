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
    sheet.fill(flags.tones("#454f45", "#4b5649", "#48524d", "#505a4a"))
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
        turf, ramp(fade(sheet.noise(26, roughness=2.6), -2.2, 2.2), "#38522f", "#425e35", "#4d6b3c"), 0.92, 1
    )
    blade = stroke([(0, 0), (1, -4), (3, -8)], 1.8, 0)
    tuft = blade + blade.at(-2, 0, 0.8, -35) + blade.at(2, 0, 0.8, 30)
    sheet.paint(sheet.mask(sheet.scatter(tuft, 220)) * turf, "#5c7c44", 0.6, 0.4)
    brushwork(sheet, 0.02)


def basalt(sheet: Sheet) -> None:
    plates = Paving(sheet, _plates(), 0)
    sheet.fill(plates.tones("#2c2a33", "#33303c", "#302f3b", "#38333e"))
    chisel(plates)
    sheet.relief += sheet.blur(plates.cut_from(sheet.noise(120, roughness=4)), 1.5) * 1.6
    gouge(sheet, cracks(sheet, 16, 6), 0.45)
    plates.point("#160f16", 1.5, 6, 2.5)
    brushwork(sheet, 0.025)


def glowing_joints(sheet: Sheet, plates: Field, seed: str) -> None:
    """White where the shader may light the joints between `plates`."""
    tiled = Sheet(seed, SIZE, SIZE, tiling=True)
    depth = tiled.depth((plates == np.roll(plates, 1, 0)) & (plates == np.roll(plates, 1, 1)))
    heat = 0.55 + 0.45 * fade(tiled.noise(40, roughness=3), -1.2, 0.6)
    glow = np.maximum(fade(depth, 2.6, 0.8), 0.42 * fade(tiled.blur(depth, 1), 9, 0) ** 2)
    sheet.fill(ramp(glow * heat, "#000000", "#ffffff"))


def basalt_cracks(sheet: Sheet) -> None:
    glowing_joints(sheet, _plates(), "basalt heat")


PICTURES = {
    "ground/moss.jpg": Picture(moss, SIZE, SIZE, tiling=True),
    "ground/basalt.jpg": Picture(basalt, SIZE, SIZE, tiling=True),
    # It tiles, but needs no normal map.
    "ground/basalt_cracks.png": Picture(basalt_cracks, SIZE, SIZE, indexed=True),
}
