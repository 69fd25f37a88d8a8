"""What the guests carry. Each thing is held at the origin."""

import math

from models.kit import Shape, extrude, join, lathe, symmetric


def bloom(radius: float, colour: str) -> Shape:
    """Opens along +Y."""
    petals = lathe([(0, -0.3), (1, 0.25), (0, 0.35)], colour, segments=10, flutes=0.28).smooth().shade(0.2)
    return (petals + lathe([(0.36, 0.3), (0, 0.55)], "yellow", segments=4).smooth()).scale(radius)


def bouquet(*colours: str) -> Shape:
    """The first colour is in the middle."""
    leaves = lathe([(0.022, -0.11), (0.015, 0), (0.17, 0.15), (0, 0.17)], "leaf", segments=12, flutes=0.4)
    around = join(
        bloom(0.066, colour).move(y=0.19).rotate(x=29, y=360 * n / (len(colours) - 1))
        for n, colour in enumerate(colours[1:])
    )
    return join(leaves, around, bloom(0.07, colours[0]).move(y=0.215))


def garland(*colours: str) -> Shape:
    """Lies over the brow of a head that is not yet worn."""
    turns = [math.radians(-64 + 128 * n / (len(colours) - 1)) for n in range(len(colours))]
    return join(
        bloom(0.075, colour)
        .aim((math.sin(a), 0.6, math.cos(a) + 0.6))
        .move(0.26 * math.sin(a), 0.5 + 0.09 * math.cos(a), 0.17 * math.cos(a))
        for a, colour in zip(turns, colours, strict=True)
    )


def champagne() -> Shape:
    stem = lathe([(0.034, 0), (0.008, 0.014), (0.008, 0.08)], "glass", segments=5).shade(0.3)
    wine = lathe([(0.008, 0.075), (0.036, 0.11), (0.04, 0.17)], "yellow", segments=6).shade(0.25)
    return (stem + wine + lathe([(0.04, 0.17), (0.038, 0.2)], "white", segments=6).shade(0.3)).smooth(70)


def salver(radius: float) -> Shape:
    return lathe([(0.8 * radius, 0), (radius, 0.03), (0.82 * radius, 0.015)], "silver", segments=12).shade(
        0.2
    )


def petal(colour: str) -> Shape:
    heart = symmetric([(0, -0.045), (0.032, -0.005), (0.034, 0.025), (0.016, 0.042), (0, 0.03)])
    return extrude(heart, 0.005, colour, bevel=0).shade(0.25)
