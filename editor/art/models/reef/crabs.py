"""The four common crabs, and the chips that they burst into."""

import math

import numpy as np

from models.kit import Model, Point, Shape, ellipsoid, extrude, join, lathe, model, tube

from .hollow import sleeve, turned
from .limbs import add_claw, add_legs, pincer, scowl, spike, stalk_eyes


def carapace(radii: Point, height: float, colour: str, flare: float, segments: int = 12) -> Shape:
    """A bun whose front is wider than its back by `flare`."""
    bun = lathe([(0.6, -0.7), (1, -0.1), (0.9, 0.45), (0.55, 0.85), (0, 1)], colour, segments=segments)
    return (
        bun.warp(lambda x, y, z: (x * (1 + flare * z), y, z))
        .scale(radii[0], radii[1], radii[2])
        .move(y=height)
        .smooth()
    )


def spot(radius: float, at: Point, colour: str) -> Shape:
    return turned([(radius, -radius * 0.2), (0, radius * 0.3)], colour, 7).at(at)


@model()
def crab(m: Model) -> None:
    m.occlusion = 0.5
    m.add(
        carapace((0.48, 0.25, 0.38), 0.34, "red", 0.14, 14).shade(0.12),
        join(
            spike((0.42, 0.4, z), heading, 0.2, "red") for z, heading in ((0.12, 15), (-0.08, -20))
        ).mirrored(),
        spot(0.07, (0.2, 0.56, -0.09), "lamp_rose").mirrored(),
        spot(0.08, (0, 0.565, -0.18), "lamp_rose"),
        stalk_eyes((0.14, 0.45, 0.2), (0.17, 0.7, 0.22), 0.155, "red", "velvet_red"),
        scowl((0, 0.44, 0.36), 0.13),
    )
    add_legs(
        m, [(0.36, 0.26, 0.06), (0.35, 0.26, -0.08), (0.26, 0.26, -0.2)], 0.44, 0.36, 0.07, "red", "mouth"
    )
    hand = pincer(0.52, "red", "cream", 7).rotate(x=-18, y=-14)
    for side in (1, -1):
        add_claw(m, side, (0.32, 0.3, 0.18), (0.52, 0.36, 0.3), hand, "red")


@model()
def runner(m: Model) -> None:
    m.occlusion = 0.4
    body = carapace((0.27, 0.17, 0.32), 0.42, "ember", 0.3, 10)
    stripes = [
        tube(
            [
                (-w, y - 0.09, z + 0.04),
                (-w / 2, y - 0.01, z),
                (0, y, z - 0.04),
                (w / 2, y - 0.01, z),
                (w, y - 0.09, z + 0.04),
            ],
            0.036,
            "pupil",
            3,
        )
        for w, y, z in ((0.22, 0.585, 0.0), (0.17, 0.54, -0.16))
    ]
    m.add(
        body,
        join(stripes).smooth(),
        spike((0, 0.43, -0.27), -90, 0.22, "pupil"),
        stalk_eyes((0.08, 0.5, 0.18), (0.14, 0.76, 0.24), 0.125, "ember", "orange"),
        scowl((0, 0.48, 0.31), 0.08),
    )
    add_legs(
        m, [(0.17, 0.38, 0.1), (0.16, 0.38, -0.02), (0.1, 0.38, -0.14)], 0.41, 0.54, 0.05, "ember", "pupil"
    )
    hand = pincer(0.3, "ember", "pupil", 5).rotate(x=-10, y=-8)
    for side in (1, -1):
        add_claw(m, side, (0.16, 0.36, 0.2), (0.27, 0.38, 0.36), hand, "ember")


def _spiral_shell() -> Shape:
    """A dark turban, with a bright ridge that winds up to its tip."""
    profile = [(0.4, -0.3), (0.62, -0.05), (0.58, 0.22), (0.33, 0.56), (0, 0.92)]
    radii, heights = zip(*profile, strict=True)

    def on_shell(along: float, drop: float = 0) -> Point:
        y, angle = 0.02 + 0.84 * along**1.25 - drop, math.radians(900 * along)
        radius = float(np.interp(y, heights, radii))
        return radius * math.cos(angle), y, radius * math.sin(angle)

    ridge = sleeve([on_shell(step / 29) for step in range(30)], [0.085, 0.07, 0.04], "yellow", 3)
    studs = [spike(on_shell(n / 17.5, 0.1), 900 * n / 17.5, 0.24, "eye_white", 0) for n in range(7)]
    return join(turned(profile, "ebony", 12).shade(0.1), ridge, studs)


@model()
def hermit(m: Model) -> None:
    m.occlusion = 0.9
    m.add(
        _spiral_shell().rotate(y=-115).rotate(x=-14).move(0, 0.52, -0.2),
        ellipsoid((0.4, 0.24, 0.34), "red", (0, 0.32, 0.36), 7),
        stalk_eyes((0.14, 0.45, 0.52), (0.19, 0.7, 0.58), 0.16, "red", "velvet_red"),
    )
    add_legs(m, [(0.33, 0.28, 0.28), (0.38, 0.3, 0.08), (0.4, 0.3, -0.1)], 0.58, 0.38, 0.085, "red", "mouth")
    hand = pincer(0.5, "red", "cream", 4).rotate(x=-10, y=-22)
    for side in (1, -1):
        add_claw(m, side, (0.3, 0.28, 0.4), (0.52, 0.3, 0.46), hand, "red")


@model()
def fiddler(m: Model) -> None:
    m.occlusion = 0.5
    m.add(
        carapace((0.41, 0.22, 0.32), 0.34, "china_blue", 0.3).shade(0.1),
        spot(0.075, (0.16, 0.53, -0.07), "ghost_blue").mirrored(),
        spot(0.07, (0, 0.53, -0.17), "ghost_blue"),
        stalk_eyes((0.1, 0.45, 0.16), (0.15, 0.78, 0.18), 0.14, "blue", "velvet_blue"),
        scowl((0, 0.43, 0.3), 0.11),
    )
    hips = [(0.32, 0.26, 0.04), (0.29, 0.26, -0.08), (0.2, 0.26, -0.18)]
    add_legs(m, hips, 0.44, 0.37, 0.062, "china_blue", "pupil")
    add_claw(m, 1, (0.28, 0.3, 0.16), (0.44, 0.32, 0.28), pincer(0.28, "blue", "white", 4), "china_blue")
    giant = pincer(1.0, "ember", "eye_white", 7).scale(1, 0.85, 1).rotate(x=-10, y=-36)
    add_claw(m, -1, (0.28, 0.3, 0.1), (0.62, 0.36, 0.16), giant, "china_blue")


@model()
def chip(m: Model) -> None:
    outline = [(-0.12, -0.07), (0.04, -0.1), (0.13, 0.02), (0.0, 0.11), (-0.04, 0.02)]
    m.add(extrude(outline, 0.045, "white", bevel=0).rotate(x=90).shade(0.2))
