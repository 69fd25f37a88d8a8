"""Shell Shot's charms, each showing what it does to a pearl."""

from models.kit import (
    Shape,
    arc,
    box,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    spiral,
    torus,
    tube,
)
from models.reef.eyes import cross_eye, wide_eye
from models.reef.hide import stuck
from models.reef.oyster import shut_shell
from models.warband.forms import crystal, spike

from .reef_parts import angry_crab, arrow, burst, gaping_oyster, shiny_pearl, trail
from .relics.magic import faceted
from .relics.parts import glint, glowing, leaf, sparkle, stem
from .relics.storms import BOLT


def rebound() -> Shape:
    wall = box((0.5, 0.66, 0.5), "stone", (0.92, -0.75, -0.5), 0.12).row(3, (0, 0.66, 0)).jitter(0.06)
    return join(
        wall,
        burst(0.5).move(0.58, -0.1, 0.4),
        trail([(-0.95, -0.95), (0.55, -0.1)], 0.15),
        trail([(0.55, -0.1), (-0.5, 0.6)], 0.28),
        shiny_pearl(0.46).move(-0.55, 0.64),
    )


def shatter() -> Shape:
    splinter = faceted([(0, -0.22), (0.17, 0), (0, 0.36), (-0.14, 0.06)], 0.14, "china").move(y=0.85)
    chip = trail([(0, 0.1), (0, 0.85)], 0.2) + shiny_pearl(0.33).move(y=0.9)
    return join(
        burst(0.66), splinter.rotate(z=60).ring(3, "z"), chip.ring(3, "z"), burst(0.34, "orange").move(z=0.2)
    )


def twins() -> Shape:
    shot = trail([(0, -1.3), (0, 0.3)], 0.32) + shiny_pearl(0.46).move(y=0.4)
    return (shot.move(-0.5) + shot.move(0.5)).rotate(z=-35)


def stern() -> Shape:
    shot = arrow([(0.3, 0), (1.25, 0)], 0.15) + shiny_pearl(0.3).move(0.92, 0, 1)
    oyster = gaping_oyster(15).rotate(x=42).scale(0.72).move(y=-0.25)
    return join(oyster, shot.rotate(z=45), shot.rotate(z=225))


def seeker() -> Shape:
    tick = tube([(0, 0.52, 0), (0, 0.92, 0)], 0.07, "yellow", 8)
    sight = torus(0.72, 0.07, "yellow", segments=28, sides=8).rotate(x=90) + tick.ring(4, "z")
    return join(
        (sight + angry_crab().move(y=-0.36).scale(0.68)).move(0.45, 0.5),
        trail([(0.9, -0.85), (0.1, -1.0), (-0.6, -0.8), (-0.72, -0.25)], 0.24),
        wide_eye(0.44, (0.4, 0.3, 1)).move(-0.68, -0.2, 0.5),
    )


def boomerang() -> Shape:
    path = [(-0.9, -0.72), (-0.3, -0.72), *arc(0.68, -70, 70, 4, (0.25, -0.04)), (0.1, 0.64), (-0.5, 0.64)]
    return (arrow(path, 0.19, "ghost_mint") + shiny_pearl(0.44).move(0.85, -0.05)).rotate(z=20)


def depth_charge() -> Shape:
    hoop = torus(0.45, 0.06, "yellow", segments=20)
    drum = join(
        cylinder(0.45, 1.05, "teal", segments=20, bevel=0.06),
        hoop.move(y=0.18).row(2, (0, 0.68, 0)),
        cylinder(0.14, 0.16, "red", (0, 1.05, 0), bevel=0.04),
        shiny_pearl(0.22).move(0, 0.52, 0.36),
    )
    blast = burst(1.2, "ember").move(z=-1.2) + burst(0.95).rotate(z=20).move(z=-1)
    return blast + drum.move(y=-0.55).rotate(x=22, z=-22)


def eel_spark() -> Shape:
    body = [(0.85, -0.75), (0.2, -0.95), (-0.65, -0.7), (-0.7, -0.1), (-0.4, 0.3), (-0.5, 0.72)]
    head = join(
        ellipsoid((0.42, 0.28, 0.28), "leaf", segments=16),
        cross_eye(0.15, "dark_leaf", 16).flipped().rotate(x=30).move(0.02, 0.14, 0.22),
        tube([(0.05, -0.06, 0.28), (0.25, -0.1, 0.21), (0.42, -0.04, 0.06)], 0.03, "mouth", 6, 3),
    )
    return join(
        stem(body, [0.03, 0.2, 0.24, 0.22], "leaf"),
        stem(body, [0.02, 0.07, 0.07, 0.04], "yellow").move(z=0.19),
        head.move(-0.35, 0.78, 0.15),
        glowing(extrude(BOLT, 0.1, "yellow", bevel=0.02)).scale(1.4).move(0.45, 0.2, 0.5),
    )


def frost() -> Shape:
    twig = crystal((0, 0.68, 0), (0.3, 0.95, 0), 0.08).mirrored()
    arm = crystal((0, 0.2, 0), (0, 1.2, 0), 0.15) + twig
    short = crystal((0, 0.2, 0), (0, 0.75, 0), 0.13, "blue").rotate(z=30)
    return (arm + short).ring(6, "z").shade(0.15) + shiny_pearl(0.45).move(z=0.2)


def snowball() -> Shape:
    return join(
        trail([(-1.25, -1.0), (0.35, 0.35)], 0.5, "sky").move(z=-0.5),
        shiny_pearl(0.17).move(-1.1, -0.88),
        shiny_pearl(0.33).move(-0.66, -0.52),
        shiny_pearl(0.75).move(0.3, 0.3),
    )


def seed() -> Shape:
    horn = cylinder(0.08, 0.2, "iron", segments=8) + ellipsoid(0.11, "ember", (0, 0.23, 0))
    return join(
        ellipsoid((1.0, 0.3, 0.5), "pine", (0, -0.55, 0), 20).jitter(0.05),
        shiny_pearl(0.58),
        join(horn.move(y=0.54).rotate(z=angle) for angle in (-88, -46, 46, 88)),
        stem([(0, 0.5), (0.03, 0.7), (0, 0.85)], [0.06], "leaf"),
        leaf(0.6, 0.2, "leaf").rotate(z=-58).move(y=0.8).mirrored(),
    )


def moon() -> Shape:
    orbit = torus(1.2, 0.055, "yellow", segments=40, sides=8).rotate(x=32, z=28)
    oyster = gaping_oyster(15).rotate(x=36).scale(0.85).move(y=-0.25)
    return join(oyster, orbit, shiny_pearl(0.36).move(0.92, 0.72, 1), sparkle(-0.75, 0.75, 0.26))


def undertow() -> Shape:
    pull = arrow([(-0.62, 1.15), (-0.12, 1.1), (0.14, 0.82)], 0.115, "sky")
    swirl = tube(in_space(spiral(0.4, 0.95, 0, 130), -1.5), [0.14, 0.02], "blue", 8)
    return (pull + swirl).ring(4, "z") + shiny_pearl(0.46)


def encore() -> Shape:
    turn = arrow(arc(0.92, 20, 150, 6), 0.14, "lamp_green")
    notes = join(
        shiny_pearl(0.24).move(-0.3, -0.3),
        shiny_pearl(0.24).move(0.26, -0.2),
        tube([(-0.11, -0.3, 0), (-0.11, 0.42, 0), (0.45, 0.54, 0), (0.45, -0.2, 0)], 0.06, "yellow", 8).move(
            z=-0.2
        ),
    )
    return turn.ring(2, "z") + notes


def ripening() -> Shape:
    ray = spike((0, 0.6, 0), (0, 1.12, 0), 0.12, "yellow", 6).rotate(z=-80).ring(7, "z", 160)
    cradle = shut_shell().rotate(y=180).rotate(x=80).scale(0.95, 0.55, 0.5).move(0, -0.55, 0.9)
    golden = ellipsoid(0.6, "ghost_amber", segments=32).shade(0.1) + glint(-0.24, 0.26, 0.5, 0.15)
    return join(glowing(ray), golden, cradle)


def cannonball() -> Shape:
    ball = ellipsoid(0.7, "iron", segments=32) + glint(-0.26, 0.3, 0.6, 0.17)
    return join(
        trail([(-1.25, -1.25), (0, 0)], 0.62, "ember").move(z=-1),
        trail([(-1.05, -1.05), (0, 0)], 0.45, "flame"),
        trail([(-1.15, -0.35), (-0.4, 0.35)], 0.16, "orange"),
        trail([(-0.35, -1.15), (0.35, -0.4)], 0.16, "orange"),
        ball,
    )


def carapace() -> Shape:
    radii = (0.85, 0.5, 1.0)
    plate = lathe([(0.27, -0.06), (0.25, 0.05), (0.16, 0.11), (0, 0.12)], "verdigris", segments=6).flat()
    armour = join(
        ellipsoid(radii, "dark_leaf", segments=24),
        torus(1, 0.1, "yellow", segments=28, sides=8).scale(radii[0], 1, radii[2]),
        plate.scale(1.15).move(y=0.5),
        join(stuck(plate.scale(1.1), radii, 52, 30 + 60 * n) for n in range(6)),
        join(stuck(spike((0, 0, 0), (0, 0.34, 0), 0.13, "cream", 8), radii, 0, 45 * n) for n in range(8)),
    )
    return armour.rotate(x=78)


ICONS = [
    rebound,
    shatter,
    twins,
    stern,
    seeker,
    boomerang,
    depth_charge,
    eel_spark,
    frost,
    snowball,
    seed,
    moon,
    undertow,
    encore,
    ripening,
    cannonball,
    carapace,
]
