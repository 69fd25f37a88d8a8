"""Sir Ramsbottom: a blustering knight with a ram's horns, all chest and moustache."""

import math

from models.kit import Model, Shape, ellipsoid, extrude, join, lathe, model, spline, star, symmetric, tube

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .limbs import FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row

SKIN, STEEL = "ghost_blue", "blue"
SHOULDER = (0.31, -0.05, 0.0)
FIGURE = Figure(
    crown=0.7,
    sections=[
        Section(0.44, 0.27, 0.26, 0.06),
        Section(0.2, 0.28, 0.26, 0.07),
        Section(0.03, 0.25, 0.23, 0.05),
        Section(-0.14, 0.33, 0.3, 0.04),
        Section(-0.36, 0.23, 0.22, -0.03),
    ],
    tail=[
        (0.02, -0.55, -0.12, 0.165),
        (0.1, -0.7, -0.28, 0.115),
        (0.24, -0.72, -0.46, 0.08),
        (0.35, -0.6, -0.56, 0.055),
        (0.33, -0.47, -0.55, 0.033),
        (0.24, -0.46, -0.49, 0.0),
    ],
)


def _horn() -> Shape:
    coil = []
    for step in range(19):
        along = step / 18
        angle, radius = math.radians(150 - 440 * along), 0.2 - 0.125 * along
        outward = radius * math.cos(angle)
        coil.append(
            (
                0.38 + outward * 0.8 + 0.06 * along,
                0.53 + radius * math.sin(angle),
                0.2 * along - outward * 0.6,
            )
        )
    ridged = [(0.092 - 0.0045 * step) * (1 + 0.08 * (step % 2)) for step in range(18)]
    return tube(coil, [*ridged, 0], "cream", sides=8).smooth()


def _helm() -> Shape:
    dome = [(0.295, 0.56), (0.275, 0.66), (0.2, 0.76), (0.09, 0.81), (0.035, 0.83), (0.04, 0.88)]
    peak = lathe([(0.27, 0.555), (0.335, 0.55), (0.3, 0.62), (0.27, 0.63)], "silver", segments=8, arc=190)
    visor = peak.warp(
        lambda x, y, z: (x, y + 0.14 * max(z, 0), z + 0.1 * max(1 - abs(x) / 0.15, 0) * (z > 0.25))
    )
    cheek = [(75, 0.06), (62, 0.14), (72, 0.28), (76, 0.42), (66, 0.58)]
    return join(
        (visor + lathe(dome, STEEL, segments=16)).move(z=0.05),
        FIGURE.piping(cheek, 0.02, "silver", 0.025).mirrored(),
        FIGURE.garment(cheek, STEEL, 0.025, columns=10),
    )


def _plume() -> Shape:
    quill = [(0, 0.85, 0.05), (0, 0.97, -0.02), (0, 0.99, -0.2), (0, 0.88, -0.38), (0, 0.76, -0.42)]
    feather = tube(quill, [0.025, 0.075, 0.09, 0.06, 0], "red", sides=6, smooth=2).smooth()
    return feather + feather.scale(0.7, about=quill[0]).rotate(y=25, z=-28, about=quill[0]).mirrored()


def _moustache() -> Shape:
    path = [
        (0, 0.01, 0.01),
        (0.09, -0.025, 0),
        (0.19, -0.035, -0.03),
        (0.27, 0.01, -0.05),
        (0.28, 0.07, -0.05),
    ]
    return tube(path, [0.022, 0.048, 0.04, 0.02, 0], "white", sides=5, smooth=2).smooth()


def _shield() -> Shape:
    outline = symmetric([*spline([(0, -0.26), (0.15, -0.1), (0.19, 0.17)], 2), (0, 0.22)])
    field = extrude(outline, 0.03, STEEL, bevel=0).scale(0.82).move(z=0.018)
    badge = extrude(star(0.1, 0.045, 4), 0.01, "gold", (0, 0.01, 0.04), bevel=0)
    return spectral(field, extrude(outline, 0.04, "silver", bevel=0)) + solid(badge)


def _lance() -> Shape:
    guard = lathe([(0.025, -0.16), (0.025, 0.09), (0.13, 0.08), (0.055, 0.2)], "silver", segments=8)
    bands = [
        lathe([(0.055 - 0.011 * n, 0.2 + 0.11 * n), (0.044 - 0.011 * n, 0.31 + 0.11 * n)], colour, segments=6)
        for n, colour in enumerate(["red", "white", "red", "white", "red"])
    ]
    return spectral(guard, *bands).smooth(70)


@model("Sir Ramsbottom")
def charger(m: Model) -> None:
    cuirass = FIGURE.garment([(0, y) for y in (-0.36, -0.25, -0.14, -0.05, 0.02)], STEEL, columns=16)
    nose = ellipsoid((0.055, 0.055, 0.07), SKIN, FIGURE.front(0, 0.3, 0.04), 8).shade(-0.15)
    armour = join(_helm(), FIGURE.belt(0.0, 0.03, "silver"), FIGURE.belt(-0.36, 0.035, "silver"), cuirass)
    m.add(spectral(_horn().mirrored(), _plume(), nose, armour, FIGURE.skin(SKIN)))
    m.add(solid(extrude(star(0.085, 0.04, 4), 0.02, "gold", FIGURE.front(0, -0.16, 0.03), bevel=0)))

    arm = Arm(
        SHOULDER, (0.47, -0.22, 0.02), (0.48, -0.24, 0.2), (0.08, 0.07, 0.065), 0.24, FIST, (90, 0, -90)
    )
    pauldron = lathe(
        [(0.165, -0.03), (0.15, 0.05), (0.09, 0.12), (0.035, 0.14), (0, 0.22)], "silver", segments=10
    )
    limb = spectral(pauldron.rotate(z=-35).at(SHOULDER).move(x=0.04), arm.sleeved(SKIN, STEEL, SKIN, 260))
    shield = _shield().rotate(y=35, z=-8).at(arm.grip).move(0.1, 0, 0.1)
    add_arms(m, SHOULDER, shield + limb, _lance().aim((0.35, 0.75, 0.7)).at(arm.grip) + limb)

    eyes = Eyes((0.098, 0.41), (0.085, 0.095), "china_blue", "sky", "velvet_blue", 0.024)
    Face(FIGURE, eyes, mouth_y=0.17, moustache=_moustache, moustache_y=0.255).add_to(
        m,
        idle=Expression(
            Glance(lid=0.28, frown=0.35, look=(0.15, -0.1)),
            Mouth(0.11, 0.01, 0.06, smile=-0.02, lower=tooth_row(4, 0.032)),
            right=Glance(size=1.08, frown=0.1, brow=-0.1, pupil=0.45),
        ),
        attack=Expression(
            Glance(size=1.12, lid=0.27, frown=0.6, pupil=0.32, look=(0.25, -0.15)),
            Mouth(0.17, 0.05, 0.13, smile=-0.03, upper=tooth_row(6, 0.045), lower=tooth_row(5, 0.03)),
            bristle=9,
        ),
        hurt=Expression(
            WINCE, Mouth(0.1, 0.03, 0.11, -0.03, 0.02, upper=Teeth((-0.3, 0.3), 0.27)), SHOCK, bristle=4
        ),
        spent=Expression(DIZZY, Mouth(0.11, 0.01, 0.05, quiver=0.01, loll=0.14), GROGGY, bristle=-28),
    )
