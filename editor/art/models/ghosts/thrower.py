"""Mrs. Crockery: a stout, cross cook with a plate at the ready."""

from models.kit import Model, Shape, ellipsoid, join, lathe, model, tube

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, WINCE, Expression, Face
from .figure import Figure, Section
from .ink import Canvas, oval
from .limbs import FIST, OPEN, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .trimmings import bow

SKIN, DRESS = "ghost_amber", "terracotta"
SHOULDER = (0.32, -0.02, 0.0)
FIGURE = Figure(
    crown=0.72,
    sections=[
        Section(0.45, 0.27, 0.255, 0.02),
        Section(0.2, 0.32, 0.28, 0.04),
        Section(0.03, 0.29, 0.25, 0.02),
        Section(-0.13, 0.39, 0.35, 0.04),
        Section(-0.34, 0.42, 0.38, 0.0),
        Section(-0.53, 0.28, 0.26, -0.02),
    ],
    tail=[
        (-0.04, -0.67, -0.07, 0.15),
        (-0.16, -0.78, -0.16, 0.095),
        (-0.33, -0.78, -0.25, 0.065),
        (-0.43, -0.67, -0.28, 0.04),
        (-0.37, -0.59, -0.25, 0.0),
    ],
)


def _toque() -> Shape:
    band = lathe([(0.245, 0), (0.255, 0.02), (0.235, 0.12)], "linen", segments=18)
    puff = [(0.21, 0.11), (0.31, 0.17), (0.36, 0.26), (0.32, 0.36), (0.18, 0.42), (0, 0.41)]
    hat = lathe(puff, "white", segments=24, flutes=0.12).smooth() + band
    return hat.lean(x=0.05).rotate(x=-8, z=-6).move(0, 0.57, 0.01)


def _hair() -> Shape:
    curl = ellipsoid(0.07, "copper", segments=8)
    curls = join(curl.at(FIGURE.point(y, angle, 0.02)) for y, angle in ((0.52, 72), (0.42, 88)))
    return curls.mirrored() + ellipsoid(0.13, "copper", FIGURE.point(0.42, 180, 0.06), 8)


def _apron() -> Shape:
    edge = [(25, -0.54), (48, -0.47), (56, -0.36), (54, -0.25), (34, -0.2), (32, -0.12), (30, -0.05)]
    hem = [(-angle, y) for angle, y in edge[3::-1]] + [(0, -0.55)] + edge[:4]
    return join(
        FIGURE.belt(-0.22, 0.024, "white", 0.02),
        FIGURE.piping(hem, 0.022, "white", 0.03),
        FIGURE.garment(edge, "white", 0.03, back=False, columns=6),
    )


def _apron_strings() -> Shape:
    ribbon = tube([(0, 0, 0), (0.09, -0.12, -0.05), (0.12, -0.28, -0.04)], [0.02, 0.045, 0.01], "white", 4, 2)
    return (bow(0.24, "white") + ribbon.mirrored()).at(FIGURE.point(-0.22, 180, 0.05))


def _plate() -> Shape:
    dish = lathe([(0.1, 0), (0.19, 0.035), (0.19, 0.045), (0.11, 0.02)], "eye_white", segments=12)
    return dish + lathe(
        [(0.194, 0.03), (0.194, 0.05), (0.16, 0.045), (0.194, 0.03)], "china_blue", segments=12
    )


def _rolling_pin() -> Shape:
    profile = [(0.028, -0.1), (0.02, 0.1), (0.06, 0.11), (0.06, 0.42), (0.02, 0.43), (0.03, 0.53), (0, 0.55)]
    return lathe(profile, "pine", segments=8)


@model("Mrs. Crockery")
def thrower(m: Model) -> None:
    dress = FIGURE.garment([(0, y) for y in (-0.46, -0.34, -0.23, -0.13, -0.05, 0.02)], DRESS, columns=20)
    nose = ellipsoid((0.055, 0.045, 0.06), "orange", FIGURE.front(0, 0.285, 0.03), 8)
    pocket = Canvas(FIGURE.front).fill(oval(0, -0.32, 0.1, 0.12).below(lambda x: -0.32), "red", 12)
    collar = FIGURE.belt(0.015, 0.028, "white")
    m.add(
        spectral(
            _toque(), _hair(), nose, pocket, _apron(), collar, dress, FIGURE.skin(SKIN, 20), _apron_strings()
        )
    )

    radii = (0.085, 0.095, 0.06)
    holding = Arm(SHOULDER, (0.54, -0.17, 0.04), (0.56, -0.12, 0.25), radii, 0.23, FIST, (90, 0, -90))
    serving = Arm(SHOULDER, (0.56, 0.0, 0.02), (0.62, 0.24, 0.06), radii, 0.24, OPEN, (-70, -70, 0))
    sleeve = ellipsoid(0.135, DRESS, SHOULDER, 10).move(x=0.05)
    pin = _rolling_pin().aim((0.35, 1, 0.3)).at(holding.grip)
    plates = join(_plate().rotate(x=18, z=tilt).move(y=0.065 * n) for n, tilt in enumerate((-4, 8)))
    add_arms(
        m,
        SHOULDER,
        spectral(sleeve, holding.bare(SKIN), pin),
        solid(plates.at(serving.grip)) + spectral(sleeve, serving.bare(SKIN)),
    )

    eyes = Eyes((0.095, 0.39), (0.082, 0.09), "dark_leaf", "terracotta", "mahogany", 0.018, lashes=True)
    snaggle = Teeth((-0.4,), 0.17, 0.06)
    Face(FIGURE, eyes, mouth_y=0.175, lips="red", blush="tongue").add_to(
        m,
        idle=Expression(
            Glance(lid=0.33, frown=0.32, look=(0.1, -0.15)),
            Mouth(0.13, 0.015, 0.04, smile=-0.04, smirk=0.015, lower=snaggle),
            right=Glance(lid=0.25, frown=0.05, brow=0.1, look=(0.15, -0.1)),
        ),
        attack=Expression(
            Glance(size=1.15, lid=0.24, frown=0.6, pupil=0.32, look=(0.2, -0.1)),
            Mouth(0.19, 0.05, 0.115, smile=0.01, upper=tooth_row(5, 0.045), lower=snaggle),
        ),
        hurt=Expression(WINCE, Mouth(0.15, 0.06, 0.07, -0.06, quiver=0.008, upper=Teeth((-0.2, 0.2), 0.18))),
        spent=Expression(GROGGY, Mouth(0.13, 0.015, 0.045, 0.02, -0.025, 0.01, loll=0.13), DIZZY),
    )
