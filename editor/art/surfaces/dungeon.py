"""The dungeon's ground. Each picture covers 6 x 6 m, in dull tones that leave colour to the gems."""

import numpy as np

from surfaces.paving import Paving, chisel, courses, nearest
from surfaces.toolkit.export import Picture
from surfaces.toolkit.fields import fade, ramp
from surfaces.toolkit.shapes import box, diamond, disc, ring
from surfaces.toolkit.sheet import Sheet
from surfaces.weathering import brushwork, cracks, gouge, stains


def crypt(sheet: Sheet) -> None:
    flags = Paving(sheet, courses(sheet, 5, 4, 0.41, 0.24), 1.3)
    sheet.fill(flags.tones("#4e5c94", "#6070a8", "#5a649c", "#546e9c", "#6c7cb0"))
    chisel(flags)
    # Each flag has settled at a tilt of its own, so the torch lights them one by one.
    sheet.relief += sheet.blur(flags.cut_from(sheet.noise(150, roughness=4)), 1.5) * 2.2
    gouge(sheet, cracks(sheet, 9, 8))
    flags.point("#222448", 1.4, 7, 4)
    brushwork(sheet, 0.025)
    stains(sheet, "#26343c", 0.16)


def mine(sheet: Sheet) -> None:
    grid = np.stack(np.meshgrid(np.arange(11), np.arange(11)), -1).reshape(-1, 2)
    cobbles = Paving(
        sheet, nearest(sheet, (grid + sheet.random.uniform(0, 0.85, grid.shape)) * 512 / 11), 1.2
    )
    sheet.fill(cobbles.tones("#5a5c6c", "#6c6c7c", "#606478", "#7c7a84"))
    cobbles.point("#36282a", 1.5, 10, 5)
    drifts = sheet.noise(95, roughness=2.8)
    level = 3.6 + drifts * 3.4 + sheet.noise(16, roughness=2.6) * 0.5
    earth = fade(level - sheet.relief, -0.5, 0.5)
    sheet.paint(earth, ramp(0.5 + sheet.noise(40, roughness=2) * 0.16, "#523c38", "#684c42", "#7a5c4e"))
    sheet.relief = np.maximum(sheet.relief, level)
    gouge(sheet, cracks(sheet, 12, 6) * earth, 0.35)
    grit = sheet.mask(sheet.scatter(disc(4.5).stretched(1, 0.7), 110, 0.35)) * earth
    sheet.shadow(grit, 1.5, 0.4)
    sheet.paint(grit, "#8a8078", 0.9, 2.2)
    flecks = sheet.mask(sheet.scatter(diamond(5.5, 3.6), 200, 0.4)) * fade(
        sheet.noise(70, roughness=3), 0.3, 0.8
    )
    sheet.shadow(flecks, 1.5, 0.5)
    sheet.paint(flecks, "#dce4f0", 0.95, 1.5)
    seams = fade(np.abs(sheet.noise(120, 2, 60, 2.3)), 0.05, 0.015) * fade(
        sheet.noise(80, roughness=3), 0, 0.6
    )
    sheet.shadow(seams, 2, 0.6)
    sheet.paint(seams, "#d0a458", 0.9, 0.8)
    brushwork(sheet, 0.025)


def temple(sheet: Sheet) -> None:
    squares = courses(sheet, 4, 4, bond=0)
    studs = sheet.labels(disc(0.1) + sheet.repeat(diamond(27, 27), 4, 4))
    tiles = Paving(sheet, np.where(studs > 0, studs + 16, squares), 0.7)
    sheet.fill(tiles.tones("#7c8878", "#929a84", "#849080", "#a0a48c"))
    sheet.paint((tiles.labels > 16) * 1.0, tiles.tones("#2e5a5c", "#3c6864"))
    turns = [
        (-30, 30),
        (-30, -30),
        (30, -30),
        (30, 30),
        (-14, 30),
        (-14, -14),
        (14, -14),
        (14, 14),
        (0, 14),
        (0, 0),
    ]
    key = box(0, 0, 0.1, 0.1)
    for (x, y), (u, v) in zip(turns, turns[1:], strict=False):
        key += box(min(x, u) - 3, min(y, v) - 3, max(x, u) + 3, max(y, v) + 3)
    rings = ring(32, 6) + ring(18, 6) + disc(6)
    carving = sheet.repeat(key.at(64, 64) + rings.at(192, 192), 2, 2)
    worn = sheet.mask(carving) * fade(sheet.noise(50, roughness=2.4), -1.6, -0.6)
    sheet.paint(worn, "#c8a450", 0.85, -2.4)
    chisel(tiles)
    gouge(sheet, cracks(sheet, 8, 7), 0.5)
    tiles.point("#26382c", 1.2, 5.5, 2.5)
    brushwork(sheet, 0.02)


PICTURES = {
    f"ground/{painter.__name__}.jpg": Picture(painter, 512, 512, tiling=True)
    for painter in (crypt, mine, temple)
}
