"""Spells of fire and light: burning steps, falling stones and the sun, each with its evolved form."""

from collections.abc import Sequence

from models.kit import Shape, arc, ellipsoid, extrude, join, spline, star

from .magic import blaze, faceted, medallion
from .parts import flame, glowing, stem


def _footprint(colour: str) -> Shape:
    sole = [(0, -0.3), (0.1, -0.22), (0.07, -0.06), (0.15, 0.1), (0.04, 0.18), (-0.13, 0.14), (-0.1, -0.2)]
    toes = ((0.11, 0.27, 0.062), (-0.01, 0.28, 0.046), (-0.1, 0.255, 0.04), (-0.17, 0.2, 0.034))
    pads = join(ellipsoid((size, size * 1.2, 0.03), colour, (x, y, 0)) for x, y, size in toes)
    return extrude(spline(sole, 4, closed=True), 0.05, colour, bevel=0) + pads


def fire_trail() -> Shape:
    step = blaze(("ember", "flame")).scale(0.85, 1.05, 1) + _footprint("mouth").scale(0.9).move(0, 0.33, 0.2)
    return step.move(-0.3, -0.2, 0.3) + step.flipped().move(0.3, 0.1)


def inferno() -> Shape:
    wing = blaze(("red", "ember")).scale(0.8).rotate(z=-36).move(0.1, -0.46, -0.2)
    fire = flame().scale(1.1, 1.2, 1).move(y=-0.52)
    return join(medallion("mouth"), wing.mirrored(), fire, _footprint("mouth").move(0, -0.16, 0.3))


def comet_tail(colours: Sequence[str]) -> Shape:
    """Streams upwards from a head of radius 0.3 at the origin."""
    tips = [(0.33, 0.3), (0.27, 0.72), (0.15, 0.52), (0, 1.1), (-0.13, 0.58), (-0.25, 0.82), (-0.33, 0.3)]
    outline = [*arc(0.36, 180, 360, 10), *tips]
    return glowing(
        join(
            extrude(outline, 0.04, colour, (0, 0, 0.04 * n), 0)
            .scale(1 - 0.2 * n, 1 - 0.24 * n, 1)
            .shade(-0.2)
            for n, colour in enumerate(colours)
        )
    )


def meteor() -> Shape:
    rock = ellipsoid(0.28, "dark_stone", (0, 0, 0.2), 8).jitter(0.07, 2).flat()
    cracks = join(
        stem(path, [0.03, 0.012], "ember").move(z=0.5)
        for path in ([(0.04, 0.22), (0, 0.04), (-0.15, -0.06)], [(0, 0.04), (0.1, -0.04), (0.09, -0.17)])
    )
    return join(comet_tail(("ember", "orange", "flame")), rock, glowing(cracks)).rotate(z=-45)


def starfall() -> Shape:
    head = faceted(star(0.44, 0.22), 0.2, "yellow").rotate(z=30).move(z=0.15).shade(0.3)
    comet = (comet_tail(("ghost_violet", "ghost_pink", "eye_white")).scale(0.8, 1, 1) + head).rotate(z=-40)
    return join(
        medallion("velvet_blue"),
        comet.scale(0.8).move(-0.1, -0.16, 0.1),
        comet.scale(0.38).move(-0.32, 0.3, -0.1),
        comet.scale(0.38).move(0.36, -0.26, -0.1),
    )


def sun(radius: float) -> Shape:
    rays = extrude(star(radius * 1.65, radius * 1.05, 10), 0.04, "orange", bevel=0)
    return glowing(rays + ellipsoid((radius, radius, 0.1), "yellow", segments=20))


def sunbeam() -> Shape:
    shaft = join(
        extrude(
            [(-0.5 * width, 0), (-width, -0.85), (width, -0.85), (0.5 * width, 0)], 0.02, colour, bevel=0
        ).move(z=z)
        for width, colour, z in ((0.2, "lamp_shade", -0.1), (0.1, "eye_white", -0.06))
    )
    splash = extrude(star(0.36, 0.17, 8), 0.02, "flame", bevel=0).scale(1, 0.7, 1)
    hit = (splash + splash.paint("eye_white").scale(0.55).move(z=0.03)).move(y=-0.86)
    return (sun(0.23) + glowing(shaft + hit)).rotate(z=42)


def corona() -> Shape:
    beam = [(-0.05, 0.2), (0.05, 0.2), (0.11, 0.62), (0, 0.76), (-0.11, 0.62)]
    shaft = extrude(beam, 0.02, "flame", (0, 0, -0.15), 0)
    core = shaft.paint("eye_white").scale(0.55, 0.92, 1).move(z=0.03)
    return join(
        medallion("velvet_blue"), glowing((shaft + core).rotate(z=45).ring(4, "z")).scale(1.18), sun(0.25)
    )


ICONS = [fire_trail, inferno, meteor, starfall, sunbeam, corona]
