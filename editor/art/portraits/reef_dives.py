"""Shell Shot's dives, each showing its creature or its idea."""

from models.kit import Shape, arc, ellipsoid, extrude, in_space, join, spiral, spline, torus, tube
from models.reef.oyster import PEARL, pearl_ball
from models.warband.forms import spike

from .reef_parts import angry_crab, burst, creature, gaping_oyster, shiny_pearl, trail
from .relics.parts import glowing, stem


def first_light() -> Shape:
    ray = spike((0, 0.95, 0), (0, 1.5, 0), 0.17, "yellow", 6).rotate(z=-90).ring(9, "z", 180)
    sun = glowing(ellipsoid((0.95, 0.95, 0.1), "ghost_amber", segments=28) + ray).move(0, 0.45, -2)
    return sun + (gaping_oyster(18) + pearl_ball(0.22, 20).at(PEARL)).rotate(x=30)


def conga() -> Shape:
    dancers = ((-0.3, 0.75, 0.7, 16), (0.3, 0.25, 0.85, -14), (-0.1, -0.45, 1.1, 8))
    return join(
        angry_crab().scale(size).rotate(z=lean).move(x, y, 1.5 * n)
        for n, (x, y, size, lean) in enumerate(dancers)
    )


def pinball() -> Shape:
    shot = trail([(1.3, 0), (0.65, 0.95)], 0.1) + trail([(0.65, 0.95), (1.15, 1.35)], 0.16)
    return join(
        creature("urchin", 28),
        join(shot, burst(0.3).move(0.62, 0.92), shiny_pearl(0.26).move(1.15, 1.35)).move(-0.1, 0, 2),
    )


def king_claw() -> Shape:
    return creature("king_claw", 34, 8)


def bloom() -> Shape:
    jelly = creature("jellyfish", 26)
    return join(
        jelly,
        jelly.scale(0.48).rotate(z=18).move(-0.5, 0.98, -2),
        jelly.scale(0.42).rotate(z=-18).move(0.55, 1.1, -2),
    )


def tide() -> Shape:
    crest = [(-1.1, -0.5), (-0.8, 0.1), (-0.4, 0.7), (0.2, 0.92), (0.72, 0.68), (0.8, 0.25)]
    hollow = [(0.8, 0.24), (0.45, 0.36), (0.15, 0.1), (0.3, -0.35), (1.1, -0.55)]
    wave = extrude([*spline(crest, 4), *spline(hollow, 4), (1.1, -0.85), (-1.1, -0.85)], 0.3, "blue", bevel=0)
    foam = [
        ellipsoid(0.1 + 0.012 * n, "china", (x, y, 0.2), 14) for n, (x, y) in enumerate(spline(crest[2:], 3))
    ]
    return join(
        wave.shade(0.1),
        foam,
        stem([(-0.8, -0.55), (-0.5, -0.05), (-0.15, 0.42)], [0.02, 0.08, 0.02], "ghost_blue").move(z=0.2),
        stem([(-0.35, -0.62), (-0.15, -0.3), (-0.1, 0)], [0.02, 0.07, 0.02], "ghost_blue").move(z=0.2),
        angry_crab().scale(0.55).rotate(z=-18).move(0.62, -0.62, 1),
    )


def shieldwall() -> Shape:
    knight = creature("knight", 24)
    return knight + knight.scale(0.7).move(0.62, 0.55, -2).mirrored()


def broadside() -> Shape:
    return creature("shrimp", 32, 48) + join(burst(0.26), burst(0.15, "ember").move(z=0.1)).move(
        0.62, -0.25, 2
    )


def powder() -> Shape:
    return creature("puffer", 24, -10) + burst(1.12, "red").move(0, 0.62, -2)


def captain_inkwell() -> Shape:
    return creature("captain_inkwell", 30)


def quicksand() -> Shape:
    ripples = join(torus(radius, 0.07, "pine", segments=28) for radius in (0.72, 0.9, 1.06))
    pit = (ellipsoid((1.05, 0.03, 1.05), "burlap", segments=24) + ripples.jitter(0.04)).rotate(x=48)
    return pit + creature("lurker", 46, -18).scale(1.1).move(0, 0.08, 0.5)


def maelstrom() -> Shape:
    def current(colour: str) -> Shape:
        return tube(in_space(spiral(0.12, 1.15, 0, 400, 40)), [0.05, 0.14, 0.17, 0.02], colour, 10)

    pool = extrude(arc(0.92, 0, 360, 28), 0.1, "velvet_blue", (0, 0, -0.3), 0)
    currents = join(
        current(colour).rotate(z=120 * n) for n, colour in enumerate(("ghost_blue", "blue", "china"))
    )
    return join(pool, currents, angry_crab().scale(0.55).rotate(z=35).move(0.62, 0.35, 1))


def lantern_queen() -> Shape:
    return creature("lantern_queen", 24, -24)


ICONS = [
    first_light,
    conga,
    pinball,
    king_claw,
    bloom,
    tide,
    shieldwall,
    broadside,
    powder,
    captain_inkwell,
    quicksand,
    maelstrom,
    lantern_queen,
]
