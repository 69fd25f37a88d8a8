"""The scullery, the larder and the cellar."""

import random

from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    board,
    box,
    circle,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    sheet,
    torus,
    tube,
)

from .joinery import panel
from .tableware import bottle, candle, fruit, goblet, jar, plate, spill, teacup, toadstools


def _tap(colour: str) -> Shape:
    """Comes out of a wall at the origin."""
    spout = tube([(0, 0, 0), (0, 0.02, 0.14), (0, -0.02, 0.22), (0, -0.11, 0.24)], 0.035, colour, smooth=2)
    key = cylinder(0.016, 0.1, colour, (0, 0.03, 0.12), segments=5) + box(
        (0.15, 0.035, 0.035), colour, (0, 0.14, 0.12)
    )
    return spout + key


@model()
def sink(m: Model) -> None:
    m.add(box((1.42, 0.66, 0.62), "teal", (0, 0.33, 0), 0.025))
    m.add(panel(0.6, 0.5, "teal", (0.33, 0.33, 0.31), (-0.2, 0.1, 0)).mirrored())
    rim = box((0.92, 0.3, 0.08), "china", (0, 0.8, 0.31), 0.03).mirrored("z")
    rim += box((0.08, 0.3, 0.66), "china", (0.42, 0.8, 0), 0.03).mirrored()
    m.add((rim + box((0.8, 0.02, 0.58), "lime", (0, 0.87, 0), 0)).move(-0.29))
    m.add(
        board((0.17, 0.66, -0.32), (0.72, 0.86, 0.31), "teal"),
        board((0.16, 0.86, -0.35), (0.76, 0.93, 0.35), "pine"),
    )
    m.snug_collider()
    pipe = tube([(0, 0.9, -0.3), (0, 1.3, -0.3), (0.02, 1.4, -0.3)], 0.045, "copper")
    m.add((pipe + _tap("brass").scale(1.3).move(0, 1.3, -0.3)).move(-0.3))
    m.add(
        *(plate(0.18).crooked(7, n).move(0.47 + 0.008 * n * (3 - n / 2), 0.94 + 0.045 * n) for n in range(8))
    )
    m.add(teacup().rotate(z=12).move(0.44, 1.28), plate(0.2).rotate(x=55, y=25).move(-0.5, 0.95, -0.05))
    suds = [(-0.15, 0.15, 0.08), (-0.05, 0.06, 0.06), (-0.24, 0.21, 0.05), (-0.55, 0.18, 0.06)]
    m.add(*(ellipsoid(radius, "white", (x, 0.9, z), 7).shade(0.3) for x, z, radius in suds))
    m.add(
        sheet(
            lambda u, v: (0.35 + u * 0.25, 0.58 + v * 0.36, 0.375 - 0.02 * v + 0.012 * (u * 4 % 2)),
            4,
            2,
            "red",
        )
    )


def _sack(seed: int, tied: bool = True) -> Shape:
    stripe = [(0.32, 0.25), (0.31, 0.34)]
    body = [(0.2, 0), (0.3, 0.08), *stripe, (0.27, 0.47)]
    neck = [(0.16, 0.6), (0.06, 0.66), (0.08, 0.71), (0.15, 0.8), (0.03, 0.74)]
    rolled = [(0.31, 0.49), (0.31, 0.56), (0.24, 0.56), (0.2, 0.48)]
    sack = lathe(body + (neck if tied else rolled), "burlap", segments=12, flutes=0.06).smooth(75)
    if tied:
        sack += torus(0.068, 0.02, "red", (0, 0.665, 0), 8, 4)
    sack += lathe([(radius + 0.008, y) for radius, y in stripe], "velvet_blue", flutes=0.06)
    return sack.jitter(0.04, seed)


@model()
def sacks(m: Model) -> None:
    potatoes = join(fruit("oak", (0.13, 0.49, 0), 0.075).ring(5), fruit("oak", (0, 0.55, 0), 0.08)).jitter(
        0.02, 1, 9
    )
    m.add(_sack(1).scale(1.05, 1.2, 1).lean(0.1).move(-0.27, 0, -0.1))
    m.add((_sack(2, tied=False) + potatoes).scale(0.9).move(0.3, 0, -0.08))
    m.add(_sack(3).scale(0.66).lean(-0.05, -0.06).move(0.0, 0, 0.24).shade(0.12))
    m.snug_collider(inset=0.02)
    m.add(fruit("oak", (0.36, 0, 0.3)), spill(0.2, "white", 2).move(-0.3, 0, 0.28))


def _crate(size: float, colour: str) -> Shape:
    half = size / 2
    slats = (
        box((size - 0.06, size / 3 - 0.018, 0.03), colour, (0, size * (n + 0.5) / 3, half - 0.035), 0).shade(
            0.07 * n - 0.1
        )
        for n in range(3)
    )
    side = join(
        slats,
        box((0.09, size, 0.09), colour, (half - 0.045, half, half - 0.045)),
        box((size - 0.16, 0.08, 0.04), colour, (0, 0.045, half - 0.02), 0).row(2, (0, size - 0.09, 0)),
        box((size * 1.1, 0.08, 0.03), colour, bevel=0).rotate(z=45).move(0, half, half - 0.022).shade(0.15),
    )
    return side.ring(4) + box((size - 0.09, size - 0.02, size - 0.09), colour, (0, half, 0), 0).shade(-0.25)


@model()
def crates(m: Model) -> None:
    m.add(_crate(0.74, "oak").move(-0.33), _crate(0.6, "pine").rotate(y=-9).move(0.39, 0, 0.02))
    m.add(_crate(0.54, "driftwood").rotate(y=17).move(-0.3, 0.73))
    m.snug_collider()
    m.add(
        jar("red").move(0.3, 0.59, 0.12),
        jar("lime", 0.28).move(0.48, 0.59, -0.06),
        toadstools(0.2).move(-0.4, 1.25, 0.05),
    )


@model()
def wine_rack(m: Model) -> None:
    chance = random.Random(4)
    rack = box((0.09, 1.95, 0.48), "walnut", (-0.86, 0.975, 0)).row(3, (0.86, 0, 0))
    rack += box((1.72, 1.9, 0.02), "dark_wood", (0, 0.95, -0.22), 0) + box(
        (1.9, 0.1, 0.54), "walnut", (0, 1.98, 0.02), 0.03
    )
    for level in range(6):
        y = 0.1 + 0.31 * level
        rack += box((1.7, 0.06, 0.44), "oak", (0, y, 0)).crooked(0.8, level)
        for x in (-0.7, -0.52, -0.34, -0.16, 0.16, 0.34, 0.52, 0.7):
            if chance.random() < 0.72:
                glass = chance.choice(("bottle_green", "bottle_green", "plum", "orange"))
                lying = lathe([(0.078, 0), (0.078, 0.25), (0.028, 0.33)], glass, segments=6)
                lying += cylinder(0.032, 0.12, chance.choice(("red", "gold")), (0, 0.32, 0), segments=4)
                rack += lying.smooth().rotate(x=84).move(x, y + 0.1, chance.uniform(-0.2, -0.14)).shade(0.3)
    m.add(rack.lean(0.03))
    m.snug_collider()
    m.add(
        bottle("plum", 0.45, 0.13).move(-0.5, 2.03),
        bottle().move(-0.2, 2.03, 0.08),
        jar("terracotta", 0.3).move(0.6, 2.03),
    )


@model()
def tun(m: Model) -> None:
    def girth(y: float) -> float:
        return 0.8 - 0.26 * y * y

    heights = (-0.7, -0.35, 0, 0.35, 0.7)
    stave = [(0.6, -0.7), *((girth(y), y) for y in heights), (0.6, 0.7), (0.6, -0.7)]
    cask = join(
        lathe(stave, "oak", segments=1, arc=21.5).rotate(y=22.5 * n).shade(0.08 * (n % 3) - 0.08)
        for n in range(16)
    )
    for y in (-0.58, -0.25, 0.25, 0.58):
        cask += lathe([(girth(h) + 0.012, h) for h in (y - 0.045, y + 0.045)], "iron", segments=16).rotate(
            y=11.25
        )
    cask += cylinder(0.64, 1.26, "walnut", (0, -0.63, 0), segments=16)
    seams = (
        box((0.014, 2 * (0.37 - x * x) ** 0.5, 0.01), "dark_wood", (x, 0, 0.632), 0)
        for x in (-0.36, -0.12, 0.12, 0.36)
    )
    bunch = ((-0.09, 0.2), (0, 0.21), (0.09, 0.2), (-0.045, 0.12), (0.045, 0.12), (0, 0.04))
    badge = join(
        extrude(circle(0.24, 12), 0.03, "cream", (0, 0.16, 0.64)).shade(0.2),
        tube(in_space(circle(0.24, 12, (0, 0.16)), 0.65), 0.02, "brass", 4, closed=True),
        (ellipsoid(0.052, "velvet_purple", (x, y, 0.66), 6).shade(0.2) for x, y in bunch),
        ellipsoid((0.08, 0.035, 0.02), "leaf", (0.04, 0.29, 0.665), 6),
    )
    m.add(join(cask.rotate(x=90), seams, badge, _tap("brass").move(0, -0.33, 0.62)).move(y=1.0))
    cradle = [(-0.78, 0), (0.78, 0), *arc(0.72, -35, -145, 6, (0, 1.0))]
    m.add(extrude(cradle, 0.16, "dark_wood", (0, 0, 0.42), 0.02).mirrored("z"))
    m.collider((0, 0.9, 0.03), (1.6, 1.8, 1.46))
    m.light((0, 1.9, 1.3), "#ff9838", radius=4.5, intensity=1.7)
    m.add(
        spill(0.3, "plum", 3).move(0.05, 0, 0.8),
        candle(0.16, 0.04).move(0.05, 1.76, 0.4),
        candle(0.09).move(-0.06, 1.76, 0.46),
    )


@model()
def bottles(m: Model) -> None:
    standing: list[tuple[Shape, Point]] = [
        (bottle(), (-0.12, 0, -0.1)),
        (bottle("plum", 0.42, 0.1), (0.1, 0, -0.15)),
        (bottle("orange", 0.28), (-0.24, 0, 0.04)),
        (goblet("silver"), (0.28, 0, 0)),
    ]
    m.add(*(shape.at(point) for shape, point in standing), spill(0.18, "plum", 5).move(0.26, 0, 0.28))
    m.add(bottle().rotate(z=-92).rotate(y=-25).move(-0.15, 0.06, 0.12))
