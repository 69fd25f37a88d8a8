"""The view from a window, and the light it throws on the floor."""

import numpy as np

from surfaces.toolkit import motifs
from surfaces.toolkit.fields import Field, fade, ramp
from surfaces.toolkit.shapes import Shape, box, curve, disc, oval, polygon, stroke, union
from surfaces.toolkit.sheet import Sheet

MOON_X, MOON_Y, MOON_RADIUS = 62, -215, 104
# The horizon of each, and the number and size of its trees.
HILLS = ((250, 6, 34), (330, 3, 56))


def bare_tree(sheet: Sheet, length: float, girth: float, forks: int) -> Shape:
    """Grows up from the origin; each limb ends in two smaller trees."""
    kink, lean = sheet.random.uniform(-0.16, 0.16, 2) * length
    limb = stroke(curve((0, 0), (kink, -length / 2), (lean, -length)), girth, girth * 0.66 if forks else 0)
    if not forks:
        return limb
    boughs = (
        bare_tree(sheet, length * sheet.random.uniform(0.6, 0.82), girth * 0.62, forks - 1).at(
            lean, -length, turn=side * sheet.random.uniform(14, 42)
        )
        for side in (-1, 1)
    )
    return limb + disc(girth * 0.33, lean, -length) + union(boughs)


def sky(sheet: Sheet) -> None:
    from_moon = np.hypot(sheet.x - MOON_X, sheet.y - MOON_Y)
    sheet.fill(ramp(sheet.y / sheet.height + 0.5, "#1c2878", "#2748ac", "#3574d0", "#6cc0ea", "#8adcec"))
    sheet.paint(
        sheet.scatter(disc(1.7), 170, 0.4) + sheet.scatter(motifs.twinkle().at(scale=8), 18, tilt=0),
        "#e4f2ff",
        fade(sheet.y, 180, -200),
    )
    sheet.paint(np.exp(-np.maximum(from_moon - MOON_RADIUS, 0) / 75), "#9cd6ff", 0.8)
    moon = sheet.mask(disc(MOON_RADIUS, MOON_X, MOON_Y))
    sheet.paint(
        moon,
        ramp(fade(np.hypot(sheet.x - MOON_X - 30, sheet.y - MOON_Y + 30), 40, 160), "#fffeee", "#d2eafa"),
    )
    craters = union(
        disc(*crater)
        for crater in ((22, -38, -28), (13, 34, -52), (27, 30, 36), (11, -46, 42), (8, -4, -70), (7, 72, -8))
    )
    sheet.paint(sheet.blur(craters.at(MOON_X, MOON_Y), 1.5), "#a4c6e6", 0.42)
    for x, y, size in ((170, -118, 1), (-150, -340, 0.9), (-90, 30, 1.2), (210, 110, 0.8), (190, -420, 0.7)):
        puffs = union(
            oval(46, 17 + 20 * sheet.random.random() * (1 - abs(step) / 130)).at(step, abs(step) / 12)
            for step in range(-100, 101, 40)
        )
        cloud = sheet.blur((puffs + oval(190, 12).at(0, 16)).at(x, y, size), 2) * fade(
            sheet.y, y + 44 * size, y - 6
        )
        sheet.paint(cloud, "#b4dcfa", 0.6)
        sheet.paint(sheet.blur(sheet.shift(cloud, 0, 10), 6) * cloud, "#5488d8", 0.7)


def hill(sheet: Sheet, horizon: float, count: int, size: float) -> tuple[Shape, Shape, Field]:
    """The land, the trees on its ridge, and the mist at its foot."""
    ridge = curve(*((x, horizon + sheet.random.uniform(-30, 30)) for x in range(-270, 271, 135)))
    copse = union(
        bare_tree(sheet, size, size / 6, 4).at(x, y + 5) for x, y in ridge[6 :: len(ridge) // count]
    )
    mist = fade(sheet.y + sheet.noise(40, 6, roughness=2.6) * 10, horizon + 10, horizon + 130)
    return polygon(np.r_[ridge, [(270, 520), (-270, 520)]]), copse, mist


def foreground(sheet: Sheet) -> tuple[Shape, Shape, Shape]:
    """The fence, the bank that it stands on, and two trees."""
    spike = box(-2.5, 0, 2.5, 130) + motifs.fleur().at(0, -6, 13)
    fence = union(spike.at(x, 395, turn=sheet.random.uniform(-5, 5)) for x in range(-250, 260, 34))
    fence += stroke(curve((-260, 425), (0, 418), (260, 428)), 5)
    trees = bare_tree(sheet, 330, 58, 6).at(-205, 520, turn=4) + bare_tree(sheet, 190, 30, 5).at(
        240, 520, turn=-7
    )
    return fence, oval(380, 50).at(-40, 515), trees


def view(sheet: Sheet) -> None:
    sky(sheet)
    for place, colour in zip(HILLS, ("#3c74bc", "#24468e"), strict=True):
        land, copse, mist = hill(sheet, *place)
        sheet.paint(land + copse, colour)
        sheet.paint(mist, "#86ccee", 0.5)
    bats = motifs.bat().at(92, -236, 36, -14) + motifs.bat().at(180, -330, 20, 16)
    sheet.paint(union(foreground(sheet)) + bats, "#101640")


def window_light(sheet: Sheet) -> None:
    opening = disc(56, 0, -36) + box(-56, -36, 56, 90)
    bars = box(-3.5, -100, 3.5, 100) + union(box(-60, y - 3, 60, y + 3) for y in (-36, 6, 48))
    bars += stroke([(0, -36), (50, -86)], 5).mirrored() + disc(13, 0, -36)
    sheet.fill("#000000")
    sheet.paint(sheet.blur(opening, 7), "#ffffff", 0.14)
    sheet.paint(sheet.blur(opening - bars, 1.8), "#ffffff")
