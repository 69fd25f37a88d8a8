"""What PathLight's runner finds in the dark."""

from models.dungeon.wayside import gold_piece
from models.kit import (
    Shape,
    arc,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    spline,
    star,
    torus,
    tube,
)

from .magic import faceted
from .parts import HEART, blade, flame, gem, glint, glowing, grip, pillow, sparkle, stem

PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, 1), (-1, 1), (1, -1)],
    5: [(-1, -1), (1, 1), (-1, 1), (1, -1), (0, 0)],
}


def coin() -> Shape:
    return gold_piece(32).rotate(y=-22, z=8) + sparkle(0.32, 0.34, 0.17, "eye_white")


def phoenix_feather() -> Shape:
    barbs = join(
        stem([(0, y), (reach * 0.75, y + 0.16), (reach, y + 0.42)], [0.05, 0.085, 0.06, 0], colour).move(
            z=-y / 5
        )
        for y, reach, colour in (
            (0, 0.2, "yellow"),
            (0.15, 0.28, "orange"),
            (0.32, 0.3, "ember"),
            (0.5, 0.25, "red"),
            (0.66, 0.15, "red"),
        )
    )
    tip = stem([(0, 0.6), (0, 0.95), (0, 1.3)], [0.06, 0.1, 0], "ember").move(z=-0.1)
    quill = tube([(0, y / 10, 0.1) for y in range(-3, 10)], [0.025, 0.035, 0.008], "cream")
    plume = glowing((barbs.mirrored() + tip).shade(-0.25)) + quill
    return plume.bend(24, "x").rotate(z=-28) + sparkle(0.02, 0.85, 0.13)


def long_wick() -> Shape:
    dish = lathe([(0.2, 0), (0.4, 0.08), (0.42, 0.13), (0.2, 0.08)], "gold", segments=24)
    drips = join(
        ellipsoid((0.055, length, 0.05), "eye_white", (0, 0.52 - length, 0.19)).rotate(y=turn)
        for turn, length in ((-40, 0.1), (0, 0.16), (45, 0.08))
    )
    wick = stem(
        [(0, 0.5), (0, 0.62), (0.15, 0.74), (0.04, 0.83), (-0.08, 0.74), (0.04, 0.7), (0.1, 0.98)],
        [0.026],
        "burlap",
    )
    candle = join(
        dish,
        torus(0.12, 0.035, "gold", segments=16).rotate(x=90).move(0.48, 0.2),
        cylinder(0.2, 0.46, "cream", (0, 0.06, 0), segments=20, bevel=0.03),
        drips,
    )
    return join(candle.rotate(x=16), wick, flame().scale(0.52).move(0.1, 0.9, 0.1))


def aegis() -> Shape:
    return join(
        ellipsoid((0.5, 0.5, 0.12), "teal", segments=28),
        torus(0.5, 0.06, "gold", segments=32).rotate(x=90),
        ellipsoid(0.035, "china", (0, 0.5, 0.055)).ring(12, "z"),
        faceted(star(0.42, 0.19, 8), 0.16, "gold").move(z=0.1).shade(0.2),
        gem(0.12, "china").move(z=0.22),
    ).rotate(x=-6, y=-20)


def sun_lance() -> Shape:
    sun = extrude(star(0.36, 0.22, 10), 0.04, "orange", bevel=0) + ellipsoid(
        (0.19, 0.19, 0.12), "yellow", segments=20
    )
    return join(
        cylinder(0.05, 0.85, "gold", (0, -0.85, 0)),
        grip(0.28, 0.06, "velvet_red").move(y=-0.72),
        ellipsoid(0.08, "gold", (0, -0.86, 0)),
        glowing(blade([(0.07, 0.1), (0.17, 0.42), (0, 1.0)], "flame").shade(-0.2) + sun.move(z=0.06)),
    ).rotate(z=-45)


def lantern() -> Shape:
    glass = extrude([(-0.24, 0.1), (0.24, 0.1), (0.32, 0.7), (-0.32, 0.7)], 0.02, "lamp_shade", bevel=0)
    bar = tube([(0.26, 0.08, 0.05), (0.34, 0.72, 0.05)], 0.04, "brass")
    roof = lathe([(0.42, 0.68), (0.42, 0.74), (0.16, 0.92), (0.1, 1.0)], "iron", segments=8).flat().shade(0.3)
    return join(
        glowing(glass.shade(0.5)),
        flame().scale(0.5).move(0, 0.14, 0.1),
        bar.mirrored(),
        roof,
        cylinder(0.37, 0.13, "brass", top=0.3, segments=8).flat(),
        torus(0.13, 0.035, "brass", segments=16).rotate(x=90).move(y=1.1),
    ).rotate(z=-10)


def midas_ring() -> Shape:
    band = lathe(
        [(0.3, -0.09), (0.38, -0.08), (0.41, 0), (0.38, 0.08), (0.3, 0.09), (0.3, -0.09)], "gold", segments=32
    )
    stone = lathe([(0.08, 0.4), (0.29, 0.6), (0.17, 0.75)], "yellow", segments=8).flat()
    claws = (
        tube([(0, 0.38, 0.1), (0, 0.52, 0.27), (0, 0.66, 0.25)], [0.05, 0.035], "copper").ring(4).rotate(y=45)
    )
    ring = join(band.rotate(x=90), glowing(stone.shade(-0.35)), claws).rotate(x=16, y=-26).rotate(z=-20)
    return ring + sparkle(-0.22, 0.62, 0.17, "eye_white") + sparkle(0.54, 0.18, 0.11)


def _die(colour: str, ink: str, numbers: tuple[int, int, int]) -> Shape:
    front, top, side = (
        join(ellipsoid((0.058, 0.058, 0.014), ink, (x * 0.135, y * 0.135, 0.28)) for x, y in PIPS[number])
        for number in numbers
    )
    return join(box((0.56, 0.56, 0.56), colour, bevel=0.055), front, top.rotate(x=-90), side.rotate(y=90))


def wager() -> Shape:
    near = _die("white", "pupil", (5, 1, 3)).rotate(y=-28).rotate(x=24, z=12).move(-0.2, -0.18, 0.4)
    return near + _die("red", "eye_white", (4, 2, 1)).rotate(y=-38).rotate(x=30, z=-20).move(0.26, 0.24, -0.4)


def salve() -> Shape:
    jar = lathe(spline([(0.3, 0), (0.44, 0.16), (0.44, 0.44), (0.32, 0.6)]), "verdigris", segments=24)
    cloth = lathe(
        [(0.44, 0.52), (0.33, 0.64), (0.38, 0.74), (0.2, 0.8), (0, 0.81)], "linen", segments=24, flutes=0.07
    )
    label = extrude(circle(0.21, 20), 0.03, "paper") + pillow(HEART, 0.16, "red").scale(0.3).move(z=0.03)
    bow = tube(in_space(arc(0.07, 0, 360, 10, (0.08, 0))), 0.02, "leather").mirrored().move(0, 0.65, 0.38)
    pot = join(
        jar, cloth.smooth(), torus(0.34, 0.028, "leather", (0, 0.64, 0), 24), bow, label.move(0, 0.28, 0.46)
    )
    return pot.rotate(x=14, z=-6) + glint(-0.3, 0.3, 0.55, 0.07)


ICONS = [coin, phoenix_feather, long_wick, aegis, sun_lance, lantern, midas_ring, wager, salve]
