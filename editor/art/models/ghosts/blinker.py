"""The Great Vanishini: a thin, smug conjuror in a crooked top hat and a bat-winged cape."""

import math

from models.kit import Model, Point, Shape, box, extrude, join, lathe, model, sheet, star, tube

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .limbs import FIST, OPEN, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .trimmings import bow, buttons, lined

SKIN, SUIT, LINING = "ghost_violet", "velvet_purple", "red"
SHOULDER = (0.17, -0.08, 0.0)
FIGURE = Figure(
    crown=0.7,
    sections=[
        Section(0.45, 0.245, 0.235, 0.02),
        Section(0.23, 0.24, 0.225, 0.04),
        Section(0.08, 0.14, 0.16, 0.07),
        Section(0.0, 0.09, 0.1, 0.02),
        Section(-0.11, 0.2, 0.16, 0.02),
        Section(-0.36, 0.125, 0.12),
    ],
    tail=[
        (-0.05, -0.52, 0.0, 0.105),
        (-0.08, -0.67, -0.02, 0.085),
        (0.02, -0.79, -0.08, 0.065),
        (0.18, -0.78, -0.13, 0.048),
        (0.24, -0.66, -0.14, 0.034),
        (0.16, -0.6, -0.11, 0.02),
        (0.12, -0.67, -0.08, 0.0),
    ],
)


def _top_hat() -> Shape:
    brim = lathe([(0.2, 0), (0.35, 0.005), (0.36, 0.03), (0.2, 0.035)], SUIT, segments=20)
    curled = brim.warp(lambda x, y, z: (x, y + 0.75 * x * x, z))
    band = lathe([(0.215, 0.03), (0.205, 0.13)], "red", segments=18)
    crown = lathe([(0.195, 0.12), (0.2, 0.24), (0.245, 0.4), (0.23, 0.42)], SUIT, segments=18)
    badge = extrude(star(0.06, 0.027), 0.015, "gold", (0, 0.085, 0.225), bevel=0)
    hat = spectral(crown, band, curled) + solid(badge)
    return hat.lean(x=-0.04).rotate(x=-8, z=8).move(-0.015, 0.58, 0.02)


def _cape(u: float, v: float) -> Point:
    fall, angle = 1 - v, math.radians(88 + 184 * u)
    scallop = abs(math.sin(u * 5 * math.pi))
    reach = 0.12 + 0.5 * fall**0.7 * (1 - 0.14 * scallop)
    y = -0.01 - 0.52 * fall**1.4 * (1 - 0.25 * scallop) - 0.14 * fall * math.sin(u * math.pi)
    return reach * math.sin(angle), y, 0.62 * reach * math.cos(angle) - 0.14 * fall - 0.02


def _collar(u: float, v: float) -> Point:
    angle, reach = math.radians(80 + 200 * u), 0.13 + 0.29 * v**0.7
    y = -0.02 + v * (0.42 - 0.1 * abs(math.sin(u * 3 * math.pi)))
    return reach * math.sin(angle), y, 0.8 * reach * math.cos(angle) - 0.02


def _moustache() -> Shape:
    path = [
        (0, 0, 0),
        (0.08, -0.005, -0.005),
        (0.2, 0.01, -0.05),
        (0.31, 0.01, -0.08),
        (0.34, 0.08, -0.08),
        (0.29, 0.09, -0.07),
    ]
    return tube(path, [0.006, 0.019, 0.011, 0.008, 0.007, 0], "pupil", sides=4, smooth=2).smooth()


def _wand() -> Shape:
    rod = lathe([(0.016, -0.1), (0.016, 0.28)], "ebony", segments=6)
    tip = lathe([(0.018, 0.28), (0.018, 0.36)], "eye_white", segments=6)
    return rod + tip + extrude(star(0.085, 0.036), 0.02, "flame", (0, 0.44, 0), bevel=0)


def _cards() -> Shape:
    card = box((0.1, 0.15, 0.004), "eye_white", (0, 0.13, 0), bevel=0)
    pip = extrude(star(0.034, 0.02, 2), 0.008, "red", (0, 0.16, 0), bevel=0)
    return join((card.shade(-0.3 * n) + pip).rotate(z=32 * (n - 1)).move(z=-0.01 * n) for n in range(3))


@model("The Great Vanishini")
def blinker(m: Model) -> None:
    x, y, z = FIGURE.front(0, 0.33)
    nose = tube(
        [(x, y, z - 0.02), (x, y, z + 0.07), (x, y - 0.04, z + 0.15)], [0.04, 0.034, 0], "lavender", 7, 2
    )
    x, y, z = FIGURE.front(0, 0.08)
    goatee = tube(
        [(x, y, z - 0.02), (x, y - 0.06, z + 0.04), (x, y - 0.07, z + 0.11)], [0.04, 0.025, 0], "pupil", 5, 2
    )
    lapel = [(10, -0.38), (14, -0.27), (28, -0.18), (38, -0.1), (45, -0.03)]
    suit = FIGURE.garment(lapel, SUIT, columns=10) + FIGURE.garment(lapel, "white", 0.012, False, 4)
    cloak = lined(sheet(_cape, 20, 4, SUIT, False) + sheet(_collar, 12, 3, SUIT, False), LINING)
    m.add(_top_hat(), spectral(nose, FIGURE.belt(-0.37, 0.028, "red"), suit, FIGURE.skin(SKIN, 20), cloak))
    tie = bow(0.12, "red").at(FIGURE.front(0, -0.07, 0.04))
    m.add(solid(goatee, tie, buttons(FIGURE, (-0.15, -0.21), 0.018, "gold")))

    radii = (0.055, 0.042, 0.04)
    dealing = Arm(SHOULDER, (0.36, -0.19, 0.08), (0.48, -0.08, 0.2), radii, 0.21, OPEN, (10, 0, -35))
    waving = Arm(SHOULDER, (0.38, -0.13, 0.08), (0.48, 0.03, 0.2), radii, 0.2, FIST, (50, 0, -80))
    add_arms(
        m,
        SHOULDER,
        solid(dealing.in_hand(_cards())) + spectral(dealing.sleeved(SUIT, "white", "white")),
        solid(_wand().rotate(z=-20).at(waving.grip)) + spectral(waving.sleeved(SUIT, "white", "white")),
    )

    eyes = Eyes((0.092, 0.41), (0.082, 0.088), "orange", "plum", brow_weight=0.015)
    Face(FIGURE, eyes, mouth_y=0.19, moustache=_moustache, moustache_y=0.275).add_to(
        m,
        idle=Expression(
            Glance(lid=0.4, frown=0.34, look=(0.1, -0.2)),
            Mouth(0.16, 0.0, 0.06, smile=0.05, smirk=-0.018, upper=tooth_row(6, 0.045)),
            right=Glance(lid=0.28, frown=0.1, brow=0.15, look=(0.15, -0.1)),
        ),
        attack=Expression(
            Glance(size=1.15, lid=0.2, squint=0.12, frown=0.6, pupil=0.3),
            Mouth(0.18, 0.02, 0.11, 0.07, upper=tooth_row(7, 0.055, True), lower=tooth_row(5, 0.03, True)),
            bristle=6,
        ),
        hurt=Expression(
            SHOCK, Mouth(0.1, 0.04, 0.08, -0.03, -0.02, upper=Teeth((-0.3, 0.3), 0.27)), WINCE, bristle=-12
        ),
        spent=Expression(GROGGY, Mouth(0.11, 0.012, 0.04, 0.02, 0.02, 0.01, loll=0.12), DIZZY, bristle=-35),
    )
