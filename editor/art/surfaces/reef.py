"""The reef's ground. Each picture covers 8 x 8 m."""

import numpy as np

from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import oval
from surfaces.toolkit.sheet import Sheet


def _ripples(sheet: Sheet, down: int, across: int) -> Field:
    """Wandering crests from -1 to 1. Whole numbers of waves keep the picture seamless."""

    def train(down: int, across: int) -> Field:
        phase = 2 * np.pi * (down * sheet.y / sheet.height + across * sheet.x / sheet.width)
        phase += sheet.noise(60, roughness=4) * 2.4
        # The second harmonic makes one slope steeper, as a current does.
        return np.sin(phase) + 0.25 * np.sin(2 * phase)

    # Where one train gives way to the other, the crests fork.
    blend = fade(sheet.noise(70, roughness=4), -0.6, 0.6)
    return train(down, across) * blend + train(down + 1, across - 1) * (1 - blend)


def _sea_bed(sheet: Sheet, ripples: Field, tones: tuple[str, ...], grit: tuple[str, str]) -> None:
    ripples = ripples * (0.35 + 0.65 * fade(sheet.noise(80, roughness=3), -1.6, 0.4))
    grain = sheet.noise(1, roughness=1.2)
    sheet.fill(ramp(0.58 + 0.2 * ripples + 0.045 * sheet.noise(50) + 0.035 * grain, *tones))
    sheet.relief += ripples * 1.7 + grain * 0.03
    for colour in grit:
        sheet.paint(sheet.scatter(oval(2.2, 1.4), 70, 0.4), colour, 0.6, lift=0.8)


def sand(sheet: Sheet) -> None:
    _sea_bed(
        sheet, _ripples(sheet, 15, 7), ("#d2a46e", "#e6c288", "#f0d9a0", "#fcecc4"), ("#fff6ee", "#bf9668")
    )


def silt(sheet: Sheet) -> None:
    _sea_bed(
        sheet, _ripples(sheet, 13, 8), ("#8c9c8c", "#acbca0", "#c8d2b0", "#e2e6c4"), ("#d8e4d8", "#58747c")
    )
    sheet.paint(fade(sheet.noise(26, roughness=2), 0.9, 2.2), "#6c9c78", 0.25)


PICTURES = {
    f"ground/{painter.__name__}.jpg": Picture(painter, 512, 512, tiling=True) for painter in (sand, silt)
}
