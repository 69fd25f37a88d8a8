"""The title scene's fire, tent, banner and arch, which are seen close and low."""

import math

from models.courtyard.runes import laid
from models.dungeon.stonework import rock, stack, stone, voussoirs
from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    circle,
    ellipsoid,
    join,
    lathe,
    model,
    patch,
    sheet,
    star,
    tube,
)
from models.reef.hollow import sleeve

from .growth import fern, turf
from .ruins import rubble
from .timber import log


def _tongue(height: float, radius: float, colour: str) -> Shape:
    spine = [(0, 0, 0), (0.04, 0.22, 0), (-0.03, 0.5, 0), (0.05, 0.76, 0), (0.14, 1, 0)]
    girths = [radius * k for k in (0.5, 1, 0.72, 0.32, 0)]
    return tube([(x * height, y * height, z) for x, y, z in spine], girths, colour, 6, 2).smooth()


@model()
def campfire(m: Model) -> None:
    m.occlusion = 0.6
    for n, (x, z) in enumerate(circle(0.62, 10)):
        m.add(rock((0.36, 0.17 + 0.04 * (n % 3), 0.34), "dark_stone", (x, 0, z), n, 5).smooth(60))
    m.add(
        laid(patch(circle(0.6, 10), "black"), 0.02),
        laid(patch(star(0.46, 0.3, 7), "ember"), 0.04).shade(-0.6),
    )
    m.add(*(log(0.62, 0.07, n).rotate(z=-32).move(0.27, 0.2, 0).rotate(y=72 * n + 20) for n in range(5)))
    outer = _tongue(0.62, 0.13, "ember").rotate(z=-12).move(0.12, 0.14, 0)
    sparks = ((0.16, 1.2, 0), (-0.18, 1.0, 0.05), (-0.05, 1.42, 0))
    m.part(
        "Flames",
        (0, 0.15, 0),
        _tongue(0.98, 0.2, "ember").move(0, 0.14, -0.06),
        _tongue(0.68, 0.16, "flame").rotate(y=180).move(0, 0.14, 0.1),
        *(outer.scale(size).rotate(y=yaw) for yaw, size in ((-10, 1.1), (100, 0.9), (185, 1.15))),
        *(lathe([(0, -0.04), (0.022, 0), (0, 0.06)], "flame", at, 3) for at in sparks),
    )
    m.light((0, 0.9, 0.35), "#ff9440", 9, 1.6)


@model()
def tent(m: Model) -> None:
    """A round pavilion, open towards +Z."""
    m.occlusion = 0.6
    panels = 14

    def canvas(panel: int, profile: list[tuple[float, float]], two_sided: bool = False) -> Shape:
        def surface(u: float, v: float) -> Point:
            radius, y = profile[round(v * (len(profile) - 1))]
            angle = (panel + u) * math.tau / panels
            return radius * math.sin(angle), y, radius * math.cos(angle)

        return sheet(surface, 1, len(profile) - 1, "linen" if panel % 2 else "blue", two_sided)

    scallop = patch([*arc(0.31, 180, 360, 4)], "yellow").scale(1, 0.7, 1).move(0, 1.5, 1.39)
    for panel in range(panels):
        m.add(canvas(panel, [(1.42, 1.5), (0.85, 1.82), (0.38, 2.22), (0.03, 2.75)]))
        m.add(scallop.rotate(y=(panel + 0.5) * 360 / panels))
        if 0 < panel < panels - 1:
            m.add(canvas(panel, [(1.45, 0), (1.28, 0.7), (1.25, 1.55)]).shade(-0.1))
    flap = sheet(
        lambda u, v: (
            0.74 - u * (0.28 + 0.4 * v**2.5) - 0.06 * v,
            1.5 * v,
            1.33 - 0.13 * v + 0.04 * math.sin(u * 7),
        ),
        3,
        4,
        "linen",
    )
    rope = sleeve([(1.38, 1.5, 0), (1.7, 0.7, 0), (2.1, 0.1, 0)], [0.016], "burlap", 3)
    lantern = join(
        lathe([(0.07, 0), (0.1, 0.22)], "flame", segments=6),
        lathe([(0.14, 0.21), (0, 0.34)], "brass", segments=6),
        lathe([(0.1, -0.04), (0.09, 0.01)], "brass", segments=6),
    )
    peg = tube([(2.05, 0, 0), (2.16, 0.24, 0)], [0.03, 0.045], "oak", 4)
    pennant = sheet(
        lambda u, v: (0.7 * u, 3.05 + (v - 0.5) * 0.3 * (1 - u), 0.07 * math.sin(u * 7)), 4, 1, "red"
    )
    m.add(
        lathe([(1.2, 0.02), (1.2, 1.5), (0, 2.1)], "mahogany", segments=8).inside_out().shade(-0.2),
        flap.mirrored(),
        (rope + peg).ring(4).rotate(y=40),
        tube([(0, 0, 0), (0, 3.25, 0)], 0.035, "oak", 5),
        ellipsoid(0.08, "gold", (0, 3.28, 0), 6),
        pennant,
        sleeve([(-0.04, 0.9, 0.8), (-0.04, 1.7, 0.8)], [0.012], "iron", 3),
        lantern.move(-0.04, 0.68, 0.8),
    )
    m.warp(lambda x, y, z: (x - 0.012 * y * y, y, z))


@model()
def war_banner(m: Model) -> None:
    m.occlusion = 0.4
    hem = (1.15, 1.38, 1.42, 1.72, 1.5, 1.45, 1.05)

    def blown(shape: Shape) -> Shape:
        return shape.warp(
            lambda x, y, z: (x + 0.05 * (2.8 - y) ** 2, y, z + 0.09 + 0.035 * math.sin(x * 7 + y * 2))
        )

    def cloth(u: float, v: float) -> Point:
        foot = hem[round(u * 6)]
        return u - 0.5, foot + (2.8 - foot) * v, 0

    stripe = sheet(lambda u, v: (u - 0.5, 2.6 + 0.08 * v, 0.02), 6, 1, "yellow", two_sided=False)
    m.add(
        tube([(0, 0, 0), (0.03, 1.5, 0), (0, 3.05, 0)], 0.045, "walnut"),
        tube([(-0.62, 2.82, 0.06), (0.62, 2.82, 0.06)], 0.035, "walnut"),
        ellipsoid(0.065, "gold", (0.64, 2.82, 0.06), 6).mirrored(),
        lathe([(0.04, 3.0), (0.11, 3.13), (0, 3.45)], "gold", segments=4),
        blown(sheet(cloth, 6, 5, "blue") + stripe),
        blown(patch(star(0.38, 0.12, 4), "white", (0, 2.15, 0.06)).shade(0.2)),
        *(rock((0.42, 0.3, 0.4), "dark_stone", (x, 0, z), n, 5) for n, (x, z) in enumerate(circle(0.22, 4))),
    )
    m.warp(lambda x, y, z: (x - 0.04 * y, y, z))


@model()
def ruined_arch(m: Model) -> None:
    m.occlusion = 0.9
    pier = [(1.0, 0.4, 1.0), (0.76, 0.56, 0.78), (0.72, 0.5, 0.74), (0.76, 0.56, 0.76), (0.94, 0.26, 0.92)]
    colours = ("stone", "stone", "dark_stone")
    m.add(
        stack(pier, colours, (-1.45, 0, 0), 1),
        stack(pier, colours, (1.45, 0, 0), 8),
        *voussoirs(arc(1.12, 0, 180, 9, (0, 2.14)), 0.56, 0.7, colours, 3),
    )
    for course, blocks in enumerate(((-2.35, -3.25, -4.1, 2.4), (-2.3, -3.2, 2.25), (-2.6,), (-2.2,))):
        for n, x in enumerate(blocks):
            m.add(stone((0.88, 0.52, 0.62), "stone", (x, 0.5 * course, 0), course * 5 + n, 3).shade(-0.25))
    leaf = patch([(0, -0.17), (0.12, 0), (0.06, 0.09), (-0.06, 0.09), (-0.12, 0)], "dark_leaf")
    for x, top, count in ((-1.35, 3.0, 10), (-1.0, 3.4, 7), (-0.65, 3.6, 4), (0.8, 3.5, 5), (1.3, 3.0, 8)):
        for n in range(count):
            side = (-1) ** n
            hung = leaf.scale(1.15 - 0.6 * n / count).rotate(x=-20, z=30 * side).shade(0.1 * side)
            m.add(hung.move(x + 0.06 * side, top - 0.14 * n, 0.48))
    m.add(rubble(6, 2.6, 4), turf(0.9, 2).move(-2, 0, 0.6), fern(0.9, 2).move(2, 0, 0.7))
