"""What fell off the ship, standing in the playfield."""

import random

from models.kit import (
    Model,
    Shape,
    arc,
    box,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    torus,
    tube,
)

from .corals import barnacles, bubbles, starfish
from .obstacles import add_obstacle, plinth
from .stone import planted


def coin(radius: float = 0.14) -> Shape:
    return lathe([(radius, 0), (radius * 0.85, 0.04), (0, 0.045)], "gold", segments=7).smooth().shade(0.25)


def barrel() -> Shape:
    """Stands on the origin, 1 m tall."""
    staves = lathe(
        [(0.34, 0), (0.43, 0.3), (0.43, 0.7), (0.34, 1), (0.29, 1), (0.28, 0.93)], "oak", segments=10
    )
    hoops = [
        lathe([(0.42, y - 0.05), (0.45, y), (0.42, y + 0.05)], "iron", segments=10) for y in (0.24, 0.76)
    ]
    return join(staves, hoops).smooth(75)


@model()
def anchor(m: Model) -> None:
    fluke = (
        extrude([(-0.24, 0), (0.24, 0), (0, 0.5)], 0.16, "silver", bevel=0.04).rotate(z=-8).move(0.8, 0.55)
    )
    iron = join(
        tube([(0, 0, 0), (0, 1.75, 0)], [0.15, 0.11], "silver", 6),
        tube(in_space(arc(0.82, 190, 350, 6, (0, 0.8))), [0.1, 0.16, 0.1], "silver", 6),
        fluke.mirrored(),
        torus(0.22, 0.07, "brass", segments=9, sides=4).rotate(x=90).move(y=1.92),
        box((1.2, 0.2, 0.24), "oak", (0, 1.45, 0), 0.05),
    ).smooth()
    base = planted(
        plinth(2.3, 0.42, 61), (barnacles(0.5), -0.7, -0.45), (bubbles(0.6, "lamp_green", 4), 0.75, 0.45)
    )
    add_obstacle(m, 2.2, base, iron.scale(0.92).rotate(x=-68).rotate(y=-22).move(-0.3, 0.5, 0.8))


@model()
def treasure_chest(m: Model) -> None:
    def vault(radius: float, width: float, colour: str) -> Shape:
        return (
            extrude(arc(radius, 0, 180, 5), width, colour, bevel=0.02)
            .rotate(y=90)
            .scale(1, 0.7, 1)
            .smooth(60)
        )

    lining = box((1.2, 0.03, 0.72), "dark_wood", bevel=0)
    lid = join(vault(0.45, 1.4, "walnut"), vault(0.49, 0.16, "brass").move(0.63).mirrored(), lining)
    chance = random.Random(3)
    coins = [
        coin().crooked(30, n).move(chance.uniform(-0.45, 0.45), 0.72, chance.uniform(-0.2, 0.25))
        for n in range(6)
    ]
    chest = join(
        box((1.4, 0.6, 0.9), "walnut", (0, 0.3, 0), 0.05).smooth(),
        box((0.17, 0.64, 0.97), "brass", (0.63, 0.31, 0), 0.03).smooth().mirrored(),
        box((0.26, 0.3, 0.08), "gold", (0, 0.42, 0.47), 0.03).smooth(),
        ellipsoid((0.6, 0.18, 0.4), "flame", (0, 0.58, 0), 8),
        coins,
        ellipsoid(0.13, "lamp_green", (0.25, 0.8, 0.1), 4).flat(),
        lid.move(z=0.45).rotate(x=-132).move(0, 0.6, -0.45),
    )
    spilt = [(coin(), x, z) for x, z in ((-0.3, 0.85), (0.05, 0.92), (0.45, 0.8))]
    add_obstacle(m, 2.3, planted(plinth(2.4, 0.2, 64), *spilt), chest.rotate(z=4).move(0, 0.12, 0.15))
    m.light((0, 1.4, 0.4), "#ffc95e", 4.0, 0.8)


@model("Ship's Wheel")
def ships_wheel(m: Model) -> None:
    spoke = (
        lathe([(0.05, 0.1), (0.05, 0.78), (0.09, 0.98), (0, 1.08)], "pine", segments=5).smooth().rotate(x=90)
    )
    hub = lathe([(0.22, -0.05), (0.2, 0.12), (0, 0.17)], "gold", segments=8).smooth()
    wheel = join(
        torus(0.66, 0.11, "oak", segments=16, sides=5),
        spoke.ring(8),
        hub,
        starfish(0.5, "rose").move(0.45, 0.08, 0.45),
    )
    add_obstacle(m, 1.9, plinth(1.9, 0.45, 67, "teal"), wheel.scale(0.95).rotate(x=22, z=-8).move(y=0.72))


@model()
def cannon(m: Model) -> None:
    bore = [
        (0, -0.95),
        (0.12, -0.88),
        (0.08, -0.76),
        (0.32, -0.62),
        (0.33, -0.3),
        (0.22, 0.7),
        (0.29, 0.75),
        (0.29, 0.9),
        (0.18, 0.9),
    ]
    gun = join(
        lathe(bore, "brass", segments=9).smooth(70),
        cylinder(0.19, 0.02, "pupil", (0, 0.9, 0), segments=9),
        torus(0.3, 0.05, "verdigris", (0, -0.1, 0), 9, 3),
    )
    wheel = (
        cylinder(0.32, 0.14, "oak", segments=8, bevel=0.04) + cylinder(0.1, 0.2, "iron", segments=5)
    ).rotate(z=-90)
    carriage = (
        box((0.75, 0.35, 1.1), "walnut", (0, 0.42, -0.1), 0.05).smooth()
        + wheel.move(0.38, 0.5, 0.15).mirrored()
    )
    shot = [(ellipsoid(0.17, "iron", (0, 0.18, 0), 6), x, z) for x, z in ((-0.55, 0.6), (-0.22, 0.8))]
    add_obstacle(
        m, 2.2, planted(plinth(2.3, 0.22, 70), *shot), (gun.rotate(x=72).move(y=0.82) + carriage).rotate(y=58)
    )
