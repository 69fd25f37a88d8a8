"""What the player stands on below stairs."""

import math

from models.decor.flats import face_up, layer
from models.gear.missiles import barrel
from models.kit import Model, Point2, Shape, box, circle, join, model, sheet, spiral, spline, symmetric

PIVOT = (0.0, 0.26, 0.0)
PLANK_TOP = 0.335


def _shoe_print(colour: str, lift: float) -> Shape:
    """A right shoe, 0.33 long, that points along +Y."""
    sole = spline([(-0.035, -0.04), (0.04, -0.04), (0.062, 0.07), (0.0, 0.18), (-0.058, 0.09)], 2, True)
    return layer(sole, colour, lift) + layer(circle(0.044, 8, (0.003, -0.108)), colour, lift)


def _plank() -> Shape:
    boards = join(
        box((4.6 - 0.05 * (n % 2), 0.075, 0.294), colour, (0, PLANK_TOP - 0.0375, 0.303 * (n - 1))).sliced(
            4, "x"
        )
        for n, colour in enumerate(("oak", "walnut", "oak"))
    )
    strap = box((0.09, 0.087, 0.91), "iron", (2.19, PLANK_TOP - 0.0375, 0), 0.008)
    arrow = symmetric([(0.07, 0), (0.07, 0.3), (0.19, 0.3), (0, 0.55)])
    ticks = join(
        layer([(x - 0.014, y), (x + 0.014, y), (x + 0.014, 0.43), (x - 0.014, 0.43)], "cream", 0.004)
        for n in range(1, 10)
        for x, y in [(0.14 * n, 0.27 if n % 3 == 0 else 0.35)]
    )
    half = join(
        layer(circle(0.36, 16, (1.74, 0)), "dark_wood", 0.003),
        _shoe_print("paper", 0.007)
        .scale(1.25, 1.25, 1)
        .rotate(z=-10)
        .move(x=0.13)
        .mirrored()
        .move(1.74, -0.02),
        layer(arrow, "yellow", 0.004).rotate(z=-90).move(x=0.65),
        ticks.mirrored("y"),
        layer(circle(0.022, 6, (2.19, -0.3)), "brass", 0.009).row(3, (0, 0.3, 0)),
    )
    middle = layer([(0, -0.42), (0.13, 0), (0, 0.42), (-0.13, 0)], "cream", 0.004)
    return boards + strap.mirrored() + face_up(half.mirrored() + middle).move(y=PLANK_TOP).shade(0.2)


@model("Barrel Plank")
def seesaw(m: Model) -> None:
    m.occlusion = 0.3
    keg = barrel(0.3, 1.5).rotate(y=90).move(y=-0.03)
    m.add(keg.warp(lambda x, y, z: (x, max(y, -0.01), z)))
    m.part("Plank", PIVOT, _plank())


def _smear(path: list[Point2], width: float, colour: str, lift: float) -> Shape:
    """A stroke that thins to nothing at both ends."""

    def ribbon(u: float, v: float) -> tuple[float, float, float]:
        n = round(u * (len(path) - 1))
        (x, y), before, after = path[n], path[max(n - 1, 0)], path[min(n + 1, len(path) - 1)]
        side = (2 * v - 1) * width * math.sin(math.pi * u) / math.dist(before, after)
        return x - (after[1] - before[1]) * side, y + (after[0] - before[0]) * side, lift

    return sheet(ribbon, len(path) - 1, 1, colour, two_sided=False)


@model()
def wet_footprints(m: Model) -> None:
    """Six bars of a waltz: a long step, a step to the side and a close, with the mop on her arm."""
    m.occlusion = 0
    shine = layer(circle(0.012, 6, (-0.012, 0.085), 0.04), "eye_white", 0.022)
    right = (_shoe_print("ghost_blue", 0.017) + shine).scale(0.85, 0.85, 1)
    steps = join(
        right.flipped().rotate(z=12).move(1.14, 0),
        right.rotate(z=-14).move(1.39, 0).rotate(z=15),
        right.flipped().rotate(z=22).move(1.22, 0).rotate(z=24),
    )
    swirl = join(
        _smear(spiral(0.02 + 0.04 * n, 0.13 + 0.05 * n, 40 * n, 330 + 10 * n, 14), 0.014, "sky", 0.012)
        for n in range(3)
    )
    trail = join(_smear(spiral(r, r + 0.2, -12, 36, 8), 0.016, "sky", 0.009) for r in (0.8, 0.87))
    drops = join(
        layer(circle(size, 6, (reach, 0)), "ghost_blue", 0.015).rotate(z=angle)
        for reach, angle, size in ((1.47, 2, 0.028), (1.38, -3, 0.018), (1.47, 30, 0.02), (0.98, 10, 0.022))
    )
    bar = steps + swirl.move(x=1.27).rotate(z=43) + trail + drops
    m.add(face_up(bar.ring(6, "z")).material("glowing_palette").shade(-0.25))
