"""What is flung and rolled at the player below stairs."""

import math

from models.kit import (
    Model,
    Point,
    Shape,
    box,
    circle,
    cylinder,
    join,
    lathe,
    loft,
    model,
    patch,
    sheet,
    star,
)

STAVES = 14


def barrel(radius: float, length: float) -> Shape:
    """Centred on the origin, with its axis along X. Its staves differ, so that it can be seen to roll."""
    half, wedge = length / 2, math.pi / STAVES

    def girth(y: float) -> float:
        return radius * (0.96 - 0.19 * (y / half) ** 2)

    def hoop(y: float) -> Shape:
        low, high = y - 0.04, y + 0.04
        profile = [(girth(low) - 0.02, low), (girth(low) + 0.02, low), (girth(high) + 0.02, high)]
        return lathe([*profile, (girth(high) - 0.02, high), profile[0]], "iron", segments=STAVES).shade(0.3)

    section = [(-1, -0.05), (-0.98, -0.012), (-0.8, 0), (0.8, 0), (0.98, -0.012), (1, -0.05)]
    rings = [
        [
            ((girth(y) + out) * math.sin(a * wedge), y, (girth(y) + out) * math.cos(a * wedge))
            for a, out in section
        ]
        for y in (half * (n / 2 - 1) for n in range(5))
    ]
    woods = ("oak", "walnut", "oak", "pine", "oak", "walnut", "leather")
    staves = join(loft(rings, woods[n % 7]).rotate(y=360 * n / STAVES) for n in range(STAVES))
    brand = patch(circle(radius * 0.45, 12), "velvet_red") + patch(
        star(radius * 0.38, radius * 0.16), "cream", (0, 0, 0.004)
    )
    end = join(
        cylinder(girth(half) - 0.02, 0.04, "pine", (0, half - 0.08, 0), segments=STAVES),
        brand.rotate(x=-90).move(y=half - 0.035),
        (hoop(half * 0.82) + hoop(half * 0.45)).rotate(y=180 / STAVES),
    )
    bung = cylinder(0.055, 0.04, "red", segments=8).rotate(x=90).move(z=girth(0) - 0.02)
    return join(staves, end.mirrored("y"), bung).rotate(z=90)


@model()
def rolling_barrel(m: Model) -> None:
    m.occlusion = 0.4
    m.add(barrel(0.46, 1.2).shade(0.1))


def _billow(u: float, v: float) -> Point:
    """Its belly leads, and its corners trail."""
    across, up = 2 * u - 1, 2 * v - 1
    ripple = math.sin(across * 8 + up * 2.5) * (0.05 + 0.09 * (1 - v))
    return (
        across * (0.9 + 0.15 * up**2) + 0.035 * math.sin(up * 5) * across**2,
        0.13 + up * (0.43 + 0.11 * across**2) + 0.045 * math.sin(across * 5 + 1) + ripple * 0.6 * (1 - v),
        0.25 - 0.4 * across**2 - 0.3 * up**2 + ripple,
    )


@model()
def wet_sheet(m: Model) -> None:
    m.occlusion = 0

    def band(foot: float, top: float, rows: int, colour: str) -> Shape:
        return sheet(lambda u, v: _billow(u, foot + (top - foot) * v), 22, rows, colour)

    bands = (
        (0, 0.12, 1, "ghost_blue"),
        (0.12, 0.76, 6, "china"),
        (0.76, 0.83, 1, "blue"),
        (0.83, 0.87, 1, "china"),
        (0.87, 0.89, 1, "blue"),
        (0.89, 1, 1, "china"),
    )
    drop = lathe([(0, -0.05), (0.036, -0.03), (0.036, 0.005), (0, 0.09)], "ghost_blue", segments=6).smooth()
    falls = (
        (0.0, 0.08),
        (0.14, 0.22),
        (0.3, 0.07),
        (0.4, 0.3),
        (0.55, 0.08),
        (0.7, 0.24),
        (0.84, 0.08),
        (1, 0.1),
    )
    drips = join(drop.at(_billow(u, 0)).move(y=-fall) for u, fall in falls).material("glowing_palette")
    peg = box((0.05, 0.18, 0.06), "pine", bevel=0.01)
    pegs = join(peg.rotate(z=turn).at(_billow(u, 0.98)) for u, turn in ((0.1, 20), (0.88, -25)))
    whole = join((band(*stripe).shade(0.15) for stripe in bands), drips, pegs)
    m.add(whole.at([-value for value in whole.centre]))
