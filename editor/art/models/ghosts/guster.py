"""The Weathercock, who got tired of being told which way the wind blows."""

from models.kit import (
    Model,
    Point2,
    Shape,
    ellipsoid,
    extrude,
    in_space,
    join,
    lathe,
    model,
    spiral,
    spline,
    tube,
)

from .eyes import Eyes, Glance
from .face import DIZZY, FACE_NODES, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .finery import pinned
from .limbs import add_arms, solid, spectral
from .mouths import Mouth
from .sculpt import melt, sausage
from .trimmings import plume

PATINA, COPPER, COMB, GILT = "verdigris", "copper", "red", "gold"
SHOULDER = (0.19, 0.07, 0.0)
TAIL_ROOT = (0.0, -0.02, -0.2)
PERCH, COMPASS = -0.32, -0.55
# He is drawn at a size that suits the face kit, then shrunk to two thirds of a usual ghost.
STATURE = 0.85
HEAD = Figure(
    crown=0.57,
    sections=[
        Section(0.41, 0.185, 0.17, 0.08),
        Section(0.26, 0.18, 0.17, 0.08),
        Section(0.12, 0.14, 0.14, 0.06),
    ],
    tail=[(0, 0.04, 0.05, 0.0)],
)
JAW = Figure(
    crown=0.32,
    sections=[Section(0.26, 0.105, 0.11, 0.21), Section(0.19, 0.085, 0.1, 0.21)],
    tail=[(0, 0.14, 0.22, 0.0)],
)
FIGURE = Figure(
    crown=0.2,
    sections=[Section(0.04, 0.22, 0.25), Section(-0.08, 0.215, 0.25), Section(-0.18, 0.12, 0.15)],
    tail=[(0, -0.21, 0.0, 0.0)],
)
# Each point of the compass has a bearing from his front, and the strokes of its letter.
LETTERS: dict[int, list[list[Point2]]] = {
    55: [[(-1, -1), (-1, 1)], [(-1, 1), (1, -1)], [(1, -1), (1, 1)]],
    -35: [[(0.9, 1), (-0.8, 1), (-0.8, -1), (0.9, -1)], [(-0.8, 0), (0.5, 0)]],
    -125: [list(spline([(0.8, 0.7), (0, 1), (-0.8, 0.5), (0.8, -0.5), (0, -1), (-0.8, -0.7)], 2))],
    145: [[(-1.3, 1), (-0.65, -1)], [(-0.65, -1), (0, 0.5)], [(0, 0.5), (0.65, -1)], [(0.65, -1), (1.3, 1)]],
}


def _comb() -> Shape:
    """It flops to one side, and so shows from in front."""
    lobes = join(
        sausage([(0, 0.52, 0.08), (x * 0.7, 0.52 + (y - 0.52) * 0.7, z), (x, y, z)], [0.085, 0.055, radius])
        for x, y, z, radius in (
            (-0.13, 0.66, 0.2, 0.045),
            (-0.06, 0.76, 0.14, 0.056),
            (0.07, 0.78, 0.06, 0.06),
            (0.17, 0.71, -0.02, 0.055),
            (0.21, 0.6, -0.08, 0.045),
        )
    )
    return melt(lobes, COMB, 380).scale(1.15, about=(0, 0.54, 0.08))


def _head() -> Shape:
    beak = tube([(0, 0.315, 0.22), (0, 0.32, 0.32), (0, 0.285, 0.42)], [0.065, 0.048, 0], GILT, 6, 2)
    wattle = ellipsoid((0.042, 0.075, 0.035), COMB, (0.036, 0.09, 0.29), 7).taper(0.6, 1.2)
    hackle = ellipsoid((0.055, 0.11, 0.022), COPPER, (0, -0.07, 0), 5).rotate(x=-36).move(0, 0.2, 0.165)
    bill = (beak.scale(1.35, 1, 1).shade(-0.1) + JAW.skin("yellow", 10)).shade(0.25)
    red = (_comb() + wattle.mirrored()).shade(0.15)
    return solid(bill, red) + spectral(hackle.ring(11).move(z=0.05).shade(0.15), HEAD.skin(PATINA, 16))


def _body() -> Shape:
    scallop = ellipsoid((0.05, 0.055, 0.016), "ghost_mint", segments=5)
    breast = join(
        pinned(scallop, FIGURE, y, a, 0.008)
        for y, row in ((-0.04, (-36, -12, 12, 36)), (-0.11, (-26, 0, 26)))
        for a in row
    )
    toe = tube([(0, 0.025, 0), (0, 0.03, 0.04), (0, -0.025, 0.05)], [0.016, 0.016, 0.006], GILT, 4)
    leg = tube([(0, 0.02, 0), (0, 0.16, 0)], 0.018, GILT, 5) + toe.rotate(y=-35).ring(3, arc=70)
    return solid(leg.move(0.07, PERCH).mirrored().shade(0.3)) + spectral(
        breast, FIGURE.skin(PATINA, 14).shade(0.1)
    )


def _vane() -> Shape:
    """The arrow lies across him, where it can be seen."""
    barb = extrude([(0.42, 0), (0.37, -0.1), (0.64, 0), (0.37, 0.1)], 0.035, COPPER)
    flight = extrude([(-0.36, 0), (-0.44, 0.09), (-0.62, 0.09), (-0.55, 0)], 0.025, COPPER, bevel=0)
    arrow = join(barb, flight.mirrored("y"), tube([(-0.55, 0, 0), (0.44, 0, 0)], 0.022, GILT))
    spindle = [(0, -0.78), (0.035, -0.68), (0.018, -0.63), (0.018, PERCH)]

    def point(bearing: int, strokes: list[list[Point2]]) -> Shape:
        rod = tube([(0, 0, 0), (0, 0, 0.31)], 0.014, PATINA, 4).rotate(y=bearing)
        end = ellipsoid(0.01, GILT, (0, 0, 0.38)).rotate(y=bearing).centre
        letter = join(tube(in_space(stroke), 0.3, "flame", 4) for stroke in strokes)
        return rod + letter.scale(0.052, 0.064, 0.05).at(end)

    cross = join((point(*letter) for letter in LETTERS.items()), ellipsoid(0.06, COPPER, segments=8))
    return join(
        arrow.move(y=PERCH), cross.rotate(x=14).move(y=COMPASS), lathe(spindle, PATINA, segments=6)
    ).shade(0.4)


def _tail() -> Shape:
    """It streams over the arrow's flights, so that it shows from in front and leaves the comb clear."""
    sickle = [
        (0, 0, 0),
        (-0.1, 0.26, -0.12),
        (-0.26, 0.53, -0.18),
        (-0.47, 0.62, -0.22),
        (-0.64, 0.48, -0.24),
    ]
    colours = ("teal", COPPER, "ghost_mint", "teal")
    sickles = join(
        plume(sickle, 0.105, colour, 4).scale(1.2 - 0.13 * n).rotate(z=15 * n - 8).move(z=0.025 * n)
        for n, colour in enumerate(colours)
    )
    return sickles.at(TAIL_ROOT).shade(0.15)


def _wing() -> Shape:
    feather = ellipsoid((0.17, 0.048, 0.018), COPPER, (0.17, 0, 0), 7)
    pinions = join(
        feather.paint((COPPER, "orange")[n % 2])
        .scale(1.15 - 0.1 * n, 1, 1)
        .rotate(z=12 - 19 * n)
        .move(0.03, 0, -0.008 * n)
        for n in range(4)
    )
    covert = ellipsoid((0.13, 0.085, 0.04), PATINA, (0.08, -0.01, 0.01), 8).rotate(z=-12)
    rivet = ellipsoid(0.024, GILT, (0.06, -0.01, 0.05), 5)
    return (solid(rivet) + spectral(covert, pinions)).shade(0.15).move(z=0.06).at(SHOULDER)


def _gust() -> Shape:
    cheek = ellipsoid((0.125, 0.115, 0.115), "ghost_mint", (0.175, 0.245, 0.19), 10)
    flush = ellipsoid((0.055, 0.042, 0.025), "tongue", segments=6).rotate(y=20).move(0.21, 0.25, 0.285)
    curl = [
        (0.04, 0.2, 0.36),
        (0.14, 0.1, 0.5),
        *in_space(spiral(0.085, 0.02, -110, 250, 8, (0.33, 0.12)), 0.62),
    ]
    wind = tube(curl, [0.004, 0.016, 0.014, 0.005], "eye_white", 4)
    return solid(join(cheek.shade(0.1), flush, wind).mirrored())


EYES = Eyes((0.085, 0.415), (0.072, 0.076), "orange", COPPER, "pupil", 0.014)
FACE = Face(HEAD, EYES, mouth_y=0.225, muzzle=JAW)


@model("The Weathercock")
def guster(m: Model) -> None:
    m.add(_head(), _body(), solid(_vane()))
    add_arms(m, SHOULDER, _wing(), _wing())
    m.part("Tail", TAIL_ROOT, spectral(_tail()))

    FACE.add_to(
        m,
        idle=Expression(
            Glance(lid=0.32, frown=0.35, pupil=0.5, look=(0.2, -0.05)),
            Mouth(0.085, 0.002, 0.016, smile=0.028, smirk=0.008),
            right=Glance(size=1.1, frown=-0.1, pupil=0.42),
        ),
        attack=Expression(
            Glance(size=1.1, lid=0.2, squint=0.15, frown=0.6, pupil=0.32, look=(0.35, 0.0)),
            Mouth(0.034, 0.03, 0.034),
        ),
        hurt=Expression(WINCE, Mouth(0.065, 0.035, 0.055), SHOCK),
        spent=Expression(DIZZY, Mouth(0.07, 0.008, 0.025, quiver=0.006, loll=0.09), GROGGY),
    )
    m.part(FACE_NODES[1], (0, 0, 0), _gust())
    m.warp(lambda x, y, z: (x * STATURE, y * STATURE, z * STATURE))
