"""Snuff: a sooty lamp-boy, who was only ever taught the second half of the job."""

from models.kit import (
    Model,
    Shape,
    arc,
    box,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    patch,
    spline,
    star,
    symmetric,
    torus,
    tube,
)

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, WINCE, Expression, Face
from .figure import Figure, Section
from .ink import Canvas, oval
from .limbs import CLAW, FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .sculpt import melt, sausage
from .trimmings import buttons

SKIN, SOOT, JACKET = "stone", "ebony", "brick"
SHOULDER = (0.18, -0.07, 0.0)
FIGURE = Figure(
    crown=0.62,
    sections=[
        Section(0.41, 0.275, 0.25, 0.03),
        Section(0.22, 0.3, 0.26, 0.05),
        Section(0.07, 0.2, 0.19, 0.05),
        Section(0.0, 0.125, 0.12, 0.02),
        Section(-0.12, 0.185, 0.16, 0.02),
        Section(-0.32, 0.19, 0.17, 0.01),
    ],
    tail=[(0, -0.42, 0, 0.0)],
)


def _snuffer() -> Shape:
    """Too big for him, with a hook for a handle and old wax down the side."""
    cone = lathe(
        [(0.325, 0.02), (0.24, 0.16), (0.165, 0.32), (0.095, 0.48), (0.025, 0.64)], "brass", segments=14
    )
    rims = torus(0.33, 0.028, "gold", (0, 0.01, 0), 14, 4) + torus(
        0.205, 0.014, "copper", (0, 0.24, 0), 14, 3
    )
    knob = ellipsoid(0.05, "gold", (0, 0.67, 0), 6)
    hook = tube(
        [(0.16, 0.3, 0), (0.32, 0.38, 0), *in_space(arc(0.09, 70, -160, 5, (0.44, 0.28)))], 0.022, "gold", 4
    )
    wax = join(
        tube(
            [
                (0, 0.6, 0.035),
                (0, (0.6 + y) / 2, 0.035 + (0.6 - y) * 0.22),
                (0, y + 0.03, 0.03 + (0.6 - y) * 0.43),
                (0, y, 0.035 + (0.6 - y) * 0.45),
            ],
            [0.025, 0.026, 0.032, 0.012],
            "cream",
            5,
        )
        .smooth()
        .rotate(y=turn)
        for turn, y in ((-45, 0.38), (-5, 0.29), (35, 0.44))
    )
    hat = join(wax, rims, knob, hook).shade(0.2) + cone.smooth(70).shade(0.15)
    return (
        hat.warp(lambda x, y, z: (x - 0.25 * max(y - 0.2, 0) ** 2, y, z))
        .rotate(x=-12, z=8)
        .move(-0.01, 0.52, 0.02)
    )


def _smoke() -> Shape:
    trail = [
        (0, -0.38, 0, 0.17),
        (0.03, -0.55, -0.03, 0.14),
        (0.15, -0.68, -0.07, 0.115),
        (0.32, -0.7, -0.1, 0.09),
        (0.45, -0.62, -0.11, 0.07),
        (0.48, -0.5, -0.1, 0.05),
    ]
    billows = [
        (-0.15, -0.43, 0.04, 0.1),
        (0.15, -0.43, 0.06, 0.1),
        (0, -0.45, 0.13, 0.09),
        (-0.1, -0.6, 0, 0.085),
        (0.06, -0.73, -0.02, 0.08),
        (0.23, -0.78, -0.07, 0.06),
    ]
    core = sausage([puff[:3] for puff in trail], [0.12, 0.03])
    cloud = melt(
        core + join(ellipsoid(r, SKIN, (x, y, z), 12) for x, y, z, r in trail + billows), "dark_stone", 620
    )
    strays = ellipsoid(0.036, SKIN, (0.43, -0.39, -0.08), 6) + ellipsoid(0.024, SKIN, (0.48, -0.31, -0.08), 5)
    sparks = [
        (-0.13, -0.5, 0.15, 0.035),
        (0.1, -0.6, 0.13, 0.045),
        (0.3, -0.68, 0.02, 0.03),
        (-0.24, -0.66, 0.03, 0.028),
        (0.35, -0.5, 0, 0.025),
    ]
    embers = join(patch(star(r, r * 0.4, 4), "ember", (x, y, z)) for x, y, z, r in sparks)
    return spectral(cloud.shade(0.2), strays) + solid(embers, embers.inside_out())


def _bellows() -> Shape:
    """Held by one handle, at the origin, with the nozzle along +Y."""
    leaf = symmetric(
        [(0.022, -0.08), (0.025, 0.08), *spline([(0.12, 0.12), (0.165, 0.22), (0.11, 0.36), (0.03, 0.45)], 2)]
    )
    hinge = (0, 0.45, 0)
    boards = join(extrude(leaf, 0.022, "walnut", bevel=0).rotate(x=tilt, about=hinge) for tilt in (-15, 15))
    pleats = join(
        extrude(leaf[1:-1], 0.035, "red", bevel=0.014).scale(1.06, 1, 1).rotate(x=tilt, about=hinge)
        for tilt in (-6, 6)
    )
    nozzle = lathe([(0.045, 0.41), (0.04, 0.48), (0.018, 0.5), (0.012, 0.62)], "gold", segments=6)
    boss = patch(star(0.06, 0.03, 6), "gold", (0, 0.24, 0.014)).rotate(x=-15, about=hinge)
    return join(boards, pleats, nozzle.shade(0.2), boss).move(z=-0.11)


@model("Snuff")
def snuffer(m: Model) -> None:
    edge = [(30, -0.34), (16, -0.24), (14, -0.12), (34, -0.03)]
    jacket = FIGURE.piping(edge, 0.014, SOOT, 0.02).mirrored() + FIGURE.garment(
        edge, JACKET, 0.018, columns=12
    )
    darn = box((0.08, 0.075, 0.012), "yellow", bevel=0).rotate(y=38, z=12).at(FIGURE.point(-0.25, 42, 0.026))
    tip = ellipsoid((0.035, 0.08, 0.02), "orange", (0, -0.07, 0), 6)
    kerchief = FIGURE.belt(0.0, 0.04, "orange", 0.02) + (tip.rotate(z=35) + tip.rotate(z=-20)).move(
        0.03, -0.01, 0.2
    )
    ear = ellipsoid((0.075, 0.085, 0.03), SKIN, segments=8).rotate(z=-20).at(FIGURE.point(0.29, 88, 0.05))
    tufts = join(
        tube(
            [FIGURE.point(0.52, a, -0.01), FIGURE.point(0.46, a, 0.05), FIGURE.point(y, a + 8, 0.13)],
            [0.05, 0.04, 0],
            SOOT,
            4,
        )
        for a, y in ((72, 0.44), (100, 0.39), (130, 0.36), (162, 0.34))
    )
    nose = ellipsoid((0.045, 0.036, 0.045), SOOT, FIGURE.front(0, 0.255, 0.025), 7)
    canvas = Canvas(FIGURE.front)
    smuts = canvas.fill(oval(0.205, 0.22, 0.045, 0.025), SOOT, -1, 5) + canvas.fill(
        oval(-0.21, 0.24, 0.035, 0.03), SOOT, -1, 5
    )
    m.add(
        spectral(
            _snuffer(),
            (tufts + ear).mirrored(),
            nose,
            smuts,
            kerchief,
            darn,
            jacket,
            FIGURE.skin(SKIN).shade(0.1),
        )
    )
    m.add(_smoke(), solid(buttons(FIGURE, (-0.18, -0.27), 0.018, "ember")))

    radii = (0.06, 0.05, 0.045)
    pinching = Arm(SHOULDER, (0.39, -0.16, 0.03), (0.48, 0.0, 0.15), radii, 0.21, CLAW, (15, -20, -18))
    puffing = Arm(SHOULDER, (0.37, -0.24, 0.0), (0.43, -0.24, 0.16), radii, 0.2, FIST, (90, 0, -90))
    left, right = (spectral(arm.sleeved(JACKET, "linen", SKIN, 300)) for arm in (pinching, puffing))
    add_arms(m, SHOULDER, left, solid(_bellows().rotate(y=50).aim((0.5, 0.85, 0.4)).at(puffing.grip)) + right)

    eyes = Eyes((0.112, 0.36), (0.092, 0.092), "ember", SOOT, "pupil", 0.018, white="flame")
    gap = Teeth((-0.3, 0.22), 0.16, 0.036)
    Face(FIGURE, eyes, mouth_y=0.15).add_to(
        m,
        idle=Expression(
            Glance(lid=0.3, squint=0.1, frown=0.33, pupil=0.6, look=(0.3, 0.0)),
            Mouth(0.14, 0.006, 0.05, smile=0.045, smirk=0.018, upper=gap),
            right=Glance(lid=0.16, frown=0.1, brow=-0.15, pupil=0.6, look=(-0.1, 0.0)),
        ),
        attack=Expression(
            Glance(size=1.12, lid=0.24, frown=0.6, pupil=0.42, look=(0.2, -0.1)),
            Mouth(
                0.19, 0.03, 0.095, smile=0.05, upper=tooth_row(5, 0.04), lower=Teeth((-0.4, 0.3), 0.12, 0.03)
            ),
        ),
        hurt=Expression(WINCE, Mouth(0.13, 0.05, 0.05, -0.035, quiver=0.008, upper=gap)),
        spent=Expression(GROGGY, Mouth(0.11, 0.01, 0.035, 0.01, -0.015, 0.01, loll=0.11), DIZZY),
    )
