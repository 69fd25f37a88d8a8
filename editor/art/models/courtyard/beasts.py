"""The heavy monsters that walk on four legs."""

from models.kit import Model, Point, Shape, circle, ellipsoid, join, model, patch, spiral
from models.reef.hollow import sleeve, turned

from .anatomy import add_eyes, add_pair
from .faces import grin, on_ball


def _add_legs(m: Model, leg: Shape, hip: Point, hind: float) -> None:
    """`leg` stands on the origin. Diagonal legs swing together."""
    x, y, fore = hip
    add_pair(m, "Arm", hip, leg.move(x, 0, fore), (-34, 0, 0))
    add_pair(m, "Leg", (x, y, hind), leg.move(x, 0, hind), (34, 0, 0))


def _horn() -> Shape:
    """Coils in a plane that slopes outwards, so that the curl shows from above."""
    coil = [(0.022 * n, y, z) for n, (z, y) in enumerate(spiral(0.3, 0.13, 50, 450, 10))]
    root = (-0.2, 0.14, 0.22)
    tip = (coil[-1][0] + 0.16, coil[-1][1] + 0.04, coil[-1][2] + 0.06)
    return (
        sleeve([root, *coil, tip], [0.12, 0.14, 0.14, 0.11, 0.08, 0], "yellow", 5)
        .rotate(z=42)
        .move(0.36, 0.8, 0.26)
    )


@model()
def ram(m: Model) -> None:
    m.occlusion = 0.5
    head, wool, hide = (0, 0.74, 0.46), "linen", "red"
    tufts = ((0.22, 0.72, -0.08, 0.3), (0.23, 0.64, -0.44, 0.27))
    nostril = patch(circle(0.028, 4, height=0.04), "pupil")
    muzzle = (0, 0.6, 0.7)
    m.add(
        ellipsoid((0.42, 0.36, 0.56), wool, (0, 0.56, -0.14), 7),
        *(ellipsoid(radius, wool, (x, y, z), 6).mirrored().shade(0.15) for x, y, z, radius in tufts),
        ellipsoid(0.26, wool, (0, 0.86, -0.28), 6).shade(0.3),
        ellipsoid(0.22, wool, (0, 0.98, 0.2), 6).shade(0.3),
        ellipsoid(0.29, hide, head, 8),
        ellipsoid((0.19, 0.16, 0.19), "rose", muzzle, 7),
        on_ball(nostril, muzzle, 0.18, 32, 24).mirrored(),
        _horn().shade(0.1).mirrored(),
    )
    add_eyes(m, head, 0.29, 0.1, 42, "eye_white")
    leg = turned([(0.13, 0), (0.085, 0.14), (0.11, 0.42)], "velvet_red", 5)
    _add_legs(m, leg, (0.27, 0.42, 0.2), -0.44)
    tail = sleeve([(0, 0.62, -0.6), (0, 0.72, -0.78), (0, 0.86, -0.86)], [0.07, 0.12, 0], hide, 4)
    m.part("Tail", (0, 0.62, -0.6), tail).wobbles(rotation=(0, 30, 0))


def _shell() -> Shape:
    dome = turned([(0.7, 0), (0.62, 0.26), (0.38, 0.5), (0, 0.58)], "ebony", 12).shade(-0.3)
    rim = turned([(0.66, -0.1), (0.82, -0.02), (0.66, 0.12)], "copper", 12).flat().shade(0.25)
    plate = turned([(0.3, -0.08), (0.25, 0.07), (0, 0.11)], "verdigris", 6).flat().shade(0.2)
    scute = plate + turned([(0.1, 0.07), (0, 0.3)], "china", 4).shade(0.3)
    flank = scute.rotate(x=48).move(0, 0.36, 0.5)
    return join(dome, rim, scute.move(y=0.56), flank.ring(6).rotate(y=30))


@model()
def shellback(m: Model) -> None:
    m.occlusion = 0.4
    head, skin = (0, 0.46, 0.8), "yellow"
    m.add(
        _shell().move(0, 0.26, -0.14),
        sleeve([(0, 0.28, 0.4), head], [0.2, 0.17], skin, 6).shade(-0.3),
        ellipsoid((0.3, 0.26, 0.27), skin, head, 8),
        on_ball(grin(0.3), head, 0.272, 8),
    )
    add_eyes(m, head, 0.268, 0.098, 42, "eye_white")
    claw = turned([(0.06, 0.1), (0, 0.3)], "china", 3).rotate(x=90).move(y=0.05)
    leg = turned([(0.2, 0), (0.18, 0.16), (0, 0.32)], skin, 6).shade(-0.1) + claw.ring(3, arc=70)
    _add_legs(m, leg, (0.54, 0.3, 0.33), -0.6)
    tail = sleeve([(0, 0.22, -0.8), (0, 0.2, -1.12)], [0.13, 0], skin, 4)
    m.part("Tail", (0, 0.22, -0.8), tail).wobbles(rotation=(0, 26, 0))
