"""Lady Grimsby: the lady of the house, who will be five more minutes."""

import math

from models.kit import (
    Model,
    Point,
    Shape,
    circle,
    cylinder,
    ellipsoid,
    extrude,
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
from .finery import diamond, pinned, rolled_curl
from .ink import Canvas, oval
from .limbs import FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .sculpt import melt, sausage
from .trimmings import bow, lined, plume

SKIN, GOWN, HAIR, SATIN = "paper", "rose", "ghost_pink", "pine"
SHOULDER = (0.2, 0.2, 0.0)
MOUTH_Y = 0.585
HEAD = Figure(
    crown=1.08,
    sections=[
        Section(0.88, 0.245, 0.22, 0.04),
        Section(0.71, 0.235, 0.215, 0.05),
        Section(0.55, 0.15, 0.16, 0.08),
    ],
    tail=[(0, 0.46, 0.12, 0.0)],
)
TOWER = Figure(
    crown=1.78,
    sections=[
        Section(1.62, 0.18, 0.16, -0.08),
        Section(1.42, 0.27, 0.23, -0.06),
        Section(1.2, 0.32, 0.27, -0.03),
        Section(1.02, 0.27, 0.25, -0.03),
        Section(0.82, 0.22, 0.17, -0.08),
    ],
    tail=[(0, 0.66, -0.08, 0.0)],
    relief=lambda y, angle: 1 + 0.05 * math.sin(y * 24 + math.radians(angle)),
)
FIGURE = Figure(
    crown=0.6,
    sections=[
        Section(0.5, 0.06, 0.06, 0.02),
        Section(0.33, 0.075, 0.07),
        Section(0.22, 0.21, 0.13),
        Section(0.06, 0.22, 0.2, 0.04),
        Section(-0.13, 0.105, 0.1),
        Section(-0.34, 0.23, 0.2, -0.03),
        Section(-0.54, 0.17, 0.15, -0.01),
        Section(-0.7, 0.1, 0.1),
    ],
    tail=[(0, -0.88, 0, 0.08), (0.06, -1.06, 0.02, 0.05), (0.2, -1.1, 0.04, 0.03), (0.27, -1.02, 0.04, 0.0)],
)


def _imposing(shape: Shape) -> Shape:
    """A head in proportion to her waist would not read from across a room."""
    return shape.scale(1.2, 1.08, 1.15, about=(0, 0.62, 0)).move(y=-0.07)


def _curler(colour: str) -> Shape:
    """Lies along Y, with a lock wound round it and a pin through it."""
    spool = cylinder(0.056, 0.27, colour, (0, -0.135, 0), segments=7, bevel=0).shade(0.3)
    bore = cylinder(0.03, 0.28, "mouth", (0, -0.14, 0), segments=5, bevel=0)
    lock = lathe([(0.055, -0.075), (0.08, -0.04), (0.08, 0.04), (0.055, 0.075)], HAIR, segments=7).smooth()
    return spool + bore + lock.shade(0.3)


def _hair() -> Shape:
    """Her left side is ready."""
    curls = join(
        rolled_curl(radius, 0.24, HAIR, "velvet_red").shade(0.3).move(x, y, z)
        for x, y, z, radius in ((0.3, 0.86, 0.0, 0.085), (0.35, 1.03, 0.02, 0.1), (0.37, 1.22, 0.0, 0.105))
    )
    places = [(0.92, -84, 5), (1.17, -30, 80), (1.25, -80, -12), (1.39, -24, 100), (1.58, -50, -55)]
    places += [(1.15, -140, 80), (1.42, -160, 60)]
    curlers = join(
        pinned(_curler(("teal", "yellow", "sky")[n % 3]).scale(1.15).rotate(z=tilt), TOWER, y, angle, 0.06)
        for n, (y, angle, tilt) in enumerate(places)
    )
    wave = [HEAD.point(y, angle, 0.015) for angle, y in ((0, 1.04), (35, 1.03), (65, 0.96), (88, 0.8))]
    hairline = tube(wave, [0.04, 0.06, 0.055, 0.03], HAIR, 5, 2).smooth().mirrored()
    quill = [(0.12, 1.3, 0.19), (0.2, 1.58, 0.15), (0.38, 1.77, 0.1), (0.6, 1.7, 0.06), (0.66, 1.45, 0.08)]
    brooch = pinned(diamond(0.085), TOWER, 1.27, 24, 0.05)
    feather = plume(quill, 0.17, "white", 4).shade(0.3)
    return solid(brooch, curlers, curls) + spectral(feather, hairline, TOWER.skin(HAIR, 14))


def _head() -> Shape:
    nose = sausage([(0, 0.79, 0.25), (0, 0.72, 0.29), (0, 0.715, 0.34)], [0.018, 0.032, 0.02])
    spot = Canvas(HEAD.front).fill(oval(0.125, 0.655, 0.016, 0.016), "pupil", 1, 5)
    earring = ellipsoid(0.024, "gold", (0.245, 0.68, 0.06), 5) + diamond(0.06).move(0.255, 0.61, 0.06)
    skin = spectral(melt(nose, SKIN, 80, 0.006).shade(-0.25), HEAD.skin(SKIN, 16).shade(0.15))
    return _imposing(solid(spot, earring.mirrored()) + _hair() + skin)


def _pearls() -> Shape:
    pearl = ellipsoid(0.028, "eye_white", segments=4)
    choker = pearl.move(0, 0.345, 0.088).ring(9).move(z=0.008)
    rope = join(
        pearl.at(FIGURE.point(0.27 - 0.16 * math.cos(math.radians(angle * 1.5)), angle, 0.035))
        for angle in (6, 18, 29, 39, 48, 57, 66)
    )
    return choker + rope.mirrored() + diamond(0.085).at(FIGURE.front(0, 0.04, 0.07))


def _fishtail(top: float, drop: float, flare: float, colour: str) -> Shape:
    """A flounce that sweeps out behind into a train."""

    def cloth(u: float, v: float) -> Point:
        fall, turn, wave = 1 - v, u * math.tau, math.cos(u * 8 * math.tau)
        reach = 0.11 + flare * fall**1.2 * (1 + 0.14 * wave - 0.25 * math.cos(turn))
        height = top - drop * fall * (1 - 0.12 * wave - 0.14 * math.cos(turn))
        return reach * math.sin(turn), height, reach * math.cos(turn) * 0.8

    return lined(sheet(cloth, 32, 2, colour, False), "velvet_red")


def _gown() -> Shape:
    heights = (-0.7, -0.62, -0.54, -0.44, -0.34, -0.24, -0.13, -0.04, 0.06, 0.13)
    swag = FIGURE.piping(
        [(0, -0.18), (30, -0.3), (70, -0.36), (120, -0.33), (180, -0.2)], 0.022, SATIN, 0.025
    )
    collar = join(
        plume([(0, 0.1, 0), (0, 0.26, -0.02), (0, 0.42, -0.06), (0, 0.5, 0.0)], 0.085, SATIN, 2)
        .shade(0.3 - 0.2 * (n % 2))
        .rotate(z=-30 - 17 * n)
        .move(0.05, 0.15, -0.13 - 0.012 * n)
        for n in range(4)
    )
    return join(
        (swag + collar).mirrored(),
        FIGURE.belt(0.13, 0.024, SATIN, 0.02),
        FIGURE.belt(-0.13, 0.026, "gold", 0.02),
        _fishtail(-0.64, 0.24, 0.3, GOWN),
        _fishtail(-0.72, 0.3, 0.42, SATIN).shade(0.3),
        FIGURE.garment([(0, y) for y in heights], GOWN, columns=14),
    )


def _puff() -> Shape:
    """Gripped at the origin."""
    tuft = ellipsoid(0.062, HAIR, (0, 0.13, 0))
    tufts = join(tuft.ring(10, "z"), tuft.rotate(x=50).ring(6, "z").mirrored("z"), ellipsoid(0.15, HAIR))
    down = melt(tufts, HAIR, 280, 0.01).move(y=0.3)
    stem = lathe([(0.03, -0.13), (0.018, -0.08), (0.022, 0.14)], "gold", segments=6)
    motes = ((0.17, 0.56, 0.05), (0.05, 0.62, 0.032), (0.26, 0.45, 0.028))
    dust = join(ellipsoid(radius, "white", (x, y, 0), 5) for x, y, radius in motes)
    return solid(down.shade(0.45), bow(0.09, "teal").move(0, 0.12, 0.06), stem) + spectral(dust)


def _looking_glass() -> Shape:
    """Gripped at the origin, with its glass to +Z."""
    rim = torus(0.14, 0.024, "gold", segments=12, sides=4).rotate(x=90)
    plate = ellipsoid((0.14, 0.14, 0.02), "gold", (0, 0, -0.012), 8)
    gleam = patch([(-0.09, -0.02), (-0.07, -0.06), (0.08, 0.06), (0.04, 0.09)], "eye_white", (0, 0, 0.018))
    head = join(rim, plate, patch(circle(0.13), "ghost_blue", (0, 0, 0.013)), gleam).scale(1, 1.25, 1)
    stem = lathe([(0.032, -0.15), (0.018, -0.09), (0.02, 0.1), (0.04, 0.15)], "gold", segments=6)
    return solid(head.move(y=0.32), stem).shade(0.25)


def _fan() -> Shape:
    rib = tube([(0, 0, 0.012), (0, 0.68, 0.012)], 0.011, "gold", 3).rotate(z=7.8)
    silk = extrude([(-0.03, 0.2), (0.03, 0.2), (0.097, 0.7), (-0.097, 0.7)], 0.012, GOWN, bevel=0)
    lace = ellipsoid((0.1, 0.075, 0.02), SKIN, (0, 0.7, 0), 7).shade(0.2)
    sequin = patch(circle(0.028, 4, (0, 0.52), 0.055), "flame", (0, 0, 0.014))
    blades = join(
        join(silk.paint((GOWN, "velvet_red")[n % 2]), lace, sequin, rib.mirrored()).rotate(z=70.2 - 15.6 * n)
        for n in range(10)
    )
    cupped = blades.warp(lambda x, y, z: (x, y, z - 0.25 * x * x))
    return (cupped + diamond(0.055).move(z=0.03)).shade(0.25).move(0, 0.28, 0.52)


def _lipstick() -> Shape:
    """With the pout that it is aimed at."""
    lobe = ellipsoid((0.036, 0.026, 0.035), "red", (0.026, 0.028, 0), 6).mirrored()
    pout = (lobe + ellipsoid((0.052, 0.028, 0.038), "red", (0, -0.028, 0), 7)).at(
        HEAD.front(0, MOUTH_Y, 0.025)
    )
    stick = join(
        lathe([(0.026, -0.09), (0.026, -0.025), (0, 0)], "red", segments=6),
        cylinder(0.036, 0.14, "teal", (0, -0.23, 0), segments=6, bevel=0),
    )
    return solid(pout, stick.rotate(z=62).at(HEAD.front(0.055, MOUTH_Y - 0.02, 0.07))).shade(0.25)


def _add_arms(m: Model) -> None:
    radii = (0.052, 0.042, 0.036)
    dabbing = Arm(SHOULDER, (0.48, -0.02, 0.04), (0.72, 0.12, 0.16), radii, 0.18, FIST, (90, 0, -90))
    admiring = Arm(SHOULDER, (0.5, 0.08, 0.06), (0.69, 0.3, 0.2), radii, 0.18, FIST, (90, 0, -90))
    sleeve = ellipsoid((0.11, 0.09, 0.1), GOWN, SHOULDER, 8).move(0.04)
    left, right = (spectral(sleeve, arm.sleeved(SKIN, "gold", "white", 240)) for arm in (dabbing, admiring))
    glass = _looking_glass().rotate(y=-42, z=-8).at(admiring.grip)
    add_arms(m, SHOULDER, _puff().rotate(z=-14).at(dabbing.grip) + left, glass + right)


EYES = Eyes((0.108, 0.83), (0.09, 0.082), "teal", "lavender", "mahogany", 0.011, lashes=True)
FACE = Face(HEAD, EYES, MOUTH_Y, lips="red", blush=GOWN, pose=_imposing)


@model("Lady Grimsby")
def lavinia(m: Model) -> None:
    m.add(_head(), solid(_pearls()), spectral(_gown(), FIGURE.skin(SKIN, 12)))
    _add_arms(m)

    FACE.add_to(
        m,
        idle=Expression(
            Glance(lid=0.46, frown=-0.08, look=(0.15, -0.25)),
            Mouth(0.07, 0.012, 0.018, smile=0.014, smirk=-0.012),
            right=Glance(lid=0.34, frown=-0.2, brow=0.35, look=(0.15, -0.2)),
        ),
        attack=Expression(
            Glance(size=1.14, lid=0.18, frown=0.6, pupil=0.3, look=(0.2, -0.1)),
            Mouth(0.11, 0.055, 0.065, smile=-0.015, upper=tooth_row(5, 0.032)),
        ),
        hurt=Expression(WINCE, Mouth(0.05, 0.045, 0.06, upper=Teeth((-0.33, 0.33), 0.3, 0.025)), SHOCK),
        spent=Expression(GROGGY, Mouth(0.08, 0.01, 0.03, quiver=0.01, loll=0.1), DIZZY),
    )
    primping = Expression(
        Glance(lid=0.36, frown=-0.2, brow=0.3, look=(0.55, -0.15)),
        Mouth(0.03, 0.012, 0.012),
        right=Glance(lid=0.36, frown=-0.2, brow=0.3, look=(-0.5, -0.15)),
    )
    FACE.add_busy(m, primping, _lipstick())
    m.part(GUARD_NODE, (0, 0, 0), solid(_fan()))
