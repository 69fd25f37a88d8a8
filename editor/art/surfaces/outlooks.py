"""The night's view from a window at dusk, in a storm and at dawn, in the colours of `daylight`'s skies."""

from dataclasses import dataclass

import numpy as np

from surfaces import night
from surfaces.daylight import SWALLOW
from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Field, fade, mix, ramp
from surfaces.toolkit.shapes import Shape, disc, oval, stroke, union
from surfaces.toolkit.sheet import Sheet

# The sun sets and rises below the moon.
SUN_X = night.MOON_X


@dataclass(frozen=True)
class Grounds:
    """Each hill with its trees and the mist at its foot, far then near, and what stands before them."""

    hills: list[tuple[Shape, Field]]
    foreground: Shape

    def paint_hills(self, sheet: Sheet, colours: tuple[str, str], mist: str, thickness: float) -> None:
        for (hill, foot), colour in zip(self.hills, colours, strict=True):
            sheet.paint(hill, colour)
            sheet.paint(foot, mist, thickness)


def _start(sheet: Sheet, *colours: str) -> Grounds:
    """Draws from the night's seed in the night's order, so that every tree stands in the same place."""
    sheet.seed("night.jpg")
    night.sky(sheet)
    hills = [night.hill(sheet, *place) for place in night.HILLS]
    grounds = Grounds([(land + copse, mist) for land, copse, mist in hills], union(night.foreground(sheet)))
    sheet.fill(ramp((sheet.y + sheet.height / 2) / (night.HILLS[0][0] + sheet.height / 2), *colours))
    return grounds


def _stars(sheet: Sheet, opacity: Field) -> None:
    stars = sheet.scatter(disc(1.6), 150, 0.4) + sheet.scatter(motifs.twinkle().at(scale=8), 16, tilt=0)
    sheet.paint(stars, "#fff0f4", opacity)


def _heap(sheet: Sheet, x: float, y: float, half_width: float, size: float) -> Shape:
    """Billows, fattest in the middle."""
    uniform = sheet.random.uniform
    return union(
        oval(1.35, 1).at(
            x + along * half_width,
            y + size * (uniform(-0.25, 0.25) + 0.5 * along**2),
            size * uniform(0.65, 1.1) * (1 - 0.6 * along**2),
        )
        for along in np.linspace(-1, 1, round(half_width / size * 1.5) + 3)
    )


def _low_lit_clouds(sheet: Sheet) -> tuple[Field, Field]:
    """Long clouds, and how much of a low sun each part of them catches."""
    places = ((185, -350, 20), (-150, -270, 22), (130, -130, 24), (-110, 10, 20), (190, 75, 13))
    banks = union(
        _heap(sheet, x, y, size * 4.5, size) + oval(size * 7, size * 0.45).at(x, y + size * 0.65)
        for x, y, size in places
    )
    clouds = sheet.blur(banks, 1)
    return clouds, 1 - sheet.blur(sheet.shift(clouds, 0, -10), 5)


def _paint_rimmed(sheet: Sheet, shape: Shape, colour: str, rim: str, strength: float) -> None:
    """A silhouette whose right edges catch the light."""
    mask = sheet.mask(shape)
    sheet.paint(mask, colour)
    # The shift brings in nothing at the picture's edge, which would light a line there.
    edge = (1 - sheet.blur(sheet.shift(mask, -2.5, 0), 1)) * fade(sheet.x, 252, 246)
    sheet.paint(mask * edge, rim, strength)


def dusk(sheet: Sheet) -> None:
    grounds = _start(sheet, "#231648", "#38205c", "#582c74", "#84407c", "#b85878")
    _stars(sheet, fade(sheet.y, 0, -330) * 0.9)
    distance = np.hypot((sheet.x - SUN_X) / 1.7, sheet.y - 260)
    glow = np.clip(1 - distance / 520, 0, 1)
    sheet.paint(
        fade(glow, 0, 0.6), ramp(glow, "#8c3078", "#b83868", "#e04850", "#f8743c", "#ffb458", "#ffe498")
    )
    clouds, underside = _low_lit_clouds(sheet)
    low = fade(sheet.y, -380, 80)
    body, belly = ramp(low, "#2c1c50", "#58285c", "#743058"), ramp(low, "#b8609c", "#f8706c", "#ffc880")
    sheet.paint(clouds, mix(body, belly, underside), 0.92)
    grounds.paint_hills(sheet, ("#843458", "#40204c"), "#c85868", 0.4)
    _paint_rimmed(sheet, grounds.foreground, "#180f2c", "#f8743c", 0.4)
    sheet.paint(motifs.bat().at(110, -20, 30, -14) + motifs.bat().at(185, -62, 18, 16), "#180f2c")


def storm(sheet: Sheet) -> None:
    """The lightning stays inside the clouds, because a bolt would hang frozen in the window."""
    grounds = _start(sheet, "#120c2c", "#1c1440", "#20284c", "#38604c", "#a0c060")
    wind, tatters = sheet.noise(30, 7, -9, 2.4), sheet.noise(9, 5, -9, 2.4)
    sheet.paint(fade(wind + tatters * 0.25, 0.15, 0.4), ramp(fade(wind, 1.3, 0.1), "#20143c", "#443070"), 0.9)
    violet = np.exp(-((np.hypot(sheet.x - night.MOON_X, sheet.y - night.MOON_Y) / 240) ** 2))
    green = np.exp(-((np.hypot((sheet.x - 20) / 1.5, sheet.y - 150) / 150) ** 2))
    light, hue = np.clip(violet + green, 0, 1), fade(green / (violet + green + 0.05), 0.25, 0.7)
    uniform = sheet.random.uniform
    for tier in np.linspace(0, 1, 8):
        heaps = union(
            _heap(
                sheet,
                70 * (1 - tier) + side * (115 + 90 * tier) + uniform(-35, 35),
                -345 + 560 * tier + uniform(-22, 22) + 40 * abs(side),
                uniform(65, 100),
                uniform(42, 60),
            )
            for side in (-1, 0, 1)
        )
        cloud = sheet.mask(heaps)
        crown = 1 - sheet.blur(sheet.shift(cloud, 0, 30), 18)
        lining = 1 - sheet.blur(sheet.shift(cloud, 0, 4), 1.8)
        heat = (0.3 + 0.7 * light) * (0.36 + 0.5 * crown + 0.28 * lining)
        sheet.paint(sheet.blur(cloud, 14), mix("#a070e8", "#a8d868", hue), light * 0.55)
        colour = mix(
            ramp(heat, "#140c2c", "#3c2470", "#7444b4", "#b484ec", "#f4e0ff"),
            ramp(heat, "#140c2c", "#2c3c54", "#4c8058", "#a0cc60", "#f0fcb0"),
            hue,
        )
        sheet.paint(cloud, colour)
    sheet.paint(fade(tatters * 0.3 - wind, 1.5, 1.75) * fade(sheet.y, 150, 90), "#1c1238", 0.7)
    grounds.paint_hills(sheet, ("#243040", "#161830"), "#4c7058", 0.5)
    _paint_rimmed(sheet, grounds.foreground, "#0a0818", "#b484ec", 0.45)
    rain = sheet.scatter(stroke([(9, -30), (0, 0), (-9, 30)], 0, 1.8, 0), 260, 0.4, 2)
    sheet.paint(rain, "#d4d0f4", 0.3)


def dawn(sheet: Sheet) -> None:
    grounds = _start(sheet, "#5868b8", "#7878c4", "#a88cc8", "#e0a0c0", "#f8acb4", "#ffd0b0")
    _stars(sheet, fade(sheet.y, -220, -500) * 0.55)
    across, down = sheet.x - SUN_X, sheet.y - 190
    distance = np.hypot(across, down)
    warmth = np.exp(-np.hypot(across / 1.4, down) / 230)
    sheet.paint(fade(warmth, 0.1, 0.65), ramp(warmth, "#f898b0", "#ffa898", "#ffc484", "#ffe098", "#fff4c8"))
    rays = fade(np.sin(np.arctan2(down, across) * 17), -0.4, 0.8)
    sheet.paint(rays * fade(distance, 620, 40), "#fff0c0", 0.22)
    sheet.paint(np.exp(-np.maximum(distance - 58, 0) / 60), "#ffedb0", 0.9)
    sheet.paint(fade(distance, 61, 56), "#fffdf0")
    clouds, underside = _low_lit_clouds(sheet)
    high, low = (
        ramp(underside, "#b88cc4", "#eca0bc", "#ffd0cc"),
        ramp(underside, "#e488a8", "#ffb498", "#fff4c0"),
    )
    sheet.paint(clouds, mix(high, low, fade(sheet.y, -380, -60)), 0.92)
    grounds.paint_hills(sheet, ("#d890a0", "#985c88"), "#ffdccc", 0.85)
    _paint_rimmed(sheet, grounds.foreground, "#503868", "#ffc484", 0.6)
    drift = sheet.noise(26, 8, roughness=2.8)
    sheet.paint(fade(drift, -0.6, 1.6) * fade(sheet.y, 170, 330), "#ffe4dc", 0.5)
    sheet.paint(fade(sheet.y + drift * 14, 400, 540), "#f0c4d8", 0.6)
    flock = ((110, -30, 17), (160, -58, 13), (196, -24, 11))
    sheet.paint(union(SWALLOW.at(*bird, turn=bird[0] / 12) for bird in flock), "#84486c")
