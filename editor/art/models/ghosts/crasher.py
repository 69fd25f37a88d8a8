"""The Gatecrasher: a friend of the bride, or else of the groom, who is in every picture."""

from dataclasses import replace

from mathutils import Vector

from models.kit import Model, Point, Shape, cylinder, ellipsoid, extrude, join, lathe, model, star, tube

from .eyes import Eyes, Glance
from .face import DIZZY, FACE_NODES, GROGGY, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .limbs import FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .sculpt import melt, sausage
from .trimmings import bow

SKIN, HAIR, LAPEL = "ghost_pink", "ebony", "teal"
# Where no stripe runs, where one does, and where two cross.
CHECK = ("yellow", "orange", "velvet_red")
SHOULDER = (0.27, 0.04, 0.0)
NECK = (0.0, 0.14, 0.0)
HEAD = Figure(
    crown=0.8,
    sections=[
        Section(0.62, 0.26, 0.23, 0.04),
        Section(0.43, 0.37, 0.275, 0.06),
        Section(0.28, 0.36, 0.275, 0.07),
        Section(0.15, 0.21, 0.2, 0.08),
    ],
    tail=[(0, 0.1, 0.08, 0.0)],
)
FIGURE = Figure(
    crown=0.2,
    sections=[
        Section(0.05, 0.28, 0.2),
        Section(-0.15, 0.28, 0.24, 0.02),
        Section(-0.38, 0.24, 0.22, 0.01),
    ],
    # He has only just arrived, from one side.
    tail=[
        (-0.05, -0.56, 0.0, 0.17),
        (-0.22, -0.7, -0.02, 0.12),
        (-0.46, -0.72, -0.04, 0.08),
        (-0.66, -0.6, -0.04, 0.05),
        (-0.84, -0.62, -0.02, 0.0),
    ],
)


def _cocked(shape: Shape) -> Shape:
    return shape.rotate(z=-13, about=NECK)


def _checked(cloth: Shape, columns: int) -> Shape:
    """Weaves the check into a grid that is `columns` faces wide."""
    (piece,) = cloth.pieces
    stripes = [n // columns % 2 + n % columns % 2 for n in range(len(piece.faces))]
    return Shape(
        tuple(
            replace(
                piece, colour=colour, faces=[f for f, s in zip(piece.faces, stripes, strict=True) if s == n]
            )
            for n, colour in enumerate(CHECK)
        )
    )


def _party_hat() -> Shape:
    hoops = join(
        lathe([(0.17 - 0.034 * n, 0.1 * n), (0.136 - 0.034 * n, 0.1 * n + 0.1)], colour, segments=10)
        for n, colour in enumerate((LAPEL, "white", LAPEL, "white", LAPEL))
    )
    tassel = tube([(0, 0.48, 0), (0, 0.6, 0.04), (0, 0.59, 0.13)], [0.015, 0.026, 0], "red", 4, 2).ring(5)
    frill = ellipsoid(0.04, "yellow", (0, 0, 0.17), 4).ring(12)
    return solid(hoops, tassel, frill).shade(0.15).rotate(z=-16).move(0.08, 0.77, 0.03)


def _head() -> Shape:
    quiff = [(0.06, 0.78, 0.12), (-0.08, 0.82, 0.17), (-0.22, 0.8, 0.14), (-0.32, 0.88, 0.1)]
    hair = join(
        tube(quiff, [0.04, 0.07, 0.05, 0], HAIR, 6, 2).smooth(),
        HEAD.garment([(110, 0.4), (82, 0.5), (76, 0.62), (70, 0.72), (40, 0.785)], HAIR, 0.018, columns=10),
    )
    ear = ellipsoid((0.05, 0.07, 0.035), SKIN, HEAD.point(0.5, 88, 0.02), 6)
    nose = ellipsoid((0.065, 0.048, 0.06), "tongue", HEAD.front(0, 0.485, 0.03), 8)
    return _cocked(_party_hat() + spectral(nose, hair.shade(0.1), ear.mirrored(), HEAD.skin(SKIN, 20)))


def _blazer() -> Shape:
    angles = (48, 34, 22, 18, 20, 26, 32, 40)
    edge = [(angle, -0.44 + 0.084 * n) for n, angle in enumerate(angles)]
    return join(
        FIGURE.piping(edge, 0.026, LAPEL, 0.03).mirrored(),
        _checked(FIGURE.garment(edge, CHECK[0], 0.028, columns=17), 17),
        FIGURE.garment([(50, y) for _, y in edge[1:]], "white", 0.01, False, 6).shade(0.2),
    )


def _thumbs_up() -> Shape:
    """A fist round the origin, with its knuckles to the camera."""
    fingers = join(
        sausage([(0.04, y, 0.06), (-0.06, y, 0.1), (-0.13, y, 0.04)], [0.045, 0.045])
        for y in (-0.08, 0, 0.08)
    )
    thumb = sausage([(0.045, 0.06, 0), (0.04, 0.16, 0.01), (0.085, 0.235, 0.01)], [0.066, 0.052, 0.044])
    return melt(join(fingers, thumb, ellipsoid((0.11, 0.13, 0.09), SKIN)), SKIN, 380, 0.007)


def _champagne() -> Shape:
    """It is not his."""
    glass = [(0.075, -0.26), (0.09, -0.23), (0.09, 0.1), (0.045, 0.22)]
    foil = [(0.05, 0.21), (0.033, 0.3), (0.033, 0.38), (0.043, 0.4)]
    puffs = (
        (0, 0.44, 0.045),
        (0.01, 0.52, 0.065),
        (0.07, 0.6, 0.08),
        (-0.05, 0.62, 0.06),
        (0.16, 0.56, 0.05),
    )
    foam = melt(join(ellipsoid(r, "white", (x, y, 0)) for x, y, r in puffs), "eye_white", 130, 0.012)
    return join(
        lathe(glass, "bottle_green", segments=10).smooth(70).shade(0.15),
        lathe(foil, "gold", segments=8).shade(0.25),
        cylinder(0.094, 0.12, "paper", (0, -0.21, 0), segments=10).shade(0.2),
        foam,
        lathe([(0.026, 0), (0.026, 0.05), (0.045, 0.06), (0.03, 0.1)], "pine", (0, 0.76, 0), 6),
    )


def _sleeve(elbow: Point, wrist: Point) -> Shape:
    cloth = tube([SHOULDER, elbow, wrist], [0.105, 0.085, 0.075], CHECK[0], 8, 3)
    cuff = lathe([(0.088, -0.03), (0.09, 0.025)], "white", segments=8).aim(Vector(wrist) - Vector(elbow))
    return cuff.at(wrist) + _checked(cloth, 8) + ellipsoid(0.1, CHECK[0], SHOULDER, 8)


def _add_arms(m: Model) -> None:
    thumb = _thumbs_up().scale(1.2).rotate(y=-10, z=-8).move(0.75, 0.06, 0.27)
    left = spectral(thumb, _sleeve((0.53, -0.12, 0.04), (0.7, 0.0, 0.17)))
    waving = Arm(SHOULDER, (0.55, 0.06, 0.02), (0.7, 0.32, 0.12), (0.05,) * 3, 0.24, FIST, (90, 0, -90))
    bottle = solid(_champagne().move(y=-0.26).rotate(z=-14).at(waving.grip))
    add_arms(m, SHOULDER, left, bottle + spectral(_sleeve(waving.elbow, waving.wrist), waving.bare(SKIN)))


EYES = Eyes((0.105, 0.595), (0.085, 0.085), "blue", "rose", HAIR, 0.02)
FACE = Face(HEAD, EYES, mouth_y=0.375, pose=_cocked)


@model("The Gatecrasher")
def crasher(m: Model) -> None:
    m.add(_head(), spectral(_blazer(), FIGURE.skin(SKIN, 14)))
    m.add(solid(bow(0.19, "lime").rotate(z=10).move(0, 0.03, 0.26)))
    _add_arms(m)

    FACE.add_to(
        m,
        idle=Expression(
            Glance(size=1.12, squint=0.1, frown=-0.1, brow=0.05, pupil=0.5, look=(0.1, 0.0)),
            Mouth(0.3, 0.0, 0.16, smile=0.085, upper=tooth_row(8, 0.085)),
            right=Glance(style="glad", frown=0.25, brow=-0.4),
        ),
        attack=Expression(
            Glance(size=1.12, lid=0.2, frown=0.55, pupil=0.3, look=(0.2, -0.05)),
            Mouth(0.27, 0.03, 0.19, smile=0.06, upper=tooth_row(8, 0.055)),
        ),
        hurt=Expression(WINCE, Mouth(0.1, 0.03, 0.15, -0.03, upper=Teeth((-0.3, 0.3), 0.27)), SHOCK),
        spent=Expression(GROGGY, Mouth(0.2, 0.0, 0.06, -0.02, 0.03, 0.014, loll=0.16), DIZZY),
    )
    glint = extrude(star(0.1, 0.022, 4), 0.01, "flame", HEAD.front(0.24, 0.4, 0.07), 0)
    m.part(FACE_NODES[0]).add(_cocked(solid(glint.shade(0.4))))
