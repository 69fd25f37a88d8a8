"""Pomfret: the butler, who has kept up standards for ninety years and wishes that you would."""

import math

from models.kit import (
    Model,
    Point,
    Shape,
    arc,
    circle,
    ellipsoid,
    in_space,
    join,
    lathe,
    model,
    patch,
    sheet,
    star,
    tube,
)

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, GUARD_NODE, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .limbs import FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .sculpt import melt, sausage
from .trimmings import bow, buttons, lined, plume

SKIN, COAT, LINING, HAIR = "glass", "velvet_blue", "lavender", "ebony"
SHOULDER = (0.2, 0.27, -0.01)
NECK = (0.0, 0.55, 0.0)
HEAD = Figure(
    crown=1.3,
    sections=[
        Section(1.08, 0.215, 0.21, 0.02),
        Section(0.9, 0.2, 0.195, 0.04),
        Section(0.72, 0.17, 0.17, 0.06),
        Section(0.59, 0.115, 0.125, 0.08),
    ],
    tail=[(0, 0.52, 0.1, 0.0)],
)
FIGURE = Figure(
    crown=0.62,
    sections=[
        Section(0.56, 0.06, 0.06),
        Section(0.39, 0.07, 0.07),
        Section(0.29, 0.185, 0.135),
        Section(0.11, 0.19, 0.19, 0.045),
        Section(-0.12, 0.13, 0.135, 0.025),
        Section(-0.32, 0.12, 0.115, -0.01),
    ],
    tail=[
        (-0.03, -0.58, -0.03, 0.095),
        (0.0, -0.82, -0.04, 0.068),
        (0.13, -0.96, -0.04, 0.046),
        (0.27, -0.9, -0.02, 0.03),
        (0.22, -0.79, 0.0, 0.0),
    ],
)


def _aloof(shape: Shape) -> Shape:
    """Turned a little, because a nose that points at the player has no length."""
    return shape.rotate(x=-19, y=22, z=9, about=NECK)


def head() -> Shape:
    beak = sausage(
        [(0, 0.95, 0.2), (0, 0.885, 0.32), (0, 0.85, 0.46), (0, 0.865, 0.56)], [0.035, 0.06, 0.04, 0.02]
    )
    nostril = ellipsoid((0.036, 0.03, 0.05), "white", (0.042, 0.865, 0.27))
    nose = melt(beak + nostril.mirrored(), "sky", 170, 0.006).shade(-0.1)
    ear = ellipsoid((0.035, 0.07, 0.03), SKIN, segments=6).rotate(z=-18).at(HEAD.point(0.92, 90, 0.02))
    wing = [HEAD.point(y, angle, 0.015) for angle, y in ((2, 1.27), (38, 1.23), (72, 1.13))]
    quiff = tube([*wing, (0.26, 1.07, 0.04), (0.33, 1.13, 0.03)], [0.02, 0.055, 0.055, 0.035, 0], HAIR, 5, 2)
    nape = HEAD.garment(
        [(125, 0.84), (100, 0.98), (85, 1.1), (60, 1.21), (20, 1.275), (0, 1.3)], HAIR, 0.028, columns=10
    )
    return _aloof(join(nose, (quiff.smooth() + ear).mirrored(), nape, HEAD.skin(SKIN, 16)))


def _moustache() -> Shape:
    path = [(0.008, 0, -0.012), (0.06, -0.012, -0.022), (0.12, -0.035, -0.05), (0.17, -0.01, -0.06)]
    return tube(path, [0.012, 0.017, 0.011, 0], HAIR, 3, 2).smooth()


def _coat_tail(u: float, v: float) -> Point:
    """The +X one of a swallow's pair."""
    fall = 1 - v
    root = FIGURE.point(-0.15, 70 + 108 * u, 0.025)
    bow_point = (0.3 - 0.26 * u, -0.42 - 0.3 * u, -0.08 - 0.2 * u)
    tip = (0.46, -0.8, -0.36)
    return [v**2 * a + 2 * v * fall * b + fall**2 * c for a, b, c in zip(root, bow_point, tip, strict=True)]


def _collar(u: float, v: float) -> Point:
    angle, wing = math.radians(12 + 336 * u), abs(2 * u - 1) ** 4
    reach = 0.085 + v**2 * (0.035 + 0.05 * wing)
    return (
        reach * math.sin(angle) + math.copysign(0.06 * wing * v, 0.5 - u),
        0.36 + 0.15 * v,
        reach * math.cos(angle),
    )


def _livery() -> Shape:
    edge = [(75, -0.17), (48, -0.1), (38, 0.0), (40, 0.11), (42, 0.22), (46, 0.3), (60, 0.38)]
    waistcoat = [(80, -0.22), (70, -0.12), (50, 0.0), (50, 0.11), (50, 0.2)]
    stripes = join(
        FIGURE.piping([(angle, y) for y in (-0.22, -0.1, 0.0, 0.1)], 0.008, HAIR, 0.014) for angle in (14, 29)
    )
    tails = sheet(_coat_tail, 3, 6, COAT, False)
    return join(
        FIGURE.piping(edge, 0.022, LINING, 0.028).mirrored(),
        FIGURE.garment(edge, COAT, 0.025, columns=12),
        FIGURE.garment(
            [(1, 0.02), (24, 0.11), (46, 0.2), (50, 0.3), (60, 0.38)], "white", 0.021, False, 4
        ).shade(0.3),
        stripes.mirrored(),
        FIGURE.garment(waistcoat, "yellow", 0.012, False, 8),
        lined(sheet(_collar, 10, 2, "white", False), "white").shade(0.3),
        (tails + tails.move(z=0.012).inside_out().paint(LINING)).mirrored(),
    )


def _duster() -> Shape:
    """Gripped at the origin."""
    handle = lathe(
        [(0.022, -0.13), (0.013, -0.1), (0.014, 0.24), (0.036, 0.27), (0.03, 0.31)], "gold", segments=6
    )
    tiers = [(0.44, 0.19, 6, "rose"), (0.6, 0.2, 6, "ghost_pink"), (0.74, 0.09, 3, "ghost_pink")]
    feathers = join(
        plume([(0, 0.28, 0), (0, y - 0.07, reach * 0.6), (0, y, reach)], 0.075, colour, 2)
        .ring(count)
        .rotate(y=30 * tier)
        for tier, (y, reach, count, colour) in enumerate(tiers)
    )
    return (handle + feathers).shade(0.2)


def _tray() -> Shape:
    """It leans back with his head, and is engraved with the Grimsby G."""
    dish = lathe([(0.8, -0.06), (1, 0.02), (0.96, 0.07), (0.8, 0.0)], "silver", segments=24).rotate(x=90)
    letter = tube(in_space([*arc(0.22, 50, 355, 10), (0.04, -0.02)], 0.015), [0.016, 0.04, 0.022], "gold", 3)
    handle = tube(in_space(arc(0.24, -80, 80, 5, (0.95, 0)), 0.02), 0.04, "gold", 4)
    gleams = [
        [(-0.7, 0.1), (-0.64, 0.36), (-0.3, 0.7), (-0.06, 0.72)],
        [(0.2, -0.68), (0.66, -0.22), (0.6, -0.4), (0.36, -0.63)],
    ]
    return (
        join(
            dish.smooth(25).shade(0.1),
            patch(circle(0.8, 24), "glass", (0, 0, 0.01)).shade(0.2),
            (patch(gleam, "eye_white", (0, 0, 0.025)) for gleam in gleams),
            tube(in_space(circle(0.4, 14), 0.015), 0.014, "gold", 3, closed=True) + letter,
            ellipsoid(0.06, "eye_white", (0, 0.94, 0.07), 4).ring(16, "z"),
            handle.mirrored(),
            patch(star(0.24, 0.045, 4), "eye_white", (-0.62, 0.62, 0.15)),
        )
        .scale(0.46, 0.6, 0.46)
        .rotate(x=-4, z=4)
        .move(0.05, 0.6, 0.57)
    )


def _add_arms(m: Model) -> None:
    radii = (0.058, 0.045, 0.04)
    waiting = Arm(SHOULDER, (0.45, 0.02, 0.06), (0.22, 0.03, 0.32), radii, 0.19, 55, (0, 160, -75))
    dusting = Arm(SHOULDER, (0.45, 0.08, 0.02), (0.53, 0.3, 0.16), radii, 0.19, FIST, (90, 0, -90))

    def towel(u: float, v: float) -> Point:
        side = 2 * v - 1
        drop = 0.33 * abs(side) ** 1.6 * (1 + 0.12 * u)
        out = math.copysign(0.062, side) * min(abs(side) * 3, 1)
        return 0.3 + 0.11 * u + out * 0.5, 0.085 - drop, 0.25 - 0.1 * u + out * 0.9

    pad = ellipsoid((0.085, 0.06, 0.075), COAT, SHOULDER, 8).move(0.01, 0.02)
    left, right = (spectral(pad, arm.sleeved(COAT, "white", "white", 280)) for arm in (waiting, dusting))
    duster = solid(_duster().rotate(z=-14).at(dusting.grip))
    add_arms(m, SHOULDER, solid(sheet(towel, 2, 6, "white").shade(0.2)) + left, duster + right)


EYES = Eyes((0.092, 1.0), (0.078, 0.08), "china_blue", "lavender", "pupil", 0.014)
FACE = Face(HEAD, EYES, mouth_y=0.7, moustache=_moustache, moustache_y=0.795, pose=_aloof)


@model("Pomfret")
def pomfret(m: Model) -> None:
    m.add(spectral(head(), _livery(), FIGURE.skin(SKIN, 12)))
    m.add(solid(bow(0.12, HAIR).move(0, 0.36, 0.13), buttons(FIGURE, (-0.02, -0.1, -0.18), 0.018, "gold")))
    _add_arms(m)

    FACE.add_to(
        m,
        idle=Expression(
            Glance(lid=0.52, frown=0.05, brow=-0.15, look=(0.35, -0.42)),
            Mouth(0.07, 0.004, 0.01, smile=-0.035, smirk=-0.006),
            right=Glance(lid=0.4, frown=-0.1, brow=0.55, look=(-0.2, -0.35)),
        ),
        attack=Expression(
            Glance(size=1.12, lid=0.24, frown=0.6, pupil=0.3, look=(0.25, -0.25)),
            Mouth(0.11, 0.055, 0.09, smile=-0.035, upper=tooth_row(5, 0.04), lower=tooth_row(4, 0.025)),
            bristle=24,
        ),
        hurt=Expression(WINCE, Mouth(0.055, 0.05, 0.08, upper=Teeth((-0.33, 0.33), 0.3)), SHOCK, bristle=38),
        spent=Expression(DIZZY, Mouth(0.09, 0.01, 0.035, quiver=0.01, loll=0.13), GROGGY, bristle=-30),
    )
    FACE.add_busy(
        m,
        Expression(
            Glance(style="shut", frown=-0.12, brow=0.35), Mouth(0.045, 0.004, 0.008, -0.026), bristle=-8
        ),
    )
    m.part(GUARD_NODE, (0, 0, 0), solid(_tray()))
