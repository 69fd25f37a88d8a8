"""The keep's two grounds and the light in its slate. Each covers 6 x 6 m, as the wasteland's do."""

import numpy as np

from surfaces.paving import Paving, chisel
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import disc, star
from surfaces.toolkit.sheet import Sheet
from surfaces.wasteland import SIZE, cells, glowing_joints
from surfaces.weathering import brushwork, cracks


def _floes() -> Field:
    """From a sheet of their own, so that the slate and its cracks get the same ones."""
    sheet = Sheet("slate floes", SIZE, SIZE, tiling=True)
    return Paving(sheet, cells(sheet, 4, 0.48), 0.5).labels


def snow(sheet: Sheet) -> None:
    """A mid-tone, since the shader brightens it and white enemies must read on it."""
    wander = sheet.noise(70, roughness=3.8) * 0.2 + sheet.noise(22, roughness=3.6) * 0.035
    along = ((sheet.x + 3 * sheet.y) / SIZE + wander) % 1
    # Dunes rise gently to windward, and drop steeply from the crest.
    height = fade(sheet.noise(70, roughness=3.6), -1.3, 0.5)
    dunes = sheet.blur(np.minimum(along / 0.8, (1 - along) / 0.2) ** 1.6 * height, 1.2)
    lee = sheet.blur(fade(along, 0.79, 0.81) * fade(along, 1, 0.84) * height, 1)
    sheet.fill(ramp(dunes, "#546b8a", "#5c7492", "#68809a", "#788ca4"))
    sheet.paint(lee, "#465e8a", 0.7)
    sheet.relief += dunes * 5.5 + sheet.noise(12, 4, -18, 3.6) * 0.3
    sheet.paint(sheet.scatter(disc(1.6), 240, 0.5) + sheet.scatter(star(4, 5, 1.2), 26), "#c4d8e8", 0.7)
    brushwork(sheet, 0.008)


def slate(sheet: Sheet) -> None:
    floes = Paving(sheet, _floes(), 0)
    sheet.fill(floes.tones("#28405c", "#2c4a68", "#28506a", "#344c6c"))
    chisel(floes)
    sheet.paint(fade(floes.cut_from(sheet.noise(14, 9, 35, 3)), 0.7, 1.2), "#3c567a", 0.3)
    sheet.paint(cracks(sheet, 22, 7), "#5578a0", 0.4, -0.4)
    joints = floes.point("#161d36", 1.2, 5, 1.5)
    rime = fade(sheet.blur(joints, 6) * 7 + sheet.noise(45, roughness=2.2) * 0.8, 1.25, 2.2)
    sheet.paint(rime * (1 - joints), "#56668e", 0.55, 0.6)
    brushwork(sheet, 0.02)


def slate_cracks(sheet: Sheet) -> None:
    glowing_joints(sheet, _floes(), "slate glow")


PICTURES = {
    "ground/snow.jpg": Picture(snow, SIZE, SIZE, tiling=True),
    "ground/slate.jpg": Picture(slate, SIZE, SIZE, tiling=True),
    "ground/slate_cracks.png": Picture(slate_cracks, SIZE, SIZE),
}
