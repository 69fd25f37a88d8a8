"""Blancmange: a gleeful moulded pudding with a cherry on top and a spoon still stuck in its back."""

import math

from models.kit import Model, Shape, ellipsoid, lathe, model, tube

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .limbs import OPEN, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row

SKIN = "ghost_mint"
SHOULDER = (0.39, 0.03, 0.03)
LOBES = 10


def _mould(y: float, angle: float) -> float:
    """Lobes all round, smoothed away where the face goes and on the tail."""
    facing = max(math.cos(math.radians(angle)), 0) ** 0.5
    on_face = facing * min(max((y + 0.22) / 0.08, 0), 1) * min(max((0.46 - y) / 0.08, 0), 1)
    on_tail = min(max((-0.38 - y) / 0.08, 0), 1)
    groove = 1 - abs(math.cos(math.radians(angle) * LOBES / 2))
    return 1 - 0.16 * groove * max(1 - 1.4 * on_face, 0) * (1 - on_tail)


FIGURE = Figure(
    crown=0.62,
    sections=[
        Section(0.52, 0.28, 0.27),
        Section(0.43, 0.3, 0.29),
        Section(0.35, 0.39, 0.35),
        Section(0.1, 0.44, 0.39),
        Section(-0.12, 0.45, 0.4),
        Section(-0.21, 0.55, 0.49),
        Section(-0.36, 0.54, 0.48),
        Section(-0.44, 0.22, 0.21),
    ],
    tail=[
        (0.04, -0.6, -0.06, 0.12),
        (0.2, -0.7, -0.16, 0.07),
        (0.35, -0.63, -0.24, 0.04),
        (0.31, -0.53, -0.22, 0),
    ],
    relief=_mould,
)


def _cream() -> Shape:
    swirl = [(0.17, 0), (0.22, 0.05), (0.15, 0.1), (0.15, 0.14), (0.07, 0.19), (0, 0.21)]
    return lathe(swirl, "white", segments=14, flutes=0.2).twist(70).smooth().move(y=0.58)


def _cherry() -> Shape:
    stalk = tube([(0, 0.06, 0), (0.02, 0.16, -0.02), (0.09, 0.22, -0.06)], [0.009, 0.013], "leaf", 4, 2)
    shine = ellipsoid((0.02, 0.024, 0.01), "eye_white", (-0.03, 0.03, 0.067), 5)
    return (ellipsoid((0.09, 0.082, 0.085), "red") + stalk + shine).move(0.01, 0.83, 0.01)


def _spoon() -> Shape:
    handle = lathe([(0.022, 0), (0.018, 0.3)], "silver", segments=6)
    bowl = ellipsoid((0.085, 0.125, 0.03), "silver", (0, 0.39, 0), 8)
    return (handle + bowl).rotate(x=-25, z=38).at(FIGURE.point(0.42, 235, -0.05))


def _drip(angle: float, length: float) -> Shape:
    drop = [(0, -length), (0.04, 0.02 - length), (0.045, 0.06 - length), (0.025, -length * 0.4), (0.07, 0.03)]
    return lathe(drop, SKIN, segments=6).smooth().at(FIGURE.point(-0.375, angle, -0.045))


@model("Blancmange")
def splitter(m: Model) -> None:
    drips = [_drip(angle, length) for angle, length in ((-36, 0.24), (36, 0.15), (-108, 0.17), (180, 0.22))]
    m.add(spectral(_cream(), FIGURE.skin(SKIN, LOBES * 4), *drips), solid(_cherry(), _spoon()))

    arm = Arm(SHOULDER, (0.52, 0.0, 0.1), (0.6, 0.09, 0.17), (0.1, 0.07, 0.06), 0.23, OPEN, (15, 0, -30))
    limb = spectral(arm.bare(SKIN))
    add_arms(m, SHOULDER, limb, limb.rotate(z=-22, about=SHOULDER))

    eyes = Eyes((0.135, 0.24), (0.112, 0.118), "teal", "verdigris", "dark_leaf", 0.016)
    buck = Teeth((-0.17, 0.17), 0.155, 0.065)
    Face(FIGURE, eyes, mouth_y=0.04, blush="rose").add_to(
        m,
        idle=Expression(
            Glance(size=1.1, pupil=0.48, look=(0.25, 0.12), brow=-0.08),
            Mouth(0.23, 0.0, 0.15, smile=0.055, upper=buck),
            right=Glance(size=0.85, pupil=0.55, look=(0.1, -0.15), frown=-0.2),
        ),
        attack=Expression(
            Glance(size=1.1, lid=0.24, squint=0.1, frown=0.55, pupil=0.34),
            Mouth(0.3, 0.04, 0.19, 0.06, upper=tooth_row(7, 0.085, True), lower=tooth_row(6, 0.055, True)),
        ),
        hurt=Expression(WINCE, Mouth(0.21, 0.04, 0.09, -0.07, quiver=0.014, upper=buck), SHOCK),
        spent=Expression(
            DIZZY, Mouth(0.21, 0.01, 0.06, 0.02, 0.025, 0.016, upper=Teeth((-0.3,)), loll=0.17), GROGGY
        ),
    )
