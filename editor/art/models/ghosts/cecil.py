"""Cecil: the groom, who climbed out of the window and then looked down."""

from collections.abc import Sequence

from models.guests.favours import bloom
from models.kit import (
    Model,
    Point,
    Shape,
    box,
    circle,
    ellipsoid,
    extrude,
    join,
    lathe,
    model,
    patch,
    sheet,
    spline,
    star,
    sweep,
    torus,
    tube,
)

from .eyes import Eyes, Glance
from .face import DIZZY, GROGGY, GUARD_NODE, SHOCK, WINCE, Expression, Face
from .figure import Figure, Section
from .limbs import CLAW, Arm, add_arms, solid, spectral
from .mouths import Mouth, Teeth, tooth_row
from .sculpt import melt, sausage
from .trimmings import bow, buttons, droplet, plume

SKIN, COAT, TROUSERS, HAIR, TIE = "ghost_mint", "blue", "stone", "walnut", "rose"
BEST_SHEET = "ghost_blue"
SHOULDER = (0.17, 0.13, 0.0)
SLEEVE = (0.054, 0.044, 0.04)
HIP = (0.07, -0.24, 0.0)
HEAD = Figure(
    crown=1.0,
    sections=[
        Section(0.78, 0.25, 0.225, 0.03),
        Section(0.58, 0.245, 0.22, 0.045),
        Section(0.41, 0.17, 0.165, 0.055),
    ],
    tail=[(0, 0.33, 0.05, 0.0)],
)
FIGURE = Figure(
    crown=0.44,
    sections=[
        Section(0.37, 0.05, 0.05),
        Section(0.24, 0.056, 0.056),
        Section(0.14, 0.165, 0.11),
        Section(-0.03, 0.14, 0.115, 0.01),
        Section(-0.22, 0.125, 0.105),
    ],
    tail=[(0, -0.29, 0.0, 0.0)],
)


def top_hat() -> Shape:
    """Stands on the origin. The sash came down on it as he left."""
    brim = lathe([(0.15, 0), (0.28, 0.0), (0.29, 0.03), (0.15, 0.035)], "marble", segments=14)
    folds = [
        (0.165, 0.1),
        (0.19, 0.17),
        (0.155, 0.23),
        (0.205, 0.3),
        (0.175, 0.35),
        (0.22, 0.43),
        (0.2, 0.45),
    ]
    crown = lathe(folds, "marble", segments=12).bend(24, "x").shade(-0.15)
    band = lathe([(0.18, 0.03), (0.175, 0.115)], TIE, segments=12)
    return spectral(band, crown, brim.warp(lambda x, y, z: (x, y + 0.7 * x * x, z)))


def head() -> Shape:
    helix = [
        (-0.1, 0.07, 0),
        (-0.02, 0.17, 0),
        (0.1, 0.17, 0),
        (0.14, 0.05, 0),
        (0.06, -0.09, 0),
        (-0.05, -0.16, 0),
        (-0.13, -0.1, 0),
    ]
    ear = join(
        tube(
            [(-0.08, -0.06, 0.015), (0.0, -0.01, 0.02), (0.0, 0.08, 0.015)], [0.01, 0.022, 0.008], SKIN, 4, 2
        ),
        tube(helix, [0.024, 0.03, 0.028, 0.036], SKIN, 5, 2),
        extrude([(x, y) for x, y, _ in helix], 0.016, "verdigris", bevel=0).shade(0.1),
    ).smooth(80)
    ears = ear.rotate(y=-12, z=-6).move(0.335, 0.68, 0.04).mirrored()
    snub = sausage([(0, 0.66, 0.25), (0, 0.615, 0.32), (0, 0.61, 0.36)], [0.025, 0.038, 0.047])
    waves = join(
        tube([HEAD.point(y, angle, 0.015) for angle, y in path], [0.03, 0.058, 0.05, 0.02], HAIR, 5, 2)
        for path in (
            [(28, 0.975), (-25, 0.965), (-64, 0.9), (-82, 0.78)],
            [(32, 0.975), (56, 0.94), (74, 0.87), (84, 0.78)],
        )
    )
    curl = [(0.04, 0.97, 0.1), (0.07, 1.1, 0.14), (0.17, 1.16, 0.16), (0.23, 1.1, 0.17), (0.19, 1.06, 0.17)]
    cowlick = tube(curl, [0.05, 0.036, 0.022, 0], HAIR, 5, 2)
    back = ellipsoid((0.262, 0.25, 0.235), HAIR, (0, 0.78, -0.025), 12)
    nose = melt(snub, SKIN, 90, 0.007).shade(-0.2)
    return spectral(nose, (cowlick + waves).smooth(), ears, HEAD.skin(SKIN, 16), back)


def _buttonhole() -> Shape:
    """It was fresh that morning."""
    stalk = [(0.1, 0.04, 0.12), (0.15, 0.22, 0.16), (0.24, 0.28, 0.2), (0.3, 0.21, 0.22)]
    return join(
        tube(stalk, 0.011, "leaf", 4, 2),
        bloom(0.085, "red").aim((0.3, -0.6, 1)).at(stalk[-1]),
    )


def _coat_tail(u: float, v: float) -> Point:
    fall = 1 - v
    x, y, z = FIGURE.point(-0.16, 75 + 103 * u, 0.025)
    return x + (0.2 - 0.04 * u) * fall**2, y - fall * (0.3 + 0.16 * u), z - 0.16 * fall


def _knot(at: Point, turn: float) -> Shape:
    flop = [(0, 0, 0), (0.07, 0.07, 0.03), (0.15, 0.07, 0.05), (0.21, -0.01, 0.05)]
    corner = plume(flop, 0.06, "white", 2)
    ends = corner.rotate(z=turn) + corner.paint(BEST_SHEET).scale(0.85).rotate(z=turn + 170)
    turns = torus(0.04, 0.036, "white", segments=7, sides=4).rotate(x=40, z=turn)
    return (turns + ends).at(at)


def sheets(angle: float, knots: Sequence[Point]) -> Shape:
    """A rope of them, from `angle` round his waist, through each of the `knots` to a loose end."""
    path = spline([FIGURE.point(-0.17, angle, 0.06), *knots], 5)

    def length(n: int) -> Shape:
        swell = [0.03, 0.068, 0.075, 0.06, 0.03 if n < len(knots) - 1 else 0.0]
        folds = star(1, 0.62, 4)
        return sweep(path[5 * n : 5 * n + 6], folds, ("white", BEST_SHEET)[n % 2], swell).smooth()

    ties = join(_knot(at, 50 * n) for n, at in enumerate(path[:-1:5]))
    rope = join(length(n) for n in range(len(knots)))
    return spectral(ties, rope, FIGURE.belt(-0.17, 0.045, "white", 0.04)).shade(0.15)


def torso() -> Shape:
    edge = [(75, -0.22), (46, -0.13), (36, -0.03), (36, 0.06), (42, 0.14), (55, 0.21)]
    cloth = spectral(
        FIGURE.piping(edge, 0.018, "velvet_blue", 0.026).mirrored(),
        FIGURE.garment(edge, COAT, 0.024, columns=10),
        FIGURE.garment([(1, -0.02), (20, 0.06), (45, 0.14), (60, 0.22)], "white", 0.018, False, 4),
        FIGURE.garment([(80, y) for _, y in edge[:5]], "cream", 0.01, False, 6),
        lathe([(0.072, 0.21), (0.068, 0.25), (0.085, 0.29)], "white", segments=8),
        FIGURE.garment([(0, y) for y in (-0.285, -0.26, -0.23, -0.2)], TROUSERS, 0.02, columns=10),
        ellipsoid(0.062, COAT, SHOULDER, 6).mirrored(),
        sheet(_coat_tail, 3, 4, COAT).mirrored(),
        FIGURE.skin(SKIN, 10),
    )
    tie = bow(0.125, TIE).rotate(z=14).move(0, 0.21, 0.11)
    return cloth + solid(tie, buttons(FIGURE, (-0.04, -0.1), 0.016, "gold"), _buttonhole())


def trouser_leg(hip: Point, knee: Point, ankle: Point) -> Shape:
    cloth = tube([hip, knee, ankle], [0.07, 0.056, 0.048], TROUSERS, 7, 3).smooth()
    return spectral(cloth).shade(0.1)


def shoe() -> Shape:
    """In a spat, with the ankle at the origin and the sole 0.12 below it."""
    spat = lathe([(0.078, -0.085), (0.05, -0.02), (0.048, 0.03)], "white", segments=8).smooth()
    return spectral(spat, ellipsoid((0.075, 0.052, 0.17), "ebony", (0, -0.068, 0.08), 8).shade(0.2))


def _suitcase() -> Shape:
    """Packed in a hurry. It is not quite as wide as his ears."""
    corner = ellipsoid((0.05, 0.05, 0.075), "gold", (0.275, 0.215, 0), 5)
    sock = tube([(0.2, -0.22, 0), (0.21, -0.38, 0.01), (0.3, -0.43, 0.02)], [0.035, 0.04, 0.03], "red", 5, 2)
    case = join(
        box((0.62, 0.5, 0.13), "leather", bevel=0.03).shade(0.1),
        corner.mirrored().mirrored("y"),
        box((0.045, 0.515, 0.145), "dark_wood", (0.17, 0, 0), 0).mirrored(),
        box((0.07, 0.05, 0.02), "gold", (0.17, 0.12, 0.075), 0).mirrored(),
        tube([(-0.09, 0.24, 0), (-0.07, 0.33, 0), (0.07, 0.33, 0), (0.09, 0.24, 0)], 0.02, "dark_wood", 5),
        patch(circle(0.085, 10), "sky", (-0.03, 0.08, 0.068)),
        patch(star(0.06, 0.026), "eye_white", (-0.03, 0.08, 0.072)),
        box((0.19, 0.1, 0.004), "yellow", bevel=0).rotate(z=-14).move(0.02, -0.12, 0.068),
        sock,
    )
    return solid(case.rotate(z=-6).move(0, 0.68, 0.49))


def _add_arms(m: Model) -> None:
    low = Arm(SHOULDER, (0.44, -0.02, 0.03), (0.68, 0.06, 0.12), SLEEVE, 0.2, CLAW, (10, 0, -45))
    high = Arm(SHOULDER, (0.48, 0.14, 0.0), (0.72, 0.36, 0.08), SLEEVE, 0.2, CLAW / 2, (10, 0, -40))
    left, right = (spectral(arm.sleeved(COAT, "white", SKIN, 260)) for arm in (low, high))
    add_arms(m, SHOULDER, left, right)


def _sweat() -> Shape:
    drops = ((0.38, 0.98, 125, 0.04), (0.55, 0.93, 105, 0.03), (-0.5, 0.98, -115, 0.036))
    return solid(join(droplet(size).rotate(z=turn).move(x, y, 0.15) for x, y, turn, size in drops))


EYES = Eyes((0.105, 0.735), (0.09, 0.1), "walnut", "verdigris", "dark_wood", 0.016)
FACE = Face(HEAD, EYES, mouth_y=0.485, blush="ghost_pink")
BUCK_TEETH = Teeth((-0.22, 0.22), 0.2, 0.036)


@model("Cecil")
def cecil(m: Model) -> None:
    knocked = trouser_leg(HIP, (0.06, -0.58, 0.09), (0.22, -0.92, 0))
    legs = shoe().rotate(x=16, y=-24).move(0.22, -0.92, 0) + knocked
    rope = [(0.44, -0.46, 0.08), (0.62, -0.86, 0.04), (1.0, -0.72, 0.0), (0.94, -0.24, -0.04)]
    m.add(top_hat().rotate(x=-8, z=22).move(-0.11, 0.95, -0.01), head())
    m.add(sheets(60, rope), torso(), legs.mirrored())
    _add_arms(m)

    FACE.add_to(
        m,
        idle=Expression(
            Glance(frown=-0.45, brow=-0.05, pupil=0.5, look=(-0.3, -0.2)),
            Mouth(0.105, 0.006, 0.042, 0.014, 0.012, 0.005, upper=BUCK_TEETH),
            right=Glance(frown=-0.45, brow=-0.05, pupil=0.5, look=(0.4, -0.2)),
        ),
        attack=Expression(
            Glance(size=1.15, lid=0.14, frown=0.4, pupil=0.26, look=(0.2, 0.0)),
            Mouth(0.12, 0.05, 0.08, smile=-0.03, upper=BUCK_TEETH),
        ),
        hurt=Expression(WINCE, Mouth(0.06, 0.045, 0.075, upper=Teeth((-0.35, 0.35), 0.3)), SHOCK),
        spent=Expression(DIZZY, Mouth(0.09, 0.01, 0.035, quiver=0.01, loll=0.12), GROGGY),
    )
    gritted = Mouth(0.145, 0.04, 0.04, -0.03, 0, 0.004, tooth_row(6, 0.036), tooth_row(6, 0.03))
    FACE.add_busy(
        m, Expression(Glance(size=1.15, style="screwed", frown=-0.55, brow=-0.4), gritted), _sweat()
    )
    m.part(GUARD_NODE, (0, 0, 0), _suitcase())
