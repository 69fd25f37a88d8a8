"""Biscuit: the family spaniel and ring-bearer. He was told to stay."""

from models.kit import Model, Shape, arc, box, ellipsoid, in_space, join, lathe, model, torus, tube

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, Expression, Face
from .figure import Figure, Section
from .ink import Canvas, oval
from .limbs import add_arms, solid, spectral
from .mouths import Mouth, Teeth
from .sculpt import melt, sausage
from .trimmings import bow

COAT, EARS, BIB = "ghost_amber", "terracotta", "white"
EAR_ROOT = (0.19, 0.45, 0.04)
TAIL_ROOT = (0.0, -0.26, -0.25)
HEAD = Figure(
    crown=0.56,
    sections=[
        Section(0.35, 0.245, 0.22, 0.06),
        Section(0.2, 0.25, 0.215, 0.07),
        Section(0.08, 0.16, 0.15, 0.07),
    ],
    tail=[(0, 0.03, 0.07, 0.0)],
)
MUZZLE = Figure(
    crown=0.25,
    sections=[
        Section(0.17, 0.135, 0.125, 0.23),
        Section(0.08, 0.125, 0.12, 0.23),
        Section(0.015, 0.075, 0.08, 0.22),
    ],
    tail=[(0, -0.005, 0.21, 0.0)],
)


def _cocked(shape: Shape) -> Shape:
    return shape.rotate(z=-7, about=(0, 0.3, 0))


def ring_cushion() -> Shape:
    """Hangs from the origin, facing +Z."""
    pillow = box((0.17, 0.15, 0.05), "velvet_red", bevel=0.03).smooth().shade(0.2)
    tassel = ellipsoid(0.018, "gold", (0.085, 0.075, 0), 4).mirrored().mirrored("y")
    ring = torus(0.036, 0.011, "yellow", segments=10, sides=4).rotate(x=90).move(0, -0.012, 0.036)
    gem = ellipsoid(0.022, "eye_white", (0, 0.04, 0.04), 4).flat()
    return join(pillow, tassel, ring.shade(0.4), gem).rotate(z=6).move(y=-0.085)


def head() -> Shape:
    flew = ellipsoid((0.085, 0.058, 0.08), BIB, (0.062, 0.165, 0.315), 14)
    bridge = ellipsoid((0.07, 0.06, 0.12), BIB, (0, 0.205, 0.28), 14)
    blaze = Canvas(HEAD.front).fill(oval(0, 0.37, 0.036, 0.165, 0.8), BIB, -2, 4)
    tuft = tube([(0, 0.53, 0.1), (0, 0.59, 0.12), (0.05, 0.62, 0.13)], [0.04, 0.028, 0], COAT, 5, 2).smooth()
    tufts = tuft + tuft.scale(0.8, about=(0, 0.53, 0.1)).flipped().move(-0.03, -0.005)
    pale = join(melt(flew.mirrored() + bridge, BIB, 200, 0.006), MUZZLE.skin(BIB, 12), blaze).shade(0.2)
    nose = ellipsoid((0.052, 0.037, 0.036), "pupil", (0, 0.218, 0.392), 8).taper(1.15, 0.6)
    shine = ellipsoid((0.017, 0.008, 0.008), "eye_white", (0.014, 0.236, 0.421), 5)
    freckles = join(
        ellipsoid(0.007, EARS, at, 3)
        for at in ((0.075, 0.175, 0.392), (0.105, 0.18, 0.38), (0.093, 0.152, 0.386))
    )
    return _cocked(spectral(pale, tufts, HEAD.skin(COAT, 18)) + solid(nose, shine, freckles.mirrored()))


def long_ear(triangles: int) -> Shape:
    flap = sausage(
        [EAR_ROOT, (0.3, 0.42, 0.04), (0.35, 0.26, 0.05), (0.37, 0.08, 0.06)], [0.05, 0.07, 0.09, 0.105]
    )
    curls = [
        (0.42, 0.24, 0.06, 0.06),
        (0.45, 0.12, 0.07, 0.065),
        (0.45, 0.0, 0.06, 0.062),
        (0.37, -0.04, 0.09, 0.062),
        (0.3, 0.01, 0.07, 0.055),
    ]
    return melt(flap + join(ellipsoid(r, EARS, (x, y, z)) for x, y, z, r in curls), EARS, triangles)


def _body() -> Shape:
    leg = sausage([(0.11, -0.12, 0.08), (0.11, -0.3, 0.14), (0.105, -0.42, 0.16)], [0.075, 0.055, 0.05])
    haunch = ellipsoid((0.11, 0.125, 0.15), COAT, (0.15, -0.32, -0.1), 12)
    trunk = sausage([(0, 0.04, 0.04), (0, -0.14, 0.02), (0, -0.3, -0.11)], [0.12, 0.18, 0.17])
    curl = [
        (0, -0.32, -0.12),
        (-0.13, -0.45, -0.16),
        (-0.33, -0.48, -0.13),
        (-0.47, -0.39, -0.08),
        (-0.44, -0.28, -0.05),
        (-0.37, -0.31, -0.04),
    ]
    wisp = sausage(curl, [0.15, 0.11, 0.068, 0.045, 0.028, 0.012])
    toes = join(
        ellipsoid((0.03, 0.034, 0.045), BIB, (0.105 + 0.042 * n, -0.462, 0.235 - 0.012 * abs(n)))
        for n in (-1, 0, 1)
    )
    paw = melt(ellipsoid((0.068, 0.058, 0.075), BIB, (0.105, -0.44, 0.175)) + toes, BIB, 130, 0.005)
    locks = join(
        sausage([(x, -0.05, 0.13), (x * 1.2, -0.16, 0.165), (x * 0.9, y, 0.19)], [0.07, 0.065, 0.012])
        for x, y in ((-0.07, -0.27), (0, -0.33), (0.07, -0.27))
    )
    pale = (paw.mirrored() + melt(locks, BIB, 140)).shade(0.2)
    return pale + melt(join((leg + haunch).mirrored(), trunk, wisp), COAT, 760)


def _tail() -> Shape:
    """It leans to his left, so that the wag shows from in front."""
    path = [TAIL_ROOT, (0.12, -0.28, -0.4), (0.27, -0.24, -0.48), (0.35, -0.12, -0.5), (0.33, 0.0, -0.47)]
    fringe = [(0.2, -0.32, -0.45, 0.05), (0.3, -0.28, -0.49, 0.058), (0.38, -0.2, -0.51, 0.055)]
    brush = sausage(path, [0.04, 0.05, 0.068, 0.06, 0.014])
    return melt(brush + join(ellipsoid(r, BIB, (x, y, z)) for x, y, z, r in fringe), BIB, 240).shade(0.3)


def _strain() -> Shape:
    """Beads of sweat, and the marks that a cartoon shakes by."""
    drop = lathe([(0, -0.022), (0.02, -0.01), (0.018, 0.008), (0, 0.05)], "ghost_blue", segments=6).smooth()
    sweat = join(
        drop.rotate(z=turn).move(x, y, 0.22)
        for x, y, turn in ((0.2, 0.6, 145), (0.29, 0.55, 120), (-0.22, 0.59, -140))
    )
    shakes = join(
        tube(in_space(arc(radius, -sweep, sweep, 4, (0.2, 0.2)), 0.1), [0.003, 0.011, 0.003], "eye_white", 3)
        for radius, sweep in ((0.36, 22), (0.41, 13))
    )
    return solid(sweat, shakes.mirrored())


EYES = Eyes((0.112, 0.33), (0.076, 0.086), "dark_wood", EARS, "mahogany", 0.011)
FACE = Face(HEAD, EYES, mouth_y=0.098, muzzle=MUZZLE, pose=_cocked)


@model("Biscuit")
def biscuit(m: Model) -> None:
    ribbon = torus(0.15, 0.026, "blue", segments=12, sides=4).rotate(x=18).move(0, 0.0, 0.06)
    m.add(head(), spectral(_body()))
    m.add(
        solid(
            ribbon, bow(0.1, "blue").move(0, -0.055, 0.25), ring_cushion().rotate(x=-8).move(0, -0.08, 0.25)
        )
    )
    ear = long_ear(380)
    left, right = spectral(_cocked(ear)), spectral(_cocked(ear.flipped()).flipped())
    add_arms(m, EAR_ROOT, left, right)
    m.part("Tail", TAIL_ROOT, spectral(_tail()))

    FACE.add_to(
        m,
        idle=Expression(
            Glance(frown=-0.42, brow=0.1, squint=0.1, pupil=0.86, look=(0.2, 0.02)),
            Mouth(0.095, 0.01, 0.045, 0.03, loll=0.075),
        ),
        attack=Expression(
            Glance(style="glad", frown=-0.15, brow=0.05),
            Mouth(0.118, 0.02, 0.085, 0.04, lower=Teeth((-0.62, 0.62), 0.12, 0.022, True), loll=0.14),
        ),
        hurt=Expression(Glance(size=1.12, frown=-0.4, pupil=0.3, brow=-0.1), Mouth(0.05, 0.02, 0.06)),
        spent=Expression(DIZZY, Mouth(0.095, 0.01, 0.035, 0.01, 0.012, 0.006, loll=0.15), GROGGY),
    )
    effort = Expression(
        Glance(style="screwed", frown=-0.45, brow=-0.3), Mouth(0.085, -0.012, 0.024, -0.012, quiver=0.009)
    )
    FACE.add_busy(m, effort, _strain())
