"""Tilly: the scullery maid, who has never been asked to dance except by the mop."""

import math

from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    ellipsoid,
    in_space,
    join,
    lathe,
    model,
    patch,
    sheet,
    torus,
    tube,
)

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, GUARD_NODE, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .ink import Canvas, oval
from .limbs import CLAW, FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth
from .trimmings import bow

SKIN, DRESS, HAIR, RIBBON = "ghost_mint", "blue", "orange", "rose"
SHOULDER = (0.16, 0.15, 0.0)
NECK = (0.0, 0.26, 0.0)
WAIST = -0.08
HEAD = Figure(
    crown=0.88,
    sections=[
        Section(0.64, 0.285, 0.255, 0.03),
        Section(0.45, 0.31, 0.265, 0.04),
        Section(0.3, 0.2, 0.19, 0.05),
    ],
    tail=[(0, 0.24, 0.05, 0.0)],
)
FIGURE = Figure(
    crown=0.3,
    sections=[
        Section(0.18, 0.145, 0.115),
        Section(0.06, 0.155, 0.135, 0.01),
        Section(WAIST, 0.115, 0.105),
        Section(-0.3, 0.17, 0.16),
        Section(-0.52, 0.16, 0.15),
    ],
    tail=[
        (0.02, -0.72, -0.02, 0.11),
        (-0.05, -0.89, -0.02, 0.07),
        (-0.2, -0.95, 0.0, 0.045),
        (-0.31, -0.86, 0.0, 0.028),
        (-0.25, -0.78, 0.0, 0.0),
    ],
)


def _bashful(shape: Shape) -> Shape:
    return shape.rotate(z=-9, about=NECK)


def _cap() -> Shape:
    """It was bought for her to grow into, and has slid down over her ears."""

    def petal(angle: float) -> Shape:
        droop = 58 - 48 * max(math.cos(math.radians(angle)), 0) ** 1.5
        lobe = ellipsoid((0.095, 0.03, 0.13), "white", (0, 0, 0.08), 6)
        return lobe.rotate(x=droop).move(0, -0.015, 0.34).rotate(y=angle)

    profile = [(0.33, 0), (0.45, 0.06), (0.48, 0.17), (0.41, 0.3), (0.24, 0.39), (0, 0.42)]
    puff = lathe(profile, "lavender", segments=20, flutes=0.09).smooth().shade(0.1).lean(0.07, -0.08)
    ribbon = torus(0.365, 0.036, RIBBON, (0, 0.025, 0), 16, 4)
    knot = bow(0.16, RIBBON).rotate(y=30, z=-15).move(0.22, 0.11, 0.39)
    frill = join(petal(24 * n) for n in range(15)).shade(0.15)
    cap = knot + (ribbon + frill + puff).scale(1, 1, 0.9)
    return cap.rotate(x=-6).move(0, 0.73, 0.02)


def _head() -> Shape:
    links = [(0.3, 0.43, 0.07), (0.34, 0.35, 0.062), (0.41, 0.3, 0.052)]
    plait = join(
        (ellipsoid(radius, HAIR, (x, y, -0.05), 6) for x, y, radius in links),
        ellipsoid(0.035, RIBBON, (0.46, 0.3, -0.05), 5),
        lathe([(0.02, 0), (0.055, 0.06), (0, 0.15)], HAIR, segments=6)
        .smooth()
        .rotate(z=-45)
        .move(0.465, 0.305, -0.05),
    )
    wave = [HEAD.point(y, angle, 0.012) for angle, y in ((3, 0.79), (40, 0.745), (68, 0.63), (84, 0.48))]
    fringe = tube(wave, [0.03, 0.05, 0.055, 0.03], HAIR, 5, 2).smooth()
    nape = HEAD.garment([(110, 0.36), (90, 0.48), (80, 0.62), (70, 0.76)], HAIR, 0.02, columns=8)
    nose = ellipsoid((0.036, 0.03, 0.035), RIBBON, HEAD.front(0, 0.44, 0.015), 6)
    canvas = Canvas(HEAD.front)
    spots = ((0.1, 0.415), (0.14, 0.395), (0.165, 0.425), (0.2, 0.4), (0.225, 0.435))
    freckles = join(canvas.fill(oval(x, y, 0.009, 0.009), "brick", 1, 3) for x, y in spots)
    skin = spectral(_cap(), (plait + fringe).mirrored(), nose, nape, HEAD.skin(SKIN, 18))
    return _bashful(skin + solid(freckles.mirrored()))


def _skirt(angle: float, fall: float, lift: float = 0.0, pleats: float = 1.0) -> Point:
    """In mid twirl, so that the hem flies up on her left."""
    turn = math.radians(angle)
    reach = 0.12 + 0.36 * fall**0.7 * (1 + 0.07 * pleats * math.cos(turn * 9)) + lift
    x = reach * math.sin(turn)
    return (
        x + 0.08 * fall**2,
        WAIST - 0.5 * fall + (0.26 * x + 0.025 * pleats * math.cos(turn * 9)) * fall**2,
        reach * math.cos(turn) * 0.85,
    )


def _dress() -> Shape:
    def apron(u: float, v: float) -> Point:
        return _skirt(-42 + 84 * u, (1 - v) * (0.8 - 0.2 * (2 * u - 1) ** 4), 0.045, 0)

    hem = join(ellipsoid(0.034, "white", apron(n / 10, 0), 4) for n in range(11))
    pocket = sheet(lambda u, v: _skirt(2 + 26 * u, 0.52 - 0.2 * v, 0.06, 0), 2, 2, RIBBON, False)
    pinafore = join(
        hem,
        sheet(apron, 8, 5, "white", False),
        FIGURE.garment(
            [(32, WAIST), (32, -0.03), (32, 0.02), (34, 0.07), (36, 0.13)], "white", 0.03, False, 4
        ),
        FIGURE.piping([(34, 0.1), (48, 0.2), (90, 0.26), (150, 0.15)], 0.018, "white", 0.025).mirrored(),
        FIGURE.belt(WAIST, 0.026, "white", 0.025),
        bow(0.17, "white").move(0, WAIST + 0.02, -0.2),
    )
    return join(
        pocket,
        pinafore.shade(0.2),
        sheet(lambda u, v: _skirt(360 * u, 1 - v), 36, 4, DRESS, False),
        sheet(lambda u, v: _skirt(360 * u, 1.16 - 0.22 * v, -0.015), 36, 1, "white"),
        FIGURE.garment([(0, y) for y in (WAIST, 0.0, 0.08, 0.18, 0.25)], DRESS, columns=12),
    )


def _bubble(radius: float, at: Point, colour: str) -> Shape:
    gleam = tube(in_space(arc(radius * 0.62, 100, 170, 3), radius * 0.8), radius * 0.12, "eye_white", 3)
    return (solid(gleam) + spectral(ellipsoid(radius, colour, segments=8))).at(at)


def _mop() -> Shape:
    """Gripped at the origin. He has parted his hair in the middle."""
    strands = join(
        tube(
            [
                (0, 0.66, 0),
                (0, 0.74, 0.08),
                (0, 0.65, 0.17),
                (0, 0.48, 0.19),
                (0, 0.36 + 0.04 * (n % 2), 0.23),
            ],
            [0.03, 0.042, 0.036, 0.02],
            ("cream", "paper")[n % 2],
            4,
        )
        .smooth()
        .rotate(y=48 + 26.4 * n)
        for n in range(11)
    )
    button = ellipsoid((0.022, 0.03, 0.012), "pupil", (0.045, 0.58, 0.115), 6)
    whisker = tube(
        [(0, 0.51, 0.125), (0.06, 0.48, 0.125), (0.12, 0.52, 0.12)], [0.016, 0.022, 0], "walnut", 4
    )
    return join(
        (strands + ellipsoid((0.13, 0.17, 0.12), "cream", (0, 0.55, 0), 8)).shade(0.15),
        (button + whisker).mirrored(),
        lathe([(0.04, 0.27), (0.065, 0.4)], "white", segments=8).shade(0.3),
        bow(0.15, "red").move(0, 0.3, 0.07).shade(0.15),
        lathe([(0.028, -0.86), (0.024, 0.3)], "oak", segments=6).smooth(70),
    )


def _thrown_apron() -> Shape:
    """Her blush has soaked through it."""

    def cloth(u: float, v: float, lift: float = 0.0) -> Point:
        across = 2 * u - 1
        z = 0.17 + 0.33 * math.sin(v * 1.9) ** 0.7 - 0.25 * across**2 * v + 0.014 * math.cos(across * 9)
        return across * (0.13 + 0.33 * v**0.6), WAIST + v * (0.86 - 0.12 * across**4), z + lift

    def on_cloth(x: float, y: float, lift: float) -> Point:
        return cloth(0.5 + x, y, lift)

    canvas = Canvas(on_cloth)
    blush = canvas.fill(oval(0.24, 0.62, 0.11, 0.07), "tongue", 2)
    hatching = join(
        canvas.stroke([(x - 0.015, 0.585), (x + 0.015, 0.655)], [0.007], "velvet_red", 4)
        for x in (0.19, 0.24, 0.29)
    )
    hem = join(ellipsoid(0.048, "white", cloth(n / 12, 1), 5) for n in range(13))
    drop = patch([(0, 0.06), (-0.03, 0), (0, -0.025), (0.03, 0)], "ghost_blue")
    return join(
        (sheet(cloth, 12, 8, "white") + hem).shade(0.25),
        (blush + hatching).mirrored(),
        drop.rotate(z=120).move(0.56, 0.62, 0.3).mirrored(),
    )


def _add_arms(m: Model) -> None:
    def rolled_up(arm: Arm) -> Shape:
        along = [b - a for a, b in zip(arm.shoulder, arm.elbow, strict=True)]
        roll = torus(0.058, 0.032, "white", (0, 0.18, 0), 8, 4)
        sleeve = roll + ellipsoid((0.085, 0.12, 0.085), DRESS, (0, 0.07, 0), 8)
        return spectral(sleeve.aim(along).at(SHOULDER), arm.bare(SKIN))

    radii = (0.045, 0.042, 0.036)
    floating = Arm(SHOULDER, (0.38, 0.0, 0.02), (0.58, -0.04, 0.1), radii, 0.17, CLAW / 2, (0, -20, -65))
    leading = Arm(SHOULDER, (0.42, 0.02, 0.03), (0.7, 0.1, 0.14), radii, 0.17, FIST, (90, 0, -90))
    suds = [
        (0.07, (0.76, 0.2, 0.14), "ghost_blue"),
        (0.12, (0.88, 0.44, 0.08), "ghost_pink"),
        (0.06, (0.76, 0.68, 0.1), "ghost_blue"),
        (0.085, (0.88, 0.9, 0.04), "ghost_violet"),
    ]
    mop = solid(_mop().rotate(y=-15, z=-10).at(leading.grip))
    add_arms(m, SHOULDER, rolled_up(floating) + join(_bubble(*sud) for sud in suds), mop + rolled_up(leading))


EYES = Eyes((0.12, 0.55), (0.092, 0.1), "teal", "verdigris", "brick", 0.011, lashes=True)
FACE = Face(HEAD, EYES, mouth_y=0.355, blush="ghost_pink", pose=_bashful)
TOP_TEETH = Teeth((0.0,), 0.5, 0.018)


@model("Tilly")
def tilly(m: Model) -> None:
    m.add(_head(), spectral(_dress(), FIGURE.skin(SKIN, 12)))
    m.add(_bubble(0.09, (0.36, -0.76, 0.1), "ghost_pink"))
    _add_arms(m)

    FACE.add_to(
        m,
        idle=Expression(
            Glance(frown=-0.3, brow=-0.1, squint=0.12, pupil=0.7, look=(0.35, 0.05)),
            Mouth(0.062, 0.002, 0.009, 0.026, 0.008),
            right=Glance(frown=-0.3, brow=-0.1, squint=0.12, pupil=0.7, look=(-0.2, 0.05)),
        ),
        attack=Expression(
            Glance(size=1.08, lid=0.2, frown=0.5, pupil=0.42, look=(0.2, -0.05)),
            Mouth(0.1, 0.04, 0.055, smile=-0.025, upper=TOP_TEETH),
        ),
        hurt=Expression(WINCE, Mouth(0.05, 0.035, 0.055, upper=TOP_TEETH), SHOCK),
        spent=Expression(DIZZY, Mouth(0.08, 0.008, 0.03, quiver=0.008, loll=0.09), GROGGY),
    )
    bliss = Expression(
        Glance(style="glad", frown=-0.25, brow=-0.1), Mouth(0.095, 0.0, 0.055, 0.045, upper=TOP_TEETH)
    )
    FACE.add_busy(m, bliss)
    m.part(GUARD_NODE, (0, 0, 0), solid(_thrown_apron()))
