"""Small things that stand on tables and shelves, each with its foot at the origin."""

import math

from models.kit import Point, Shape, arc, circle, cylinder, ellipsoid, extrude, in_space, join, lathe, tube


def candle(height: float, radius: float = 0.028) -> Shape:
    wax = lathe([(radius * 1.4, 0), (radius, 0.025), (radius * 0.9, height)], "cream", segments=6)
    drip = tube([(radius * 0.7, height, 0), (radius, height * 0.5, 0)], [0.009, 0.014], "white", 4)
    flame = lathe([(0, 0), (0.024, 0.03), (0.014, 0.07), (0, 0.115)], "flame", (0, height, 0), 6)
    return join(wax.smooth(70).shade(0.25), drip.shade(0.25), flame.smooth().lean(0.012))


def candle_cup(height: float) -> Shape:
    cup = lathe([(0.015, -0.03), (0.068, 0.01), (0.035, 0.015), (0.042, 0.05)], "brass", segments=8)
    return cup + candle(height).move(y=0.05)


def candle_branches(reach: float, arms: int) -> Shape:
    """The head of a candelabra: arms curling out from the origin round a taller middle candle."""
    path = [(0, 0.06, 0), (reach * 0.45, -0.05, 0), (reach * 0.9, -0.02, 0), (reach, 0.1, 0)]
    arm = tube(path, 0.018, "brass", 5, smooth=2)
    branches = (
        (arm + candle_cup(0.12 + 0.045 * (n % 3)).move(reach, 0.11).crooked(6, n)).rotate(y=360 * n / arms)
        for n in range(arms)
    )
    return join(branches, cylinder(0.022, 0.22, "brass", segments=6), candle_cup(0.2).move(y=0.22))


def bottle(colour: str = "bottle_green", height: float = 0.36, girth: float = 0.058) -> Shape:
    profile = [(girth * 0.9, 0), (girth, height * 0.52), (0.021, height * 0.7), (0.022, height * 0.92)]
    return join(
        lathe(profile, colour, segments=8).smooth(70),
        cylinder(girth * 1.03, height * 0.24, "paper", (0, height * 0.18, 0), segments=8),
        cylinder(0.027, height * 0.1, "red", (0, height * 0.9, 0), segments=5),
    )


def plate(radius: float = 0.16, colour: str = "china") -> Shape:
    dish = lathe([(radius * 0.6, 0), (radius, 0.03), (radius * 0.65, 0.016)], colour, segments=10)
    return dish + cylinder(radius * 0.45, 0.02, "china_blue" if colour == "china" else colour, segments=8)


def goblet(colour: str = "gold") -> Shape:
    profile = [(0.045, 0), (0.012, 0.025), (0.012, 0.08), (0.05, 0.12), (0.055, 0.19), (0.02, 0.14)]
    return lathe(profile, colour, segments=7).smooth(70)


def teacup() -> Shape:
    cup = lathe([(0.025, 0.015), (0.05, 0.045), (0.056, 0.09), (0.046, 0.07)], "china", segments=8)
    handle = tube(in_space(arc(0.025, -100, 100, 4, (0.055, 0.058))), 0.007, "gold", 4)
    return join(plate(0.085), cup, handle, cylinder(0.047, 0.004, "leather", (0, 0.072, 0), segments=8))


def teapot(colour: str = "china_blue") -> Shape:
    return join(
        lathe([(0.07, 0), (0.12, 0.05), (0.125, 0.12), (0.07, 0.19)], colour, segments=10).smooth(70),
        lathe([(0.078, 0.185), (0.05, 0.215), (0.012, 0.225), (0.025, 0.25), (0, 0.27)], "gold", segments=8),
        tube(
            [(0.1, 0.06, 0), (0.17, 0.1, 0), (0.19, 0.18, 0), (0.23, 0.21, 0)],
            [0.035, 0.015],
            colour,
            smooth=2,
        ),
        tube(in_space(arc(0.065, 70, 290, 6, (-0.13, 0.11))), 0.013, "gold", 5),
    )


def jar(colour: str, height: float = 0.2) -> Shape:
    body = lathe(
        [(0.055, 0), (0.08, height * 0.3), (0.078, height * 0.7), (0.05, height)], colour, segments=8
    )
    return body.smooth(70) + cylinder(0.062, 0.03, "linen", (0, height - 0.01, 0), segments=8)


def fruit(colour: str, at: Point, radius: float = 0.055) -> Shape:
    return ellipsoid((radius, radius * 0.92, radius), colour, at, 7).move(y=radius * 0.9)


def fruit_bowl() -> Shape:
    bowl = lathe([(0.09, 0), (0.03, 0.03), (0.03, 0.08), (0.15, 0.12), (0.2, 0.19), (0.15, 0.16)], "silver")
    colours = ("red", "lime", "plum", "orange")
    heap = (fruit(colour, (0.09, 0.15, 0), 0.062).rotate(y=90 * n) for n, colour in enumerate(colours))
    return join(bowl, heap, fruit("red", (0, 0.23, 0)))


def cheese(radius: float = 0.17) -> Shape:
    """A wheel with a wedge cut out of its front."""
    profile = [(radius * 0.9, 0), (radius, 0.03), (radius, 0.1), (radius * 0.9, 0.13)]
    return lathe(profile, "yellow", segments=9, arc=290).rotate(y=200)


def toadstool(height: float, colour: str = "ectoplasm") -> Shape:
    stalk = cylinder(height * 0.14, height * 0.7, "cream", top=height * 0.09, segments=5)
    cap = lathe(
        [(height * 0.42, height * 0.65), (height * 0.3, height * 0.9), (0, height)], colour, segments=7
    )
    return stalk + cap.smooth(70)


def toadstools(height: float) -> Shape:
    """A glowing clump, which also marks the spot in an unlit corner."""
    return join(
        toadstool(height * (1 - 0.22 * n)).rotate(z=14 + 9 * n).move(-0.02).rotate(y=125 * n)
        for n in range(3)
    )


def spill(radius: float, colour: str, seed: int) -> Shape:
    edge = [(x, y * (0.8 + 0.2 * math.sin(seed + 4 * x / radius))) for x, y in circle(radius, 14)]
    return extrude(edge, 0.008, colour, bevel=0).rotate(x=-90).move(y=0.004)
