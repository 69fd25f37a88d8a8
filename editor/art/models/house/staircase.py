"""A roped-off staircase. It narrows and steepens like stage scenery, to seem deeper than it is."""

from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    arch,
    board,
    box,
    cylinder,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    sweep,
    torus,
    tube,
)

from .carving import block, lozenge, raised_panel, rectangle, rosette, scroll, shell
from .fittings import candle

STEPS = 10
RISE = 0.17
GOING = 0.2
FOOT = 2.75
LANDING = STEPS * RISE
ARCH_FACE = FOOT - STEPS * GOING
ARCH_HALF_WIDTH = 0.72
ARCH_SPRING = 2.9
RAIL_HEIGHT = 0.85
NEWEL = (1.5, 0.0, FOOT - 0.12)


@model()
def staircase(m: Model) -> None:
    m.add(join(_step(index) for index in range(STEPS)), _archway(), _steps_into_darkness())
    m.add((_balustrade() + _newel().at(NEWEL)).mirrored(), _rope())
    m.collider((0, 1.0, 2.2), (3.36, 2.0, 1.3))
    m.collider((0, 1.8, 0.78), (2.4, 3.6, 1.56))
    m.light((0.6, 2.3, 3.2), radius=7.5, intensity=2.0)


def _half_width(step: float) -> float:
    return 1.02 + 0.56 * (1 - step / STEPS) ** 2.2


def _step(index: int) -> Shape:
    half, top, front = _half_width(index), (index + 1) * RISE, FOOT - index * GOING
    carpet, back = half * 0.58, front - GOING - 0.02
    flight = join(
        board((-half, 0, back), (half, top - 0.04, front), "dark_wood", bevel=0),
        board((-half - 0.03, top - 0.05, back), (half + 0.03, top, front + 0.035), "walnut").shade(0.1),
        board((-carpet, top - RISE, back), (carpet, top + 0.015, front + 0.05), "velvet_red", bevel=0.03),
        board(
            (carpet - 0.1, top - RISE, back), (carpet - 0.05, top + 0.018, front + 0.053), "gold", 0
        ).mirrored(),
    )
    return flight.shade(0.1 - 0.03 * index)


def _balustrade() -> Shape:
    def station(step: float, lift: float) -> Point:
        return _half_width(step) - 0.08, (step + 1) * RISE + lift, FOOT - 0.12 - step * GOING

    profile = [(0.04, 0), (0.025, 0.1), (0.062, 0.26), (0.024, 0.52), (0.04, RAIL_HEIGHT)]
    baluster = lathe(profile, "cream", segments=6).smooth()
    rail = tube([station(step, RAIL_HEIGHT) for step in range(STEPS + 1)], 0.07, "mahogany")
    return join(rail, (baluster.crooked(2.5, step).at(station(step, 0)) for step in range(1, STEPS)))


def _newel() -> Shape:
    cup = lathe([(0.12, 1.26), (0.05, 1.33), (0.09, 1.42), (0.04, 1.5), (0.14, 1.56)], "brass", segments=8)
    return join(
        box((0.36, 0.3, 0.36), "dark_wood", (0, 0.15, 0), bevel=0.03),
        box((0.25, 0.9, 0.25), "walnut", (0, 0.73, 0), bevel=0.025).taper(1.15),
        box((0.37, 0.11, 0.37), "dark_wood", (0, 1.21, 0), bevel=0.03).shade(0.1),
        lozenge(0.12, 0.36, "brass").move(y=0.66, z=0.135).ring(4),
        cup,
        candle(0.26, 0.05, seed=4).move(y=1.55),
    )


def _archway() -> Shape:
    curve = arc(ARCH_HALF_WIDTH, 0, 180, 10, (0, ARCH_SPRING))
    half = [(ARCH_HALF_WIDTH, 0), (1.14, 0), (1.14, 3.98), (0, 3.98), *reversed(curve[:6])]
    rim = [(ARCH_HALF_WIDTH, LANDING), *curve, (-ARCH_HALF_WIDTH, LANDING)]
    flank = join(
        raised_panel(rectangle(-0.26, foot, 0.26, top), 0, "walnut", "brass")
        for foot, top in ((0.3, 1.6), (1.8, 3.6))
    )
    side = join(
        extrude(half, ARCH_FACE, "walnut", (0, 0, ARCH_FACE / 2), bevel=0),
        block(rectangle(0.86, LANDING, 1.14, 3.75), ARCH_FACE, ARCH_FACE + 0.07, "dark_wood").shade(0.1),
        rosette(0.1, "brass").move(1.0, 3.55, ARCH_FACE + 0.07),
        scroll(0.12, 0.032, "brass").rotate(z=160).move(0.66, 3.6, ARCH_FACE + 0.02),
        flank.rotate(y=90).move(1.14, z=0.42),
    )
    return join(
        side.mirrored(),
        sweep(in_space(rim, ARCH_FACE), rectangle(-0.05, -0.05, 0.05, 0.05), "brass"),
        board((-1.24, 3.76, 0), (1.24, 4.0, ARCH_FACE + 0.14), "dark_wood", bevel=0.05),
        shell(0.28, "gold").move(y=3.56, z=ARCH_FACE + 0.14),
    )


def _steps_into_darkness() -> Shape:
    """Each step is darker than the last, inside a black lining that hides the wall."""
    steps = [
        board((-0.7, LANDING, 0.1), (0.7, LANDING + 0.14 * (n + 1), ARCH_FACE - 0.09 * n), colour).shade(
            shade
        )
        for n, (colour, shade) in enumerate(
            [
                ("velvet_red", -0.15),
                ("velvet_red", -0.35),
                ("mouth", -0.1),
                ("mouth", -0.8),
                ("black", -0.3),
            ]
        )
    ]
    outline = arch(2 * ARCH_HALF_WIDTH - 0.02, ARCH_SPRING + ARCH_HALF_WIDTH - LANDING - 0.01, steps=10)
    lining = extrude(outline, 0.5, "black", (0, LANDING, 0.47), bevel=0).inside_out().shade(-1)
    eye = ellipsoid((0.045, 0.028, 0.01), "flame", segments=6).rotate(z=22).move(0.075).mirrored()
    # The unlit material keeps even the camera flash from showing how shallow the dark is.
    darkness = join(steps[2:], lining, eye.rotate(z=-8).move(0.2, 2.85, 0.24)).material("ghost_face")
    return join(steps[:2], darkness)


def _rope() -> Shape:
    x, _, z = NEWEL
    front = z + 0.2
    sag = [(x * t, 0.82 + 0.22 * t * t, front) for t in (-1, -0.7, -0.35, 0, 0.35, 0.7, 1)]
    hook = torus(0.06, 0.022, "gold", segments=8, sides=4).rotate(x=90).move(x, 1.05, front - 0.02)
    sign = join(
        cylinder(0.2, 0.03, "brass", segments=14).rotate(x=90),
        cylinder(0.17, 0.04, "red", segments=14).rotate(x=90),
        box((0.25, 0.065, 0.02), "white", (0, 0, 0.04), bevel=0).shade(0.3),
        torus(0.05, 0.012, "brass", segments=6, sides=4).rotate(z=90).move(y=0.23),
    )
    return join(
        tube(sag, 0.04, "velvet_purple", smooth=2).shade(0.2),
        hook.mirrored(),
        sign.rotate(z=9).move(0.04, 0.58, front),
    )
