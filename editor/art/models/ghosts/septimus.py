"""Septimus: Grandpapa, who will come down as soon as his comet has been."""

from collections.abc import Sequence

from models.kit import (
    Model,
    Point,
    Point2,
    Shape,
    arc,
    ellipsoid,
    join,
    lathe,
    model,
    patch,
    star,
    torus,
    tube,
)

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .finery import pinned
from .limbs import FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth
from .sculpt import melt, sausage

SKIN, GOWN, TRIM, WHISKERS = "lavender", "velvet_blue", "brass", "white"
SHOULDER = (0.3, 0.14, -0.04)
HEAD = Figure(
    crown=0.98,
    sections=[
        Section(0.78, 0.275, 0.24, 0.06),
        Section(0.56, 0.29, 0.25, 0.07),
        Section(0.36, 0.22, 0.2, 0.08),
    ],
    tail=[(0, 0.28, 0.08, 0.0)],
)
BEARD = Figure(
    crown=0.5,
    sections=[
        Section(0.38, 0.29, 0.19, 0.19),
        Section(0.16, 0.33, 0.2, 0.23),
        Section(-0.1, 0.27, 0.17, 0.29),
        Section(-0.32, 0.17, 0.12, 0.35),
    ],
    tail=[(0, -0.45, 0.38, 0.0)],
)
# The mouth is drawn on this, a little proud of the beard, whose melted skin is not exact.
CHIN = Figure(
    crown=0.6,
    sections=[Section(0.38, 0.29, 0.2, 0.195), Section(0.16, 0.33, 0.21, 0.235)],
    tail=[(0, -0.1, 0.29, 0.0)],
)
CAP = Figure(
    crown=1.22,
    sections=[
        Section(1.12, 0.2, 0.18, 0.03),
        Section(1.04, 0.245, 0.22, 0.04),
        Section(0.92, 0.28, 0.25, 0.05),
    ],
    tail=[(0, 0.9, 0.05, 0.0)],
)
FIGURE = Figure(
    crown=0.42,
    sections=[
        Section(0.18, 0.31, 0.27, -0.07),
        Section(-0.1, 0.35, 0.3, -0.03),
        Section(-0.4, 0.41, 0.33, -0.02),
        Section(-0.66, 0.5, 0.38, -0.02),
        Section(-0.72, 0.3, 0.25, -0.02),
    ],
    tail=[(0, -0.8, 0, 0.14), (-0.08, -0.94, 0, 0.07), (-0.24, -0.98, 0, 0.04), (-0.34, -0.9, 0, 0.0)],
)


def _stars(figure: Figure, places: Sequence[Point2], radius: float) -> Shape:
    return join(
        pinned(patch(star(size, size * 0.45), "flame").rotate(z=31 * n), figure, y, angle, 0.016)
        for n, (y, angle) in enumerate(places)
        for size in [radius * (1, 0.65, 0.85)[n % 3]]
    )


def _nightcap() -> Shape:
    droop = [(0, 1.06, 0.03), (0.13, 1.2, 0.02), (0.33, 1.18, 0.04), (0.45, 1.0, 0.08), (0.48, 0.8, 0.12)]
    cloth = melt(CAP.skin(GOWN) + sausage(droop, [0.19, 0.15, 0.105, 0.065, 0.025]), GOWN, 380, 0.014)
    bobble = melt(
        ellipsoid(0.045, "flame", (0, 0.045, 0)).ring(6, "z") + ellipsoid(0.075, "flame"), "flame", 90
    )
    places = [(1.06, -4), (1.05, 36), (1.05, -48), (1.05, -100), (1.05, -150), (1.05, 160)]
    flap = patch(star(0.05, 0.023), "flame").move(0.3, 1.18, 0.158)
    turn_up = CAP.belt(0.93, 0.05, "sky", -0.015)
    return solid(bobble.move(0.48, 0.73, 0.12), _stars(CAP, places, 0.065), flap) + spectral(turn_up, cloth)


def _orrery() -> Shape:
    """He wears it to bed, so as not to lose his place."""
    saturn = ellipsoid(0.095, "ghost_amber", segments=9) + torus(
        0.16, 0.026, "cream", segments=12, sides=4
    ).scale(1, 0.4, 1).rotate(x=28, z=22)
    lands = join(
        ellipsoid((0.045, 0.055, 0.03), "lime", (0, 0, 0.064), 5).rotate(x=tilt, y=turn)
        for tilt, turn in ((-25, -25), (30, 40), (0, 170))
    )
    earth = ellipsoid(0.085, "sky", segments=8) + lands + ellipsoid(0.026, "white", (0.11, 0.09, 0), 5)
    planets: list[tuple[Shape, Point]] = [
        (saturn, (-0.7, 1.14, 0.06)),
        (earth, (0.78, 1.16, -0.04)),
        (ellipsoid(0.065, "red", segments=7), (-0.34, 1.46, -0.1)),
        (ellipsoid(0.05, "ghost_mint", segments=7), (0.42, 1.5, -0.2)),
        (ellipsoid(0.055, "ghost_pink", segments=7), (0.02, 1.6, -0.26)),
    ]

    def wire(x: float, y: float, z: float) -> Shape:
        bend = (x * 0.72, 0.95 + (y - 0.95) * 0.35, z * 0.5 - 0.14)
        return tube([(0, 0.95, -0.2), bend, (x, y, z)], 0.011, TRIM, 4, 3)

    orbit = tube([(x * 0.6, 0.95 + y * 0.46, -0.17) for x, y in arc(1, 8, 172, 12)], 0.012, TRIM, 4)
    hub = ellipsoid(0.07, TRIM, (0, 0.95, -0.23), 7)
    return solid(orbit, hub, join(planet.scale(1.15).at(at) + wire(*at) for planet, at in planets)).shade(0.3)


def _beard() -> Shape:
    """It has been growing for as long as he has been waiting."""
    locks = join(
        sausage(
            [(x * 0.75, y + 0.24, z - 0.06), (x, y + 0.07, z), (x + flick, y, z + 0.02)], [0.1, 0.085, 0.016]
        )
        for x, y, z, flick in (
            (0.35, 0.3, 0.13, 0.14),
            (0.36, 0.07, 0.23, 0.13),
            (0.3, -0.16, 0.31, 0.12),
            (0.2, -0.38, 0.37, 0.1),
            (0.11, -0.26, 0.42, 0.03),
        )
    )
    tip = [(0, -0.25, 0.35), (0, -0.5, 0.42), (0.08, -0.68, 0.46), (0.23, -0.72, 0.46), (0.3, -0.62, 0.46)]
    mass = join(BEARD.skin(WHISKERS), locks.mirrored(), sausage(tip, [0.16, 0.11, 0.06, 0.035, 0.016]))
    strands = join(
        tube(
            [BEARD.front(x * k, y, 0.026) for k, y in ((1, 0.16), (1.05, 0.05), (0.9, -0.08))],
            [0, 0.012, 0],
            "silver",
            3,
            2,
        )
        for x in (-0.15, 0.0, 0.15)
    )
    return solid(strands) + spectral(melt(mass, WHISKERS, 900, 0.014).shade(0.3))


def _head() -> Shape:
    nose = sausage([(0, 0.66, 0.31), (0, 0.58, 0.38), (0, 0.53, 0.41)], [0.03, 0.06, 0.072])
    ear = ellipsoid((0.06, 0.09, 0.03), SKIN, HEAD.point(0.68, 90, 0.035), 6)
    nape = HEAD.garment([(100, 0.42), (100, 0.6), (100, 0.76), (100, 0.9)], WHISKERS, 0.025, columns=8)
    return solid(melt(nose, "rose", 130).shade(0.2)) + spectral(ear.mirrored(), nape, HEAD.skin(SKIN, 16))


def _moustache() -> Shape:
    path = [(0.0, 0, 0.06), (0.11, -0.02, 0.06), (0.23, -0.07, 0.04), (0.34, -0.03, 0.02)]
    return tube(path, [0.035, 0.058, 0.042, 0], "silver", 5, 2).smooth().shade(0.4)


def _gown() -> Shape:
    rows = ((0.16, range(95, 280, 42)), (-0.06, range(74, 300, 42)), (-0.36, range(50, 320, 37)))
    places = [(y, a) for y, angles in (*rows, (-0.54, range(32, 340, 37))) for a in angles]
    tassel = lathe(
        [(0.05, -0.3), (0.025, -0.2), (0.036, -0.17), (0.012, -0.14), (0.012, 0)], TRIM, segments=6
    )
    cord = FIGURE.belt(-0.2, 0.022, TRIM) + tassel.rotate(z=-22).at(FIGURE.point(-0.2, -80, 0.03))
    cloth = spectral(cord, FIGURE.belt(-0.66, 0.045, TRIM, 0), FIGURE.skin(GOWN, 16).shade(0.1))
    return solid(_stars(FIGURE, places, 0.075)) + cloth


def _spyglass() -> Shape:
    """Gripped at the origin."""
    draws = [(0.04, -0.24), (0.028, -0.2), (0.032, -0.06), (0.048, -0.06), (0.05, 0.16), (0.07, 0.16)]
    hood = [(0.075, 0.42), (0.105, 0.44), (0.11, 0.56), (0.085, 0.56)]
    return join(
        lathe([*draws, *hood], TRIM, segments=9),
        lathe([(0.077, 0.21), (0.081, 0.38)], "mahogany", segments=9),
        ellipsoid((0.088, 0.035, 0.088), "ghost_blue", (0, 0.56, 0), 8),
    ).shade(0.3)


def _add_arms(m: Model) -> None:
    radii = (0.1, 0.09, 0.072)
    lecturing = Arm(SHOULDER, (0.58, -0.04, 0.0), (0.73, 0.14, 0.12), radii, 0.23, FIST, (0, 0, -12), True)
    spying = Arm(SHOULDER, (0.56, -0.04, 0.0), (0.72, 0.1, 0.08), radii, 0.24, FIST, (90, 0, -90))
    left, right = (spectral(arm.sleeved(GOWN, TRIM, SKIN, 260)) for arm in (lecturing, spying))
    add_arms(m, SHOULDER, left, solid(_spyglass().rotate(z=-20).move(z=0.03).at(spying.grip)) + right)


EYES = Eyes((0.115, 0.7), (0.088, 0.085), "blue", "plum", WHISKERS, 0.032)
FACE = Face(HEAD, EYES, mouth_y=0.335, moustache=_moustache, moustache_y=0.46, muzzle=CHIN)
LAST_TOOTH = Teeth((-0.3,), 0.2, 0.035)


@model("Septimus")
def septimus(m: Model) -> None:
    m.add(_orrery(), _nightcap(), _beard(), _head(), _gown())
    _add_arms(m)

    FACE.add_to(
        m,
        idle=Expression(
            Glance(lid=0.36, squint=0.16, frown=-0.25, pupil=0.48, look=(0.25, -0.05)),
            Mouth(0.1, 0.008, 0.06, smile=0.025, upper=LAST_TOOTH),
            right=Glance(size=1.12, frown=-0.2, pupil=0.42),
        ),
        attack=Expression(
            Glance(size=1.15, lid=0.18, frown=0.6, pupil=0.28, look=(0.2, -0.1)),
            Mouth(0.14, 0.04, 0.13, smile=-0.03, upper=LAST_TOOTH, lower=Teeth((0.35,), 0.15)),
            bristle=24,
        ),
        hurt=Expression(WINCE, Mouth(0.065, 0.03, 0.11, upper=LAST_TOOTH), SHOCK, bristle=36),
        spent=Expression(DIZZY, Mouth(0.1, 0.008, 0.045, quiver=0.01, loll=0.13), GROGGY, bristle=-14),
    )
    observing = Expression(
        Glance(style="screwed", frown=0.35, brow=-0.45),
        Mouth(0.045, 0.015, 0.045, smirk=0.012),
        right=Glance(size=1.6, frown=-0.1, brow=-0.2, pupil=0.42, look=(-0.1, 0.48)),
        bristle=10,
    )
    FACE.add_busy(m, observing)
