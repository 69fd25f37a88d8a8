"""What a knight wears and carries."""

import math

from models.kit import (
    Point,
    Shape,
    arc,
    box,
    cylinder,
    ellipsoid,
    extrude,
    join,
    lathe,
    sheet,
    spline,
    symmetric,
    torus,
)

from .parts import gem, glint, glowing, pillow, sparkle, stem


def gauntlet() -> Shape:
    cuff = lathe([(0.33, -0.56), (0.24, -0.32), (0.21, -0.16)], "silver", segments=10).flat()
    bands = torus(0.32, 0.04, "gold", (0, -0.55, 0), 16) + torus(0.22, 0.045, "gold", (0, -0.18, 0), 16)
    fingers = join(
        box((0.145, 0.2, 0.3), "silver", (x, y, 0.06), 0.045)
        + box((0.135, 0.17, 0.14), "silver", (x, y - 0.16, 0.19), 0.04)
        + cylinder(0.06, 0.13, "gold", (x, y + 0.09, 0.06), top=0)
        for x, y in ((-0.23, 0.33), (-0.075, 0.37), (0.08, 0.35), (0.235, 0.3))
    )
    thumb = box((0.16, 0.3, 0.2), "silver", (-0.3, 0.02, 0.14), 0.05) + box(
        (0.34, 0.14, 0.14), "silver", (-0.16, 0.02, 0.29), 0.045
    )
    palm = box((0.56, 0.48, 0.24), "stone", (0, 0.06, 0), 0.08)
    ruby = gem(0.085, "red").move(0, -0.38, 0.2)
    return join((cuff + bands).scale(1, 1, 0.8), palm, fingers, thumb, ruby).rotate(x=6, y=10, z=-18)


def boots() -> Shape:
    boot = join(
        lathe([(0.19, 0.05), (0.16, 0.3), (0.2, 0.7)], "leather", segments=16),
        lathe([(0.25, 0.56), (0.23, 0.76), (0.17, 0.76), (0.16, 0.6)], "pine", segments=16),
        ellipsoid((0.34, 0.16, 0.19), "leather", (0.17, 0.12, 0), 16),
        box((0.72, 0.09, 0.38), "dark_wood", (0.16, 0.01, 0), 0.035),
        torus(0.165, 0.035, "gold", (0, 0.32, 0), 16),
    )
    wing = join(
        stem([(0, 0), (-reach * 0.55, lift * 0.35), (-reach, lift)], [0.04, 0.075, 0.06, 0], "eye_white")
        for reach, lift in ((0.42, 0.42), (0.48, 0.18), (0.4, -0.04))
    )
    near = boot + (wing + gem(0.08, "gold").move(z=0.05)).move(-0.02, 0.33, 0.24)
    return (near + boot.shade(-0.2).move(0.25, 0.12, -0.45)).rotate(x=10, z=-10)


def shield() -> Shape:
    outline = symmetric(
        [*spline([(0, -0.58), (0.3, -0.35), (0.44, 0), (0.46, 0.42)]), (0.22, 0.44), (0, 0.54)]
    )
    cross = box((0.13, 0.86, 0.05), "gold", (0, -0.02, 0.09)) + box((0.7, 0.13, 0.05), "gold", (0, 0.1, 0.09))
    return join(
        extrude(outline, 0.12, "silver", bevel=0.035),
        extrude(outline, 0.06, "blue", (0, 0, 0.05)).scale(0.82, 0.84, 1),
        cross,
        ellipsoid((0.13, 0.13, 0.1), "silver", (0, 0.1, 0.1), 14),
    ).rotate(x=4, y=-18, z=-6)


def _cape(across: float, up: float) -> Point:
    down, angle = 1 - up, math.radians(20 + 14 * (1 - up) + across * (320 - 28 * (1 - up)))
    radius = 0.14 + 0.3 * down**0.5 + 0.05 * down * math.sin(across * 44)
    hem = 0.04 * down * math.sin(across * 44)
    return radius * math.sin(angle) - 0.2 * down**2, hem - 0.7 * down, radius * math.cos(angle) * 0.6


def cloak() -> Shape:
    cowl = symmetric(spline([(0, -0.05), (0.24, 0.02), (0.27, 0.22), (0.14, 0.42), (0, 0.52)]))
    hood = pillow(cowl, 0.4, "velvet_purple").shade(0.15)
    dark = pillow(cowl, 0.1, "pupil").scale(0.64).move(0, 0.06, 0.2)
    eyes = glowing(ellipsoid((0.045, 0.025, 0.02), "ghost_blue").rotate(z=20).move(0.07, 0.19, 0.25))
    cape = sheet(_cape, 56, 8, "velvet_purple", two_sided=False).shade(0.1)
    return join(cape, hood, dark, eyes.mirrored(), gem(0.08, "gold").move(0, -0.06, 0.22))


def spyglass() -> Shape:
    tubes = join(
        cylinder(radius, length, colour, (0, y, 0), segments=20)
        + torus(radius, 0.032, "gold", (0, y, 0), 20).row(2, (0, length, 0))
        for radius, y, length, colour in (
            (0.09, -0.62, 0.3, "brass"),
            (0.14, -0.32, 0.34, "brass"),
            (0.2, 0.02, 0.42, "mahogany"),
        )
    )
    hood = lathe([(0.21, 0.42), (0.26, 0.48), (0.26, 0.6), (0.21, 0.6), (0.21, 0.5)], "gold", segments=20)
    lens = glowing(ellipsoid((0.21, 0.06, 0.21), "sky", (0, 0.57, 0), 20).shade(-0.3))
    return join(tubes, hood, lens).rotate(x=32).rotate(z=-50) + glint(0.36, 0.38, 0.6, 0.06)


def magnet() -> Shape:
    iron = [(0.42, 0.22), (0.17, 0.22), *arc(0.17, 0, -180, 12), (-0.17, 0.22), (-0.42, 0.22)]
    body = extrude([*iron, *arc(0.42, -180, 0, 16)], 0.22, "red", bevel=0.035)
    poles = box((0.26, 0.2, 0.23), "china", (0.295, 0.31, 0), 0.03).mirrored()
    crystal = lathe([(0, -0.18), (0.11, 0), (0, 0.18)], "ghost_blue", (0, 0.62, 0), 5).flat().shade(-0.4)
    return join(body, poles, glowing(crystal)).rotate(x=12, y=-18).rotate(z=-38)


def book() -> Shape:
    top = spline([(0, 0.02), (0.14, 0.12), (0.34, 0.11), (0.52, 0.07)])
    pages = extrude([(0.55, -0.02), (0, -0.04), *top], 0.72, "paper", bevel=0).rotate(x=90)
    lines = box((0.3, 0.035, 0.02), "dark_wood", (0.29, -0.22, 0.125), 0).row(4, (0, 0.14, 0))
    cover = box((0.61, 0.84, 0.06), "velvet_green", (0.3, 0, -0.05), 0.02)
    corner = box((0.12, 0.12, 0.08), "gold", (0.56, 0.375, -0.05)).mirrored("y")
    ribbon = extrude([(0, 0.3), (0, -0.58), (0.05, -0.52), (0.1, -0.58), (0.07, 0.3)], 0.02, "red", bevel=0)
    spread = join(pages, lines, cover, corner).rotate(y=-12).mirrored() + ribbon.move(-0.04, 0, 0.1)
    return spread.rotate(x=-26).rotate(z=8) + sparkle(0, 0.44, 0.22, "ghost_blue").move(z=0.1)


ICONS = [gauntlet, boots, shield, cloak, spyglass, magnet, book]
