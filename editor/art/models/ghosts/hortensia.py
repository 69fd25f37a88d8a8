"""Great-Aunt Hortensia: a vast dowager who came for the wedding breakfast, and is still having it."""

import math

from models.kit import Model, Point, Shape, ellipsoid, extrude, join, lathe, model, sheet, spline, torus, tube

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .ink import Canvas, oval
from .limbs import FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .trimmings import plume

SKIN, GOWN, TRIM = "rose", "velvet_purple", "teal"
SHOULDER = (0.47, -0.02, 0.0)
FIGURE = Figure(
    crown=0.8,
    sections=[
        Section(0.6, 0.255, 0.245, 0.06),
        Section(0.36, 0.35, 0.3, 0.08),
        Section(0.19, 0.36, 0.31, 0.08),
        Section(0.07, 0.39, 0.3, 0.04),
        Section(-0.12, 0.57, 0.48, 0.08),
        Section(-0.38, 0.6, 0.47, 0.02),
        Section(-0.62, 0.43, 0.38, -0.02),
    ],
    tail=[
        (0.0, -0.77, -0.04, 0.2),
        (-0.08, -0.91, -0.04, 0.1),
        (-0.23, -0.96, -0.02, 0.055),
        (-0.33, -0.89, 0.0, 0.03),
        (-0.27, -0.83, 0.02, 0.0),
    ],
)


def _hat() -> Shape:
    brim = lathe([(0.24, 0), (0.74, 0.0), (0.76, 0.04), (0.24, 0.05)], GOWN, segments=20)
    edging = torus(0.76, 0.028, "ghost_pink", (0, 0.02, 0), 20, 3)
    swooped = (edging + brim).warp(lambda x, y, z: (x, y - 0.16 * x * x + 0.36 * max(z, 0) ** 2, z * 0.78))
    crown = lathe([(0.3, 0.12), (0.33, 0.24), (0.24, 0.31), (0, 0.32)], GOWN, segments=12).smooth()
    band = lathe([(0.32, 0.03), (0.31, 0.15)], TRIM, segments=12)
    quills = [
        ([(0.14, 0.2, 0.1), (0.3, 0.48, 0.04), (0.58, 0.55, 0.02), (0.76, 0.34, 0.05)], "ghost_pink"),
        ([(0.1, 0.2, 0.06), (0.1, 0.54, -0.06), (0.26, 0.74, -0.1), (0.48, 0.7, -0.08)], "white"),
        ([(0.06, 0.2, 0.08), (-0.08, 0.52, 0.0), (-0.32, 0.64, -0.02), (-0.54, 0.48, 0.0)], TRIM),
    ]
    feathers = join(plume(quill, 0.17, colour, 4) for quill, colour in quills).shade(0.15)
    fruit = [
        (0.1, 0.22, 0.33, 0.085, "orange"),
        (0.24, 0.19, 0.28, 0.07, "lime"),
        (-0.04, 0.19, 0.35, 0.055, "red"),
        (-0.13, 0.2, 0.33, 0.05, "red"),
    ]
    dessert = join(ellipsoid(radius, colour, (x, y, z), 7) for x, y, z, radius, colour in fruit)
    return (
        (spectral(feathers, band, crown, swooped) + solid(dessert))
        .scale(1.1, 0.9, 1.05)
        .rotate(x=-6, z=9)
        .move(0, 0.73, 0.03)
    )


def _napkin() -> Shape:
    def cloth(u: float, v: float) -> Point:
        return FIGURE.front(
            (2 * u - 1) * (0.34 * min(v * 1.7, 1) - 0.3 * max(v - 0.6, 0)), -0.44 + 0.52 * v, 0.045
        )

    hem = [cloth(u, n / 7) for u, rows in ((0, range(7, 0, -1)), (1, range(8))) for n in rows]
    canvas = Canvas(FIGURE.front)
    gravy = canvas.fill(oval(0.07, -0.17, 0.045, 0.035), "leather", 16, 5) + canvas.fill(
        oval(0.0, -0.24, 0.02, 0.022), "leather", 16, 4
    )
    stripe = tube(hem, 0.016, "red", 3)
    return join(sheet(cloth, 6, 7, "white", False).shade(0.25), stripe, gravy)


def _pearls() -> Shape:
    pearl = ellipsoid(0.042, "eye_white", segments=5)
    string = [FIGURE.point(0.12 - 0.07 * math.cos(math.radians(a)), a, 0.075) for a in range(-96, 97, 12)]
    drops = join(pearl.scale(size).at(FIGURE.point(y, 84, 0.06)) for y, size in ((0.4, 0.7), (0.32, 1.1)))
    return join(pearl.at(point) for point in string) + drops.mirrored()


def _fork() -> Shape:
    handle = lathe([(0.05, -0.24), (0.028, -0.12), (0.022, 0.34)], "silver", segments=6)
    prongs = [(0.13, 0.42), (0.12, 0.74), (0.075, 0.48), (0.035, 0.48), (0, 0.76)]
    head = extrude(
        [(0.02, 0.3), *prongs, *((-x, y) for x, y in prongs[-2::-1]), (-0.02, 0.3)], 0.035, "silver", bevel=0
    )
    banger = tube(
        [(-0.2, 0.55, 0), (0, 0.62, 0), (0.2, 0.58, 0)],
        [0.02, 0.055, 0.058, 0.058, 0.058, 0.055, 0.02],
        "brick",
        6,
        3,
    )
    return (handle + head).shade(0.3) + banger.smooth()


def _knife() -> Shape:
    handle = lathe([(0.05, -0.24), (0.034, -0.12), (0.034, 0.16), (0.05, 0.19)], "cream", segments=6)
    edge = spline([(0.1, 0.22), (0.125, 0.45), (0.08, 0.68), (-0.035, 0.84)], 2)
    return handle + extrude([(-0.035, 0.18), *edge], 0.03, "silver", bevel=0.012).shade(0.3)


def _full_cheeks() -> Shape:
    cheek = ellipsoid((0.135, 0.12, 0.12), SKIN, FIGURE.front(0.2, 0.32, 0.0))
    flush = (
        ellipsoid((0.06, 0.045, 0.03), "tongue", segments=6).rotate(y=25).at(FIGURE.front(0.2, 0.33, 0.11))
    )
    crumbs = join(
        ellipsoid(0.014, "pine", FIGURE.front(x, y, 0.05), 3)
        for x, y in ((0.05, 0.22), (-0.06, 0.2), (0.01, 0.17))
    )
    return spectral(cheek.mirrored()) + solid(flush.mirrored(), crumbs)


@model("Great-Aunt Hortensia")
def hortensia(m: Model) -> None:
    gown = FIGURE.garment([(0, y) for y in (-0.5, -0.38, -0.25, -0.12, -0.03, 0.04)], GOWN, columns=18)
    skirts = FIGURE.frill(-0.4, 0.2, 0.15, GOWN, 9) + FIGURE.frill(-0.53, 0.22, 0.15, TRIM, 8)
    chin = tube(
        [FIGURE.point(0.15 + abs(a) * 0.0018, a, -0.01) for a in range(-54, 55, 18)],
        [0.015, 0.055, 0.015],
        SKIN,
        5,
    )
    curl = ellipsoid(0.085, "white", segments=6)
    curls = join(
        curl.at(FIGURE.point(y, a, 0.035)) for y, a in ((0.65, 68), (0.53, 88), (0.58, 125), (0.56, 163))
    )
    nose = ellipsoid((0.045, 0.045, 0.06), "tongue", FIGURE.front(0, 0.425, 0.03), 7)
    m.add(_hat(), spectral(curls.mirrored(), nose, chin.smooth(), skirts, gown, FIGURE.skin(SKIN, 18)))
    m.add(solid(_napkin(), _pearls()))

    arm = Arm(
        SHOULDER, (0.78, -0.24, 0.08), (0.8, -0.16, 0.33), (0.13, 0.125, 0.07), 0.25, FIST, (90, 0, -90)
    )
    limb = spectral(ellipsoid(0.2, GOWN, SHOULDER, 8).move(0.07, -0.02), arm.bare(SKIN))
    fork, knife = (solid(tool.rotate(z=-12).at(arm.grip)) for tool in (_fork(), _knife()))
    add_arms(m, SHOULDER, fork + limb, knife + limb)

    eyes = Eyes((0.11, 0.53), (0.09, 0.085), "dark_leaf", TRIM, "plum", 0.013, lashes=True)
    face = Face(FIGURE, eyes, mouth_y=0.295, lips="velvet_red", blush="tongue")
    face.add_to(
        m,
        idle=Expression(
            Glance(lid=0.44, frown=0.1, look=(0.15, -0.28)),
            Mouth(0.125, 0.008, 0.04, smile=0.025, smirk=0.018, upper=Teeth((-0.18, 0.18), 0.16, 0.03)),
            right=Glance(lid=0.3, frown=-0.1, brow=0.25, look=(0.1, -0.2)),
        ),
        attack=Expression(
            Glance(size=1.15, lid=0.22, frown=0.58, pupil=0.32, look=(0.2, -0.1)),
            Mouth(0.22, 0.065, 0.11, smile=0.03, upper=tooth_row(6, 0.05), lower=tooth_row(4, 0.03)),
        ),
        hurt=Expression(WINCE, Mouth(0.08, 0.06, 0.085, upper=Teeth((-0.3, 0.3), 0.27)), SHOCK),
        spent=Expression(GROGGY, Mouth(0.13, 0.012, 0.04, 0.015, 0.015, 0.01, loll=0.13), DIZZY),
    )
    chewing = Expression(
        Glance(lid=0.58, frown=-0.15, brow=0.15, look=(0.25, -0.62)),
        Mouth(0.06, 0.004, 0.008, 0.012, quiver=0.008),
    )
    face.add_busy(m, chewing, _full_cheeks())
