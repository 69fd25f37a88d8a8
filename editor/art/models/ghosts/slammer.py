"""Mr. Thudd: a butler built like a wardrobe, with a lantern jaw and fists like hams."""

from models.kit import Model, Shape, ellipsoid, extrude, join, model, spline, tube

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .limbs import FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .trimmings import bow, buttons

SKIN, COAT = "ghost_lime", "leaf"
SHOULDER = (0.5, 0.1, -0.04)
FIGURE = Figure(
    crown=0.86,
    sections=[
        Section(0.72, 0.215, 0.21, 0.1),
        Section(0.54, 0.24, 0.23, 0.11),
        Section(0.38, 0.31, 0.3, 0.12),
        Section(0.25, 0.43, 0.37, 0.05),
        Section(0.13, 0.54, 0.34, -0.04),
        Section(-0.1, 0.47, 0.35, -0.01),
        Section(-0.38, 0.27, 0.24, -0.02),
    ],
    tail=[
        (-0.01, -0.57, -0.05, 0.18),
        (-0.08, -0.75, -0.12, 0.115),
        (-0.23, -0.84, -0.22, 0.075),
        (-0.37, -0.77, -0.3, 0.048),
        (-0.37, -0.66, -0.3, 0.028),
        (-0.29, -0.65, -0.26, 0.0),
    ],
)


def _hair() -> Shape:
    """Parted in the middle and oiled flat, with a flick over each ear."""
    path = [(0.01, 0.85, 0.12), (0.11, 0.86, 0.11), (0.2, 0.78, 0.09), (0.25, 0.73, 0.08), (0.31, 0.76, 0.08)]
    half = tube(path, [0.035, 0.06, 0.05, 0.03, 0], "dark_leaf", sides=6, smooth=2).smooth()
    nape = FIGURE.garment([(115, 0.52), (100, 0.62), (85, 0.72), (70, 0.81)], "dark_leaf", columns=8)
    return half.scale(1, 1, 3, about=path[2]).mirrored() + nape


def _tailcoat() -> Shape:
    edge = [(50, -0.4), (22, -0.27), (20, -0.1), (26, 0.03), (34, 0.13), (48, 0.22), (75, 0.3)]
    flap = [(0.01, 0), *spline([(0.03, -0.25), (0.13, -0.48), (0.22, -0.22), (0.22, 0)], 2)]
    tails = extrude(flap, 0.025, COAT, bevel=0).mirrored().rotate(x=38).move(0, -0.3, -0.25)
    shirt = [(50, -0.38), *edge[1:4], (34, 0.12)]
    return join(
        tails,
        FIGURE.piping(edge, 0.026, "dark_leaf", 0.025).mirrored(),
        FIGURE.garment(edge, COAT, 0.02, columns=18),
        FIGURE.garment(shirt, "white", back=False, columns=4),
    )


@model("Mr. Thudd")
def slammer(m: Model) -> None:
    nose = ellipsoid((0.06, 0.065, 0.07), "lime", FIGURE.front(0, 0.52, 0.03), 8)
    ears = ellipsoid((0.05, 0.065, 0.03), SKIN, FIGURE.point(0.58, 90, 0.03), 6).mirrored()
    m.add(spectral(_hair(), nose, ears, _tailcoat(), FIGURE.skin(SKIN, 22)))
    tie = bow(0.14, "red").at(FIGURE.front(0, 0.1, 0.05))
    m.add(solid(tie, buttons(FIGURE, (-0.02, -0.11, -0.2), 0.026, "pupil")))

    arm = Arm(
        SHOULDER, (0.74, -0.1, -0.02), (0.72, -0.27, 0.2), (0.16, 0.135, 0.125), 0.5, FIST, (115, 0, -40)
    )
    limb = spectral(ellipsoid(0.2, COAT, SHOULDER, 12), arm.sleeved(COAT, "white", SKIN, 640))
    add_arms(m, SHOULDER, limb, limb)

    eyes = Eyes((0.088, 0.635), (0.078, 0.078), "mahogany", "leaf", brow_weight=0.027)
    tusks = Teeth((-0.62, 0.62), 0.15, 0.1, pointed=True)
    Face(FIGURE, eyes, mouth_y=0.39).add_to(
        m,
        idle=Expression(
            Glance(lid=0.4, frown=0.12, brow=-0.35, look=(0.1, -0.2)),
            Mouth(0.2, 0.012, 0.03, smile=-0.06, lower=tusks),
        ),
        attack=Expression(
            Glance(size=1.15, lid=0.22, frown=0.6, pupil=0.3, look=(0.2, -0.1)),
            Mouth(0.24, 0.055, 0.14, smile=-0.05, upper=tooth_row(6, 0.05), lower=tusks),
        ),
        hurt=Expression(
            WINCE, Mouth(0.2, 0.04, 0.07, -0.05, 0.03, upper=tooth_row(6), lower=tooth_row(6)), SHOCK
        ),
        spent=Expression(
            DIZZY,
            Mouth(0.17, 0.015, 0.06, -0.01, -0.03, 0.012, lower=Teeth((-0.6,), 0.18, 0.08, True), loll=0.15),
            GROGGY,
        ),
    )
