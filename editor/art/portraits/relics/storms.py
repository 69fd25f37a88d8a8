"""Spells of the air: whirling blades, lightning and whirlwinds, each with its evolved form."""

import math
from collections.abc import Sequence

import numpy as np

from models.kit import Shape, ellipsoid, extrude, join, lathe, loft, spiral, star, torus

from .magic import medallion, streak
from .parts import gem, glowing, leaf, sparkle, stem

BOLT = [(-0.02, 0.55), (0.3, 0.55), (0.1, 0.14), (0.32, 0.14), (-0.2, -0.62), (-0.04, -0.08), (-0.26, -0.08)]


def _crescent(colour: str) -> Shape:
    rings = []
    for along in np.linspace(0, 1, 15).tolist():
        width, angle = 0.2 * math.sin(math.pi * along), math.radians(10 + 160 * along)
        x, y = math.cos(angle), math.sin(angle)
        section = ((0.34, 0), (0.34 - width * 0.55, width * 0.4), (0.34 - width, 0))
        rings.append([(x * reach, y * reach - 0.2, z) for reach, z in section])
    return loft(rings, colour).smooth(30).shade(0.2)


def blades() -> Shape:
    orbit = glowing(torus(0.38, 0.03, "sky", (0, -0.1, 0), 32).rotate(x=90).shade(-0.3))
    crescents = _crescent("china").scale(1.1).rotate(z=-28).move(y=0.44).ring(3, "z")
    return join(orbit, crescents, gem(0.15, "blue"))


def bladestorm() -> Shape:
    crescents = _crescent("china").scale(1.15).rotate(y=12).rotate(z=-42).move(y=0.46).ring(5, "z")
    hub = torus(0.15, 0.05, "gold", (0, 0.1, 0), 16).rotate(x=90) + gem(0.14, "ghost_blue").move(z=0.1)
    return join(medallion("velvet_blue"), crescents, hub)


def thunderbolt(colour: str, core: str) -> Shape:
    heart = [(0.06, 0.48), (0.17, 0.48), (-0.01, 0.07), (0.17, 0.07), (-0.07, -0.3), (0.05, 0), (-0.14, 0)]
    return glowing(extrude(BOLT, 0.1, colour, bevel=0.02).shade(-0.2) + extrude(heart, 0.14, core, bevel=0))


def lightning() -> Shape:
    def spark(x: float, y: float) -> Shape:
        flash = extrude(star(0.2, 0.1, 7), 0.04, "ghost_blue", (x, y, 0.1), 0).shade(-0.4)
        return glowing(flash + ellipsoid(0.07, "eye_white", (x, y, 0.12)))

    fork = thunderbolt("sky", "eye_white").scale(0.55)
    return join(
        thunderbolt("sky", "eye_white").scale(1.2, 1.05, 1).move(z=0.2),
        fork.rotate(z=62).move(0.26, -0.14, -0.1),
        fork.flipped().rotate(z=-112).move(-0.22, 0.16, -0.1),
        spark(0.48, -0.36),
        spark(-0.46, 0.3),
    )


def tempest() -> Shape:
    cloud = join(
        ellipsoid((size * 1.15, size, size), "velvet_purple", (x, y, z), 14)
        for x, y, z, size in (
            (-0.38, 0.25, 0.1, 0.17),
            (-0.16, 0.38, 0.1, 0.23),
            (0.15, 0.36, 0.1, 0.2),
            (0.39, 0.24, 0.1, 0.16),
            (0, 0.24, 0.25, 0.17),
        )
    )
    rain = streak([(0.36, 0.04), (0.27, -0.3)], 0.035, "sky").row(2, (-0.64, 0, 0))
    bolt = thunderbolt("ghost_blue", "eye_white").scale(1, 0.88, 1).move(0, -0.2, 0.45)
    return join(medallion("ebony"), cloud.shade(0.2), rain, bolt)


def whirlwind(colours: Sequence[str]) -> Shape:
    coils = []
    for n in range(6):
        radius, sway = 0.06 + 0.035 * n + 0.008 * n * n, 0.11 * math.sin(n * 1.05 + 2.2)
        wall = lathe([(radius * 0.6, -0.14), (radius, 0)], colours[0], segments=20).shade(-0.2)
        coil = wall + torus(radius, 0.045, colours[1], segments=20)
        if n == 5:
            eye = stem(spiral(0.03, radius, 0, 620, 16), [0.015, 0.04], colours[1])
            coil += eye.rotate(x=90).move(y=0.02)
        coils.append(coil.rotate(x=24).rotate(z=7).move(sway, n * 0.155 - 0.46))
    return join(coils).shade(0.1)


def twister() -> Shape:
    return join(
        whirlwind(("verdigris", "ghost_mint")),
        streak([(-0.36, 0.1), (-0.46, -0.04), (-0.3, -0.16)], 0.035, "ghost_mint"),
        streak([(0.1, -0.42), (0.3, -0.34), (0.26, -0.2)], 0.035, "ghost_mint"),
        leaf(0.26, 0.09, "leaf").rotate(z=-50).move(0.34, -0.1, 0.3),
    )


def maelstrom() -> Shape:
    funnel = whirlwind(("teal", "ghost_mint")).scale(1.12, 1.15, 0.8).move(0, -0.04, 0.2)
    sparks = sparkle(0.33, -0.2, 0.15) + sparkle(-0.36, -0.12, 0.11)
    return join(medallion("ebony"), funnel, sparks)


ICONS = [blades, bladestorm, lightning, tempest, twister, maelstrom]
