"""The Chaperone: a pinched lady who will have no photographs, and no nonsense."""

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
    torus,
    tube,
)

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, GUARD_NODE, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .limbs import FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .trimmings import bow, buttons, plume

SKIN, DRESS, RIBBON = "paper", "teal", "velvet_red"
SHOULDER = (0.16, -0.06, 0.0)
PANELS = 8
FIGURE = Figure(
    crown=0.72,
    sections=[
        Section(0.49, 0.23, 0.22, 0.03),
        Section(0.31, 0.19, 0.195, 0.045),
        Section(0.15, 0.115, 0.14, 0.07),
        Section(0.05, 0.06, 0.065, 0.02),
        Section(-0.09, 0.16, 0.14, 0.03),
        Section(-0.29, 0.075, 0.075),
        Section(-0.48, 0.17, 0.17, -0.03),
    ],
    tail=[
        (0.0, -0.7, -0.04, 0.13),
        (-0.08, -0.86, -0.07, 0.08),
        (-0.24, -0.9, -0.1, 0.05),
        (-0.33, -0.81, -0.1, 0.03),
        (-0.26, -0.75, -0.08, 0.0),
    ],
)


def _brim(u: float, v: float) -> Point:
    """A coal scuttle: deep over the brow, and drawn in under the chin."""
    angle = math.radians(-158 + 316 * u)
    height = (1 + math.cos(angle)) / 2
    reach = 0.24 + v**1.5 * (0.05 + 0.19 * height) + 0.012 * v * math.cos(u * 12 * math.tau)
    return (
        reach * math.sin(angle) * 0.9,
        0.44 + reach * math.cos(angle) * 1.08,
        -0.05 + v * (0.14 + 0.16 * height),
    )


def _bonnet() -> Shape:
    lining = sheet(_brim, 24, 2, "white", False)
    crown = lathe([(0.25, 0), (0.24, 0.16), (0.2, 0.28), (0, 0.3)], DRESS, segments=12).rotate(x=-72)
    edging = tube([_brim(n / 24, 1) for n in range(25)], 0.028, DRESS, 4).smooth()
    feather = plume([(0.2, 0.72, 0.0), (0.3, 0.9, 0.04), (0.41, 0.92, 0.07), (0.45, 0.8, 0.09)], 0.06, RIBBON)
    outside = lining.scale(1.03, about=(0, 0.44, 0.6)).inside_out().paint(DRESS)
    return join(edging, lining.paint("lavender"), outside, feather, crown.move(0, 0.46, -0.03))


def _hair() -> Shape:
    path = [FIGURE.point(y, angle, 0.01) for angle, y in ((0, 0.69), (35, 0.65), (66, 0.55), (80, 0.42))]
    return tube(path, [0.025, 0.05, 0.045, 0.02], "silver", 5, 2).smooth().mirrored()


def _pince_nez() -> Shape:
    rim = torus(0.052, 0.007, "gold", segments=10, sides=3).rotate(x=78).move(0.07, 0.36, 0.29)
    return (rim.mirrored() + tube(in_space(arc(0.024, 0, 180, 3, (0, 0.365)), 0.29), 0.007, "gold", 3)).shade(
        0.2
    )


def _furled() -> Shape:
    """Gripped at the origin."""
    crook = tube([(0, 0.2, 0), *in_space(arc(0.055, 180, 380, 5, (0.055, -0.13)))], 0.015, "gold", 4)
    silk = lathe(
        [(0.11, 0.14), (0.055, 0.22), (0.075, 0.34), (0.015, 0.72)], "white", segments=12, flutes=0.4
    )
    tie = torus(0.055, 0.016, RIBBON, (0, 0.22, 0), 8, 3)
    return join(crook, silk.twist(70).shade(0.2), tie, lathe([(0.016, 0.7), (0, 0.86)], "gold", segments=4))


def _parasol() -> Shape:
    """Open towards the player, and just low enough to be glared over."""

    def dome(x: float, y: float, z: float) -> Point:
        return x, y, z - 0.62 * (x * x + y * y)

    def panel(u: float, v: float) -> Point:
        angle, radius = (u - 0.5) * math.tau / PANELS, v * (0.52 - 0.03 * math.sin(u * math.pi))
        return radius * math.sin(angle), radius * math.cos(angle), 0

    cloth = sheet(panel, 2, 3, "white", False).shade(0.3)
    lace = join(
        patch(circle(0.066, 7, panel(u, 1.03)[:2]), "ghost_pink", (0, 0, -0.012))
        + patch(circle(0.02, 4, panel(u, 1.08)[:2]), "plum", (0, 0, 0.002))
        for u in (1 / 6, 0.5, 5 / 6)
    )
    eyelets = [
        (0.5, 0.42, 0.022, 0.055),
        (0.5, 0.72, 0.028, 0.04),
        (0.24, 0.84, 0.018, 0.022),
        (0.76, 0.84, 0.018, 0.022),
    ]
    pattern = join(
        patch(circle(w, 5, panel(u, v)[:2], h), "lavender", (0, 0, 0.004)) for u, v, w, h in eyelets
    )
    rib = tube([panel(0, n / 3) for n in range(4)], 0.01, DRESS, 3)
    canopy = join(cloth, cloth.inside_out().paint("lavender").move(z=-0.01), lace, pattern, rib).ring(
        PANELS, "z"
    )
    shaft = lathe(
        [(0.012, -0.4), (0.012, -0.02), (0.06, 0), (0.02, 0.04), (0, 0.16)], "gold", segments=5
    ).rotate(x=90)
    return (canopy.warp(dome) + shaft).rotate(x=-4).move(0, -0.15, 0.66)


@model("The Chaperone")
def guarder(m: Model) -> None:
    bodice = FIGURE.garment([(0, y) for y in (-0.3, -0.2, -0.09, -0.02, 0.05)], DRESS, 0.012, columns=12)
    skirts = FIGURE.frill(-0.29, 0.26, 0.24, DRESS, 6) + FIGURE.frill(-0.44, 0.22, 0.2, "white", 8)
    nose = tube([(0, 0.42, 0.22), (0, 0.35, 0.31), (0, 0.3, 0.4)], [0.022, 0.036, 0.004], SKIN, 6, 2).smooth()
    bustle = bow(0.26, RIBBON).move(0, -0.3, -0.2)
    m.add(
        spectral(
            nose.shade(-0.15),
            _hair(),
            FIGURE.belt(-0.29, 0.022, RIBBON),
            skirts,
            bodice,
            FIGURE.skin(SKIN, 14),
            _bonnet(),
            bustle,
        )
    )
    m.add(
        solid(
            _pince_nez(),
            bow(0.17, RIBBON).move(0, 0.05, 0.15),
            buttons(FIGURE, (-0.08, -0.15, -0.22), 0.016, "white"),
        )
    )

    radii = (0.045, 0.034, 0.03)
    wagging = Arm(
        SHOULDER, (0.39, -0.2, 0.05), (0.45, -0.02, 0.17), radii, 0.19, FIST, (5, -35, -22), pointing=True
    )
    poking = Arm(SHOULDER, (0.37, -0.23, 0.0), (0.42, -0.22, 0.17), radii, 0.16, FIST, (90, 0, -90))
    mutton = ellipsoid((0.13, 0.1, 0.105), DRESS, segments=8).rotate(z=-25).at(SHOULDER).move(0.08, 0.0)
    left, right = (spectral(mutton, arm.sleeved(DRESS, "white", SKIN, 260)) for arm in (wagging, poking))
    add_arms(m, SHOULDER, left, solid(_furled().aim((0.4, 0.8, 0.7)).at(poking.grip)) + right)

    eyes = Eyes((0.092, 0.47), (0.076, 0.078), "teal", "driftwood", "pupil", 0.012, lashes=True)
    Face(FIGURE, eyes, mouth_y=0.215, lips="plum").add_to(
        m,
        idle=Expression(
            Glance(lid=0.36, squint=0.12, frown=0.4, pupil=0.45, look=(0.1, -0.05)),
            Mouth(0.04, 0.004, 0.008, smile=-0.016),
            right=Glance(lid=0.2, frown=0.1, brow=0.25, pupil=0.42, look=(0.1, -0.05)),
        ),
        attack=Expression(
            Glance(size=1.15, lid=0.22, frown=0.62, pupil=0.24, look=(0.2, -0.1)),
            Mouth(0.095, 0.05, 0.075, smile=-0.02, upper=tooth_row(4, 0.04)),
        ),
        hurt=Expression(SHOCK, Mouth(0.045, 0.04, 0.065, upper=Teeth((-0.33, 0.33), 0.3, 0.03)), WINCE),
        spent=Expression(DIZZY, Mouth(0.07, 0.01, 0.025, 0.0, 0.012, 0.008, loll=0.09), GROGGY),
    )
    m.part(GUARD_NODE, (0, 0, 0), solid(_parasol()))
