"""The ground and the sky outside the house."""

import numpy as np

from surfaces.night import bare_tree
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Amount, Field, fade, ramp
from surfaces.toolkit.shapes import Shape, blob, disc, oval, stroke, union
from surfaces.toolkit.sheet import Sheet
from surfaces.weathering import brushwork

# The sky's rows are even steps of elevation, from the zenith to the rim of models/house/sky.py.
ZENITH, HORIZON = -256, 235
MOON_Y, MOON_RADIUS = 70, 52
# The height of each range, and the number and size of its trees.
HILLS = ((40, 30, 9), (17, 22, 21))


def lawn(sheet: Sheet) -> None:
    """Only small marks, since any patch would show again two metres on."""
    sheet.fill(ramp(fade(sheet.noise(9, roughness=2.2), -2.5, 2.5), "#1c4434", "#28583c"))
    blade = stroke([(0, 0), (1, -8), (4, -17)], 3.6, 2.8, 0)
    tuft = blade + blade.at(-3, 0, 0.8, -30) + blade.at(3, 0, 0.8, 28)
    for colour, count in (("#25563e", 1300), ("#2b6450", 900), ("#347046", 800), ("#468456", 350)):
        blades = sheet.mask(sheet.scatter(tuft, count))
        sheet.shadow(blades, 1.5, 0.3, "#0e2428")
        sheet.paint(blades, colour, lift=0.8)


def gravel(sheet: Sheet) -> None:
    sheet.fill("#453c48")
    pebble = blob((-7, -1), (-3, -5), (4, -5), (8, 0), (3, 5), (-4, 4))
    layers = (("#5c5464", 2200), ("#786c6c", 1400), ("#6c6c82", 900), ("#8e8078", 600), ("#a0989c", 260))
    for colour, count in layers:
        stones = sheet.mask(sheet.scatter(pebble, count, 0.5))
        sheet.shadow(stones, 1.5, 0.45)
        sheet.paint(stones, colour)
        rounded = sheet.blur(stones, 1.6)
        sheet.shade(stones * (rounded - sheet.shift(rounded, 0.5, 1.5)) * 0.5)
        sheet.relief = sheet.relief * (1 - 0.7 * sheet.blur(stones, 0.6)) + rounded * 2.6
    brushwork(sheet, 0.012)


def sky(sheet: Sheet) -> None:
    descent = (sheet.y - ZENITH) / (HORIZON - ZENITH)
    sheet.fill(ramp(descent, "#170f28", "#1d1330", "#2b1b3d", "#342654", "#27446a", "#2f7a80"))
    paint_stars(sheet)
    _moon(sheet)
    _clouds(sheet)
    for place, colour in zip(HILLS, ("#1d4456", "#120f24"), strict=True):
        land, trees = wooded_hills(sheet, *place)
        sheet.paint(np.maximum(sheet.mask(trees), land), colour)


def widening(y: float) -> float:
    """How much wider than tall a mark must be in row `y`, to look round on the dome."""
    return float(1 / np.sin((y - ZENITH) / (HORIZON - ZENITH) * np.pi / 2))


def paint_stars(sheet: Sheet, opacity: Amount = 1) -> None:
    uniform = sheet.random.uniform
    for star, count in ((disc(1.1), 800), (motifs.twinkle().at(scale=5), 45)):
        rows = HORIZON + (ZENITH - HORIZON) * np.arcsin(uniform(0.1, 0.99, count)) * 2 / np.pi
        stars = union(
            star.at(scale=uniform(0.45, 1)).stretched(widening(y), 1).at(uniform(0, sheet.width), y)
            for y in rows
        )
        sheet.paint(stars, "#e4f2ff", fade(sheet.y, HORIZON, 60) * opacity)


def _moon(sheet: Sheet) -> None:
    wide = widening(MOON_Y)
    distance = np.hypot(sheet.x / wide, sheet.y - MOON_Y)
    sheet.paint(np.exp(-np.maximum(distance - MOON_RADIUS, 0) / 42), "#7cc4d4", 0.65)
    face = ramp(fade(np.hypot(sheet.x - 16, sheet.y - MOON_Y + 16), 20, 85), "#fffbe0", "#c8e6e6")
    sheet.paint(fade(distance, MOON_RADIUS + 0.6, MOON_RADIUS - 0.6), face)
    craters = ((11, -19, -14), (7, 17, -26), (13, 15, 18), (6, -23, 21), (4, -2, -35), (4, 36, -4))
    marks = union(disc(*crater) for crater in craters).stretched(wide, 1).at(0, MOON_Y)
    sheet.paint(sheet.blur(marks, 0.8), "#9cbccc", 0.45)


def cloud_banks(sheet: Sheet) -> Field:
    banks = [(62, 108, 1), (-98, 48, 0.8), (215, 20, 0.7), (-290, 125, 1.1), (430, 95, 1.2)]
    banks += [(-560, 50, 1), (690, 30, 0.9), (-790, 118, 0.9), (940, 100, 1.2)]
    puffs = union(
        oval(24, 6 + 13 * sheet.random.random() * (1 - abs(step) / 80)).at(step, -3).at(x, y, size)
        + oval(105, 5).at(0, 4).at(x, y, size)
        for x, y, size in banks
        for step in range(-60, 61, 20)
    )
    return sheet.blur(puffs, 1)


def _clouds(sheet: Sheet) -> None:
    clouds = cloud_banks(sheet)
    moonlit = fade(np.abs(sheet.x), 600, 0)
    sheet.paint(clouds, ramp(moonlit, "#5c5c94", "#b0d4e0"), 0.9)
    sheet.paint(clouds * sheet.blur(sheet.shift(clouds, 0, 5), 2.5), ramp(moonlit, "#352c5c", "#4c6088"), 0.9)


def wooded_hills(sheet: Sheet, height: float, count: int, size: float) -> tuple[Field, Shape]:
    uniform = sheet.random.uniform
    phases = {waves: uniform(0, 2 * np.pi) for waves in (3, 7, 11, 19)}

    def ridge(x: Field) -> Field:
        """Whole numbers of waves, so that the ends meet."""
        swell = sum(np.sin(x * 2 * np.pi * n / sheet.width + phase) / n**0.5 for n, phase in phases.items())
        return np.asarray(HORIZON - height * (1 + 0.42 * swell))

    places = (np.arange(count) + uniform(-0.45, 0.45, count)) * sheet.width / count
    trees = union(
        bare_tree(sheet, size, size / 3.6, 4).at(x, y + 3, uniform(0.6, 1.25), uniform(-14, 14))
        for x, y in zip(places, ridge(places), strict=True)
    )
    return fade(sheet.y - ridge(sheet.x), -0.6, 0.6), trees
