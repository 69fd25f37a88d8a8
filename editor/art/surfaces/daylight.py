"""The night's views by day, at dusk and in the rain.

Each takes the seed of its night picture and draws from it in the same order, so that every hill and tree
stands in the same place.
"""

import numpy as np

from surfaces import garden, night
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import Shape, curve, disc, oval, stroke, union
from surfaces.toolkit.sheet import Sheet

# Shadow, body and light.
Greens = tuple[str, str, str]
FAR: Greens = ("#6ea478", "#8cbc78", "#c0dc88")
MIDDLE: Greens = ("#3c8050", "#62a448", "#a8d058")
NEAR: Greens = ("#1f5c40", "#489438", "#a4d444")
SWALLOW = stroke(curve((0, 0), (0.45, -0.4), (1, -0.15)), 0.24, 0.16, 0).mirrored()


def _twig_tips(trees: Shape) -> Field:
    """A twig is a stroke whose two sides meet at its far end."""
    ends = [(points[len(points) // 2 - 1], points[len(points) // 2]) for points, _ in trees.parts]
    return np.array([left for left, right in ends if np.allclose(left, right)])


def _in_leaf(sheet: Sheet, places: Field, radius: float, greens: Greens) -> None:
    """Clumps of leaves, lit from the top right. They draw nothing from the sheet's own chance."""
    chance = np.random.default_rng(len(places))
    clump = disc(0.75) + disc(0.3, 0, -0.72).around(8)
    sizes = chance.uniform(0.7, 1.2, len(places)) * radius
    for colour, scale, lift in zip(greens, (1, 0.8, 0.45), (0, 0.2, 0.45), strict=True):
        clumps = union(
            clump.at(x + size * lift * 0.6, y - size * lift, size * scale, chance.uniform(0, 360))
            for (x, y), size in zip(places, sizes, strict=True)
        )
        sheet.paint(clumps, colour)


def _sun(sheet: Sheet, distance: Field, radius: float) -> None:
    sheet.paint(np.exp(-np.maximum(distance - radius, 0) / (radius * 1.5)), "#ffedb0", 0.92)
    sheet.paint(fade(distance, radius + 3, radius - 2), "#fffdf0")


def _fair_clouds(sheet: Sheet, clouds: Field, depth: float) -> None:
    sheet.paint(clouds, "#fffcf0", 0.96)
    sheet.paint(clouds * (1 - sheet.blur(sheet.shift(clouds, 0, -depth), depth / 2)), "#f4c4b0", 0.8)


def view(sheet: Sheet) -> None:
    sheet.seed("night.jpg")
    night.sky(sheet)
    sheet.fill(ramp(sheet.y / sheet.height + 0.5, "#3c98ec", "#70c4f4", "#ffe8a8", "#ffc870", "#ffc060"))
    across, down = sheet.x - night.MOON_X, sheet.y - night.MOON_Y
    distance = np.hypot(across, down)
    rays = fade(np.sin(np.arctan2(down, across) * 11), -0.3, 0.6)
    sheet.paint(rays * fade(distance, 520, 60), "#ffeca0", 0.3)
    _sun(sheet, distance, 70)
    puff = union(disc(r, x, -r * 0.6) for x, r in ((-70, 22), (-34, 38), (14, 46), (58, 28))) + oval(112, 17)
    banks = ((190, -90, 0.8), (-150, -400, 0.9), (-70, 110, 1), (215, 140, 0.6), (190, -430, 0.6))
    _fair_clouds(sheet, sheet.blur(union(puff.at(*bank) for bank in banks), 1.2), 13)
    for place, greens in zip(night.HILLS, (FAR, MIDDLE), strict=True):
        land, copse, mist = night.hill(sheet, *place)
        sheet.paint(copse, "#6c6448")
        _in_leaf(sheet, _twig_tips(copse), place[2] * 0.3, greens)
        sheet.paint(land, ramp(fade(sheet.y - sheet.x * 0.1, place[0] + 80, place[0] - 30), *greens[1:]))
        sheet.paint(mist, "#f4e890", 0.3)
    fence, bank, trees = night.foreground(sheet)
    sheet.paint(sheet.shift(fence, -2, 1.5), "#4c7040", 0.7)
    sheet.paint(fence, "#fffaec")
    sheet.paint(bank, NEAR[1])
    tips = _twig_tips(trees)
    _in_leaf(sheet, tips + (-8, 18), 30, ("#1c5040", "#246040", "#2c7040"))
    sheet.paint(trees, "#c88c4c")
    sheet.paint(sheet.mask(trees) * sheet.blur(sheet.shift(trees, -7, 3), 1.5), "#64402c")
    _in_leaf(sheet, tips, 25, NEAR)
    uniform = sheet.random.uniform
    bushes = np.stack([np.linspace(-256, 256, 17), uniform(478, 510, 17)], -1)
    _in_leaf(sheet, bushes, 34, NEAR)
    for colour in ("#ff8cb4", "#fff8f0"):
        roses = union(
            motifs.rosette(5).at(uniform(-256, 256), uniform(466, 508), uniform(7, 11)) for _ in range(15)
        )
        sheet.paint(sheet.grow(roses, 1.5), colour)
    sheet.paint(SWALLOW.at(150, -350, 22, 14) + SWALLOW.at(200, -310, 15, -8), "#34487c")


def _start_sky(sheet: Sheet, *colours: str) -> None:
    sheet.seed("sky.jpg")
    sheet.fill(ramp((sheet.y - garden.ZENITH) / (garden.HORIZON - garden.ZENITH), *colours))


def day_sky(sheet: Sheet) -> None:
    _start_sky(sheet, "#3880d8", "#408ce0", "#58a4e8", "#84c4ec", "#c4e4e4", "#ffe4a0")
    garden.paint_stars(sheet, 0)
    _sun(sheet, np.hypot(sheet.x / garden.widening(garden.MOON_Y), sheet.y - garden.MOON_Y), 40)
    _fair_clouds(sheet, garden.cloud_banks(sheet), 5)
    for place, greens in zip(garden.HILLS, (FAR, MIDDLE), strict=True):
        land, trees = garden.wooded_hills(sheet, *place)
        sheet.paint(trees, "#64503c")
        _in_leaf(sheet, _twig_tips(trees), place[2] * 0.38, greens)
        sheet.paint(land, ramp(fade(sheet.y, garden.HORIZON + 15, garden.HORIZON - place[0] * 1.5), *greens))


def dusk_sky(sheet: Sheet) -> None:
    """The sun has just set, below where the moon will be."""
    _start_sky(sheet, "#1a1238", "#231648", "#38205c", "#582c74", "#84407c", "#b85878")
    west = (1 + np.cos(sheet.x * 2 * np.pi / sheet.width)) / 2
    glow = fade(sheet.y, 40 - 110 * west, garden.HORIZON - 20) * (0.25 + 0.75 * west**2)
    garden.paint_stars(sheet, fade(sheet.y, 70, -130) * 0.8)
    sheet.paint(glow, ramp(glow, "#8c3078", "#b83868", "#e04850", "#f8743c", "#ffb458"))
    sheet.paint(np.exp(-np.hypot(sheet.x / 3, sheet.y - garden.HORIZON + 30) / 38), "#ffe498")
    clouds = garden.cloud_banks(sheet)
    sheet.paint(clouds, ramp(west, "#3c2860", "#58285c"), 0.92)
    underside = clouds * (1 - sheet.blur(sheet.shift(clouds, 0, -4), 2.5))
    sheet.paint(underside, ramp(west**2, "#b8609c", "#f8706c", "#ffb070"))
    for place, colours in zip(garden.HILLS, (("#402c60", "#743058"), ("#180f2c", "#24102c")), strict=True):
        land, trees = garden.wooded_hills(sheet, *place)
        sheet.paint(np.maximum(sheet.mask(trees), land), ramp(west**2, *colours))


def _cloud_bank(sheet: Sheet, y: float, count: int, chance: np.random.Generator) -> Field:
    """Covers the sky down to a row of `count` sagging billows."""
    pitch, wide = sheet.width / count, garden.widening(y)
    places = (np.arange(count) + chance.uniform(-0.2, 0.2, count)) * pitch
    swell = np.sin(places * 14 * np.pi / sheet.width + y) * pitch * 0.22 / wide
    radii = chance.uniform(0.65, 1.15, count) * pitch
    billows = union(
        oval(radius, radius * 0.7 / wide).at(x, y + sag - pitch * 0.6 / wide)
        for x, sag, radius in zip(places, swell, radii, strict=True)
    )
    return np.maximum(sheet.mask(billows), sheet.y < y - pitch * 0.55 / wide)


def rain_sky(sheet: Sheet) -> None:
    """A lid of cloud, with the last of the light under its rim."""
    _start_sky(sheet, "#2c4c50", "#2c4c50")
    garden.paint_stars(sheet, 0)
    garden.cloud_banks(sheet)
    chance = np.random.default_rng(2)
    west = (1 + np.cos(sheet.x * 2 * np.pi / sheet.width)) / 2
    glow = fade(sheet.y, 100, 195) * (0.5 + 0.5 * west)
    sheet.fill(ramp(glow, "#2c4c50", "#48705c", "#84a060", "#c4cc6c", "#f0ec98"))
    showers = fade(np.sin((sheet.x + sheet.y * 0.5) * 14 * np.pi / sheet.width + 4), 0.2, 1)
    streaks = np.sin((sheet.x + sheet.y * 0.5) * 400 * np.pi / sheet.width)
    sheet.paint(showers * fade(sheet.y, 240, 130) * (0.85 + 0.15 * streaks), "#38585c", 0.7)
    banks = (
        (158, 72, "#284850", "#94a868"),
        (124, 56, "#22404c", "#54806c"),
        (82, 42, "#1e3846", "#3e6868"),
        (28, 32, "#1a303e", "#34585e"),
        (-36, 23, "#172a38", "#2a4a54"),
        (-110, 15, "#142430", "#203a46"),
    )
    for y, count, body, belly in banks:
        bank = _cloud_bank(sheet, y, count, chance)
        depth = 4 + 300 / count
        underside = np.clip((1 - sheet.blur(bank, depth)) * 2, 0, 1) * fade(sheet.y, -215, -175)
        sheet.paint(sheet.blur(bank, 7), "#101c28", 0.35)
        sheet.paint(bank, ramp(underside * (0.65 + 0.35 * west), body, belly))
    for place, colours in zip(garden.HILLS, (("#203c44", "#385848"), ("#0c161e", "#101e20")), strict=True):
        land, trees = garden.wooded_hills(sheet, *place)
        sheet.paint(np.maximum(sheet.mask(trees), land), ramp(west**2, *colours))
