"""Lord Mortimer Grimsby: the father of the bride, who has been watching the time for ninety years."""

import math

from models.house.fittings import chain
from models.kit import Model, Point, Shape, ellipsoid, join, lathe, model, sheet, tube

from .eyes import Eyes, Glance
from .face import BUSY_NODE, FACE_NODES, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .ink import Canvas, oval
from .limbs import FIST, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .regalia import cane, carnation, monocle, pocket_watch, stovepipe
from .sculpt import melt, sausage
from .trimmings import bow, buttons, droplet, lined

SKIN, COAT, LINING, WAISTCOAT = "verdigris", "velvet_red", "ebony", "yellow"
# He is drawn at the other ghosts' scale, so that their eyes and hands suit him, and then enlarged.
STATURE = 1.1
SHOULDER = (0.38, 0.0, -0.02)
EYES = Eyes((0.108, 0.5), (0.088, 0.088), "ember", "teal", "pupil", 0.03)
FIGURE = Figure(
    crown=0.76,
    sections=[
        Section(0.55, 0.26, 0.25, 0.05),
        Section(0.3, 0.295, 0.275, 0.07),
        Section(0.12, 0.27, 0.25, 0.05),
        Section(0.0, 0.38, 0.29, 0.01),
        Section(-0.24, 0.44, 0.4, 0.06),
        Section(-0.48, 0.3, 0.29, 0.03),
    ],
    tail=[
        (0.0, -0.64, -0.02, 0.19),
        (0.07, -0.79, -0.06, 0.125),
        (0.22, -0.86, -0.08, 0.08),
        (0.37, -0.8, -0.06, 0.05),
        (0.38, -0.69, -0.03, 0.03),
        (0.29, -0.68, 0.0, 0.0),
    ],
)


def _mutton_chop() -> Shape:
    tufts = [
        ([(0.26, 0.5, 0.08), (0.36, 0.46, 0.09), (0.46, 0.52, 0.07)], 0.075),
        ([(0.27, 0.39, 0.13), (0.42, 0.33, 0.14), (0.56, 0.39, 0.11)], 0.095),
        ([(0.26, 0.29, 0.17), (0.38, 0.2, 0.2), (0.51, 0.21, 0.19)], 0.09),
        ([(0.24, 0.22, 0.2), (0.28, 0.13, 0.26), (0.36, 0.08, 0.28)], 0.065),
    ]
    clay = join(sausage(path, [girth * 0.8, girth, 0.014]) for path, girth in tufts)
    return melt(clay, "white", 260).shade(0.15)


def _nose() -> Shape:
    bridge = sausage([(0, 0.46, 0.3), (0, 0.43, 0.39), (0, 0.37, 0.43)], [0.025, 0.042, 0.046])
    nostril = ellipsoid(0.036, "white", (0.046, 0.375, 0.365))
    return melt(bridge + nostril.mirrored(), SKIN, 130, 0.006).shade(0.12)


def _coat_tail(u: float, v: float) -> Point:
    """The +X tail, which streams out to the side and curls up to a point."""
    fall, angle = 1 - v, 72 + 106 * u
    root = FIGURE.point(-0.24, angle, 0.03)
    bow_point = (0.5 - 0.36 * u, -0.6 - 0.5 * u, -0.08 - 0.5 * u)
    tip = (0.98, -0.58, -0.3)
    return [v**2 * a + 2 * v * fall * b + fall**2 * c for a, b, c in zip(root, bow_point, tip, strict=True)]


def _collar(u: float, v: float) -> Point:
    angle, reach = math.radians(95 + 170 * u), 0.3 + 0.13 * v**2
    return reach * math.sin(angle), 0.07 + 0.27 * v, 0.04 + reach * math.cos(angle)


def _suit() -> Shape:
    edge = [(110, -0.49), (85, -0.4), (66, -0.31), (50, -0.21), (42, -0.1), (38, 0.0), (50, 0.1)]
    waistcoat = [(115, -0.5), (90, -0.41), *edge[2:6]]
    return join(
        FIGURE.piping(edge, 0.028, LINING, 0.03).mirrored(),
        FIGURE.garment(edge, COAT, 0.03, columns=16),
        FIGURE.garment([(1, -0.16), (14, -0.08), (30, 0.0), (50, 0.1)], "white", 0.03, False, 4),
        FIGURE.garment(waistcoat, WAISTCOAT, 0.02, False, 12),
        FIGURE.belt(-0.5, 0.024, LINING, 0.015),
    )


def _monocles() -> list[Shape]:
    """One for each face: worn, worn, flying out, hanging from its cord, and worn."""
    worn = monocle(0.112).rotate(y=-22).at(FIGURE.front(-0.116, 0.495, 0.055))
    flying = monocle(0.1).rotate(y=-15, z=40).move(-0.46, 0.6, 0.42)
    hanging = monocle(0.1).rotate(x=-20).move(-0.3, -0.2, 0.45)
    pin = FIGURE.point(0.0, -45, 0.05)
    cords = [
        [(-0.21, 0.44, 0.3), (-0.27, 0.22, 0.36), (-0.3, 0.03, 0.33), pin],
        [(-0.48, 0.5, 0.42), (-0.5, 0.3, 0.4), (-0.36, 0.16, 0.38), pin],
        [(-0.3, -0.11, 0.42), (-0.3, -0.03, 0.33), pin],
    ]
    short, taut, slack = (tube(cord, 0.006, "gold", 3, 2) for cord in cords)
    return [worn + short, worn + short, flying + taut, hanging + slack, worn + short]


def _add_arms(m: Model) -> None:
    radii = (0.115, 0.095, 0.08)
    raised = Arm(SHOULDER, (0.62, -0.13, 0.04), (0.74, 0.1, 0.2), radii, 0.27, FIST, (35, 0, -25))
    lowered = Arm(SHOULDER, (0.62, -0.17, -0.02), (0.68, -0.17, 0.2), radii, 0.27, FIST, (90, 0, -90))
    puff = ellipsoid(0.15, COAT, SHOULDER, 8).move(0.03, 0.01)
    x, y, z = raised.grip
    fob = chain([(x, y, z + 0.05), (x + 0.02, y - 0.2, z + 0.08)], 0.065, "gold").shade(0.2)
    watch = solid(fob, pocket_watch(0.15).move(x + 0.02, y - 0.19, z + 0.08))
    left, right = (spectral(puff, arm.sleeved(COAT, "gold", "white", 260)) for arm in (raised, lowered))
    add_arms(m, SHOULDER, watch + left, solid(cane().rotate(z=-8).at(lowered.grip)) + right)


def _hauteur() -> Shape:
    """His head cannot tip back, so a nose in the air is fitted over his own, with a chin to match."""
    bridge = sausage(
        [(0, 0.41, 0.33), (0, 0.395, 0.43), (0, 0.44, 0.52), (0, 0.5, 0.57)], [0.06, 0.082, 0.042, 0.02]
    )
    wing = ellipsoid(0.052, SKIN, (0.055, 0.385, 0.41))
    nostril = ellipsoid((0.011, 0.026, 0.01), "pupil", segments=6).rotate(x=45, y=25, z=25)
    chin = ellipsoid((0.11, 0.06, 0.09), SKIN, FIGURE.front(0, 0.17, 0.02), 8)
    nose = melt(bridge + wing.mirrored(), SKIN, 180, 0.007)
    return spectral((nose + chin).shade(0.12)) + solid(nostril.move(0.036, 0.365, 0.48).mirrored())


def _weariness() -> Shape:
    """Bags under his eyes, lines beside his mouth, and one tear."""
    canvas = Canvas(FIGURE.front)
    bags = join(
        canvas.stroke(oval(0.115, y, 0.075, 0.04).edge(0, 6), [0.002, 0.007, 0.002], "teal", 0)
        for y in (0.435, 0.41)
    )
    fold = canvas.stroke([(0.08, 0.34), (0.13, 0.3), (0.155, 0.22)], [0.003, 0.008, 0.002], "teal", 0)
    return solid((bags + fold).shade(-0.4).mirrored(), droplet(0.024).at(FIGURE.front(0.18, 0.37, 0.03)))


def _add_faces(m: Model) -> None:
    face = Face(FIGURE, EYES, mouth_y=0.265)
    face.add_to(
        m,
        idle=Expression(
            Glance(lid=0.36, frown=0.42, look=(0.15, -0.15)),
            Mouth(0.15, 0.012, 0.04, smile=-0.06, smirk=0.01, lower=tooth_row(4, 0.028)),
            right=Glance(size=1.1, frown=0.15, brow=0.1, pupil=0.42),
        ),
        attack=Expression(
            Glance(size=1.12, lid=0.24, frown=0.62, pupil=0.3, look=(0.22, -0.12)),
            Mouth(0.19, 0.065, 0.13, smile=-0.04, upper=tooth_row(6, 0.05), lower=tooth_row(5, 0.035)),
        ),
        hurt=Expression(
            WINCE, Mouth(0.1, 0.05, 0.11, -0.03, 0.02, upper=Teeth((-0.3, 0.3), 0.27)), right=SHOCK
        ),
        spent=Expression(
            Glance(size=0.95, lid=0.36, frown=-0.5, brow=-0.4, pupil=0.66, look=(0.1, -0.35)),
            Mouth(0.095, 0.002, 0.008, smile=-0.036, quiver=0.003),
        ),
        sees_stars=False,
    )
    m.part("FaceSpent").add(_weariness())
    posing = Expression(
        Glance(lid=0.6, brow=0.05, pupil=0.4, look=(0.25, -0.55)), Mouth(0.12, 0.002, 0.006, smile=-0.05)
    )
    face.add_busy(m, posing, _hauteur())
    for node, lens in zip((*FACE_NODES, BUSY_NODE), _monocles(), strict=True):
        m.part(node).add(solid(lens))


@model("Lord Mortimer Grimsby")
def owner(m: Model) -> None:
    tails = sheet(_coat_tail, 4, 7, COAT, False)
    braid = join(tube([_coat_tail(u, n / 7) for n in range(8)], 0.016, "gold", 3) for u in (0, 1))
    cloth = join(tails, tails.move(z=0.012).inside_out().paint("red"), braid).mirrored()
    collar = lined(sheet(_collar, 8, 2, COAT, False), "red")
    m.add(stovepipe(COAT).scale(1.06, 1, 1.06).rotate(x=-11, z=-5).move(0.01, 0.645, 0.03))
    m.add(spectral(_mutton_chop().mirrored(), _nose(), _suit(), FIGURE.skin(SKIN), collar, cloth))
    swag = [FIGURE.front(x, y, 0.045) for x, y in ((0, -0.28), (0.08, -0.37), (0.19, -0.38), (0.29, -0.28))]
    pin = lathe([(0.03, 0), (0, 0.025)], "ember", segments=5).rotate(x=90).at(FIGURE.front(0, 0.05, 0.085))
    m.add(
        solid(
            bow(0.14, "ebony").at(FIGURE.front(0, 0.05, 0.06)) + pin,
            buttons(FIGURE, (-0.2, -0.28, -0.36), 0.028, "mahogany"),
            chain(swag, 0.065, "silver").shade(0.2),
            carnation().rotate(y=25).at(FIGURE.point(-0.07, 46, 0.08)),
        )
    )
    _add_arms(m)
    _add_faces(m)
    m.warp(lambda x, y, z: (x * STATURE, y * STATURE, z * STATURE))
