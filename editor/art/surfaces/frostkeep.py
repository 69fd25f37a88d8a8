"""The keep's two grounds and the light in its slate. Each covers 6 x 6 m, as the wasteland's do."""

from surfaces.paving import Paving, chisel
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import disc, oval
from surfaces.toolkit.sheet import Sheet
from surfaces.wasteland import SIZE, cells, glowing_joints
from surfaces.weathering import brushwork, cracks


def _floes() -> Field:
    """From a sheet of their own, so that the slate and its cracks get the same ones."""
    sheet = Sheet("slate floes", SIZE, SIZE, tiling=True)
    return Paving(sheet, cells(sheet, 4, 0.48), 0.5).labels


def snow(sheet: Sheet) -> None:
    """A mid-tone, since the shader brightens it and white numbers must read on it."""
    sheet.fill(ramp(fade(sheet.noise(60, roughness=3), -2, 2), "#47527a", "#4c5880", "#525f86"))
    # Crusts that the wind has cut into steps.
    for _ in range(3):
        crust = fade(sheet.noise(26, 3, 20, 3.6), 0.35, 0.6)
        edge = fade(sheet.noise(50, roughness=3), -0.8, 0.6)
        sheet.paint(sheet.blur(sheet.shift(crust, 1, 3), 2) * (1 - crust) * edge, "#363f6e", 0.55)
        sheet.paint(crust * edge, "#5d6a91", 0.4)
        sheet.relief += sheet.blur(crust, 2.2) * edge * 2.8
    sheet.relief += sheet.noise(50, 2, 20, 3.6) * 2
    sheet.paint(sheet.scatter(oval(3.6, 2.4), 26, 0.4), "#353c5e", 0.6, 0.8)
    sheet.paint(sheet.scatter(disc(1.3), 260, 0.5), "#8c9bc0", 0.55)
    brushwork(sheet, 0.01)


def slate(sheet: Sheet) -> None:
    floes = Paving(sheet, _floes(), 0)
    sheet.fill(floes.tones("#283450", "#2c3a58", "#293b56", "#303c58"))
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
    "ground/slate_cracks.png": Picture(slate_cracks, SIZE, SIZE, indexed=True),
}
