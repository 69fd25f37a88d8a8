"""The Wallflower: a jilted bride, all eyes and veil, until she screams."""

import math

from models.kit import Model, Point, Shape, ellipsoid, join, lathe, model, sheet, spline, tube

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, WINCE, Expression, Face
from .figure import Figure, Section
from .limbs import CLAW, FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .trimmings import bow, lined

SKIN, HAIR = "ghost_pink", "tongue"
SHOULDER = (0.13, -0.04, 0.0)
FIGURE = Figure(
    crown=0.76,
    sections=[
        Section(0.47, 0.29, 0.27, 0.03),
        Section(0.27, 0.265, 0.245, 0.045),
        Section(0.11, 0.16, 0.17, 0.06),
        Section(0.03, 0.085, 0.09, 0.02),
        Section(-0.08, 0.155, 0.135, 0.02),
        Section(-0.24, 0.11, 0.105),
        Section(-0.46, 0.21, 0.2, -0.02),
    ],
    tail=[
        (0.01, -0.66, -0.05, 0.16),
        (0.1, -0.83, -0.12, 0.1),
        (0.27, -0.88, -0.2, 0.065),
        (0.4, -0.78, -0.25, 0.042),
        (0.37, -0.66, -0.24, 0.026),
        (0.28, -0.68, -0.2, 0.0),
    ],
)


def _veil() -> Shape:
    # (radius, y, z) from the hem to the crown.
    drape = spline(
        [(0.52, -0.36, -0.2), (0.42, 0.0, -0.1), (0.36, 0.42, 0.0), (0.27, 0.71, 0.02), (0, 0.82, 0.02)], 2
    )

    def cloth(u: float, v: float) -> Point:
        radius, y, z = drape[round(v * (len(drape) - 1))]
        angle, fold = math.radians(72 + 216 * u), math.cos(u * 6 * math.tau) * (1 - v)
        radius *= 1 + 0.1 * fold
        train = 0.22 * math.sin(u * math.pi) * (1 - v) ** 2
        return radius * math.sin(angle), y - train - 0.05 * fold * (1 - v), z + radius * math.cos(angle)

    return lined(sheet(cloth, 24, len(drape) - 1, SKIN, two_sided=False), "white").shade(0.5)


def _rose(radius: float, colour: str) -> Shape:
    """Opens along +Y."""
    petals = lathe([(0.3, -0.3), (1, 0.25), (0.45, 0.4)], colour, segments=10, flutes=0.25).smooth()
    return (petals + lathe([(0.42, 0.35), (0, 0.65)], "yellow", segments=5).smooth()).scale(radius)


def _garland() -> Shape:
    blooms = []
    for index, angle in enumerate((-70, -35, 0, 35, 70)):
        outward = (math.sin(math.radians(angle)), 0.5, math.cos(math.radians(angle)) + 0.4)
        bloom = _rose(0.075 if index % 2 else 0.09, "sky" if index % 2 else "eye_white")
        blooms.append(bloom.aim(outward).at(FIGURE.point(0.72 - abs(angle) * 0.0008, angle, 0.075)))
    return join(blooms)


def _lock_of_hair() -> Shape:
    path = [(0, 0.7), (32, 0.65), (60, 0.54), (74, 0.38), (76, 0.25)]
    curl = [(0.25, 0.13, 0.1), (0.31, 0.09, 0.12), (0.34, 0.15, 0.13)]
    points = [*(FIGURE.point(y, angle, 0.015) for angle, y in path), *curl]
    return tube(points, [0.035, 0.065, 0.055, 0.04, 0.03, 0], HAIR, sides=5, smooth=2).smooth()


def _bouquet() -> Shape:
    bloom = _rose(0.07, "eye_white").move(y=0.17)
    stems = lathe([(0.025, -0.12), (0.015, 0), (0.12, 0.15)], "dark_leaf", segments=10, flutes=0.35)
    return bloom.rotate(x=26).ring(3) + stems


@model("The Wallflower")
def shy(m: Model) -> None:
    skirts = FIGURE.frill(-0.24, 0.18, 0.15, "white", 7) + FIGURE.frill(-0.38, 0.22, 0.16, "rose", 8)
    sash = FIGURE.belt(-0.24, 0.02, "tongue")
    bodice = FIGURE.garment([(0, -0.25), (0, -0.16), (0, -0.07)], "white", 0.01, columns=12)
    nose = ellipsoid((0.025, 0.022, 0.035), "rose", FIGURE.front(0, 0.31, 0.012), 6)
    ribbon = bow(0.26, "white").rotate(x=15).move(0, 0.5, -0.38)
    m.add(
        spectral(
            _lock_of_hair().mirrored(), nose, sash, skirts, bodice, FIGURE.skin(SKIN, 16), _veil(), ribbon
        )
    )
    m.add(solid(_garland()))

    radii = (0.045, 0.036, 0.032)
    bashful = Arm(SHOULDER, (0.29, -0.17, 0.1), (0.24, -0.04, 0.25), radii, 0.18, CLAW, (0, 150, 15))
    holding = Arm(SHOULDER, (0.27, -0.2, 0.06), (0.18, -0.24, 0.21), radii, 0.16, FIST, (90, 0, -90))
    puff = ellipsoid(0.075, "white", SHOULDER, 7).move(x=0.04)
    flowers = solid(_bouquet().aim((0.1, 1, 0.7)).at(holding.grip))
    add_arms(m, SHOULDER, spectral(puff, bashful.bare(SKIN)), flowers + spectral(puff, holding.bare(SKIN)))

    eyes = Eyes((0.11, 0.43), (0.092, 0.11), "velvet_purple", "lavender", "mouth", 0.011, lashes=True)
    fangs = tooth_row(5, 0.06, pointed=True)
    Face(FIGURE, eyes, mouth_y=0.225, lips="velvet_red", blush="tongue").add_to(
        m,
        idle=Expression(
            Glance(lid=0.14, frown=-0.35, pupil=0.7, look=(0.14, -0.05)),
            Mouth(0.055, 0.008, 0.022, smile=-0.018, upper=Teeth((-0.26, 0.26), 0.24, 0.022)),
        ),
        attack=Expression(
            Glance(size=1.08, lid=0.22, squint=0.12, frown=0.62, pupil=0.2, look=(0.15, -0.05)),
            Mouth(0.135, 0.085, 0.125, upper=fangs, lower=tooth_row(4, 0.04, pointed=True)),
        ),
        hurt=Expression(WINCE, Mouth(0.12, 0.055, 0.055, -0.04, quiver=0.008, upper=tooth_row(4, 0.028))),
        spent=Expression(DIZZY, Mouth(0.08, 0.012, 0.03, 0.01, 0.015, 0.008, loll=0.09), GROGGY),
    )
