"""Maestro Tacet: the conductor, who has been waiting ninety years in the Ice House for the triangle."""

import math

from models.kit import (
    Model,
    Point,
    Shape,
    box,
    circle,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    patch,
    sheet,
    star,
)

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .limbs import CLAW, FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .sculpt import melt, sausage
from .trimmings import bow, buttons, icicle

SKIN, COAT, LINING = "ghost_violet", "ebony", "red"
SHOULDER = (0.19, 0.3, 0.0)
HEAD = Figure(
    crown=1.22,
    sections=[
        Section(1.02, 0.225, 0.21, 0.04),
        Section(0.85, 0.205, 0.195, 0.05),
        Section(0.68, 0.15, 0.16, 0.07),
        Section(0.55, 0.09, 0.11, 0.1),
    ],
    tail=[(0, 0.47, 0.14, 0.0)],
)
FIGURE = Figure(
    crown=0.58,
    sections=[
        Section(0.52, 0.055, 0.055),
        Section(0.41, 0.065, 0.065),
        Section(0.31, 0.18, 0.12),
        Section(0.12, 0.15, 0.14, 0.03),
        Section(-0.12, 0.085, 0.085, 0.01),
        Section(-0.32, 0.09, 0.085),
    ],
    tail=[
        (0.04, -0.56, 0.0, 0.07),
        (0.05, -0.8, 0.0, 0.05),
        (-0.03, -1.0, 0.0, 0.04),
        (-0.16, -0.99, 0.0, 0.03),
        (-0.17, -0.87, 0.0, 0.022),
        (-0.09, -0.87, 0.0, 0.0),
    ],
)


def _hair() -> Shape:
    """It went off during a fortissimo, and froze."""

    def lock(angle: float, length: float, back: float) -> list[Point]:
        bends = [(0.14, 0.0), (0.55 * length, -5.0), (0.82 * length, 0.0), (length, 9.0)]
        turns = [(reach, math.radians(angle - curl * angle / 80)) for reach, curl in bends]
        return [(r * math.sin(a), 1.02 + r * math.cos(a) * 0.9, -0.04 - back * r) for r, a in turns]

    halo = [
        lock(-112 + 22.4 * n, (0.72, 0.58, 0.7, 0.58, 0.64, 0.76)[min(n, 10 - n)], 0.12) for n in range(11)
    ]
    behind = [lock(angle, 0.42, 1.0) for angle in (-150, -95, -35, 25, 85, 145)]
    locks = join(sausage(path, [0.11, 0.115, 0.065, 0.014]) for path in halo + behind)
    mane = melt(locks + ellipsoid((0.26, 0.26, 0.22), "white", (0, 1.02, -0.14)), "white", 1000, 0.014)
    drips = [(0, 2, 0.3), (0, 1, 0.22), (0, 3, 0.17), (2, 3, 0.16), (8, 3, 0.13)]
    drips += [(10, 2, 0.24), (10, 1, 0.3), (10, 3, 0.15)]
    ice = join(
        icicle(length, 0.04).at(halo[n][joint]).move(y=-0.02 * (4 - joint) - 0.015)
        for n, joint, length in drips
    )
    return solid(ice) + spectral(mane.shade(0.15))


def _head() -> Shape:
    hook = sausage(
        [(0, 0.91, 0.23), (0, 0.87, 0.34), (0, 0.79, 0.41), (0, 0.75, 0.41)], [0.028, 0.048, 0.04, 0.018]
    )
    nose = melt(hook + ellipsoid(0.034, SKIN, (0.035, 0.79, 0.27)).mirrored(), "lavender", 150, 0.006)
    frost = icicle(0.09, 0.018).move(0, 0.745, 0.41) + icicle(0.17, 0.045).move(0, 0.53, 0.19)
    return solid(frost) + spectral(nose, HEAD.skin(SKIN, 16)) + _hair()


def _coat_tail(u: float, v: float) -> Point:
    """The +X one, which flicks up at its end."""
    fall = 1 - v
    root = FIGURE.point(-0.1, 60 + 118 * u, 0.025)
    bow_point = (0.3 - 0.26 * u, -0.5 - 0.55 * u, -0.04 - 0.16 * u)
    tip = (0.66, -0.5, -0.26)
    return [v**2 * a + 2 * v * fall * b + fall**2 * c for a, b, c in zip(root, bow_point, tip, strict=True)]


def _evening_dress() -> Shape:
    edge = [(70, -0.14), (44, -0.04), (38, 0.06), (40, 0.16), (44, 0.26), (50, 0.33), (60, 0.4)]
    tails = sheet(_coat_tail, 3, 8, COAT, False)
    return join(
        FIGURE.piping(edge, 0.022, "silver", 0.028).mirrored(),
        FIGURE.garment(edge, COAT, 0.025, columns=12),
        FIGURE.garment([(80, -0.2), (80, -0.12), (60, -0.03)], LINING, 0.018, False, 6),
        FIGURE.garment([(60, y) for _, y in edge[1:]], "white", 0.012, False, 6).shade(0.3),
        lathe([(0.08, 0.39), (0.075, 0.45), (0.1, 0.51)], "white", segments=8).shade(0.3),
        (tails + tails.move(z=0.012).inside_out().paint(LINING)).mirrored(),
    )


def _baton() -> Shape:
    stick = lathe([(0.02, -0.12), (0.034, -0.06), (0.016, 0.1), (0.008, 0.66)], "eye_white", segments=6)
    return stick + extrude(star(0.09, 0.024, 4), 0.016, "flame", (0, 0.68, 0), 0)


def _score() -> Shape:
    """It floats under his nose, with its cover towards the band."""
    stave = box((0.24, 0.008, 0.004), "ebony", (0.17, 0.07, -0.034), 0).row(5, (0, 0.05, 0))
    leaf = join(
        box((0.34, 0.4, 0.02), "velvet_red", (0.17, 0.18, 0), 0.006),
        box((0.31, 0.42, 0.02), "paper", (0.16, 0.2, -0.02), 0).shade(0.3),
        stave,
    )
    quaver = join(
        patch(circle(0.05, 8, (0.14, 0.1), 0.038), "gold"),
        patch([(0.17, 0.1), (0.19, 0.1), (0.19, 0.26), (0.25, 0.2), (0.25, 0.25), (0.17, 0.32)], "gold"),
    ).move(z=0.013)
    book = (leaf + quaver).rotate(y=18) + (leaf.flipped() + quaver.move(x=-0.35)).rotate(y=-18)
    return solid(book.shade(0.15).rotate(x=32).move(0, 0.04, 0.46))


def _add_arms(m: Model) -> None:
    radii = (0.052, 0.04, 0.038)
    hushing = Arm(SHOULDER, (0.52, 0.2, 0.04), (0.76, 0.38, 0.2), radii, 0.21, CLAW / 2, (15, 0, -25))
    beating = Arm(SHOULDER, (0.55, 0.27, 0.04), (0.76, 0.55, 0.16), radii, 0.19, FIST, (90, 0, -90))
    pad = ellipsoid((0.085, 0.055, 0.07), COAT, SHOULDER, 8).move(0.01, 0.02)
    left, right = (
        solid(icicle(0.2, 0.028).at(arm.elbow) + icicle(0.13, 0.022).at(arm.elbow).move(-0.08, 0.01))
        + spectral(pad, arm.sleeved(COAT, "white", "white", 280))
        for arm in (hushing, beating)
    )
    add_arms(m, SHOULDER, left, solid(_baton().rotate(z=-20).at(beating.grip)) + right)


EYES = Eyes((0.098, 0.95), (0.082, 0.082), "sky", "plum", "white", 0.026)
FACE = Face(HEAD, EYES, mouth_y=0.655)


@model("Maestro Tacet")
def tacet(m: Model) -> None:
    m.add(_head(), spectral(_evening_dress(), FIGURE.skin(SKIN, 12)))
    m.add(
        solid(
            bow(0.15, "white").move(0, 0.37, 0.14).shade(0.3),
            buttons(FIGURE, (0.22, 0.13, 0.04), 0.018, COAT),
        )
    )
    _add_arms(m)

    FACE.add_to(
        m,
        idle=Expression(
            Glance(lid=0.24, frown=0.4, pupil=0.42, look=(0.15, -0.05)),
            Mouth(0.075, 0.004, 0.016, smile=-0.03, smirk=0.008),
            right=Glance(size=1.1, frown=-0.1, brow=0.3, pupil=0.4),
        ),
        attack=Expression(
            Glance(size=1.15, lid=0.18, frown=0.65, pupil=0.26, look=(0.2, -0.1)),
            Mouth(0.1, 0.055, 0.085, smile=-0.02, upper=tooth_row(5, 0.035), lower=tooth_row(4, 0.025)),
        ),
        hurt=Expression(WINCE, Mouth(0.055, 0.045, 0.075, upper=Teeth((-0.33, 0.33), 0.3)), SHOCK),
        spent=Expression(DIZZY, Mouth(0.08, 0.01, 0.035, quiver=0.01, loll=0.12), GROGGY),
    )
    reading = Expression(
        Glance(lid=0.62, frown=-0.05, brow=-0.1, pupil=0.4, look=(0.25, -0.8)), Mouth(0.032, 0.016, 0.022)
    )
    FACE.add_busy(m, reading, _score())
