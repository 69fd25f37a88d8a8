"""The night's views by day, at dusk, in the rain, in a storm and at dawn.

Each takes the seed of its night picture and draws from it in the same order, so that every hill and tree
stands in the same place.
"""

import numpy as np

from surfaces import garden, night
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Field, fade, mix, ramp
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
    ranges = _ranges(sheet)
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
    for hills, colours in zip(ranges, (("#203c44", "#385848"), ("#0c161e", "#101e20")), strict=True):
        sheet.paint(hills, ramp(west**2, *colours))


def _ranges(sheet: Sheet) -> list[Field]:
    """The wooded hills, far then near. Once they are drawn, the sheet's chance is free for other things."""
    garden.cloud_banks(sheet)
    hills = [garden.wooded_hills(sheet, *place) for place in garden.HILLS]
    return [np.maximum(sheet.mask(trees), land) for land, trees in hills]


def _glow(sheet: Sheet, x: float, y: float, reach: float) -> Field:
    across = (sheet.x - x + sheet.width / 2) % sheet.width - sheet.width / 2
    return np.asarray(np.exp(-((across / garden.widening(y)) ** 2 + (sheet.y - y) ** 2) / reach**2))


def _puffs(sheet: Sheet, x: float, y: float, half_width: float, size: float) -> Shape:
    """A heap of billows, fattest in the middle."""
    uniform = sheet.random.uniform
    count = round(half_width / size * 2.5) + 3
    return union(
        disc(size * uniform(0.55, 1.1) * (1 - 0.6 * along**2))
        .stretched(garden.widening(y), 1)
        .at(x + along * half_width, y + size * (uniform(-0.3, 0.3) + 0.5 * along**2))
        for along in np.linspace(-1, 1, count)
    )


def storm_sky(sheet: Sheet) -> None:
    """Thunderheads in tiers, with lightning inside them."""
    _start_sky(sheet, "#0c0820", "#120c2c", "#1c1440", "#20284c", "#38604c", "#a0c060")
    garden.paint_stars(sheet, fade(sheet.y, 20, -120) * 0.45)
    far, near = _ranges(sheet)
    wind, tatters = sheet.noise(26, 9, -7, 2.4), sheet.noise(7, 5, -7, 2.4)
    # The zenith is one point, so it must be one colour.
    scud = fade(wind + tatters * 0.25, 0.15, 0.4) * fade(sheet.y, -215, -120)
    sheet.paint(scud, ramp(fade(wind, 1.3, 0.1), "#181030", "#382860"), 0.9)
    # The place and summit of each, and how far to one side its foot glows green.
    towers = ((0, -85, -50), (-350, 20, 30), (340, -20, 60), (-690, -60, 70), (660, 45, -20), (960, -45, 40))
    violet = sum(_glow(sheet, x + 40, summit + 70, 95) for x, summit, _ in towers)
    green = sum(_glow(sheet, x + aside, 135, 70) for x, _, aside in towers)
    light = np.clip(np.asarray(violet + green), 0, 1)
    hue = fade(np.asarray(green / (violet + green + 0.05)), 0.2, 0.6)
    uniform = sheet.random.uniform
    for tier in np.linspace(0, 1, 7):
        heaps = union(
            _puffs(
                sheet,
                x + 60 * (1 - tier) + side * (45 + 85 * tier**2) + uniform(-30, 30),
                summit + (175 - summit) * tier + uniform(-20, 20) + 14 * abs(side),
                uniform(35, 65),
                uniform(22, 38),
            )
            for x, summit, _ in towers
            for side in (-1, 0, 1)
        )
        cloud = sheet.warp(sheet.mask(heaps), tatters * 2.2, tatters * 0.4)
        crown = 1 - sheet.blur(sheet.shift(cloud, 0, 16), 11)
        lining = 1 - sheet.blur(sheet.shift(cloud, 0, 2.5), 1.2)
        heat = (0.22 + 0.78 * light) * (0.3 + 0.55 * crown + 0.3 * lining)
        sheet.paint(sheet.blur(cloud, 9), mix("#a070e8", "#a8d868", hue), light * 0.6)
        colour = mix(
            ramp(heat, "#140c2c", "#3c2470", "#7444b4", "#b484ec", "#f4e0ff"),
            ramp(heat, "#140c2c", "#2c3c54", "#4c8058", "#a0cc60", "#f0fcb0"),
            hue,
        )
        sheet.paint(sheet.blur(cloud, 0.5), colour)
    rags = fade(tatters * 0.3 - wind, 1.45, 1.7) * fade(sheet.y, -40, 0) * fade(sheet.y, 170, 120)
    sheet.paint(rags, "#140c28", 0.85)
    sheet.paint(far, ramp(light, "#1c2438", "#344048"))
    sheet.paint(near, "#0a0818")


def dawn_sky(sheet: Sheet) -> None:
    """The sun comes up below where the moon was, and mist lies between the hills."""
    _start_sky(sheet, "#5060b0", "#6470c0", "#9084cc", "#d498c4", "#f8acb4", "#ffd0b0")
    garden.paint_stars(sheet, fade(sheet.y, -10, -170) * 0.5)
    far, near = _ranges(sheet)
    sun = 168
    east = (1 + np.cos(sheet.x * 2 * np.pi / sheet.width)) / 2
    distance = np.hypot(sheet.x, sheet.y - sun)
    warmth = np.exp(-np.hypot(sheet.x / 2.3, sheet.y - sun) / 150) * fade(sheet.y, -220, -40)
    sheet.paint(fade(warmth, 0.03, 0.6), ramp(warmth, "#f898b0", "#ffa898", "#ffc484", "#ffe098", "#fff4c8"))
    rays = fade(np.sin(np.arctan2(sheet.y - sun, sheet.x) * 17), -0.4, 0.8)
    sheet.paint(rays * fade(distance, 380, 30), "#fff0c0", 0.24)
    wisps = fade(sheet.noise(14, 12, -4, 2.6), 0.5, 2) * fade(sheet.y, -190, -70) * fade(sheet.y, 150, 40)
    sheet.paint(wisps, ramp(east, "#f8c0d8", "#ffd8c8"), 0.5)
    _sun(sheet, distance, 34)
    uniform = sheet.random.uniform
    for y, count, size in ((-25, 6, 17), (45, 8, 16), (108, 10, 11)):
        places = (np.arange(count) + 0.5 + uniform(-0.25, 0.25, count)) * sheet.width / count
        banks = union(
            _puffs(sheet, x, row, reach, size) + oval(reach * 1.55, size * 0.36).at(x, row + size * 0.65)
            for x, row, reach in zip(
                places, y + uniform(-22, 22, count), uniform(3, 5.5, count) * size, strict=True
            )
        )
        clouds = sheet.blur(banks, 0.9)
        underside = 1 - sheet.blur(sheet.shift(clouds, 0, -size * 0.6), size * 0.35)
        rose = ramp(underside, "#b88cc4", "#eca0bc", "#ffd0cc")
        sheet.paint(clouds, mix(rose, ramp(underside, "#e488a8", "#ffb498", "#fff4c0"), east**2), 0.92)
    drift = sheet.noise(12, 12, roughness=2.8)
    mist = ramp(east**3, "#f0c4d8", "#ffd4c4", "#fff0c4")
    sheet.paint(far, ramp(east**3, "#a888c0", "#c888ac", "#e89c90"))
    sheet.paint(fade(sheet.y + drift * 6, 186, 226), mist, 0.85)
    sheet.paint(near, ramp(east**3, "#605090", "#7c5088", "#985470"))
    sheet.paint(fade(sheet.y - drift * 5, 212, 258), mist, 0.6)
    flock = ((95, 112, 9), (122, 98, 7), (143, 116, 6), (-120, 78, 8), (-146, 90, 6))
    sheet.paint(union(SWALLOW.at(*bird, turn=bird[0] / 12) for bird in flock), "#84486c")
