"""A boss in polished plate, behind a looking glass for a shield."""

from models.dungeon.gems import faceted
from models.kit import (
    Model,
    Point,
    Shape,
    box,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    sheet,
    spline,
    star,
    symmetric,
    torus,
    tube,
)

from .anatomy import add_pair
from .faces import glare
from .mirrors import pane

PLATE = "silver"
SHOULDER = (0.95, 2.15, -0.1)
KITE = symmetric([(0, -1.1), (0.48, -0.65), (0.72, 0), (0.74, 0.72), (0.36, 0.8), (0, 1.0)])


def _on_neck(shape: Shape) -> Shape:
    return shape.rotate(x=-28).move(0, 2.42, 0.22)


def _helm() -> Shape:
    pot = lathe([(0.5, -0.1), (0.6, 0.05), (0.6, 0.65), (0.44, 0.92), (0, 1.04)], PLATE, segments=14).shade(
        0.2
    )
    slit = lathe([(0.62, 0.26), (0.62, 0.64)], "pupil", segments=8, arc=130)
    brow = tube([(0, 0.56, 0.67), (0.3, 0.67, 0.58), (0.56, 0.72, 0.3)], 0.065, "gold", 5).mirrored()
    jaw = lathe([(0.56, -0.1), (0.7, 0.2), (0.64, 0.28)], PLATE, segments=4, arc=150).flat().shade(0.15)
    vent = (
        patch([(-0.025, 0), (0.025, 0), (0.025, 0.18), (-0.025, 0.18)], "pupil")
        .rotate(x=24)
        .move(0, -0.03, 0.61)
    )
    crest = [(0, 0.9, 0.2), (0, 1.32, 0.1), (0, 1.48, -0.35), (0, 1.28, -0.85), (0, 0.9, -1.1)]
    plume = tube(crest, [0.1, 0.26, 0.3, 0.2, 0], "tongue", 8, smooth=2)
    side = plume.scale(0.8, about=crest[0]).rotate(z=-30, about=crest[0]).shade(-0.25).mirrored()
    return join(pot, slit, brow.shade(0.2), jaw, vent.ring(4, arc=42).rotate(y=-21), plume, side)


def _pauldron() -> Shape:
    lame = lathe([(0.56, 0), (0.48, 0.24), (0.26, 0.42), (0, 0.46)], PLATE, segments=10)
    edged = lame.shade(0.15) + torus(0.56, 0.055, "gold", segments=10, sides=4).shade(0.2)
    shard = faceted(lathe([(0.11, 0.3), (0.16, 0.6), (0, 1.05)], "ghost_blue", segments=4)).shade(0.3)
    shards = shard + shard.scale(0.8).rotate(x=-38) + shard.scale(0.75).rotate(z=-36)
    return join(edged, edged.scale(0.85).move(0.14, -0.2, 0), shards).rotate(z=-24).at(SHOULDER)


def _arm(hand: Point) -> Shape:
    return tube([SHOULDER, (1.25, 1.55, 0.05), hand], [0.2, 0.22, 0.27], "iron", 7) + ellipsoid(
        0.3, PLATE, hand, 8
    )


def _shield() -> Shape:
    rim = tube(in_space(KITE, 0.08), 0.1, "gold", 5, closed=True).shade(0.2)
    boss = extrude(star(0.26, 0.11, 4), 0.14, "tongue", (0, 0.98, 0.18), 0.03)
    return join(extrude(KITE, 0.14, PLATE), pane(KITE).move(z=0.09), rim, boss)


def _sword() -> Shape:
    blade = (
        lathe([(0.2, 0.3), (0.28, 1.7), (0, 2.25)], "ectoplasm", segments=4)
        .scale(1, 1, 0.35)
        .flat()
        .shade(0.4)
    )
    guard = tube(in_space(spline([(-0.5, 0.48), (-0.28, 0.3), (0.28, 0.3), (0.5, 0.48)], 2)), 0.09, "gold", 5)
    return join(blade, guard.shade(0.2), ellipsoid(0.14, "gold", (0, -0.38, 0), 6))


def _cape() -> Shape:
    def cloth(u: float, v: float) -> Point:
        across, fall = 2 * u - 1, 1 - v
        pleat = 0.16 * (round(u * 8) % 2) * fall
        return (
            across * (0.75 + 0.6 * fall),
            0.35 + 2 * v + pleat,
            -0.7 - fall**0.7 * (0.95 - 0.45 * across**2) + pleat,
        )

    return sheet(cloth, 8, 3, "velvet_purple").shade(0.2)


@model()
def mirror_knight(m: Model) -> None:
    m.occlusion = 0.6
    cuirass = lathe([(0.58, 1.15), (0.86, 1.7), (0.88, 2.1), (0.45, 2.45)], PLATE, segments=10).scale(
        1, 1, 0.82
    )
    tassets = lathe([(0.92, 0.7), (0.62, 1.25)], "velvet_purple", segments=16, flutes=0.12).scale(1, 1, 0.85)
    belt = torus(0.66, 0.1, "gold", (0, 1.22, 0), 10, 4).scale(1, 1, 0.85)
    m.add(cuirass.smooth(30), tassets.shade(0.2), belt, _on_neck(_helm()), _pauldron().mirrored())
    eye = glare(0.15, "tongue").move(0, 0.44, 0.635).rotate(y=22).mirrored()
    heart = faceted(lathe([(0.28, 0), (0.16, 0.16)], "tongue", segments=6)).rotate(x=80).move(0, 1.85, 0.68)
    m.part("Gem", (0, 2.4, 0), _on_neck(eye), heart.shade(0.3))
    shield = _shield().rotate(x=-36).rotate(y=14).move(1.0, 1.35, 1.12)
    m.part("ArmLeft", SHOULDER, _arm((1.05, 1.25, 0.65)), shield).wobbles(rotation=(-7, 0, 0))
    sword = _sword().rotate(x=-6, z=-16).move(1.35, 1.35, 0.6)
    right = (_arm((1.35, 1.35, 0.6)) + sword).flipped()
    m.part("ArmRight", (-SHOULDER[0], *SHOULDER[1:]), right).wobbles(rotation=(16, 0, 0))
    greave = lathe([(0.3, 0.15), (0.25, 0.5), (0.32, 1.0)], "iron", segments=8)
    sabaton = box((0.54, 0.34, 0.9), PLATE, (0, 0.17, 0.2), 0.12).taper(0.8)
    add_pair(m, "Leg", (0.42, 1.0, 0), (greave + sabaton).move(x=0.42), (24, 0, 0))
    m.part("Cape", (0, 2.3, -0.7), _cape()).wobbles(rotation=(0, 8, 0))
