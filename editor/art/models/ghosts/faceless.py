"""The Looking-Glass Footman, who saves his face for mirrors and shows everyone else his back."""

import math

from models.kit import Model, Point, Shape, ellipsoid, extrude, join, lathe, model, sheet, star, tube

from .eyes import Eyes, Glance
from .face import DIZZY, FACE_NODES, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .finery import pinned, rolled_curl
from .ink import Canvas, oval
from .limbs import CLAW, OPEN, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .sculpt import melt, sausage
from .trimmings import bow, buttons, lined

SKIN, COAT, FACINGS, WIG, RIBBON = "glass", "china_blue", "yellow", "white", "red"
SHOULDER = (0.32, 0.08, 0.0)
WAIST = -0.26
HEAD = Figure(
    crown=0.98,
    sections=[
        Section(0.74, 0.3, 0.25, 0.04),
        Section(0.52, 0.3, 0.26, 0.05),
        Section(0.34, 0.23, 0.22, 0.08),
        Section(0.22, 0.13, 0.13, 0.14),
    ],
    tail=[(0, 0.17, 0.16, 0.0)],
)
FIGURE = Figure(
    crown=0.28,
    sections=[
        Section(0.1, 0.33, 0.2),
        Section(-0.06, 0.27, 0.21, 0.02),
        Section(WAIST, 0.15, 0.14),
        Section(-0.44, 0.15, 0.13),
    ],
    tail=[
        (0.0, -0.64, 0.0, 0.1),
        (-0.03, -0.85, 0.0, 0.065),
        (0.04, -1.0, 0.0, 0.045),
        (0.17, -1.0, 0.0, 0.028),
        (0.18, -0.9, 0.0, 0.0),
    ],
)


def _wig() -> Shape:
    """Opaque, so that not a glimpse of him shows through it."""
    combed = join(
        sausage(
            [
                (x, 0.93, 0.14),
                (x * 1.15, 1.03 - abs(x) * 0.35, 0.0),
                (x * 1.2, 0.86, -0.2),
                (x * 0.9, 0.64, -0.25),
                (x * 0.2, 0.47, -0.25),
            ],
            [0.09, 0.105, 0.095, 0.08, 0.05],
        )
        for x in (-0.2, -0.07, 0.07, 0.2)
    )
    cap = ellipsoid((0.32, 0.36, 0.24), WIG, (0, 0.66, -0.06), 14)
    rolls = join(
        rolled_curl(radius, 0.34, WIG, "lavender").move(x, y, -0.07)
        for x, y, radius in ((0.34, 0.82, 0.09), (0.385, 0.65, 0.1), (0.41, 0.465, 0.11))
    )
    plait = join(
        ellipsoid((r, r * 1.1, r * 0.8), WIG, (0, y, -0.29), 6)
        for y, r in ((0.32, 0.07), (0.21, 0.06), (0.12, 0.05))
    )
    streamer = extrude([(0, 0), (0.07, -0.3), (0.14, -0.23), (0.23, -0.26), (0.06, 0)], 0.02, RIBBON, bevel=0)
    ribbon = (bow(0.3, RIBBON) + streamer.move(0.02).mirrored()).rotate(z=6).move(0, 0.46, -0.36)
    return solid(melt(combed + cap, WIG, 620, 0.012), rolls.mirrored(), plait).shade(0.3) + solid(
        ribbon
    ).shade(0.15)


def _head() -> Shape:
    nose = sausage([(0, 0.65, 0.29), (0, 0.56, 0.36), (0, 0.57, 0.43)], [0.025, 0.045, 0.028])
    chin = ellipsoid((0.075, 0.06, 0.06), SKIN, (0.04, 0.225, 0.225), 7).mirrored()
    spot = Canvas(HEAD.front).fill(oval(-0.2, 0.5, 0.017, 0.017), "pupil", 1, 5)
    # His face is solid too, since it must read from across a room and through a mirror.
    return solid(melt(nose, "sky", 90, 0.006), (chin + HEAD.skin(SKIN, 16)).shade(0.4), spot) + _wig()


def _coat_tail(u: float, v: float, lift: float = 0.0) -> Point:
    """The +X one. `u` runs from his hip round to the vent."""
    fall = 1 - v
    turn = math.radians(55 + (123 - 20 * fall) * u)
    reach = 0.165 + (0.36 + 0.03 * math.cos(u * 3 * math.tau)) * fall**0.85 + lift
    return reach * math.sin(turn), WAIST - fall * (0.3 + 0.34 * u**1.5), reach * math.cos(turn) * 0.85


def _button(radius: float) -> Shape:
    return ellipsoid((radius, radius, radius * 0.5), FACINGS, segments=6).shade(0.3)


def _livery() -> Shape:
    edge = [(50, WAIST - 0.02), (36, -0.16), (28, -0.06), (28, 0.03), (30, 0.1), (40, 0.19), (50, 0.25)]
    hem = [
        *(_coat_tail(0, 1 - n / 3) for n in range(3)),
        *(_coat_tail(n / 9, 0) for n in range(9)),
        *(_coat_tail(1, n / 3) for n in range(4)),
    ]
    seam = FIGURE.piping([(118, 0.14), (140, 0.04), (152, -0.1), (156, WAIST)], 0.016, FACINGS, 0.025)
    frogs = join(
        tube([_coat_tail(u, v, 0.026) for u in (0.98, 0.85, 0.7)], 0.015, FACINGS, 4)
        + _button(0.036).rotate(y=140).at(_coat_tail(0.7, v, 0.035))
        for v in (0.25, 0.47, 0.69)
    )
    trim = join(
        tube(hem, 0.024, FACINGS, 4),
        seam,
        frogs,
        FIGURE.piping(edge, 0.022, FACINGS, 0.028),
        pinned(_button(0.052), FIGURE, WAIST + 0.02, 148, 0.05),
    )
    jabot = join(
        ellipsoid((0.11 - 0.025 * n, 0.05, 0.04), WIG, FIGURE.front(0, 0.12 - 0.07 * n, 0.04), 6)
        for n in range(3)
    )
    collar = lathe([(0.2, 0.2), (0.24, 0.33)], FACINGS, (0, 0, -0.01), 10).scale(1, 1, 0.85)
    return solid(
        trim.mirrored().shade(0.25), jabot.shade(0.3), buttons(FIGURE, (-0.12, -0.2), 0.024, FACINGS)
    ) + spectral(
        collar,
        lined(sheet(_coat_tail, 9, 3, COAT, False), RIBBON).mirrored().shade(0.25),
        FIGURE.garment(edge, COAT, 0.022, columns=12).shade(0.1),
        FIGURE.garment([(60, y) for y in (-0.36, *(y for _, y in edge[:-1]))], RIBBON, 0.012, False, 6),
    )


def _tray() -> Shape:
    """Rests on the origin. He has been serving the same sherry for ninety years."""
    salver = lathe([(0.2, 0), (0.3, 0.05), (0.29, 0.065), (0.2, 0.025), (0, 0.025)], "silver", segments=14)
    decanter = [(0.07, 0.02), (0.11, 0.09), (0.09, 0.16), (0.03, 0.23), (0.026, 0.33), (0.045, 0.35)]
    glass = [(0.045, 0.02), (0.01, 0.04), (0.01, 0.1), (0.045, 0.14), (0.05, 0.21)]
    return join(
        salver,
        lathe(decanter, "ghost_amber", (0.06, 0, 0.03), 8).smooth(70),
        ellipsoid((0.04, 0.055, 0.04), "china", (0.06, 0.39, 0.03), 4).flat(),
        lathe(glass, "china", (-0.11, 0, -0.08), 6),
    ).shade(0.4)


def _add_arms(m: Model) -> None:
    radii = (0.08, 0.065, 0.068)
    serving = Arm(SHOULDER, (0.55, -0.14, -0.12), (0.5, -0.14, -0.38), radii, 0.2, OPEN, (-90, -10, 0))
    preening = Arm(SHOULDER, (0.64, 0.06, 0.0), (0.7, 0.36, 0.03), radii, 0.21, CLAW / 2, (0, -70, 12))
    fringe = tube([(0.11, 0, 0), (0.135, -0.1, 0)], 0.02, FACINGS, 4).rotate(y=-100).ring(7, arc=200)
    epaulette = (
        (ellipsoid((0.135, 0.045, 0.125), FACINGS, segments=8) + fringe).rotate(z=-12).move(0.36, 0.18)
    )
    left, right = (
        solid(epaulette.shade(0.25)) + spectral(arm.sleeved(COAT, FACINGS, WIG, 260))
        for arm in (serving, preening)
    )
    add_arms(m, SHOULDER, solid(_tray().rotate(x=-10).move(y=0.03).at(serving.grip)) + left, right)


EYES = Eyes((0.13, 0.68), (0.11, 0.095), "plum", "ghost_violet", "pupil", 0.02)
FACE = Face(HEAD, EYES, mouth_y=0.41, lips="velvet_red", blush="tongue")


@model("The Looking-Glass Footman")
def faceless(m: Model) -> None:
    m.add(_head(), _livery(), spectral(FIGURE.skin(SKIN, 12)))
    _add_arms(m)

    FACE.add_to(
        m,
        idle=Expression(
            Glance(lid=0.52, squint=0.1, frown=0.15, brow=-0.35, look=(0.1, -0.2)),
            Mouth(0.17, 0.002, 0.055, smile=0.055, smirk=0.028, upper=tooth_row(5, 0.04)),
            right=Glance(lid=0.4, frown=-0.2, brow=0.15, look=(0.1, -0.15)),
        ),
        attack=Expression(
            Glance(size=1.08, lid=0.22, frown=0.6, pupil=0.3, look=(0.2, -0.1)),
            Mouth(0.18, 0.04, 0.09, smile=0.04, upper=tooth_row(6, 0.045), lower=tooth_row(4, 0.025)),
        ),
        hurt=Expression(WINCE, Mouth(0.085, 0.065, 0.085, upper=Teeth((-0.3, 0.3), 0.27)), SHOCK),
        spent=Expression(DIZZY, Mouth(0.13, 0.012, 0.04, quiver=0.012, loll=0.13), GROGGY),
    )
    gleam = extrude(star(0.075, 0.016, 4), 0.008, "eye_white", HEAD.front(0.15, 0.44, 0.06), 0)
    m.part(FACE_NODES[0], (0, 0, 0), solid(gleam))
